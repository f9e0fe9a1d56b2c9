/* deadlock.h: whether sleeping threads will ever wake.
 *
 * Call these with the roster locked. A thread that has signed in as asleep needs that lock to sign
 * out, so what it holds and what it waits for cannot change while we look.
 */
#ifndef VM_DEADLOCK_H
#define VM_DEADLOCK_H

#include "vm/thread.h"

/* Whether only another thread can end this wait. An endless sleep does not count: the program
 * asked for just that. */
bool deadlock_can_come_of(const Wait *wait);

/* Whether no thread can ever run again. */
bool deadlock_is_total(void);

/* The owner of the lock that the thread is stuck on; NULL if there is no such live thread. */
Thread *deadlock_blocker_of(const Thread *thread);

/* A quick test for a thread that is about to sleep. If it says false, there is no circle. */
bool deadlock_may_have_cycle(Thread *self);

/* Call this whenever a thread stops waiting. */
void deadlock_notice_waking(const Wait *wait);

/* Whether the thread is in a circle of lock waits, of which not all has been warned of. */
bool deadlock_has_new_cycle(const Thread *thread);

/* Notes that the circle through this thread has been warned of. */
void deadlock_mark_cycle(Thread *thread);

#endif
