/* finalizer.h: telling the finalizer thread that there is work for it.
 *
 * That thread is the class library's, and is written in C#: see library/GC.cs. It sleeps here.
 */
#ifndef VM_THREADS_FINALIZER_H
#define VM_THREADS_FINALIZER_H

#include "vm/state/thread.h"

/* For a new run. */
void finalizer_reset(void);

/* Returns once there has been a wake-up since it last did; or false, if the thread must end. */
bool finalizer_await_work(Thread *self);
void finalizer_wake(Thread *self);

/* Call this after anything that may have collected. */
void finalizer_wake_if_needed(Thread *self);

#endif
