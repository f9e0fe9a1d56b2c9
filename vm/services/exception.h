/* exception.h: throwing, and finding who catches.
 *
 * As in the CLR there are two passes. The first only looks for a catch. If there is none, the
 * exception is reported there and then, with the whole stack still in place. The second pass
 * leaves the frames one by one, and runs their finallys on the way.
 *
 * The functions that throw return false, so that a service can end with `return exception_...`.
 * The thread's state must be saved.
 */
#ifndef VM_SERVICES_EXCEPTION_H
#define VM_SERVICES_EXCEPTION_H

#include "vm/state/thread.h"

/* The first pass. It leaves the exception in self->exception, for exception_unwind. */
bool exception_throw(Thread *self, Object *exception);
/* The same, but the exception keeps the stack trace that it has. */
bool exception_rethrow(Thread *self, Object *exception);

/* The second pass, as far as the next catch or finally: sets the thread's `ip` and `fp` to run
 * it. Returns false if there is none left. */
bool exception_unwind(Thread *self);

#endif
