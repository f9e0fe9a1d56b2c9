/* causality.h: what happened before what, in one schedule.
 *
 * Two things are kept for each thread, and passed on through the places where threads meet.
 *
 * A *vector clock* holds, for every thread, the last moment of it that this one is sure to come
 * after. An access that is not covered by the clock of a later one could have come second instead.
 * If either writes, the two are in *conflict*.
 *
 * A *hash* sums up all that the thread has seen. Steps that touch different places, or only read,
 * give the same hashes in either order. So the threads' hashes together name a state of the
 * program, whichever of those orders led to it.
 */
#ifndef VM_TOOLS_SCHEDULE_CAUSALITY_H
#define VM_TOOLS_SCHEDULE_CAUSALITY_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t *times; /* By thread number. */
    uint32_t length;
} Clock;

typedef struct {
    uint32_t number; /* Threads count from 0, in the order in which they start. */
    uint64_t hash;
    Clock clock;
} Past;

typedef struct Access {
    bool writes;
    bool is_atomic; /* Or volatile. A conflict of two of these is no data race. */
    /* These three are the caller's own. */
    uint32_t thread_id;
    const void *site, *caller;

    uint32_t number, time;
    struct Access *next;
} Access;

/* A variable, a lock, or anything else that has an address. */
typedef struct Location {
    const void *address;
    uint64_t hash, readers_hash;
    Clock released;
    Access write;   /* The last one; its time is 0 if there has been none. */
    Access *reads;  /* Since then. */
    bool is_shared; /* More than one thread has accessed it. */
    /* These two are the caller's own. */
    bool is_marked;
    uint64_t entries;
    struct Location *next;
} Location;

/* Forgets everything. Returns false if there is no memory. */
bool causality_reset(void);

/* When this is true, the schedule must be given up. Until then no call here runs out of memory. */
bool causality_is_full(void);

Location *causality_locate(const void *address);

/* A new thread comes after all that its parent, if it has one, has done. */
void causality_begin(Past *past, uint32_t number, Past *parent);

/* What a thread did before a release happens before what another does after an acquire. */
void causality_release(Past *past, Location *location);
void causality_acquire(Past *past, const Location *location);

/* Updates only the hashes. */
void causality_touch(Past *past, Location *location, bool writes);

/* Touches, and calls `on_conflict` for each earlier access that this one is in conflict with. */
void causality_access(Past *past, Location *location, Access access,
                      void (*on_conflict)(const Access *earlier, const Access *later));

#endif
