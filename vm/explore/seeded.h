/* seeded.h: the schedule that --seed chooses. */
#ifndef VM_EXPLORE_SEEDED_H
#define VM_EXPLORE_SEEDED_H

#include "vm/explore/stage.h"

/* The director for --seed, which needs no tracker. It may switch before any action. */
const Director *seeded_director(uint64_t seed);

#endif
