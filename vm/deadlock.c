/* deadlock.c: reading the wait-for graph off the threads and the locks. */
#include "vm/deadlock.h"

#include "sync/monitor.h"
#include "vm/roster.h"

bool deadlock_can_come_of(const Wait *wait)
{
    return wait->kind != WAIT_SLEEP && wait->deadline == DEADLINE_NEVER;
}

/* Whether the thread will sleep until some other thread acts. A sleeper may have been woken
 * without having noticed yet, so this asks about the cause, not about the event. A free lock's
 * waiters are being seen to (L3); a held lock's would only go back to sleep. */
static bool is_stuck(const Thread *thread)
{
    const Wait *wait = thread->wait;
    if (!wait || !deadlock_can_come_of(wait) || sync_thread_has_alert(&thread->sync, wait->alerts))
        return false;
    if (wait->kind == WAIT_LOCK)
        return monitor_owner(wait->object) != 0;
    return wait_queue_holds(&thread->sync);
}

bool deadlock_is_total(void)
{
    for (uint32_t i = 0; i < roster_count(); i++)
        if (!is_stuck(roster_at(i)))
            return false;
    return true;
}

Thread *deadlock_blocker_of(const Thread *thread)
{
    if (!is_stuck(thread) || thread->wait->kind != WAIT_LOCK)
        return NULL;
    return roster_find(monitor_owner(thread->wait->object));
}

bool deadlock_has_new_cycle(const Thread *thread)
{
    /* The path may also end in a circle that the thread is not part of. Brent's method notices:
     * leave a marker at steps 1, 2, 4, 8..., and one of them is met again. */
    bool is_new = false;
    const Thread *marker = NULL;
    const Thread *at = deadlock_blocker_of(thread);
    for (uint32_t step = 1; at && at != marker; step++, at = deadlock_blocker_of(at)) {
        is_new |= !at->was_warned;
        if (at == thread)
            return is_new;
        if ((step & (step - 1)) == 0)
            marker = at;
    }
    return false;
}

void deadlock_mark_cycle(Thread *thread)
{
    Thread *at = thread;
    do
        at->was_warned = true;
    while ((at = deadlock_blocker_of(at)) != thread);
}
