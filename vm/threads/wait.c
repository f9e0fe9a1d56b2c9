/* wait.c: Join and Sleep. Each sleeps on the thread's own event, as Monitor.Wait does, so an
 * interrupt can end it and the deadlock detector can see it. */
#include "vm/threads/wait.h"

void thread_wake_joiners(Thread *self)
{
    /* Release pairs with the acquire in thread_join: a joiner sees all that we wrote. */
    atomic_store_explicit(&self->object->has_ended, true, memory_order_release);
    while (wait_queue_release_one(&self->object->joiners, &self->sync))
        continue;
}

SyncResult thread_join(Thread *self, ThreadObject *other, int32_t timeout_ms)
{
    /* Acquire, here and below, pairs with the release in thread_wake_joiners. */
    if (atomic_load_explicit(&other->has_ended, memory_order_acquire))
        return SYNC_OK;
    Wait wait = {WAIT_JOIN, object_header((Object *)other), deadline_after(timeout_ms), ALERT_ANY,
                 self->sync.event};
    /* The other thread may have ended since the test above, and so missed us. The queue's own lock
     * orders the two: either that thread finds us in the queue, or we see here that it has ended.
     * In that case a deadline in the past takes us out of the queue without sleeping. */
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
