/* search.h: the systematic search: depth first, through a tree of choices.
 *
 * A program cannot be run backwards, so each schedule starts from the beginning, repeats the last
 * one's choices up to its last fork that has a way left to try, and goes that way.
 *
 * Most bugs need very few *preemptions*: switches away from a thread that could have gone on. So
 * the search makes a pass that allows none, then one that allows one, and so on. A schedule ends
 * early when it comes to a state from which all has been tried before.
 */
#ifndef VM_TOOLS_EXPLORE_SEARCH_H
#define VM_TOOLS_EXPLORE_SEARCH_H

#include <stdint.h>

#include "bytecode/support/buffer.h"

#define SEARCH_UNBOUNDED UINT32_MAX
#define SEARCH_COVERED   UINT32_MAX

/* A reason why part of the tree has not been seen. */
typedef enum {
    GAP_BOUND = 1 << 0,    /* It needs more preemptions than this pass allows. */
    GAP_SYMMETRY = 1 << 1, /* One of several alike threads stood for all. */
    GAP_LASTING = 1 << 2,  /* A schedule was too long, or unfair. No later pass fills this. */
    GAP_ANY = GAP_BOUND | GAP_SYMMETRY | GAP_LASTING,
} Gap;

typedef struct {
    uint32_t count;     /* Of the ways to go on. */
    uint32_t incumbent; /* If not 0, the first way is this thread's, and the others preempt it. */
    uint64_t state;     /* Forks with one state must have the same future. */
} Fork;

typedef struct {
    uint32_t bound;
    bool skips_no_state; /* For checking the search itself. */
    uint64_t variant;    /* Passes that are offered different ways must differ in this. */
    uint32_t gaps;       /* Those of this pass, once it is over. */

    Buffer path;
    size_t depth;
    uint32_t preemptions, gaps_at_end;
    uint64_t *known, salt;
} Search;

/* Forgets every state, and starts a pass. A Search starts as all zeroes. */
void search_restart(Search *search, uint32_t bound);
void search_start_pass(Search *search, uint32_t bound);
void search_free(Search *search);

/* Returns the way to go; or SEARCH_COVERED, and the schedule should end. */
uint32_t search_choose(Search *search, Fork fork);

/* Notes that something is being left out, at this point of the schedule. */
void search_leave_gap(Search *search, Gap gap);

/* Call this after each schedule. Returns false when the pass is over. */
bool search_advance(Search *search);

#endif
