/* escape.h: reading and writing the escapes of quoted text, such as \n and \u00e9. */
#ifndef BYTECODE_SUPPORT_ESCAPE_H
#define BYTECODE_SUPPORT_ESCAPE_H

#include <stdint.h>

#include "bytecode/support/buffer.h"

/* The value of a hexadecimal digit, or 16 if `c` is not one. */
uint32_t escape_digit(char c);

/* Returns the character that an escape stands for, or UNICODE_INVALID if the escape is malformed.
 * `*at` must be just past the backslash and before `end`, and is moved past the escape. */
uint32_t escape_parse(const char **at, const char *end);

/* Writes UTF-16 text between quotes. It escapes the quote, backslashes and hidden characters. */
void escape_write_quoted(Buffer *out, const uint16_t *units, size_t length, char quote);

#endif
