/* escape.h: reading and writing the escapes of quoted text, such as \n and \u00e9. */
#ifndef BYTECODE_SUPPORT_ESCAPE_H
#define BYTECODE_SUPPORT_ESCAPE_H

#include <stdint.h>

#include "bytecode/support/buffer.h"

/* Returns 16 for what is no digit at all. */
uint32_t escape_digit(char c);

/* `*at` is just past a backslash, and before `end`. Returns UNICODE_INVALID for no escape. */
uint32_t escape_parse(const char **at, const char *end);

/* Writes the text between quotes, escaping what would not survive being printed. */
void escape_write_quoted(Buffer *out, const uint16_t *units, size_t length, char quote);

#endif
