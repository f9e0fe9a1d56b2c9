/* value_number.h: formats the numbers that C# has and the VM lacks, and the members of enums. */
#ifndef VM_TOOLS_DEBUG_VALUE_NUMBER_H
#define VM_TOOLS_DEBUG_VALUE_NUMBER_H

#include "vm/state/code.h"

/* The fields of a decimal, in order. */
enum { DECIMAL_LOW, DECIMAL_HIGH, DECIMAL_SCALE, DECIMAL_IS_NEGATIVE, DECIMAL_FIELD_COUNT };

static inline bool value_is_decimal(const Type *type)
{
    return type->display == DISPLAY_DECIMAL && type->fields.count == DECIMAL_FIELD_COUNT;
}

/* The type must be a value type, or an alias of one. */
void value_write_number(Buffer *out, const Type *type, Value value);
void value_write_decimal(Buffer *out, const Value fields[DECIMAL_FIELD_COUNT]);

#endif
