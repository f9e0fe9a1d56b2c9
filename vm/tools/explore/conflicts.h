/* conflicts.h: a RunListener that learns where the order of the threads can matter.
 *
 * To try a switch before every access would be hopeless, and nearly all accesses are to data that
 * is private, unchanging or protected by a lock. So at first the search has a choice point only
 * where a thread enters a lock, yields, blocks or ends. When two accesses turn out to be in
 * conflict (see causality.h), their instructions are marked, and the search starts again with a
 * choice point before each. If a search ends without finding a new conflict, then no other switch
 * could have led to a new outcome. This is a form of partial-order reduction.
 *
 * Likewise, a program normally cannot tell exactly when a lock is released, a waiter is pulsed or
 * a thread ends. It can if it *polls*: with TryEnter, a timed Join or IsAlive, for example. Those
 * operations become choice points only once the program has been seen to poll. Even then, those on
 * the class library's own locks do not, unless such a lock is polled, or the program can tell
 * whether a thread is blocked, as with an interrupt. A Monitor.Wait with a timeout does not count
 * as polling, since it competes only with the pulses of its own monitor.
 */
#ifndef VM_TOOLS_EXPLORE_CONFLICTS_H
#define VM_TOOLS_EXPLORE_CONFLICTS_H

#include "vm/tools/explore/footprints.h"
#include "vm/tools/explore/hints.h"
#include "vm/tools/schedule/run.h"

/* Something that the program uses, and that a scheduled run does not reproduce faithfully. */
typedef enum {
    CAVEAT_CLOCK = 1 << 0,
    CAVEAT_RANDOM = 1 << 1,
    CAVEAT_COLLECTOR = 1 << 2,
    CAVEAT_INPUT = 1 << 3,
    CAVEAT_BUFFERS = 1 << 4, /* Weak memory has reached one of its limits. */
} Caveat;

typedef struct {
    ThreadClock clock;
    int64_t old_value; /* What was in the variable that the thread is writing. */
    uint32_t locks_held;
    const Op *volatile_site; /* That of its last access that was volatile, but not interlocked. */
} ConflictsThread;

/* It starts as all zeroes, but for the settings. It is too large for a stack. */
typedef struct {
    /* Settings */
    Run *run;
    bool races_fail;    /* A data race ends the run, with VERDICT_RACE. */
    bool is_exhaustive; /* Every action is a choice point. For testing the search itself. */
    bool ignores_hints; /* That is for testing, too. */

    /* What has been learnt, over all the runs */
    bool **has_conflicted; /* By method, and then by instruction. */
    bool program_polls; /* It asks how far other threads have come, as TryEnter and IsAlive do. */
    bool library_is_polled; /* It can even tell how far they have come inside the library. */
    bool program_reads_clock;
    bool weak_memory_matters; /* An access that a model could reorder has been in a conflict. */
    uint32_t caveats;         /* A set of Caveat. */
    uint64_t facts_learnt;    /* Goes up whenever something learnt may change the choice points. */

    Hints hints;

    /* About the present run */
    Causality causality;
    Footprints footprints;
    uint64_t changes;    /* Counts the events that could end another thread's spin loop. */
    uint64_t ended_hash; /* Of the threads that have ended. */
    uint32_t pauses_since_clock_read; /* Sleeps, timeouts and yields, which all move the clock. */
    Access race[2];                   /* After VERDICT_RACE: the earlier access, and the later. */
    ConflictsThread threads[FIBER_LIMIT]; /* By slot. */
} Conflicts;

/* Call these two while the runtime is open. conflicts_open returns false if there is not enough
 * memory, and conflicts_close is due in any case. */
bool conflicts_open(Conflicts *conflicts);
void conflicts_close(Conflicts *conflicts);

RunListener conflicts_listener(Conflicts *conflicts);

/* Runs the program once, and learns from the run. */
void conflicts_run(Conflicts *conflicts, Scheduler scheduler);
/* The same, with a listener that must pass every call on to conflicts_listener's. */
void conflicts_run_with_listener(Conflicts *conflicts, Scheduler scheduler, RunListener listener);
/* Runs it once and learns nothing, which is quicker. Such a run cannot end in VERDICT_RACE. */
void conflicts_run_untracked(Conflicts *conflicts, Scheduler scheduler);

/* Unmarks the instructions that have been in conflict. Later runs mark those that matter again. */
void conflicts_forget(Conflicts *conflicts);

/* Whether a switch just before the thread's action could make a difference, as far as is known. */
bool conflicts_is_choice_point(const Conflicts *conflicts, const ScheduledThread *thread);

/* Whether the program could tell exactly when the thread does its action, or blocks in it. */
bool conflicts_is_polled(const Conflicts *conflicts, const ScheduledThread *thread);

/* Whether the thread's next step is to take a lock that another holds. */
bool conflicts_wants_held_lock(const ScheduledThread *thread);

/* Whether the thread is about to wait for a task, and rule H1 of hints.h applies. */
bool conflicts_awaits_task(const Conflicts *conflicts, const ScheduledThread *thread);

#endif
