/* exception.h: throwing an exception, and finding the handler that catches it.
 *
 * As in the CLR there are two passes. The first only looks for a catch. If there is none, the
 * exception is reported there and then, with the whole stack still in place. The second pass leaves
 * the frames one by one, and runs their finallys on the way.
 *
 * A filter runs during the first pass, so it sees the stack and the locks as they were at the
 * throw. The first pass pauses, the interpreter runs the filter, and the pass then goes on. It
 * counts the filters that decline, and the second pass skips that many without running them.
 *
 * The functions that throw return false, so that a service can end with `return exception_...`. The
 * thread's state must be saved.
 */
#ifndef VM_SERVICES_EXCEPTION_H
#define VM_SERVICES_EXCEPTION_H

#include "vm/state/thread.h"

/* Runs the first pass up to any filter, and records the stack trace in the exception. It leaves the
 * exception in self->exception; the interpreter then calls exception_unwind. */
bool exception_throw(Thread *self, Object *exception);
/* As exception_throw, but the exception keeps the stack trace that it already has. */
bool exception_rethrow(Thread *self, Object *exception);

/* Takes the answer of the filter that is running, and goes on with the first pass. */
bool exception_end_filter(Thread *self, bool accepts);

/* Sets the thread's `ip` and `fp` to the next handler that must run: the filter at which the first
 * pass has paused, or else the next catch or finally of the second. Returns false if no handler is
 * left, and the thread must end. */
bool exception_unwind(Thread *self);

#endif
