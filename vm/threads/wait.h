/* wait.h: Thread.Join and Thread.Sleep: waiting for another thread to end, or for time to pass. */
#ifndef VM_THREADS_WAIT_H
#define VM_THREADS_WAIT_H

#include "vm/state/thread.h"

/* Each blocks, and returns SYNC_OK, or SYNC_ALERTED if the thread is interrupted or must end. A
 * join can also return SYNC_TIMED_OUT. */
SyncResult thread_join(Thread *self, ThreadObject *other, int32_t timeout_ms);
SyncResult thread_sleep(Thread *self, int32_t timeout_ms);

/* Marks the thread's object as ended, and wakes every thread that has joined it. */
void thread_wake_joiners(Thread *self);

#endif
