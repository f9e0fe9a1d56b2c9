/* control.c: runs or steps the program, and stops it again.
 *
 * Under `syncvm debug`, the code has a *probe* before each instruction, which calls
 * debugger_observe. A run from one prompt to the next goes like this:
 *
 * 1. The debugger describes the step in `step`, releases the threads, and sleeps.
 * 2. The first thread to reach a breakpoint or the end of the step sets `is_halting` and wakes the
 *    debugger. From then on, every thread waits at its next probe.
 * 3. The debugger stops the world at a safepoint, as a collection does, and reports why.
 *
 * While it sleeps, the debugger also polls for reasons that no thread reports, such as Ctrl-C or a
 * deadlock. Code without probes, as under `syncvm attach`, stops only for those reasons, for a
 * `break` instruction, or for a failure.
 */
#include <sched.h>

#include "vm/inspect/deadlock.h"
#include "vm/inspect/described.h"
#include "vm/interpreter/interpreter.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/threads/ending.h"
#include "vm/threads/safepoint.h"
#include "vm/tools/debug/activity.h"
#include "vm/tools/debug/collection.h"
#include "vm/tools/debug/command.h"
#include "vm/tools/debug/header_watch.h"
#include "vm/tools/debug/reverse.h"
#include "vm/tools/debug/watchpoint.h"

/* How often the debugger calls poll_for_stop, during a free run and during a step. */
#define RUN_POLL_MS  20
#define STEP_POLL_MS 1

/* How long a stepped thread may stay blocked, while others run, before the step is abandoned. */
#define BLOCKED_STEP_TIMEOUT_MS 2000

/* `t` runs at most this many instructions to get out of the class library. Other threads stand
 * still meanwhile, so a loop there that spins until one of them acts would never end. */
#define MOST_SKIPPED_INSTRUCTIONS 1000000u

typedef enum {
    STOP_NONE,
    STOP_STEPPED,
    STOP_AT_BREAKPOINT,
    STOP_AT_WATCHPOINT,
    STOP_AT_BREAK, /* A `break` instruction. */
    STOP_AT_FAILURE,
    STOP_IN_HANG,    /* A replay has gone once round the cycle that its token names. */
    STOP_ON_REQUEST, /* Debugger.wants_break returned true. */
    STOP_IN_DEADLOCK,
    STOP_THREAD_BLOCKED, /* The stepped thread cannot finish its step. */
    STOP_THREAD_ENDED,   /* The stepped thread has ended. */
    STOP_PROGRAM_ENDED,
} StopReason;

/* The step in progress. The debugger sets it while the world is stopped, so running threads read it
 * without a lock. */
static struct {
    RunMode mode;
    uint32_t thread;          /* The id of the stepped thread, or 0 if none is being stepped. */
    ptrdiff_t frame;          /* The depth of that thread's frame when the step began. */
    const Instruction *from;  /* Where the step began; NULL if the thread had run nothing yet. */
    const Instruction *until; /* If not NULL, the step ends at this instruction and no other. */
    bool is_from_library;     /* The step began in the class library. */
    /* If `p` or `gu` began in an async method, the object for that call of it. Once the call has
     * been suspended, the step follows it to whichever thread resumes it. The flag is relaxed,
     * since whatever hands the call to that thread also orders the two. */
    const Object *async_call;
    atomic_bool was_suspended;
    /* How many more of the library's instructions `t` may pass. Only the thread that is being
     * stepped uses it; or with a timeline, the one thread that is running. */
    uint32_t skips_left;
    /* The stepped thread is still in the probe of `from`, which must not stop it a second time.
     * That thread clears this itself, and no other reads it. */
    bool is_at_probe;
    /* If `timeline` is not NULL, the run ends at `moment`, in whichever thread is running then. A
     * *moment* is a count of the instructions that all threads have run. */
    const Timeline *timeline;
    uint64_t moment;
    uint64_t last_program_moment; /* The latest so far that was outside the class library. */
    ReverseSearch *search;        /* If not NULL, it is shown each instruction before `moment`. */
} step;

/* These two say which threads must wait at their probes. They are written with the thread list
 * locked. Relaxed order is enough, because a thread that sees that it must wait takes that lock and
 * reads them again. A program under `syncvm debug` starts out halted. */
static atomic_bool is_halting = true;
static _Atomic uint32_t only_thread; /* The id of the only thread that may run, or 0 for all. */

/* The thread list's lock guards these. */
static Debugger *controller; /* The debugger that has run the program and not yet released it. */
static StopReason stop_reason;
static uint32_t stopped_thread;      /* The id of the thread that becomes the current one. */
static CollectionReport collections; /* Those that the program has asked for during this step. */

static bool must_wait(const Thread *self)
{
    uint32_t only = atomic_load_explicit(&only_thread, memory_order_relaxed);
    return atomic_load_explicit(&is_halting, memory_order_relaxed) ||
           (only && only != self->sync.id);
}

/* The thread list must be locked, here and in the three functions that follow. */
static void wait_until_released(Thread *self)
{
    while (must_wait(self) && !runtime.is_ending)
        safepoint_hold(self);
}

/* Releases the thread whose id is `only`, or every thread if that is 0. */
static void release_threads(uint32_t only)
{
    atomic_store_explicit(&is_halting, false, memory_order_relaxed);
    atomic_store_explicit(&only_thread, only, memory_order_relaxed);
    for (uint32_t i = 0; i < thread_list_count(); i++)
        safepoint_release(thread_list_at(i));
}

/* Records the reason, makes every thread wait at its next probe, and wakes the debugger. */
static void begin_halt(StopReason reason, uint32_t thread)
{
    stop_reason = reason;
    stopped_thread = thread;
    atomic_store_explicit(&is_halting, true, memory_order_relaxed);
    event_set(controller->tool_thread.resume);
}

/* Stops the program because of this thread, and waits until the debugger releases the thread.
 * Returns false if the stop was not reported, because another thread was first or the debugger has
 * gone. */
static bool halt(Thread *self, StopReason reason)
{
    bool is_first = controller && !must_wait(self);
    if (is_first)
        begin_halt(reason, self->sync.id);
    wait_until_released(self);
    return is_first;
}

/* An op's position is 0 if its thread has run nothing yet. */
static bool is_in_library(const Thread *thread)
{
    return thread->ip->position && method_is_library(op_function(thread->ip)->method);
}

/* Whether `t` and `t-` pass over the thread's next instruction: it is the library's, or has no line
 * because the compiler made it up. */
static bool is_skipped(const Thread *thread)
{
    return is_in_library(thread) || (thread->ip->position && !frame_is_traced(thread->ip));
}

/* The object for the call of an async method that the thread's innermost frame runs, or NULL. The
 * body's parameters are that object, and the number of the `await` to resume at. */
static const Object *async_call_of(const Thread *thread)
{
    const Method *method = thread->ip->position ? op_function(thread->ip)->method : NULL;
    bool is_body = method && method->parameter_count == 2 && !method_is_library(method) &&
                   described_is_async(method->locals.items[0]->type);
    return is_body ? thread->fp[0].object : NULL;
}

static bool follows_async_call(void)
{
    return atomic_load_explicit(&step.was_suspended, memory_order_relaxed);
}

/* Whether `p` has left its line. A jump backwards counts too, or it would run the whole of a loop
 * that is on one line. */
static bool has_left_line(const Instruction *next)
{
    return step.mode == RUN_ONE_LINE &&
           (next->place.line != step.from->place.line || next <= step.from);
}

/* Whether the step ends just before `next`, which this thread is about to run. */
static bool has_finished_step(const Thread *self, const Instruction *next)
{
    /* An async body returns true to be suspended, and false when it has ended. */
    bool is_in_call = step.async_call && async_call_of(self) == step.async_call;
    if (is_in_call && next->opcode == OP_RET && self->mutator.top[-1].integer)
        atomic_store_explicit(&step.was_suspended, true, memory_order_relaxed);
    if (follows_async_call())
        return is_in_call && next->place.line && self->fp[1].integer == 0 &&
               (next->opcode == OP_RET || has_left_line(next));
    if (step.thread != self->sync.id && !step.timeline)
        return false;
    if (step.skips_left > 0 && is_skipped(self)) {
        step.skips_left--;
        return false;
    }
    if (step.timeline) /* The caller has checked that step.moment has come. */
        return true;
    if (step.until || step.mode == RUN_ONE_INSTRUCTION)
        return !step.until || next == step.until;
    /* `p` and `gu` never stop in generated code, nor in the library unless they began there. */
    if (!next->place.line || (is_in_library(self) && !step.is_from_library))
        return false;
    if (!step.from || debugger_frame_offset(self) < step.frame)
        return true;
    return debugger_frame_offset(self) == step.frame && has_left_line(next);
}

/* A scheduled run also calls the observer for each element that an instruction copies. Those calls
 * are moments, but not new arrivals at the instruction. */
static bool is_at_probe(const Thread *thread)
{
    return thread->ip->handler == interpreter_handler(DO_PROBE);
}

/* On the way to step.moment, nothing stops the program. A ReverseSearch is told what would have. */
static void pass_moment(const Thread *self, const Instruction *instruction)
{
    if (watchpoint_any_is_set()) {
        thread_list_lock();
        if (watchpoint_has_triggered(self)) {
            watchpoint_accept_changes(NULL);
            if (step.search && step.search->mode == RUN_BACK_TO_STOP)
                reverse_see_stop(step.search, step.timeline->now());
        }
        thread_list_unlock();
    }
    if (step.search && is_at_probe(self))
        reverse_see_instruction(step.search, step.timeline->now(), self, instruction,
                                async_call_of(self));
}

/* Returns whether the thread has had to stop because a watched place has changed. */
static bool stop_for_watchpoint(Thread *self)
{
    thread_list_lock();
    bool has_triggered = !runtime.is_ending && watchpoint_has_triggered(self);
    if (has_triggered)
        halt(self, STOP_AT_WATCHPOINT);
    thread_list_unlock();
    return has_triggered;
}

/* While a watchpoint is set, threads take turns at instructions that can write (watchpoint.h). This
 * one waits at a safepoint, since the thread whose turn it is may start a collection. */
static void await_turn_to_write(Thread *self, const Instruction *instruction)
{
    thread_list_lock();
    while (!runtime.is_ending && (must_wait(self) || !watchpoint_take_turn(self, instruction))) {
        if (!must_wait(self)) {
            safepoint_become_safe(self);
            thread_list_unlock();
            sched_yield();
            thread_list_lock();
            safepoint_become_running(self);
        }
        if (!must_wait(self) && watchpoint_has_triggered(self))
            halt(self, STOP_AT_WATCHPOINT);
        wait_until_released(self);
        if (step.thread == self->sync.id) /* A step that began meanwhile is past this probe. */
            step.is_at_probe = false;
    }
    thread_list_unlock();
}

/* Stops the thread if a breakpoint, a watchpoint or the step's end says so. Returns false if the
 * thread must end.
 *
 * This is a loop because the debugger may change the step or the breakpoints while the thread
 * waits, and because a thread that was not the first to stop must report its stop later. */
static bool stop_if_due(Thread *self, const Instruction *instruction)
{
    for (bool has_stopped_here = false;;) {
        if (must_wait(self)) {
            thread_list_lock();
            wait_until_released(self);
            thread_list_unlock();
        }
        if (sync_thread_has_alert(&self->sync, ALERT_ABORT))
            return false;
        if (step.timeline && !is_skipped(self))
            step.last_program_moment = step.timeline->now();
        if (step.timeline && !has_stopped_here && step.timeline->now() < step.moment) {
            pass_moment(self, instruction);
            return true;
        }
        if (watchpoint_any_is_set() && stop_for_watchpoint(self))
            continue;
        if (step.thread == self->sync.id && step.is_at_probe) {
            step.is_at_probe = false;
            return true;
        }
        bool has_arrived = is_at_probe(self);
        if (!has_arrived && !step.timeline)
            return true;
        StopReason reason = has_arrived && breakpoint_at(instruction) >= 0 ? STOP_AT_BREAKPOINT
                            : has_finished_step(self, instruction)         ? STOP_STEPPED
                                                                           : STOP_NONE;
        if (has_stopped_here || reason == STOP_NONE)
            return true;
        thread_list_lock();
        has_stopped_here = halt(self, reason);
        thread_list_unlock();
    }
}

bool debugger_observe(Thread *self, const Instruction *instruction)
{
    if (!stop_if_due(self, instruction))
        return false;
    if (watchpoint_any_is_set())
        await_turn_to_write(self, instruction);
    return true;
}

/* The runtime calls this at a `break` instruction or a failure, with the thread list locked. A run
 * to a moment ignores `break`, so that stepping backwards does not stop early. */
static void on_trap(Thread *self, Trap trap)
{
    if (trap == TRAP_BREAK && step.timeline)
        return;
    if (trap == TRAP_BREAK && step.thread == self->sync.id && step.from == op_instruction(self->ip))
        return; /* The user is stepping over this `break`. */
    static const StopReason reasons[] = {
        [TRAP_BREAK] = STOP_AT_BREAK, [TRAP_FAILURE] = STOP_AT_FAILURE, [TRAP_HANG] = STOP_IN_HANG};
    while (!halt(self, reasons[trap]) && controller && !runtime.is_ending)
        continue;
}

/* Describes the next step in `step`. `thread` may be NULL for RUN_FREELY. */
static void plan_step(RunMode mode, const Thread *thread)
{
    step.mode = mode;
    step.until = NULL;
    step.skips_left = 0;
    step.timeline = NULL;
    step.async_call = mode == RUN_ONE_LINE || mode == RUN_TO_CALLER ? async_call_of(thread) : NULL;
    atomic_store_explicit(&step.was_suspended, false, memory_order_relaxed);
    step.thread = mode == RUN_FREELY ? 0 : thread->sync.id;
    if (mode == RUN_FREELY)
        return;
    step.frame = debugger_frame_offset(thread);
    step.from = thread->ip->position ? op_instruction(thread->ip) : NULL;
    step.is_from_library = is_in_library(thread);
    step.is_at_probe = is_at_probe(thread);
}

static void plan_run_to_moment(const Timeline *timeline, uint64_t moment)
{
    plan_step(RUN_FREELY, NULL);
    step.timeline = timeline;
    step.moment = moment;
    step.last_program_moment = 0;
}

/* A step that blocks without a timeout may never finish. The debugger gives up on it once no thread
 * is left that could wake the stepped thread, or at `*give_up_at`. */
static bool should_give_up_step(const Thread *stepped, Deadline *give_up_at)
{
    if (!activity_sleeps_indefinitely(stepped)) {
        *give_up_at = deadline_after(BLOCKED_STEP_TIMEOUT_MS);
        return false;
    }
    for (uint32_t i = 0; i < thread_list_count(); i++)
        if (!activity_sleeps_indefinitely(thread_list_at(i)))
            return deadline_has_passed(*give_up_at);
    return true;
}

/* Checks the reasons to stop that no thread reports. It briefly unlocks the thread list. */
static StopReason poll_for_stop(Debugger *debugger, Deadline *give_up_at)
{
    uint32_t id = follows_async_call() ? 0 : step.thread;
    const Thread *stepped = thread_list_find(id);
    if (thread_list_count() == 0)
        return STOP_PROGRAM_ENDED;
    if (!step.timeline && watchpoint_any_is_set() && watchpoint_has_triggered(NULL))
        return STOP_AT_WATCHPOINT; /* The thread that made the change has blocked. */
    if (id && !stepped && !runtime.is_ending)
        return STOP_THREAD_ENDED;
    if (deadlock_is_total())
        return STOP_IN_DEADLOCK;
    if (stepped && should_give_up_step(stepped, give_up_at))
        return STOP_THREAD_BLOCKED;
    if (stepped && stepped->wait && atomic_load_explicit(&only_thread, memory_order_relaxed))
        release_threads(0); /* The stepped thread may need the others to wake it. */

    thread_list_unlock();
    bool wants_break = debugger->wants_break(debugger->context);
    thread_list_lock();
    return wants_break ? STOP_ON_REQUEST : STOP_NONE;
}

/* The thread list must be locked. The world is stopped before and after the call. */
static void run_until_stopped(Debugger *debugger)
{
    controller = debugger;
    runtime.on_trap = on_trap;
    stop_reason = STOP_NONE;
    release_threads(step.mode == RUN_ONE_INSTRUCTION ? step.thread : 0);
    debugger_resume_world(debugger);
    Deadline give_up_at = deadline_after(BLOCKED_STEP_TIMEOUT_MS);
    while (stop_reason == STOP_NONE) {
        safepoint_sleep(&debugger->tool_thread,
                        deadline_after(step.thread ? STEP_POLL_MS : RUN_POLL_MS));
        StopReason reason =
            stop_reason == STOP_NONE ? poll_for_stop(debugger, &give_up_at) : STOP_NONE;
        if (reason != STOP_NONE && stop_reason == STOP_NONE)
            begin_halt(reason, debugger->current);
    }
    debugger_stop_world(debugger);
}

static void write_reason(Buffer *out, const Thread *thread)
{
    if (stop_reason == STOP_AT_BREAKPOINT)
        buffer_printf(out, "Breakpoint %d hit\n", breakpoint_at(op_instruction(thread->ip)));
    else if (stop_reason == STOP_AT_BREAK)
        buffer_add_text(out, "Break instruction\n");
    else if (stop_reason == STOP_AT_FAILURE)
        buffer_add_text(out, "Stopped at the failure. Going on will end the program.\n");
    else if (stop_reason == STOP_IN_HANG)
        buffer_add_text(out,
                        "Stopped after one round of the hang. Going on will end the program.\n");
    else if (stop_reason == STOP_ON_REQUEST)
        buffer_add_text(out, "Stopped\n");
    else if (stop_reason == STOP_THREAD_BLOCKED)
        buffer_add_text(out, "The step has not finished: the thread is blocked.\n");
    else if (stop_reason == STOP_THREAD_ENDED)
        buffer_printf(out, "Thread %u has ended.\n", step.thread);
}

/* Ends this run of the program, and starts a new one that is to stop at `moment`. On return, the
 * world is stopped before the new run has done anything. */
static void restart_program(Debugger *debugger, uint64_t moment)
{
    watchpoint_restart();
    debugger_resume_world(debugger);
    thread_list_unlock();
    debugger->timeline->restart(moment);
    thread_list_lock();
    debugger_stop_world(debugger);
    watchpoint_restart();
    debugger->failure_status = 0;
    plan_run_to_moment(debugger->timeline, moment);
}

/* If `t-` has ended inside the class library, goes back again, to the program's last instruction
 * before it; or if there was none, to its first. */
static void back_out_of_library(Debugger *debugger)
{
    if (stop_reason != STOP_STEPPED || !is_skipped(thread_list_find(stopped_thread)))
        return;
    restart_program(debugger, step.last_program_moment);
    step.skips_left = MOST_SKIPPED_INSTRUCTIONS;
    run_until_stopped(debugger);
}

/* Runtime.collect, for the length of a step. */
static void collect_in_step(Thread *self)
{
    if (collection_is_asked_for(self))
        collection_run(&collections);
    else
        heap_collect();
}

/* For `p-` and `g-`: repeats the run so far, to find the moment to go back to, and then turns the
 * call into a run to that moment. Returns false if the user has interrupted the search. */
static bool search_backwards(Call *call)
{
    Debugger *debugger = call->debugger;
    const Thread *thread = thread_list_find(debugger->current);
    uint64_t present = debugger->timeline->now();
    ReverseSearch search = reverse_start(call->run, present, thread, async_call_of(thread));
    restart_program(debugger, present);
    step.search = &search;
    run_until_stopped(debugger);
    step.search = NULL;

    bool is_to_stop = call->run == RUN_BACK_TO_STOP;
    call->run = RUN_FROM_START;
    call->moment = is_to_stop ? 0 : present;
    bool is_found = reverse_finish(&search, &call->moment);
    if (stop_reason == STOP_ON_REQUEST)
        return false;
    call->skips_library = !is_found && is_to_stop && !runtime.options.shows_library_frames;
    if (!is_found)
        buffer_add_text(call->out, is_to_stop
                                       ? "Nothing earlier would stop it. This is the start.\n"
                                       : "The thread has run no earlier line.\n");
    return true;
}

static void run_as_asked(Call *call)
{
    Debugger *debugger = call->debugger;
    if ((call->run == RUN_BACK_ONE_LINE || call->run == RUN_BACK_TO_STOP) &&
        !search_backwards(call))
        return;
    const Timeline *timeline = debugger->timeline;
    if (call->run == RUN_FROM_START)
        restart_program(debugger, call->moment);
    else if (call->run == RUN_ONE_INSTRUCTION && timeline)
        plan_run_to_moment(timeline, timeline->now() + 1);
    else
        plan_step(call->run, thread_list_find(debugger->current));
    bool is_step = call->run != RUN_FREELY && call->run != RUN_FROM_START;
    HeaderWatch watch = is_step ? header_watch_start() : (HeaderWatch){0};
    if (is_step && call->skips_library)
        step.skips_left = MOST_SKIPPED_INSTRUCTIONS;
    runtime.collect = is_step ? collect_in_step : NULL;
    run_until_stopped(debugger);
    runtime.collect = NULL;
    collection_write(call->out, &collections);
    if (call->run == RUN_FROM_START && call->skips_library)
        back_out_of_library(debugger);
    if (is_step)
        header_watch_finish(&watch, call->out, call->run == RUN_ONE_INSTRUCTION);
}

void control_run(Call *call)
{
    Debugger *debugger = call->debugger;
    if (controller && controller != debugger) {
        buffer_add_text(call->out, "Another debugger is running this program.\n");
        return;
    }
    run_as_asked(call);
    if (thread_list_count() == 0) {
        buffer_printf(call->out, "The program has ended, with status %d.\n", runtime.ending_status);
        debugger->state = DEBUGGER_ENDED;
        return;
    }
    uint32_t writer = watchpoint_accept_changes(call->out);
    if (stop_reason == STOP_AT_WATCHPOINT && thread_list_find(writer))
        stopped_thread = writer;
    const Thread *thread =
        thread_list_find(stopped_thread) ? thread_list_find(stopped_thread) : thread_list_at(0);
    debugger->current = thread->sync.id;
    if (stop_reason == STOP_IN_DEADLOCK || stop_reason == STOP_IN_HANG)
        debugger->failure_status = STATUS_DEADLOCK;
    else if (stop_reason == STOP_AT_FAILURE)
        debugger->failure_status = STATUS_FAILED;
    bool has_failed = stop_reason == STOP_AT_FAILURE || stop_reason == STOP_IN_HANG;
    debugger->failed_thread = has_failed ? thread->sync.id : 0;
    write_reason(call->out, thread);
    if (stop_reason == STOP_IN_DEADLOCK)
        report_deadlock(call->out);
    else
        show_place(call->out, thread);
}

void control_release(const Debugger *debugger)
{
    if (controller && controller != debugger)
        return;
    controller = NULL;
    runtime.on_trap = NULL;
    step.thread = 0;
    step.async_call = NULL;
    step.timeline = NULL;
    breakpoint_clear_all();
    release_threads(0);
}

void debugger_stop(Debugger *debugger)
{
    thread_list_lock();
    debugger_stop_world(debugger);
    if (!thread_list_find(debugger->current) && thread_list_count() > 0)
        debugger->current = thread_list_at(0)->sync.id;
    thread_list_unlock();
}

/* The method that has METHOD_IS_MAIN, or NULL. */
static const Method *find_source_main(const Module *module)
{
    for (uint32_t i = 0; i < module->methods.count; i++)
        if (module->methods.items[i]->flags & METHOD_IS_MAIN)
            return module->methods.items[i];
    return NULL;
}

void debugger_stop_at_start(Debugger *debugger)
{
    thread_list_lock();
    while (!thread_list_at(0)->is_held)
        safepoint_sleep(&debugger->tool_thread, deadline_after(STEP_POLL_MS));
    thread_list_unlock();
    debugger_stop(debugger);

    /* In C#, run on through the compiler's start-up code, to the first line that the user wrote. */
    const Method *source_main = find_source_main(runtime.program.module);
    if (!source_main)
        return;
    thread_list_lock();
    plan_step(RUN_ONE_LINE, thread_list_at(0));
    step.until = breakpoint_start_of(source_main);
    run_until_stopped(debugger);
    thread_list_unlock();
}
