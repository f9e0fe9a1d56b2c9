/* search.h: the systematic search, which builds the state graph (graph.h) one run at a time.
 *
 * A run follows the path to an edge that has yet to be taken, and takes it. From there on it takes
 * the first candidate at each choice point, and adds the new states to the graph. It ends when it
 * comes to a state that is there already, since everything from there on is being tried anyway. The
 * search is *complete* when every edge has been taken, and none has been left out.
 *
 * Most bugs need very few *preemptions*: switches away from a thread that could have gone on. So
 * the edges are taken in order of how many preemptions and reorderings their paths have (iterative
 * context bounding: Musuvathi and Qadeer, 2007).
 */
#ifndef VM_TOOLS_EXPLORE_SEARCH_H
#define VM_TOOLS_EXPLORE_SEARCH_H

#include "vm/tools/explore/candidates.h"
#include "vm/tools/explore/graph.h"

/* It starts as all zeroes, but for the settings and the graph's. It is too large for a stack. */
typedef struct {
    /* Settings */
    Candidates *candidates;
    bool has_no_keys;   /* No state is recognised. For testing the search itself. */
    uint64_t extra_key; /* It goes into each state key, and may change during a run. */

    /* For the caller to read */
    Graph graph;
    bool has_merged;       /* A run has come to a known state, so the graph may have a cycle. */
    bool has_long_paths;   /* Some edges have COST_TOO_LONG, and so are not taken in their order. */
    bool has_symmetry;     /* Some candidates were symmetric, so their edges were put off. */
    bool has_lost_edge;    /* A run was cut off before its next choice point. */
    bool has_filled_graph; /* A state or a candidate was left out for lack of room. */

    /* The rest is private to search.c. */
    uint32_t run_number;
    int64_t hashing_credit; /* How many words of state it may still hash. */
    Path path;              /* The edges that the present run is to follow. */
    size_t depth;           /* How many of those it has followed. */
    EdgeId edge;            /* The one that it is on; or 0, if it has left the graph. */
    uint32_t new_node_count;
    struct {
        uint64_t steps, program_steps, endless_rounds;
    } at_last_node[FIBER_LIMIT]; /* By slot: each thread's counts when the present edge began. */
} Search;

/* Empties the graph. Returns false if there is not enough memory. */
bool search_restart(Search *search);
void search_free(Search *search);

/* The cost of the edge that is next; or COST_NONE, if every edge has been taken. */
uint32_t search_next_cost(Search *search);

/* Runs the program, to take that edge. */
void search_run(Search *search);

/* Whether the graph lacks something that no further run will add. */
static inline bool search_has_gaps(const Search *search)
{
    return search->has_lost_edge || search->has_filled_graph;
}

static inline bool search_is_complete(Search *search)
{
    return search_next_cost(search) == COST_NONE && !search_has_gaps(search);
}

/* The thread's bit, in a set of Actors. It is the same in all the states of a cycle. */
Actors search_actor_of(const ScheduledThread *thread);

#endif
