/* chains.c: recognising, in a function's ops, the *chains* and *pairs* that chains.h lists: two or
 * three ops in a row that the interpreter can run as one. */
#include "vm/state/code.h"

/* Packs several kinds into one number, so that a switch can look for them all at once. */
#define KEY(first, second) (OP_KIND_COUNT * (uintptr_t)(first) + (second))

#define AS_CASE_OF_TWO(first, ending, second) \
    case KEY(DO_##first, DO_##second):        \
        return DO_##first##_THEN_##second;
#define AS_CASE_OF_THREE(first, second, third)          \
    case KEY(KEY(DO_##first, DO_##second), DO_##third): \
        return DO_##first##_THEN_##second##_THEN_##third;
#define AS_CASE_OF_PAIR(first, ending, second) \
    case KEY(DO_##first, DO_##second):         \
        return DO_##first##_BEFORE_##second;

/* Whether the next op takes this one's result as its operand b. */
static bool feeds_next(const Op *op, const Op *last)
{
    return op < last && op[1].b == op->a;
}

static OpKind chain_at(const Op *op, const Op *last)
{
    if (!feeds_next(op, last))
        return (OpKind)op->handler;
    uintptr_t two = KEY(op->handler, op[1].handler);
    if (feeds_next(op + 1, last))
        switch (KEY(two, op[2].handler)) {
            CHAINS_OF_THREE(AS_CASE_OF_THREE)
        }
    switch (two) {
        CHAINS_OF_TWO(AS_CASE_OF_TWO)
    }
    return (OpKind)op->handler;
}

OpKind op_chained_kind(const Op *op, const Op *last)
{
    OpKind kind = chain_at(op, last);
    if (op < last)
        switch (KEY(kind, chain_at(op + 1, last))) {
            PAIRS(AS_CASE_OF_PAIR)
        }
    return kind;
}
