/* poll.c: polling for a safepoint, growing a thread's stack, and collecting with the world stopped.
 * To *poll* is to check whether another thread wants this one to pause or to end; safepoint.h
 * explains how it asks, and what "safe" and "running" mean. */
#include "vm/threads/poll.h"

#include "gc/heap.h"
#include "vm/inspect/frame.h"
#include "vm/state/thread_list.h"
#include "vm/threads/finalizer.h"
#include "vm/threads/output.h"
#include "vm/threads/safepoint.h"

bool thread_poll(Thread *self)
{
    /* A thread that zeroes our limit holds this lock, so restoring the limit here cannot overwrite
     * a new request to stop. */
    thread_list_lock();
    safepoint_become_safe(self);
    /* If the world is being stopped, this sleeps until it resumes. */
    safepoint_become_running(self);
    bool may_go_on = !sync_thread_has_alert(&self->sync, ALERT_ABORT);
    if (may_go_on && !safepoint_is_wanted())
        thread_set_stack_limit(self, (uintptr_t)(self->mutator.stack + self->mutator.stack_slots));
    thread_list_unlock();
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

static void collect(Thread *self, bool only_under_pressure)
{
    thread_list_lock();
    safepoint_stop_world(self);
    /* Another thread may have just collected, and so relieved the pressure. */
    if (!only_under_pressure && runtime.collect)
        runtime.collect(self);
    else if (!only_under_pressure || heap_is_under_pressure())
        heap_collect();
    safepoint_resume_world(self);
    thread_list_unlock();
    finalizer_wake_if_needed(self);
}

void thread_collect(Thread *self)
{
    collect(self, false);
}

void thread_collect_under_pressure(Thread *self)
{
    if (heap_is_under_pressure())
        collect(self, true);
}
