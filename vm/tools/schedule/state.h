/* state.h: a hash of everything that decides what the program can do next: the statics, the
 * threads' stacks, the objects that those lead to, the locks, and the store buffers.
 *
 * Two states that the program could not tell apart should get the same hash, even in different
 * runs. So no address goes into it. Objects are numbered in the order in which a walk from the
 * roots finds them, and a reference counts as that number; this is called heap canonicalization.
 * Garbage, dead locals (flow.h) and the virtual clock are left out, and so is whether a lock has
 * been inflated.
 *
 * The hash has 63 bits. Among a million states, the odds that two share one are 1 in 18 million.
 */
#ifndef VM_TOOLS_SCHEDULE_STATE_H
#define VM_TOOLS_SCHEDULE_STATE_H

#include "vm/tools/schedule/memory.h"

#define STATE_MOST_WORDS ((size_t)256 * 1024) /* A larger state gets no hash. */

/* It starts as all zeroes, and serves for many hashes of one program. */
typedef struct {
    uint64_t hash;
    size_t words;          /* How much work the hash has taken. */
    bool shows_waits;      /* See state_begin. */
    bool shows_headers;    /* The program reads header words, so all their bits count. */
    bool has_read_program; /* What is the same for every state has been set up. */
    MALLOC_VECTOR(const Object *) objects; /* By number, less 1. */
    bool **reference_fields;               /* By type, and then by the field's position. */
    uint32_t type_count;
} StateHasher;

/* Hashes the state. Every thread must be between two instructions, in a wait or yet to begin.
 * Unless `shows_waits`, a thread that is blocked on a lock is the same as one that is about to ask
 * for it. The program must not run again until state_end. */
void state_begin(StateHasher *hasher, const Memory *memory, bool shows_waits);

/* In between, a caller may add to the hash. */
void state_add(StateHasher *hasher, uint64_t word);
/* A number for the address that is the same in all equal states; or 0, if it lies in garbage.
 * `container` is the object that has it, or NULL for a static or any other fixed address. */
uint64_t state_position(const Object *container, const void *address);

/* Returns the hash; or 0 if the state is too large. */
uint64_t state_end(StateHasher *hasher);

void state_free(StateHasher *hasher);

/* How many times the owner has entered the object's lock. */
uint64_t state_lock_entries(const Object *object);

#endif
