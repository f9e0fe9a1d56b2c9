/* heap.h: the garbage-collected heap. Objects never move.
 *
 *     object.h     the layout of an object
 *     mutator.h    a thread's stack of values and its free lists
 *     collector.h  what a collector must provide; collector_boehm.c is the usual one
 *
 * There are two kinds of collection. The collector starts most by itself, when an allocation
 * needs room: it freezes the other threads wherever they are, and frees dead objects along with
 * their sync blocks. The VM starts the other kind, heap_collect, with every thread at a
 * safepoint. Only that one may also take sync blocks away from live objects, because a frozen
 * thread might be between reading an index and using it.
 *
 * An object is alive while a reference to it is in another live object, in memory from
 * Collector.new_roots, on a mutator's stack, or in the C variables of an attached thread.
 * A reference in memory from malloc does not count. That is so with Boehm; the precise collector of
 * vm/tools/heap/mark_sweep.h knows only the references that the types lead it to.
 */
#ifndef GC_HEAP_H
#define GC_HEAP_H

#include "gc/collector.h"

#define HEAP_SMALLEST_LIMIT ((size_t)512 * 1024)

/* This attaches the calling thread, and unblocks the collector's signals in it. `precise` is NULL,
 * or the precise collector, which always goes with the deterministic host of sync/host.h. */
void heap_open(size_t limit_bytes, const Collector *precise);
/* On the same thread. Every object is gone afterwards, and so is every sync block. */
void heap_close(void);

/* Under a deterministic host, once every thread has ended, the heap can go back to the rewind
 * point: the objects made since are gone, and so is every sync block. The older ones must still be
 * alive. */
void heap_set_rewind_point(void);
void heap_rewind(void);

/* These return a zeroed object, or NULL if the heap is full. They may collect, so the
 * mutator's `top` must be up to date. */
Object *heap_new_object(Mutator *self, const MethodTable *table);
Object *heap_new_array(Mutator *self, const MethodTable *table, int32_t length);

/* Frees dead objects, and deflates idle locks. Every other thread must be at a safepoint. */
void heap_collect(void);

/* Whether sync blocks or their descriptors have piled up enough to call for heap_collect.
 * They live outside the heap, so they never make the collector start by itself. */
bool heap_is_under_pressure(void);

#endif
