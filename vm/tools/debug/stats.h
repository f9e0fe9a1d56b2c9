/* stats.h: the counters of a run, such as how many locks were inflated. */
#ifndef VM_TOOLS_DEBUG_STATS_H
#define VM_TOOLS_DEBUG_STATS_H

#include "bytecode/support/buffer.h"

/* The counters of the present or the last run, as "name: value" lines. */
void runtime_write_stats(Buffer *out);

#endif
