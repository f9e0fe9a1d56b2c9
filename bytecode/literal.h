/* literal.h: constants as they are spelled in a script, in both directions. */
#ifndef BYTECODE_LITERAL_H
#define BYTECODE_LITERAL_H

#include "bytecode/module.h"

struct Token; /* The assembler's. */

/* Sets the instruction's type and value from the token. `scratch` is for temporary memory. */
bool literal_parse(Module *module, Arena *scratch, const struct Token *token,
                   Instruction *instruction, Diagnostic *error);

/* Returns 16 for what is no digit at all. */
uint32_t literal_digit(char c);

/* `*at` is just past a backslash, and before `end`. Returns UNICODE_INVALID for no escape. */
uint32_t literal_parse_escape(const char **at, const char *end);

/* Writes the constant of an ldc so that literal_parse reads it back. */
void literal_write(Buffer *out, const Instruction *instruction);

/* Writes the text between quotes, escaping what would not survive being printed. */
void literal_write_quoted(Buffer *out, const uint16_t *units, size_t length, char quote);

#endif
