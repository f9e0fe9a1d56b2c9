/* lexer.c: splitting C# text into tokens. Literals and directives have files of their own. */
#include "bytecode/csharp/parse/lexer.h"

#include "bytecode/support/source.h"

#define LONGEST_NAME 512 /* In bytes. */

/* clang-format off */
const char *const csharp_keywords[] = {
    "abstract", "as", "base", "bool", "break", "byte", "case", "catch", "char", "checked", "class",
    "const", "continue", "decimal", "default", "delegate", "do", "double", "else", "enum", "event",
    "explicit", "extern", "false", "finally", "fixed", "float", "for", "foreach", "goto", "if",
    "implicit", "in", "int", "interface", "internal", "is", "lock", "long", "namespace", "new",
    "null", "object", "operator", "out", "override", "params", "private", "protected", "public",
    "readonly", "ref", "return", "sbyte", "sealed", "short", "sizeof", "stackalloc", "static",
    "string", "struct", "switch", "this", "throw", "true", "try", "typeof", "uint", "ulong",
    "unchecked", "unsafe", "ushort", "using", "virtual", "void", "volatile", "while", NULL};

/* The first match is taken, so each comes before any shorter one that it starts with. */
static const char *const punctuators[] = {
    "(", ")", ";", "{", "}", ",", "[", "]", "..", ".", "==", "=>", "=", "++", "+=", "+", "--", "-=",
    "->", "-", "<<=", "<<", "<=", "<", ">", "!=", "!", "&&", "&=", "&", "||", "|=", "|", "*=", "*",
    "/=", "/", "%=", "%", "^=", "^", "~", "?\?=", "??", "?.", "?", "::", ":", NULL};
/* clang-format on */

bool lexer_refuse_character(Lexer *s)
{
    Diagnostic error;
    source_refuse_character(s->at, lexer_peek_character(s), s->place, &error);
    return STOP(s, error.place, "%s", error.message);
}

/* Spaces and comments */

void lexer_skip_spaces(Lexer *s)
{
    while (lexer_take(s, " "))
        continue;
    for (uint32_t c; c = lexer_peek_character(s), (c <= ' ' || c > '~') && unicode_is_space(c);)
        lexer_skip(s);
}

void lexer_skip_line(Lexer *s)
{
    /* Most of a comment is printable ASCII, in which a byte is a column. */
    const char *at = s->at;
    while (at < s->end && *at >= ' ' && *at <= '~')
        at++;
    s->place.column += (uint32_t)(at - s->at);
    s->at = at;
    while (!lexer_is_at_line_end(s))
        lexer_skip(s);
}

bool lexer_skip_blanks(Lexer *s)
{
    for (lexer_skip_spaces(s); lexer_peek(s, 0); lexer_skip_spaces(s)) {
        Place start = s->place;
        if (lexer_is_at_line_end(s)) {
            lexer_skip(s);
            s->line_has_token = false;
        } else if (lexer_take(s, "//")) {
            lexer_skip_line(s);
        } else if (lexer_take(s, "/*")) {
            while (lexer_peek(s, 0) && !(lexer_peek(s, 0) == '*' && lexer_peek(s, 1) == '/'))
                lexer_skip(s);
            s->c->is_in_open_text = !lexer_take(s, "*/");
            if (s->c->is_in_open_text)
                return STOP(s, start, "this comment is never closed: it has no '*/'");
        } else if (lexer_peek(s, 0) != '#' || s->line_has_token) {
            break;
        } else if (!lexer_skip_directive(s)) {
            return false;
        }
    }
    return true;
}

/* Names */

/* Bytecode allows `$` in a name. C# does not, so generated names cannot clash with a program's. */
static bool is_in_name(const Lexer *s)
{
    uint32_t c = lexer_peek_character(s);
    return name_may_hold(c) && c != '$' && (c < 0x80 || !lexer_is_at_line_end(s));
}

Span lexer_take_word(Lexer *s)
{
    /* Most names are made of ASCII letters, in which a byte is a column. */
    const char *start = s->at, *at = start;
    while (at < s->end && (*at | 0x20) >= 'a' && (*at | 0x20) <= 'z')
        at++;
    s->place.column += (uint32_t)(at - start);
    s->at = at;
    while (is_in_name(s))
        lexer_skip(s);
    return (Span){start, (size_t)(s->at - start)};
}

static bool scan_name(Lexer *s)
{
    Place start = s->place;
    bool is_verbatim = lexer_take(s, "@");
    Span text = lexer_take_word(s);
    if (text.length > LONGEST_NAME)
        return STOP(s, start, "this name is longer than the limit of %d bytes", LONGEST_NAME);
    if (text.length == 0 || escape_digit(*text.start) < 10)
        return STOP(s, start, "'@' belongs before a name or a string");
    const char *name = compiler_intern(s->c, text);
    bool is_keyword =
        !is_verbatim && *name >= 'a' && map_get(&s->c->table, csharp_keywords, name, text.length);
    lexer_add(s, is_keyword ? CS_TOKEN_KEYWORD : CS_TOKEN_NAME, start, name);
    return true;
}

/* Punctuators */

/* Sets CsToken.partner, so that the parser can look past a pair of brackets in one step. */
static void pair_brackets(Lexer *s, char punctuator)
{
    uint32_t index = s->tokens.count - 1;
    if (punctuator == '(' || punctuator == '[' || punctuator == '{')
        VECTOR_PUSH(s->c->scratch, s->open_brackets, index);
    else if ((punctuator == ')' || punctuator == ']' || punctuator == '}') &&
             s->open_brackets.count > 0)
        s->tokens.items[s->open_brackets.items[--s->open_brackets.count]].partner = index;
}

static bool scan_punctuator(Lexer *s, Place start)
{
    /* In `a?.5:1`, the dot starts a number, so the token is `?` and not `?.`. */
    bool precedes_number =
        *s->at == '?' && lexer_peek(s, 1) == '.' && escape_digit(lexer_peek(s, 2)) < 10;
    for (const char *const *punctuator = punctuators; *punctuator; punctuator++) {
        if (**punctuator == *s->at && !(precedes_number && (*punctuator)[1]) &&
            lexer_take(s, *punctuator)) {
            lexer_add(s, CS_TOKEN_PUNCTUATOR, start, *punctuator);
            pair_brackets(s, **punctuator);
            return true;
        }
    }
    return lexer_refuse_character(s);
}

bool scan_token(Lexer *s)
{
    char c = lexer_peek(s, 0);
    char next = lexer_peek(s, 1);
    s->line_has_token = true;
    if (escape_digit(c) < 10 || (c == '.' && escape_digit(next) < 10))
        return scan_number(s);
    if (c == '"' || ((c == '$' || c == '@') && next && strchr("\"$@", next)))
        return scan_string(s);
    if (c == '\'')
        return scan_char(s);
    return c == '@' || is_in_name(s) ? scan_name(s) : scan_punctuator(s, s->place);
}

static bool scan_all(Lexer *s, Deferral deferral)
{
    while (lexer_skip_blanks(s)) {
        if (!lexer_peek(s, 0))
            return lexer_check_conditions(s);
        if (!scan_token(s))
            return false;
        if (deferral == DEFER_TYPES)
            lexer_defer_type(s);
        else if (deferral == DEFER_MEMBERS)
            lexer_defer_member(s);
    }
    return false;
}

CsTokens tokenize(Compiler *c, Span text, Place start, Deferral deferral)
{
    /* The first call enters the keywords in the compiler's table, with their array as the scope. */
    bool knows_keywords =
        map_get(&c->table, csharp_keywords, *csharp_keywords, strlen(*csharp_keywords));
    for (const char *const *keyword = csharp_keywords; *keyword && !knows_keywords; keyword++)
        map_put(&c->table, c->arena, csharp_keywords, *keyword, strlen(*keyword), c);

    Lexer s = {c, text.start, text.start + text.length, start, .open_strings = 0};
    bool is_complete = scan_all(&s, deferral);
    Place end = s.tokens.count > 0 ? VECTOR_LAST(s.tokens).end : start;
    lexer_add(&s, CS_TOKEN_END, end, "the end of the file")->follows_error = !is_complete;
    return s.tokens;
}
