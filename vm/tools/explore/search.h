/* search.h: the systematic search: depth first, through the tree of scheduling choices.
 *
 * This is stateless model checking. A program cannot be run backwards, so each schedule starts
 * from the beginning. It repeats the previous schedule's choices up to the last *choice point* that
 * has an untried candidate, and takes that candidate. The search knows nothing of threads or of the
 * runtime, only how many candidates there are, so the lock check in tests/lock/ uses it too.
 *
 * Most bugs need very few *preemptions*: switches away from a thread that could have gone on. So a
 * *pass* over the tree can be limited to a preemption bound, and the caller raises the bound from
 * one pass to the next (iterative context bounding: Musuvathi and Qadeer, 2007).
 *
 * A *state cache* holds the hashes of the states from which everything has been tried. A schedule
 * that reaches such a state ends there.
 */
#ifndef VM_TOOLS_EXPLORE_SEARCH_H
#define VM_TOOLS_EXPLORE_SEARCH_H

#include <stdint.h>

#include "bytecode/support/malloc_vector.h"

#define SEARCH_UNBOUNDED UINT32_MAX /* As a preemption bound. */
#define SEARCH_COVERED   UINT32_MAX /* As the result of search_choose. */

/* A reason why part of the tree has not been searched. These are bits of a set. */
typedef enum {
    OMITTED_BY_BOUND = 1 << 0,    /* It needs more preemptions than this pass allows. */
    OMITTED_BY_SYMMETRY = 1 << 1, /* One of several similar threads stood for them all. */
    OMITTED_PERMANENTLY = 1 << 2, /* It is unfair or too long, so no later pass tries it either. */
    OMITTED_ANY = OMITTED_BY_BOUND | OMITTED_BY_SYMMETRY | OMITTED_PERMANENTLY,
} Omission;

typedef struct {
    uint32_t count; /* Of the candidates. */
    /* If this is not 0, it identifies the running thread, which could go on. That thread is
     * candidate 0, and to choose any other is a preemption. */
    uint32_t preemptible;
    uint64_t state; /* A hash. Choice points with equal states must have the same futures. */
} ChoicePoint;

/* It starts as all zeroes. */
typedef struct {
    /* For the caller to set, before a pass. */
    bool has_no_cache; /* For testing the search itself. */
    uint64_t variant;  /* Two passes that filter their candidates differently must differ here. */

    /* For the caller to read. */
    uint32_t bound;
    uint32_t omissions; /* Those of the whole pass, once it is over. */

    /* The choice points of the present schedule, and how far along them the run has come. */
    MALLOC_VECTOR(struct SearchNode) path;
    size_t depth;
    uint32_t preemptions;
    uint32_t pending_omissions; /* Those since the last node of the path. */

    uint64_t *cache;
    uint64_t generation; /* It is part of each key, so to change it empties the cache. */
} Search;

/* Empties the state cache, and starts a pass. */
void search_restart(Search *search, uint32_t bound);
/* Starts a pass, and keeps the state cache. */
void search_start_pass(Search *search, uint32_t bound);
void search_free(Search *search);

/* Returns the index of the candidate to run; or SEARCH_COVERED if the schedule should end here. */
uint32_t search_choose(Search *search, ChoicePoint point);

/* Records that the caller is leaving something out, at this point of the schedule. */
void search_note_omission(Search *search, Omission omission);

/* Call this after each schedule, to backtrack. Returns false if the pass is over. */
bool search_advance(Search *search);

#endif
