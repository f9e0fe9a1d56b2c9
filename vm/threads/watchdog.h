/* watchdog.h: noticing that the program has ended, or has deadlocked.
 *
 * The thread that started the program runs no managed code, and serves as the watchdog. Each
 * managed thread records its wait here before it sleeps. The watchdog sleeps too, until the last
 * thread has ended or every thread is in a wait that only another could end. Only then does it ask
 * vm/inspect/deadlock.h whether any of them will wake. So a deadlock is never guessed from a
 * timeout.
 */
#ifndef VM_THREADS_WATCHDOG_H
#define VM_THREADS_WATCHDOG_H

#include "vm/state/thread.h"

/* Returns false if there is no memory. Either way, call watchdog_close. */
bool watchdog_open(void);
void watchdog_close(void);
/* Call this before each run, with the thread list locked. */
void watchdog_reset(void);

/* Sleeps until no thread is left, and returns false; or until they deadlock, and then prints the
 * report and returns true. A run's deadlock is reported only once. */
bool watchdog_run(void);

/* Every blocking wait of a managed thread comes through here, as its SyncThread.block. This records
 * the wait, makes the thread safe and sleeps on the wait's event. If the wait closes a cycle of
 * lock waits while other threads run on, it first prints a warning. */
SyncResult watchdog_block(SyncThread *sleeper, const Wait *wait);

/* Wakes the watchdog if no thread is left, or if all may be stuck. Call it, with the thread list
 * locked, when a thread has ended or is about to sleep. */
void watchdog_wake_if_needed(void);

/* Call this, with the thread list locked, when every thread has been told to stop. From then on the
 * watchdog uses RuntimeOptions.cancel_writes, so that a full pipe cannot keep one from stopping. */
void watchdog_notice_ending(void);

#endif
