/* run.c: connects a Scheduler to the runtime, and records the turns that it chooses.
 *
 * A switch can come in two places. Before each instruction, the interpreter calls run_observe.
 * When a thread blocks or ends, fiber.c calls choose_fiber. Both ask the Scheduler.
 * The top of run.h defines probe, moment and turn.
 */
#include "vm/tools/schedule/run.h"

#include <stdlib.h>

#include "vm/inspect/frame.h"
#include "vm/run.h"
#include "vm/threads/ending.h"
#include "vm/threads/safepoint.h"
#include "vm/tools/schedule/copy.h"
#include "vm/tools/schedule/roots.h"

/* Reading the virtual clock advances it this far, so that a loop that waits for a time ends. */
#define CLOCK_READ_NS INT64_C(50000)

/* A run with a step limit is also cut off once its heap is this large, or once it has allocated
 * this much in all. To clear a large array is one instruction, but takes long. */
#define MOST_HEAP_BYTES      ((size_t)512 * 1024 * 1024)
#define MOST_ALLOCATED_BYTES ((uint64_t)4 * 1024 * 1024 * 1024)
#define STEPS_BETWEEN_CHECKS 64u

/* The runtime passes no context to its observer, its trap handler, the log's listener or the Host,
 * so they find the open Run here. */
static Run *current;

Run *run_current(void)
{
    return current;
}

static ScheduledThread *running_thread(void)
{
    const Fiber *fiber = fiber_running();
    return fiber ? fiber->data : NULL;
}

ScheduledThread *run_runnable(uint32_t id)
{
    for (uint32_t i = 0; i < fiber_count(); i++)
        if (run_thread_at(i)->id == id && fiber_readiness(fiber_at(i)) != FIBER_BLOCKED)
            return run_thread_at(i);
    return NULL;
}

ScheduledThread *run_round_robin_next(void)
{
    const Fiber *running = fiber_running();
    uint32_t count = fiber_count();
    uint32_t first = 0;
    while (running && first < count && fiber_at(first)->number <= running->number)
        first++;
    const Fiber *soonest = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const Fiber *fiber = fiber_at((first + i) % count);
        Readiness readiness = fiber_readiness(fiber);
        if (readiness == FIBER_READY)
            return fiber->data;
        if (readiness == FIBER_MAY_TIME_OUT && (!soonest || fiber->deadline < soonest->deadline))
            soonest = fiber;
    }
    return soonest ? soonest->data : NULL;
}

/* Turns */

uint32_t turns_preemptions(const Turns *turns)
{
    uint32_t count = 0;
    for (size_t i = 0; i < turns->count; i++)
        count += turn_was_preempted(&turns->items[i]);
    return count;
}

void turns_copy(Turns *to, const Turns *from)
{
    MALLOC_VECTOR_CLEAR(*to);
    for (size_t i = 0; i < from->count; i++)
        MALLOC_VECTOR_PUSH(*to, from->items[i]);
}

static void begin_turn(Run *run, ScheduledThread *next)
{
    next->ran_at = run->moment;
    if (run->keeps_turns && !run->is_ended) {
        Turn turn = {.thread = next->id,
                     .is_round_robin = next == run_round_robin_next(),
                     .is_eager = run->switch_is_eager,
                     .until = TURN_WHOLE};
        MALLOC_VECTOR_PUSH(run->turns, turn);
    }
    run->switch_is_eager = false;
}

/* Ending */

void run_end(Run *run, Verdict verdict)
{
    if (run->is_ended)
        return;
    run->verdict = verdict;
    run->is_ended = run->was_ended_early = true;
}

void run_cut_off(Run *run)
{
    run->was_cut_off |= !run->is_ended;
    run_end(run, VERDICT_CLEAN);
}

/* Returns whether the run has ended, either by run_end or by the program's own doing. run_end may
 * be called with the thread list locked, so it leaves it to this function to stop the threads. */
static bool check_ended(Run *run)
{
    if (run->is_ended && !runtime.is_ending)
        runtime_end(run->verdict == VERDICT_DEADLOCK ? STATUS_DEADLOCK : STATUS_FAILED);
    run->is_ended |= runtime.is_ending;
    return run->is_ended;
}

static void on_trap(Thread *self, Trap trap)
{
    Run *run = current;
    if (trap != TRAP_FAILURE || run->is_ended)
        return;
    run->failed_at = frame_site(self);
    bool is_assertion = running_thread()->action.kind == ACTION_ASSERT;
    run_end(run, is_assertion ? VERDICT_ASSERTION : VERDICT_EXCEPTION);
}

/* The FiberPolicy */

static bool start_fiber(Fiber *fiber)
{
    if (!fiber->data)
        fiber->data = malloc(sizeof(ScheduledThread));
    ScheduledThread *started = fiber->data;
    if (!started)
        return false;
    Thread *thread = fiber->argument;
    *started =
        (ScheduledThread){fiber, thread, thread->sync.id, fiber->slot, .ran_at = current->moment};
    if (current->scheduler.on_start)
        current->scheduler.on_start(current->scheduler.context, started);
    return true;
}

/* The deadlock watchdog sets `was_warned` in the threads of a cycle of waits, just before the last
 * of them blocks. */
static void end_if_in_cycle(Run *run, const ScheduledThread *self)
{
    if (!self || self->fiber->has_ended || !self->thread->was_warned || run->is_ended)
        return;
    if (run->listener.on_cycle)
        run->listener.on_cycle(run->listener.context, self);
    run_end(run, VERDICT_DEADLOCK);
}

static Fiber *choose_fiber(void)
{
    Run *run = current;
    if (run->ends_at_cycle)
        end_if_in_cycle(run, running_thread());
    ScheduledThread *next =
        check_ended(run) ? NULL : run->scheduler.on_block(run->scheduler.context);
    if (check_ended(run)) /* The threads must still run, to unwind. */
        next = run_round_robin_next();
    if (next)
        begin_turn(run, next);
    return next ? next->fiber : NULL;
}

/* A thread sets `wait` for each wait that the program asks for. If it sleeps without one, then a
 * tool has stopped it at a safepoint. */
static bool is_held_by_tool(const Fiber *fiber)
{
    return ((const Thread *)fiber->argument)->wait == NULL;
}

static bool break_stall(void)
{
    if (current->ends_at_stall)
        run_cut_off(current);
    return current->ends_at_stall && check_ended(current);
}

static const FiberPolicy policy = {choose_fiber, start_fiber, is_held_by_tool, break_stall};

/* Probes */

static void switch_to(void *fiber)
{
    fiber_switch(fiber);
}

/* Ends the turn of `self` early, and returns when `self` gets another. Meanwhile it is inside
 * thread_call_out, which counts as a safepoint, so that another thread can stop the world. */
static void switch_at_probe(Run *run, ScheduledThread *self, ScheduledThread *next)
{
    if (run->turns.count > 0) {
        Turn *turn = &run->turns.items[run->turns.count - 1];
        turn->until = self->steps;
        turn->gave_way = run->switch_gives_way;
    }
    if (!run->switch_gives_way)
        log_tell(LOG_PREEMPTED, self->id, NULL, next->id);
    run->switch_gives_way = false;
    begin_turn(run, next);
    thread_call_out(self->thread, switch_to, next->fiber);
}

static bool has_reached_limit(const Run *run)
{
    return run->moment == run->most_steps ||
           (run->moment % STEPS_BETWEEN_CHECKS == 0 &&
            (heap_used_bytes() > MOST_HEAP_BYTES ||
             mark_sweep_requested_bytes() > MOST_ALLOCATED_BYTES));
}

static Action next_action(const ScheduledThread *self, const Instruction *instruction)
{
    return self->copy.action.kind != ACTION_NONE ? self->copy.action
                                                 : action_of(self->thread, instruction);
}

bool run_observe(Thread *thread, const Instruction *instruction)
{
    (void)thread;
    Run *run = current;
    ScheduledThread *self = fiber_running()->data;
    if (self->action.kind != ACTION_NONE && run->listener.after_action && !run->is_ended)
        run->listener.after_action(run->listener.context, self);
    if (run->most_steps && has_reached_limit(run))
        run_cut_off(run);
    self->action = next_action(self, instruction);
    self->is_at_probe = true;
    if (run->torture_interval && run->moment % run->torture_interval == 0)
        mark_sweep_collect();
    ScheduledThread *next =
        check_ended(run) ? self : run->scheduler.on_probe(run->scheduler.context, self);
    if (next != self && !check_ended(run)) {
        switch_at_probe(run, self, next);
        /* Other threads have run, so a compare-and-swap that would have written may only read. */
        self->action = next_action(self, instruction);
    }
    if (check_ended(run))
        return false;

    self->is_at_probe = false;
    self->steps++;
    self->ran_at = ++run->moment;
    if (self->action.kind == ACTION_NONE)
        return true;
    if (self->action.kind == ACTION_CLOCK) {
        self->clock_reads++;
        host.pause(CLOCK_READ_NS);
    }
    if (run->listener.before_action)
        run->listener.before_action(run->listener.context, self);
    return true;
}

/* Setting up */

static void on_log(const LogEntry *entry)
{
    const Run *run = current;
    if (run->is_ended || runtime.is_ending)
        return;
    if (run->trace_listener)
        run->trace_listener(entry);
    run->listener.on_log(run->listener.context, running_thread(), entry);
}

/* In a search, a timeout may fire at any point, so the time that other threads let pass need not
 * shorten a wait. The library then times each thread's waits by a clock that only that thread
 * moves. Its readings do not depend on the order of the threads, and so add no states to search. */
static int64_t explored_now_ns(void)
{
    const ScheduledThread *self = running_thread();
    if (!self || !self->action.times_wait || self->is_at_probe)
        return fiber_host().now_ns();
    return self->fiber->timed_out_ns + (int64_t)self->clock_reads * CLOCK_READ_NS;
}

void run_open(Run *run, RuntimeOptions *options)
{
    current = run;
    options->host = fiber_host();
    options->host.is_explored = run->is_explored;
    if (run->is_explored)
        options->host.now_ns = explored_now_ns;
    options->observer = run_observe;
    options->copy_elements = copy_in_steps;
    options->tracer = roots_tracer();
    run->torture_interval = options->tracer->torture_interval;
    fiber_reset(&policy);
}

void run_close(Run *run)
{
    if (log_listener == on_log)
        log_listener = NULL;
    MALLOC_VECTOR_FREE(run->turns);
    current = NULL;
}

void run_reset(Run *run)
{
    fiber_reset(&policy);
    log_listener = run->listener.on_log ? on_log : NULL;
    if (run->ends_at_failure)
        runtime.on_trap = on_trap;
    MALLOC_VECTOR_CLEAR(run->turns);
    run->moment = 0;
    run->verdict = VERDICT_CLEAN;
    run->was_cut_off = run->was_ended_early = run->is_ended = run->switch_gives_way = false;
}

void run_program_once(Run *run)
{
    runtime_rewind();
    run_reset(run);
    if (runtime_start_main() && runtime_wait())
        run_end(run, VERDICT_DEADLOCK);
    runtime_end(STATUS_DEADLOCK); /* This does nothing if the program has already ended. */
    runtime_finish();
}
