/* chains.h: superinstructions, here called *chains*: two or three ops in a row that share one
 * handler.
 *
 * Two things cost more than most ops' own work: the indirect jump from one handler to the next, and
 * reading back a slot that has only just been written. When an op's result is the next op's operand
 * b, a chain avoids both. Two ops that merely follow each other can be a *pair*, which avoids the
 * first: its handler does one op, and goes to the handler of the other by a direct jump.
 *
 * Only the first op's handler changes. Every op stays in its place and still writes its slot, so a
 * jump can land within a chain, and a stack trace can point into one.
 */
#ifndef VM_STATE_CHAINS_H
#define VM_STATE_CHAINS_H

/* clang-format off */
/* Two rows: the second op with its operand y in a slot, and with y a constant; see code.h. */
#define OR_CONSTANT(X, first, ending, second) \
    X(first, ending, second) X(first, ending, second##_CONSTANT)

/* Each THEN_ macro lists the ops that commonly use the result of `first`. A row is X(first op,
 * ending, second op), where the ending is STEP, JUMP, LOOP or RETURN and says how the second op's
 * handler goes on; see interpreter.c. */
#define THEN_LOOP(X, first)                      \
    OR_CONSTANT(X, first, LOOP, LOOP_LT_INTEGER) \
    OR_CONSTANT(X, first, LOOP, LOOP_LE_INTEGER) \
    OR_CONSTANT(X, first, LOOP, LOOP_GE_INTEGER)
#define THEN_TEST(X, first)                      \
    X(first, JUMP, JUMP_EQ_INTEGER_CONSTANT)     \
    X(first, JUMP, JUMP_NE_INTEGER_CONSTANT)
#define THEN_ADD(X, first)                       \
    OR_CONSTANT(X, first, STEP, ADD_INT)
#define THEN_USE(X, first)                       \
    THEN_TEST(X, first)                          \
    THEN_ADD(X, first)                           \
    X(first, STEP, MUL_REAL)                     \
    X(first, STEP, LOAD_FIELD)                   \
    X(first, STEP, LOAD_INT)                     \
    X(first, STEP, LOAD_WIDE)                    \
    X(first, STEP, ENTER)
#define THEN_STORE(X, first)                     \
    X(first, STEP, STORE_STATIC)                 \
    X(first, STEP, STORE_FIELD)                  \
    X(first, STEP, STORE_WIDE)                   \
    X(first, RETURN, RETURN)

#define CHAINS_OF_TWO(X)                                                                       \
    /* i++ < n */     THEN_LOOP(X, ADD_INT) THEN_LOOP(X, ADD_INT_CONSTANT)                     \
    /* if (a[i]) */   THEN_TEST(X, LOAD_BOOL) THEN_TEST(X, AND_CONSTANT)                       \
                      THEN_TEST(X, REM_INT_CONSTANT)                                           \
    /* o.f + 1 */     THEN_USE(X, LOAD_FIELD) THEN_USE(X, LOAD_STATIC)                         \
    /* o.f = x + y */ THEN_STORE(X, ADD_INT) THEN_STORE(X, ADD_INT_CONSTANT)                   \
                      THEN_STORE(X, SUB_INT) THEN_STORE(X, ADD_LONG)                           \
                      THEN_STORE(X, ADD_REAL) THEN_STORE(X, SUB_REAL)                          \
    /* o.f = 0 */     THEN_STORE(X, CONSTANT)                                                  \
    /* x * y + z */   THEN_ADD(X, MUL_INT) THEN_ADD(X, MUL_INT_CONSTANT)                       \
                      X(MUL_REAL, STEP, ADD_REAL)                                              \
    /* x ^ x >> 7 */  X(SHL_INT_CONSTANT, STEP, XOR) X(SHR_INT_CONSTANT, STEP, XOR)

/* Chains for `count++` on a static or a field. Such a chain is still a separate read and write, so
 * it can lose an update just as the three ops could. */
#define UPDATES_OF(X, place)                          \
    X(LOAD_##place, ADD_INT_CONSTANT, STORE_##place)  \
    X(LOAD_##place, SUB_INT_CONSTANT, STORE_##place)  \
    X(LOAD_##place, ADD_LONG_CONSTANT, STORE_##place) \
    X(LOAD_##place, ADD_INT, STORE_##place)           \
    X(LOAD_##place, ADD_LONG, STORE_##place)
#define CHAINS_OF_THREE(X) UPDATES_OF(X, STATIC) UPDATES_OF(X, FIELD)

/* Most pairs are of the ops that pass arguments, set fields and test for null. Those make up most of
 * code that calls many small methods. A row is X(first op, its ending, second op or chain). */
#define BEFORE(X, ...)                                                                          \
    X(__VA_ARGS__, MOVE) X(__VA_ARGS__, CONSTANT) X(__VA_ARGS__, JUMP) X(__VA_ARGS__, RETURN)   \
    X(__VA_ARGS__, CALL) X(__VA_ARGS__, CALL_CHECKED) X(__VA_ARGS__, CALL_VIRTUAL)              \
    X(__VA_ARGS__, LOAD_FIELD) X(__VA_ARGS__, STORE_FIELD) X(__VA_ARGS__, ACCESS)               \
    X(__VA_ARGS__, CONSTANT_THEN_STORE_FIELD) X(__VA_ARGS__, EXIT) X(__VA_ARGS__, ENTER_OR_CALL) \
    X(__VA_ARGS__, LOAD_FIELD_THEN_JUMP_EQ_INTEGER_CONSTANT)                                    \
    X(__VA_ARGS__, LOAD_FIELD_THEN_JUMP_NE_INTEGER_CONSTANT)
/* The others are for a loop whose body ends by storing an element, as in `a[i] = x; i++ < n`. */
#define BEFORE_LOOP(X, store)                                                                   \
    OR_CONSTANT(X, store, STEP, ADD_INT_THEN_LOOP_LT_INTEGER)                                   \
    OR_CONSTANT(X, store, STEP, ADD_INT_THEN_LOOP_LE_INTEGER)                                   \
    OR_CONSTANT(X, store, STEP, ADD_INT_CONSTANT_THEN_LOOP_LT_INTEGER)                          \
    OR_CONSTANT(X, store, STEP, ADD_INT_CONSTANT_THEN_LOOP_LE_INTEGER)
#define PAIRS(X)                                                                                \
    BEFORE(X, MOVE, STEP) BEFORE(X, CONSTANT, STEP) BEFORE(X, LOAD_FIELD, STEP)                 \
    BEFORE(X, STORE_FIELD, STEP) BEFORE(X, JUMP_EQ_INTEGER_CONSTANT, JUMP)                      \
    BEFORE(X, JUMP_NE_INTEGER_CONSTANT, JUMP) BEFORE_LOOP(X, STORE_WIDE)                        \
    BEFORE_LOOP(X, STORE_BOOL) BEFORE_LOOP(X, STORE_BOOL_CONSTANT)                              \
    BEFORE_LOOP(X, STORE_INT) BEFORE_LOOP(X, STORE_INT_CONSTANT)
/* clang-format on */

#endif
