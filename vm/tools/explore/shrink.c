/* shrink.c: replays a failing schedule with parts left out, and keeps the simplest that fails.
 *
 * vm/tools/schedule/schedule.h has the parts of a schedule, and shrink.h gives the method.
 */
#include "vm/tools/explore/shrink.h"

#include "vm/tools/schedule/replay.h"

#define FEWEST_RUNS 24u /* However long the failing run is, there is time for this many trials. */

typedef struct {
    Conflicts *conflicts;
    Verdict verdict;
    Schedule *failure;
    Schedule trial;
    uint64_t length;   /* Of the failing run that we began with, in instructions. */
    int64_t work_left; /* In instructions run, and turns copied. */
} Shrinker;

static bool is_simpler(const Schedule *schedule, const Schedule *than)
{
    uint32_t own = schedule_cost(schedule), other = schedule_cost(than);
    if (schedule->cycle_start.thread && schedule->turns.count > than->turns.count)
        return false; /* A hang with fewer preemptions is not worth a longer cycle. */
    return own != other ? own < other : schedule->turns.count < than->turns.count;
}

/* Replays the trial, and returns whether that gave a simpler failure. What is kept is the schedule
 * that the replay really took, which may skip some of the turns and add others. */
static bool run_trial(Shrinker *shrinker)
{
    const Run *run = shrinker->conflicts->run;
    Replay replay;
    Scheduler scheduler =
        replay_scheduler(&replay, shrinker->conflicts->run, &shrinker->trial, NULL);
    /* Each time slice that ends is one more preemption, so make one as long as the whole run. */
    if (replay.time_slice < shrinker->length)
        replay.time_slice = shrinker->length;
    if (shrinker->verdict == VERDICT_RACE)
        conflicts_run(shrinker->conflicts, scheduler);
    else
        conflicts_run_untracked(shrinker->conflicts, scheduler);
    shrinker->work_left -= (int64_t)(run->moment + shrinker->trial.turns.count);
    if (run->may_go_on && !run->may_go_on(run->context))
        shrinker->work_left = 0;
    bool is_better =
        run->verdict == shrinker->verdict && is_simpler(&run->schedule, shrinker->failure);
    if (is_better)
        schedule_copy(shrinker->failure, &run->schedule);
    if (shrinker->length > SHRINK_STEPS / FEWEST_RUNS &&
        schedule_preemptions(shrinker->failure) <= 1)
        shrinker->work_left = 0; /* That is simple enough, when each trial takes so long. */
    return is_better;
}

/* Tries the failure without `count` turns, starting at `first`. If `count` is 0, it leaves out no
 * turn, but lets turn `first` run on until its thread blocks or ends. */
static bool try_without(Shrinker *shrinker, size_t first, size_t count)
{
    schedule_copy(&shrinker->trial, shrinker->failure);
    Turns *turns = &shrinker->trial.turns;
    size_t kept = 0;
    for (size_t i = 0; i < turns->count; i++) {
        Turn turn = turns->items[i];
        turn.until = i == first && count == 0 ? TURN_WHOLE : turn.until;
        if (i < first || i >= first + count)
            turns->items[kept++] = turn;
    }
    turns->count = kept;
    return run_trial(shrinker);
}

/* The search gives a thread an eager turn as soon as it is started (rule C1 in candidates.h), which
 * looks like a preemption. This tries `schedule` with each thread left until it is needed. A thread
 * may have ended in such a turn, and have no other; `keeps_whole` keeps the turns of that kind. */
static void try_without_eager_turns(Shrinker *shrinker, const Schedule *schedule, bool keeps_whole)
{
    schedule_copy(&shrinker->trial, schedule);
    Turns *turns = &shrinker->trial.turns;
    size_t kept = 0;
    for (size_t i = 0; i < turns->count; i++)
        if (!turns->items[i].is_eager || (keeps_whole && turns->items[i].until == TURN_WHOLE))
            turns->items[kept++] = turns->items[i];
    if (kept == turns->count)
        return;
    turns->count = kept;
    run_trial(shrinker);
}

/* A long run allows few trials. Its failure often needs only one of the first preemptions. */
static void try_only_first_turns(Shrinker *shrinker)
{
    const Turns *turns = &shrinker->failure->turns;
    for (size_t kept = 2; 16 * kept < turns->count && shrinker->work_left > 0; kept *= 2)
        try_without(shrinker, kept, turns->count);
}

/* Calls try_without for each block of `count` turns. Returns whether the failure got simpler. */
static bool try_without_each_block(Shrinker *shrinker, size_t count)
{
    const Turns *turns = &shrinker->failure->turns;
    bool has_shrunk = false;
    for (size_t first = 0; first < turns->count && shrinker->work_left > 0;) {
        bool changes_nothing = count == 0 && turns->items[first].until == TURN_WHOLE;
        if (!changes_nothing && try_without(shrinker, first, count))
            has_shrunk = true;
        else
            first += count ? count : 1;
    }
    return has_shrunk;
}

static bool try_without_each_reordering(Shrinker *shrinker)
{
    bool has_shrunk = false;
    for (size_t i = 0; i < shrinker->failure->reorderings.count && shrinker->work_left > 0;) {
        schedule_copy(&shrinker->trial, shrinker->failure);
        Reorderings *all = &shrinker->trial.reorderings;
        if (all->failed)
            break;
        memmove(&all->items[i], &all->items[i + 1], (--all->count - i) * sizeof *all->items);
        if (run_trial(shrinker))
            has_shrunk = true;
        else
            i++;
    }
    return has_shrunk;
}

void shrink_failure(Conflicts *conflicts, Schedule *failure)
{
    const Run *run = conflicts->run;
    uint64_t work =
        FEWEST_RUNS * run->moment > SHRINK_STEPS ? FEWEST_RUNS * run->moment : SHRINK_STEPS;
    Shrinker shrinker = {conflicts, run->verdict, failure, .length = run->moment,
                         .work_left = (int64_t)work};
    Schedule last_run = {0};
    schedule_copy(&last_run, &run->schedule);
    try_without_eager_turns(&shrinker, &last_run, false);
    try_without_eager_turns(&shrinker, &last_run, true);
    schedule_free(&last_run);
    try_only_first_turns(&shrinker);
    for (bool has_shrunk = true; has_shrunk;) {
        has_shrunk = try_without_each_reordering(&shrinker);
        for (size_t count = failure->turns.count; count > 0; count /= 2)
            has_shrunk |= try_without_each_block(&shrinker, count);
        has_shrunk |= try_without_each_block(&shrinker, 0);
    }
    schedule_free(&shrinker.trial);
}
