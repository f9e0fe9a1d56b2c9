/* number.h: numbers as text, spelled as .NET's invariant culture spells them.
 *
 * Nothing here depends on the C locale, which belongs to whoever embeds us.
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

bool number_parse_format(const uint16_t *units, size_t length, NumberFormat *format);

/* `bits` is 32 or 64: "X" shows a negative number in two's complement. */
void number_format_integer(Buffer *out, int64_t value, int bits, NumberFormat format);

/* Returns false for "D" and "X", which are for integers. */
bool number_format_double(Buffer *out, double value, NumberFormat format);

/* The fewest digits that read back as the same double. */
void number_write_double(Buffer *out, double value);

/* Reads what C# calls a real literal, with an optional sign. Returns false if it is not one.
 * One that is too large gives an infinity. */
bool number_parse_double(const char *text, size_t length, double *value);

#endif
