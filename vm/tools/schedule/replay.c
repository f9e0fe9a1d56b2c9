/* replay.c: the Scheduler that follows a list of turns.
 *
 * A *turn* lets one thread run until it has begun `until` instructions in all, or blocks or ends.
 * A turn of thread 0 stands for `until` turns in round-robin order. run.h defines the other words.
 */
#include "vm/tools/schedule/replay.h"

/* In instructions, once the turns have run out. It is prime, so that the slices of a loop do not
 * all end at the same instruction. */
#define TIME_SLICE 10007u

static bool is_earlier(StepId a, StepId b)
{
    return a.thread != b.thread ? a.thread < b.thread : a.step < b.step;
}

/* Moves on to the next turn that can be taken, and returns its thread. Returns NULL if the list
 * does not name one: either the turn goes round-robin, or the list has run out. */
static ScheduledThread *start_next_turn(Replay *replay)
{
    const Turns *turns = &replay->schedule->turns;
    while (replay->round_robin_turns_left == 0 && replay->next_turn < turns->count) {
        Turn turn = replay->turn = turns->items[replay->next_turn++];
        ScheduledThread *thread = turn.thread ? run_runnable(turn.thread) : NULL;
        if (thread && (thread->steps < turn.until || !thread->is_at_probe))
            return thread;
        replay->round_robin_turns_left = turn.thread ? 0 : turn.until;
    }
    replay->turn = (Turn){.until = TURN_WHOLE};
    replay->has_run_out = replay->round_robin_turns_left == 0;
    replay->round_robin_turns_left -= !replay->has_run_out;
    return NULL;
}

static ScheduledThread *on_block(void *context)
{
    Replay *replay = context;
    if (replay->run->cycle.state == CYCLE_UNDER_WAY)
        hang_observe(replay->run);
    ScheduledThread *next = run_round_robin_next() ? start_next_turn(replay) : NULL;
    if (next)
        return next;
    if (replay->has_run_out && replay->then)
        return replay->then->on_block(replay->then->context);
    return run_round_robin_next();
}

/* Switches only at a yield, or at the end of a time slice. */
static ScheduledThread *choose_by_time_slice(const Replay *replay, ScheduledThread *self)
{
    Run *run = replay->run;
    bool yields = self->action.kind == ACTION_YIELD;
    run->switch_gives_way = false;
    if (!yields && run->moment % replay->time_slice != 0)
        return self;
    ScheduledThread *next = run_round_robin_next();
    /* Round-robin prefers a ready thread, so a busy one would put off a timeout for ever. */
    for (uint32_t i = 0; i < fiber_count(); i++)
        if (run_thread_at(i)->ran_at + replay->time_slice < next->ran_at &&
            fiber_readiness(fiber_at(i)) == FIBER_MAY_TIME_OUT)
            next = run_thread_at(i);
    run->switch_gives_way = yields && next != self;
    return next;
}

static ScheduledThread *on_probe(void *context, ScheduledThread *self)
{
    Replay *replay = context;
    if (replay->has_run_out)
        return replay->then ? replay->then->on_probe(replay->then->context, self)
                            : choose_by_time_slice(replay, self);
    bool yields = self->action.kind == ACTION_YIELD;
    if (self->steps < replay->turn.until && !(yields && replay->turn.ends_at_yield))
        return self;
    bool gives_way = replay->turn.gave_way || yields;
    ScheduledThread *next = start_next_turn(replay);
    if (!next)
        next = replay->has_run_out ? self : run_round_robin_next();
    replay->run->switch_gives_way = gives_way && next != self;
    return next;
}

/* Binary search: the index of the first reordering that is not before `at`. */
static size_t find_reordering(const Reorderings *sorted, StepId at)
{
    size_t low = 0;
    for (size_t high = sorted->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (is_earlier(sorted->items[middle].at, at))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void reorder(const Replay *replay, const ScheduledThread *self)
{
    Run *run = replay->run;
    const Reorderings *all = &replay->schedule->reorderings;
    StepId at = scheduled_next_step(self);
    for (size_t i = find_reordering(all, at);
         i < all->count && step_id_equals(all->items[i].at, at); i++)
        run_reorder(run, self, all->items[i]);
    /* With no schedule left to say when, a write must not wait for ever. */
    if (replay->has_run_out && !replay->then)
        run_drain_all(run, self);
}

static void on_step(void *context, ScheduledThread *self)
{
    const Replay *replay = context;
    Run *run = replay->run;
    StepId at = scheduled_next_step(self);
    if (step_id_equals(at, replay->schedule->cycle_start))
        hang_begin_cycle(run, self);
    else if (step_id_equals(at, replay->schedule->cycle_end) && run->cycle.state == CYCLE_UNDER_WAY)
        hang_end_cycle(run, self);
    if (run->is_ended)
        return;
    reorder(replay, self);
    if (replay->has_run_out && replay->then && replay->then->on_step)
        replay->then->on_step(replay->then->context, self);
    if (run->cycle.state == CYCLE_UNDER_WAY)
        hang_observe(run);
}

static int compare_reorderings(const void *left, const void *right)
{
    const Reordering *a = left;
    const Reordering *b = right;
    if (!step_id_equals(a->at, b->at))
        return is_earlier(a->at, b->at) ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

Scheduler replay_scheduler(Replay *replay, Run *run, Schedule *schedule, const Scheduler *then)
{
    Reorderings *all = &schedule->reorderings;
    for (size_t i = 0; i < all->count; i++)
        all->items[i].order = i;
    if (all->count > 0)
        qsort(all->items, all->count, sizeof *all->items, compare_reorderings);
    *replay = (Replay){TIME_SLICE, run, schedule, .then = then};
    bool needs_steps = run->memory.model != MEMORY_SC || schedule->cycle_start.thread != 0;
    return (Scheduler){replay, on_probe, on_block, .on_step = needs_steps ? on_step : NULL};
}
