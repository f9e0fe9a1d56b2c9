/* span.h: a stretch of UTF-8 that belongs to someone else, and need not end in a zero byte. */
#ifndef BYTECODE_SUPPORT_SPAN_H
#define BYTECODE_SUPPORT_SPAN_H

#include "bytecode/support/buffer.h"

typedef struct {
    const char *start;
    size_t length;
} Span;

Span span_of(const char *text);
Span span_in(const Buffer *buffer);
void span_write(Buffer *out, Span span);

bool span_equals(Span span, const char *text);
/* Compares ASCII letters without regard to case. */
bool span_spells(Span span, const char *word);

/* These three take something off the front of the span. A word is what lies between spaces, and is
 * empty if only spaces are left. */
Span span_take_until(Span *span, const char *stops);
bool span_take_char(Span *span, char c);
Span span_take_word(Span *span);

/* Without the spaces at either end. */
Span span_trimmed(Span span);

/* For "%.*s". It cuts a very long span short, so that the rest of a message still fits. */
#define SPAN_ARGS(span) span_printed_length(span), (span).start
int span_printed_length(Span span);

static inline int ascii_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

#endif
