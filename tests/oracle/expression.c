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

static const Rule *choose_rule(Generator *g, const char *symbol, bool must_end)
{
    const Rule *rule = grammar;
    while (rule->symbol && strcmp(rule->symbol, symbol) != 0)
        rule++;
    assert(rule->symbol);
    if (must_end && rule->precedence != ALIAS)
        return rule; /* I3 */

    uint32_t total = 0;
    for (const Rule *next = rule; next->symbol && strcmp(next->symbol, symbol) == 0; next++)
        total += next->weight;
    for (uint32_t drawn = random_below(g, total); drawn >= rule->weight; rule++)
        drawn -= rule->weight;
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
    Variable declared = {0};
    while (*pattern) {
        char c = *pattern++;
        if (c == '`') {
            pattern = print_one_word(g, pattern);
        } else if (c == '\\') {
            if (*pattern++ == 'n')
                declared = variable_new(g, "pattern", false);
            print_text(g, declared.name);
        } else if (strchr("%#@$^", c) && isalpha((unsigned char)*pattern)) {
            int length = 0;
            while (isalpha((unsigned char)pattern[length]))
                length++;
            char name[32];
            snprintf(name, sizeof name, "%.*s", length, pattern);
            pattern += length;
            print_hole(g, c, name, own, depth);
        } else {
            print_char(g, c);
        }
    }
}
/* NOLINTEND(misc-no-recursion) */

/* A # or @ hole here is taken to be an operand of &&. */
void expression_print(Generator *g, const char *pattern)
{
    print_pattern(g, pattern, LOGICAL_AND, 1 + random_below(g, MOST_DEPTH));
}
