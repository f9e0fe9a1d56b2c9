/* generator.c: the state that every part of the generator draws on. */
#include "generator.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* A linear congruential generator. Its low bits repeat quickly, so only the high ones are used. */
uint32_t random_below(Generator *g, uint32_t limit)
{
    g->random_state = g->random_state * UINT64_C(6364136223846793005) + 1;
    return (uint32_t)((g->random_state >> 32) * limit >> 32);
}

bool random_one_in(Generator *g, uint32_t odds)
{
    return random_below(g, odds) == 0;
}

bool word_next(const char **list, Word *word)
{
    size_t length = strcspn(*list, " ");
    snprintf(word->text, sizeof word->text, "%.*s", (int)length, *list);
    *list += length + ((*list)[length] == ' ');
    return length > 0;
}

void print_char(Generator *g, char c)
{
    if (g->last_printed == '\n' && c != '\n')
        printf("%*s", (int)g->indent * 4, "");
    if (g->starts_operand && c == g->last_printed && (c == '+' || c == '-'))
        putchar(' ');
    putchar(c);
    g->last_printed = c;
    g->starts_operand = false;
}

void print_text(Generator *g, const char *text)
{
    while (*text)
        print_char(g, *text++);
}

void print_open(Generator *g)
{
    print_text(g, "{\n");
    g->indent++;
}

void print_close(Generator *g)
{
    g->indent--;
    print_text(g, "}\n");
}

Variable variable_new(Generator *g, const char *kind, bool is_writable)
{
    Variable variable = {.is_writable = is_writable};
    snprintf(variable.kind.text, sizeof variable.kind.text, "%s", kind);
    snprintf(variable.name, sizeof variable.name, "%c%" PRIu32, kind[0], g->name_count++);
    return variable;
}

void scope_add(Generator *g, Variable variable)
{
    assert(g->variable_count < MOST_VARIABLES);
    g->scope[g->variable_count++] = variable;
}

const char *scope_pick(Generator *g, const char *kind, bool must_be_writable)
{
    const char *chosen = NULL;
    uint32_t seen = 0;
    for (uint32_t i = 0; i < g->variable_count; i++) {
        const Variable *variable = &g->scope[i];
        bool fits = strcmp(variable->kind.text, kind) == 0 &&
                    (variable->is_writable || !must_be_writable) &&
                    (!variable->is_reference || i >= g->function_start);
        if (fits && random_one_in(g, ++seen))
            chosen = variable->name;
    }
    assert(chosen);
    return chosen;
}
