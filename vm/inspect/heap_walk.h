/* heap_walk.h: finding every object that the program can still reach, and a name for each.
 *
 * A thin lock is recorded nowhere but in its object's header, so the only way to learn what a
 * thread holds is to look at every object. The walk starts from the statics and the threads'
 * stacks. Unlike the collector it knows the types, so it can also say how the program would reach
 * an object: `forks[2]`, or `account.owner`.
 */
#ifndef VM_INSPECT_HEAP_WALK_H
#define VM_INSPECT_HEAP_WALK_H

#include "bytecode/support/buffer.h"
#include "bytecode/support/malloc_vector.h"
#include "vm/inspect/references.h"

/* An object, and the reference by which the walk first reached it. */
typedef struct {
    Object *object;
    Via via;
    uint32_t index; /* Of an element, or the id of a thread. */
    union {
        size_t holder;        /* The index of the object that has the field or element. */
        const Method *method; /* The one whose frame it is in. */
    };
    const Variable *variable;
} ReachedObject;

typedef struct HeapWalk {
    MALLOC_VECTOR(ReachedObject) reached;
    /* NULL, except in vm/tools/trace/bounded_walk.c. It is asked before each reference is read. */
    bool (*may_read)(struct HeapWalk *walk);
} HeapWalk;

/* Walks the whole heap. The thread list must be locked, and every other thread stopped at a
 * safepoint, until the result is freed. If memory runs out, the result has what was found by
 * then. */
HeapWalk heap_walk_all(void);
void heap_walk_free(HeapWalk *walk);

/* Frames are searched in these passes, so that an object gets the most telling name that it has. A
 * local comes before a parameter because one thread's `from` may well be another's `to`. OWN means
 * the program's methods, as opposed to the class library's. */
typedef enum { OWN_LOCALS, OWN_PARAMETERS, LIBRARY_LOCALS, UNNAMED_VALUES } FramePass;

/* The steps of a walk. Each adds the objects that some places refer to directly. */
void heap_walk_add_statics(HeapWalk *walk, bool of_library);
void heap_walk_add_literals(HeapWalk *walk);
void heap_walk_add_frame(HeapWalk *walk, const Frame *frame, FramePass pass);
void heap_walk_add_fields(HeapWalk *walk, size_t index); /* Or that object's elements. */

/* The objects that were reached have the indices 0 to count - 1. */
size_t heap_walk_count(const HeapWalk *walk);
Object *heap_walk_object(const HeapWalk *walk, size_t index);

/* The source's name for a field of that object. For a tuple, it may be another than Item1. */
Span heap_walk_field_name(const HeapWalk *walk, size_t index, const Variable *field);

/* Returns heap_walk_count if no object that the program can reach has this address. */
size_t heap_walk_find(const HeapWalk *walk, const void *address);

/* Whether the program's author would know the object by its path: that starts at one of the
 * program's variables, and leads through no private part of a task, a semaphore or the like. */
bool heap_walk_has_source_name(const HeapWalk *walk, size_t index);

/* If the object is the private monitor of a described object (described.h), the index of that one;
 * otherwise `index`. The two have the same path. */
size_t heap_walk_owner_of_gate(const HeapWalk *walk, size_t index);

typedef enum {
    PATH_FULL,      /* "Bank.vaults[1].owner" and "Main's gate" */
    PATH_BRIEF,     /* "vaults[1].owner" and "gate" */
    PATH_LAST_FIELD /* "owner" and "gate". A path that does not end in a field is brief. */
} PathStyle;

/* Writes the object's name: a shortest path to it from a static, or failing that, from a local.
 * Returns false, and writes nothing, for an object that only an operand stack refers to. */
bool heap_walk_write_path(Buffer *out, const HeapWalk *walk, size_t index, PathStyle style);

#endif
