/* skim.c: skipping the body of a library type, to be read later if the type is used.
 *
 * Finding the closing brace is far quicker than making tokens, and most programs use few of the
 * library's types. The library has no directives and no raw strings, so neither is looked for.
 */
#include "bytecode/csharp/parse/lexer.h"

/* `at` is just after the opening quote of a plain string or of a char. Returns where it ends. */
static const char *skip_quoted(const char *at, char quote)
{
    while (*at && *at != quote)
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return *at ? at + 1 : at;
}

/* Interpolated and verbatim strings have too many rules to repeat here. So this scans the token at
 * a `$` or an `@` in the usual way, and then throws it away. */
static const char *skip_by_scanning(Lexer *s, const char *at)
{
    uint32_t count = s->tokens.count;
    s->at = at;
    bool is_valid = scan_token(s);
    s->tokens.count = count;
    return is_valid ? s->at : s->end;
}

/* Returns the `}` that matches the `{` just read, or the end of the text if none does. Braces in
 * literals and comments do not count. */
static const char *find_closing_brace(Lexer *s)
{
    const char *at = s->at;
    for (uint32_t depth = 1; *(at += strcspn(at, "{}\"'/$@"));) {
        char c = *at++;
        if (c == '{') {
            depth++;
        } else if (c == '}') {
            if (--depth == 0)
                return at - 1;
        } else if (c == '"' || c == '\'') {
            at = skip_quoted(at, c);
        } else if (c == '$' || c == '@') {
            at = skip_by_scanning(s, at - 1);
        } else if (*at == '/') {
            at += strcspn(at, "\n");
        } else if (*at == '*') {
            const char *end = strstr(at + 1, "*/");
            at = end ? end + 2 : s->end;
        }
    }
    return at;
}

void lexer_defer_body(Lexer *s)
{
    const char *start = s->at;
    Place place = s->place;
    const char *end = find_closing_brace(s);
    s->at = start;
    s->place = place;
    for (const char *newline; (newline = memchr(s->at, '\n', (size_t)(end - s->at))) != NULL;) {
        s->at = newline + 1;
        s->place = (Place){s->place.line + 1, 1, s->place.file};
    }
    while (s->at < end)
        lexer_skip(s);
    VECTOR_LAST(s->tokens).deferred = (Span){start - 1, (size_t)(end - start) + (*end ? 2 : 1)};
}
