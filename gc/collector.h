/* collector.h: what the rest of gc/ needs from a collector. There are three:
 *
 *   collector_boehm.c       the Boehm-Demers-Weiser collector, for real threads;
 *   collector_mark_sweep.c  a precise one, for the deterministic host;
 *   collector_never_free.c  calloc, for real threads under the sanitizers, which cannot see
 *                           through Boehm's heap.
 */
#ifndef GC_COLLECTOR_H
#define GC_COLLECTOR_H

#include "gc/heap.h"

typedef struct {
    void (*open_heap)(size_t limit_bytes);
    void (*close_heap)(void);
    void (*rewind_heap)(HeapMark mark); /* Boehm has none. */

    /* A list of one or more cells, zeroed but for the link in their first word; or NULL. */
    void *(*new_cells)(size_t size);
    /* Zeroed memory, or NULL. */
    void *(*new_block)(size_t size, bool holds_references);

    /* A full collection, which sweeps the sync-block table and logs LOG_COLLECTED as any does. */
    void (*collect)(void);
    size_t (*heap_bytes)(void);

    /* heap.h describes the rest. */
    size_t (*used_bytes)(void);
    bool (*has_survived)(const Header *header);
    void (*attach_thread)(void);
    void (*detach_thread)(void);
    void (*while_blocked)(void (*wait)(void *context), void *context);
    void (*between_collections)(void (*look)(void *context), void *context);
    void *(*new_roots)(size_t size);
    void (*free_roots)(void *roots);
    bool (*register_finalizable)(Object *object);
    bool (*has_finalizable)(void);
    Object *(*take_finalizable)(void);
    Object *(*new_weak)(const MethodTable *table, Object *target, bool is_long);
    Object *(*weak_target)(const Object *weak);
} Collector;

extern const Collector boehm_collector, never_free_collector;
const Collector *mark_sweep_collector(const struct Tracer *given);

/* The one in use. heap_open sets it, while no other thread runs. */
extern const Collector *collector;

/* For the collector to call, while it marks. */
void mutator_scan_stacks(void (*scan)(const Value *start, const Value *end));

#endif
