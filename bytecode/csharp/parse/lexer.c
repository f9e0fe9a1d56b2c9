/* lexer.c: splitting C# text into tokens, and working out the values of literals. It can also
 * skip the body of a library class, to be read later if the class is used.
 *
 * The lexer stops at its first error. Each `scan` function adds tokens, and returns false if it
 * has reported an error. A *hole* is the part of an interpolated string between braces, as in
 * $"{x}". escape_digit gives a digit's value, so `escape_digit(c) < 10` tests for a decimal digit.
 */
#include <math.h>

#include "bytecode/csharp/parse/token.h"
#include "bytecode/support/escape.h"
#include "bytecode/support/number.h"
#include "bytecode/support/source.h"
#include "bytecode/support/unicode.h"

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

typedef struct {
    Compiler *c;
    const char *at, *end;
    Place place; /* That of `at`. */
    CsTokens tokens;
    VECTOR(uint32_t) open_brackets; /* A stack of the indices of brackets not yet closed. */
    VECTOR(uint16_t) units;         /* The text so far of the string that is being read. */
    uint32_t open_strings; /* A hole of an interpolated string may contain another string. */
} Lexer;

/* Each reports an error and is false, for `return STOP(...)`. */
#define STOP(s, ...)             (compiler_report((s)->c, __VA_ARGS__), false)
#define STOP_UNSUPPORTED(s, ...) (compiler_report_as((s)->c, ERROR_UNSUPPORTED, __VA_ARGS__), false)

/* Returns a zero byte past the end. Source text cannot contain one. */
static char peek(const Lexer *s, size_t ahead)
{
    return (char)((size_t)(s->end - s->at) > ahead ? s->at[ahead] : '\0');
}

static uint32_t peek_character(const Lexer *s)
{
    const char *at = s->at;
    uint8_t first = (uint8_t)peek(s, 0);
    return first < 0x80 ? first : utf8_next(&at, s->end); /* ASCII needs no decoding. */
}

/* Moves past one character, which may be several bytes. */
static void skip(Lexer *s)
{
    bool ends_line = utf8_next(&s->at, s->end) == '\n';
    s->place.line += ends_line;
    s->place.column = ends_line ? 1 : s->place.column + 1;
}

/* Moves past `text` if it comes next. `text` must be ASCII, with no newline. */
static bool take(Lexer *s, const char *text)
{
    size_t length = 0;
    for (; text[length]; length++)
        if (peek(s, length) != text[length])
            return false;
    s->at += length;
    s->place.column += (uint32_t)length;
    return true;
}

/* Adds a token that ends here. The pointer is valid until the next one is added. */
static CsToken *add(Lexer *s, CsTokenKind kind, Place start, const char *text)
{
    VECTOR_PUSH_TIGHT(s->c->scratch, s->tokens, (CsToken){kind, start, s->place, .text = text});
    return &VECTOR_LAST(s->tokens);
}

static bool refuse_character(Lexer *s)
{
    Diagnostic error;
    source_refuse_character(s->at, peek_character(s), s->place, &error);
    return STOP(s, error.place, "%s", error.message);
}

/* Spaces, comments and directives */

static void skip_line(Lexer *s)
{
    while (peek(s, 0) && peek(s, 0) != '\n')
        skip(s);
}

/* Accepts only the directives that cannot change a program's meaning, and a `#!` first line. */
static bool skip_directive(Lexer *s)
{
    Place start = s->place;
    if (s->tokens.count > 0 && VECTOR_LAST(s->tokens).end.line == start.line)
        return refuse_character(s);
    for (skip(s); unicode_is_space(peek_character(s));)
        skip(s);
    Span rest = {s->at, (size_t)(s->end - s->at)};
    if (!take(s, "region") && !take(s, "endregion") && !take(s, "pragma") && !take(s, "nullable") &&
        !(start.line == 1 && take(s, "!"))) {
        Span name = span_take_until(&rest, " \t\n");
        return STOP_UNSUPPORTED(s, start, "the directive '#%.*s' is not in syncvm's subset of C#",
                                SPAN_ARGS(name));
    }
    skip_line(s);
    return true;
}

static bool skip_blanks(Lexer *s)
{
    for (;;) {
        Place start = s->place;
        if (peek(s, 0) == '\n' || unicode_is_space(peek_character(s))) {
            skip(s);
        } else if (take(s, "//")) {
            skip_line(s);
        } else if (take(s, "/*")) {
            while (peek(s, 0) && !(peek(s, 0) == '*' && peek(s, 1) == '/'))
                skip(s);
            s->c->is_in_open_text = !take(s, "*/");
            if (s->c->is_in_open_text)
                return STOP(s, start, "this comment is never closed: it has no '*/'");
        } else if (peek(s, 0) != '#') {
            return true;
        } else if (!skip_directive(s)) {
            return false;
        }
    }
}

/* Names and numbers */

/* Bytecode allows `$` in a name. C# does not, so generated names cannot clash with a program's. */
static bool is_in_name(uint32_t c)
{
    return name_may_hold(c) && c != '$';
}

static bool scan_name(Lexer *s)
{
    Place start = s->place;
    bool is_verbatim = take(s, "@");
    Span text = {s->at, 0};
    while (is_in_name(peek_character(s)))
        skip(s);
    text.length = (size_t)(s->at - text.start);
    if (text.length > LONGEST_NAME)
        return STOP(s, start, "this name is longer than the limit of %d bytes", LONGEST_NAME);
    if (text.length == 0 || escape_digit(*text.start) < 10)
        return STOP(s, start, "'@' belongs before a name or a string");
    const char *name = compiler_intern(s->c, text);
    bool is_keyword = !is_verbatim && map_get(&s->c->table, csharp_keywords, name, text.length);
    add(s, is_keyword ? CS_TOKEN_KEYWORD : CS_TOKEN_NAME, start, name);
    return true;
}

static void take_digits(Lexer *s, uint32_t radix, Buffer *digits)
{
    for (; escape_digit(peek(s, 0)) < radix || peek(s, 0) == '_'; skip(s))
        if (peek(s, 0) != '_')
            buffer_add_char(digits, peek(s, 0));
}

/* Returns whether there was a fraction or an exponent. */
static bool take_real_part(Lexer *s, Buffer *digits)
{
    size_t before = digits->length;
    if (peek(s, 0) == '.' && escape_digit(peek(s, 1)) < 10) {
        buffer_add_char(digits, '.');
        skip(s);
        take_digits(s, 10, digits);
    }
    if (take(s, "e") || take(s, "E")) {
        buffer_add_text(digits, take(s, "-") ? "e-" : "e");
        take(s, "+");
        take_digits(s, 10, digits);
    }
    return digits->length > before;
}

/* Returns false if the number needs more than 64 bits. A number that fits in 64 bits but not in a
 * long is stored as a negative value. The parser refuses that, except in -9223372036854775808. */
static bool set_integer(CsToken *token, Span digits, uint32_t radix, bool is_long)
{
    uint64_t value = 0;
    for (size_t i = 0; i < digits.length; i++) {
        if (value > (UINT64_MAX - escape_digit(digits.start[i])) / radix)
            return false;
        value = value * radix + escape_digit(digits.start[i]);
    }
    token->type = is_long || value > UINT32_MAX ? CS_LONG : value > INT32_MAX ? CS_UINT : CS_INT;
    token->is_decimal = radix == 10;
    token->value.integer = (int64_t)value;
    return true;
}

/* Names the type for a suffix such as the `f` of 1.5f, if syncvm lacks that type; or gives NULL. */
static const char *type_with_suffix(Span suffix)
{
    return span_spells(suffix, "f")                                 ? "float"
           : span_spells(suffix, "m")                               ? "decimal"
           : span_spells(suffix, "u")                               ? "uint"
           : span_spells(suffix, "ul") || span_spells(suffix, "lu") ? "ulong"
                                                                    : NULL;
}

static bool scan_number(Lexer *s)
{
    Place start = s->place;
    uint32_t radix = take(s, "0x") || take(s, "0X") ? 16 : take(s, "0b") || take(s, "0B") ? 2 : 10;
    Buffer digits = {0};
    take_digits(s, radix, &digits);
    bool is_real = radix == 10 && take_real_part(s, &digits);
    Span text = {arena_copy(s->c->scratch, buffer_text(&digits), digits.length), digits.length};
    buffer_free(&digits);
    Span suffix = {s->at, 0};
    while (is_in_name(peek_character(s)))
        skip(s);
    suffix.length = (size_t)(s->at - suffix.start);

    CsToken *token = add(s, CS_TOKEN_LITERAL, start, "a number");
    if (type_with_suffix(suffix)) { /* Its type stays CS_ERROR, and the parser refuses it. */
        token->text = type_with_suffix(suffix);
        return true;
    }
    bool is_double = span_spells(suffix, "d") && radix == 10;
    bool is_long = span_spells(suffix, "l") && !is_real;
    if (text.length == 0 || (suffix.length > 0 && !is_double && !is_long))
        return STOP(s, start, "this is not a valid number");
    if (!is_real && !is_double)
        return set_integer(token, text, radix, is_long) ||
               STOP(s, start, "this number is too large for a long");
    token->type = CS_DOUBLE;
    if (!number_parse_double(text.start, text.length, &token->value.real))
        return STOP(s, start, "this is not a valid number");
    return !isinf(token->value.real) || STOP(s, start, "this number is too large for a double");
}

/* Strings */

/* Adds one character or escape sequence of a literal to `units`. */
static bool take_character(Lexer *s, bool is_verbatim)
{
    Place start = s->place;
    uint32_t character = peek_character(s);
    if (character == UNICODE_INVALID)
        return refuse_character(s);
    skip(s);
    if (character == '\\' && !is_verbatim) {
        const char *from = s->at;
        character = peek(s, 0) ? escape_parse(&s->at, s->end) : UNICODE_INVALID;
        if (character == UNICODE_INVALID)
            return STOP(s, start, "this is no escape sequence; a backslash itself is written \\\\");
        s->place.column += (uint32_t)(s->at - from);
    }
    uint16_t units[2];
    size_t count = utf16_encode(character, units);
    for (size_t i = 0; i < count; i++)
        VECTOR_PUSH(s->c->scratch, s->units, units[i]);
    return true;
}

/* Moves `units` into a string constant, and leaves `units` empty. */
static Constant collect_string(Lexer *s)
{
    uint32_t length = s->units.count;
    s->units.count = 0;
    return (Constant){
        .units = length ? arena_copy(s->c->arena, s->units.items, length * sizeof(uint16_t)) : u"",
        .length = length};
}

static void add_string(Lexer *s, Place start)
{
    CsToken *token = add(s, CS_TOKEN_LITERAL, start, "a string");
    token->type = CS_STRING;
    token->value = collect_string(s);
}

/* The literal starts at `text`, which is at `place`. */
static bool refuse_unterminated(Lexer *s, const char *text, Place place, char quote)
{
    Diagnostic error;
    source_refuse_unterminated((Span){text, (size_t)(s->at - text)}, quote, place, &error);
    return STOP(s, error.place, "%s", error.message);
}

static bool scan_token(Lexer *s);

/* Starts after the `{`. The hole's expression ends at a `}` or a `:` outside its own brackets. */
static bool scan_hole(Lexer *s, Place start, bool is_verbatim)
{
    add(s, CS_TOKEN_HOLE_START, start, "{");
    for (uint32_t outside = s->open_brackets.count;;) {
        if (!skip_blanks(s))
            return false;
        if (!peek(s, 0) || (s->open_brackets.count <= outside && strchr("}:", peek(s, 0))))
            break;
        if (!scan_token(s))
            return false;
    }
    Place end = s->place;
    bool has_format = take(s, ":");
    while (!strchr("}\n\"", peek(s, 0)))
        if (!take_character(s, is_verbatim))
            return false;
    if (!take(s, "}"))
        return STOP(
            s, start,
            "this '{' in an interpolated string is never closed; a brace itself is written {{");
    add(s, CS_TOKEN_HOLE_END, end, has_format ? ":" : "}")->value =
        has_format ? collect_string(s) : (Constant){0};
    return true;
}

/* Starts after the opening quote. */
static bool scan_string(Lexer *s, Place start, bool is_verbatim, bool is_interpolated)
{
    if (!is_verbatim && take(s, "\"\""))
        return STOP_UNSUPPORTED(
            s, start, "raw string literals are not in syncvm's subset of C#; use @\"...\"");
    if (s->open_strings == NESTING_LIMIT)
        return STOP(s, start, "strings nest too deeply: the limit is 256");
    const char *text = s->at - (s->place.column - start.column); /* `$@"` has a byte per column. */
    s->open_strings++;
    if (is_interpolated)
        add(s, CS_TOKEN_INTERPOLATION_START, start, "a string");
    for (;;) {
        Place here = s->place;
        char c = peek(s, 0);
        bool is_special = (c == '"' && is_verbatim) || (is_interpolated && (c == '{' || c == '}'));
        s->c->is_in_open_text = !c && is_verbatim;
        if (!c || (c == '\n' && !is_verbatim))
            return refuse_unterminated(s, text, start, '"');
        if (is_special && peek(s, 1) == c) {
            skip(s); /* A doubled quote or brace stands for a single one. */
        } else if (take(s, "\"")) {
            break;
        } else if (is_special && c == '}') {
            return STOP(s, here, "in an interpolated string, a '}' itself is written }}");
        } else if (is_special) {
            add_string(s, start);
            skip(s);
            if (!scan_hole(s, here, is_verbatim))
                return false;
            continue;
        }
        if (!take_character(s, is_verbatim))
            return false;
    }
    add_string(s, start);
    if (is_interpolated)
        add(s, CS_TOKEN_INTERPOLATION_END, start, "the end of a string");
    s->open_strings--;
    return true;
}

static bool scan_char(Lexer *s, Place start)
{
    const char *text = s->at - 1;
    while (!strchr("'\n", peek(s, 0)))
        if (!take_character(s, false))
            return false;
    if (!take(s, "'"))
        return refuse_unterminated(s, text, start, '\'');
    if (s->units.count != 1)
        return STOP(s, start,
                    "a char literal holds exactly one UTF-16 character; a string takes \"quotes\"");
    CsToken *token = add(s, CS_TOKEN_LITERAL, start, "a character");
    token->type = CS_CHAR;
    token->value.integer = s->units.items[--s->units.count];
    return true;
}

/* Punctuators */

/* Sets CsToken.partner, so that the parser can look past a pair of brackets in one step. */
static void pair_brackets(Lexer *s, char punctuator)
{
    uint32_t index = s->tokens.count - 1;
    if (strchr("([{", punctuator))
        VECTOR_PUSH(s->c->scratch, s->open_brackets, index);
    else if (strchr(")]}", punctuator) && s->open_brackets.count > 0)
        s->tokens.items[s->open_brackets.items[--s->open_brackets.count]].partner = index;
}

static bool scan_punctuator(Lexer *s, Place start)
{
    /* In `a?.5:1`, the dot starts a number, so the token is `?` and not `?.`. */
    bool precedes_number = peek(s, 1) == '.' && escape_digit(peek(s, 2)) < 10;
    for (const char *const *punctuator = punctuators; *punctuator; punctuator++) {
        if (**punctuator == *s->at && !(precedes_number && (*punctuator)[1]) &&
            take(s, *punctuator)) {
            add(s, CS_TOKEN_PUNCTUATOR, start, *punctuator);
            pair_brackets(s, **punctuator);
            return true;
        }
    }
    return refuse_character(s);
}

static bool scan_token(Lexer *s)
{
    Place start = s->place;
    if (escape_digit(peek(s, peek(s, 0) == '.')) < 10)
        return scan_number(s);
    if (is_in_name(peek_character(s)))
        return scan_name(s);
    if (take(s, "\""))
        return scan_string(s, start, false, false);
    if (take(s, "$\""))
        return scan_string(s, start, false, true);
    if (take(s, "@\""))
        return scan_string(s, start, true, false);
    if (take(s, "$@\"") || take(s, "@$\""))
        return scan_string(s, start, true, true);
    if (take(s, "'"))
        return scan_char(s, start);
    return peek(s, 0) == '@' ? scan_name(s) : scan_punctuator(s, start);
}

/* Skipping the body of a library class */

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
 * literals, comments and directives do not count. */
static const char *find_closing_brace(Lexer *s)
{
    const char *at = s->at;
    for (uint32_t depth = 1; *(at += strcspn(at, "{}\"'/#$@"));) {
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
        } else if (c == '#' || *at == '/') {
            at += strcspn(at, "\n");
        } else if (*at == '*') {
            const char *end = strstr(at + 1, "*/");
            at = end ? end + 2 : s->end;
        }
    }
    return at;
}

/* Moves from just after a class's `{` to its `}`, and keeps the text, with both braces, in the `{`
 * token. That is far quicker than making tokens, and most programs use few library classes. */
static void defer_body(Lexer *s)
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
        skip(s);
    VECTOR_LAST(s->tokens).deferred = (Span){start - 1, (size_t)(end - start) + (*end ? 2 : 1)};
}

CsTokens tokenize(Compiler *c, Span text, Place start, bool defers_classes)
{
    /* The first call enters the keywords in the compiler's table, with their array as the scope. */
    bool knows_keywords =
        map_get(&c->table, csharp_keywords, *csharp_keywords, strlen(*csharp_keywords));
    for (const char *const *keyword = csharp_keywords; *keyword && !knows_keywords; keyword++)
        map_put(&c->table, c->arena, csharp_keywords, *keyword, strlen(*keyword), c);

    Lexer s = {c, text.start, text.start + text.length, start, .open_strings = 0};
    for (bool is_in_class_head = false; skip_blanks(&s) && peek(&s, 0) && scan_token(&s);) {
        const char *last = VECTOR_LAST(s.tokens).text;
        if (is_in_class_head && *last == '{')
            defer_body(&s);
        is_in_class_head =
            defers_classes && *last != '{' && (is_in_class_head || strcmp(last, "class") == 0);
    }
    add(&s, CS_TOKEN_END, s.tokens.count > 0 ? VECTOR_LAST(s.tokens).end : start,
        "the end of the file");
    return s.tokens;
}
