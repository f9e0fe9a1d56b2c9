/* program.c: working out where each field lies in an object. A base class's fields come first. */
#include "vm/state/program.h"

uint32_t program_field_count(const Type *class)
{
    uint32_t count = 0;
    for (; class; class = class->base) {
        /* The class Exception also has a hidden last field, for the stack trace. */
        bool is_exception_root = class->index == BUILTIN_TYPE_COUNT + EXCEPTION_BASE;
        count += is_exception_root ? EXCEPTION_TRACE_FIELD + 1 : class->fields.count;
    }
    return count;
}

uint32_t program_field_position(const Variable *field)
{
    return program_field_count(field->owner->base) + field->index;
}
