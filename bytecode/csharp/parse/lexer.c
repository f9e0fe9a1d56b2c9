/* lexer.c: splitting C# text into tokens. Literals and directives have files of their own. */
#include "bytecode/csharp/parse/lexer.h"

#include "bytecode/support/source.h"

#define LONGEST_NAME 512 /* In bytes. */
#define BLOCK_BYTES  16  /* How much of a comment is tested at once. */
#define FIRST_TOKENS 32  /* The room at first. Most parses of the library need no more. */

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

/* By their first character. The first match is taken, so the longest come first. */
static const char *const punctuators[0x80][4] = {
    ['('] = {"("}, [')'] = {")"}, ['['] = {"["}, [']'] = {"]"}, ['{'] = {"{"}, ['}'] = {"}"},
    [';'] = {";"}, [','] = {","}, ['>'] = {">"}, ['~'] = {"~"},
    ['.'] = {"..", "."}, [':'] = {"::", ":"}, ['!'] = {"!=", "!"}, ['^'] = {"^=", "^"},
    ['*'] = {"*=", "*"}, ['/'] = {"/=", "/"}, ['%'] = {"%=", "%"},
    ['='] = {"==", "=>", "="}, ['+'] = {"++", "+=", "+"}, ['-'] = {"--", "-=", "->", "-"},
    ['&'] = {"&&", "&=", "&"}, ['|'] = {"||", "|=", "|"},
    ['<'] = {"<<=", "<<", "<=", "<"}, ['?'] = {"?\?=", "??", "?.", "?"}};
/* clang-format on */

bool lexer_report_character(Lexer *s)
{
    Diagnostic error;
    source_refuse_character(s->at, lexer_peek_character(s), s->place, &error);
    return STOP(s, error.place, "%s", error.message);
}

/* Spaces and comments */

void lexer_skip_spaces(Lexer *s)
{
    for (uint32_t c; c = lexer_peek_character(s), (c <= ' ' || c > '~') && unicode_is_space(c);)
        lexer_skip(s);
}

/* The loop has a fixed length, so that the C compiler makes it a few vector instructions. */
static bool is_printable_block(const char *at)
{
    uint8_t others = 0;
    for (int i = 0; i < BLOCK_BYTES; i++)
        others |= (uint8_t)(at[i] - ' ') > '~' - ' ';
    return !others;
}

void lexer_skip_line(Lexer *s)
{
    /* Most of a comment is printable ASCII, in which a byte is a column. */
    const char *at = s->at;
    while (s->end - at >= BLOCK_BYTES && is_printable_block(at))
        at += BLOCK_BYTES;
    while (at < s->end && *at >= ' ' && *at <= '~')
        at++;
    lexer_skip_ascii(s, (size_t)(at - s->at));
    while (!lexer_is_at_line_end(s))
        lexer_skip(s);
}

/* The fast path of lexer_skip_blanks, for plain spaces and newlines. Returns whether a token is
 * sure to come next. */
static inline bool skip_plain_blanks(Lexer *s)
{
    const char *at = s->at;
    uint32_t column = s->place.column;
    for (; at < s->end && (*at == ' ' || *at == '\n'); at++, column++) {
        if (*at == '\n') {
            s->place.line++;
            s->line_has_token = false;
            column = 0;
        }
    }
    s->at = at;
    s->place.column = column;
    return at != s->end && *at > ' ' && *at <= '~' && *at != '/' && *at != '#';
}

bool lexer_skip_blanks(Lexer *s)
{
    while (!skip_plain_blanks(s)) {
        lexer_skip_spaces(s);
        Place start = s->place;
        if (!lexer_peek(s, 0))
            break;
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

/* clang-format off */
#define TEN(first) [first] = true, true, true, true, true, true, true, true, true, true
#define ALPHABET(a) TEN(a), TEN((a) + 10), true, true, true, true, true, true
const bool lexer_word_bytes[256] = {TEN('0'), ALPHABET('A'), ['_'] = true, ALPHABET('a')};
/* clang-format on */

inline Span lexer_take_word(Lexer *s)
{
    const char *start = s->at, *at = start;
    while (at < s->end && lexer_word_bytes[(uint8_t)*at])
        at++;
    lexer_skip_ascii(s, (size_t)(at - start));
    if ((uint8_t)lexer_peek(s, 0) >= 0x80)
        while (is_in_name(s))
            lexer_skip(s);
    return (Span){start, (size_t)(s->at - start)};
}

/* Makes a name's token that of a keyword, if the name is reserved. */
static inline void note_keyword(CsToken *token, const InternedName *name)
{
    token->kind = name->keyword ? CS_TOKEN_KEYWORD : CS_TOKEN_NAME;
    token->code = name->keyword;
    token->type = name->builtin;
}

static bool scan_name(Lexer *s)
{
    Place start = s->place;
    bool is_verbatim = lexer_take(s, "@");
    Span text = lexer_take_word(s);
    if (text.length > LONGEST_NAME)
        return STOP(s, start, "this name is longer than the limit of %d bytes", LONGEST_NAME);
    if (text.length == 0 || lexer_is_digit(*text.start))
        return STOP(s, start, "'@' belongs before a name or a string");
    const InternedName *name = compiler_intern_name(s->c, text);
    CsToken *token = lexer_add(s, CS_TOKEN_NAME, start, name->text);
    if (!is_verbatim)
        note_keyword(token, name);
    return true;
}

/* Punctuators */

/* Sets CsToken.partner, so that the parser can look past a pair of brackets in one step. */
static inline void pair_brackets(Lexer *s, char punctuator)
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
    uint8_t first = (uint8_t)*s->at;
    if (first >= 0x80 || !punctuators[first][0])
        return lexer_report_character(s);
    /* In `a?.5:1`, the dot starts a number, so the token is `?` and not `?.`. */
    bool precedes_number =
        first == '?' && lexer_peek(s, 1) == '.' && lexer_is_digit(lexer_peek(s, 2));
    const char *const *text = punctuators[first];
    while ((*text)[1] && (precedes_number || !lexer_take(s, *text)))
        text++;
    if (!(*text)[1])
        lexer_skip_ascii(s, 1);
    lexer_add(s, CS_TOKEN_PUNCTUATOR, start, *text)->code = (*text)[1] ? token_code(*text) : first;
    pair_brackets(s, (char)first);
    return true;
}

bool scan_token(Lexer *s)
{
    char c = lexer_peek(s, 0);
    s->line_has_token = true;
    if (lexer_word_bytes[(uint8_t)c])
        return lexer_is_digit(c) ? scan_number(s) : scan_name(s);
    char next = lexer_peek(s, 1);
    if (c == '.' && lexer_is_digit(next))
        return scan_number(s);
    if (c == '"' || ((c == '$' || c == '@') && next && strchr("\"$@", next)))
        return scan_string(s);
    if (c == '\'')
        return scan_char(s);
    bool starts_name = c == '@' || ((uint8_t)c >= 0x80 && is_in_name(s));
    return starts_name ? scan_name(s) : scan_punctuator(s, s->place);
}

/* Whether `c` is certainly a punctuator of one character. It may say no for one that is, which
 * scan_token then reads. */
static inline bool is_lone_punctuator(uint8_t c, uint8_t next)
{
    if (c >= 0x80 || !punctuators[c][0] || c == '{')
        return false;
    return !punctuators[c][1] || next == ' ' || (lexer_word_bytes[next] && next > '9');
}

/* The fast path of scan_all. Most of a line is spaces, ASCII names and punctuators of one
 * character. This takes as many of those as come next, with its position in local variables. It
 * leaves a `{` alone, since that may start a body that is to be deferred. */
static void scan_plain_tokens(Lexer *s)
{
    const char *at = s->at, *end = s->end;
    uint32_t line = s->place.line, column = s->place.column, file = s->place.file;
    for (uint32_t length; end - at > 1; at += length, column += length) {
        uint8_t first = (uint8_t)*at;
        length = 1;
        if (first == ' ')
            continue;
        bool is_name = lexer_word_bytes[first] && first > '9';
        while (is_name && at + length < end - 1 && lexer_word_bytes[(uint8_t)at[length]])
            length++;
        uint8_t next = (uint8_t)at[length];
        if (is_name ? next >= 0x80 || lexer_word_bytes[next] || length > LONGEST_NAME
                    : !is_lone_punctuator(first, next))
            break;
        VECTOR_PUSH_TIGHT(s->c->scratch, s->tokens,
                          (CsToken){CS_TOKEN_PUNCTUATOR,
                                    {line, column, file},
                                    {line, column + length, file},
                                    .code = first});
        CsToken *token = &VECTOR_LAST(s->tokens);
        if (is_name) {
            const InternedName *name = compiler_intern_name(s->c, (Span){at, length});
            token->text = name->text;
            note_keyword(token, name);
        } else {
            token->text = punctuators[first][0];
            for (size_t i = 1; token->text[1]; i++)
                token->text = punctuators[first][i];
            pair_brackets(s, (char)first);
        }
        s->line_has_token = true;
    }
    s->at = at;
    s->place.column = column;
}

static bool scan_all(Lexer *s, Deferral deferral)
{
    while (skip_plain_blanks(s) || lexer_skip_blanks(s)) {
        const char *start = s->at;
        if (deferral != DEFER_TYPES)
            scan_plain_tokens(s);
        if (s->at != start)
            continue;
        if (!lexer_peek(s, 0))
            return lexer_check_conditions(s);
        if (!scan_token(s))
            return false;
        if (deferral == DEFER_TYPES)
            lexer_defer_type(s);
        else if (deferral == DEFER_BODY)
            lexer_defer_body(s);
    }
    return false;
}

static void mark_keywords(Compiler *c)
{
    for (const char *const *keyword = csharp_keywords; *keyword; keyword++)
        compiler_intern_name(c, span_of(*keyword))->keyword = token_code(*keyword);
    for (CsKind kind = 0; kind < CS_KIND_COUNT; kind++)
        if (cs_kinds[kind].is_keyword)
            compiler_intern_name(c, span_of(cs_kinds[kind].spelling))->builtin = (uint8_t)kind;
    c->knows_keywords = true;
}

CsTokens tokenize(Compiler *c, Span text, Place start, Deferral deferral)
{
    if (!c->knows_keywords)
        mark_keywords(c);
    Lexer s = {c, text.start, text.start + text.length, start,
               .tokens = {ARENA_ARRAY(c->scratch, CsToken, FIRST_TOKENS), 0, FIRST_TOKENS}};
    bool is_complete = scan_all(&s, deferral);
    Place end = s.tokens.count > 0 ? VECTOR_LAST(s.tokens).end : start;
    lexer_add(&s, CS_TOKEN_END, end, "the end of the file")->follows_error = !is_complete;
    return s.tokens;
}
