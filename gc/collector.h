/* collector.h: what the runtime needs from a collector. There are three:
 *
 *   collector_boehm.c           the Boehm-Demers-Weiser collector, for real threads;
 *   vm/tools/heap/mark_sweep.c  a precise one, for the deterministic host (sync/host.h);
 *   vm/tools/heap/never_free.c  calloc, for real threads under the sanitizers, which cannot see
 *                               through Boehm's heap.
 *
 * To open the heap, make objects and collect, use heap.h. For threads, roots, finalizers and weak
 * references, call `collector` directly.
 */
#ifndef GC_COLLECTOR_H
#define GC_COLLECTOR_H

#include "gc/mutator.h"

typedef struct {
    /* These are for heap.c, and heap.h describes them. */
    void (*open_heap)(size_t limit_bytes);
    void (*close_heap)(void);
    void (*set_rewind_point)(void); /* Only the precise collector has this and the next. */
    void (*rewind_heap)(void);

    /* A free list (mutator.h) of one or more cells, zeroed but for their links; or NULL. */
    void *(*new_cells)(size_t size);
    /* Zeroed memory, or NULL. */
    void *(*new_block)(size_t size, bool holds_references);

    /* A full collection, which sweeps the sync-block table and logs LOG_COLLECTED as any does. */
    void (*collect)(void);
    size_t (*heap_bytes)(void);
    /* How much memory objects take, counting the dead ones that have yet to be collected. */
    size_t (*used_bytes)(void);
    /* Whether the object has outlived the collection. Only a listener to the event log may ask, and
     * only as it hears LOG_COLLECTED: after that, a dead object's address may be another's. */
    bool (*has_survived)(const Header *header);

    /* Only between these two may a thread allocate, or keep an object alive by its C variables. */
    void (*attach_thread)(void);
    void (*detach_thread)(void);

    /* Calls `wait`, which may sleep for long but must not call into gc/. Collections meanwhile
     * leave this thread alone, instead of waking it with a signal just to freeze it. */
    void (*while_blocked)(void (*wait)(void *context), void *context);

    /* Calls `look` at a moment when no collection is under way, and lets none start meanwhile. It
     * must not call into gc/, except to ask for a size. */
    void (*between_collections)(void (*look)(void *context), void *context);

    /* Zeroed memory whose references keep objects alive. Returns NULL if the heap is full. */
    void *(*new_roots)(size_t size);
    void (*free_roots)(void *roots);

    /* Once the object is unreachable, it is not freed but kept for take_finalizable, with all that
     * it leads to. It is taken once for each call of this. Returns false if the heap is full. */
    bool (*register_finalizable)(Object *object);
    bool (*has_finalizable)(void);
    /* Returns NULL if there is none. The object is an ordinary one again, and may well live on. */
    Object *(*take_finalizable)(void);

    /* An object that knows its target, but does not keep it alive; or NULL if the heap is full. Its
     * table has room for one field. The target reads as NULL from the collection that finds it
     * unreachable, even if a finalizer then revives it; or if `is_long`, only once it is freed. */
    Object *(*new_weak)(const MethodTable *table, Object *target, bool is_long);
    Object *(*weak_target)(const Object *weak);
} Collector;

extern const Collector boehm_collector, never_free_collector;

/* Lets a debugger list Boehm's heap, or is NULL. Calls come one at a time, between collections. */
typedef enum { GAVE_CELLS, GAVE_BLOCK, REGISTERED_FINALIZABLE, GAVE_FINALIZABLE } HeapChange;
extern void (*boehm_listener)(HeapChange change, const void *memory_or_object);

/* The one in use. heap_open sets it, while no other thread runs. */
extern const Collector *collector;

/* For the collector to call, while it marks. */
void mutator_scan_stacks(void (*scan)(const Value *start, const Value *end));

#endif
