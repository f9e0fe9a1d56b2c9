/* parser.c: what every grammar rule needs: reading tokens, reporting and recovering from errors,
 * and making nodes.
 *
 * An error starts a *panic*: the parser sees only the end of the file until parser_recover ends it.
 */
#include "bytecode/csharp/parse/parser.h"

Parser parser_open(Compiler *c, ParseMode mode, Span text, Place start, Deferral deferral)
{
    Arena *outer = c->scratch;
    if (!c->tokens)
        c->tokens = arena_nest(c->arena);
    c->scratch = c->tokens;
    return (Parser){c, mode, tokenize(c, text, start, deferral), outer, .arena = c->arena};
}

void parser_close(Parser *p)
{
    arena_clear(p->c->tokens);
    p->c->scratch = p->outer_scratch;
}

bool parser_list_has(const char *list, const char *word)
{
    for (const char *at = list; (at = strchr(at + 1, *word)) != NULL;) {
        size_t length = 1;
        while (word[length] && word[length] == at[length])
            length++;
        if (!word[length] && at[-1] == ' ' && at[length] == ' ')
            return true;
    }
    return false;
}

bool parser_sees_word(const Parser *p, uint32_t ahead, const char *list)
{
    return list && parser_sees_any_name(p, ahead) &&
           parser_list_has(list, parser_peek(p, ahead)->text);
}

const CsToken *parser_advance(Parser *p)
{
    const CsToken *token = parser_peek(p, 0);
    p->at += token->kind != CS_TOKEN_END;
    return token;
}

bool parser_take_name(Parser *p, const char *name)
{
    bool is_there = parser_sees_name(p, 0, name);
    p->at += is_there;
    return is_there;
}

bool parser_has_item(const Parser *p, const char *closer)
{
    return !parser_is_at(p, closer) && !p->is_panicking;
}

void parser_fail(Parser *p, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!p->is_panicking)
        compiler_vreport(p->c, ERROR_MISTAKE, parser_peek(p, 0)->place, format, arguments);
    va_end(arguments);
    p->is_panicking = true;
}

void parser_report(Parser *p, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!p->is_panicking)
        compiler_vreport(p->c, ERROR_MISTAKE, place, format, arguments);
    va_end(arguments);
}

void parser_expected(Parser *p, const char *wanted)
{
    const CsToken *token = parser_peek(p, 0);
    bool is_quoted = token->kind != CS_TOKEN_END && !strchr(token->text, ' ');
    parser_fail(p, is_quoted ? "expected %s, but found '%s'" : "expected %s, but found %s", wanted,
                token->text);
}

void parser_report_missing(Parser *p, const char *text)
{
    if (p->is_panicking)
        return;
    bool is_semicolon = *text == ';';
    if (is_semicolon && p->mode == PARSE_LINE && parser_is_at_end(p)) {
        p->lacks_semicolon = true;
        return;
    }
    /* The missing token belongs just after the previous one, which may be on an earlier line. */
    Place end = p->tokens.items[p->at - 1].end;
    if (end.line == parser_peek(p, 0)->place.line && !parser_is_at_end(p)) {
        parser_expected(p, compiler_name(p->c, "'%s'", text));
        return;
    }
    compiler_report(p->c, end, "expected '%s' here", text);
    p->is_panicking = !is_semicolon; /* After a missing `;`, the next line parses as it is. */
}

static __attribute__((noinline)) void report_missing_name(Parser *p, const char *wanted)
{
    const CsToken *token = parser_peek(p, 0);
    if (token->kind == CS_TOKEN_KEYWORD && parser_sees_any(p, 1, "=", ";", ",", ")"))
        parser_fail(p, "'%s' is a keyword, so it cannot be %s; write @%s", token->text, wanted,
                    token->text);
    parser_expected(p, wanted);
}

const char *parser_name(Parser *p, Place *place, const char *wanted)
{
    const CsToken *token = parser_peek(p, 0);
    *place = token->place;
    if (token->kind != CS_TOKEN_NAME)
        report_missing_name(p, wanted);
    return parser_advance(p)->text;
}

/* Reads the faulty item again from its start, counting braces, until a `;` or a `}` ends it. An
 * `else`, a `catch` or the like after that token shows that the item goes on. */
void parser_recover(Parser *p, uint32_t start)
{
    if (!p->is_panicking || p->has_given_up || compiler_has_too_many_errors(p->c))
        return;
    uint32_t failed_at = p->at;
    p->is_panicking = false;
    p->has_recovered = true;
    p->at = start;
    uint32_t semicolons_in_head = parser_is_at(p, "for") ? 2 : 0;
    for (uint32_t braces = 0; !parser_is_at_end(p);) {
        if (braces == 0 && parser_is_at(p, "}") && p->at > start)
            return;
        bool opens = parser_is_at(p, "{");
        bool closes = parser_is_at(p, "}");
        bool ends = parser_is_at(p, ";");
        p->at++;
        braces = braces + opens - (closes && braces > 0);
        if (ends && braces == 0 && semicolons_in_head > 0)
            semicolons_in_head--;
        else if ((ends || closes) && braces == 0 && p->at > failed_at &&
                 !parser_sees_any(p, 0, "else", "catch", "finally", ")", ",", ";", "=", "."))
            return;
    }
    p->is_panicking = true; /* No missing `}` is reported, as it may have been skipped. */
}

Place parser_close_brace(Parser *p, Place opener)
{
    Place place = parser_peek(p, 0)->place;
    if (!parser_take(p, "}") && !p->is_panicking) {
        parser_fail(p, "expected '}', to close the '{' on line %u or one inside it", opener.line);
        p->has_given_up = true;
    }
    return place;
}

void parser_fail_nesting(Parser *p)
{
    p->has_given_up |= !p->is_panicking;
    parser_fail(p, "this nests too deeply: the limit is 256");
}

void parser_enter(Parser *p)
{
    if (++p->nesting > NESTING_LIMIT)
        parser_fail_nesting(p);
}

void parser_leave(Parser *p)
{
    p->nesting--;
}

Arena *parser_start_body(Parser *p)
{
    Arena *outer = p->arena;
    if (p->mode == PARSE_FILE)
        p->arena = p->c->bodies;
    return outer;
}

ExprSyntax *parser_new_expression(Parser *p, ExprSyntaxKind kind)
{
    ExprSyntax *node = ARENA_NEW(p->arena, ExprSyntax);
    node->kind = kind;
    node->place = parser_peek(p, 0)->place;
    return node;
}

StmtSyntax *parser_new_statement(Parser *p, StmtSyntaxKind kind)
{
    StmtSyntax *node = ARENA_NEW(p->arena, StmtSyntax);
    node->kind = kind;
    node->place = parser_peek(p, 0)->place;
    return node;
}

DeclSyntax *parser_new_declaration(Parser *p, DeclSyntaxKind kind)
{
    DeclSyntax *node = ARENA_NEW(p->arena, DeclSyntax);
    node->kind = kind;
    node->place = parser_peek(p, 0)->place;
    return node;
}