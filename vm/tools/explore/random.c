/* random.c: chooses at random among the candidates, the threads that are worth running next.
 *
 * A run uses either a random walk or PCT (probabilistic concurrency testing). In PCT the thread
 * with the highest random priority runs, and now and then a priority *drops* below all the others.
 */
#include "vm/tools/explore/random.h"

#include "vm/tools/schedule/mix.h"

#define MOST_DROPS     4u
#define FIRST_PRIORITY (UINT64_C(1) << 32) /* Only a dropped priority is below this. */
#define SWITCH_RATES   6u                  /* A walk's odds are one of 1, 1/2, 1/4 ... 1/32. */

static uint64_t draw_below(RandomSampler *sampler, uint64_t limit)
{
    return random_below(&sampler->random_state, limit);
}

/* Half of the time there is no reordering, so that a run has only a few of them at once. */
static uint32_t choose_reordering(RandomSampler *sampler, const ChoicePoint *point)
{
    return draw_below(sampler, 2) ? 0 : (uint32_t)draw_below(sampler, point->count);
}

/* It is the first candidate whose priority drops: the running thread, if that could go on. */
static uint32_t choose_by_priority(void *context, const ChoicePoint *point)
{
    RandomSampler *sampler = context;
    if (point->is_of_reordering)
        return choose_reordering(sampler, point);
    uint64_t *priorities = sampler->priorities;
    if (point->usual_count > 1 &&
        draw_below(sampler, sampler->usual_choices) < sampler->expected_drops)
        priorities[point->list[0].thread->slot] = --sampler->lowest_priority;
    sampler->choices += point->usual_count > 1;
    uint32_t best = 0;
    for (uint32_t i = 0; i < point->usual_count; i++) {
        uint64_t *priority = &priorities[point->list[i].thread->slot];
        if (*priority == 0)
            *priority = FIRST_PRIORITY + draw_below(sampler, FIRST_PRIORITY);
        best = *priority > priorities[point->list[best].thread->slot] ? i : best;
    }
    return best;
}

static uint32_t choose_by_walk(void *context, const ChoicePoint *point)
{
    RandomSampler *sampler = context;
    if (point->is_of_reordering)
        return choose_reordering(sampler, point);
    sampler->choices += point->usual_count > 1;
    bool stays = point->list[point->usual_count - 1].is_preemption &&
                 draw_below(sampler, sampler->switch_odds) != 0;
    return stays ? 0 : (uint32_t)draw_below(sampler, point->usual_count);
}

static void on_start(void *context, const ScheduledThread *thread)
{
    RandomSampler *sampler = context;
    sampler->priorities[thread->slot] = 0;
}

Strategy random_strategy(RandomSampler *sampler, uint64_t seed)
{
    sampler->random_state = mix(seed, 0);
    sampler->usual_choices = seed == 0 ? 1 : (sampler->usual_choices + sampler->choices) / 2 + 1;
    sampler->choices = 0;
    sampler->switch_odds = UINT64_C(1) << draw_below(sampler, SWITCH_RATES);
    sampler->expected_drops = draw_below(sampler, MOST_DROPS + 1);
    sampler->lowest_priority = FIRST_PRIORITY;

    /* Rules C4 and C5 of candidates.h hide some bugs and help to find others, so they vary too. */
    Strategy strategy = {sampler, seed % 2 ? choose_by_priority : choose_by_walk,
                         .on_start = on_start};
    strategy.ignores_symmetry = draw_below(sampler, 4) == 0;
    strategy.ignores_arguments = draw_below(sampler, 2) == 0;
    strategy.ignores_yields = draw_below(sampler, 4) == 0;
    return strategy;
}
