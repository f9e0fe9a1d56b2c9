/* literal.h: constants as they are spelled in a script, in both directions. */
#ifndef BYTECODE_LITERAL_H
#define BYTECODE_LITERAL_H

#include "bytecode/lexer.h"
#include "bytecode/module.h"

/* Sets the instruction's type and value from the token. `scratch` is for temporary memory. */
bool literal_parse(Module *module, Arena *scratch, Token token, Instruction *instruction,
                   Diagnostic *error);

/* Writes the constant of an ldc so that literal_parse reads it back. */
void literal_write(Buffer *out, const Instruction *instruction);

/* Writes the text between quotes, escaping what would not survive being printed. */
void literal_write_quoted(Buffer *out, const uint16_t *units, size_t length, char quote);

#endif
