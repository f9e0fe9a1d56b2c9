/* thread.c: the services for monitors, threads and collections, such as `monenter`, `join` and
 * `sleep`, and for `hash` and `header`. A service is an instruction written as a C function; see
 * services.h.
 *
 * sync/ does the work. This file checks the arguments, and turns a SyncResult into an exception.
 * `monenter` and `monexit` come here only when the interpreter's inline fast path has failed.
 */
#include "sync/hash.h"
#include "sync/log.h"
#include "sync/monitor.h"
#include "sync/sync_table.h"
#include "vm/services/raise.h"
#include "vm/services/services.h"
#include "vm/state/thread_list.h"
#include "vm/threads/output.h"
#include "vm/threads/poll.h"
#include "vm/threads/wait.h"

static bool check_monitor(Thread *self, const Object *object, Opcode opcode)
{
    return object ||
           exception_raise_with_message(self, EXCEPTION_ARGUMENT_NULL,
                                        "'%s' needs an object, but the reference is null.",
                                        opcode_info[opcode].mnemonic);
}

static bool check_timeout(Thread *self, int64_t timeout_ms)
{
    return timeout_ms >= TIMEOUT_FOREVER ||
           exception_raise_with_message(self, EXCEPTION_ARGUMENT_OUT_OF_RANGE,
                                        "A timeout must be -1 (forever) or more, not %d.",
                                        (int)timeout_ms);
}

/* Throws the exception that the result stands for, and returns false. SYNC_OK and SYNC_TIMED_OUT
 * are not failures, and give true. */
static bool check_result(Thread *self, SyncResult result)
{
    switch (result) {
    case SYNC_NOT_OWNER:
        return exception_raise(self, EXCEPTION_SYNCHRONIZATION_LOCK);
    case SYNC_NO_RESOURCES:
        /* HEADER_PAYLOAD is the largest sync block index that fits in a header word. */
        if (sync_table_in_use() == HEADER_PAYLOAD)
            return exception_raise_with_message(
                self, EXCEPTION_OUT_OF_MEMORY,
                "The limit of 67,108,863 sync blocks has been reached.");
        return exception_raise_with_message(
            self, EXCEPTION_OUT_OF_MEMORY,
            "The lock needs a sync block or an event, and memory or descriptors have run out.");
    case SYNC_VICTIM:
        return exception_raise_with_message(
            self, EXCEPTION_INVALID_OPERATION,
            "The host chose this thread as the victim of a deadlock.");
    case SYNC_ALERTED:
        if (sync_thread_has_alert(&self->sync, ALERT_ABORT))
            return false;
        sync_thread_clear_alert(&self->sync, ALERT_INTERRUPT);
        return exception_raise(self, EXCEPTION_THREAD_INTERRUPTED);
    default:
        return true;
    }
}

/* Monitors */

static SyncResult try_monitor(Thread *self, Opcode opcode, Header *header, int32_t timeout_ms)
{
    switch (opcode) {
    case OP_MONEXIT:
        return monitor_exit(header, &self->sync);
    case OP_MONWAIT:
        return monitor_wait(header, &self->sync, timeout_ms);
    case OP_MONPULSE:
        return monitor_pulse(header, &self->sync);
    case OP_MONPULSEALL:
        return monitor_pulse_all(header, &self->sync);
    case OP_HASH:
        return hash_of(header, &self->sync) ? SYNC_OK : SYNC_NO_RESOURCES;
    default: /* monenter and montryenter */
        return monitor_enter(header, &self->sync, timeout_ms);
    }
}

/* Tries the operation. If sync blocks or descriptors have run out, dead objects may be holding
 * some, so it collects and tries once more. */
static SyncResult use_monitor(Thread *self, Opcode opcode, Object *object, int32_t timeout_ms)
{
    thread_collect_under_pressure(self);
    SyncResult result = try_monitor(self, opcode, object_header(object), timeout_ms);
    if (result == SYNC_NO_RESOURCES) {
        thread_collect(self);
        result = try_monitor(self, opcode, object_header(object), timeout_ms);
    }
    return result;
}

/* The thread's wait is over, so if a later one closes a cycle, that gets a warning of its own. */
static void forget_warning(Thread *self)
{
    /* Another thread writes this only while we are asleep, so we can read it without the lock. */
    if (!self->was_warned)
        return;
    thread_list_lock();
    self->was_warned = false;
    thread_list_unlock();
}

static bool do_monitor(Thread *self, Value *values, const Instruction *instruction)
{
    Opcode opcode = instruction->opcode;
    bool has_timeout = opcode == OP_MONTRYENTER || opcode == OP_MONWAIT;
    int64_t timeout_ms = has_timeout ? values[1].integer : TIMEOUT_FOREVER;
    if (!check_monitor(self, values[0].object, opcode) || !check_timeout(self, timeout_ms))
        return false;
    SyncResult result = use_monitor(self, opcode, values[0].object, (int32_t)timeout_ms);
    forget_warning(self);
    if (!check_result(self, result))
        return false;
    /* montryenter and monwait push this; the others ignore it. */
    values[0].integer = result == SYNC_OK;
    return true;
}

static bool do_monheld(Thread *self, Value *values, const Instruction *instruction)
{
    if (!check_monitor(self, values[0].object, instruction->opcode))
        return false;
    values[0].integer = monitor_owner(object_header(values[0].object)) == self->sync.id;
    return true;
}

static bool do_hash(Thread *self, Value *values, const Instruction *instruction)
{
    Object *object = values[0].object;
    if (!object)
        return exception_raise(self, EXCEPTION_NULL_REFERENCE);
    /* Only a thin-locked object takes a new sync block for its hash. If another thread locks this
     * one just after we look, a check is missed, which merely delays a collection. */
    if (header_thin_owner(header_load(object_header(object))))
        thread_collect_under_pressure(self);
    uint32_t hash; /* 0 means that no sync block could be had. use_monitor collects to find one. */
    while ((hash = hash_of(object_header(object), &self->sync)) == 0)
        if (!check_result(self, use_monitor(self, instruction->opcode, object, 0)))
            return false;
    values[0].integer = hash;
    return true;
}

static bool do_header(Thread *self, Value *values, const Instruction *instruction)
{
    (void)instruction;
    if (!values[0].object)
        return exception_raise(self, EXCEPTION_NULL_REFERENCE);
    values[0].integer = (int32_t)header_load(object_header(values[0].object));
    return true;
}

/* Threads */

bool service_join(Thread *self, Value *values, int64_t timeout_ms)
{
    ThreadObject *other = (ThreadObject *)values[0].object;
    if (!other)
        return exception_raise(self, EXCEPTION_NULL_REFERENCE);
    if (!check_timeout(self, timeout_ms))
        return false;
    thread_list_lock();
    bool was_started = other->was_started;
    thread_list_unlock();
    if (!was_started)
        return exception_raise_with_message(self, EXCEPTION_THREAD_STATE,
                                            "The thread has not been started.");
    SyncResult result = thread_join(self, other, (int32_t)timeout_ms);
    if (!check_result(self, result))
        return false;
    values[0].integer = result == SYNC_OK;
    return true;
}

/* join, interrupt and blocked: the instructions that take a Thread. */
static bool do_other_thread(Thread *self, Value *values, const Instruction *instruction)
{
    if (instruction->opcode == OP_JOIN)
        return service_join(self, values, TIMEOUT_FOREVER);
    ThreadObject *other = (ThreadObject *)values[0].object;
    if (!other)
        return exception_raise(self, EXCEPTION_NULL_REFERENCE);

    thread_list_lock();
    Thread *thread = thread_list_find(other->id); /* NULL if it has ended, or has yet to start. */
    if (instruction->opcode == OP_INTERRUPT)
        log_tell(LOG_INTERRUPTED, self->sync.id, NULL, other->id);
    if (instruction->opcode == OP_BLOCKED)
        values[0].integer = thread && thread->wait;
    else if (thread)
        sync_thread_alert(&thread->sync, ALERT_INTERRUPT);
    else
        other->starts_interrupted = true;
    thread_list_unlock();
    return true;
}

/* sleep, threadid, break, yield and collect. */
static bool do_this_thread(Thread *self, Value *values, const Instruction *instruction)
{
    switch (instruction->opcode) {
    case OP_SLEEP:
        return check_timeout(self, values[0].integer) &&
               check_result(self, thread_sleep(self, (int32_t)values[0].integer));
    case OP_THREADID:
        values[0].integer = self->sync.id;
        return true;
    case OP_BREAK:
        runtime_trap(self, TRAP_BREAK);
        return true;
    case OP_YIELD:
        host.yield();
        return true;
    default: /* collect */
        thread_collect(self);
        return true;
    }
}

Service *const thread_services[OPCODE_COUNT] = {
    [OP_MONENTER] = do_monitor,       [OP_MONEXIT] = do_monitor,
    [OP_MONTRYENTER] = do_monitor,    [OP_MONWAIT] = do_monitor,
    [OP_MONPULSE] = do_monitor,       [OP_MONPULSEALL] = do_monitor,
    [OP_MONHELD] = do_monheld,        [OP_HASH] = do_hash,
    [OP_HEADER] = do_header,          [OP_JOIN] = do_other_thread,
    [OP_INTERRUPT] = do_other_thread, [OP_BLOCKED] = do_other_thread,
    [OP_SLEEP] = do_this_thread,      [OP_YIELD] = do_this_thread,
    [OP_THREADID] = do_this_thread,   [OP_COLLECT] = do_this_thread,
    [OP_BREAK] = do_this_thread,
};
