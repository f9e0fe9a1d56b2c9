/* candidates.h: the Scheduler that a search uses.
 *
 * At each choice point (see conflicts.h) it works out which threads are *candidates*, worth trying
 * next, and leaves the choice among them to a Strategy. It applies these rules in order:
 *
 *   C1  If a thread's next steps are invisible to the others, as a new thread's first steps are,
 *       run that thread at once, with no choice.
 *   C2  Skip a thread that would only block on a lock that is held, or that hints.h holds back.
 *   C3  Skip a thread that is spinning: it has gone round a loop without changing anything, and
 *       nothing that it could be waiting for has changed since.
 *   C4  Fairness: skip a thread that keeps yielding, or keeps running, while another waits to run.
 *   C5  Symmetry reduction: of the threads that have not acted yet, and that run the same code on
 *       the same data, keep only one.
 *
 * C1 to C3 lose no outcome. C4 can, but without it a spin or retry loop would give endlessly many
 * schedules. C5 can too, for example if the program joins only one of the similar threads. So each
 * use of C4 or C5 is reported to the Strategy as an Omission.
 */
#ifndef VM_TOOLS_EXPLORE_CANDIDATES_H
#define VM_TOOLS_EXPLORE_CANDIDATES_H

#include "vm/tools/explore/conflicts.h"
#include "vm/tools/explore/search.h"

#define LOOP_HASHES 8 /* C3 notices a loop that has at most this many choice points in it. */

/* Chooses among the candidates. Each function is passed `context`. */
typedef struct {
    void *context;
    /* Returns an index into `threads`; or SEARCH_COVERED, which ends the run. */
    uint32_t (*choose)(void *context, ChoicePoint point, ScheduledThread *const *threads);
    void (*on_omission)(void *context, Omission omission);          /* May be NULL. */
    void (*on_start)(void *context, const ScheduledThread *thread); /* May be NULL. */
    bool uses_symmetry;                                             /* Whether C5 applies. */
    bool ignores_arguments; /* For C5, threads are similar if they just run the same code. */
    bool ignores_yields;    /* For C4, yields do not count, so a loop can use up its retries. */
} Strategy;

typedef struct {
    /* For C3 */
    uint64_t loop_hashes[LOOP_HASHES]; /* A ring: the thread's state at its last choice points. */
    uint32_t loop_hash_count;          /* How many have been put in since it was last emptied. */
    uint64_t changes_seen;             /* Conflicts.changes, at its last choice point. */
    uint64_t spins_in;                 /* The shared state in which it was seen to spin; or 0. */

    /* For C4 */
    uint32_t idle_yields; /* Its yields since anything last changed. */
    uint64_t gave_way_at; /* The moment of a yield too many; 0 once it has been chosen again. */

    /* For C5 */
    uint64_t symmetry_class; /* Equal in similar threads; 0 once the thread has acted. */
} CandidatesThread;

/* The scheduler's state, which is private to candidates.c. It is too large for a stack. */
typedef struct {
    Run *run;
    const Conflicts *conflicts;
    Strategy strategy;
    /* The thread that was chosen last, other than by C1. Its memory may be another thread's by
     * now, so its fiber's number is kept too. */
    const ScheduledThread *last_chosen;
    uint32_t last_chosen_number;
    uint64_t next_fairness_check; /* A moment. */
    uint32_t count;
    ScheduledThread *list[FIBER_LIMIT];    /* The candidates at this choice point. */
    CandidatesThread threads[FIBER_LIMIT]; /* By slot. */
} Candidates;

/* Call this before each run, and pass the result to conflicts_run. */
Scheduler candidates_scheduler(Candidates *candidates, const Conflicts *conflicts,
                               Strategy strategy);

#endif
