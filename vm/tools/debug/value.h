/* value.h: formats values for the debugger, the REPL and `explore`. */
#ifndef VM_TOOLS_DEBUG_VALUE_H
#define VM_TOOLS_DEBUG_VALUE_H

#include "vm/inspect/frame.h"

typedef struct {
    const Type *type;
    Value value;
} TypedValue;

/* Writes, for instance, 42L, 'c', "text", null, { X = 1, Y = 2 } or gate=object@0x7f... */
void value_write(Buffer *out, const Type *type, Value value);
/* The same in less room, and with no address, so that the text is alike in every run. */
void value_write_briefly(Buffer *out, const Type *type, Value value);

/* Writes the frame's operand stack, deepest value first, with commas between; or "empty". */
void value_write_operands(Buffer *out, const Frame *frame);

/* Whether the program sees an object in a variable of this type. For a struct it sees none. */
static inline bool value_is_object(const Type *type)
{
    return type_is_reference(type) && !type->is_struct;
}

/* These two read a variable. A local that a closure captures is kept in a cell object (see
 * Type.is_cell), and then they return the value in the cell. */
TypedValue value_of_local(const Frame *frame, uint32_t index);
/* If `object` is NULL, as in a struct variable that has not been assigned, the value is zero. */
TypedValue value_of_field(const Object *object, const Variable *field);

#endif
