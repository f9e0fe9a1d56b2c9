/* parser.c: what every grammar rule needs: reading tokens, reporting and recovering from errors,
 * and making nodes.
 *
 * An error starts a *panic*: the parser sees only the end of the file until parser_recover ends it.
 */
#include "bytecode/csharp/parse/parser.h"

bool parser_sees(const Parser *p, uint32_t ahead, const char *text)
{
    const CsToken *token = parser_peek(p, ahead);
    return *token->text == *text &&
           (token->kind == CS_TOKEN_PUNCTUATOR || token->kind == CS_TOKEN_KEYWORD) &&
           strcmp(token->text, text) == 0;
}

bool parser_sees_name(const Parser *p, uint32_t ahead, const char *name)
{
    const CsToken *token = parser_peek(p, ahead);
    return token->kind == CS_TOKEN_NAME && strcmp(token->text, name) == 0;
}

bool parser_sees_any(const Parser *p, uint32_t ahead, const char *list)
{
    const CsToken *token = parser_peek(p, ahead);
    if (token->kind != CS_TOKEN_PUNCTUATOR && token->kind != CS_TOKEN_KEYWORD)
        return false;
    size_t length = strlen(token->text);
    for (const char *at = list; (at = strstr(at, token->text)) != NULL; at++)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

const CsToken *parser_advance(Parser *p)
{
    const CsToken *token = parser_peek(p, 0);
    p->at += token->kind != CS_TOKEN_END;
    return token;
}

bool parser_take(Parser *p, const char *text)
{
    bool is_there = parser_is_at(p, text);
    p->at += is_there;
    return is_there;
}

static void start_panic(Parser *p, ErrorKind kind, const char *format, va_list arguments)
{
    if (!p->is_panicking)
        compiler_vreport(p->c, kind, parser_peek(p, 0)->place, format, arguments);
    p->is_panicking = true;
}

void parser_fail(Parser *p, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    start_panic(p, ERROR_MISTAKE, format, arguments);
    va_end(arguments);
}

void parser_fail_unsupported(Parser *p, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    start_panic(p, ERROR_UNSUPPORTED, format, arguments);
    va_end(arguments);
}

void parser_expected(Parser *p, const char *wanted)
{
    const CsToken *token = parser_peek(p, 0);
    bool is_quoted = token->kind != CS_TOKEN_END && !strchr(token->text, ' ');
    parser_refuse_keyword(p);
    parser_fail(p, is_quoted ? "expected %s, but found '%s'" : "expected %s, but found %s", wanted,
                token->text);
}

void parser_expect(Parser *p, const char *text)
{
    if (parser_take(p, text) || p->is_panicking)
        return;
    bool is_semicolon = *text == ';';
    if (is_semicolon && p->mode == PARSE_LINE && parser_is_at_end(p))
        return;
    /* The missing token belongs just after the previous one, which may be on an earlier line. */
    Place end = p->tokens.items[p->at - 1].end;
    if (end.line == parser_peek(p, 0)->place.line && !parser_is_at_end(p)) {
        parser_expected(p, compiler_name(p->c, "'%s'", text));
        return;
    }
    compiler_report(p->c, end, "expected '%s' here", text);
    p->is_panicking = !is_semicolon; /* After a missing `;`, the next line parses as it is. */
}

const char *parser_name(Parser *p, Place *place, const char *wanted)
{
    const CsToken *token = parser_peek(p, 0);
    if (token->kind == CS_TOKEN_KEYWORD && parser_sees_any(p, 1, " = ; , ) "))
        parser_fail(p, "'%s' is a keyword, so it cannot be %s; write @%s", token->text, wanted,
                    token->text);
    if (token->kind != CS_TOKEN_NAME)
        parser_expected(p, wanted);
    *place = token->place;
    return parser_advance(p)->text;
}

void parser_refuse(Parser *p, const char *what, const char *instead)
{
    parser_fail_unsupported(p, "%s are not in syncvm's subset of C#%s%s", what, instead ? "; " : "",
                            instead ? instead : "");
}

void parser_refuse_async(Parser *p)
{
    parser_refuse(p, "'async' and 'await'", "use Task.Run and Wait, or a Thread");
}

void parser_refuse_multidimensional(Parser *p)
{
    parser_refuse(p, "multi-dimensional arrays", "use a jagged array, such as int[][]");
}

void parser_refuse_number_type(Parser *p, const char *type)
{
    parser_fail_unsupported(
        p, "the type '%s' is not in syncvm's subset of C#; use int, long or double", type);
}

void parser_refuse_keyword(Parser *p)
{
    static const struct {
        const char *keywords, *what, *instead;
    } refused[] = {
        {" struct ", "structs", "use a class"},
        {" interface ", "interfaces", "use an abstract class"},
        {" event ", "events", "use a field of type Action"},
        {" goto ", "'goto' and labels", "use a loop with 'break' or 'continue'"},
        {" checked unchecked ", "'checked' and 'unchecked'", "arithmetic always wraps around"},
        {" unsafe fixed stackalloc sizeof -> ", "unsafe code and pointers", NULL},
        {" operator implicit explicit ", "user-defined operators", "write a method"},
        {" .. ", "ranges", "use Substring or a loop"},
    };
    if (parser_sees_any(p, 0, OTHER_NUMBER_TYPES))
        parser_refuse_number_type(p, parser_peek(p, 0)->text);
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        if (parser_sees_any(p, 0, refused[i].keywords))
            parser_refuse(p, refused[i].what, refused[i].instead);
}

/* Reads the faulty item again from its start, counting braces, until a `;` or a `}` ends it. An
 * `else`, a `catch` or the like after that token shows that the item goes on. */
void parser_recover(Parser *p, uint32_t start)
{
    if (!p->is_panicking || p->has_given_up || compiler_has_too_many_errors(p->c))
        return;
    uint32_t failed_at = p->at;
    p->is_panicking = false;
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
                 !parser_sees_any(p, 0, " else catch finally ) , ; = . "))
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

void parser_refuse_nesting(Parser *p)
{
    p->has_given_up |= !p->is_panicking;
    parser_fail(p, "this nests too deeply: the limit is 256");
}

void parser_enter(Parser *p)
{
    if (++p->nesting > NESTING_LIMIT)
        parser_refuse_nesting(p);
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