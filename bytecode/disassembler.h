/* disassembler.h: a verified module as .sasm text that assembles to the same program.
 *
 * A module does not keep comments or the names of labels, and a .lock is shown as the
 * instructions that it stands for.
 */
#ifndef BYTECODE_DISASSEMBLER_H
#define BYTECODE_DISASSEMBLER_H

#include "bytecode/module.h"

/* `out` must be empty. The lines of `source`, if it has any, are shown as comments before the code
 * that they became. Returns false if the text would be too large to be read back. */
bool disassemble(Buffer *out, const Module *module, Span source);

/* The mnemonic and the operand, with no label and no newline. */
void disassemble_instruction(Buffer *out, const Instruction *instruction);

#endif
