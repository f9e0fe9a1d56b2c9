/* safepoint.h: safepoints: stopping every thread at a place where its stack can be read.
 *
 * vm/threads/ has what managed threads do to wait, to stop and to end. Start here.
 *
 *     safepoint.h  stopping the world, for a collection or a debugger
 *     poll.h       the running thread's side of that; growing its stack
 *     watchdog.h   the path of every blocking wait; finding that the program has deadlocked
 *     wait.h       Join and Sleep
 *     finalizer.h  waking the finalizer thread
 *     output.h     printing, and reporting a failure
 *     ending.h     ending the program
 *
 * A thread is either *running*, and may touch objects at any instruction, or *safe*: its state is
 * saved and it touches nothing. The CLR calls these cooperative and preemptive mode. A thread makes
 * itself safe before it sleeps, so a sleeper need not be woken in order to be stopped. A running
 * thread is asked to stop by zeroing its stack limit, which it reads at each call and at each
 * backward jump.
 *
 * Call the safepoint_ functions with the thread list locked. Those that wait unlock it meanwhile.
 */
#ifndef VM_THREADS_SAFEPOINT_H
#define VM_THREADS_SAFEPOINT_H

#include "vm/state/thread.h"

/* Call this before each run. */
void safepoint_reset(void);

/* Makes the calling thread safe. It must not touch objects until it is running again. */
void safepoint_become_safe(Thread *self);

/* Makes the calling thread running again. If the world is stopped, it first waits for it to resume.
 * A new thread starts safe. */
void safepoint_become_running(Thread *self);

/* Returns once every other thread is safe. They stay so until safepoint_resume_world. */
void safepoint_stop_world(Thread *self);
void safepoint_resume_world(Thread *self);

/* Keeps the thread safe and asleep until a tool releases it, or the program ends. */
void safepoint_hold(Thread *self);
void safepoint_release(Thread *thread);

/* Sleeps, with the thread list unlocked, until the thread's `resume` event is set or the deadline
 * passes. It may return early, so call it in a loop. */
void safepoint_sleep(Thread *self, Deadline deadline);

/* Whether a thread has stopped the world, or is waiting for it to stop. */
bool safepoint_is_wanted(void);

/* Calls C code that may block for any length of time, such as a write to a pipe. The thread is safe
 * meanwhile, so it holds up no collection. The thread list must not be locked. */
void thread_call_out(Thread *self, void (*call)(void *context), void *context);

#endif
