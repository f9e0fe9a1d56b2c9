/* run.c: connects a Scheduler to the runtime, and records the turns that it chooses.
 *
 * A switch can come in two places. Before each instruction, the interpreter calls run_observe.
 * When a thread blocks or ends, fiber.c calls choose_fiber. Both ask the Scheduler.
 * The top of run.h defines probe, moment and turn.
 */
#include "vm/tools/schedule/run.h"

#include <stdlib.h>

#include "vm/inspect/frame.h"
#include "vm/inspect/report.h"
#include "vm/run.h"
#include "vm/threads/ending.h"
#include "vm/threads/safepoint.h"
#include "vm/tools/schedule/copy.h"
#include "vm/tools/schedule/mix.h"
#include "vm/tools/schedule/rewind.h"
#include "vm/tools/schedule/roots.h"

/* Reading the virtual clock advances it this far, so that a loop that waits for a time ends. */
#define CLOCK_READ_NS INT64_C(50000)

/* A run with a step limit is also cut off once its heap is this large, or once it has allocated
 * this much in all. To clear a large array is one instruction, but takes long. */
#define MOST_HEAP_BYTES      ((size_t)512 * 1024 * 1024)
#define MOST_ALLOCATED_BYTES ((uint64_t)4 * 1024 * 1024 * 1024)
#define MOST_CHOICES         ((size_t)1024 * 1024) /* Or once its schedule is this long. */
#define STEPS_BETWEEN_CHECKS 64u

const char *const verdict_names[] = {
    [VERDICT_CLEAN] = "clean",         [VERDICT_DEADLOCK] = "deadlock",
    [VERDICT_ASSERTION] = "assertion", [VERDICT_EXCEPTION] = "exception",
    [VERDICT_RACE] = "race",           [VERDICT_HANG] = "hang"};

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

static void begin_turn(Run *run, ScheduledThread *next)
{
    next->ran_at = run->moment;
    /* A waiter that has been pulsed has left the queue, and cannot time out any more. */
    next->has_timed_out |=
        fiber_readiness(next->fiber) == FIBER_MAY_TIME_OUT && wait_queue_holds(&next->thread->sync);
    if (run->keeps_schedule && !run->is_ended) {
        Turn turn = {.thread = next->id,
                     .is_round_robin = next == run_round_robin_next(),
                     .is_eager = run->switch_is_eager,
                     .until = TURN_WHOLE};
        MALLOC_VECTOR_PUSH(run->schedule.turns, turn);
    }
    run->switch_is_eager = run->switch_gives_way = false;
}

/* Most old values are never read, so a write's REORDER_KEEP is recorded only when a stale read uses
 * the value that it has kept. But a person may leave a schedule before that read, and the new
 * schedule must still show the old value; for that, there is `records_every_keep`. */
bool run_reorder(Run *run, const ScheduledThread *self, Reordering reordering)
{
    if (!memory_reorder(&run->memory, self, reordering))
        return false;
    Reorderings *record = &run->schedule.reorderings;
    if (run->keeps_schedule && reordering.kind == REORDER_STALE && !run->records_every_keep)
        MALLOC_VECTOR_PUSH(*record, (Reordering){REORDER_KEEP, .at = reordering.write});
    if (run->keeps_schedule && (reordering.kind != REORDER_KEEP || run->records_every_keep))
        MALLOC_VECTOR_PUSH(*record, reordering);
    return true;
}

void run_drain_all(Run *run, const ScheduledThread *self)
{
    StepId at = scheduled_next_step(self);
    while (run->memory.pending_count > 0)
        run_reorder(run, self, (Reordering){REORDER_DRAIN, at, .write = run->memory.pending[0].by});
}

/* Ending */

void run_note_error(Run *run, Span text)
{
    if (run->is_ended)
        return;
    buffer_clear(&run->failure_report);
    span_write(&run->failure_report, text);
}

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
    if (run->is_ended && !runtime.is_ending) {
        bool is_stuck = run->verdict == VERDICT_DEADLOCK || run->verdict == VERDICT_HANG;
        runtime_end(is_stuck ? STATUS_DEADLOCK : STATUS_FAILED);
    }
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
    ScheduledThread *parent = running_thread();
    if (!parent && current->ends_at_failure) /* Main is starting, so the runtime is open by now. */
        runtime.on_trap = on_trap;
    if (!fiber->data)
        fiber->data = malloc(sizeof(ScheduledThread));
    ScheduledThread *started = fiber->data;
    if (!started)
        return false;
    Thread *thread = fiber->argument;
    uint64_t stable_id = parent ? mix(parent->stable_id, ++parent->started_count) : 0;
    *started = (ScheduledThread){fiber,
                                 thread,
                                 thread->sync.id,
                                 fiber->slot,
                                 (uint32_t)stable_id,
                                 .ran_at = current->moment,
                                 .wait_clock.deadline_frame = -1};
    if (current->scheduler.on_start)
        current->scheduler.on_start(current->scheduler.context, started);
    return true;
}

/* The deadlock watchdog sets `was_warned` in the threads of a cycle of waits, just before the last
 * of them blocks. An interrupt could break the cycle, so a program that has one must run on. */
static void end_if_in_lock_cycle(Run *run, const ScheduledThread *self)
{
    if (!self || self->fiber->has_ended || !self->thread->was_warned || run->is_ended ||
        flow_program_uses(OP_INTERRUPT))
        return;
    /* What the runtime has written calls the cycle a warning, but here it is a failure. */
    buffer_clear(&run->failure_report);
    report_cycle(&run->failure_report, self->thread);
    if (run->listener.on_lock_cycle)
        run->listener.on_lock_cycle(run->listener.context, self);
    run_end(run, VERDICT_DEADLOCK);
}

static Fiber *choose_fiber(void)
{
    Run *run = current;
    const ScheduledThread *last = running_thread();
    if (last && !last->is_at_probe && run->memory.model != MEMORY_SC)
        memory_block(&run->memory, last->id);
    if (run->ends_at_lock_cycle)
        end_if_in_lock_cycle(run, running_thread());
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
    Run *run = current;
    if (run->is_explored && !run->is_ended && hang_report_stall())
        run_end(run, VERDICT_HANG);
    if (run->ends_at_stall)
        run_end(run, VERDICT_CLEAN);
    return run->is_ended && check_ended(run);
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
    if (run->schedule.turns.count > 0) {
        Turn *turn = &run->schedule.turns.items[run->schedule.turns.count - 1];
        turn->until = self->steps;
        turn->gave_way = run->switch_gives_way;
    }
    if (!run->switch_gives_way)
        log_tell(LOG_PREEMPTED, self->id, NULL, next->id);
    begin_turn(run, next);
    thread_call_out(self->thread, switch_to, next->fiber);
}

static void check_limits(Run *run)
{
    if (run->moment >= run->most_steps)
        run_cut_off(run);
    if (run->moment % STEPS_BETWEEN_CHECKS != 0)
        return;
    if (collector->used_bytes() > MOST_HEAP_BYTES ||
        mark_sweep_requested_bytes() > MOST_ALLOCATED_BYTES ||
        run->schedule.turns.count + run->schedule.reorderings.count > MOST_CHOICES)
        run_cut_off(run);
    if (run->may_go_on && !run->may_go_on(run->context))
        run_end(run, VERDICT_CLEAN);
}

/* Call this when the instruction that the thread has just run was a back edge (flow.h). */
static void follow_back_edge(Run *run, ScheduledThread *self, const Instruction *next)
{
    const Op *edge = self->back_edge;
    self->back_edge = NULL;
    self->has_looped = next != op_instruction(edge) + 1;
    if (!self->has_looped)
        return;
    self->endless_rounds += flow_closes_endless_loop(edge);
    if (run->cycle.state == CYCLE_UNDER_WAY)
        hang_note_loop(self, edge);
    /* A loop in this frame means that the library call which held a deadline has returned. So the
     * wait clock can start again; if it did not, a loop that retries a timed wait would never come
     * back to the same state. */
    if (scheduled_frame_slot(self) <= self->wait_clock.deadline_frame) {
        self->wait_clock = (WaitClock){.deadline_frame = -1};
        self->fiber->timed_out_ns = 0;
    }
}

/* The library reads the wait clock to work out a deadline. It keeps that at most until it returns
 * to the program's frame that called it, so this notes which frame that is. */
static void note_wait_clock_read(ScheduledThread *self)
{
    WaitClock *clock = &self->wait_clock;
    if (clock->deadline_frame < 0)
        self->fiber->timed_out_ns = 0;
    clock->reads++;
    Frame frame = frame_innermost(self->thread);
    while (frame_exists(&frame) && method_is_library(op_function(frame.op)->method))
        frame_to_caller(&frame);
    ptrdiff_t slot = frame_exists(&frame) ? frame.slots - self->thread->mutator.stack : 0;
    if (clock->deadline_frame < 0 || slot < clock->deadline_frame)
        clock->deadline_frame = slot;
}

static void find_next_action(ScheduledThread *self, const Instruction *instruction)
{
    if (self->copy.action.kind != ACTION_NONE)
        self->action = self->copy.action;
    else if (!action_is_impossible(instruction->opcode))
        self->action = action_of(self->thread, instruction);
    else if (self->action.kind != ACTION_NONE)
        self->action = (Action){0};
}

/* Accounts for the instruction that the thread has just finished. */
static void end_step(Run *run, ScheduledThread *self, const Instruction *next)
{
    if (run->memory.model != MEMORY_SC)
        memory_end_step(&run->memory, self);
    if (self->action.kind != ACTION_NONE && run->listener.after_action && !run->is_ended)
        run->listener.after_action(run->listener.context, self);
    self->has_looped = self->has_timed_out = false;
    if (self->back_edge)
        follow_back_edge(run, self, next);
}

static void begin_step(Run *run, ScheduledThread *self, const Instruction *instruction)
{
    if (run->memory.model != MEMORY_SC)
        memory_begin_step(&run->memory, self);
    ActionKind kind = self->action.kind;
    if (kind == ACTION_NONE) {
        if (flow_is_jump(instruction->opcode) && flow_is_back_edge(self->thread->ip))
            self->back_edge = self->thread->ip;
        return;
    }
    if (kind == ACTION_MONITOR)
        self->lock_entries = state_lock_entries(self->action.object);
    if (kind == ACTION_CLOCK)
        host.pause(CLOCK_READ_NS);
    if (self->action.times_wait)
        note_wait_clock_read(self);
    else if (kind == ACTION_CLOCK || kind == ACTION_INPUT)
        run->outside_reads++;
    if (run->listener.before_action)
        run->listener.before_action(run->listener.context, self);
}

static bool run_observe(Thread *thread, const Instruction *instruction)
{
    Run *run = current;
    ScheduledThread *self = fiber_running()->data;
    end_step(run, self, instruction);
    if (run->most_steps)
        check_limits(run);
    find_next_action(self, instruction);
    self->is_at_probe = true;
    if (run->torture_interval && run->moment % run->torture_interval == 0)
        mark_sweep_collect();
    ScheduledThread *next =
        check_ended(run) ? self : run->scheduler.on_probe(run->scheduler.context, self);
    if (next != self && !check_ended(run)) {
        switch_at_probe(run, self, next);
        /* Other threads have run, so a compare-and-swap that would have written may only read. */
        find_next_action(self, instruction);
    }
    if (run->scheduler.on_step && !check_ended(run))
        run->scheduler.on_step(run->scheduler.context, self);
    if (check_ended(run))
        return false;

    self->is_at_probe = false;
    self->steps++;
    if (run->counts_program_steps)
        self->program_steps += !method_is_library(op_function(thread->ip)->method);
    self->ran_at = ++run->moment;
    if (run->observer && !run->observer(thread, instruction))
        return false;
    begin_step(run, self, instruction);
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

/* Host.now_ns in a search. When the library times a wait, it gets the thread's own WaitClock. */
static int64_t explored_now_ns(void)
{
    const ScheduledThread *self = running_thread();
    if (!self || !self->action.times_wait || self->is_at_probe)
        return fiber_host().now_ns();
    return self->fiber->timed_out_ns + (int64_t)self->wait_clock.reads * CLOCK_READ_NS;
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
    const char *torture = getenv("SYNCVM_TORTURE");
    run->torture_interval = torture ? (uint32_t)strtoul(torture, NULL, 10) : 0;
    options->precise_collector = roots_collector(run->torture_interval);
    fiber_reset(&policy);
}

void run_close(Run *run)
{
    if (log_listener == on_log)
        log_listener = NULL;
    schedule_free(&run->schedule);
    buffer_free(&run->failure_report);
    state_free(&run->hasher);
    flow_close();
    current = NULL;
}

void run_reset(Run *run)
{
    fiber_reset(&policy);
    log_listener = run->listener.on_log ? on_log : NULL;
    schedule_copy(&run->schedule, &(Schedule){0});
    buffer_clear(&run->failure_report);
    memory_reset(&run->memory);
    run->cycle = (Cycle){0};
    run->moment = run->outside_reads = 0;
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
