/* steps.h: what each simple op does. A *step* is an inline function that does the work of one op,
 * without the jump to the next. Only interpreter.c includes this file, and it builds its handlers
 * out of steps.
 *
 * `value` holds slot b when a step begins. A step that has a result leaves it there as well as in
 * slot a, so that a second step in the same handler need not read it back. A step returns false if
 * it cannot finish, as for a null reference or a lock that is held. The interpreter's slow path
 * then takes over.
 */
#ifndef VM_INTERPRETER_STEPS_H
#define VM_INTERPRETER_STEPS_H

#include <math.h>

#include "sync/fast_path.h"
#include "sync/log.h"
#include "vm/state/program.h"
#include "vm/state/thread.h"

/* The slots that the current op names. */
#define A fp[ip->a]
#define B fp[ip->b]
#define C fp[ip->c]

#define UNUSED __attribute__((unused))
#define STEP(name)                                                 \
    static inline __attribute__((always_inline)) bool step_##name( \
        UNUSED Thread *self, UNUSED const Op *ip, UNUSED Value *fp, Value *value)

/* Stores a step's result in slot a and in `value`, and gives true. */
#define RESULT(...) (A = *value = (__VA_ARGS__), true)

/* clang-format off */
/* Defines two steps from one body: one takes its second operand from slot c, and one from the op's
 * constant. */
#define WITH_EITHER_OPERAND(name, BODY, ...) \
    STEP(name) BODY(C, __VA_ARGS__)          \
    STEP(name##_CONSTANT) BODY(ip->constant, __VA_ARGS__)

#define COMPUTE(operand, member, type, formula) {                                      \
        type x = value->member;                                                        \
        type y = (operand).member;                                                     \
        return RESULT((Value){.member = (formula)});                                   \
    }
#define DIVIDE(operand, type, smallest, operator) {                                    \
        type x = (type)value->integer;                                                 \
        type y = (type)(operand).integer;                                              \
        if (y == 0 || (y == -1 && x == (smallest)))                                    \
            return false;                                                              \
        return RESULT((Value){.integer = x operator y});                               \
    }
#define SET_IF(operand, member, operator) {                                            \
        return RESULT((Value){.integer = value->member operator (operand).member});    \
    }
/* A branch's step only says whether it is taken. */
#define TEST(operand, member, operator) {                                              \
        return value->member operator (operand).member;                                \
    }

/* Relaxed: these elements are never references, and there is no volatile array. */
#define ELEMENT(array, type) ((_Atomic(type) *)array_elements(array) + C.integer)
#define AS_ELEMENT_STEPS(name, type)                                                   \
    STEP(LOAD_##name) {                                                                \
        if (!array_has_index(value->object, C.integer))                                \
            return false;                                                              \
        type element = atomic_load_explicit(ELEMENT(value->object, type),              \
                                            memory_order_relaxed);                     \
        return RESULT((Value){.integer = element});                                    \
    }                                                                                  \
    STEP(STORE_##name) {                                                               \
        if (!array_has_index(A.object, C.integer))                                     \
            return false;                                                              \
        atomic_store_explicit(ELEMENT(A.object, type), (type)value->integer,           \
                              memory_order_relaxed);                                   \
        return true;                                                                   \
    }                                                                                  \
    STEP(STORE_##name##_CONSTANT) {                                                    \
        *value = ip->constant;                                                         \
        return step_STORE_##name(self, ip, fp, value);                                 \
    }

#define AS_ARITHMETIC_STEPS(name, ...) WITH_EITHER_OPERAND(name, COMPUTE, __VA_ARGS__)
#define AS_DIVISION_STEPS(name, ...)   WITH_EITHER_OPERAND(name, DIVIDE, __VA_ARGS__)
#define AS_COMPARISON_STEPS(name, ...)                   \
    WITH_EITHER_OPERAND(SET_##name, SET_IF, __VA_ARGS__) \
    WITH_EITHER_OPERAND(JUMP_##name, TEST, __VA_ARGS__)  \
    WITH_EITHER_OPERAND(LOOP_##name, TEST, __VA_ARGS__)

ARITHMETIC(AS_ARITHMETIC_STEPS)
DIVISIONS(AS_DIVISION_STEPS)
COMPARISONS(AS_COMPARISON_STEPS)
NARROW_ELEMENTS(AS_ELEMENT_STEPS)
/* clang-format on */

STEP(MOVE)
{
    return RESULT(*value);
}

STEP(CONSTANT)
{
    return RESULT(ip->constant);
}

STEP(SWAP)
{
    B = A;
    return RESULT(*value);
}

/* Converts a double to an integer as .NET does: one that is out of range gives the nearest limit,
 * and NaN gives 0. */
static inline Value saturate(double real, int64_t smallest, int64_t largest)
{
    return (Value){.integer = isnan(real)                ? 0
                              : real <= (double)smallest ? smallest
                              : real >= (double)largest  ? largest
                                                         : (int64_t)real};
}

STEP(INTEGER_TO_REAL)
{
    return RESULT((Value){.real = (double)value->integer});
}

STEP(REAL_TO_INT)
{
    return RESULT(saturate(value->real, INT32_MIN, INT32_MAX));
}

STEP(REAL_TO_LONG)
{
    return RESULT(saturate(value->real, INT64_MIN, INT64_MAX));
}

STEP(LOAD_STATIC)
{
    return RESULT(cell_load(ip->cell));
}

STEP(STORE_STATIC)
{
    cell_store(ip->cell, *value);
    return true;
}

STEP(LOAD_FIELD)
{
    return value->object && RESULT(cell_load(&value->object->fields[ip->c]));
}

STEP(STORE_FIELD)
{
    if (!A.object)
        return false;
    cell_store(&A.object->fields[ip->c], *value);
    return true;
}

STEP(FIELD_ADDRESS)
{
    return value->object && RESULT((Value){.integer = (intptr_t)value->object->fields + ip->c});
}

STEP(LOAD_WIDE)
{
    return array_has_index(value->object, C.integer) &&
           RESULT(cell_load(ELEMENT(value->object, int64_t)));
}

STEP(STORE_WIDE)
{
    if (!array_has_index(A.object, C.integer))
        return false;
    cell_store(ELEMENT(A.object, int64_t), *value);
    return true;
}

/* The verifier has proved that the value fits the array's static type. Only if the array is really
 * of a narrower type, as a Cat[] in an Animal[] variable is, must the value be looked at. */
STEP(STORE_REFERENCE)
{
    const Object *array = A.object;
    if (__builtin_expect(array && array->table != ip->table, false) && value->object &&
        !type_object_fits(object_type(value->object), object_type(array)->element))
        return false;
    return step_STORE_WIDE(self, ip, fp, value);
}

STEP(NEW)
{
    /* This "cell" is a free piece of the heap, not the Cell that holds a field. */
    Object *object = mutator_take_cell(&self->mutator, ip->table, ip->table->size);
    return object && RESULT((Value){.object = object});
}

STEP(CAST)
{
    const Object *object = value->object;
    return (!object || object_type(object) == ip->type ||
            atomic_load_explicit(&object->table->last_cast, memory_order_relaxed) == ip->type) &&
           RESULT(*value);
}

/* The fast paths of `lock`: one compare-and-swap on the object's header; see sync/fast_path.h. They
 * are skipped while a tool listens to the event log. A listener asks where the thread is, and only
 * the slow path saves that. */

STEP(ENTER)
{
    return value->object && !log_listener &&
           monitor_enter_fast(object_header(value->object), &self->sync) && RESULT(*value);
}

STEP(EXIT)
{
    return value->object && !log_listener &&
           monitor_exit_fast(object_header(value->object), &self->sync);
}

#endif
