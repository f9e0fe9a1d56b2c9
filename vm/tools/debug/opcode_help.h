/* opcode_help.h: what `help` says of an instruction. */
#ifndef VM_TOOLS_DEBUG_OPCODE_HELP_H
#define VM_TOOLS_DEBUG_OPCODE_HELP_H

#include "bytecode/module/opcode.h"
#include "bytecode/support/buffer.h"

/* Writes its form, its effect on the stack and its summary, as two lines of help. */
void opcode_describe(Buffer *out, Opcode opcode);

#endif
