/* thread.c: a managed thread's life, from its first call to the wake-up of those who join it. */
#include "vm/thread.h"

#include <string.h>

#include "gc/heap.h"
#include "sync/log.h"
#include "sync/system.h"
#include "vm/finalizer.h"
#include "vm/frame.h"
#include "vm/interpreter.h"
#include "vm/roster.h"
#include "vm/runtime.h"
#include "vm/safepoint.h"
#include "vm/watchdog.h"

#define FIRST_STACK_SLOTS 256

const char thread_no_memory[] = "There is no memory for another thread.";
const char thread_no_ids[] = "The limit of 2,147,483,647 thread ids has been reached.";
const char thread_already_started[] = "The thread has already been started.";

static uint32_t foreground_count; /* The roster's lock guards it. */

/* As in .NET, Main runs to its end whatever its flag says. */
static bool is_foreground(const Thread *thread)
{
    return thread->sync.id == MAIN_THREAD_ID || !thread->object || !thread->object->is_background;
}

static void leave_foreground(void)
{
    if (--foreground_count == 0)
        runtime_exit(runtime.result);
}

void thread_set_background(ThreadObject *object, bool is_background)
{
    bool changes = object->is_background != is_background && object->id != MAIN_THREAD_ID &&
                   roster_find(object->id);
    object->is_background = is_background;
    if (changes && is_background)
        leave_foreground();
    else if (changes)
        foreground_count++;
}

static void free_thread(Thread *thread)
{
    if (thread->sync.id)
        sync_thread_destroy(&thread->sync);
    event_destroy(thread->resume);
    mutator_destroy(&thread->mutator);
    heap_free_roots(thread);
}

static void wake_joiners(Thread *self)
{
    /* Release pairs with the acquire in thread_join: a joiner sees all that we wrote. */
    atomic_store_explicit(&self->object->has_ended, true, memory_order_release);
    while (wait_queue_release_one(&self->object->joiners, &self->sync))
        continue;
}

static bool run_first_method(Thread *self)
{
    if (!interpret(self))
        return false;
    if (self->start[0].function->method->result->kind == TYPE_INT)
        runtime.result = (int32_t)self->fp[0].integer; /* Only main has one. */
    return true;
}

static void *run_thread(void *argument)
{
    Thread *self = argument;
    heap_attach_thread();
    roster_lock();
    self->native = pthread_self();
    self->system_id = system_thread_id();
    safepoint_return(self);
    roster_unlock();

    /* Before the joiners wake, so that none runs on as if all were well. */
    if (!self->body(self) && !runtime.options.is_interactive)
        runtime_end(STATUS_FAILED);

    log_record(LOG_THREAD_ENDED, self->sync.id, NULL, 0);
    roster_lock(); /* Already, so that a joiner cannot find us still counted among the living. */
    if (self->object)
        wake_joiners(self);
    sync_thread_pay_wakeups(&self->sync); /* Any locks that it holds stay held, as in .NET. */
    safepoint_leave(self);
    roster_remove(self);
    if (is_foreground(self))
        leave_foreground();
    watchdog_notice();
    roster_unlock();
    free_thread(self); /* The runtime may be gone by now. This touches none of it. */
    heap_detach_thread();
    return NULL;
}

static Thread *new_thread(size_t argument_count)
{
    Thread *thread = heap_new_roots(sizeof *thread);
    if (!thread)
        return NULL;

    thread->resume = host.thread_events->create(NULL);
    if (!thread->resume || !mutator_init(&thread->mutator, argument_count + FIRST_STACK_SLOTS)) {
        free_thread(thread);
        return NULL;
    }
    thread->start[1] = (Op){.handler = interpreter_handler(DO_FINISH)};
    thread->ip = thread->start;
    thread->fp = thread->mutator.stack;
    return thread; /* Its stack limit is still 0, so its first call polls. */
}

/* The lock is held until the thread exists, so that nobody finds one that never will. */
static const char *enrol_and_start(Thread *thread, const Thread *starter)
{
    ThreadObject *object = thread->object;
    if (object && object->was_started)
        return thread_already_started;
    if (roster_count() == THREAD_LIMIT)
        return "The limit of 10,000 live threads has been reached.";
    uint32_t id = object && object->id ? object->id : roster_next_id();
    if (!id)
        return thread_no_ids;
    if (!sync_thread_init(&thread->sync, id))
        return thread_no_memory;
    thread->sync.block = watchdog_block;
    if (object && !object->id)
        object->id = thread->sync.id;
    if (object && object->starts_interrupted)
        sync_thread_alert(&thread->sync, ALERT_INTERRUPT);
    if (runtime.is_ending || (starter && sync_thread_has_alert(&starter->sync, ALERT_ABORT)))
        sync_thread_alert(&thread->sync, ALERT_ABORT);
    if (!host.start_thread(run_thread, thread))
        return "The system refused to start another thread.";
    roster_add(thread);
    foreground_count += is_foreground(thread);
    if (object)
        object->was_started = true;
    return NULL;
}

static const char *launch(Thread *thread, const Thread *starter)
{
    roster_lock();
    const char *problem = enrol_and_start(thread, starter);
    if (!problem)
        log_record(LOG_THREAD_STARTED, starter ? starter->sync.id : 0, NULL, thread->sync.id);
    roster_unlock();
    if (problem)
        free_thread(thread);
    return problem;
}

const char *thread_start(const Thread *starter, const Function *function, const Value *arguments,
                         ThreadObject *object)
{
    size_t count = (size_t)function->parameter_count;
    Thread *thread = new_thread(count);
    if (!thread)
        return thread_no_memory;
    if (count)
        memcpy(thread->mutator.stack, arguments, count * sizeof(Value));
    thread->mutator.top += count;
    thread->name = function->method->name;
    thread->body = run_first_method;
    thread->start[0] = (Op){.handler = interpreter_handler(DO_CALL), .function = function};
    thread->object = object;
    return launch(thread, starter);
}

const char *thread_start_for_tool(const char *name, bool (*body)(Thread *self), void *context)
{
    Thread *thread = new_thread(0);
    if (!thread)
        return thread_no_memory;
    thread->name = name;
    thread->body = body;
    thread->context = context;
    return launch(thread, NULL);
}

void thread_abort(Thread *thread)
{
    sync_thread_alert(&thread->sync, ALERT_ABORT);
    thread_set_stack_limit(thread, 0);
}

SyncResult thread_join(Thread *self, ThreadObject *other, int32_t timeout_ms)
{
    if (atomic_load_explicit(&other->has_ended, memory_order_acquire)) /* See wake_joiners. */
        return SYNC_OK;
    Wait wait = {WAIT_JOIN, object_header((Object *)other), deadline_after(timeout_ms), ALERT_ANY,
                 self->sync.event};
    /* It may have ended just before we got into the queue. The queue's guard orders the two:
     * either it finds us there, or we see here that it has ended, and do not stay. */
    wait_queue_add(&other->joiners, &self->sync);
    bool has_ended = atomic_load_explicit(&other->has_ended, memory_order_acquire);
    if (has_ended)
        wait.deadline = DEADLINE_PAST;
    SyncResult result = wait_queue_await(&other->joiners, &self->sync, &wait);
    return result == SYNC_TIMED_OUT && has_ended ? SYNC_OK : result;
}

SyncResult thread_sleep(Thread *self, int32_t timeout_ms)
{
    Wait wait = {WAIT_SLEEP, NULL, deadline_after(timeout_ms), ALERT_ANY, self->sync.event};
    if (sync_thread_sleep(&self->sync, &wait) == SYNC_ALERTED)
        return SYNC_ALERTED;
    if (timeout_ms == 0)
        host.yield();
    return SYNC_OK;
}

bool thread_poll(Thread *self)
{
    /* Whoever zeroes the limit holds the lock, so we cannot overwrite a new request. */
    roster_lock();
    safepoint_leave(self);
    safepoint_return(self);
    bool may_go_on = !sync_thread_has_alert(&self->sync, ALERT_ABORT);
    if (may_go_on && !safepoint_is_wanted())
        thread_set_stack_limit(self, (uintptr_t)(self->mutator.stack + self->mutator.stack_slots));
    roster_unlock();
    return may_go_on;
}

static bool grow_stack(Thread *self, size_t needed)
{
    size_t frame = (size_t)(self->fp - self->mutator.stack);
    size_t slots = 2 * needed < THREAD_MAX_STACK_SLOTS ? 2 * needed : THREAD_MAX_STACK_SLOTS;
    if (slots < needed || !mutator_grow_stack(&self->mutator, slots))
        return false;
    self->fp = self->mutator.stack + frame;
    return true;
}

bool thread_prepare_call(Thread *self, int32_t slots)
{
    size_t needed = (size_t)(self->fp - self->mutator.stack) + (size_t)slots;
    if (needed <= self->mutator.stack_slots || grow_stack(self, needed))
        return thread_poll(self);

    Buffer report = {0};
    buffer_printf(&report, "Stack overflow in thread %u.\n", self->sync.id);
    frame_write_stack(&report, self);
    runtime_report_failure(self, &report);
    return false;
}

void thread_call_out(Thread *self, void (*call)(void *context), void *context)
{
    roster_lock();
    safepoint_leave(self);
    roster_unlock();
    heap_while_blocked(call, context);
    roster_lock();
    safepoint_return(self);
    roster_unlock();
}

static void collect(Thread *self, bool only_under_pressure)
{
    roster_lock();
    safepoint_stop_world(self);
    if (!only_under_pressure || heap_is_under_pressure()) /* Another may have got here first. */
        heap_collect();
    safepoint_resume_world(self);
    roster_unlock();
    finalizer_notice(self);
}

void thread_collect(Thread *self)
{
    collect(self, false);
}

void thread_relieve_pressure(Thread *self)
{
    if (heap_is_under_pressure())
        collect(self, true);
}
