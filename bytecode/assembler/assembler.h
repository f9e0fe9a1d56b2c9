/* assembler.h: .sasm text in, a module out.
 *
 * Declarations may come in any order, so the text is read three times:
 *
 *   1. the outline: where each declaration starts and ends, and the names of the classes;
 *   2. what mentions types: base classes, fields, statics and the methods' signatures;
 *   3. the methods' code, which may mention anything.
 *
 * The first two are in assembler.c, the third in assembler_code.c.
 */
#ifndef BYTECODE_ASSEMBLER_ASSEMBLER_H
#define BYTECODE_ASSEMBLER_ASSEMBLER_H

#include "bytecode/module/module.h"

/* Adds the declarations in `text` to the module, or stops at the first error. Their code is not
 * yet verified. `scratch` is for memory that the module does not need afterwards. */
bool assemble(Module *module, Span text, Arena *scratch, Diagnostic *error);

/* Makes one line, an instruction or a .local, the code of a fragment. */
bool assemble_fragment(Module *module, Method *fragment, Span line, Arena *scratch,
                       Diagnostic *error);

/* For a prompt, which must know when a declaration is complete. */
typedef enum {
    LINE_BLANK,
    LINE_DECLARES,          /* .static or .native */
    LINE_OPENS_DECLARATION, /* .class or .method */
    LINE_OPENS_BLOCK,       /* .try or .lock */
    LINE_CLOSES,
    LINE_OTHER,
} LineKind;

LineKind assembler_classify(Span line);

/* The directives that are not in the opcode table; NULL after the last. */
const char *assembler_directive(size_t index);

#endif
