/* number.h: numbers to and from text, spelled as .NET's invariant culture spells them.
 *
 * No result depends on the process's locale, which a program that embeds syncvm may have set.
 */
#ifndef BYTECODE_SUPPORT_NUMBER_H
#define BYTECODE_SUPPORT_NUMBER_H

#include <stdint.h>

#include "bytecode/support/buffer.h"

#define NUMBER_MAX_PRECISION 999

/* A standard format string, such as "X8" or "N2". */
typedef struct {
    char letter;       /* One of D, F, N and X, in either case. */
    int32_t precision; /* -1 if none is given. */
} NumberFormat;

/* Reads a format string, given in UTF-16. Returns false for one that syncvm does not support. */
bool number_parse_format(const uint16_t *units, size_t length, NumberFormat *format);

/* `bits` is 32 or 64: "X" shows a negative number in two's complement. */
void number_format_integer(Buffer *out, int64_t value, int bits, NumberFormat format);

/* Returns false for "D" and "X", which are for integers. */
bool number_format_double(Buffer *out, double value, NumberFormat format);

/* Writes the fewest digits that read back as the same double. */
void number_write_double(Buffer *out, double value);

/* Reads a decimal number such as 12, -.5 or 1.5e-3. Returns false if the text is anything else.
 * A number that is too large gives an infinity. */
bool number_parse_double(const char *text, size_t length, double *value);

#endif
