/* chains.c: recognising, in a function's ops, the *chains* that chains.h lists: two or three ops in
 * a row that the interpreter can run as one. */
#include "vm/state/code.h"

typedef struct {
    OpKind kind;
    int length;
    OpKind links[3];
} Chain;

#define AS_ROW_OF_TWO(first, ending, second) \
    {DO_##first##_THEN_##second, 2, {DO_##first, DO_##second}},
#define AS_ROW_OF_THREE(first, second, third) \
    {DO_##first##_THEN_##second##_THEN_##third, 3, {DO_##first, DO_##second, DO_##third}},
static const Chain chains[] = {CHAINS_OF_THREE(AS_ROW_OF_THREE) CHAINS_OF_TWO(AS_ROW_OF_TWO)};

/* Whether the ops from `op` on have the chain's kinds, and each takes the result of the one before.
 * This cannot read past a function's last op, since that is never the first part of a chain. */
static bool starts_chain(const Op *op, const Chain *chain)
{
    for (int n = 0; n < chain->length; n++)
        if (op[n].handler != chain->links[n] || (n > 0 && op[n].b != op[n - 1].a))
            return false;
    return true;
}

OpKind op_chained_kind(const Op *op)
{
    /* All chains start with one of the steps that come before STORE_FIELD. */
    bool may_start = op->handler < DO_STORE_FIELD && op[1].b == op->a;
    for (size_t i = 0; may_start && i < sizeof chains / sizeof *chains; i++)
        if (starts_chain(op, &chains[i]))
            return chains[i].kind;
    return (OpKind)op->handler;
}
