/* value.h: values as a debugger shows them: 42L, 'c', "text", null, gate=object@0x7f... */
#ifndef VM_TOOLS_DEBUG_VALUE_H
#define VM_TOOLS_DEBUG_VALUE_H

#include "vm/inspect/frame.h"

void value_write(Buffer *out, const Type *type, Value value);

/* The frame's operand stack, deepest first, with commas between; or "empty". */
void value_write_operands(Buffer *out, const Frame *frame);

typedef struct {
    const Type *type;
    Value value;
} Typed;

/* If the local is kept in a cell, this is what the cell holds. */
Typed value_of_local(const Frame *frame, uint32_t index);

#endif
