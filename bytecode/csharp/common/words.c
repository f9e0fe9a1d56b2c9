/* words.c: finds the words of a span. Any of Unicode's spaces, or a line end, separates them. */
#include "bytecode/csharp/common/words.h"

#include "bytecode/support/unicode.h"

/* Takes the leading spaces; or without `of_spaces`, everything up to the first space. */
static Span take_run(Span *span, bool of_spaces)
{
    Span taken = {span->start, 0};
    for (const char *at = span->start, *end = at + span->length; at < end;) {
        uint32_t c = utf8_next(&at, end);
        if ((c == '\r' || c == '\n' || unicode_is_space(c)) != of_spaces)
            break;
        taken.length = (size_t)(at - taken.start);
    }
    *span = (Span){span->start + taken.length, span->length - taken.length};
    return taken;
}

Span span_take_word(Span *span)
{
    take_run(span, true);
    return take_run(span, false);
}

Span span_trimmed(Span span)
{
    Span trimmed = span_take_word(&span);
    while (span_take_word(&span).length > 0)
        trimmed.length = (size_t)(span.start - trimmed.start);
    return trimmed;
}
