/* spell.c: the names of types, as a message, the bytecode or .NET writes them. */
#include <stdio.h>

#include "bytecode/csharp/symbols/symbol.h"

/* In bytes. This leaves room to add a member's name within NAME_MAX_BYTES. */
#define LONGEST_SPELLING 700

typedef struct {
    Compiler *c;
    Spelling spelling;
    bool has_arguments; /* Type arguments are to be written. */
    size_t length;      /* Past LONGEST_SPELLING once something has not fitted. */
    char *text;         /* It has room for LONGEST_SPELLING bytes and a zero. */
} NameBuilder;

static void add(NameBuilder *s, const char *text)
{
    size_t length = strlen(text);
    if (s->length + length <= LONGEST_SPELLING)
        memcpy(s->text + s->length, text, length + 1);
    s->length += length;
}

static void spell(NameBuilder *s, const CsType *type);

static void spell_arguments(NameBuilder *s, CsTypes arguments, uint32_t first, uint32_t end)
{
    if (first == end || !s->has_arguments)
        return;
    add(s, s->spelling == SPELL_CLR ? "[" : "<");
    for (uint32_t i = first; i < end && s->length <= LONGEST_SPELLING; i++) {
        add(s, i == first ? "" : s->spelling == SPELL_SOURCE ? ", " : ",");
        spell(s, arguments.items[i]);
    }
    add(s, s->spelling == SPELL_CLR ? "]" : ">");
}

/* Writes the name with the classes around it. Each takes its own share of the type arguments. */
static void spell_class(NameBuilder *s, const Symbol *symbol, CsTypes arguments)
{
    const Symbol *parent = symbol->parent;
    bool is_nested = parent->kind == SYMBOL_CLASS;
    if (is_nested || (parent->parent && s->spelling == SPELL_CLR)) {
        spell_class(s, parent, arguments);
        add(s, is_nested && s->spelling == SPELL_CLR ? "+" : ".");
    }
    const char *former = s->spelling == SPELL_SOURCE ? redeclare_former_name(s->c, symbol) : NULL;
    add(s, former ? former : symbol->name);
    uint32_t first = is_nested ? parent->type->arguments.count : 0;
    uint32_t end = symbol->type ? symbol->type->arguments.count : 0;
    if (s->spelling != SPELL_CLR) {
        spell_arguments(s, arguments, first, end);
    } else if (end > first) {
        char count[16];
        snprintf(count, sizeof count, "`%u", end - first);
        add(s, count);
    }
}

/* (int Count, string) */
static void spell_tuple(NameBuilder *s, const CsType *type)
{
    for (uint32_t i = 0; i < type->arguments.count && s->length <= LONGEST_SPELLING; i++) {
        add(s, i == 0 ? "(" : ", ");
        spell(s, type->arguments.items[i]);
        if (type->names && type->names[i]) {
            add(s, " ");
            add(s, type->names[i]);
        }
    }
    add(s, ")");
}

static void spell(NameBuilder *s, const CsType *type)
{
    bool is_source = s->spelling == SPELL_SOURCE && s->has_arguments;
    const char *spelling = cs_kinds[type->kind].spelling;
    if (type->kind == CS_ARRAY) {
        spell(s, type->element);
        add(s, "[]");
    } else if (spelling && (s->spelling != SPELL_CLR || !type->symbol)) {
        add(s, spelling);
    } else if (type->kind == CS_PARAMETER) {
        add(s, type->symbol->name);
    } else if (type->symbol->kind == SYMBOL_METHOD) {
        uint32_t count = type->arguments.count;
        add(s, type->symbol->name);
        spell_arguments(s, type->arguments, count - symbol_arity(type->symbol), count);
    } else if (is_source && cs_nullable_value(s->c, type)) {
        spell(s, cs_nullable_value(s->c, type));
        add(s, "?");
    } else if (is_source && cs_is_tuple(s->c, type)) {
        spell_tuple(s, type);
    } else {
        spell_class(s, type->symbol, type->arguments);
        if (s->spelling == SPELL_CLR)
            spell_arguments(s, type->arguments, 0, type->arguments.count);
    }
}

const char *cs_spell(Compiler *c, const CsType *type, Spelling spelling)
{
    char text[LONGEST_SPELLING + 1];
    NameBuilder s = {c, spelling, .has_arguments = true, .text = text};
    spell(&s, type);
    if (s.length > LONGEST_SPELLING) {
        s = (NameBuilder){c, spelling, .has_arguments = false, .text = text};
        spell(&s, type);
    }
    return s.length > LONGEST_SPELLING ? type->symbol->name
                                       : compiler_intern(c, (Span){text, s.length});
}
