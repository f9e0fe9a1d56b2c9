/* code.h: what the interpreter runs: bytecode, translated into operations on a frame's slots.
 *
 * The verifier knows how deep the stack is at every instruction. So stack entry d can simply be
 * slot `operand_slot + d`, and nothing needs a stack pointer. `ldloc a; ldloc b; add; stloc c`
 * becomes one op, "c = a + b".
 *
 *     0                                 return_slot   operand_slot              frame_size
 *     +------------+--------+-----------+-------------+-------------------------+
 *     | parameters | locals | finallys' | return      | the operand stack       |
 *     |            |        | state     | address     |            | arguments  |
 *     +------------+--------+-----------+-------------+------------+------------+--------+--
 *                                            the callee's frame -> | parameters | locals |
 *                                                                  +------------+--------+--
 *
 * A call copies nothing: the callee's frame starts where its arguments already lie.
 * No slot holds the address of another, so a stack can move when it needs to grow.
 */
#ifndef VM_CODE_H
#define VM_CODE_H

#include "bytecode/module.h"
#include "gc/object.h"

/* clang-format off */

/* a = x op y, where x is slot b, and y is slot c or the constant. Sums are done unsigned, so that
 * they wrap; an int is kept sign-extended, so the bitwise ones serve int, long and bool alike. */
#define ARITHMETIC(X)                                                    \
    X(ADD_INT,  integer, int64_t, (int32_t)((uint64_t)x + (uint64_t)y))  \
    X(SUB_INT,  integer, int64_t, (int32_t)((uint64_t)x - (uint64_t)y))  \
    X(MUL_INT,  integer, int64_t, (int32_t)((uint64_t)x * (uint64_t)y))  \
    X(SHL_INT,  integer, int64_t, (int32_t)((uint64_t)x << (y & 31)))    \
    X(SHR_INT,  integer, int64_t, x >> (y & 31))                         \
    X(ADD_LONG, integer, int64_t, (int64_t)((uint64_t)x + (uint64_t)y))  \
    X(SUB_LONG, integer, int64_t, (int64_t)((uint64_t)x - (uint64_t)y))  \
    X(MUL_LONG, integer, int64_t, (int64_t)((uint64_t)x * (uint64_t)y))  \
    X(SHL_LONG, integer, int64_t, (int64_t)((uint64_t)x << (y & 63)))    \
    X(SHR_LONG, integer, int64_t, x >> (y & 63))                         \
    X(AND,      integer, int64_t, x & y)                                 \
    X(OR,       integer, int64_t, x | y)                                 \
    X(XOR,      integer, int64_t, x ^ y)                                 \
    X(ADD_REAL, real,    double,  x + y)                                 \
    X(SUB_REAL, real,    double,  x - y)                                 \
    X(MUL_REAL, real,    double,  x * y)                                 \
    X(DIV_REAL, real,    double,  x / y)                                 \
    X(REM_REAL, real,    double,  fmod(x, y))

/* The same, for the operations that can throw. */
#define DIVISIONS(X)                    \
    X(DIV_INT,  int32_t, INT32_MIN, /)  \
    X(REM_INT,  int32_t, INT32_MIN, %)  \
    X(DIV_LONG, int64_t, INT64_MIN, /)  \
    X(REM_LONG, int64_t, INT64_MIN, %)

/* Each compares slot a with slot b or the constant, and then uses c as ComparisonUse says.
 * References compare as integers. The order is that of ceq to cge, and of beq to bge. */
#define COMPARISONS(X)                                  \
    X(EQ_INTEGER, integer, ==) X(EQ_REAL, real, ==)     \
    X(NE_INTEGER, integer, !=) X(NE_REAL, real, !=)     \
    X(LT_INTEGER, integer, <)  X(LT_REAL, real, <)      \
    X(LE_INTEGER, integer, <=) X(LE_REAL, real, <=)     \
    X(GT_INTEGER, integer, >)  X(GT_REAL, real, >)      \
    X(GE_INTEGER, integer, >=) X(GE_REAL, real, >=)

/* The elements that are narrower than a slot. */
#define NARROW_ELEMENTS(X) X(BOOL, uint8_t) X(CHAR, uint16_t) X(INT, int32_t)

#define OTHER_OPS(X)                                                                            \
    X(MOVE)            /* a = b */                                                              \
    X(CONSTANT)        /* a = the constant */                                                   \
    X(SWAP)            /* a and b change places */                                              \
    X(INTEGER_TO_REAL) /* a = b, converted */                                                   \
    X(REAL_TO_INT)                                                                              \
    X(REAL_TO_LONG)                                                                             \
    X(LOAD_STATIC)     /* a = the cell */                                                       \
    X(STORE_STATIC)    /* the cell = a */                                                       \
    X(LOAD_FIELD)      /* a = field c of b */                                                   \
    X(STORE_FIELD)     /* field c of b = a */                                                   \
    X(LOAD_WIDE)       /* a = element c of array b; likewise for each narrow element */         \
    X(STORE_WIDE)      /* element c of array b = a */                                           \
    X(JUMP)            /* go c ops forward */                                                   \
    X(LOOP)            /* go c ops on, which is back, and poll for a safepoint */               \
    X(CALL)            /* the function's frame starts at a */                                   \
    X(CALL_CHECKED)    /* the same, but its first argument must not be null */                  \
    X(CALL_VIRTUAL)    /* the same, and that argument's class may override the function */      \
    X(RETURN)          /* the result is a, and the return address is b */                       \
    X(LEAVE)           /* see translator.c */                                                   \
    X(END_FINALLY)                                                                              \
    X(SERVICE)         /* the instruction's service, on the b values from a on */               \
    X(FAST_NEW)        /* These do the common case of the service that follows, and then go */  \
    X(FAST_ENTER)      /* c ops on, past it. The object is a. */                                \
    X(FAST_EXIT)                                                                                \
    X(PROBE)           /* show the observer the instruction; the stack ends at a */             \
    X(FINISH)          /* stop interpreting; the slots in use end at a */

/* An op with an operand y comes as a pair: first with y in a slot, then with y a constant. */
#define AS_PAIR(name, ...)        DO_##name, DO_##name##_CONSTANT,
#define AS_THREE_PAIRS(name, ...) AS_PAIR(SET_##name,) AS_PAIR(JUMP_##name,) AS_PAIR(LOOP_##name,)
#define AS_LOAD_STORE(name, ...)  DO_LOAD_##name, DO_STORE_##name,
#define AS_SINGLE(name)           DO_##name,
typedef enum {
    ARITHMETIC(AS_PAIR)
    DIVISIONS(AS_PAIR)
    COMPARISONS(AS_THREE_PAIRS)
    NARROW_ELEMENTS(AS_LOAD_STORE)
    OTHER_OPS(AS_SINGLE)
    OP_KIND_COUNT
} OpKind;
/* clang-format on */

typedef enum {
    COMPARE_AND_SET,  /* Slot c gets the answer. */
    COMPARE_AND_JUMP, /* If true, as JUMP. */
    COMPARE_AND_LOOP, /* If true, as LOOP. */
    COMPARISON_USE_COUNT
} ComparisonUse;

typedef struct Function Function;

typedef struct Op {
    uintptr_t handler; /* Where the interpreter's code for this kind of op is. */
    int32_t a, b, c;
    uint32_t position; /* In its function's `ops`. It is 0 in an op that belongs to none. */
    union {
        Value constant;
        Cell *cell;
        const Function *function;
        const MethodTable *table;
        const Instruction *instruction;
    };
} Op;

/* A method, translated. */
struct Function {
    const Op *ops; /* ops[0] is never run. It points back here, so any op can find its function. */
    int32_t parameter_count, return_slot, operand_slot, frame_size;
    const Method *method;
    uint32_t virtual_slot;          /* Of a virtual method: its place in MethodTable.virtuals. */
    const struct Builtin *builtin;  /* Of a .native that the runtime supplies. */
    const uint32_t *instruction_of; /* By position: the instruction that an op came from. */
    const uint32_t *position_of;    /* By instruction: where a jump to it would land. */
};

static inline const Function *op_function(const Op *op)
{
    return (op - op->position)->function;
}

static inline const Instruction *op_instruction(const Op *op)
{
    const Function *function = op_function(op);
    return &function->method->code[function->instruction_of[op->position]];
}

/* A running finally keeps two things: the LEAVE that started it, or NULL if an exception did;
 * and in the next slot, that exception. */
static inline int32_t finally_slot(const Method *method, const Part *finally)
{
    return (int32_t)(method->locals.count + 2 * (finally->nesting - 1));
}

#endif
