/* run.c: the observer, and the fibers' policy. Both ask the director. */
#include "vm/tools/schedule/run.h"

#include <stdlib.h>

#include "vm/inspect/frame.h"
#include "vm/run.h"
#include "vm/threads/ending.h"
#include "vm/threads/safepoint.h"

/* What it takes to read the clock, so that a loop that waits for a time of day comes to an end. */
#define CLOCK_READ_NS INT64_C(50000)

/* Nothing is collected, so under a step limit a run is also cut off when it has allocated this. */
#define MOST_HEAP_BYTES      ((size_t)512 * 1024 * 1024)
#define STEPS_BETWEEN_CHECKS 64u

Run stage;

static ScheduledThread *running_actor(void)
{
    return fiber_running() ? fiber_running()->actor : NULL;
}

ScheduledThread *run_runnable(uint32_t id)
{
    for (uint32_t i = 0; i < fiber_count(); i++)
        if (run_actor_at(i)->id == id && fiber_readiness(fiber_at(i)) != FIBER_BLOCKED)
            return run_actor_at(i);
    return NULL;
}

ScheduledThread *run_usual_next(void)
{
    uint32_t first = 0;
    while (fiber_running() && first < fiber_count() &&
           fiber_at(first)->number <= fiber_running()->number)
        first++;
    const Fiber *soonest = NULL;
    for (uint32_t i = 0; i < fiber_count(); i++) {
        const Fiber *fiber = fiber_at((first + i) % fiber_count());
        Readiness readiness = fiber_readiness(fiber);
        if (readiness == FIBER_READY)
            return fiber->actor;
        if (readiness == FIBER_MAY_TIME_OUT && (!soonest || fiber->deadline < soonest->deadline))
            soonest = fiber;
    }
    return soonest ? soonest->actor : NULL;
}

uint32_t turns_preemptions(const Buffer *turns)
{
    uint32_t count = 0;
    for (size_t i = 0; i < turn_count(turns); i++)
        count += turn_was_preempted(turn_at(turns, i));
    return count;
}

void turns_copy(Buffer *to, const Buffer *from)
{
    buffer_clear(to);
    buffer_add(to, from->bytes, from->length);
}

static void begin_turn(ScheduledThread *next)
{
    next->ran_at = stage.moment;
    if (stage.keeps_turns && !stage.is_ended)
        buffer_add(&stage.turns,
                   &(Turn){next->id, next == run_usual_next(), false, stage.next_is_aside,
                           .until = TURN_WHOLE},
                   sizeof(Turn));
    stage.next_is_aside = false;
}

/* Ending */

void run_end(Verdict verdict)
{
    if (stage.is_ended)
        return;
    stage.verdict = verdict;
    stage.is_ended = stage.was_ended_early = true;
}

void run_cut(void)
{
    stage.was_cut |= !stage.is_ended;
    run_end(VERDICT_CLEAN);
}

/* run_end may be called with the thread list locked, so the threads are told of it only here. */
static bool is_over(void)
{
    if (stage.is_ended && !runtime.is_ending)
        runtime_end(stage.verdict == VERDICT_DEADLOCK ? STATUS_DEADLOCK : STATUS_FAILED);
    stage.is_ended |= runtime.is_ending;
    return stage.is_ended;
}

static void on_trap(Thread *self, Trap trap)
{
    if (trap != TRAP_FAILURE || stage.is_ended)
        return;
    stage.failed_at = frame_site(self);
    run_end(running_actor()->action.kind == ACTION_ASSERT ? VERDICT_ASSERTION : VERDICT_EXCEPTION);
}

/* The fibers' policy */

static Fiber *choose(void)
{
    const ScheduledThread *self = running_actor();
    if (stage.ends_at_cycle && self && !self->fiber->has_ended && self->thread->was_warned)
        run_end(VERDICT_DEADLOCK);
    ScheduledThread *next = is_over() ? NULL : stage.director->on_block();
    if (is_over())
        next = run_usual_next();
    if (next)
        begin_turn(next);
    return next ? next->fiber : NULL;
}

/* A thread signs in for every wait of the program's, but not to doze at a safepoint. */
static bool is_held_by_tool(const Fiber *fiber)
{
    return ((const Thread *)fiber->argument)->wait == NULL;
}

static bool break_stall(void)
{
    if (stage.ends_at_stall)
        run_cut();
    return stage.ends_at_stall && is_over();
}

static const FiberPolicy policy = {choose, is_held_by_tool, break_stall};

/* Probes */

static void switch_to(void *fiber)
{
    fiber_switch(fiber);
}

/* It waits as a safe thread, so that another can stop the world without it. */
static void hand_over(ScheduledThread *self, ScheduledThread *next)
{
    if (turn_count(&stage.turns) > 0) {
        Turn *turn = turn_at(&stage.turns, turn_count(&stage.turns) - 1);
        turn->until = self->steps;
        turn->gave_way = stage.next_gives_way;
    }
    if (!stage.next_gives_way)
        log_tell(LOG_PREEMPTED, self->id, NULL, next->id);
    stage.next_gives_way = false;
    begin_turn(next);
    thread_call_out(self->thread, switch_to, next->fiber);
}

static bool has_gone_too_far(void)
{
    return stage.moment == stage.most_steps ||
           (stage.moment % STEPS_BETWEEN_CHECKS == 0 && heap_mark().bytes > MOST_HEAP_BYTES);
}

bool run_observe(Thread *thread, const Instruction *instruction)
{
    ScheduledThread *self = running_actor();
    if (stage.audience && self->action.kind != ACTION_NONE && !stage.is_ended)
        stage.audience->on_stepped(self);
    if (stage.most_steps && has_gone_too_far())
        run_cut();
    self->action = action_of(thread, instruction);
    self->is_at_probe = true;
    ScheduledThread *next = is_over() ? self : stage.director->on_probe(self);
    if (next != self && !is_over()) {
        hand_over(self, next);
        self->action = action_of(thread, instruction); /* A compare-and-swap may fail by now. */
    }
    if (is_over())
        return false;

    self->is_at_probe = false;
    self->steps++;
    self->ran_at = ++stage.moment;
    if (self->action.kind == ACTION_CLOCK)
        host.pause(CLOCK_READ_NS);
    if (stage.audience && self->action.kind != ACTION_NONE)
        stage.audience->on_step(self);
    return true;
}

/* Setting up */

static bool (*start_fiber)(void *(*body)(void *), void *argument);
static ScheduledThread *spare_actor;

static bool start_actor(void *(*body)(void *), void *argument)
{
    spare_actor = spare_actor ? spare_actor : malloc(sizeof *spare_actor);
    if (!spare_actor || !start_fiber(body, argument))
        return false;
    Fiber *fiber = fiber_at(fiber_count() - 1);
    if (!fiber->actor) {
        fiber->actor = spare_actor;
        spare_actor = NULL;
    }
    Thread *thread = argument;
    *(ScheduledThread *)fiber->actor =
        (ScheduledThread){fiber, thread, thread->sync.id, .ran_at = stage.moment};
    return true;
}

static void on_log(const LogEntry *entry)
{
    if (stage.is_ended || runtime.is_ending)
        return;
    if (stage.listener)
        stage.listener(entry);
    stage.audience->on_log(running_actor(), entry);
}

void run_prepare(RuntimeOptions *options)
{
    options->host = fiber_host();
    start_fiber = options->host.start_thread;
    options->host.start_thread = start_actor;
    options->observer = run_observe;
    fiber_reset(&policy);
}

void run_reset(void)
{
    fiber_reset(&policy);
    log_listener = stage.audience ? on_log : NULL;
    if (stage.ends_at_failure)
        runtime.on_trap = on_trap;
    buffer_clear(&stage.turns);
    stage.moment = 0;
    stage.verdict = VERDICT_CLEAN;
    stage.was_cut = stage.was_ended_early = stage.is_ended = stage.next_gives_way = false;
}

void run_program_once(void)
{
    runtime_rewind();
    run_reset();
    if (runtime_start_main() && runtime_wait())
        run_end(VERDICT_DEADLOCK);
    runtime_end(STATUS_DEADLOCK); /* Which is nothing, if it has ended by itself. */
    runtime_finish();
}
