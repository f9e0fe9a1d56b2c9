/* deadlock.c: following the wait-for graph, from each blocked thread to the thread that it waits
 * for. A thread is *stuck* if it will sleep until some other thread acts. */
#include "vm/inspect/deadlock.h"

#include <stdlib.h>

#include "sync/monitor.h"
#include "vm/inspect/described.h"
#include "vm/state/thread_list.h"

bool deadlock_is_possible_in(const Wait *wait)
{
    return wait->kind != WAIT_SLEEP && wait->deadline == DEADLINE_NEVER &&
           !wait->event->manager->is_embedders;
}

/* A thread may have been woken without having run yet, so this looks at what it waits for, and not
 * at its event. A waiter for a free lock is not stuck: the lock never forgets its waiters
 * (invariant L3 in sync/lock.h). A waiter for a held lock is stuck even if it has been woken, since
 * it would only go back to sleep. */
bool deadlock_is_stuck(const Thread *thread)
{
    const Wait *wait = thread->wait;
    if (!wait || !deadlock_is_possible_in(wait) ||
        sync_thread_has_alert(&thread->sync, wait->alerts))
        return false;
    if (wait->kind == WAIT_LOCK)
        return monitor_owner(wait->object) != 0;
    return wait_queue_holds(&thread->sync);
}

bool deadlock_is_total(void)
{
    for (uint32_t i = 0; i < thread_list_count(); i++)
        if (!deadlock_is_stuck(thread_list_at(i)))
            return false;
    return true;
}

/* The owner of the lock that the thread is stuck on; NULL if there is no such live thread. */
static Thread *blocker_of(const Thread *thread)
{
    bool is_stuck_on_lock = deadlock_is_stuck(thread) && thread->wait->kind == WAIT_LOCK;
    return is_stuck_on_lock ? deadlock_awaited_by(thread) : NULL;
}

Thread *deadlock_awaited_by(const Thread *thread)
{
    const Wait *wait = thread->wait;
    if (!wait || wait->deadline != DEADLINE_NEVER ||
        sync_thread_has_alert(&thread->sync, wait->alerts))
        return NULL;
    if (wait->kind == WAIT_JOIN)
        return thread_list_find(((const ThreadObject *)object_of_header(wait->object))->id);
    return wait->kind == WAIT_LOCK ? thread_list_find(monitor_owner(wait->object)) : NULL;
}

/* The id of the thread that this one's edge number `edge` leads to, or 0 after its last edge. A
 * thread that is one of several holders of what it waits for, as a reader may be, skips itself. */
static uint32_t follow_edge(const Thread *thread, uint32_t edge)
{
    const Thread *only = deadlock_awaited_by(thread);
    if (only || !deadlock_is_stuck(thread) || thread->wait->kind != WAIT_PULSE)
        return only && edge == 0 ? only->sync.id : 0;
    Dependencies all;
    described_list_dependencies(&all, described_awaited_by(thread));
    uint32_t own = 0, others = 0;
    for (size_t i = 0; i < all.count; i++) {
        uint32_t holder = all.items[i].holder;
        if (holder == thread->sync.id)
            own = holder;
        else if (holder && others++ == edge)
            return holder;
    }
    return edge == 0 ? own : 0;
}

/* A depth-first search. An edge back to a thread on the present path closes a cycle. */
bool deadlock_find_cycles(CycleListener *found, void *context)
{
    uint32_t count = thread_list_count();
    const Thread **path = calloc(count + 1, sizeof(const Thread *));
    struct {
        uint32_t next_edge; /* 0 until the search has come to the thread. */
        uint32_t depth;     /* Its position on the path, from 1; or 0. */
    } *states = calloc(count + 1, sizeof *states);
    bool has_memory = path && states;
    for (uint32_t start = 0; has_memory && start < count; start++) {
        path[0] = thread_list_at(start);
        for (uint32_t length = states[start].next_edge == 0; length > 0;) {
            uint32_t at = thread_list_position(path[length - 1]->sync.id);
            states[at].depth = length;
            uint32_t id = follow_edge(path[length - 1], states[at].next_edge++);
            const Thread *next = thread_list_find(id);
            uint32_t to = next ? thread_list_position(id) : count;
            if (id == 0) {
                states[at].depth = 0;
                length--;
            } else if (states[to].depth) {
                found(context, path + states[to].depth - 1, length - states[to].depth + 1);
            } else if (next && states[to].next_edge == 0) {
                path[length++] = next;
            }
        }
    }
    free((void *)path);
    free(states);
    return has_memory;
}

/* Goes up whenever a thread stops waiting for a lock, which may break a chain of waits. A
 * Thread.shortcut from an earlier epoch is ignored. */
static uint64_t epoch = 1;

void deadlock_notice_waking(const Wait *wait)
{
    epoch += wait->kind == WAIT_LOCK;
}

/* Follows the chain of lock waits from `start`. Returns `start` if the chain leads back to it.
 * Otherwise returns the last thread on the chain that is itself stuck on a lock, or NULL.
 *
 * The chain may also run into a cycle that `start` is not part of. Brent's algorithm detects that:
 * it moves a marker to the current thread at steps 1, 2, 4, 8 and so on, and stops when it meets
 * the marker again.
 */
static const Thread *follow_blockers(const Thread *start, bool takes_shortcuts)
{
    const Thread *last = NULL;
    const Thread *marker = NULL;
    const Thread *at = blocker_of(start);
    for (uint32_t step = 1; at && at != start; step++) {
        if (takes_shortcuts && at->shortcut && at->shortcut_epoch == epoch)
            at = at->shortcut;
        const Thread *next = blocker_of(at);
        if (!next || at == marker)
            return last;
        if ((step & (step - 1)) == 0)
            marker = at;
        last = at;
        at = next;
    }
    return at ? start : NULL;
}

/* This is path compression. Each thread remembers where its chain of waits ended, and a thread that
 * later waits behind it jumps straight there. A line of n threads then costs n steps, not n
 * squared. */
bool deadlock_may_have_cycle(Thread *self)
{
    const Thread *last = follow_blockers(self, true);
    self->shortcut = last == self ? NULL : last;
    self->shortcut_epoch = epoch;
    return last == self;
}

bool deadlock_has_new_cycle(const Thread *thread)
{
    if (follow_blockers(thread, false) != thread)
        return false;
    const Thread *at = thread;
    while (at->was_warned)
        if ((at = blocker_of(at)) == thread)
            return false;
    return true;
}

void deadlock_mark_cycle(Thread *thread)
{
    Thread *at = thread;
    do
        at->was_warned = true;
    while ((at = blocker_of(at)) != thread);
}
