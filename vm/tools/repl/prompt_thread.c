/* prompt_thread.c: runs the REPL's lines on managed threads, and has those threads take turns.
 *
 * A *prompt thread* is main, or one that `:thread NAME` made: it runs the lines that are typed.
 * A *spawned* thread is one that the user's code started. Prompt threads that wake from a wait go
 * on one at a time, in the order in which they fell asleep, so that the output is repeatable.
 */
#include "vm/tools/repl/prompt_thread.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "sync/lock.h"
#include "sync/monitor.h"
#include "vm/inspect/deadlock.h"
#include "vm/interpreter/interpreter.h"
#include "vm/interpreter/thread_start.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/threads/ending.h"
#include "vm/threads/poll.h"
#include "vm/threads/safepoint.h"
#include "vm/threads/watchdog.h"
#include "vm/tools/debug/activity.h"
#include "vm/tools/repl/io.h"
#include "vm/tools/repl/narrator.h"

/* After this long the next thread gets its turn anyway, since the running one may be spinning until
 * that thread does something. */
#define LONGEST_TURN_MS 200

static PromptThread *first_prompt;

/* The thread list's lock guards these two. */
static uint64_t waits_so_far; /* How many times a prompt thread has blocked. */
static bool is_taking_turns;  /* The REPL awaits a line's end, so threads that wake are held. */

PromptThread *prompt_thread_first(void)
{
    return first_prompt;
}

/* Code that runs on a prompt thread */

/* sync/ calls this whenever the thread has to sleep; see SyncThread.block. */
static SyncResult block_then_await_turn(SyncThread *sleeper, const Wait *wait)
{
    Thread *self = (Thread *)sleeper;
    PromptThread *prompt = self->context;
    thread_list_lock();
    prompt->wait_number = ++waits_so_far;
    if (!is_taking_turns)
        repl_io.wake();
    thread_list_unlock();

    SyncResult result = watchdog_block(sleeper, wait);

    thread_list_lock();
    prompt->awaits_turn = is_taking_turns;
    if (prompt->awaits_turn) {
        repl_io.wake();
        safepoint_hold(self); /* Sleeps until the REPL's thread calls safepoint_release. */
    }
    thread_list_unlock();
    return result;
}

/* Runs one line, and returns whether it finished.
 *
 * An idle thread keeps the frame of its last line at the bottom of its stack, with the locals and
 * operands in it. A new line runs on a copy of that frame, placed just above it. If the line
 * finishes, the copy replaces the original. If it fails, the original is still as it was. */
static bool run_line(Thread *self, const Function *line)
{
    const Op *last_ip = self->ip;
    int32_t used = (int32_t)(self->mutator.top - self->fp);
    if (!thread_prepare_call(self, used + line->frame_size))
        return false;
    Value *frame = self->fp + used;
    memset(frame, 0, (size_t)line->frame_size * sizeof *frame);
    if (used > 0) { /* Copy the locals, then the operands, which move up if a local was added. */
        const Function *last = op_function(last_ip);
        memcpy(frame, self->fp, (size_t)last->return_slot * sizeof *frame);
        memcpy(frame + line->operand_slot, self->fp + last->operand_slot,
               (size_t)(used - last->operand_slot) * sizeof *frame);
    }
    frame[line->return_slot] = (Value){.op = self->start};
    self->fp = frame;
    self->ip = &line->ops[1]; /* ops[0] is never run; see vm/state/code.h. */

    bool finished = interpret(self);
    Value *bottom = self->mutator.stack; /* The stack moves when it grows. */
    if (finished) {
        used = (int32_t)(self->mutator.top - self->fp);
        /* memmove might copy part of a slot at a time, and the collector would then see half a
         * pointer. `volatile` keeps the compiler from turning this loop into memmove. */
        for (int32_t i = 0; i < used; i++)
            ((volatile Value *)bottom)[i].integer = self->fp[i].integer;
    } else {
        self->ip = last_ip;
    }
    self->fp = bottom;
    self->mutator.top = bottom + used;
    return finished;
}

/* The body of a prompt thread: it sleeps until it is given a line, runs that, and repeats. */
static bool run_lines(Thread *self)
{
    PromptThread *prompt = self->context;
    self->sync.block = block_then_await_turn;
    narrator_follow_this_thread(self);
    thread_list_lock();
    prompt->thread = self;
    while (!runtime.is_ending) {
        const Function *line = prompt->line;
        if (!line) {
            repl_io.wake();
            safepoint_hold(self);
            continue;
        }
        thread_list_unlock();
        bool finished = run_line(self, line);
        /* Wake the threads that it has pulsed, before it idles. */
        sync_thread_flush_wakeups(&self->sync);
        thread_list_lock();
        bool was_cancelled = sync_thread_has_alert(&self->sync, ALERT_ABORT);
        sync_thread_clear_alert(&self->sync, ALERT_ABORT);
        prompt->outcome = finished ? LINE_FINISHED : was_cancelled ? LINE_CANCELLED : LINE_FAILED;
        prompt->line = NULL;
    }
    thread_list_unlock();
    return true;
}

/* Code that runs on the REPL's own thread */

PromptThread *prompt_thread_new(Span name, const char **problem)
{
    PromptThread *prompt = calloc(1, sizeof *prompt + name.length + 1);
    *problem = thread_start_problem(THREAD_NO_MEMORY);
    if (!prompt)
        return NULL;
    prompt->scope = (Method){.name = memcpy(prompt + 1, name.start, name.length),
                             .file = REPL_FILE_NAME,
                             .result = module_builtin(runtime.program.module, TYPE_VOID)};
    *problem = thread_start_problem(thread_start_for_tool(prompt->scope.name, run_lines, prompt));
    if (*problem) {
        free(prompt);
        return NULL;
    }
    PromptThread **link = &first_prompt;
    while (*link)
        link = &(*link)->next;
    return *link = prompt;
}

void prompt_thread_free_all(void)
{
    while (first_prompt) {
        PromptThread *prompt = first_prompt;
        first_prompt = prompt->next;
        free(prompt);
    }
}

const Stack *prompt_thread_stack(const PromptThread *prompt)
{
    const Op *ip = prompt->thread->ip;
    return ip->position ? op_instruction(ip)->stack : NULL; /* 0 means that no line has run. */
}

void prompt_thread_start_line(PromptThread *prompt, const Function *line)
{
    /* A lock favours a waiter that has waited for LOCK_STARVATION_NS; see sync/lock.h. Typing a
     * line always takes longer than that. We sleep for that long, so that piped lines behave the
     * same. */
    for (const PromptThread *other = first_prompt; other; other = other->next) {
        if (other->line && other->thread->wait && other->thread->wait->kind == WAIT_LOCK) {
            usleep(LOCK_STARVATION_NS / 1000 + 1);
            break;
        }
    }
    prompt->line = line;
    is_taking_turns = true;
    safepoint_release(prompt->thread);
}

void prompt_thread_cancel(PromptThread *prompt)
{
    if (prompt->line)
        thread_abort(prompt->thread);
}

/* Whether the thread is asleep, and not just falling asleep or waking. A thread records its wait in
 * Thread.wait a little before it joins the event's queue, and clears the record a little after it
 * leaves. So we compare the number of records with the number of sleepers in the queue. */
static bool is_asleep_on_event(const Thread *thread)
{
    const Wait *wait = thread->wait;
    if (!wait || sync_thread_has_alert(&thread->sync, wait->alerts))
        return false;
    uint32_t recorded_waits = 0;
    for (uint32_t i = 0; i < thread_list_count(); i++)
        recorded_waits += thread_list_at(i)->wait && thread_list_at(i)->wait->event == wait->event;
    EventView view = wait->event->manager->view(wait->event);
    return view.sleepers == recorded_waits && !view.is_set;
}

static bool is_active_spawned_thread(const Thread *thread)
{
    return thread->body != run_lines && !activity_sleeps_indefinitely(thread);
}

bool prompt_thread_any_spawned_is_active(void)
{
    for (uint32_t i = 0; i < thread_list_count(); i++)
        if (is_active_spawned_thread(thread_list_at(i)))
            return true;
    return false;
}

/* Whether the thread's wait may end without another line being typed. This follows the chain of
 * threads that wait for each other, looking for an active spawned thread or for a timeout that
 * expires by `limit`. The chain may be a cycle, so the steps are counted. */
static bool may_wake(const Thread *thread, Deadline limit)
{
    for (uint32_t steps = 0; thread && steps <= thread_list_count(); steps++) {
        const Wait *wait = thread->wait;
        if (is_active_spawned_thread(thread) || (wait && wait->deadline <= limit))
            return true;
        /* A running thread can release a lock at any moment, so its owner is read only once. */
        uint32_t owner = wait && wait->kind == WAIT_LOCK ? monitor_owner(wait->object) : 0;
        /* The chain cannot be followed past these waits, but any spawned thread may end them. */
        if (wait && wait->kind != WAIT_SLEEP &&
            (wait->kind == WAIT_PULSE || wait->deadline != DEADLINE_NEVER ||
             (wait->kind == WAIT_LOCK && !owner)))
            return prompt_thread_any_spawned_is_active();
        thread = owner ? thread_list_find(owner) : deadlock_awaited_by(thread);
    }
    return false;
}

/* What the prompt threads are doing at one moment. */
typedef struct {
    bool is_any_running;
    bool may_wake;        /* One is in a wait, not yet reported, that may end before the timeout. */
    bool must_be_awaited; /* One is in a join or sleep that can end; we wait however long. */
    PromptThread *next_turn; /* Of those that await a turn, the one that fell asleep first. */
} PromptThreadsState;

static PromptThreadsState inspect_prompt_threads(bool awaits_joins, Deadline limit)
{
    PromptThreadsState state = {0};
    for (PromptThread *prompt = first_prompt; prompt; prompt = prompt->next) {
        if (prompt->awaits_turn) {
            if (!state.next_turn || prompt->wait_number < state.next_turn->wait_number)
                state.next_turn = prompt;
        } else if (!prompt->thread || (prompt->line && !is_asleep_on_event(prompt->thread))) {
            state.is_any_running = true;
        } else if (prompt->line) {
            WaitKind kind = prompt->thread->wait->kind;
            state.may_wake |=
                prompt->reported_wait != prompt->wait_number && may_wake(prompt->thread, limit);
            /* The limit DEADLINE_NEVER - 1 takes in every timeout that is finite. */
            state.must_be_awaited |= awaits_joins && (kind == WAIT_JOIN || kind == WAIT_SLEEP) &&
                                     may_wake(prompt->thread, DEADLINE_NEVER - 1);
        }
    }
    return state;
}

/* Cancels the line of `current`, and any other that is not waiting for another thread to act. */
static void cancel_running_lines(PromptThread *current)
{
    for (PromptThread *prompt = first_prompt; prompt; prompt = prompt->next)
        if (prompt == current || (prompt->line && !deadlock_is_stuck(prompt->thread)))
            prompt_thread_cancel(prompt);
}

void prompt_thread_wait_for_all(PromptThread *current, int32_t timeout_ms, bool awaits_joins,
                                bool (*poll_user)(void))
{
    thread_list_lock();
    is_taking_turns = true;
    uint64_t waits_seen = waits_so_far;
    Deadline timeout_ends = deadline_after(timeout_ms);
    Deadline turn_ends = deadline_after(LONGEST_TURN_MS);
    for (;;) {
        if (waits_seen != waits_so_far) /* Each new wait gets the whole timeout. */
            timeout_ends = deadline_after(timeout_ms);
        waits_seen = waits_so_far;

        PromptThreadsState state = inspect_prompt_threads(awaits_joins, timeout_ends);
        if (state.next_turn && (!state.is_any_running || deadline_has_passed(turn_ends))) {
            state.next_turn->awaits_turn = false;
            safepoint_release(state.next_turn->thread);
            turn_ends = deadline_after(LONGEST_TURN_MS);
        } else if (!state.next_turn && !state.is_any_running && !state.must_be_awaited &&
                   (!state.may_wake || deadline_has_passed(timeout_ends))) {
            break;
        }
        thread_list_unlock();
        bool is_interrupted = poll_user();
        thread_list_lock();
        if (is_interrupted)
            cancel_running_lines(current);
    }
    is_taking_turns = false;
    thread_list_unlock();
}
