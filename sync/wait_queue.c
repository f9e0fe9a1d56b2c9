/* wait_queue.c: a ring of threads under a spin lock, which also orders `is_queued`. */
#include "sync/wait_queue.h"

#include "sync/spin.h"

static void take_guard(WaitQueue *queue)
{
    uint32_t attempts = 0;
    /* Acquire pairs with the release in drop_guard: we see the ring as its last user left it. */
    while (atomic_exchange_explicit(&queue->guard, true, memory_order_acquire))
        spin_back_off(&attempts);
}

static void drop_guard(WaitQueue *queue)
{
    atomic_store_explicit(&queue->guard, false, memory_order_release);
}

static void unlink_thread(WaitQueue *queue, SyncThread *thread)
{
    thread->previous->next = thread->next;
    thread->next->previous = thread->previous;
    if (queue->first == thread)
        queue->first = thread->next == thread ? NULL : thread->next;
    atomic_store_explicit(&thread->is_queued, false, memory_order_relaxed);
}

void wait_queue_add(WaitQueue *queue, SyncThread *self)
{
    take_guard(queue);
    if (!queue->first)
        queue->first = self->previous = self;
    self->next = queue->first;
    self->previous = queue->first->previous;
    self->previous->next = self;
    self->next->previous = self;
    atomic_store_explicit(&self->is_queued, true, memory_order_relaxed);
    drop_guard(queue);
}

uint32_t wait_queue_release_one(WaitQueue *queue, SyncThread *self)
{
    take_guard(queue);
    SyncThread *chosen = queue->first;
    while (chosen && sync_thread_has_alert(chosen, ALERT_ANY))
        chosen = chosen->next == queue->first ? NULL : chosen->next;
    if (chosen)
        unlink_thread(queue, chosen);
    drop_guard(queue);
    if (!chosen)
        return 0;
    sync_thread_defer_wakeup(self, chosen);
    return chosen->id;
}

/* Returns false if a release got there first (Q1). */
static bool give_up(WaitQueue *queue, SyncThread *self)
{
    take_guard(queue);
    bool was_queued = wait_queue_holds(self);
    if (was_queued)
        unlink_thread(queue, self);
    drop_guard(queue);
    return was_queued;
}

SyncResult wait_queue_await(WaitQueue *queue, SyncThread *self, const Wait *wait)
{
    /* Two threads that take turns often answer each other sooner than one could fall asleep. */
    Spin spin = {.self = self, .wait = wait};
    while (wait->kind == WAIT_PULSE && spin_once(&spin))
        if (event_wait(self->event, DEADLINE_PAST, NOT_ALERTABLE) == SYNC_OK)
            return SYNC_OK;

    SyncResult result = sync_thread_sleep(self, wait);
    if (result == SYNC_OK || give_up(queue, self))
        return result;

    Wait for_the_set = *wait; /* Q2 */
    for_the_set.deadline = DEADLINE_NEVER;
    for_the_set.alerts = 0;
    return sync_thread_sleep(self, &for_the_set);
}
