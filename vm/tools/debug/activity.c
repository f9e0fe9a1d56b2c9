/* activity.c: reading what a thread is doing from its stack and its wait. */
#include "vm/tools/debug/activity.h"

#include "sync/monitor.h"
#include "vm/inspect/deadlock.h"
#include "vm/inspect/frame.h"
#include "vm/interpreter/interpreter.h"
#include "vm/state/thread_list.h"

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

bool activity_is_in_builtin(const Thread *thread, BuiltinEffect effect)
{
    if (!thread->ip->position || thread->ip->handler == interpreter_handler(DO_PROBE))
        return false;
    const Instruction *at = op_instruction(thread->ip);
    const Builtin *builtin = at->opcode == OP_CALL ? builtin_for(at->method) : NULL;
    return builtin && builtin->effect == effect;
}

bool activity_sleeps_indefinitely(const Thread *thread)
{
    const Wait *wait = thread->wait;
    if (wait && wait->kind == WAIT_SLEEP)
        return wait->deadline == DEADLINE_NEVER &&
               !sync_thread_has_alert(&thread->sync, wait->alerts);
    return deadlock_is_stuck(thread);
}

bool activity_waits_for_orphan(const Thread *thread)
{
    const Wait *wait = thread->wait;
    uint32_t owner = wait && wait->kind == WAIT_LOCK ? monitor_owner(wait->object) : 0;
    return owner && !thread_list_find(owner);
}

bool activity_awaits_line(const Thread *thread)
{
    return thread->ip->position && op_function(thread->ip)->method->is_fragment &&
           op_instruction(thread->ip)->opcode == OP_RET;
}
