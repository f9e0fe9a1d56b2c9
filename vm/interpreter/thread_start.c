/* thread_start.c: the life of a managed thread: making its record, starting it, running its first
 * method, and waking the threads that have joined it. The instructions `spawn` and `start` are here
 * too. */
#include "vm/interpreter/thread_start.h"

#include <string.h>

#include "gc/heap.h"
#include "sync/log.h"
#include "sync/system.h"
#include "vm/interpreter/interpreter.h"
#include "vm/services/allocate.h"
#include "vm/services/raise.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/threads/ending.h"
#include "vm/threads/poll.h"
#include "vm/threads/safepoint.h"
#include "vm/threads/wait.h"
#include "vm/threads/watchdog.h"

#define FIRST_STACK_SLOTS 256

static void free_thread(Thread *thread)
{
    if (thread->sync.id)
        sync_thread_destroy(&thread->sync);
    event_destroy(thread->resume);
    mutator_destroy(&thread->mutator);
    collector->free_roots(thread);
}

static bool run_first_method(Thread *self)
{
    if (!interpret(self))
        return false;
    if (self->start[0].function->method->result->kind == TYPE_INT)
        runtime.result = (int32_t)self->fp[0].integer; /* Only main returns a value. */
    return true;
}

/* The function that the system's new thread runs. */
static void *run_thread(void *argument)
{
    Thread *self = argument;
    collector->attach_thread();
    thread_list_lock();
    self->native = pthread_self();
    self->system_id = system_thread_id();
    safepoint_become_running(self);
    thread_list_unlock();
    /* This sets the stack limit, so that the thread's first call need not stop to poll. */
    thread_poll(self);
    if (self->object) /* Relaxed: see await_start. */
        atomic_store_explicit(&self->object->lets_starter_go, true, memory_order_relaxed);

    /* A failure ends the program before the joiners wake, so that none of them runs on as if all
     * were well. */
    if (!self->body(self) && !runtime.options.is_interactive)
        runtime_end(STATUS_FAILED);

    log_record(LOG_THREAD_ENDED, self->sync.id, NULL, 0);
    /* Stale references on this C stack must not keep objects alive once a Join has returned. The
     * only object that is used below is self->object, which the Thread record keeps alive. */
    collector->detach_thread();
    /* Locked before the joiners wake, so that none of them finds this thread still in the list. */
    thread_list_lock();
    if (self->object)
        thread_wake_joiners(self);
    /* Sends the wake-ups that this thread has put off. Its locks stay held, as in .NET. */
    sync_thread_flush_wakeups(&self->sync);
    self->mutator.top = self->mutator.stack; /* What its frames held may now be collected. */
    safepoint_become_safe(self);
    thread_list_remove(self);
    ending_remove_thread(self);
    watchdog_wake_if_needed();
    thread_list_unlock();
    /* The runtime may have been closed by now; this call uses none of it. */
    free_thread(self);
    return NULL;
}

static Thread *new_thread(size_t argument_count)
{
    Thread *thread = collector->new_roots(sizeof *thread);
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
    return thread;
}

/* Gives the thread its id, starts it and adds it to the thread list. The list stays locked
 * throughout, so nobody can find a thread there that then fails to start. */
static ThreadStartResult register_and_start(Thread *thread, const Thread *starter)
{
    ThreadObject *object = thread->object;
    if (object && object->was_started)
        return THREAD_ALREADY_STARTED;
    if (thread_list_count() == THREAD_LIMIT)
        return THREAD_TOO_MANY;
    uint32_t id = object && object->id ? object->id : thread_list_next_id();
    if (!id)
        return THREAD_NO_IDS;
    if (!sync_thread_init(&thread->sync, id))
        return THREAD_NO_MEMORY;
    thread->sync.block = watchdog_block;
    if (object && !object->id)
        object->id = thread->sync.id;
    if (object && object->starts_interrupted)
        sync_thread_alert(&thread->sync, ALERT_INTERRUPT);
    if (runtime.is_ending || (starter && sync_thread_has_alert(&starter->sync, ALERT_ABORT)))
        sync_thread_alert(&thread->sync, ALERT_ABORT);
    if (!host.start_thread(run_thread, thread))
        return THREAD_REFUSED;
    thread_list_add(thread);
    ending_add_thread(thread);
    if (object)
        object->was_started = true;
    return THREAD_STARTED;
}

static ThreadStartResult launch(Thread *thread, const Thread *starter)
{
    thread_list_lock();
    ThreadStartResult result = register_and_start(thread, starter);
    if (result == THREAD_STARTED)
        log_record(LOG_THREAD_STARTED, starter ? starter->sync.id : 0, NULL, thread->sync.id);
    thread_list_unlock();
    if (result != THREAD_STARTED)
        free_thread(thread);
    return result;
}

ThreadStartResult thread_start(const Thread *starter, const Function *function,
                               const Value *arguments, ThreadObject *object)
{
    size_t count = (size_t)function->parameter_count;
    Thread *thread = new_thread(count);
    if (!thread)
        return THREAD_NO_MEMORY;
    if (count)
        memcpy(thread->mutator.stack, arguments, count * sizeof(Value));
    thread->mutator.top += count;
    thread->name = function->method->name;
    thread->body = run_first_method;
    thread->start[0] = (Op){.handler = interpreter_handler(DO_CALL), .function = function};
    thread->object = object;
    return launch(thread, starter);
}

ThreadStartResult thread_start_for_tool(const char *name, bool (*body)(Thread *self), void *context)
{
    Thread *thread = new_thread(0);
    if (!thread)
        return THREAD_NO_MEMORY;
    thread->name = name;
    thread->body = body;
    thread->context = context;
    return launch(thread, NULL);
}

/* As in .NET, a starter waits until the new thread is running, so threads mostly begin in the order
 * of their starts. It yields and does not sleep, or its wake-up could take the new thread's CPU.
 * The order is no promise: it does not wait if the world is to stop, nor under a scheduler that is
 * to try every order. Relaxed: nothing else is read on the strength of the flag. */
static void await_start(const Thread *self, const ThreadObject *started)
{
    while (!host.is_deterministic && thread_stack_limit(self) != 0 &&
           !atomic_load_explicit(&started->lets_starter_go, memory_order_relaxed))
        host.yield();
}

/* `spawn` makes a new Thread object. `start` takes one that exists, as its first operand. */
static bool do_spawn(Thread *self, Value *values, const Instruction *instruction)
{
    const Program *program = &runtime.program;
    bool is_new = instruction->opcode == OP_SPAWN;
    if (!is_new && !values[0].object)
        return exception_raise(self, EXCEPTION_NULL_REFERENCE);
    Object *object = is_new ? allocate_object(self, module_builtin(program->module, TYPE_THREAD))
                            : values[0].object;
    if (!object)
        return false;
    ThreadStartResult result = thread_start(
        self, program->functions.items[instruction->method->index], values, (ThreadObject *)object);
    if (result != THREAD_STARTED)
        return exception_raise_with_message(
            self,
            result == THREAD_ALREADY_STARTED ? EXCEPTION_THREAD_STATE : EXCEPTION_OUT_OF_MEMORY,
            "%s", thread_start_problem(result));
    if (!is_new)
        await_start(self, (ThreadObject *)object);
    values[0] = (Value){.object = object};
    return true;
}

Service *const start_services[OPCODE_COUNT] = {[OP_SPAWN] = do_spawn, [OP_START] = do_spawn};
