/* safepoint.h: stopping every thread at a place where it is not in the middle of anything.
 *
 * A thread is either *running*, and may touch objects at any instruction, or *safe*: its frames
 * are saved and it touches nothing. The CLR calls these cooperative and preemptive mode. A thread
 * makes itself safe before it sleeps, so a sleeper need not be woken in order to be stopped.
 * A running thread is asked to stop by zeroing its stack limit, which it reads at each call and
 * at each jump backwards.
 *
 * Call all of these with the thread list locked. Those that wait let go of it meanwhile.
 */
#ifndef VM_THREADS_SAFEPOINT_H
#define VM_THREADS_SAFEPOINT_H

#include "vm/state/thread.h"

/* Before each run. */
void safepoint_reset(void);

/* From running to safe. */
void safepoint_leave(Thread *self);

/* From safe to running. If the world is stopped, waits until it resumes. A new thread is safe. */
void safepoint_return(Thread *self);

/* Returns once every other thread is safe. They stay so until safepoint_resume_world. */
void safepoint_stop_world(Thread *self);
void safepoint_resume_world(Thread *self);

/* Keeps the thread safe and asleep until a tool releases it, or the program ends. */
void safepoint_hold(Thread *self);
void safepoint_release(Thread *thread);

/* A debugger or a prompt is no managed thread, but stops the world in the same way. It does so as
 * a *visitor*: a Thread with only its `resume` event, and no place in the thread list. */
void safepoint_stop_for_tool(Thread *visitor);
void safepoint_resume_for_tool(Thread *visitor);

/* Lets go of the thread list until the thread's `resume` is set, or the deadline. May return early.
 */
void safepoint_sleep(Thread *self, Deadline deadline);

/* Whether a thread has stopped the world, or is waiting for it to stop. */
bool safepoint_is_wanted(void);

/* Calls code that is not ours, and may take any length of time. The thread is safe meanwhile. */
void thread_call_out(Thread *self, void (*call)(void *context), void *context);

#endif
