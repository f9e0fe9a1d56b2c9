/* diagnostic.c: fills in an error's message, and writes it out with its source line and a caret. */
#include "bytecode/support/diagnostic.h"

#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "bytecode/support/unicode.h"

/* How many characters of a long line are shown on each side of the caret. */
#define EXCERPT_HALF 80

void diagnostic_set(Diagnostic *error, Place place, const char *format, ...)
{
    error->place = place;
    error->later_count = 0;
    error->note = NULL;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    utf8_mend_end(error->message);
}

void diagnostic_add(Diagnostic *error, const char *format, ...)
{
    size_t used = strlen(error->message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
    va_end(arguments);
    utf8_mend_end(error->message);
}

/* Copies one character of the source, or a replacement if it could garble the terminal. Returns
 * how many columns of a terminal it takes: none for a Hebrew vowel, say, and two for an emoji. */
static int write_character(Buffer *out, uint32_t character)
{
    if (unicode_is_hidden(character) && character != '\t')
        character = UNICODE_REPLACEMENT;
    utf8_add(out, character);
    int width = wcwidth((wchar_t)character);
    return width < 0 ? 1 : width;
}

/* Finds the line that has this number, counting from 1. */
static bool find_line(Span text, uint32_t number, Span *line)
{
    if (text.length == 0 || number == 0)
        return false;
    const char *at = text.start;
    const char *end = at + text.length;
    for (;; number--) {
        const char *newline = memchr(at, '\n', (size_t)(end - at));
        *line = (Span){at, (size_t)((newline ? newline : end) - at)};
        if (number == 1 || !newline)
            return number == 1;
        at = newline + 1;
    }
}

/* Writes the line, and below it a caret that points at the column. */
static void write_excerpt(Buffer *out, Span line, uint32_t column, const char *caret)
{
    /* wcwidth needs a UTF-8 locale. The process's locale belongs to whoever embeds syncvm, so we
     * change only this thread's, and put it back. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    locale_t previous = uselocale(utf8);

    const char *at = line.start;
    const char *end = at + line.length;
    Buffer indent = {0};
    uint32_t shown = 1;
    for (; shown + EXCERPT_HALF < column && at < end; shown++)
        utf8_next(&at, end);
    if (shown > 1) {
        buffer_add_text(out, "...");
        buffer_add_text(&indent, "   ");
    }
    for (; shown < column + EXCERPT_HALF && at < end; shown++) {
        uint32_t character = utf8_next(&at, end);
        int width = write_character(out, character);
        /* Below a tab we indent with a tab, which keeps the caret in line at any tab width. */
        for (; shown < column && width > 0; width--)
            buffer_add_char(&indent, character == '\t' ? '\t' : ' ');
    }
    buffer_printf(out, "%s\n%s%s\n", at < end ? "..." : "", buffer_text(&indent), caret);
    buffer_free(&indent);

    uselocale(previous);
    if (utf8)
        freelocale(utf8);
}

void diagnostic_write(Buffer *out, const Diagnostic *error, const char *file, Span text,
                      bool colour)
{
    Place place = error->place;
    buffer_printf(out, "%s%s:", colour ? "\033[1m" : "", file);
    if (place.line)
        buffer_printf(out, "%u:%u:", place.line, place.column);
    buffer_add_text(out, colour ? " \033[31merror:\033[0m " : " error: ");
    utf8_add_visibly(out, error->message);
    buffer_add_char(out, '\n');

    Span line;
    if (find_line(text, place.line, &line))
        write_excerpt(out, line, place.column, colour ? "\033[1;32m^\033[0m" : "^");
}
