/* raise.c: allocating one of the runtime's own exceptions with its message, and throwing it. */
#include "vm/services/raise.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "bytecode/support/unicode.h"
#include "vm/services/allocate.h"
#include "vm/services/exception.h"
#include "vm/state/runtime.h"

bool exception_raise_with_message(Thread *self, ExceptionKind kind, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    utf8_mend_end(text);

    /* If either allocation fails, it has thrown OutOfMemoryException instead. */
    Object *message = self->temporaries[0] = allocate_string(self, span_of(text));
    const Type *type = module_exception(runtime.program.module, kind);
    Object *exception = message ? allocate_object(self, type) : NULL;
    self->temporaries[0] = NULL;
    if (!exception)
        return false;
    cell_store(&exception->fields[EXCEPTION_MESSAGE_FIELD], (Value){.object = message});
    return exception_throw(self, exception);
}

bool exception_raise(Thread *self, ExceptionKind kind)
{
    return exception_raise_with_message(
        self, kind, "%s", module_exception(runtime.program.module, kind)->default_message);
}

bool exception_raise_bad_index(Thread *self, const Object *array, int64_t index)
{
    if (!array)
        return exception_raise(self, EXCEPTION_NULL_REFERENCE);
    return exception_raise_with_message(
        self, EXCEPTION_INDEX_OUT_OF_RANGE,
        "Index %" PRId64 " is outside %s of length %" PRId64 ".", index,
        object_type(array)->kind == TYPE_STRING ? "a string" : "an array", array_length(array));
}
