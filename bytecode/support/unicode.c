/* unicode.c: encodes and decodes UTF-8 and UTF-16, and classifies a few kinds of character.
 *
 * The C library's mbrtoc32 and iswspace are no substitute. They need a UTF-8 locale to be
 * installed, and their answers vary from one system to another, while a program must mean the same
 * on all.
 */
#include "bytecode/support/unicode.h"

#include <string.h>

uint32_t utf8_next(const char **at, const char *end)
{
    /* The smallest character that needs 0, 1, 2 or 3 continuation bytes. To encode a smaller one
     * with that many is invalid: an "overlong form". */
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    uint8_t first = (uint8_t) * (*at)++;
    if (first < 0x80)
        return first;
    int more = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : 1;
    if (first < 0xc0 || first >= 0xf8 || end - *at < more)
        return UNICODE_INVALID;

    uint32_t character = first & (0x3fu >> more);
    for (int i = 0; i < more; i++) {
        if (utf8_starts_character((*at)[i]))
            return UNICODE_INVALID;
        character = character << 6 | ((uint8_t)(*at)[i] & 0x3fu);
    }
    if (character < smallest[more] || character > UNICODE_LAST || unicode_is_surrogate(character))
        return UNICODE_INVALID;
    *at += more;
    return character;
}

void utf8_add(Buffer *buffer, uint32_t character)
{
    static const uint8_t first_bits[] = {0x00, 0xc0, 0xe0, 0xf0};
    if (unicode_is_surrogate(character))
        character = UNICODE_REPLACEMENT;
    size_t more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    uint8_t bytes[4];
    for (size_t i = more; i > 0; i--, character >>= 6)
        bytes[i] = (uint8_t)(0x80 | (character & 0x3f));
    bytes[0] = (uint8_t)(first_bits[more] | character);
    buffer_add(buffer, bytes, more + 1);
}

void utf8_add_utf16(Buffer *buffer, const uint16_t *units, size_t length)
{
    for (size_t i = 0; i < length;)
        utf8_add(buffer, utf16_next(units, length, &i));
}

void utf8_mend_end(char *text)
{
    size_t length = strlen(text);
    size_t last = length;
    while (last > 0 && !utf8_starts_character(text[--last]))
        continue;
    const char *at = text + last;
    if (length > 0 && utf8_next(&at, text + length) == UNICODE_INVALID)
        text[last] = '\0';
}

uint32_t utf16_next(const uint16_t *units, size_t length, size_t *index)
{
    uint32_t first = units[(*index)++];
    /* A surrogate pair is a unit in D800-DBFF and one in DC00-DFFF, with ten bits each. */
    if ((first & 0xfc00) != 0xd800 || *index == length || (units[*index] & 0xfc00) != 0xdc00)
        return first;
    return 0x10000 + ((first & 0x3ff) << 10 | (units[(*index)++] & 0x3ffu));
}

size_t utf16_encode(uint32_t character, uint16_t units[2])
{
    if (character < 0x10000) {
        units[0] = (uint16_t)character;
        return 1;
    }
    units[0] = (uint16_t)(0xd800 + ((character - 0x10000) >> 10));
    units[1] = (uint16_t)(0xdc00 + (character & 0x3ff));
    return 2;
}

bool unicode_is_space(uint32_t c)
{
    return c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == 0xa0 ||
           (c >= 0x2000 && c <= 0x200b) || c == 0x200e || c == 0x200f || c == 0x202f ||
           c == 0x205f || c == 0x3000 || c == 0xfeff;
}

char unicode_straight_quote(uint32_t character)
{
    if (character < 0x2018 || character > 0x201f)
        return 0;
    return character < 0x201c ? '\'' : '"';
}

bool unicode_is_hidden(uint32_t character)
{
    bool is_control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    /* Zero-width characters, line separators, marks of direction, and the byte-order mark. */
    bool is_formatting = (character >= 0x200b && character <= 0x200f) ||
                         (character >= 0x2028 && character <= 0x202e) ||
                         (character >= 0x2060 && character <= 0x2069) || character == 0xfeff;
    return is_control || is_formatting || unicode_is_surrogate(character) ||
           character > UNICODE_LAST;
}

void utf8_add_visibly(Buffer *buffer, const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character = utf8_next(&text, end);
        utf8_add(buffer, unicode_is_hidden(character) ? UNICODE_REPLACEMENT : character);
    }
}

size_t utf8_to_utf16(Span utf8, uint16_t *units)
{
    size_t length = 0;
    uint16_t ignored[2];
    const char *end = utf8.start + utf8.length;
    for (const char *at = utf8.start; at < end;) {
        uint32_t character = utf8_next(&at, end);
        length += utf16_encode(character == UNICODE_INVALID ? UNICODE_REPLACEMENT : character,
                               units ? units + length : ignored);
    }
    return length;
}
