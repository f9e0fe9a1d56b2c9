/* lexer.c: finding where the tokens of a .sasm script start and end. literal.c works out the value
 * of a constant. */
#include "bytecode/assembler/lexer.h"

#include <string.h>

#include "bytecode/module/name.h"
#include "bytecode/support/source.h"
#include "bytecode/support/unicode.h"

Lexer lexer_start(Span text, Diagnostic *error)
{
    return (Lexer){.at = text.start, .end = text.start + text.length, .error = error};
}

/* The end of the text reads as one more newline. */
static uint32_t peek(const Lexer *lexer)
{
    const char *at = lexer->at;
    return at < lexer->end ? utf8_next(&at, lexer->end) : '\n';
}

static void skip(Lexer *lexer)
{
    utf8_next(&lexer->at, lexer->end);
    lexer->place.column++;
}

static bool looks_at(const Lexer *lexer, const char two[2])
{
    return lexer->end - lexer->at >= 2 && lexer->at[0] == two[0] && lexer->at[1] == two[1];
}

static bool is_in_word(uint32_t c)
{
    return name_may_hold(c) || c == '.' || c == '-' || c == '+';
}

static bool skip_quoted(Lexer *lexer, uint32_t quote)
{
    Place opener = lexer->place;
    const char *start = lexer->at;
    bool escaped = true; /* So that the opening quote does not close it. */
    for (;;) {
        uint32_t c = peek(lexer);
        if (c == '\n')
            return source_refuse_unterminated((Span){start, (size_t)(lexer->at - start)},
                                              (char)quote, opener, lexer->error);
        if (c == UNICODE_INVALID)
            return source_refuse_character(lexer->at, c, lexer->place, lexer->error);
        skip(lexer);
        if (c == quote && !escaped)
            return true;
        escaped = c == '\\' && !escaped;
    }
}

bool lexer_advance(Lexer *lexer)
{
    while (unicode_is_space(peek(lexer)))
        skip(lexer);
    Token token = {.text = {lexer->at, 0}, .place = lexer->place};
    uint32_t c = peek(lexer);
    bool is_shebang = lexer->place.line == 1 && lexer->place.column == 1 && looks_at(lexer, "#!");

    if (c == '\n' || c == ';' || looks_at(lexer, "//") || is_shebang) {
        token.kind = TOKEN_END_OF_LINE;
    } else if (c == '"' || c == '\'') {
        token.kind = c == '"' ? TOKEN_STRING : TOKEN_CHAR;
        if (!skip_quoted(lexer, c))
            return false;
    } else if (is_in_word(c)) {
        token.kind = TOKEN_WORD;
        size_t named = name_qualified_length((Span){lexer->at, (size_t)(lexer->end - lexer->at)});
        while (lexer->at < token.text.start + named || is_in_word(peek(lexer)))
            skip(lexer);
    } else if (c > 0 && c < 0x80 && strchr("()[],:&", (int)c)) {
        token.kind = TOKEN_MARK;
        skip(lexer);
    } else {
        return source_refuse_character(lexer->at, c, lexer->place, lexer->error);
    }
    token.text.length = (size_t)(lexer->at - token.text.start);
    lexer->token = token;
    return true;
}

static const char *start_of_next_line(const Lexer *lexer)
{
    if (lexer->place.line == 0)
        return lexer->at;
    const char *newline = memchr(lexer->at, '\n', (size_t)(lexer->end - lexer->at));
    return newline ? newline + 1 : lexer->end;
}

bool lexer_has_next_line(const Lexer *lexer)
{
    return start_of_next_line(lexer) < lexer->end;
}

bool lexer_next_line(Lexer *lexer)
{
    lexer->at = start_of_next_line(lexer);
    lexer->place = (Place){lexer->place.line + 1, .column = 1};
    return lexer_advance(lexer);
}

bool lexer_is_at_mark(const Lexer *lexer, char mark)
{
    return lexer->token.kind == TOKEN_MARK && *lexer->token.text.start == mark;
}

bool lexer_expected(const Lexer *lexer, const char *wanted)
{
    const Token *token = &lexer->token;
    if (token->kind == TOKEN_END_OF_LINE)
        return FAIL(lexer->error, token->place, "expected %s, but the line ends here", wanted);
    return FAIL(lexer->error, token->place, "expected %s, but found '%.*s'", wanted,
                SPAN_ARGS(token->text));
}
