/* cycles.h: every circle of threads that wait for each other, for a lock or in a join. */
#ifndef VM_TOOLS_DEBUG_CYCLES_H
#define VM_TOOLS_DEBUG_CYCLES_H

#include "vm/inspect/report.h"

/* Describes each circle, and returns how many there are. */
size_t cycles_write(const Report *report);

#endif
