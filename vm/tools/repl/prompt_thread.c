/* prompt_thread.c: running a line on a frame that outlasts it, and knowing when all is quiet. */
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
#include "vm/tools/repl/narrator.h"
#include "vm/tools/terminal/console.h"

/* A seat that runs for longer than this may be waiting in a loop for one whose turn is next. */
#define LONGEST_TURN_MS 200

static Seat *seats;
static uint64_t waits_so_far; /* The thread list's lock guards this, */
static bool is_settling;      /* and this. */

Seat *seat_first(void)
{
    return seats;
}

/* The seat's own thread */

static SyncResult block_then_await_turn(SyncThread *sleeper, const Wait *wait)
{
    Thread *self = (Thread *)sleeper;
    Seat *seat = self->context;
    thread_list_lock();
    seat->wait_number = ++waits_so_far;
    if (!is_settling)
        console_wake();
    thread_list_unlock();

    SyncResult result = watchdog_block(sleeper, wait);

    thread_list_lock();
    seat->awaits_turn = is_settling;
    if (seat->awaits_turn) {
        console_wake();
        safepoint_hold(self);
    }
    thread_list_unlock();
    return result;
}

/* An idle seat's frame is that of its last line, at the bottom of its stack. A new line runs on a
 * copy just above that. If it finishes, the copy moves down; if not, nothing has been lost. */
static bool run_line(Thread *self, const Function *line)
{
    const Op *last_ip = self->ip;
    int32_t used = (int32_t)(self->mutator.top - self->fp);
    if (!thread_prepare_call(self, used + line->frame_size))
        return false;
    Value *frame = self->fp + used;
    memset(frame, 0, (size_t)line->frame_size * sizeof *frame);
    if (used > 0) {
        const Function *last = op_function(last_ip);
        memcpy(frame, self->fp, (size_t)last->return_slot * sizeof *frame);
        memcpy(frame + line->operand_slot, self->fp + last->operand_slot,
               (size_t)(used - last->operand_slot) * sizeof *frame);
    }
    frame[line->return_slot].op = self->start;
    self->fp = frame;
    self->ip = &line->ops[1];

    bool finished = interpret(self);
    Value *bottom = self->mutator.stack; /* It may have moved. */
    if (finished) {
        used = (int32_t)(self->mutator.top - self->fp);
        for (int32_t i = 0; i < used; i++) /* Slot by slot, so the collector sees no torn one. */
            ((volatile Value *)bottom)[i].integer = self->fp[i].integer;
    } else {
        self->ip = last_ip;
    }
    self->fp = bottom;
    self->mutator.top = bottom + used;
    return finished;
}

static bool serve(Thread *self)
{
    Seat *seat = self->context;
    self->sync.block = block_then_await_turn;
    narrator_follow_this_thread();
    thread_list_lock();
    seat->thread = self;
    while (!runtime.is_ending) {
        const Function *line = seat->line;
        if (!line) {
            console_wake();
            safepoint_hold(self);
            continue;
        }
        thread_list_unlock();
        bool finished = run_line(self, line);
        sync_thread_pay_wakeups(&self->sync);
        thread_list_lock();
        bool was_cancelled = sync_thread_has_alert(&self->sync, ALERT_ABORT);
        sync_thread_clear_alert(&self->sync, ALERT_ABORT);
        seat->outcome = finished ? LINE_FINISHED : was_cancelled ? LINE_CANCELLED : LINE_FAILED;
        seat->line = NULL;
    }
    thread_list_unlock();
    return true;
}

/* The REPL's side */

Seat *seat_new(Span name, const char **problem)
{
    Seat *seat = calloc(1, sizeof *seat + name.length + 1);
    *problem = thread_no_memory;
    if (!seat)
        return NULL;
    seat->scope = (Method){.name = memcpy(seat + 1, name.start, name.length),
                           .file = "<repl>",
                           .result = module_builtin(runtime.program.module, TYPE_VOID)};
    *problem = thread_start_for_tool(seat->scope.name, serve, seat);
    if (*problem) {
        free(seat);
        return NULL;
    }
    Seat **link = &seats;
    while (*link)
        link = &(*link)->next;
    return *link = seat;
}

void seat_free_all(void)
{
    while (seats) {
        Seat *seat = seats;
        seats = seat->next;
        free(seat);
    }
}

const Stack *seat_stack(const Seat *seat)
{
    const Op *ip = seat->thread->ip;
    return ip->position ? op_instruction(ip)->stack : NULL;
}

void seat_give_line(Seat *seat, const Function *line)
{
    /* A waiter starves in less time than it takes to type a line. Make that so for a pipe too. */
    for (const Seat *other = seats; other; other = other->next) {
        if (other->line && other->thread->wait && other->thread->wait->kind == WAIT_LOCK) {
            usleep(LOCK_STARVATION_NS / 1000 + 1);
            break;
        }
    }
    seat->line = line;
    is_settling = true;
    safepoint_release(seat->thread);
}

void seat_cancel(Seat *seat)
{
    if (seat->line)
        thread_abort(seat->thread);
}

/* Signing in comes a little before joining the event's queue, and leaving the queue a little before
 * signing out. The two counts agree only when all who wait on the event are really asleep. */
static bool is_sound_asleep(const Thread *thread)
{
    const Wait *wait = thread->wait;
    if (!wait || sync_thread_has_alert(&thread->sync, wait->alerts))
        return false;
    uint32_t signed_in = 0;
    for (uint32_t i = 0; i < thread_list_count(); i++)
        signed_in += thread_list_at(i)->wait && thread_list_at(i)->wait->event == wait->event;
    EventView view = wait->event->manager->view(wait->event);
    return view.sleepers == signed_in && !view.is_set;
}

static bool is_active_spawn(const Thread *thread)
{
    return thread->body != serve && !deadlock_sleeps_indefinitely(thread);
}

bool seat_others_are_active(void)
{
    for (uint32_t i = 0; i < thread_list_count(); i++)
        if (is_active_spawn(thread_list_at(i)))
            return true;
    return false;
}

/* Whether its wait may end, by the `horizon`, without another line being typed. */
static bool may_wake(const Thread *thread, Deadline horizon)
{
    for (uint32_t steps = 0; thread && steps <= thread_list_count(); steps++) {
        const Wait *wait = thread->wait;
        if (is_active_spawn(thread) || (wait && wait->deadline <= horizon))
            return true;
        if (wait && wait->kind != WAIT_SLEEP &&
            (wait->kind == WAIT_PULSE || wait->deadline != DEADLINE_NEVER ||
             (wait->kind == WAIT_LOCK && !monitor_owner(wait->object))))
            return seat_others_are_active();
        thread = deadlock_awaited_by(thread);
    }
    return false;
}

typedef struct {
    bool is_moving, must_be_awaited, may_wake;
    Seat *next_turn;
} Commotion;

static Commotion look_at_seats(bool sees_it_through, Deadline horizon)
{
    Commotion found = {0};
    for (Seat *seat = seats; seat; seat = seat->next) {
        if (seat->awaits_turn) {
            if (!found.next_turn || seat->wait_number < found.next_turn->wait_number)
                found.next_turn = seat;
        } else if (!seat->thread || (seat->line && !is_sound_asleep(seat->thread))) {
            found.is_moving = true;
        } else if (seat->line) {
            WaitKind kind = seat->thread->wait->kind;
            found.may_wake |=
                seat->told_wait != seat->wait_number && may_wake(seat->thread, horizon);
            found.must_be_awaited |= sees_it_through && (kind == WAIT_JOIN || kind == WAIT_SLEEP) &&
                                     may_wake(seat->thread, DEADLINE_NEVER - 1);
        }
    }
    return found;
}

static void cancel_those_that_run(Seat *current)
{
    for (Seat *seat = seats; seat; seat = seat->next)
        if (seat == current || (seat->line && !deadlock_is_stuck(seat->thread)))
            seat_cancel(seat);
}

void seat_settle(Seat *current, int32_t patience_ms, bool sees_it_through, bool (*pass_time)(void))
{
    thread_list_lock();
    is_settling = true;
    uint64_t waits_seen = waits_so_far;
    Deadline patience_ends = deadline_after(patience_ms);
    Deadline turn_ends = deadline_after(LONGEST_TURN_MS);
    for (;;) {
        if (waits_seen != waits_so_far)
            patience_ends = deadline_after(patience_ms);
        waits_seen = waits_so_far;

        Commotion found = look_at_seats(sees_it_through, patience_ends);
        if (found.next_turn && (!found.is_moving || deadline_has_passed(turn_ends))) {
            found.next_turn->awaits_turn = false;
            safepoint_release(found.next_turn->thread);
            turn_ends = deadline_after(LONGEST_TURN_MS);
        } else if (!found.next_turn && !found.is_moving && !found.must_be_awaited &&
                   (!found.may_wake || deadline_has_passed(patience_ends))) {
            break;
        }
        thread_list_unlock();
        bool is_interrupted = pass_time();
        thread_list_lock();
        if (is_interrupted)
            cancel_those_that_run(current);
    }
    is_settling = false;
    thread_list_unlock();
}
