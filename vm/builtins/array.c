/* array.c: the builtins that copy many elements of an array at once. builtin.h says how a builtin
 * is called. */
#include "vm/builtins/builtin.h"
#include "vm/services/allocate.h"
#include "vm/services/raise.h"
#include "vm/services/services.h"
#include "vm/state/runtime.h"

/* memmove will not do: it may copy a byte at a time, and a racing thread could then see half of a
 * reference. Loads acquire and stores release, as a Cell's do (gc/object.h). If the ranges overlap,
 * the order is the one that reads each element before it is overwritten. */
static void move(Object *target, int64_t to, const Object *source, int64_t from, int64_t count)
{
#define MOVE_ONE(type)                                                                             \
    atomic_store_explicit((_Atomic(type) *)array_elements(target) + to + i,                        \
                          atomic_load_explicit((_Atomic(type) *)array_elements(source) + from + i, \
                                               memory_order_acquire),                              \
                          memory_order_release)
#define AS_MOVE(name, type)                      \
    if (size == sizeof(type) && to <= from)      \
        for (int64_t i = 0; i < count; i++)      \
            MOVE_ONE(type);                      \
    if (size == sizeof(type) && to > from)       \
        for (int64_t i = count - 1; i >= 0; i--) \
            MOVE_ONE(type);
    size_t size = source->table->element_size;
    NARROW_ELEMENTS(AS_MOVE)
    AS_MOVE(WIDE, int64_t)
}

static bool copy_elements(Thread *self, ElementCopy copy)
{
    if (runtime.options.observer && runtime.options.copy_elements)
        return runtime.options.copy_elements(self, copy);
    move(copy.target, copy.to, copy.source, copy.from, copy.count);
    return true;
}

static bool check_array(Thread *self, const Object *object)
{
    if (!object)
        return exception_raise(self, EXCEPTION_NULL_REFERENCE);
    return object_type(object)->kind == TYPE_ARRAY ||
           exception_raise_with_message(self, EXCEPTION_INVALID_CAST, "The object is no array.");
}

/* Gives false, and does nothing, unless the two arrays have exactly the same type. */
static bool move_elements(Thread *self, Value *values)
{
    Object *source = values[0].object;
    Object *target = values[2].object;
    int64_t from = values[1].integer;
    int64_t to = values[3].integer;
    int64_t count = values[4].integer;
    if (!check_array(self, source) || !check_array(self, target))
        return false;
    if (!array_has_range(source, from, count) || !array_has_range(target, to, count))
        return exception_raise_with_message(self, EXCEPTION_ARGUMENT,
                                            "The range of elements is outside an array.");
    bool are_alike = source->table == target->table;
    if (are_alike && !copy_elements(self, (ElementCopy){source, target, from, to, .count = count}))
        return false;
    values[0].integer = are_alike;
    return true;
}

static bool clone_array(Thread *self, Value *values)
{
    Object *array = values[0].object;
    if (!check_array(self, array))
        return false;
    Object *clone = allocate_array(self, object_type(array), array_length(array));
    ElementCopy copy = {array, clone, .count = array_length(array), .is_target_new = true};
    return clone && copy_elements(self, copy) && service_return_object(values, clone);
}

const Builtin array_builtins[] = {
    /* name, signature, function, how many leading arguments must not be null, effect */
    {"MoveElements", "bool(object,int,object,int,int)", move_elements, 1, EFFECT_NONE},
    {"CloneArray", "object(object)", clone_array, 1, EFFECT_NONE},
    {0},
};
