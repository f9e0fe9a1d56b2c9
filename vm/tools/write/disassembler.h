/* disassembler.h: writing a verified module as .sasm text that assembles to the same program.
 *
 * A module does not keep comments or the names of labels, and a .lock is shown as the instructions
 * that it stands for. Code that was compiled from C# gets its source lines as comments. The text
 * leaves out what only the tools use: the line table, and the flags of methods and variables.
 *
 * vm/tools/write/ writes a module back out: as text here, and as a .sbc file in sbc_write.h.
 */
#ifndef VM_TOOLS_WRITE_DISASSEMBLER_H
#define VM_TOOLS_WRITE_DISASSEMBLER_H

#include "bytecode/csharp/common/source_text.h"
#include "bytecode/module/module.h"

/* `out` must be empty. Returns false if the text would be too large to be read back. */
bool disassemble(Buffer *out, const Module *module);

/* The mnemonic and the operand, with no label and no newline. */
void disassemble_instruction(Buffer *out, const Instruction *instruction);

/* What follows ".method", with no newline. */
void disassemble_signature(Buffer *out, const Method *method);

/* Whether a branch goes to each instruction. The caller frees it. NULL if there is no memory. */
bool *disassemble_find_labels(const Method *method);

/* How far the instruction is indented: once for each .try that it is inside. */
uint32_t disassemble_depth(const Instruction *instruction);

/* Writes the constant of an ldc so that assemble_literal reads it back. */
void literal_write(Buffer *out, const Instruction *instruction);

/* The line of this number, without the spaces around it. Its `start` is NULL if `source` is, or if
 * there is no such line. */
Span disassemble_line_text(const Source *source, uint32_t number);

/* Writes that line of the method's source as a comment, with a newline. Writes nothing if the
 * method has no source. */
void disassemble_source_line(Buffer *out, const Method *method, uint32_t number, int indent);

#endif
