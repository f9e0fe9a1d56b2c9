/* raise.h: throwing the runtime's own exceptions, such as NullReferenceException.
 *
 * Each function allocates the exception, throws it and returns false, so that a service can end
 * with `return exception_raise(...)`. The thread's state must be saved.
 */
#ifndef VM_SERVICES_RAISE_H
#define VM_SERVICES_RAISE_H

#include "vm/state/thread.h"

/* The first gives the exception its class's default message. */
bool exception_raise(Thread *self, ExceptionKind kind);
PRINTF_LIKE(3)
bool exception_raise_with_message(Thread *self, ExceptionKind kind, const char *format, ...);
/* Throws NullReferenceException for a null array or string, or else IndexOutOfRangeException. */
bool exception_raise_bad_index(Thread *self, const Object *array, int64_t index);

#endif
