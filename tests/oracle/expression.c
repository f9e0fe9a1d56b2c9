/* expression.c: fills the holes of a pattern from the grammar.
 *
 * An operand gets parentheses only if it would parse differently without them, so a compiler that
 * has a precedence wrong computes a different value, or finds a type error.
 */
#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "generator.h"
#include "grammar.h"

#define MOST_DEPTH 4

static uint32_t weight_of(const Rule *rule, bool must_end)
{
    return must_end && rule->precedence != ALIAS ? 0 : rule->weight;
}

static const Rule *choose_rule(Generator *g, const char *symbol, bool must_end)
{
    uint32_t count;
    const Rule *rule = grammar_rules(symbol, &count);
    if (must_end && rule->precedence != ALIAS)
        return rule; /* I3 */

    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++)
        total += weight_of(&rule[i], must_end);
    for (uint32_t drawn = random_below(g, total); drawn >= weight_of(rule, must_end); rule++)
        drawn -= weight_of(rule, must_end);
    return rule;
}

/* `words` follows an opening backquote. Returns what follows the closing one. */
static const char *print_one_word(Generator *g, const char *words)
{
    const char *end = words + strcspn(words, "`");
    uint32_t count = 1;
    for (const char *at = words; at < end; at++)
        count += *at == ' ';
    for (uint32_t skipped = random_below(g, count); skipped > 0; skipped--)
        words += strcspn(words, " ") + 1;
    while (words < end && *words != ' ')
        print_char(g, *words++);
    return end + 1;
}

/* Reads the name that follows a hole's sign, and moves past it. */
static Word read_name(const char **pattern)
{
    int length = 0;
    while (isalpha((unsigned char)(*pattern)[length]))
        length++;
    Word name;
    snprintf(name.text, sizeof name.text, "%.*s", length, *pattern);
    *pattern += length;
    return name;
}

/* NOLINTBEGIN(misc-no-recursion): expressions nest. */
static void print_pattern(Generator *g, const char *pattern, Precedence own, uint32_t depth);

static void print_symbol(Generator *g, const char *symbol, Precedence least, uint32_t depth)
{
    const Rule *rule = choose_rule(g, symbol, depth == 0);
    if (rule->precedence == ALIAS) {
        print_pattern(g, rule->pattern, least, depth);
        return;
    }
    bool needs_parentheses = rule->precedence < least;
    g->starts_operand = true;
    print_text(g, needs_parentheses ? "(" : "");
    print_pattern(g, rule->pattern, rule->precedence, depth ? depth - 1 : 0);
    print_text(g, needs_parentheses ? ")" : "");
}

static void print_hole(Generator *g, char sign, const char *name, Precedence own, uint32_t depth)
{
    if (sign == '$' || sign == '^')
        print_text(g, scope_pick(g, name, sign == '^'));
    else if (sign == '%')
        print_symbol(g, name, ASSIGNMENT, depth);
    else
        print_symbol(g, name, sign == '@' ? own + 1 : own, depth);
}

static void print_pattern(Generator *g, const char *pattern, Precedence own, uint32_t depth)
{
    Variable repeated = {0};
    Variable declared[3];
    uint32_t declared_count = 0;
    uint32_t outer_start = g->function_start;
    while (*pattern) {
        char c = *pattern++;
        if (c == '`') {
            pattern = print_one_word(g, pattern);
        } else if (c == '\\') {
            if (*pattern++ == 'n')
                repeated = variable_new(g, "name", false);
            print_text(g, repeated.name);
        } else if (c == '&' && isalpha((unsigned char)*pattern)) {
            assert(declared_count < COUNT_OF(declared));
            Word kind = read_name(&pattern);
            declared[declared_count] = variable_new(g, kind.text, false);
            print_text(g, declared[declared_count++].name);
        } else if (strchr("%#@$^", c) && isalpha((unsigned char)*pattern)) {
            Word name = read_name(&pattern);
            print_hole(g, c, name.text, own, depth);
        } else {
            if (c == '=' && *pattern == '>') /* The rest may be the body of a lambda. */
                g->function_start = g->variable_count;
            print_char(g, c);
        }
    }
    g->function_start = outer_start;
    for (uint32_t i = 0; i < declared_count; i++)
        scope_add(g, declared[i]);
}
/* NOLINTEND(misc-no-recursion) */

/* A # or @ hole here is taken to be an operand of &&. */
void expression_print(Generator *g, const char *pattern)
{
    print_pattern(g, pattern, LOGICAL_AND, 2 + random_below(g, MOST_DEPTH - 1));
}
