/* code.h: the code that the interpreter runs. The translator turns each method's stack instructions
 * into *ops*, which work on the numbered 64-bit *slots* of a frame, as in a register machine.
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
 * A call copies nothing: the callee's frame starts where its arguments already lie. No slot holds
 * the address of another, so a stack can move when it needs to grow.
 */
#ifndef VM_STATE_CODE_H
#define VM_STATE_CODE_H

#include "bytecode/module/module.h"
#include "gc/object.h"
#include "vm/state/chains.h"

/* clang-format off */

/* The lists below name every kind of op, and macros expand each list into the enum OpKind and into
 * the interpreter's handlers. An op has three operands, a, b and c, which are mostly slot numbers.
 *
 * A row of ARITHMETIC is a name, the member of Value that it uses, a C type and a formula. The op
 * sets slot a to the formula, where x is slot b, and y is slot c or the op's constant. Sums are
 * computed unsigned, so that they wrap around. An int is kept sign-extended to 64 bits, so one set
 * of bitwise ops serves int, long and bool.
 */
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

/* Integer division, which throws for a divisor of 0 and for the smallest number divided by -1.
 * A row is a name, a C type, that type's smallest number and the operator. */
#define DIVISIONS(X)                    \
    X(DIV_INT,  int32_t, INT32_MIN, /)  \
    X(REM_INT,  int32_t, INT32_MIN, %)  \
    X(DIV_LONG, int64_t, INT64_MIN, /)  \
    X(REM_LONG, int64_t, INT64_MIN, %)

/* Each compares slot b with slot c or the constant, and then uses a as ComparisonUse says.
 * References are compared as integers. The translator relies on this order, which is also that of
 * the opcodes ceq to cge, and beq to bge. */
#define COMPARISONS(X)                                  \
    X(EQ_INTEGER, integer, ==) X(EQ_REAL, real, ==)     \
    X(NE_INTEGER, integer, !=) X(NE_REAL, real, !=)     \
    X(LT_INTEGER, integer, <)  X(LT_REAL, real, <)      \
    X(LE_INTEGER, integer, <=) X(LE_REAL, real, <=)     \
    X(GT_INTEGER, integer, >)  X(GT_REAL, real, >)      \
    X(GE_INTEGER, integer, >=) X(GE_REAL, real, >=)

/* The kinds of array element that take less than 64 bits. Each gets a LOAD op, and a STORE op
 * with two variants: of slot b, and of the constant. */
#define NARROW_ELEMENTS(X) X(BOOL, uint8_t) X(CHAR, uint16_t) X(INT, int32_t)

/* The other ops that go on to the next op. NEW, CAST, ENTER and EXIT handle only the common
 * case. Otherwise they call the instruction's service (vm/services/services.h), with its values
 * from slot c on. */
#define OTHER_STEPS(X)                                                                          \
    X(MOVE)            /* a = b */                                                              \
    X(CONSTANT)        /* a = the constant */                                                   \
    X(SWAP)            /* a and b change places */                                              \
    X(INTEGER_TO_REAL) /* a = b, converted */                                                   \
    X(REAL_TO_INT)                                                                              \
    X(REAL_TO_LONG)                                                                             \
    X(LOAD_STATIC)     /* a = the static in `cell` */                                           \
    X(STORE_STATIC)    /* the static in `cell` = b */                                           \
    X(LOAD_FIELD)      /* a = field c of b */                                                   \
    X(STORE_FIELD)     /* field c of a = b */                                                   \
    X(FIELD_ADDRESS)   /* a = a ref, c bytes into b's fields */                                 \
    X(LOAD_WIDE)       /* a = element c of array b; likewise for each narrow element */         \
    X(STORE_WIDE)      /* element c of array a = b */                                           \
    X(STORE_REFERENCE) /* the same, but b is checked unless the array's type is `table` */      \
    X(NEW)             /* a = a new object */                                                   \
    X(CAST)            /* a = b, if that is null or of `type` */                                \
    X(ENTER)           /* lock object b; then a = b */                                          \
    X(EXIT)            /* unlock object b */

/* The ops that jump, call, or leave the interpreter's loop. */
#define CONTROL_OPS(X)                                                                          \
    X(JUMP)            /* go to op_target */                                                    \
    X(LOOP)            /* the same, backwards, and poll for a safepoint */                      \
    X(CALL)            /* a = the result of the function, whose frame starts at c */            \
    X(CALL_CHECKED)    /* the same, but its first argument must not be null */                  \
    X(CALL_VIRTUAL)    /* the same, and that argument's class may override the function */      \
    X(CALL_INTERFACE)  /* the same, for a function that is an interface's */                    \
    X(ENTER_OR_CALL)   /* ENTER's fast path on the argument; or if that fails, CALL */          \
    X(RETURN)          /* the result is b, and the return address is c */                       \
    X(LEAVE)           /* see translator.c */                                                   \
    X(END_FINALLY)                                                                              \
    X(SERVICE)         /* the instruction's service, on the b values from a on */               \
    X(BUILTIN)         /* the same, for a builtin */                                            \
    X(ACCESS)          /* run opcode b on the values from a on; a is a ref to a `type` */       \
    X(PROBE)           /* show the observer the instruction; the stack ends at a */             \
    X(FINISH)          /* stop interpreting; the slots in use end at a */

/* EVERY_KIND expands to KIND(name) for each kind of op, where KIND is for its user to define. An op
 * with an operand y has two variants: first with y in a slot, and then with y a constant. */
#define AS_VARIANTS(name, ...)   KIND(name) KIND(name##_CONSTANT)
#define AS_USES(name, ...) \
    AS_VARIANTS(SET_##name,) AS_VARIANTS(JUMP_##name,) AS_VARIANTS(LOOP_##name,)
#define AS_LOAD_STORE(name, ...) KIND(LOAD_##name) AS_VARIANTS(STORE_##name,)
#define AS_CHAIN_OF_TWO(first, ending, second)  KIND(first##_THEN_##second)
#define AS_CHAIN_OF_THREE(first, second, third) KIND(first##_THEN_##second##_THEN_##third)
#define AS_PAIR(first, ending, second)          KIND(first##_BEFORE_##second)
#define EVERY_KIND                                                      \
    ARITHMETIC(AS_VARIANTS) DIVISIONS(AS_VARIANTS) COMPARISONS(AS_USES) \
    NARROW_ELEMENTS(AS_LOAD_STORE) OTHER_STEPS(KIND) CONTROL_OPS(KIND)  \
    CHAINS_OF_TWO(AS_CHAIN_OF_TWO) CHAINS_OF_THREE(AS_CHAIN_OF_THREE) PAIRS(AS_PAIR)

#define KIND(name) DO_##name,
typedef enum { EVERY_KIND OP_KIND_COUNT } OpKind;
#undef KIND
/* clang-format on */

typedef enum {
    COMPARE_AND_SET,  /* Slot a gets the answer. */
    COMPARE_AND_JUMP, /* If the answer is true, it jumps as JUMP does. */
    COMPARE_AND_LOOP, /* If it is true, it jumps backwards as LOOP does. */
    COMPARISON_USE_COUNT
} ComparisonUse;

typedef struct Function Function;

#define NO_SLOT (-1) /* In place of an operand that is the constant. */

/* One operation. Its kind decides which member of the union it uses. */
typedef struct Op {
    uintptr_t handler; /* Where the interpreter's code for this kind of op is. */
    int32_t a, b, c;
    uint32_t position; /* In its function's `ops`. It is 0 in an op that belongs to none. */
    union {
        Value constant;
        Cell *cell;
        const Function *function;
        const MethodTable *table;
        const Type *type;
        const Instruction *instruction;
        const struct Builtin *builtin;
    };
} Op;

/* A method, translated. */
struct Function {
    const Op *ops; /* ops[0] is never run. It points back here, so any op can find its function. */
    int32_t parameter_count, return_slot, operand_slot, frame_size;
    const Method *method;
    /* A virtual method's index in MethodTable.virtuals, or an interface method's hash. */
    uint32_t virtual_slot;
    const struct Builtin *builtin;  /* NULL unless it is a built-in .native. */
    const uint32_t *instruction_of; /* By position: the instruction that an op came from. */
    const uint32_t *position_of;    /* By instruction: where a jump to it would land. */
};

/* Returns the kind of the longest chain (chains.h) that starts at this op, or else of the pair, or
 * else the op's own kind. The translator calls it while `handler` still holds an OpKind, in this op
 * and the ones after it, up to the function's `last`. */
OpKind op_chained_kind(const Op *op, const Op *last);

static inline const Function *op_function(const Op *op)
{
    return (op - op->position)->function;
}

/* The op that a jump goes to. A jump's `a` is a distance in bytes, which saves a multiplication on
 * every round of a loop. */
static inline const Op *op_target(const Op *op)
{
    return (const Op *)((const char *)op + op->a);
}

/* The bytecode instruction that the op was translated from. */
static inline const Instruction *op_instruction(const Op *op)
{
    const Function *function = op_function(op);
    return &function->method->code[function->instruction_of[op->position]];
}

/* The first of the two slots in which a running finally remembers why it runs. That slot holds the
 * LEAVE op that started it. If an exception started it, the slot holds 0 minus the
 * exception's HandlerSearch.declined (thread.h), and the next one holds the exception. */
static inline int32_t finally_slot(const Method *method, const TryPart *finally)
{
    return (int32_t)(method->locals.count + 2 * (finally->nesting - 1));
}

#endif
