/* assembler.h: the assembler, which turns the text of a .sasm script into a module's declarations.
 *
 * bytecode/assembler/ reads that text, and vm/tools/write/disassembler.h writes it.
 *
 *     lexer.h      splits a line into tokens; literal.c gives a constant its value
 *     assembler.c  reads declarations
 *     code.c       reads the code of one method
 *     parts.h      the pieces of syntax that those two share
 *
 * Declarations may come in any order, so the assembler makes three passes over the text:
 *
 *   1. the outline: where each declaration starts and ends, and the names of the types;
 *   2. whatever mentions types: base classes, fields, statics and the methods' signatures;
 *   3. the methods' code and the .implement lines, which may mention anything.
 */
#ifndef BYTECODE_ASSEMBLER_ASSEMBLER_H
#define BYTECODE_ASSEMBLER_ASSEMBLER_H

#include "bytecode/module/module.h"

#define ASSEMBLER_MOST_ERRORS 20u

/* Adds the declarations in `text` to the module. Their code is not yet verified. `scratch` is for
 * memory that the module does not need afterwards, and `kept` for the errors after the first. */
bool assemble(Module *module, Span text, Arena *scratch, Arena *kept, Diagnostic *error);

#endif
