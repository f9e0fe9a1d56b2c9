/* causality.h: the happens-before order of one run, and a hash of the state that the run is in.
 *
 * Each thread has a vector clock and a hash. Both pass from thread to thread through Locations:
 * the variables, locks and other things that threads share.
 *
 * A *vector clock* has a time for every thread: the latest time of that thread's that is known to
 * happen before the owner's present step. A release copies the clock into a Location, and a later
 * acquire merges it into the acquiring thread's clock. If an earlier access is not covered by the
 * clock of a later access to the same Location, the two could have come in the other order. If
 * either of them writes, they are in *conflict*.
 *
 * The *hash* summarizes everything that the thread has observed. Two steps that touch different
 * Locations, or that both only read, leave the same hashes in either order. So all the threads'
 * hashes together identify a state of the program, whichever of those orders led to it.
 */
#ifndef VM_TOOLS_SCHEDULE_CAUSALITY_H
#define VM_TOOLS_SCHEDULE_CAUSALITY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t *times; /* By thread number. Any time beyond `length` is 0. */
    uint32_t length;
} VectorClock;

typedef struct {
    uint32_t number; /* Threads count from 0, in the order in which they start. */
    uint64_t hash;
    VectorClock vector;
    uint32_t block_time; /* For explore/footprints.c: its own time at its last choice point. */
} ThreadClock;

/* A read or a write of a Location. */
typedef struct Access {
    bool writes;
    bool is_atomic; /* Interlocked or volatile. A conflict of two such is not a data race. */
    /* These are only stored, for the caller to get back in a conflict. */
    bool may_be_reordered; /* By weak memory. */
    uint32_t thread_id;
    const void *site;   /* The Op that makes the access. */
    const void *caller; /* The nearest Op in the program's own code, or NULL. */

    /* causality_access fills in the rest. */
    uint32_t number, time; /* The thread's number, and its own time at the access. */
    struct Access *next;
} Access;

/* A variable, a lock, or anything else that has an address. */
typedef struct Location {
    const void *address;
    uint64_t hash;         /* That of the last writer, at its write. */
    uint64_t readers_hash; /* The sum of those of the readers since then. */
    VectorClock released;  /* All the clocks that have been released here, merged. */
    Access write;          /* The last write. Its time is 0 if there has been none. */
    Access *reads;         /* Each thread's last read. One from before `write` has time 0. */
    bool is_shared;        /* More than one thread has accessed it. */

    /* The next seven start at zero, and are for the files of vm/tools/explore/ to use. */
    bool is_written;           /* explain.c: since the program's second thread was started. */
    bool is_polled;            /* conflicts.c: a TryEnter or the like has been used on this lock. */
    bool is_locked_by_library; /* conflicts.c */
    bool is_container_known;   /* footprints.c: `container` has been worked out. */
    uint32_t last_segments[2]; /* footprints.c: when it was last read, and last written. */
    const struct Object *container; /* footprints.c: the object that it lies in, or NULL. */
    uint64_t lock_entries;          /* conflicts.c: how many times its owner has entered it. */

    struct Location *next;  /* In its bucket of the hash table. */
    struct Location *older; /* In the list of them all. */
} Location;

/* The Locations of one run, and the memory for them and for the clocks. */
typedef struct {
    char *memory;
    size_t used_bytes;
    struct LocationBucket *buckets;
    uint64_t generation; /* Counts the resets. */
    Location *newest;
    /* Blocks that are free for reuse, each linked to the next by its first word. */
    struct {
        void *locations, *accesses;
        void *vectors[32]; /* By the base-2 logarithm of their length. */
    } spare;
    /* A setting: a forgotten Location's memory is not reused, so it can be read until the reset. */
    bool keeps_forgotten;
} Causality;

/* Returns false if there is not enough memory. causality_close is due in any case. */
bool causality_open(Causality *causality);
void causality_close(Causality *causality);

/* Forgets every Location, and makes every ThreadClock invalid. Call it before each run. */
void causality_reset(Causality *causality);

/* Once this is true, the run must be given up. A caller that checks it before each instruction
 * never makes the functions below run out of memory. */
bool causality_is_full(const Causality *causality);

/* Finds the Location for an address, or makes one. It lasts until it is forgotten. */
Location *causality_locate(Causality *causality, const void *address);

/* Forgets each Location whose address `is_gone`, as when its object has been collected. A later
 * object at that address then starts afresh, and is in no conflict with the earlier one. */
void causality_forget(Causality *causality, bool (*is_gone)(const void *address));

/* Sets up a new thread's clock. All that `parent` has done happens before it; that may be NULL. */
void causality_begin(Causality *causality, ThreadClock *clock, uint32_t number,
                     ThreadClock *parent);

/* What a thread did before a release happens before what another does after a later acquire. */
void causality_release(Causality *causality, ThreadClock *clock, Location *location);
void causality_acquire(Causality *causality, ThreadClock *clock, const Location *location);

/* Whether what the thread with this number did at this time happens before the clock's present. */
static inline bool causality_happens_before(uint32_t number, uint32_t time,
                                            const ThreadClock *clock)
{
    return number < clock->vector.length && time <= clock->vector.times[number];
}

/* Updates the hashes for a read or a write. It orders nothing, and looks for no conflict. */
void causality_touch(ThreadClock *clock, Location *location, bool writes);

typedef void ConflictHandler(void *context, const Access *earlier, const Access *later);

/* Updates the hashes, records the access, and calls `on_conflict` for each earlier access that is
 * in conflict with it. Only the last write, and each thread's last read since, are compared. */
void causality_access(Causality *causality, ThreadClock *clock, Location *location, Access access,
                      ConflictHandler *on_conflict, void *context);

#endif
