/* shrink.h: makes a failing schedule simpler, so that a person can follow it.
 *
 * A schedule is simpler than another if it has fewer preemptions and reorderings, or as many and
 * fewer turns. The method is delta debugging: leave out some turns or a reordering, replay the
 * rest, and keep the result if it is simpler and has the same verdict.
 */
#ifndef VM_TOOLS_EXPLORE_SHRINK_H
#define VM_TOOLS_EXPLORE_SHRINK_H

#include "vm/tools/explore/conflicts.h"

/* It gives up after about this many instructions, or after a few runs if those are longer. */
#define SHRINK_STEPS UINT64_C(10000000)

/* Call this straight after a run that has failed. `failure` is the simplest schedule known to have
 * that verdict, which need not be that run's. It is replaced by any simpler one that is found. */
void shrink_failure(Conflicts *conflicts, Schedule *failure);

#endif
