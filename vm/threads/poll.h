/* poll.h: what a running thread does when it finds its stack limit too low: stop at a safepoint, or
 * grow its stack. A thread also starts a collection from here.
 *
 * A thread calls these for itself, with its `ip`, `fp` and stack top saved, and with the thread
 * list unlocked.
 */
#ifndef VM_THREADS_POLL_H
#define VM_THREADS_POLL_H

#include "vm/state/thread.h"

/* Waits while another thread has the world stopped, and then restores the stack limit. Returns
 * false if the thread must end. */
bool thread_poll(Thread *self);

/* Polls, and makes sure that there are this many slots from `fp` on, which may move the stack.
 * Returns false if the thread must end, as it must after a stack overflow. */
bool thread_prepare_call(Thread *self, int32_t slots);

/* Stops the world, collects garbage and deflates idle locks. The second does so only if too many
 * sync blocks or events have piled up since the last collection. */
void thread_collect(Thread *self);
void thread_collect_under_pressure(Thread *self);

#endif
