/* value.h: formats values for the debugger and the REPL. */
#ifndef VM_TOOLS_DEBUG_VALUE_H
#define VM_TOOLS_DEBUG_VALUE_H

#include "vm/inspect/frame.h"

/* Writes, for instance, 42L, 'c', "text", null or gate=object@0x7f... */
void value_write(Buffer *out, const Type *type, Value value);

/* Writes the frame's operand stack, deepest value first, with commas between; or "empty". */
void value_write_operands(Buffer *out, const Frame *frame);

typedef struct {
    const Type *type;
    Value value;
} TypedValue;

/* Reads one of the frame's locals. A local that a closure captures is kept in a cell object (see
 * Type.is_cell), and then this returns the value in the cell. */
TypedValue value_of_local(const Frame *frame, uint32_t index);

#endif
