/* collector_mark_sweep.h: a precise mark-and-sweep collector, for threads that take turns on one
 * CPU (the deterministic host of sync/host.h).
 *
 * It is *precise*: it never guesses that a word is a reference. gc/ knows no types, so a Tracer
 * tells it where the references are. That a reference is in a C variable, or in memory from
 * heap_new_roots, counts for nothing.
 *
 * It collects inside an allocation, once the heap has doubled or would pass its limit. Only the
 * sizes of objects decide that, and never an address or a clock, so one schedule collects at the
 * same moments on every machine. No thread has to be stopped, because only one is running.
 */
#ifndef GC_COLLECTOR_MARK_SWEEP_H
#define GC_COLLECTOR_MARK_SWEEP_H

#include "gc/object.h"

typedef struct Tracer {
    /* Marks every root: each object that the program can use without going through another. */
    void (*mark_roots)(void);
    /* Marks each object that this one refers to. */
    void (*mark_fields)(const Object *object);
    /* Whether the program must not be able to notice the collection that is starting. If so, it
     * clears no weak reference, finds nothing to finalize, and is not counted. */
    bool (*must_go_unnoticed)(void);
    /* For finding a root that has been forgotten; otherwise 0. One allocation in this many
     * collects, and freed memory is overwritten. */
    uint32_t torture_interval;
} Tracer;

/* For a Tracer to call. The first accepts NULL. The second marks the object that an address lies
 * in, if any, and is slower. */
void mark_sweep_mark(const Object *object);
void mark_sweep_mark_interior(const void *address);

/* Collects now, as an allocation might. Every thread's state must be saved. */
void mark_sweep_collect(void);

/* The sizes of all the allocations since the heap was opened or rewound, added up. */
uint64_t mark_sweep_requested_bytes(void);

/* Whether the address lies in an object that the roots no longer lead to. That object is about to
 * be freed, or to be handed to its finalizer. Only a listener to the event log may ask, and only as
 * it hears LOG_COLLECTED. */
bool mark_sweep_is_unreachable(const void *address);

#endif
