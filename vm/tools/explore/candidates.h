/* candidates.h: the director of a search. It works out which threads are worth choosing between,
 * and leaves the choosing to a strategy. In this order, it leaves out:
 *
 *   C1  every thread but one whose next steps nobody else can see, such as a new one;
 *   C2  a thread that could only block on a lock that is held;
 *   C3  a thread that has gone round a loop to no effect, until something changes;
 *   C4  a thread that keeps yielding, or running, while another waits for its turn;
 *   C5  all but one of the threads that have yet to act, and would do the same.
 *
 * The first three lose no outcome. C4 is what makes spin and retry loops end; C5 cannot tell that
 * a program joins only one of those threads. So those two are reported as gaps.
 */
#ifndef VM_TOOLS_EXPLORE_CANDIDATES_H
#define VM_TOOLS_EXPLORE_CANDIDATES_H

#include "vm/tools/explore/search.h"
#include "vm/tools/schedule/run.h"

typedef struct {
    /* Returns a position in `options`, or SEARCH_COVERED. */
    uint32_t (*choose)(Fork fork, ScheduledThread *const *options);
    void (*leave_gap)(Gap gap);
    bool uses_symmetry;
    bool ignores_arguments; /* For C5, threads are alike if they only run the same code. */
    bool is_lenient;        /* Yields count for nothing, so that a loop can use up its retries. */
} Strategy;

/* Before each run. The tracker must be watching it. */
const Scheduler *choice_director(const Strategy *strategy);

#endif
