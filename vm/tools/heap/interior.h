/* interior.h: finds the object that an address lies in, in the heap of a scheduled run. Such an
 * *interior pointer* is a ref to a field or an element, or the address of a variable that a tool is
 * following. A static's address lies in no object. */
#ifndef VM_TOOLS_HEAP_INTERIOR_H
#define VM_TOOLS_HEAP_INTERIOR_H

#include "vm/tools/heap/mark_sweep.h"

bool interior_is_in(const Object *object, const void *address);

/* Returns the object that the address lies in, or NULL. This is a linear search, and it adds to
 * `*work` how many objects it has passed. */
const Object *interior_search(const void *address, size_t *work);

/* The rest are for use during a collection, in which they share a sorted list of the objects. */

/* Marks the object that the address lies in, if any. */
void interior_mark(const void *address);

/* Whether the address lies in an object that the roots no longer lead to. That object is about to
 * be freed, or to be handed to its finalizer. Only a listener to the event log may ask, and only as
 * it hears LOG_COLLECTED. */
bool interior_is_unreachable(const void *address);

/* Frees the sorted list. */
void interior_end_collection(void);

#endif
