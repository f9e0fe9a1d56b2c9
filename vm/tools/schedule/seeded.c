/* seeded.c: a random walk over the threads. */
#include "vm/tools/schedule/seeded.h"

#include "vm/tools/schedule/mix.h"

#define MOST_PATIENCE_LOG 6u
/* A timeout is less likely than the rest, or hardly a timed wait would ever succeed. */
#define ODDS_OF_TIMEOUT 16u

static uint64_t dice;
static uint64_t patience; /* A walk considers a switch at one chance in so many. */

static ScheduledThread *draw_actor(void)
{
    ScheduledThread *chosen = NULL;
    uint64_t total = 0;
    for (uint32_t i = 0; i < fiber_count(); i++) {
        Readiness readiness = fiber_readiness(fiber_at(i));
        uint64_t weight = readiness == FIBER_READY ? ODDS_OF_TIMEOUT : readiness != FIBER_BLOCKED;
        total += weight;
        if (weight && random_below(&dice, total) < weight)
            chosen = run_actor_at(i);
    }
    return chosen;
}

static ScheduledThread *wander(ScheduledThread *self)
{
    ActionKind kind = self->action.kind;
    bool stays = kind == ACTION_NONE ? stage.moment % UINT16_MAX != 0
                                     : kind != ACTION_YIELD && random_below(&dice, patience) != 0;
    return stays ? self : draw_actor();
}

const Scheduler *seeded_scheduler(uint64_t seed)
{
    static const Scheduler director = {wander, draw_actor};
    dice = mix(seed, 0);
    patience = UINT64_C(1) << random_below(&dice, MOST_PATIENCE_LOG);
    return &director;
}
