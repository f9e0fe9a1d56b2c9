/* activity.c: reading what a thread is doing from its stack and its wait. */
#include "vm/tools/debug/activity.h"

#include "vm/inspect/deadlock.h"
#include "vm/inspect/frame.h"

bool activity_is_in_library(const Thread *thread)
{
    for (Frame frame = frame_innermost(thread); frame_exists(&frame); frame_to_caller(&frame)) {
        const Method *method = op_function(frame.op)->method;
        if (!method_is_library(method))
            return false;
        if (!(method->flags & METHOD_ACTS_FOR_CALLER))
            break;
    }
    return true;
}

bool activity_is_hidden(const Thread *thread)
{
    for (Frame frame = frame_innermost(thread); frame_exists(&frame); frame_to_caller(&frame)) {
        uint32_t flags = op_function(frame.op)->method->flags;
        if (!(flags & METHOD_ACTS_FOR_CALLER))
            return flags & METHOD_IS_HIDDEN;
    }
    return false;
}

bool activity_sleeps_indefinitely(const Thread *thread)
{
    const Wait *wait = thread->wait;
    if (wait && wait->kind == WAIT_SLEEP)
        return wait->deadline == DEADLINE_NEVER &&
               !sync_thread_has_alert(&thread->sync, wait->alerts);
    return deadlock_is_stuck(thread);
}
