/* poll.h: what a running thread does when it reaches a safepoint. */
#ifndef VM_THREADS_POLL_H
#define VM_THREADS_POLL_H

#include "vm/state/thread.h"

/* The rest are for the thread itself to call, with its `ip`, `fp` and stack top saved. */

/* Stops at a safepoint if that is wanted. Returns false if the thread must end. */
bool thread_poll(Thread *self);

/* Polls, and makes sure that there are this many slots from `fp` on, which may move the stack.
 * Returns false if the thread must end, as it must after a stack overflow. */
bool thread_prepare_call(Thread *self, int32_t slots);

/* Stops every thread and collects; the second, only if sync blocks have piled up. */
void thread_collect(Thread *self);
void thread_collect_under_pressure(Thread *self);

#endif
