/* search.h: the lock check's search: depth first, through the tree of choices.
 *
 * This is stateless model checking. Threads cannot be run backwards, so each schedule starts from
 * the beginning. It repeats the previous schedule's choices up to the last *choice point* that has
 * an untried candidate, and takes that candidate.
 *
 * Most bugs need very few *preemptions*: switches away from a thread that could have gone on. So a
 * search can be limited to a preemption bound (Musuvathi and Qadeer, 2007).
 *
 * A *state cache* holds the hashes of the states from which everything has been tried, so that
 * schedules which meet are searched only once.
 */
#ifndef TESTS_LOCK_SEARCH_H
#define TESTS_LOCK_SEARCH_H

#include <stdbool.h>
#include <stdint.h>

#define SEARCH_UNBOUNDED UINT32_MAX /* As a preemption bound. */
#define SEARCH_COVERED   UINT32_MAX /* As the result of search_choose. */

typedef struct {
    uint32_t count; /* Of the candidates. */
    /* If this is not 0, it identifies the running thread, which could go on. That thread is
     * candidate 0, and to choose any other is a preemption. */
    uint32_t preemptible;
    uint64_t state; /* A hash. Choice points with equal states must have the same futures. */
} ChoicePoint;

/* Forgets any earlier search, and its cached states. */
void search_start(uint32_t preemption_bound);

/* Returns the index of the candidate to take, or SEARCH_COVERED if the point's state is cached.
 * After that result, the schedule must not ask again. */
uint32_t search_choose(ChoicePoint point);

/* Call this after each schedule, to backtrack. Returns false if the search is over. */
bool search_advance(void);

/* Once the search is over: whether the preemption bound left out any schedule. */
bool search_was_cut(void);

#endif
