/* lasso.h: turns a cycle of the state graph into a schedule, and has a real run of that checked for
 * a hang. cycles.h defines lasso, and vm/tools/schedule/hang.h makes the check. */
#ifndef VM_TOOLS_EXPLORE_LASSO_H
#define VM_TOOLS_EXPLORE_LASSO_H

#include "vm/tools/explore/cycles.h"
#include "vm/tools/explore/search.h"

/* Runs the program a few times. Afterwards the Run has the results of the last. If that has a
 * verdict, it has the schedule too. The result is CYCLE_HANGS, CYCLE_HARMLESS or
 * CYCLE_NOT_CONFIRMED. */
CycleState lasso_check(const Search *search, const Lasso *lasso);

#endif
