/* raise.h: throwing the runtime's own exceptions, such as NullReferenceException. */
#ifndef VM_SERVICES_RAISE_H
#define VM_SERVICES_RAISE_H

#include "vm/state/thread.h"

/* These make one of the runtime's own exceptions, and throw it. */
bool exception_raise(Thread *self, ExceptionKind kind);
PRINTF_LIKE(3)
bool exception_raise_with_message(Thread *self, ExceptionKind kind, const char *format, ...);
/* For an array or a string that is null, or does not have this index. */
bool exception_raise_bad_index(Thread *self, const Object *array, int64_t index);

#endif
