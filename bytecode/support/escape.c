/* escape.c: reads and writes C#'s backslash escapes, which the assembler accepts too. */
#include "bytecode/support/escape.h"

#include <string.h>

#include "bytecode/support/unicode.h"

/* A backslash followed by escape_letters[i] stands for escape_values[i]. */
static const char escape_letters[] = "'\"\\0abefnrtv";
static const char escape_values[] = "'\"\\\0\a\b\033\f\n\r\t\v";

uint32_t escape_digit(char c)
{
    if (c >= '0' && c <= '9')
        return (uint32_t)(c - '0');
    c |= 0x20; /* To lower case. */
    return c >= 'a' && c <= 'f' ? (uint32_t)(c - 'a' + 10) : 16;
}

uint32_t escape_parse(const char **at, const char *end)
{
    uint32_t letter = utf8_next(at, end);
    const char *simple = letter > 0 && letter < 0x80 ? strchr(escape_letters, (int)letter) : NULL;
    if (simple)
        return (uint32_t)escape_values[simple - escape_letters];
    if (letter != 'x' && letter != 'u' && letter != 'U')
        return UNICODE_INVALID;

    /* \u takes four hexadecimal digits, \U eight, and \x from one to four. */
    int most = letter == 'U' ? 8 : 4;
    int count = 0;
    uint32_t character = 0;
    for (; count < most && *at < end && escape_digit(**at) < 16; count++)
        character = character * 16 + escape_digit(*(*at)++);
    bool complete = count == most || (letter == 'x' && count > 0);
    return complete && character <= UNICODE_LAST ? character : UNICODE_INVALID;
}

void escape_write_quoted(Buffer *out, const uint16_t *units, size_t length, char quote)
{
    buffer_add_char(out, quote);
    for (size_t i = 0; i < length;) {
        uint32_t c = utf16_next(units, length, &i);
        const char *simple =
            c < 0x80 ? memchr(escape_values, (int)c, sizeof escape_values - 1) : NULL;
        if (c != (uint32_t)quote && c != '\\' && !unicode_is_hidden(c))
            utf8_add(out, c);
        else if (simple)
            buffer_printf(out, "\\%c", escape_letters[simple - escape_values]);
        else
            buffer_printf(out, "\\u%04X", c);
    }
    buffer_add_char(out, quote);
}
