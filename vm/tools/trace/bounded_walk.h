/* bounded_walk.h: searching the heap for one object's name while other threads run on. */
#ifndef VM_TOOLS_TRACE_BOUNDED_WALK_H
#define VM_TOOLS_TRACE_BOUNDED_WALK_H

#include "vm/inspect/heap_walk.h"

/* As heap_walk_all, but it stops at `wanted`, or after following `looks` references from each kind
 * of root. The thread list must be locked and the calling thread's state saved, and no collection
 * may start until the result is freed. */
HeapWalk bounded_walk(const Thread *self, const Object *wanted, size_t looks);

#endif
