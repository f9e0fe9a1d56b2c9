/* mark_sweep.h: a precise mark-and-sweep collector, for threads that take turns on one
 * CPU (the deterministic host of sync/host.h).
 *
 * It is *precise*: it never guesses that a word is a reference. It knows no types, so a Tracer
 * tells it where the references are. That a reference is in a C variable, or in memory from
 * Collector.new_roots, counts for nothing.
 *
 * It collects inside an allocation, once the heap has doubled or would pass its limit. Only the
 * sizes of objects decide that, and never an address or a clock, so one schedule collects at the
 * same moments on every machine. No thread has to be stopped, because only one is running.
 */
#ifndef VM_TOOLS_HEAP_MARK_SWEEP_H
#define VM_TOOLS_HEAP_MARK_SWEEP_H

#include "gc/heap.h"

/* Between collections, every object is UNMARKED. */
typedef enum { UNMARKED, KEPT_FOR_FINALIZER, REACHABLE } Mark;

/* The steps of a collection that depend on the program. precise.c makes one. */
typedef struct {
    /* Marks every root: each object that the program can use without going through another. */
    void (*mark_roots)(void);
    /* Marks each object that this one refers to. */
    void (*mark_fields)(const Object *object);
    /* Marks each unreachable object whose finalizer has yet to run. */
    void (*mark_finalizable)(void);
    /* Clears whatever still refers to an object that is about to be freed. */
    void (*forget_dead)(void);
    /* 0, except in tests that look for a root that `mark_roots` has missed. One allocation in this
     * many then collects, and freed memory is overwritten. */
    uint32_t torture_interval;
} Tracer;

void mark_sweep_open(const Tracer *given, size_t limit_bytes);
/* Zeroed memory for one object, or NULL. It may collect first. */
void *mark_sweep_allocate(size_t size);
/* Collects now, as an allocation might. Every thread's state must be saved. */
void mark_sweep_collect(void);
/* Frees the objects that were made after this one; or for NULL, all of them. */
void mark_sweep_rewind(const Object *last_kept);
/* The sizes of all the objects that have not been freed, added up. */
size_t mark_sweep_total_bytes(void);
/* The sizes of all the allocations since the heap was opened or rewound, added up. */
uint64_t mark_sweep_requested_bytes(void);

/* For a Tracer to call during a collection. mark_sweep_mark accepts NULL. */
void mark_sweep_mark(const Object *object);
Mark mark_sweep_mark_of(const Object *object);

/* The object that was allocated before this one, or NULL; or for NULL, the newest of all. */
const Object *mark_sweep_older(const Object *object);
/* In bytes, from the object's padding on. */
size_t mark_sweep_size_of(const Object *object);
/* Objects are numbered as they are made. A repeated run has the same numbers, but not addresses. */
uint64_t mark_sweep_serial_of(const Object *object);

#endif
