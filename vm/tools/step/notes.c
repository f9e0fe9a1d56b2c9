/* notes.c: chooses what to tell of a step. vm/tools/explore/explain_wording.h has the words. */
#include "vm/tools/step/notes.h"

#include "vm/tools/debug/activity.h"
#include "vm/tools/explore/explain_wording.h"

#define MOST_NOTE_BYTES 400u /* One call of the library may wake a thousand threads. */

/* Returns false if there is no room for another. */
static bool start_note(Buffer *notes)
{
    if (notes->length > MOST_NOTE_BYTES)
        return false;
    buffer_add_text(notes, notes->length > 0 ? ", " : "");
    return true;
}

/* To read an object or a struct only fetches it, so that is not told. To find null there is. */
static bool is_told_access(const ScheduledThread *self)
{
    const Action *action = &self->action;
    if (!action_is_access(action) || action->is_internal || action->type->is_struct ||
        activity_is_in_library(self->thread))
        return false;
    return action->kind != ACTION_READ || !type_is_reference(action->type) ||
           action->type->kind == TYPE_STRING || target_load(action->target) == 0;
}

/* Of the class library's own monitors, only the waits are told. */
static void add_operation(Buffer *notes, const Thread *self, Operation operation)
{
    bool is_wait = operation.kind == STEP_WAIT_FOR_LOCK || operation.kind == STEP_WAIT_FOR_PULSE;
    bool is_told =
        operation.verb && (!operation.monitor || is_wait || !activity_is_in_library(self));
    if (is_told && start_note(notes))
        explain_write_operation(notes, self, &operation);
}

void notes_add_action(Buffer *notes, const ScheduledThread *self, const Memory *memory)
{
    const Action *action = &self->action;
    add_operation(notes, self->thread, explain_operation_of_action(action));
    if (action->kind == ACTION_ASSERT && start_note(notes))
        buffer_add_text(notes, "THE ASSERTION FAILS");
    if (!is_told_access(self) || !start_note(notes))
        return;
    buffer_printf(notes, "%s ", explain_access_verb(action->kind));
    explain_write_value(
        notes, (HeldValue){action->target, action->type, explain_value_after_access(self)});
    explain_write_reordering(notes, memory);
}

void notes_add_log_entry(Buffer *notes, const Thread *self, const LogEntry *entry)
{
    add_operation(notes, self, explain_operation_of_log(self, entry));
}

void notes_add_drain(Buffer *notes, const PendingWrite *write, uint32_t running)
{
    if (start_note(notes))
        explain_write_drain(notes, write, running);
}

void notes_write_next(Buffer *out, const ScheduledThread *thread)
{
    const Wait *wait = thread->is_at_probe ? NULL : thread->thread->wait;
    const Action *action = &thread->action;
    if (thread->steps == 0 && !thread->is_at_probe) {
        buffer_add_text(out, "has not run yet");
    } else if (wait && fiber_readiness(thread->fiber) == FIBER_READY) {
        buffer_add_text(out, "has been woken");
    } else if (wait) {
        LogEntry entry = {LOG_PARKED, .object = wait->object, .detail = wait->kind};
        notes_add_log_entry(out, thread->thread, &entry);
    } else if (thread->is_at_probe && is_told_access(thread) && action->kind == ACTION_WRITE) {
        buffer_add_text(out, "is about to write ");
        explain_write_value(
            out, (HeldValue){action->target, action->type, explain_value_after_access(thread)});
    }
}
