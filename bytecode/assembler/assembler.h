/* assembler.h: the assembler, which turns the text of a .sasm script into a module's declarations.
 *
 * bytecode/assembler/ reads that text, and vm/tools/write/disassembler.h writes it.
 *
 *     lexer.h      splits a line into tokens; literal.h gives a constant its value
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

/* Adds the declarations in `text` to the module, or stops at the first error. Their code is not
 * yet verified. `scratch` is for memory that the module does not need afterwards. */
bool assemble(Module *module, Span text, Arena *scratch, Diagnostic *error);

/* Assembles one line of the REPL, an instruction or a .local, as the code of `fragment`. */
bool assemble_fragment(Module *module, Method *fragment, Span line, Arena *scratch,
                       Diagnostic *error);

/* What a line does. The REPL uses this to know when a declaration is complete. */
typedef enum {
    LINE_BLANK,
    LINE_DECLARES,          /* .static, .native, .alias or .implement */
    LINE_OPENS_DECLARATION, /* .class, .interface or .method */
    LINE_OPENS_BLOCK,       /* .try or .lock */
    LINE_CLOSES,
    LINE_OTHER,
} LineKind;

LineKind assembler_classify(Span line);

/* For completion: the directives that are not in the opcode table. Returns NULL past the last. */
const char *assembler_directive(size_t index);

#endif
