/* watchdog.h: knowing when the program has ended, or never can.
 *
 * Each thread signs in here before it sleeps. The thread that started the program sleeps too,
 * until the last thread has ended or all of them are in waits with no deadline. Only then does
 * it ask deadlock.c whether any of them will wake. No verdict rests on timing.
 */
#ifndef VM_THREADS_WATCHDOG_H
#define VM_THREADS_WATCHDOG_H

#include "vm/state/thread.h"

/* Returns false if there is no memory. Either way, call watchdog_close. */
bool watchdog_open(void);
void watchdog_close(void);
/* Before each run, with the thread list locked. */
void watchdog_reset(void);

/* Returns false when no thread is left; or true, once, when it has reported a deadlock. */
bool watchdog_run(void);

/* Every managed thread's SyncThread.block, and so the path of every managed sleep: it signs in,
 * becomes safe, and waits. If the wait closes a cycle of lock waits, it first warns of that. */
SyncResult watchdog_block(SyncThread *sleeper, const Wait *wait);

/* Tells the watchdog that a thread has gone. The thread list must be locked. */
void watchdog_thread_ended(void);

#endif
