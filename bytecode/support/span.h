/* span.h: a view of some UTF-8 text. It does not own its bytes, and no zero need follow them. */
#ifndef BYTECODE_SUPPORT_SPAN_H
#define BYTECODE_SUPPORT_SPAN_H

#include <string.h>

#include "bytecode/support/buffer.h"

typedef struct {
    const char *start;
    size_t length;
} Span;

/* This and span_equals are inline, so that the C compiler can work out the length of a literal. */
static inline Span span_of(const char *text)
{
    return (Span){text, strlen(text)};
}

static inline bool span_equals(Span span, const char *text)
{
    return strlen(text) == span.length && memcmp(span.start, text, strlen(text)) == 0;
}

/* The buffer's contents, valid until the buffer next changes. */
Span span_in(const Buffer *buffer);
void span_write(Buffer *out, Span span);

/* Like span_equals, but it ignores the case of ASCII letters. */
bool span_spells(Span span, const char *word);

/* The next two remove something from the front of the span. */

/* Takes everything before the first byte that is one of `stops`. */
Span span_take_until(Span *span, const char *stops);
/* Takes `c` if the span starts with it, and returns whether it did. */
bool span_take_char(Span *span, char c);

/* The two arguments for printf's "%.*s". It cuts a very long span short, so that the rest of a
 * message still fits. */
#define SPAN_ARGS(span) span_printed_length(span), (span).start
int span_printed_length(Span span);

/* Unlike tolower, this does not depend on the locale. */
static inline int ascii_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

#endif
