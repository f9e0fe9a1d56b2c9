/* directive.c: the lines that start with `#`, of which #if and its kin choose what is compiled.
 *
 * #line is accepted and has no effect. An error or a stack trace quotes the line that it names, and
 * a breakpoint is set by it, so a place always counts the lines of the file that was read.
 */
#include "bytecode/csharp/parse/lexer.h"

/* What the debug build of a console project for .NET 10 defines. */
/* clang-format off */
static const char *const predefined[] = {
    "DEBUG", "TRACE", "NET", "NET10_0", "NETCOREAPP", "NET5_0_OR_GREATER", "NET6_0_OR_GREATER",
    "NET7_0_OR_GREATER", "NET8_0_OR_GREATER", "NET9_0_OR_GREATER", "NET10_0_OR_GREATER",
    "NETCOREAPP1_0_OR_GREATER", "NETCOREAPP1_1_OR_GREATER", "NETCOREAPP2_0_OR_GREATER",
    "NETCOREAPP2_1_OR_GREATER", "NETCOREAPP2_2_OR_GREATER", "NETCOREAPP3_0_OR_GREATER",
    "NETCOREAPP3_1_OR_GREATER", NULL};
/* clang-format on */

static bool is_one_of(Span word, const char *const *list)
{
    while (*list && !span_equals(word, *list))
        list++;
    return *list != NULL;
}

static bool is_defined(Lexer *s, Span name)
{
    const bool *value = map_get(&s->symbols, s, name.start, name.length);
    return value ? *value : is_one_of(name, predefined);
}

static bool is_active(const Lexer *s)
{
    return s->conditions.count == 0 || VECTOR_LAST(s->conditions).is_active;
}

static bool take_spaced(Lexer *s, const char *text)
{
    lexer_skip_spaces(s);
    return lexer_take(s, text);
}

static bool take_symbol(Lexer *s, Span *name)
{
    lexer_skip_spaces(s);
    Place start = s->place;
    *name = lexer_take_word(s);
    return (name->length > 0 && escape_digit(*name->start) >= 10) ||
           STOP(s, start, "expected a symbol, such as DEBUG");
}

static bool expect_line_end(Lexer *s)
{
    return take_spaced(s, "//") || lexer_is_at_line_end(s) ||
           STOP(s, s->place, "expected the end of the directive's line");
}

/* Conditions. Each `evaluate` function stores a value, or reports a mistake and returns false. */

typedef enum { LEVEL_OR, LEVEL_AND, LEVEL_EQUALITY, LEVEL_OPERAND } Level;

static bool evaluate(Lexer *s, Level level, uint32_t depth, bool *value);

static bool evaluate_operand(Lexer *s, uint32_t depth, bool *value)
{
    if (depth > NESTING_LIMIT)
        return STOP(s, s->place, "this nests too deeply: the limit is 256");
    if (take_spaced(s, "!")) {
        bool is_valid = evaluate_operand(s, depth + 1, value);
        *value = !*value;
        return is_valid;
    }
    if (lexer_take(s, "("))
        return evaluate(s, LEVEL_OR, depth + 1, value) &&
               (take_spaced(s, ")") || STOP(s, s->place, "expected ')' here"));
    Span name;
    if (!take_symbol(s, &name))
        return false;
    *value = span_spells(name, "true") || is_defined(s, name);
    return true;
}

static bool evaluate(Lexer *s, Level level, uint32_t depth, bool *value)
{
    static const char *const operators[] = {"||", "&&", "=="};
    if (level == LEVEL_OPERAND)
        return evaluate_operand(s, depth, value);
    if (!evaluate(s, level + 1, depth, value))
        return false;
    for (;;) {
        bool is_unequal = level == LEVEL_EQUALITY && take_spaced(s, "!=");
        if (!is_unequal && !take_spaced(s, operators[level]))
            return true;
        bool right = false;
        if (!evaluate(s, level + 1, depth, &right))
            return false;
        *value = level == LEVEL_OR    ? *value || right
                 : level == LEVEL_AND ? *value && right
                                      : (*value == right) != is_unequal;
    }
}

/* Directives */

/* Obeys #if, #elif, #else or #endif. */
static bool obey_conditional(Lexer *s, Span name, Place start)
{
    if (span_equals(name, "if")) {
        OpenCondition opened = {start, .is_decided = !is_active(s)};
        VECTOR_PUSH(s->c->scratch, s->conditions, opened);
    }
    if (s->conditions.count == 0)
        return STOP(s, start, "this '#%.*s' has no '#if' before it", SPAN_ARGS(name));
    if (span_equals(name, "endif")) {
        s->conditions.count--;
        return !is_active(s) || expect_line_end(s);
    }
    OpenCondition *open = &VECTOR_LAST(s->conditions);
    if (open->has_else)
        return STOP(s, start, "only '#endif' can follow '#else'");
    open->has_else = span_equals(name, "else");
    bool holds = open->has_else;
    if ((!open->has_else && !evaluate(s, LEVEL_OR, 0, &holds)) || !expect_line_end(s))
        return false;
    open->is_active = holds && !open->is_decided;
    open->is_decided |= holds;
    return true;
}

static bool obey_definition(Lexer *s, bool value, Place start)
{
    if (s->tokens.count > 0)
        return STOP(s, start, "'#define' and '#undef' must come before the code in their file");
    Span name;
    if (!take_symbol(s, &name))
        return false;
    map_put(&s->symbols, s->c->scratch, s, name.start, name.length,
            arena_copy(s->c->scratch, &value, sizeof value));
    return expect_line_end(s);
}

/* Starts after the `#`, and may leave the rest of the line unread. */
static bool obey(Lexer *s, Place start)
{
    static const char *const conditionals[] = {"if", "elif", "else", "endif", NULL};
    static const char *const ignored[] = {"region", "endregion", "pragma", "nullable",
                                          "line",   "warning",   NULL};
    lexer_skip_spaces(s);
    Span name = lexer_take_word(s);
    if (is_one_of(name, conditionals))
        return obey_conditional(s, name, start);
    if (!is_active(s) || is_one_of(name, ignored) || (start.line == 1 && lexer_take(s, "!")))
        return true;
    if (span_equals(name, "define") || span_equals(name, "undef"))
        return obey_definition(s, span_equals(name, "define"), start);
    if (name.length == 0 && lexer_take(s, ":")) {
        compiler_report_as(s->c, ERROR_UNSUPPORTED, start,
                           "'#:' directives are not in syncvm's subset of C#, which has no "
                           "packages or build settings; leave the line out");
        return true;
    }
    if (!span_equals(name, "error"))
        return STOP(s, start, "'#%.*s' is not a directive", SPAN_ARGS(name));
    lexer_skip_line(s);
    Span message = {name.start, (size_t)(s->at - name.start)};
    return STOP(s, start, "#%.*s", SPAN_ARGS(message));
}

bool lexer_skip_directive(Lexer *s)
{
    for (;;) {
        Place start = s->place;
        if (lexer_take(s, "#") && !obey(s, start))
            return false;
        lexer_skip_line(s);
        if (is_active(s) || !lexer_peek(s, 0))
            return true;
        lexer_skip(s);
        lexer_skip_spaces(s);
    }
}

bool lexer_check_conditions(Lexer *s)
{
    s->c->is_in_open_text = s->conditions.count > 0;
    return s->conditions.count == 0 ||
           STOP(s, VECTOR_LAST(s->conditions).place, "this '#if' has no '#endif'");
}
