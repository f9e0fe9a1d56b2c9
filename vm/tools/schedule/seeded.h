/* seeded.h: the schedule that --seed chooses. */
#ifndef VM_TOOLS_SCHEDULE_SEEDED_H
#define VM_TOOLS_SCHEDULE_SEEDED_H

#include "vm/tools/schedule/run.h"

/* The director for --seed, which needs no tracker. It may switch before any action. */
const Scheduler *seeded_scheduler(uint64_t seed);

#endif
