/* disassembler.h: a verified module as .sasm text that assembles to the same program.
 *
 * A module does not keep comments or the names of labels, and a .lock is shown as the
 * instructions that it stands for. Compiled code has its source lines as comments.
 */
#ifndef BYTECODE_ASSEMBLER_DISASSEMBLER_H
#define BYTECODE_ASSEMBLER_DISASSEMBLER_H

#include "bytecode/module/module.h"

/* `out` must be empty. Returns false if the text would be too large to be read back. */
bool disassemble(Buffer *out, const Module *module);

/* The mnemonic and the operand, with no label and no newline. */
void disassemble_instruction(Buffer *out, const Instruction *instruction);

/* That line of the method's source, as a comment with a newline; or nothing, if it has none. */
void disassemble_source_line(Buffer *out, const Method *method, uint32_t number, int indent);

#endif
