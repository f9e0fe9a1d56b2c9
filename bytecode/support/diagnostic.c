/* diagnostic.c: wording an error and showing its place. */
#include "bytecode/support/diagnostic.h"

#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "bytecode/support/unicode.h"

#define EXCERPT_HALF       80 /* In characters: what is shown on either side of the caret. */
#define LONGEST_SUGGESTION 64

void diagnostic_set(Diagnostic *error, Place place, const char *format, ...)
{
    error->place = place;
    error->later_count = 0;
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

/* Copies one character of the input, unless it could garble the terminal. Returns what it wrote. */
static uint32_t show_character(Buffer *out, const char **at, const char *end)
{
    uint32_t character = utf8_next(at, end);
    if (unicode_is_hidden(character) && character != '\t')
        character = UNICODE_REPLACEMENT;
    utf8_add(out, character);
    return character;
}

/* On a terminal, a Hebrew vowel takes no cell and an emoji two. The C library knows that only in a
 * UTF-8 locale, and the process's own locale is not ours to change. */
static int cells_of(uint32_t character)
{
    locale_t utf8 = character < 0x80 ? NULL : newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    if (!utf8)
        return 1;
    locale_t usual = uselocale(utf8);
    int cells = wcwidth((wchar_t)character);
    uselocale(usual);
    freelocale(utf8);
    return cells < 0 ? 1 : cells;
}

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

static void write_excerpt(Buffer *out, Span line, uint32_t column, const char *caret)
{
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
        uint32_t character = show_character(out, &at, end);
        /* A tab for a tab keeps the caret in line at any tab width. */
        for (int cells = shown < column ? cells_of(character) : 0; cells > 0; cells--)
            buffer_add_char(&indent, character == '\t' ? '\t' : ' ');
    }
    buffer_printf(out, "%s\n%s%s\n", at < end ? "..." : "", buffer_text(&indent), caret);
    buffer_free(&indent);
}

static void write_error(Buffer *out, Place place, const char *message, const char *file, Span text,
                        bool colour)
{
    buffer_printf(out, "%s%s:", colour ? "\033[1m" : "", file);
    if (place.line)
        buffer_printf(out, "%u:%u:", place.line, place.column);
    buffer_add_text(out, colour ? " \033[31merror:\033[0m " : " error: ");
    utf8_add_visibly(out, message);
    buffer_add_char(out, '\n');

    Span line;
    if (find_line(text, place.line, &line))
        write_excerpt(out, line, place.column, colour ? "\033[1;32m^\033[0m" : "^");
}

void diagnostic_write(Buffer *out, const Diagnostic *error, const char *file, Span text,
                      bool colour)
{
    write_error(out, error->place, error->message, file, text, colour);
    for (uint32_t i = 0; i < error->later_count; i++)
        write_error(out, error->later[i].place, error->later[i].message, file, text, colour);
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. Case is free. */
static size_t edit_distance(Span a, Span b)
{
    size_t rows[3][LONGEST_SUGGESTION + 1]; /* Row i of the usual table is rows[i % 3]. */
    for (size_t j = 0; j <= b.length; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a.length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i - 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b.length; j++) {
            bool differ = ascii_lower(a.start[i - 1]) != ascii_lower(b.start[j - 1]);
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + differ);
            if (i > 1 && j > 1 && ascii_lower(a.start[i - 1]) == ascii_lower(b.start[j - 2]) &&
                ascii_lower(a.start[i - 2]) == ascii_lower(b.start[j - 1]))
                row[j] = least(row[j], rows[(i - 2) % 3][j - 2] + 1);
        }
    }
    return rows[a.length % 3][b.length];
}

void suggestion_consider(Suggestion *suggestion, const char *name)
{
    Span candidate = span_of(name);
    if (candidate.length > LONGEST_SUGGESTION || suggestion->wanted.length > LONGEST_SUGGESTION)
        return;
    size_t distance = edit_distance(suggestion->wanted, candidate);
    bool is_close = 3 * distance <= suggestion->wanted.length;
    if (is_close && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

void suggestion_offer(const Suggestion *suggestion, Diagnostic *error)
{
    if (suggestion->best)
        diagnostic_add(error, "; did you mean '%s'?", suggestion->best);
}
