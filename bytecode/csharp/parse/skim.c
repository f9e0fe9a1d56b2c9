/* skim.c: skipping the body of a library type or method, to be read later if it is used.
 *
 * Finding the closing brace is far quicker than making tokens, and most programs use little of the
 * library. The library has no directives and no raw strings, so neither is looked for.
 */
#include "bytecode/csharp/parse/lexer.h"

const char *lexer_skip_quoted(const char *at, char quote)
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

/* Returns the `}` that closes the last token, or the end of the text if there is none. What is in
 * literals and comments does not count. */
static const char *find_closing_brace(Lexer *s)
{
    const char *at = s->at;
    for (uint32_t depth = 0; *(at += strcspn(at, "{}\"'/$@"));) {
        char c = *at++;
        if (c == '}' && depth == 0)
            return at - 1;
        if (c == '{') {
            depth++;
        } else if (c == '}') {
            depth--;
        } else if (c == '"' || c == '\'') {
            at = lexer_skip_quoted(at, c);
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

/* The library is laid out in the usual way: if a `{` has a line to itself, then its `}` starts the
 * next line that is indented no further. Returns that, or NULL if this `{` is not such a one. */
static const char *find_aligned_brace(const Lexer *s)
{
    size_t indent = VECTOR_LAST(s->tokens).place.column - 1;
    const CsToken *previous = &s->tokens.items[s->tokens.count - 2];
    if (*s->at != '\n' || previous->end.line == s->place.line)
        return NULL;
    for (const char *at = s->at; (at = strchr(at + 1, '}')) != NULL;)
        if (at - s->at > (ptrdiff_t)indent && *(at - indent - 1) == '\n' &&
            strspn(at - indent, " ") == indent)
            return at;
    return NULL;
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

/* The last token is a `{`. This moves on to its `}`. */
static void defer_braces(Lexer *s)
{
    const char *start = s->at;
    Place place = s->place;
    const char *end = find_aligned_brace(s);
    if (!end)
        end = find_closing_brace(s);
    s->at = end; /* Go to the start of the last line. */
    while (s->at > start && s->at[-1] != '\n')
        s->at--;
    s->place =
        s->at > start ? (Place){place.line + count_newlines(start, end), 1, place.file} : place;
    while (s->at < end)
        lexer_skip(s);
    start--;
    VECTOR_LAST(s->tokens).deferred = (Span){start, (size_t)(end - start) + (*end != '\0')};
}

/* Whether every open bracket is a brace, so that the last one is not inside an argument. */
static bool is_outside_arguments(const Lexer *s)
{
    for (uint32_t i = 0; i < s->open_brackets.count; i++)
        if (*s->tokens.items[s->open_brackets.items[i]].text != '{')
            return false;
    return true;
}

/* In a file, each `{` that is not a namespace's opens the body of a type. */
void lexer_defer_type(Lexer *s)
{
    const CsToken *last = &VECTOR_LAST(s->tokens);
    if (token_is(last, "namespace"))
        s->is_in_namespace_head = true;
    else if (s->is_in_namespace_head)
        s->is_in_namespace_head = !token_is(last, "{") && !token_is(last, ";");
    else if (token_is(last, "{") && is_outside_arguments(s))
        defer_braces(s);
}

/* The body starts at the first `{` or `=>` outside brackets, and is all the rest of the text. */
void lexer_defer_body(Lexer *s)
{
    CsToken *last = &VECTOR_LAST(s->tokens);
    bool is_brace = token_is(last, "{");
    if ((!is_brace && !token_is(last, "=>")) || s->open_brackets.count != is_brace)
        return;
    const char *start = s->at - strlen(last->text);
    last->deferred = (Span){start, (size_t)(s->end - start)};
    s->at = s->end;
}
