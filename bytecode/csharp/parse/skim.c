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

/* The inner loop has a fixed length, so that the C compiler makes it a few vector instructions. */
static uint32_t count_newlines(const char *at, const char *end)
{
    uint32_t count = 0;
    for (; end - at >= 64; at += 64) {
        uint8_t in_block = 0;
        for (int i = 0; i < 64; i++)
            in_block = (uint8_t)(in_block + (at[i] == '\n'));
        count += in_block;
    }
    while (at < end)
        count += *at++ == '\n';
    return count;
}

void lexer_defer_body(Lexer *s)
{
    const char *start = s->at;
    Place place = s->place;
    const char *end = find_closing_brace(s);
    const char *newline = memrchr(start, '\n', (size_t)(end - start));
    s->at = newline ? newline + 1 : start;
    s->place = newline ? (Place){place.line + count_newlines(start, end), 1, place.file} : place;
    while (s->at < end)
        lexer_skip(s);
    VECTOR_LAST(s->tokens).deferred = (Span){start - 1, (size_t)(end - start) + (*end ? 2 : 1)};
}
