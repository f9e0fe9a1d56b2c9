/* conflicts.h: following a run, to learn where the order of threads can matter.
 *
 * To try a switch before every access would be hopeless, and nearly all of them are of data that
 * is private, unchanging or locked. So the search starts by switching only where a lock is entered
 * or a thread blocks. Whenever two accesses turn out to be in conflict, their instructions become
 * *contested*, and the search starts again with a choice before each. Once it ends without a new
 * conflict, no other switch could have led anywhere new.
 *
 * Likewise, nobody can tell exactly when a lock is released, a waiter is pulsed or a thread ends,
 * unless the program *peeks*, as with TryEnter, a timeout or IsAlive. Only once it has been seen to
 * are those choices too.
 */
#ifndef VM_TOOLS_EXPLORE_CONFLICTS_H
#define VM_TOOLS_EXPLORE_CONFLICTS_H

#include "vm/tools/schedule/run.h"

/* What the program does that the model is not true to. */
typedef enum {
    CAVEAT_CLOCK = 1 << 0,
    CAVEAT_RANDOM = 1 << 1,
    CAVEAT_COLLECTOR = 1 << 2,
    CAVEAT_INPUT = 1 << 3,
} Caveat;

typedef struct {
    /* For the caller to set. */
    bool races_fail;
    bool contests_all; /* For checking the search itself. */

    /* What has been learnt, in all runs. */
    bool **contested; /* By method, and then by instruction. */
    bool peeks, reads_clock;
    uint64_t lessons; /* Goes up with each of those. */
    uint32_t caveats;

    /* About this run. */
    uint64_t changes;    /* Counts what could end another thread's spin. */
    uint64_t locks_held; /* A hash of which are, and how many times over. */
    uint64_t locked_at;  /* The moment at which that last changed. */
    uint64_t ended_hash; /* Of the threads that have ended. */
    Access race[2];
} Tracker;

extern Tracker tracker;
extern const RunListener tracker_audience;

/* For the runtime's program. Returns false if there is no memory; tracker_close is due anyway. */
bool tracker_open(void);
void tracker_close(void);

/* One run, tracked. The audience is tracker_audience, or one that passes everything on to it. */
void tracker_perform(const Scheduler *director, const RunListener *audience);

/* Whether a switch just before the actor's action could make a difference. */
bool tracker_is_choice(const ScheduledThread *actor);

#endif
