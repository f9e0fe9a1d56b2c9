/* string_literal.c: working out the values of strings and chars.
 *
 * A *hole* is the part of an interpolated string between braces, as in $"{x}". The holes cut the
 * text into *pieces*, each of which becomes a literal token; token.h has a picture.
 */
#include "bytecode/csharp/parse/lexer.h"
#include "bytecode/support/source.h"

/* A string that is being read. */
typedef struct {
    const char *text; /* Where it starts. */
    Place place;
    bool is_verbatim;        /* A backslash stands for itself. That is so in a raw string too. */
    size_t dollars;          /* How many braces open a hole; 0 if it is not interpolated. */
    size_t quotes;           /* How many close it. A raw string has three or more. */
    VECTOR(uint32_t) pieces; /* Of a raw string: the indices of their tokens. */
} OpenString;

/* How many times `c` comes next. */
static size_t count_run(const Lexer *s, char c)
{
    size_t count = 0;
    while (lexer_peek(s, count) == c)
        count++;
    return count;
}

static void skip_several(Lexer *s, size_t count)
{
    while (count-- > 0)
        lexer_skip(s);
}

/* Adds one character or escape sequence of a literal to `units`. */
static bool take_character(Lexer *s, bool is_verbatim)
{
    Place start = s->place;
    uint32_t character = lexer_peek_character(s);
    if (character == UNICODE_INVALID)
        return lexer_report_character(s);
    lexer_skip(s);
    if (character == '\\' && !is_verbatim) {
        const char *from = s->at;
        character = lexer_peek(s, 0) ? escape_parse(&s->at, s->end) : UNICODE_INVALID;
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

static void add_piece(Lexer *s, OpenString *string)
{
    if (string->quotes > 1)
        VECTOR_PUSH(s->c->scratch, string->pieces, s->tokens.count);
    CsToken *token = lexer_add(s, CS_TOKEN_LITERAL, string->place, "a string");
    token->type = CS_STRING;
    token->value = collect_string(s);
}

/* The literal starts at `text`, which is at `place`. */
static bool report_unterminated(Lexer *s, const char *text, Place place, char quote)
{
    Diagnostic error;
    source_refuse_unterminated((Span){text, (size_t)(s->at - text)}, quote, place, &error);
    return STOP(s, error.place, "%s", error.message);
}

/* Starts at the `{`. The hole's expression ends at a `}` or a `:` outside its own brackets. */
static bool scan_hole(Lexer *s, OpenString *string)
{
    Place start = s->place;
    add_piece(s, string);
    skip_several(s, string->dollars);
    lexer_add(s, CS_TOKEN_HOLE_START, start, "{");
    for (uint32_t outside = s->open_brackets.count;;) {
        if (!lexer_skip_blanks(s))
            return false;
        if (!lexer_peek(s, 0) ||
            (s->open_brackets.count <= outside && strchr("}:", lexer_peek(s, 0))))
            break;
        if (!scan_token(s))
            return false;
    }
    Place end = s->place;
    bool has_format = lexer_take(s, ":");
    while (!strchr("}\n\"", lexer_peek(s, 0)))
        if (!take_character(s, string->is_verbatim))
            return false;
    if (count_run(s, '}') < string->dollars)
        return STOP(
            s, start,
            "this '{' in an interpolated string is never closed; a brace itself is written {{");
    skip_several(s, string->dollars);
    lexer_add(s, CS_TOKEN_HOLE_END, end, has_format ? ":" : "}")->value =
        has_format ? collect_string(s) : (Constant){0};
    return true;
}

/* Reads the text and the closing quote of a string that is not raw. */
static bool scan_quoted(Lexer *s, OpenString *string)
{
    for (;;) {
        char c = lexer_peek(s, 0);
        bool is_special =
            (c == '"' && string->is_verbatim) || (string->dollars && (c == '{' || c == '}'));
        s->c->is_in_open_text = !c && string->is_verbatim;
        if (!c || (lexer_is_at_line_end(s) && !string->is_verbatim))
            return report_unterminated(s, string->text, string->place, '"');
        if (is_special && lexer_peek(s, 1) == c) {
            lexer_skip(s); /* A doubled quote or brace stands for a single one. */
        } else if (lexer_take(s, "\"")) {
            add_piece(s, string);
            return true;
        } else if (is_special && c == '}') {
            return STOP(s, s->place, "in an interpolated string, a '}' itself is written }}");
        } else if (is_special) {
            if (!scan_hole(s, string))
                return false;
            continue;
        }
        if (!take_character(s, string->is_verbatim))
            return false;
    }
}

/* Raw strings */

/* Copies a piece into `units`, without the `indent` that follows each line end. A blank line may
 * have only the start of it. Returns false if another line lacks it. */
static bool copy_unindented(Lexer *s, Constant piece, Constant indent)
{
    for (uint32_t at = 0; at < piece.length;) {
        VECTOR_PUSH(s->c->scratch, s->units, piece.units[at]);
        if (piece.units[at++] != '\n')
            continue;
        uint32_t matched = 0;
        while (matched < indent.length && at < piece.length &&
               piece.units[at] == indent.units[matched]) {
            matched++;
            at++;
        }
        if (matched < indent.length && (at == piece.length || piece.units[at] != '\n'))
            return false;
    }
    return true;
}

/* In a raw string of several lines, the spaces before the closing quotes are removed from every
 * line. The line ends after the opening quotes and before the closing ones are removed too. */
static bool remove_indentation(Lexer *s, const OpenString *string)
{
    Constant last = VECTOR_LAST(s->tokens).value;
    uint32_t start = last.length;
    while (start > 0 && unicode_is_space(last.units[start - 1]))
        start--;
    if (start == 0 || last.units[start - 1] != '\n')
        return STOP(s, s->place, "the quotes that close this raw string need a line of their own");
    if (start == 1 && string->pieces.count == 1)
        return STOP(s, string->place, "this raw string needs a line between its quotes");
    Constant indent = {.units = last.units + start, .length = last.length - start};
    for (uint32_t i = 0; i < string->pieces.count; i++) {
        Constant *piece = &s->tokens.items[string->pieces.items[i]].value;
        if (!copy_unindented(s, *piece, indent))
            return STOP(s, string->place,
                        "each line of a raw string must be indented as its closing quotes are");
        s->units.count -= i == string->pieces.count - 1;
        *piece = collect_string(s);
        piece->units += i == 0;
        piece->length -= i == 0;
    }
    return true;
}

/* Reads the text and the closing quotes of a raw string. A run of quotes or braces that is too
 * short to be a delimiter is text. */
static bool scan_raw(Lexer *s, OpenString *string)
{
    Lexer ahead = *s;
    lexer_skip_spaces(&ahead);
    bool has_lines = lexer_is_at_line_end(&ahead);
    if (has_lines)
        *s = ahead;
    for (;;) {
        char c = lexer_peek(s, 0);
        s->c->is_in_open_text = !c && has_lines;
        if (!c || (lexer_is_at_line_end(s) && !has_lines))
            return STOP(s, string->place, "this raw string is never closed");
        size_t delimiter = c == '"' ? string->quotes : c == '{' || c == '}' ? string->dollars : 0;
        size_t run = delimiter ? count_run(s, c) : 1;
        bool delimits = delimiter && run >= delimiter;
        if (delimits && c == '"' && run == delimiter)
            break;
        if (delimits && (c != '{' || run >= 2 * delimiter))
            return STOP(s, s->place, "to hold this many '%c', a raw string must start with more %s",
                        c, c == '"' ? "quotes" : "'$'");
        for (size_t i = delimits ? delimiter : 0; i < run; i++)
            if (!take_character(s, true))
                return false;
        if (delimits && !scan_hole(s, string))
            return false;
    }
    skip_several(s, string->quotes);
    add_piece(s, string);
    return !has_lines || remove_indentation(s, string);
}

bool scan_string(Lexer *s)
{
    OpenString string = {.text = s->at, .place = s->place};
    string.is_verbatim = lexer_take(s, "@");
    string.dollars = count_run(s, '$');
    skip_several(s, string.dollars);
    string.is_verbatim = string.is_verbatim || lexer_take(s, "@");
    size_t quotes = count_run(s, '"');
    bool is_raw = quotes >= 3 && !string.is_verbatim;
    if (quotes == 0 || (string.dollars > 1 && !is_raw))
        return STOP(s, string.place, "a string starts with \", $\", @\", $@\" or \"\"\"");
    if (s->open_strings == NESTING_LIMIT)
        return STOP(s, string.place, "strings nest too deeply: the limit is 256");
    string.is_verbatim |= is_raw;
    string.quotes = is_raw ? quotes : 1;
    skip_several(s, string.quotes);

    s->open_strings++;
    if (string.dollars)
        lexer_add(s, CS_TOKEN_INTERPOLATION_START, string.place, "a string");
    if (!(is_raw ? scan_raw(s, &string) : scan_quoted(s, &string)))
        return false;
    if (string.dollars)
        lexer_add(s, CS_TOKEN_INTERPOLATION_END, string.place, "the end of a string");
    s->open_strings--;
    s->line_has_token = true;
    return true;
}

bool scan_char(Lexer *s)
{
    const char *text = s->at;
    Place start = s->place;
    lexer_skip(s);
    while (lexer_peek(s, 0) != '\'' && !lexer_is_at_line_end(s))
        if (!take_character(s, false))
            return false;
    if (!lexer_take(s, "'"))
        return report_unterminated(s, text, start, '\'');
    if (s->units.count != 1)
        return STOP(s, start,
                    "a char literal holds exactly one UTF-16 character; a string takes \"quotes\"");
    CsToken *token = lexer_add(s, CS_TOKEN_LITERAL, start, "a character");
    token->type = CS_CHAR;
    token->value.integer = s->units.items[--s->units.count];
    return true;
}
