/* precise.h: the heap of a scheduled run: the mark-and-sweep collector, with finalizers and
 * weak references.
 *
 * vm/tools/heap/ has the two Collectors (gc/collector.h) that stand in for Boehm where it cannot be
 * used, and what lets the debugger see every object of any of the three.
 *
 *     mark_sweep.h     a whole precise collector: marking, sweeping and allocating
 *     precise.h        makes a Collector of that, for --seed, --replay and `explore`
 *     interior.h       finds an object from an address inside it
 *     rewind.h         undoes a run's changes, before `explore` starts the next
 *     never_free.c     for real threads in a sanitizer build
 *     listing.h        asks a collector what it holds; listing_boehm.c answers for Boehm
 *     census.h         every object in the heap, and whether it is alive
 *     address_order.h  sorting by address
 */
#ifndef VM_TOOLS_HEAP_PRECISE_H
#define VM_TOOLS_HEAP_PRECISE_H

#include "vm/tools/heap/mark_sweep.h"

typedef struct {
    /* As in a Tracer. The second is called only for an object that can hold references. */
    void (*mark_roots)(void);
    void (*mark_fields)(const Object *object);
    /* Whether the program must not be able to notice the collection that is starting. If so, it
     * clears no weak reference, finds nothing to finalize, and is not counted. */
    bool (*must_go_unnoticed)(void);
    uint32_t torture_interval; /* As in a Tracer. */
} PreciseSettings;

/* For RuntimeOptions.precise_collector. A later call replaces the settings. */
const Collector *precise_collector(PreciseSettings given);

#endif
