/* native_stack.h: the C stack of another thread, really unwound. */
#ifndef VM_TOOLS_DEBUG_NATIVE_STACK_H
#define VM_TOOLS_DEBUG_NATIVE_STACK_H

#include "vm/state/thread.h"

/* The table of `k`, or of `kb`. The thread list must be locked, which keeps the thread alive. */
void native_stack_write(Buffer *out, const Thread *thread, bool with_arguments);

#endif
