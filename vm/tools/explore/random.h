/* random.h: random schedules, which reach deep into programs that are too large to search.
 *
 * Every other one is by PCT (Burckhardt and others, 2010): threads get random priorities, the
 * highest runs, and at a few random moments the running one drops to the bottom. That finds a bug
 * which needs one thread to be held up for long. The rest switch at random, often or seldom.
 */
#ifndef VM_TOOLS_EXPLORE_RANDOM_H
#define VM_TOOLS_EXPLORE_RANDOM_H

#include "vm/tools/explore/candidates.h"

/* Before each run. */
const Strategy *chance_strategy(uint64_t seed);

#endif
