/* finalizer.c: the signal that wakes the finalizer thread. It behaves as an auto-reset event, but
 * is made of a flag and a wait queue, so that the deadlock detector can see who sleeps on it. */
#include "vm/threads/finalizer.h"

#include "gc/heap.h"

static WaitQueue idle;
/* Setting this flag releases and taking it acquires, so the finalizer thread sees the work that it
 * was woken for. The other accesses are relaxed: the queue's own lock orders the flag against
 * falling asleep. */
static atomic_bool has_work;

void finalizer_reset(void)
{
    atomic_store_explicit(&has_work, false, memory_order_relaxed);
}

bool finalizer_await_work(Thread *self)
{
    while (!atomic_exchange_explicit(&has_work, false, memory_order_acquire)) {
        Wait wait = {WAIT_WORK, NULL, DEADLINE_NEVER, ALERT_ANY, self->sync.event};
        wait_queue_add(&idle, &self->sync);
        /* A waker either finds us in the queue, or has set the flag by now. In that case a deadline
         * in the past takes us out of the queue without sleeping. */
        if (atomic_load_explicit(&has_work, memory_order_relaxed))
            wait.deadline = DEADLINE_PAST;
        wait_queue_await(&idle, &self->sync, &wait);
        if (sync_thread_has_alert(&self->sync, ALERT_ABORT))
            return false;
        sync_thread_clear_alert(&self->sync, ALERT_INTERRUPT);
    }
    return true;
}

void finalizer_wake(Thread *self)
{
    atomic_exchange_explicit(&has_work, true, memory_order_release);
    if (wait_queue_release_one(&idle, &self->sync))
        sync_thread_flush_wakeups(&self->sync);
}

void finalizer_wake_if_needed(Thread *self)
{
    if (collector->has_finalizable())
        finalizer_wake(self);
}
