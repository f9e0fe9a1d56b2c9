/* finalizer.h: waking the finalizer thread when a collection has found objects to finalize.
 *
 * That thread belongs to the class library and is written in C#; see Finalizers.cs. It sleeps here
 * between batches.
 */
#ifndef VM_THREADS_FINALIZER_H
#define VM_THREADS_FINALIZER_H

#include "vm/state/thread.h"

/* Call this before each run. */
void finalizer_reset(void);

/* For the finalizer thread: sleeps until finalizer_wake is called, or returns at once if it has
 * been called since the last time. Returns false if the thread must end. */
bool finalizer_await_work(Thread *self);
void finalizer_wake(Thread *self);

/* Wakes it if any object is ready to be finalized. Call this after any possible collection. */
void finalizer_wake_if_needed(Thread *self);

#endif
