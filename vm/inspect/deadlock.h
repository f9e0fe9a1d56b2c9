/* deadlock.h: whether sleeping threads will ever wake.
 *
 * Call these with the thread list locked. A thread that has signed in as asleep needs that lock to
 * sign out, so what it holds and what it waits for cannot change while we look.
 */
#ifndef VM_INSPECT_DEADLOCK_H
#define VM_INSPECT_DEADLOCK_H

#include "vm/state/thread.h"

/* Whether only another thread can end this wait. An endless sleep does not count: the program
 * asked for just that. Nor does a wait on an embedder's event, which the embedder can end. */
bool deadlock_is_possible_in(const Wait *wait);

/* Whether the thread will sleep until some other thread acts. */
bool deadlock_is_stuck(const Thread *thread);

/* The same, or it is in a sleep without end. */
bool deadlock_sleeps_indefinitely(const Thread *thread);

/* Whether no thread can ever run again. */
bool deadlock_is_total(void);

/* The live thread that it joins, or whose lock it waits for, with no timeout; or NULL. */
Thread *deadlock_awaited_by(const Thread *thread);

/* A quick test for a thread that is about to sleep. If it says false, there is no circle. */
bool deadlock_may_have_cycle(Thread *self);

/* Call this whenever a thread stops waiting. */
void deadlock_notice_waking(const Wait *wait);

/* Whether the thread is in a circle of lock waits, of which not all has been warned of. */
bool deadlock_has_new_cycle(const Thread *thread);

/* Notes that the circle through this thread has been warned of. */
void deadlock_mark_cycle(Thread *thread);

#endif
