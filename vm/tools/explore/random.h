/* random.h: the Strategy that samples schedules at random, for programs too large to search whole.
 *
 * Every second run uses PCT (probabilistic concurrency testing: Burckhardt and others, 2010). The
 * threads get random priorities, the highest runs, and at a few random choice points one thread's
 * priority drops below all the others. That finds bugs which need a thread to be held up for long.
 * The other runs are random walks, some of which switch threads often and some seldom.
 */
#ifndef VM_TOOLS_EXPLORE_RANDOM_H
#define VM_TOOLS_EXPLORE_RANDOM_H

#include "vm/tools/explore/candidates.h"

/* The strategy's state, which is private to random.c. It is too large for a stack. */
typedef struct {
    uint64_t random_state;
    uint64_t choices;       /* The choice points in this run that had several candidates. */
    uint64_t usual_choices; /* A moving average of that, over the earlier runs. */

    /* For a random walk */
    uint64_t switch_odds; /* It considers a preemption at one choice point in this many. */

    /* For PCT */
    uint64_t expected_drops; /* How many times a priority should drop, in a run of usual length. */
    uint64_t lowest_priority;
    uint64_t priorities[FIBER_LIMIT]; /* By slot; 0 until the thread is first a candidate. */
} RandomSampler;

/* Call this before each run, with the seeds 0, 1, 2 and so on. */
Strategy random_strategy(RandomSampler *sampler, uint64_t seed);

#endif
