/* candidates.h: the Scheduler that a search uses.
 *
 * At each choice point (see conflicts.h) it works out which threads are *candidates*, worth trying
 * next, and leaves the choice among them to a Strategy. It applies these rules:
 *
 *   C1  If a thread's next steps are invisible to the others, as a new thread's first steps are,
 *       run that thread at once, with no choice.
 *   C2  Skip a thread that would only block on a lock that is held. Also skip one that hints.h
 *       holds back, such as a thread that is about to wait for an unfinished task.
 *   C3  A loop may have no choice point in it. Make one when such a loop comes back to an earlier
 *       state, or when it has kept another thread waiting for long.
 *   C4  Fairness: a candidate is *unfair* if it keeps yielding, or keeps running, while another
 *       waits to run.
 *   C5  Symmetry: of the threads that have not acted yet, and that run the same code on the same
 *       data, all but the first are *symmetric* candidates.
 *
 * Unfair and symmetric candidates seldom lead to anything new, so a Strategy tries them last, if at
 * all. Under weak memory there is then a second choice, of how to reorder the thread's instruction.
 */
#ifndef VM_TOOLS_EXPLORE_CANDIDATES_H
#define VM_TOOLS_EXPLORE_CANDIDATES_H

#include "vm/tools/explore/conflicts.h"

#define CHOICE_END_RUN UINT32_MAX /* As the result of Strategy.choose. */

typedef struct {
    ScheduledThread *thread;
    uint32_t name; /* It stands for the same choice in any run that comes to the same state. */
    bool is_preemption, is_unfair, is_symmetric;
    const Reordering *reordering; /* Or NULL, for none. */
} Candidate;

typedef struct {
    /* The first `usual_count` are neither unfair nor symmetric. There is at least one such, and the
     * first is no preemption and no reordering. */
    const Candidate *list;
    uint32_t count, usual_count;
    bool is_of_reordering; /* The thread has been chosen, and the choice is among reorderings. */
    bool is_in_loop;       /* Rule C3 has made this choice point. */
} ChoicePoint;

/* Chooses among the candidates. Each function is passed `context`. */
typedef struct {
    void *context;
    /* Returns an index into the list, or CHOICE_END_RUN. It is not asked if there is one candidate,
     * unless by rule C3. It may set Run.switch_gives_way. */
    uint32_t (*choose)(void *context, const ChoicePoint *point);
    void (*on_start)(void *context, const ScheduledThread *thread); /* May be NULL. */
    bool ignores_symmetry;                                          /* C5 does not apply. */
    bool ignores_arguments; /* For C5, threads are similar if they just run the same code. */
    bool ignores_yields;    /* For C4, yields do not count, so a loop can use up its retries. */
} Strategy;

typedef struct {
    /* For C4 */
    uint64_t changes_seen;              /* Conflicts.changes, at its last choice point. */
    uint32_t idle_choices, idle_yields; /* Since anything last changed. */
    uint64_t gave_way_at;               /* When it yielded too often; 0 once it is chosen again. */

    /* For C5 */
    uint64_t symmetry_class; /* Equal in similar threads; 0 once the thread has acted. */
} CandidatesThread;

/* For C3: Brent's algorithm for finding a cycle, on samples of the state. Each sample is compared
 * with a saved one, which is replaced after 1, 2, 4 ... samples. */
typedef struct {
    uint64_t started_at, next_sample_at; /* Moments. */
    uint64_t saved_hash;
    uint64_t samples_since_saved, samples_per_save;
} LoopDetector;

/* The scheduler's state, which is private to candidates.c but for the settings. It is too large for
 * a stack. */
typedef struct {
    /* Settings */
    Conflicts *conflicts;
    uint64_t step_limit; /* In instructions, on one schedule. Usually ten round-robin runs. */

    Strategy strategy;
    /* The thread that was chosen last, other than by C1. Its memory may be another thread's by
     * now, so its fiber's number is kept too. */
    const ScheduledThread *last_chosen;
    uint32_t last_chosen_number;
    LoopDetector loop;
    uint32_t count;
    Candidate list[FIBER_LIMIT], unusual[FIBER_LIMIT];
    CandidatesThread threads[FIBER_LIMIT]; /* By slot. */
} Candidates;

/* Runs the program once, with this strategy. It starts with `step_limit` as the Run's limit. */
void candidates_run(Candidates *candidates, Strategy strategy);

/* Returns the index of the candidate with this name, or CHOICE_END_RUN. */
uint32_t candidates_find(const ChoicePoint *point, uint32_t name);

#endif
