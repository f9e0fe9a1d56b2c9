/* cycles.h: reports the cycles of threads that wait for each other, for a lock or in a join. */
#ifndef VM_TOOLS_DEBUG_CYCLES_H
#define VM_TOOLS_DEBUG_CYCLES_H

#include "vm/inspect/report.h"

/* Describes each cycle in report->out, and returns how many there are. Waits with a timeout do not
 * count. The thread list must be locked, and every other thread stopped at a safepoint. */
size_t cycles_write(const Report *report);

#endif
