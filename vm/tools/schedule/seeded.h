/* seeded.h: the Scheduler for --seed, which switches threads and reorders accesses at random. */
#ifndef VM_TOOLS_SCHEDULE_SEEDED_H
#define VM_TOOLS_SCHEDULE_SEEDED_H

#include "vm/tools/schedule/run.h"

/* The scheduler's state, which is private to seeded.c. */
typedef struct {
    Run *run;
    uint64_t random_state;
    uint64_t switch_odds; /* It considers a switch before one action in this many. */
} Seeded;

/* Call this before each run, which `seeded` must outlast. One seed always gives one schedule. */
Scheduler seeded_scheduler(Seeded *seeded, Run *run, uint64_t seed);

#endif
