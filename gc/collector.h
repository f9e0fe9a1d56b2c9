/* collector.h: what the rest of gc/ needs from a collector. A build has one of two:
 *
 *   collector_boehm.c       the Boehm-Demers-Weiser collector;
 *   collector_never_free.c  calloc, for the sanitizers, which cannot see through Boehm's heap.
 *
 * The collector also implements the thread, root, finalizer and weak functions of heap.h.
 */
#ifndef GC_COLLECTOR_H
#define GC_COLLECTOR_H

#include "gc/heap.h"

void collector_open(size_t limit_bytes);
void collector_close(void);

/* A list of one or more cells, zeroed but for the link in their first word; or NULL. */
void *collector_new_cells(size_t size);
/* Zeroed memory, or NULL. */
void *collector_new_block(size_t size, bool holds_references);

/* A full collection, which sweeps the sync-block table and logs LOG_COLLECTED as any does. */
void collector_collect(void);
size_t collector_heap_bytes(void);

/* For the collector to call, while it marks. */
void mutator_scan_stacks(void (*scan)(const Value *start, const Value *end));

#endif
