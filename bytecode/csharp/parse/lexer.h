/* lexer.h: what the lexer's files share.
 *
 * The lexer stops at its first mistake. Each `scan` function adds tokens, and returns false if it
 * has reported one.
 */
#ifndef BYTECODE_CSHARP_PARSE_LEXER_H
#define BYTECODE_CSHARP_PARSE_LEXER_H

#include "bytecode/csharp/parse/token.h"
#include "bytecode/support/escape.h"
#include "bytecode/support/unicode.h"

/* An #if whose #endif has not come yet. */
typedef struct {
    Place place;
    bool is_active;  /* The lines of its present branch are compiled. */
    bool is_decided; /* No later branch can be active. */
    bool has_else;
} OpenCondition;

typedef struct {
    Compiler *c;
    const char *at, *end;
    Place place; /* That of `at`. */
    CsTokens tokens;
    VECTOR(uint32_t) open_brackets; /* A stack of the indices of brackets not yet closed. */
    VECTOR(uint16_t) units;         /* The text so far of the string that is being read. */
    uint32_t open_strings;          /* How many strings are open, as two are inside $"{F("x")}". */
    bool line_has_token;            /* So a directive cannot start here. */
    VECTOR(OpenCondition) conditions;
    Map symbols;               /* Each name that a #define or an #undef has set, to a bool. */
    bool is_in_namespace_head; /* For skim.c: a `namespace` has come, but not its `{` or `;`. */
} Lexer;

/* Reports a mistake and is false, for `return STOP(...)`. */
#define STOP(s, ...) (compiler_report((s)->c, __VA_ARGS__), false)

/* Returns a zero byte past the end. Source text cannot contain one. */
static inline char lexer_peek(const Lexer *s, size_t ahead)
{
    return (char)((size_t)(s->end - s->at) > ahead ? s->at[ahead] : '\0');
}

static inline uint32_t lexer_peek_character(const Lexer *s)
{
    const char *at = s->at;
    uint8_t first = (uint8_t)lexer_peek(s, 0);
    return first < 0x80 ? first : utf8_next(&at, s->end); /* ASCII needs no decoding. */
}

/* Moves past one character, which may be several bytes. */
static inline void lexer_skip(Lexer *s)
{
    bool ends_line = *s->at == '\n';
    if ((uint8_t)*s->at < 0x80)
        s->at++;
    else
        utf8_next(&s->at, s->end);
    s->place.line += ends_line;
    s->place.column = ends_line ? 1 : s->place.column + 1;
}

/* Moves past this many ASCII characters, none of which is a newline. */
static inline void lexer_skip_ascii(Lexer *s, size_t count)
{
    s->at += count;
    s->place.column += (uint32_t)count;
}

/* Moves past `text` if it comes next. `text` must be ASCII, with no newline. */
static inline bool lexer_take(Lexer *s, const char *text)
{
    size_t length = 0;
    for (; text[length]; length++)
        if (lexer_peek(s, length) != text[length])
            return false;
    lexer_skip_ascii(s, length);
    return true;
}

/* Adds a token that ends here. The pointer is valid until the next one is added. */
static inline CsToken *lexer_add(Lexer *s, CsTokenKind kind, Place start, const char *text)
{
    VECTOR_PUSH_TIGHT(s->c->scratch, s->tokens, (CsToken){kind, start, s->place, .text = text});
    return &VECTOR_LAST(s->tokens);
}

/* C# has three line ends besides "\n". Places count only "\n", as most editors do. */
static inline bool lexer_is_at_line_end(const Lexer *s)
{
    uint32_t c = lexer_peek_character(s);
    return c == '\n' || c == 0 || c == 0x85 || c == 0x2028 || c == 0x2029;
}

static inline bool lexer_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* lexer.c */

/* True for the ASCII characters that a name can hold. */
extern const bool lexer_word_bytes[256];

/* Reports that the next character does not belong here, and returns false. */
bool lexer_report_character(Lexer *s);
/* Moves past spaces, but not past a line end. */
void lexer_skip_spaces(Lexer *s);
/* Moves up to the line end. */
void lexer_skip_line(Lexer *s);
/* Moves past spaces, line ends, comments and directives. */
bool lexer_skip_blanks(Lexer *s);
/* Moves past the characters that a name can hold, and returns them. There may be none. */
Span lexer_take_word(Lexer *s);
bool scan_token(Lexer *s);

/* number_literal.c */

bool scan_number(Lexer *s);

/* string_literal.c */

/* Starts at the `$`, the `@` or the opening quote. */
bool scan_string(Lexer *s);
bool scan_char(Lexer *s);

/* directive.c */

/* Starts at a `#`. Obeys the directive, and moves past any lines that it leaves out. */
bool lexer_skip_directive(Lexer *s);
/* At the end of the text, reports an #if that is still open. */
bool lexer_check_conditions(Lexer *s);

/* skim.c */

/* To *defer* a body in the library is to skip it now, and read it only if it is used. One of these
 * is called after each token. If the token starts such a body, it moves past the body, and keeps
 * the body's text in that token. */
void lexer_defer_type(Lexer *s);
void lexer_defer_body(Lexer *s);
/* `at` is just after the opening quote of a plain string or of a char. Returns where it ends. */
const char *lexer_skip_quoted(const char *at, char quote);

#endif
