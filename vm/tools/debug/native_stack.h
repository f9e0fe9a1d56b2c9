/* native_stack.h: shows another thread's C stack, for the commands `k` and `kb`. */
#ifndef VM_TOOLS_DEBUG_NATIVE_STACK_H
#define VM_TOOLS_DEBUG_NATIVE_STACK_H

#include "vm/state/thread.h"

/* Unblocks the signal that native_stack_write sends, in the calling thread and so in those that it
 * starts from now on. */
void native_stack_unblock_signal(void);

/* Writes the table of `k`; or with `with_arguments`, that of `kb`. It blocks until the thread has
 * handled a signal, for up to two seconds. The thread list must be locked, which keeps the thread
 * alive. */
void native_stack_write(Buffer *out, const Thread *thread, bool with_arguments);

#endif
