/* wait_queue.h: threads waiting, first come first served, for another thread to say "now".
 *
 * Monitor.Wait and Thread.Join both stand on this. A queued thread sleeps on its own event.
 *
 * Q1  A thread leaves the queue in exactly one way: another thread releases it, or it gives up.
 *     Whichever gets the guard first decides, so a pulse never goes to a thread that has timed
 *     out. In the CLR it can, and is then lost.
 * Q2  A released thread gets exactly one set of its event, and always waits for it. So no set is
 *     left over for a later wait, and the thread outlives the one that wakes it.
 *
 * The set may come a little after the release. A thread woken by a pulse could do nothing but
 * block on the lock that the pulser still holds, so the pulser wakes it only when it lets go.
 */
#ifndef SYNC_WAIT_QUEUE_H
#define SYNC_WAIT_QUEUE_H

#include "sync/thread.h"

/* All zeroes is an empty queue. */
typedef struct {
    SyncThread *first; /* Of a ring, so the last is first->previous. */
    atomic_bool guard; /* A spin lock, held for a few instructions. */
} WaitQueue;

void wait_queue_add(WaitQueue *queue, SyncThread *self);

/* Follows wait_queue_add, and ends with the thread off the queue. Returns SYNC_OK if it was
 * released, and otherwise why it gave up. The wait's event must be the thread's own. */
SyncResult wait_queue_await(WaitQueue *queue, SyncThread *self, const Wait *wait);

/* Takes the longest waiter off the queue, and leaves `self` owing it a wake-up. Threads that
 * have been alerted are passed over, since they are leaving anyway. Returns the id of the
 * thread, or 0 if there is none. */
uint32_t wait_queue_release_one(WaitQueue *queue, SyncThread *self);

/* Whether the thread is on any queue. Relaxed: the caller has its own reasons to know that
 * no other thread is changing the answer. */
static inline bool wait_queue_holds(const SyncThread *thread)
{
    return atomic_load_explicit(&thread->is_queued, memory_order_relaxed);
}

#endif
