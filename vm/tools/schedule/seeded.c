/* seeded.c: a random schedule, drawn from a seed. The seed also sets how often threads switch. */
#include "vm/tools/schedule/seeded.h"

#include "vm/tools/debug/activity.h"
#include "vm/tools/schedule/mix.h"

#define SWITCH_RATES 6u /* The odds of a switch are one of 1, 1/2, 1/4 ... 1/32. */
/* A ready thread is this many times as likely to be picked as one that would have to time out.
 * With equal weights, hardly any timed wait would succeed. */
#define READY_WEIGHT 16u

#define SHORT_WAIT_NS  (50 * NS_PER_MS) /* A wait with no more than this left may time out. */
#define INSTRUCTION_NS 100              /* How long an instruction is taken to last. */

/* Whether this is a wait in the class library, and has long to go, even if the instructions that
 * have run since it began are counted as time. If such a wait could end at any moment, as others
 * can, the pool's timer would take every busy pool for a starved one, and add thousands of threads.
 */
static bool is_far_from_timeout(const Run *run, const ScheduledThread *thread)
{
    int64_t busy_ns = (int64_t)(run->moment - thread->ran_at) * INSTRUCTION_NS;
    return thread->fiber->deadline - host.now_ns() - busy_ns > SHORT_WAIT_NS &&
           thread->action.kind == ACTION_MONITOR && activity_is_in_library(thread->thread);
}

/* Picks one of the threads that can run, in a single pass (weighted reservoir sampling). */
static ScheduledThread *pick_thread(void *context)
{
    Seeded *seeded = context;
    ScheduledThread *chosen = NULL;
    const ScheduledThread *next_in_time = run_round_robin_next();
    uint64_t total = 0;
    for (uint32_t i = 0; i < fiber_count(); i++) {
        Readiness readiness = fiber_readiness(fiber_at(i));
        uint64_t weight = readiness == FIBER_READY ? READY_WEIGHT : readiness != FIBER_BLOCKED;
        if (readiness == FIBER_MAY_TIME_OUT && run_thread_at(i) != next_in_time &&
            is_far_from_timeout(seeded->run, run_thread_at(i)))
            continue;
        total += weight;
        if (weight && random_below(&seeded->random_state, total) < weight)
            chosen = run_thread_at(i);
    }
    return chosen;
}

static ScheduledThread *on_probe(void *context, ScheduledThread *self)
{
    Seeded *seeded = context;
    bool stays = false;
    /* If no other thread can see the instruction, a switch before it changes nothing. Still, pick
     * once in a long while, so that a loop of such instructions cannot keep the CPU. */
    if (self->action.kind == ACTION_NONE)
        stays = seeded->run->moment % UINT16_MAX != 0;
    else if (self->action.kind != ACTION_YIELD)
        stays = random_below(&seeded->random_state, seeded->switch_odds) != 0;
    return stays ? self : pick_thread(seeded);
}

/* Each possible reordering happens with odds of its own. A drain may be followed by more. */
static void on_step(void *context, ScheduledThread *self)
{
    static const uint64_t odds[REORDER_KIND_COUNT] = {
        [REORDER_DELAY] = 2, [REORDER_DRAIN] = 16, [REORDER_STALE] = 2, [REORDER_HOIST] = 4};
    Seeded *seeded = context;
    Run *run = seeded->run;
    if (self->action.kind == ACTION_NONE)
        return;
    Reordering list[MOST_REORDERINGS];
    uint32_t count = memory_list_reorderings(&run->memory, self, list);
    for (uint32_t i = 0; i < count; i++)
        if (random_below(&seeded->random_state, odds[list[i].kind]) == 0 &&
            run_reorder(run, self, list[i]) && list[i].kind != REORDER_DRAIN)
            break;
    if (!self->action.is_internal && !activity_is_in_library(self->thread))
        run_reorder(run, self, (Reordering){.kind = REORDER_KEEP});
}

Scheduler seeded_scheduler(Seeded *seeded, Run *run, uint64_t seed)
{
    *seeded = (Seeded){.run = run, .random_state = mix(seed, 0)};
    seeded->switch_odds = UINT64_C(1) << random_below(&seeded->random_state, SWITCH_RATES);
    return (Scheduler){seeded, on_probe, pick_thread,
                       .on_step = run->memory.model == MEMORY_SC ? NULL : on_step};
}
