/* listing.h: asking the collector in use what it holds, garbage included.
 *
 * Running a program needs none of this, so it is no part of Collector (gc/collector.h). Every other
 * thread must be stopped at a safepoint, and no collection may be under way.
 */
#ifndef VM_TOOLS_HEAP_LISTING_H
#define VM_TOOLS_HEAP_LISTING_H

#include "gc/collector.h"

/* A *cell* is memory that has been handed out and not freed since. It has `size` bytes, and may or
 * may not hold an object, at the address `object`. */
typedef void CellVisitor(void *context, const Object *object, size_t size);
/* An object is *ready* once a collection has found it unreachable, and has queued it for the
 * finalizer thread. */
typedef void FinalizableVisitor(void *context, const Object *object, bool is_ready);

typedef struct {
    const char *description; /* Of the collector. */
    bool frees;              /* False if a collection does nothing. */
    bool is_conservative;    /* Any word that looks like an object's address keeps that alive. */

    void (*open)(void); /* Or NULL. */
    /* May visit a cell twice. Returns false if it has left some out, for lack of memory. */
    bool (*list_cells)(CellVisitor *visit, void *context);
    /* Visits an object once for each time that it is still to be finalized. NULL unless `frees`. */
    void (*list_finalizable)(FinalizableVisitor *visit, void *context);
} Listing;

extern const Listing boehm_listing, precise_listing, never_free_listing;

/* The one for the collector in use. */
extern const Listing *listing;

/* Call this just after heap_open. */
void listing_open(void);

#endif
