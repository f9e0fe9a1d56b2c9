/* sbc_write.h: writing a verified module as a .sbc file, which bytecode/binary/sbc.h describes. */
#ifndef VM_TOOLS_WRITE_SBC_WRITE_H
#define VM_TOOLS_WRITE_SBC_WRITE_H

#include "bytecode/module/module.h"

/* `out` must be empty. */
void sbc_write(Buffer *out, const Module *module);

/* The flags that a file stores for the class: SBC_CELL and the rest, of bytecode/binary/sbc.h. */
uint32_t sbc_class_flags(const Type *class);

#endif
