/* explain_wording.c: turns entries of sync/log.h, and a thread's actions, into words. */
#include "vm/tools/explore/explain_wording.h"

#include "sync/monitor.h"
#include "vm/tools/debug/activity.h"

static const Operation nothing;

static Operation operation_of_wait(WaitKind kind, const Object *object)
{
    if (kind == WAIT_LOCK)
        return (Operation){STEP_WAIT_FOR_LOCK, "waits for", .monitor = object};
    if (kind == WAIT_PULSE)
        return (Operation){STEP_WAIT_FOR_PULSE, "waits for a pulse on", .monitor = object};
    if (kind == WAIT_JOIN && object)
        return (Operation){STEP_WAIT_TO_JOIN, "waits to join",
                           .other = ((const ThreadObject *)object)->id};
    return kind == WAIT_SLEEP ? (Operation){STEP_PAUSE, .verb = "sleeps"} : nothing;
}

static Operation operation_of_waking(SyncResult result, const Object *object)
{
    if (result == SYNC_TIMED_OUT)
        return object ? (Operation){STEP_OTHER, .verb = "times out"}
                      : (Operation){STEP_PAUSE, .verb = "wakes"};
    return result == SYNC_ALERTED ? (Operation){STEP_OTHER, .verb = "is interrupted"} : nothing;
}

Operation explain_operation_of_log(const Thread *self, const LogEntry *entry)
{
    const Object *object = entry->object ? object_of_header(entry->object) : NULL;
    switch (entry->kind) {
    case LOG_THREAD_STARTED:
        return (Operation){STEP_START, "starts", .other = (uint32_t)entry->detail};
    case LOG_THREAD_ENDED:
        return (Operation){STEP_END, .verb = "ends"};
    case LOG_ACQUIRED:
        return (Operation){STEP_TAKE, "takes", .monitor = object};
    case LOG_RELEASED:
        return entry->detail == 0 ? (Operation){STEP_RELEASE, "releases", .monitor = object}
                                  : nothing;
    case LOG_GAVE_UP:
        return entry->detail == SYNC_TIMED_OUT
                   ? (Operation){STEP_FAIL_TO_TAKE, "fails to take", .monitor = object}
                   : nothing;
    case LOG_PULSED_NOBODY:
        return (Operation){STEP_PULSE_NOBODY, "finds no waiter to pulse on", .monitor = object};
    case LOG_PULSED:
        return (Operation){STEP_WAKE_OTHER, activity_is_in_library(self) ? "wakes" : "pulses",
                           .other = (uint32_t)entry->detail};
    case LOG_PARKED:
    case LOG_SLEPT:
        return operation_of_wait((WaitKind)entry->detail, object);
    case LOG_WOKEN:
        return operation_of_waking((SyncResult)entry->detail, object);
    default:
        return nothing;
    }
}

Operation explain_operation_of_action(const Action *action)
{
    if (action->kind == ACTION_INTERRUPT)
        return (Operation){STEP_WAKE_OTHER, "interrupts",
                           .other = ((const ThreadObject *)action->object)->id};
    return action->kind == ACTION_YIELD ? (Operation){STEP_PAUSE, .verb = "yields"} : nothing;
}

void explain_write_operation(Buffer *out, const Thread *self, const Operation *operation)
{
    bool is_to_enter = operation->kind == STEP_WAIT_FOR_LOCK;
    if (!operation->monitor) {
        buffer_printf(out, operation->other ? "%s thread %u" : "%s", operation->verb,
                      operation->other);
    } else if (activity_is_in_library(self)) {
        explain_write_library_wait(out, self, operation->monitor, is_to_enter);
    } else {
        buffer_printf(out, "%s ", operation->verb);
        explain_name_object(out, operation->monitor);
        uint32_t owner = monitor_owner(object_header(operation->monitor));
        if (is_to_enter && owner)
            buffer_printf(out, " (held by thread %u)", owner);
    }
}

const char *explain_access_verb(ActionKind kind)
{
    return kind == ACTION_READ ? "reads" : kind == ACTION_WRITE ? "writes" : "atomically sets";
}

/* The value to store or add is the top operand, except that a compare-and-swap has the expected
 * value above it. */
int64_t explain_value_after_access(const ScheduledThread *self)
{
    if (self->copy.action.kind == ACTION_WRITE)
        return self->copy.value;
    const Action *action = &self->action;
    Opcode opcode = op_instruction(self->thread->ip)->opcode;
    const Value *top = self->thread->mutator.top;
    int64_t old = target_load(action->target);
    int64_t value =
        action->kind == ACTION_READ ? old : top[opcode == OP_ATOMICCAS ? -2 : -1].integer;
    if (opcode == OP_ATOMICADD)
        value = (int64_t)((uint64_t)old + (uint64_t)value);
    return action->type->kind == TYPE_INT ? (int32_t)value : value;
}
