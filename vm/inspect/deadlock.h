/* deadlock.h: the wait-for graph: whether blocked threads will ever wake.
 *
 * The graph is not stored. Each blocked thread has recorded what it waits for in Thread.wait, and
 * each lock knows its owner, so the edges are read off those. A thread is *stuck* if it will sleep
 * until some other thread acts.
 *
 * Call these with the thread list locked. A blocked thread needs that lock to clear its wait and
 * run on, so what it holds and what it waits for cannot change meanwhile.
 */
#ifndef VM_INSPECT_DEADLOCK_H
#define VM_INSPECT_DEADLOCK_H

#include "vm/state/thread.h"

/* Whether only another managed thread can end this wait. Sleep(Infinite) does not count, because
 * the program asked for just that. Nor does a wait on an event of a C host's, which the host can
 * end. */
bool deadlock_is_possible_in(const Wait *wait);

/* Whether the thread will sleep until some other thread acts. */
bool deadlock_is_stuck(const Thread *thread);

/* Whether no thread can ever run again. */
bool deadlock_is_total(void);

/* The thread's edge in the graph: the live thread that it joins, or whose lock it waits for. NULL
 * if there is none, or if the wait has a timeout. */
Thread *deadlock_awaited_by(const Thread *thread);

/* Calls `found` for the cycles in the graph, with each one's threads in order. Here a thread that
 * waits for a described object (described.h) has an edge to each holder of that object. Returns
 * false if there is no memory. */
typedef void CycleListener(void *context, const Thread *const *cycle, size_t length);
bool deadlock_find_cycles(CycleListener *found, void *context);

/* A quick test for a thread that is about to sleep. False means that its wait closes no cycle of
 * lock waits. After true, ask deadlock_has_new_cycle. */
bool deadlock_may_have_cycle(Thread *self);

/* Call this whenever a thread stops waiting. It invalidates what the quick test has cached. */
void deadlock_notice_waking(const Wait *wait);

/* Whether the thread is in a cycle of lock waits that includes a wait not yet warned of. */
bool deadlock_has_new_cycle(const Thread *thread);

/* Records that every wait in the cycle through this thread has been warned of. */
void deadlock_mark_cycle(Thread *thread);

#endif
