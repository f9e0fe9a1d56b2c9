/* heap_walk.h: every object that the program can still reach, and by what name.
 *
 * A thin lock is recorded nowhere but in its object's header, so the only way to learn what a
 * thread holds is to look at every object. Unlike the collector, the walk knows the types, so
 * it can also say how the program would get there: `forks[2]`, or `account.owner`.
 */
#ifndef VM_INSPECT_HEAP_WALK_H
#define VM_INSPECT_HEAP_WALK_H

#include "bytecode/support/buffer.h"
#include "vm/state/thread.h"

typedef struct {
    Buffer sightings;
    const Object *wanted; /* These two are for a glance. */
    size_t looks_left;
} HeapWalk;

/* The thread list must be locked and every other thread safe, until the walk is freed.
 * If memory runs out, the walk covers what it had found by then. */
HeapWalk heap_walk_all(void);

/* A part of a walk, for a running thread that wants one object's name. It ends at that object, or
 * after that many looks from each kind of root. The thread list must be locked and the thread's
 * state saved, and no collection may start until it is freed. */
HeapWalk heap_bounded_walk(const Thread *self, const Object *wanted, size_t looks);

void heap_walk_free(HeapWalk *walk);

size_t heap_walk_count(const HeapWalk *walk);
Object *heap_walk_object(const HeapWalk *walk, size_t index);

/* Returns heap_walk_count if no object that the program can reach has this address. */
size_t heap_walk_find(const HeapWalk *walk, const void *address);

typedef enum {
    PATH_FULL,      /* "Bank.vaults[1].owner" and "Main's gate" */
    PATH_BRIEF,     /* "vaults[1].owner" and "gate" */
    PATH_LAST_FIELD /* "owner" and "gate". A path that does not end in a field is brief. */
} PathStyle;

/* Writes a shortest path from a static, or failing that, from a local. Returns false, and writes
 * nothing, for an object that is only on an operand stack. */
bool heap_walk_write_path(Buffer *out, const HeapWalk *walk, size_t index, PathStyle style);

#endif
