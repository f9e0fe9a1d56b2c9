/* random.c: PCT, and two random walks. */
#include "vm/tools/explore/random.h"

#include "vm/tools/schedule/mix.h"

#define MOST_DROPS        4u
#define FIRST_PRIORITY    (UINT64_C(1) << 32) /* Any that has been dropped is below this. */
#define MOST_PATIENCE_LOG 6u

static uint64_t dice;
static uint64_t patience; /* A walk considers a switch at one chance in so many. */

static uint64_t forks, usual_forks = 1; /* In this run, and in those before. */
static uint64_t drops, lowest_priority;

static uint32_t choose_by_priority(Fork fork, ScheduledThread *const *options)
{
    if (fork.count > 1 && random_below(&dice, usual_forks) < drops)
        options[0]->priority = --lowest_priority;
    forks += fork.count > 1;
    uint32_t best = 0;
    for (uint32_t i = 0; i < fork.count; i++) {
        if (!options[i]->priority)
            options[i]->priority = FIRST_PRIORITY + random_below(&dice, FIRST_PRIORITY);
        best = options[i]->priority > options[best]->priority ? i : best;
    }
    return best;
}

static uint32_t choose_by_walk(Fork fork, ScheduledThread *const *options)
{
    (void)options;
    forks += fork.count > 1;
    bool stays = fork.incumbent && random_below(&dice, patience) != 0;
    return stays ? 0 : (uint32_t)random_below(&dice, fork.count);
}

static void ignore_gap(Gap gap)
{
    (void)gap;
}

static void throw_dice(uint64_t seed)
{
    dice = mix(seed, 0);
    patience = UINT64_C(1) << random_below(&dice, MOST_PATIENCE_LOG);
}

const Strategy *chance_strategy(uint64_t seed)
{
    static Strategy strategy = {.leave_gap = ignore_gap};
    throw_dice(seed);
    usual_forks = seed == 0 ? 1 : (usual_forks + forks) / 2 + 1;
    forks = 0;
    drops = random_below(&dice, MOST_DROPS + 1);
    lowest_priority = FIRST_PRIORITY;
    strategy.choose = seed % 2 ? choose_by_priority : choose_by_walk;
    strategy.uses_symmetry = random_below(&dice, 4) != 0;
    strategy.ignores_arguments = random_below(&dice, 2) == 0;
    strategy.is_lenient = random_below(&dice, 4) == 0;
    return &strategy;
}
