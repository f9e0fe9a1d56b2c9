/* literal.h: reading the constants of a script, such as 42L, 1.5 or "text". */
#ifndef BYTECODE_ASSEMBLER_LITERAL_H
#define BYTECODE_ASSEMBLER_LITERAL_H

#include "bytecode/module/module.h"

struct Token; /* In lexer.h. */

/* Sets the instruction's type and value from the token. `scratch` is for temporary memory. */
bool literal_parse(Module *module, Arena *scratch, const struct Token *token,
                   Instruction *instruction, Diagnostic *error);

#endif
