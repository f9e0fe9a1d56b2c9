/* heap.c: the builtins for finalizers, weak references and the heap's counters, which the library's
 * GC.cs and Finalizers.cs use. builtin.h says how a builtin is called. */
#include "gc/heap.h"
#include "sync/log.h"
#include "vm/builtins/builtin.h"
#include "vm/services/allocate.h"
#include "vm/services/raise.h"
#include "vm/services/services.h"
#include "vm/state/runtime.h"
#include "vm/threads/finalizer.h"
#include "vm/threads/poll.h"

static atomic_bool *finalizer_flag(const Object *object)
{
    return &((MethodTable *)object->table)->has_finalizer;
}

DEFINE_BUILTIN(has_finalizer, integer,
               atomic_load_explicit(finalizer_flag(values[0].object), memory_order_relaxed))

static bool register_finalizer(Thread *self, Value *values)
{
    atomic_store_explicit(finalizer_flag(values[0].object), true, memory_order_relaxed);
    bool has_room = collector->register_finalizable(values[0].object);
    if (!has_room) {
        thread_collect(self);
        has_room = collector->register_finalizable(values[0].object);
    }
    finalizer_wake_if_needed(self);
    return has_room || allocate_throw_out_of_memory(self);
}

/* As in .NET, this only sets a bit in the header word. Relaxed, here and where it is read: the
 * collection that finds the object dead comes between the two. */
static bool suppress_finalizer(Thread *self, Value *values)
{
    (void)self;
    atomic_fetch_or_explicit(object_header(values[0].object), HEADER_SKIP_FINALIZER,
                             memory_order_relaxed);
    return true;
}

/* Clears that bit, and returns whether it was set. */
static bool take_suppression(Object *object)
{
    return atomic_fetch_and_explicit(object_header(object), ~HEADER_SKIP_FINALIZER,
                                     memory_order_relaxed) &
           HEADER_SKIP_FINALIZER;
}

DEFINE_BUILTIN(restore_finalizer, integer, take_suppression(values[0].object))

static bool next_finalizable(Thread *self, Value *values)
{
    (void)self;
    Object *object;
    do
        object = collector->take_finalizable();
    while (object && take_suppression(object));
    values[0] = (Value){.object = object};
    return true;
}

static bool await_finalizer_work(Thread *self, Value *values)
{
    (void)values;
    return finalizer_await_work(self);
}

static bool wake_finalizer(Thread *self, Value *values)
{
    (void)values;
    finalizer_wake(self);
    return true;
}

static bool new_weak(Thread *self, Value *values)
{
    bool tracks_resurrection = values[1].integer; /* If so, it outlasts the finalizer. */
    Object *weak =
        collector->new_weak(&runtime.program.weak_table, values[0].object, tracks_resurrection);
    if (!weak) {
        thread_collect(self);
        weak =
            collector->new_weak(&runtime.program.weak_table, values[0].object, tracks_resurrection);
    }
    finalizer_wake_if_needed(self);
    return weak ? service_return_object(values, weak) : allocate_throw_out_of_memory(self);
}

static bool weak_target(Thread *self, Value *values)
{
    if (values[0].object->table != &runtime.program.weak_table)
        return exception_raise_with_message(self, EXCEPTION_INVALID_CAST,
                                            "The object did not come from NewWeak.");
    values[0] = (Value){.object = collector->weak_target(values[0].object)};
    return true;
}

DEFINE_BUILTIN(used_bytes, integer, (int64_t)collector->used_bytes())

DEFINE_BUILTIN(collection_count, integer, (int64_t)log_count(LOG_COLLECTED))

const Builtin heap_builtins[] = {
    /* name, signature, function, how many leading arguments must not be null, effect */
    {"RegisterFinalizer", "void(object)", register_finalizer, 1, EFFECT_NEEDS_COLLECTOR},
    {"HasFinalizer", "bool(object)", has_finalizer, 1, EFFECT_NONE},
    {"SuppressFinalizer", "void(object)", suppress_finalizer, 1, EFFECT_NONE},
    {"RestoreFinalizer", "bool(object)", restore_finalizer, 1, EFFECT_NEEDS_COLLECTOR},
    {"NextFinalizable", "object()", next_finalizable, 0, EFFECT_TAKES_FINALIZABLE},
    {"AwaitFinalizerWork", "void()", await_finalizer_work, 0, EFFECT_NONE},
    {"WakeFinalizer", "void()", wake_finalizer, 0, EFFECT_ON_ALL_THREADS},
    {"NewWeak", "object(object,bool)", new_weak, 0, EFFECT_NEEDS_COLLECTOR},
    {"WeakTarget", "object(object)", weak_target, 1, EFFECT_NONE},
    {"UsedBytes", "long()", used_bytes, 0, EFFECT_NEEDS_COLLECTOR},
    {"CollectionCount", "long()", collection_count, 0, EFFECT_NEEDS_COLLECTOR},
    {0},
};
