/* span.c: compares spans, and cuts pieces off them. */
#include "bytecode/support/span.h"

#include <string.h>

#include "bytecode/support/unicode.h"

#define LONGEST_QUOTE 80 /* The most bytes of a span that a message quotes. */

Span span_in(const Buffer *buffer)
{
    return (Span){buffer_text(buffer), buffer->length};
}

void span_write(Buffer *out, Span span)
{
    buffer_add(out, span.start, span.length);
}

bool span_spells(Span span, const char *word)
{
    size_t i = 0;
    while (i < span.length && word[i] && ascii_lower(span.start[i]) == ascii_lower(word[i]))
        i++;
    return i == span.length && !word[i];
}

int span_printed_length(Span span)
{
    size_t length = span.length > LONGEST_QUOTE ? LONGEST_QUOTE : span.length;
    while (length > 0 && length < span.length && !utf8_starts_character(span.start[length]))
        length--;
    return (int)length;
}

static void drop(Span *span, size_t count)
{
    *span = (Span){span->start + count, span->length - count};
}

Span span_take_until(Span *span, const char *stops)
{
    Span taken = {span->start, 0};
    while (taken.length < span->length && !strchr(stops, span->start[taken.length]))
        taken.length++;
    drop(span, taken.length);
    return taken;
}

bool span_take_char(Span *span, char c)
{
    bool found = span->length > 0 && *span->start == c;
    drop(span, found);
    return found;
}
