/* replay.c: the Scheduler that follows a list of turns.
 *
 * A *turn* lets one thread run until it has begun `until` instructions in all, or blocks or ends.
 * A turn of thread 0 stands for `until` turns in round-robin order. run.h defines the other words.
 */
#include "vm/tools/schedule/replay.h"

#define TIME_SLICE 10000u /* In instructions, once the turns have run out. */

/* Moves on to the next turn that can be taken, and returns its thread. Returns NULL if the list
 * does not name one: either the turn goes round-robin, or the list has run out. */
static ScheduledThread *start_next_turn(Replay *replay)
{
    while (replay->round_robin_turns_left == 0 && replay->next_turn < replay->turns->count) {
        Turn turn = replay->turn = replay->turns->items[replay->next_turn++];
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
    ScheduledThread *next = run_round_robin_next() ? start_next_turn(replay) : NULL;
    if (next)
        return next;
    if (replay->has_run_out && replay->then)
        return replay->then->on_block(replay->then->context);
    return run_round_robin_next();
}

/* Switches only at a yield, or at the end of a time slice. */
static ScheduledThread *time_slice(Run *run, ScheduledThread *self)
{
    bool yields = self->action.kind == ACTION_YIELD;
    run->switch_gives_way = false;
    if (!yields && run->moment % TIME_SLICE != 0)
        return self;
    ScheduledThread *next = run_round_robin_next();
    /* Round-robin prefers a ready thread, so a busy one would put off a timeout for ever. */
    for (uint32_t i = 0; i < fiber_count(); i++)
        if (run_thread_at(i)->ran_at + TIME_SLICE < next->ran_at &&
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
                            : time_slice(replay->run, self);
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

Scheduler replay_scheduler(Replay *replay, Run *run, const Turns *turns, const Scheduler *then)
{
    *replay = (Replay){.run = run, .turns = turns, .then = then};
    return (Scheduler){.context = replay, .on_probe = on_probe, .on_block = on_block};
}
