/* unicode.h: UTF-8 and UTF-16. Files and output are UTF-8; strings are UTF-16, as in .NET. */
#ifndef BYTECODE_SUPPORT_UNICODE_H
#define BYTECODE_SUPPORT_UNICODE_H

#include <stdint.h>

#include "bytecode/support/span.h"

#define UNICODE_LAST        0x10ffffu
#define UNICODE_REPLACEMENT 0xfffdu
#define UNICODE_INVALID     UINT32_MAX

/* Decodes the character at `*at`, which must be before `end`, and moves past it. Malformed
 * text gives UNICODE_INVALID and moves one byte. */
uint32_t utf8_next(const char **at, const char *end);

/* These append UTF-8. Half a surrogate pair becomes UNICODE_REPLACEMENT. */
void utf8_add(Buffer *buffer, uint32_t character);
void utf8_add_utf16(Buffer *buffer, const uint16_t *units, size_t length);

/* False for a continuation byte, which has the form 10xxxxxx. */
static inline bool utf8_starts_character(char byte)
{
    return ((uint8_t)byte & 0xc0) != 0x80;
}

/* For text that may have been cut to fit: drops the last character if it is not whole. */
void utf8_mend_end(char *text);

/* Decodes the character at `units[*index]` and moves past it. Half a pair is returned as it is. */
uint32_t utf16_next(const uint16_t *units, size_t length, size_t *index);

/* Returns how many units the character took: 1 or 2. */
size_t utf16_encode(uint32_t character, uint16_t units[2]);

static inline bool unicode_is_surrogate(uint32_t character)
{
    return character >= 0xd800 && character <= 0xdfff;
}

/* Whether the character separates tokens. Besides space and tab, this accepts the Unicode spaces in
 * code copied from a web page, and the marks of direction that editors put around Hebrew and
 * Arabic. A line end does not count. */
bool unicode_is_space(uint32_t character);

/* For a curly quote, the straight ' or " that was probably meant; otherwise 0. */
char unicode_straight_quote(uint32_t character);

/* Whether the character would be invisible if it were printed, or would disturb a terminal. */
bool unicode_is_hidden(uint32_t character);

/* Appends untrusted text, with UNICODE_REPLACEMENT for each hidden character. */
void utf8_add_visibly(Buffer *buffer, const char *text);

/* Converts the text. Returns the number of UTF-16 units, and stores them unless `units` is NULL. */
size_t utf8_to_utf16(Span utf8, uint16_t *units);

#endif
