/* control.c: letting the program run, and catching it again.
 *
 * In probed code, each thread asks before each instruction whether it should stop. The first to
 * find a reason raises `is_halting`, which makes every other thread wait at its next probe, and
 * wakes the debugger, which then stops the world in the usual way.
 */
#include "vm/inspect/deadlock.h"
#include "vm/interpreter/interpreter.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/threads/ending.h"
#include "vm/threads/safepoint.h"
#include "vm/tools/debug/command.h"
#include "vm/tools/debug/header_watch.h"

#define LOOK_EVERY_MS      20 /* For Ctrl-C, a deadlock, or the end of the program. */
#define STEP_LOOK_EVERY_MS 1
#define STEP_PATIENCE_MS   2000 /* With a stepped thread that is asleep while others run. */

typedef enum {
    STOP_NONE,
    STOP_STEPPED,
    STOP_AT_BREAKPOINT,
    STOP_AT_BREAK,
    STOP_AT_FAILURE,
    STOP_ON_REQUEST,
    STOP_IN_DEADLOCK,
    STOP_THREAD_BLOCKED,
    STOP_THREAD_ENDED,
    STOP_PROGRAM_ENDED,
} Stop;

/* Set while the world is stopped, so running threads read it with no lock. */
static struct {
    RunMode mode;
    uint32_t thread; /* 0 unless it is a step. */
    ptrdiff_t frame; /* Where its frame was, which is further up for each call. */
    const Instruction *from;
    const Instruction *until; /* If there is one, nothing else ends the step. */
    bool is_from_library;
    /* On a timeline, a step may end at a moment instead, in whichever thread runs then. */
    const Timeline *timeline;
    uint64_t moment;
    bool is_at_probe; /* It has yet to get past the probe that it was stopped at. */
} step;

/* These two are written with the thread list locked. They are relaxed, as a thread that sees either
 * raised takes that lock and looks again. A program under `debug` starts out halted. */
static atomic_bool is_halting = true;
static _Atomic uint32_t soloist; /* The id of the only thread that may run, or 0. */

/* The thread list's lock guards these. */
static Debugger *runner;
static Stop stop;
static uint32_t stopped_thread;

static bool must_wait(const Thread *self)
{
    uint32_t only = atomic_load_explicit(&soloist, memory_order_relaxed);
    return atomic_load_explicit(&is_halting, memory_order_relaxed) ||
           (only && only != self->sync.id);
}

static void wait_for_turn(Thread *self)
{
    while (must_wait(self) && !runtime.is_ending)
        safepoint_hold(self);
}

static void let_run(uint32_t only)
{
    atomic_store_explicit(&is_halting, false, memory_order_relaxed);
    atomic_store_explicit(&soloist, only, memory_order_relaxed);
    for (uint32_t i = 0; i < thread_list_count(); i++)
        safepoint_release(thread_list_at(i));
}

static void begin_halt(Stop reason, uint32_t thread)
{
    stop = reason;
    stopped_thread = thread;
    atomic_store_explicit(&is_halting, true, memory_order_relaxed);
    event_set(runner->visitor.resume);
}

/* Returns false if another thread was first, or the debugger has gone. */
static bool halt(Thread *self, Stop reason)
{
    bool is_first = runner && !must_wait(self);
    if (is_first)
        begin_halt(reason, self->sync.id);
    wait_for_turn(self);
    return is_first;
}

static ptrdiff_t frame_of(const Thread *thread)
{
    return thread->fp - thread->mutator.stack;
}

static bool has_finished_step(const Thread *self, const Instruction *next)
{
    if (step.thread != self->sync.id)
        return step.timeline != NULL;
    if (step.until || step.mode == RUN_ONE_INSTRUCTION)
        return !step.until || next == step.until;
    if (method_is_library(op_function(self->ip)->method) &&
        (!step.is_from_library || !next->place.line))
        return false;
    if (!step.from || frame_of(self) < step.frame)
        return true;
    return step.mode == RUN_ONE_LINE && frame_of(self) == step.frame &&
           (next->place.line != step.from->place.line || next <= step.from);
}

bool debugger_observe(Thread *self, const Instruction *instruction)
{
    for (bool has_stopped_here = false;;) {
        if (must_wait(self)) {
            thread_list_lock();
            wait_for_turn(self);
            thread_list_unlock();
        }
        if (sync_thread_has_alert(&self->sync, ALERT_ABORT))
            return false;
        if (step.timeline && !has_stopped_here && step.timeline->now() < step.moment)
            return true;
        if (step.thread == self->sync.id && step.is_at_probe) {
            step.is_at_probe = false;
            return true;
        }
        Stop reason = breakpoint_at(instruction) >= 0        ? STOP_AT_BREAKPOINT
                      : has_finished_step(self, instruction) ? STOP_STEPPED
                                                             : STOP_NONE;
        if (has_stopped_here || reason == STOP_NONE)
            return true;
        thread_list_lock();
        has_stopped_here = halt(self, reason);
        thread_list_unlock();
    }
}

static void on_trap(Thread *self, Trap trap)
{
    if (trap == TRAP_BREAK && step.timeline)
        return;
    if (trap == TRAP_BREAK && step.thread == self->sync.id && step.from == op_instruction(self->ip))
        return; /* It is being stepped over. */
    while (!halt(self, trap == TRAP_BREAK ? STOP_AT_BREAK : STOP_AT_FAILURE) && runner &&
           !runtime.is_ending)
        continue;
}

static void plan_step(RunMode mode, const Thread *thread)
{
    step.mode = mode;
    step.until = NULL;
    step.timeline = NULL;
    step.thread = mode == RUN_FREELY ? 0 : thread->sync.id;
    if (mode == RUN_FREELY)
        return;
    step.frame = frame_of(thread);
    step.from = thread->ip->position ? op_instruction(thread->ip) : NULL;
    step.is_from_library = step.from && method_is_library(op_function(thread->ip)->method);
    step.is_at_probe = thread->ip->handler == interpreter_handler(DO_PROBE);
}

static void plan_moment(const Timeline *timeline, uint64_t moment)
{
    plan_step(RUN_FREELY, NULL);
    step.timeline = timeline;
    step.moment = moment;
}

/* A step that blocks may never finish. We give up on it once no thread is left to wake it, or
 * when it has slept for too long. */
static bool is_step_in_vain(const Thread *stepper, Deadline *patience_ends)
{
    if (!deadlock_sleeps_indefinitely(stepper)) {
        *patience_ends = deadline_after(STEP_PATIENCE_MS);
        return false;
    }
    for (uint32_t i = 0; i < thread_list_count(); i++)
        if (!deadlock_sleeps_indefinitely(thread_list_at(i)))
            return deadline_has_passed(*patience_ends);
    return true;
}

/* The reasons to stop that no thread reports. */
static Stop look_around(Debugger *debugger, Deadline *patience_ends)
{
    const Thread *stepper = thread_list_find(step.thread);
    if (thread_list_count() == 0)
        return STOP_PROGRAM_ENDED;
    if (step.thread && !stepper && !runtime.is_ending)
        return STOP_THREAD_ENDED;
    if (deadlock_is_total())
        return STOP_IN_DEADLOCK;
    if (stepper && is_step_in_vain(stepper, patience_ends))
        return STOP_THREAD_BLOCKED;
    if (stepper && stepper->wait && atomic_load_explicit(&soloist, memory_order_relaxed))
        let_run(0); /* Only the others can end its wait. */

    thread_list_unlock();
    bool wants_break = debugger->wants_break(debugger->context);
    thread_list_lock();
    return wants_break ? STOP_ON_REQUEST : STOP_NONE;
}

static void run_until_stopped(Debugger *debugger)
{
    runner = debugger;
    runtime.on_trap = on_trap;
    stop = STOP_NONE;
    let_run(step.mode == RUN_ONE_INSTRUCTION ? step.thread : 0);
    safepoint_resume_for_tool(&debugger->visitor);
    Deadline patience_ends = deadline_after(STEP_PATIENCE_MS);
    while (stop == STOP_NONE) {
        safepoint_sleep(&debugger->visitor,
                        deadline_after(step.thread ? STEP_LOOK_EVERY_MS : LOOK_EVERY_MS));
        Stop reason = stop == STOP_NONE ? look_around(debugger, &patience_ends) : STOP_NONE;
        if (reason != STOP_NONE && stop == STOP_NONE)
            begin_halt(reason, debugger->current);
    }
    safepoint_stop_for_tool(&debugger->visitor);
}

static void write_reason(Buffer *out, const Thread *thread)
{
    if (stop == STOP_AT_BREAKPOINT)
        buffer_printf(out, "Breakpoint %d hit\n", breakpoint_at(op_instruction(thread->ip)));
    else if (stop == STOP_AT_BREAK)
        buffer_add_text(out, "Break instruction\n");
    else if (stop == STOP_AT_FAILURE)
        buffer_add_text(out, "Stopped at the failure. Going on will end the program.\n");
    else if (stop == STOP_ON_REQUEST)
        buffer_add_text(out, "Stopped\n");
    else if (stop == STOP_THREAD_BLOCKED)
        buffer_add_text(out, "The step has not finished: the thread is blocked.\n");
    else if (stop == STOP_THREAD_ENDED)
        buffer_printf(out, "Thread %u has ended.\n", step.thread);
}

/* Afterwards the world is stopped, as before, but in a new run that has done nothing yet. */
static void start_again(Debugger *debugger, uint64_t moment)
{
    safepoint_resume_for_tool(&debugger->visitor);
    thread_list_unlock();
    debugger->timeline->restart(moment);
    thread_list_lock();
    safepoint_stop_for_tool(&debugger->visitor);
    debugger->failure_status = 0;
    plan_moment(debugger->timeline, moment);
}

void control_run(Call *call)
{
    Debugger *debugger = call->debugger;
    if (runner && runner != debugger) {
        buffer_add_text(call->out, "Another debugger is running this program.\n");
        return;
    }
    const Timeline *timeline = debugger->timeline;
    if (call->run == RUN_AGAIN)
        start_again(debugger, call->moment);
    else if (call->run == RUN_ONE_INSTRUCTION && timeline)
        plan_moment(timeline, timeline->now() + 1);
    else
        plan_step(call->run, thread_list_find(debugger->current));
    bool is_step = call->run != RUN_FREELY && call->run != RUN_AGAIN;
    HeaderWatch watch = is_step ? header_watch_start() : (HeaderWatch){0};
    run_until_stopped(debugger);
    if (is_step)
        header_watch_finish(&watch, call->out);

    if (thread_list_count() == 0) {
        buffer_printf(call->out, "The program has ended, with status %d.\n", runtime_status());
        debugger->state = DEBUGGER_ENDED;
        return;
    }
    const Thread *thread =
        thread_list_find(stopped_thread) ? thread_list_find(stopped_thread) : thread_list_at(0);
    debugger->current = thread->sync.id;
    if (stop == STOP_IN_DEADLOCK || stop == STOP_AT_FAILURE)
        debugger->failure_status = stop == STOP_IN_DEADLOCK ? STATUS_DEADLOCK : STATUS_FAILED;
    write_reason(call->out, thread);
    if (stop == STOP_IN_DEADLOCK)
        report_deadlock(call->out);
    else
        show_place(call->out, thread);
}

void control_let_go(const Debugger *debugger)
{
    if (runner && runner != debugger)
        return;
    runner = NULL;
    runtime.on_trap = NULL;
    step.thread = 0;
    step.timeline = NULL;
    breakpoint_clear_all();
    let_run(0);
}

void debugger_stop(Debugger *debugger)
{
    thread_list_lock();
    safepoint_stop_for_tool(&debugger->visitor);
    if (!thread_list_find(debugger->current) && thread_list_count() > 0)
        debugger->current = thread_list_at(0)->sync.id;
    thread_list_unlock();
}

void debugger_stop_at_start(Debugger *debugger)
{
    thread_list_lock();
    while (!thread_list_at(0)->is_held)
        safepoint_sleep(&debugger->visitor, deadline_after(STEP_LOOK_EVERY_MS));
    thread_list_unlock();
    debugger_stop(debugger);

    /* In C#, run on through the compiler's start-up code, to the first line that the user wrote. */
    const Method *source_main = module_source_main(runtime.program.module);
    if (!source_main)
        return;
    thread_list_lock();
    plan_step(RUN_ONE_LINE, thread_list_at(0));
    step.until = source_main->code;
    run_until_stopped(debugger);
    thread_list_unlock();
}
