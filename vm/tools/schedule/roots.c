/* roots.c: marking the roots of a scheduled run.
 *
 * A collection starts inside an allocation of the running thread. Every other thread is between two
 * instructions, in a wait, or yet to begin. So all have their state saved, and their frames can be
 * read.
 */
#include "vm/tools/schedule/roots.h"

#include "vm/inspect/references.h"
#include "vm/state/thread_list.h"
#include "vm/tools/heap/interior.h"
#include "vm/tools/heap/precise.h"
#include "vm/tools/schedule/run.h"

static bool mark_reference(void *unused, const Reference *reference)
{
    (void)unused;
    if (reference->type->kind == TYPE_REF)
        interior_mark((const void *)(intptr_t)reference->value.integer);
    else
        mark_sweep_mark(reference->value.object);
    return true;
}

/* Marks what the scheduler itself holds for a thread, outside the heap and the thread's stack. */
static void mark_scheduled_thread(const ScheduledThread *thread)
{
    /* A clone is on no stack until it has been filled. An element that has been read and not yet
     * written may meanwhile have been overwritten in the source. */
    const CopyStep *copy = &thread->copy;
    mark_sweep_mark(copy->target);
    if (copy->action.kind == ACTION_WRITE && type_is_reference(copy->action.type))
        mark_sweep_mark((Value){.integer = copy->value}.object);
}

static void mark_held_value(HeldValue held)
{
    interior_mark(held.target.address);
    if (held.type && type_is_reference(held.type))
        mark_sweep_mark((Value){.integer = held.value}.object);
}

/* Marks what weak memory holds outside the heap, and the objects that it is going to write to. */
static void mark_memory(const Memory *memory)
{
    for (uint32_t i = 0; i < memory->pending_count; i++) {
        const PendingWrite *write = &memory->pending[i];
        mark_held_value(write->held);
        if (write->by.thread == memory->step.thread)
            mark_held_value((HeldValue){write->held.target, write->held.type, write->covered});
    }
    for (uint32_t i = 0; i < memory->old_count; i++)
        mark_held_value(memory->old[i].held);
    for (uint32_t i = 0; i < memory->hoisted_count; i++)
        mark_held_value(memory->hoisted[i].held);
}

static void mark_roots(void)
{
    references_in_statics(mark_reference, NULL);
    references_in_constants(mark_reference, NULL);
    for (uint32_t i = 0; i < thread_list_count(); i++) {
        const Thread *thread = thread_list_at(i);
        references_in_thread(thread, mark_reference, NULL);
        for (Frame frame = frame_innermost(thread); frame_exists(&frame); frame_to_caller(&frame))
            references_in_frame(&frame, mark_reference, NULL);
    }
    for (uint32_t i = 0; i < fiber_count(); i++)
        mark_scheduled_thread(run_thread_at(i));
    mark_memory(&run_current()->memory);
}

static void mark_fields(const Object *object)
{
    references_in_object(object, mark_reference, NULL);
}

/* Under `explore` and --replay, that is every collection but one for GC.Collect; see roots.h. */
static bool must_go_unnoticed(void)
{
    if (!host.is_explored)
        return false;
    /* No fiber has run yet while the program is being loaded. */
    const ScheduledThread *self = fiber_running() ? fiber_running()->data : NULL;
    return !self || self->is_at_probe || op_instruction(self->thread->ip)->opcode != OP_COLLECT;
}

const Collector *roots_collector(uint32_t torture_interval)
{
    return precise_collector(
        (PreciseSettings){mark_roots, mark_fields, must_go_unnoticed, torture_interval});
}
