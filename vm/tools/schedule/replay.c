/* replay.c: the director of a replay. */
#include "vm/tools/schedule/replay.h"

#define TIME_SLICE 10000u /* In steps, once the turns have run out. */

static const Buffer *script;
static const Scheduler *successor;
static size_t position; /* Of the next turn. */
static Turn present;
static uint64_t usual_left;
static bool has_run_out;

static ScheduledThread *next_in_script(void)
{
    while (usual_left == 0 && position < turn_count(script)) {
        present = *turn_at(script, position++);
        ScheduledThread *actor = present.thread ? run_runnable(present.thread) : NULL;
        if (actor && (actor->steps < present.until || !actor->is_at_probe))
            return actor;
        usual_left = present.thread ? 0 : present.until;
    }
    present = (Turn){.until = TURN_WHOLE};
    has_run_out = usual_left == 0;
    usual_left -= !has_run_out;
    return NULL;
}

static ScheduledThread *on_block(void)
{
    ScheduledThread *next = run_usual_next() ? next_in_script() : NULL;
    return next ? next : has_run_out && successor ? successor->on_block() : run_usual_next();
}

static ScheduledThread *on_probe(ScheduledThread *self)
{
    if (has_run_out && successor)
        return successor->on_probe(self);
    if (has_run_out) {
        bool gives_way = self->action.kind == ACTION_YIELD || stage.moment % TIME_SLICE == 0;
        ScheduledThread *next = gives_way ? run_usual_next() : self;
        for (uint32_t i = 0; gives_way && i < fiber_count(); i++) /* A sleeper gets its turn too. */
            if (run_actor_at(i)->ran_at + TIME_SLICE < next->ran_at &&
                fiber_readiness(fiber_at(i)) == FIBER_MAY_TIME_OUT)
                next = run_actor_at(i);
        stage.next_gives_way = next != self && self->action.kind == ACTION_YIELD;
        return next;
    }
    bool yields = self->action.kind == ACTION_YIELD;
    if (self->steps < present.until && !(yields && present.ends_at_yield))
        return self;
    bool gives_way = present.gave_way || yields;
    ScheduledThread *next = next_in_script();
    next = next ? next : has_run_out ? self : run_usual_next();
    stage.next_gives_way = gives_way && next != self;
    return next;
}

const Scheduler *replay_scheduler(const Buffer *turns, const Scheduler *then)
{
    static const Scheduler director = {on_probe, on_block};
    script = turns;
    successor = then;
    position = usual_left = 0;
    has_run_out = false;
    return &director;
}
