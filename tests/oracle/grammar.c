/* grammar.c: joins the topics' rules into one table, in which a symbol's rules are together. */
#include "grammar.h"

#include <assert.h>
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "generator.h"

static const Rule *const topics[] = {
    any_type_rules, basic_rules,   number_rules, number_method_rules, enum_rules,   nullable_rules,
    struct_rules,   tuple_rules,   record_rules, interface_rules,     member_rules, delegate_rules,
    operator_rules, pattern_rules, format_rules, collection_rules,    linq_rules,   statement_rules,
};

static Rule rules[4096];
static uint32_t rule_count;

const char *grammar_type(const char *kind)
{
    /* Any other kind is named by its type's keyword. */
    static const struct {
        const char *kind;
        const char *type;
    } types[] = {
        {"hue", "Hue"},     {"access", "Access"}, {"maybe", "int?"},
        {"point", "Point"}, {"size", "Size"},     {"money", "Money"},
        {"item", "Item"},   {"shape", "IShape"},  {"pair", "(int Count, string Name)"},
    };
    for (uint32_t i = 0; i < COUNT_OF(types); i++)
        if (strcmp(types[i].kind, kind) == 0)
            return types[i].type;
    return kind;
}

static bool is_template(const char *text)
{
    return strstr(text, "kind") || strstr(text, "Kind") || strstr(text, "TYPE");
}

/* A copy of a template's text for one kind. It lasts as long as the process. */
static const char *instantiate(const char *text, const char *kind)
{
    static char copies[1 << 18];
    static char *end = copies;
    const char *copy = end;
    while (*text) {
        size_t room = (size_t)(copies + sizeof copies - end);
        assert(room > 64);
        if (strncmp(text, "kind", 4) == 0) {
            end += snprintf(end, room, "%s", kind);
        } else if (strncmp(text, "Kind", 4) == 0) {
            end += snprintf(end, room, "%c%s", toupper((unsigned char)kind[0]), kind + 1);
        } else if (strncmp(text, "TYPE", 4) == 0) {
            end += snprintf(end, room, "%s", grammar_type(kind));
        } else {
            *end++ = *text++;
            continue;
        }
        text += 4;
    }
    *end++ = '\0';
    return copy;
}

/* Inserts a rule after the last one of its symbol, or at the end. */
static void add_rule(Rule rule)
{
    assert(rule_count < COUNT_OF(rules));
    uint32_t at = rule_count;
    for (uint32_t i = 0; i < rule_count; i++)
        if (strcmp(rules[i].symbol, rule.symbol) == 0)
            at = i + 1;
    memmove(&rules[at + 1], &rules[at], (rule_count++ - at) * sizeof rule);
    rules[at] = rule;
}

static void add_copies(const Rule *rule, const char *kinds)
{
    for (Word kind; word_next(&kinds, &kind);)
        add_rule((Rule){instantiate(rule->symbol, kind.text), rule->weight, rule->precedence,
                        instantiate(rule->pattern, kind.text)});
}

void grammar_build(void)
{
    for (uint32_t i = 0; i < COUNT_OF(topics); i++) {
        const char *kinds = "";
        for (const Rule *rule = topics[i]; rule->pattern; rule++) {
            if (!rule->symbol)
                kinds = rule->pattern;
            else if (is_template(rule->symbol) || is_template(rule->pattern))
                add_copies(rule, kinds);
            else
                add_rule(*rule);
        }
    }
}

const Rule *grammar_rules(const char *symbol, uint32_t *count)
{
    uint32_t first = 0;
    while (first < rule_count && strcmp(rules[first].symbol, symbol) != 0)
        first++;
    uint32_t end = first;
    while (end < rule_count && strcmp(rules[end].symbol, symbol) == 0)
        end++;
    assert(end > first);
    *count = end - first;
    return &rules[first];
}
