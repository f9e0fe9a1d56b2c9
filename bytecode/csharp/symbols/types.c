/* types.c: making C# types, relating them to their bases, and spelling their names.
 *
 * Types are interned (hash-consed): asking twice for List<int> gives the same CsType. A type
 * is *open* if it mentions a type parameter, as List<T> does. cs_substitute replaces those by the
 * type arguments of an *owner*: with the owner List<int>, T[] becomes int[].
 */
#include <stdio.h>

#include "bytecode/csharp/symbols/symbol.h"

SIDE_TABLE(array_types, PERMANENT, const CsType *, CsType *); /* By element type. */
/* The results of cs_substitute, by its type and owner. */
PAIR_TABLE(substitutions, PERMANENT, const CsType *, const CsType *, const CsType *);

static CsType *new_type(Compiler *c, CsKind kind, Symbol *symbol)
{
    CsType *type = ARENA_NEW(c->arena, CsType);
    *type = (CsType){kind, symbol, .is_open = kind == CS_PARAMETER};
    return type;
}

/* Updates a new type for one of its type arguments, or for its element type. */
static void note_part(CsType *type, const CsType *part)
{
    type->is_open |= part->is_open;
    type->depth = part->depth >= type->depth ? part->depth + 1 : type->depth;
}

static CsKind kind_of(const Symbol *symbol)
{
    if (symbol->kind == SYMBOL_TYPE_PARAMETER)
        return CS_PARAMETER;
    return symbol->syntax && symbol->syntax->kind == NODE_ENUM ? CS_ENUM : CS_CLASS;
}

const CsType *cs_instance(Compiler *c, Symbol *symbol, CsTypes arguments)
{
    if (arguments.count == 0)
        return symbol->type ? symbol->type : new_type(c, kind_of(symbol), symbol);
    /* The instances of a generic class are interned by their arguments. The map's scope is a
     * field's address, since the symbol's own address is already the scope of its members. */
    size_t size = arguments.count * sizeof(const CsType *);
    CsType *type = map_get(&c->table, &symbol->type, arguments.items, size);
    if (type)
        return type;
    type = new_type(c, kind_of(symbol), symbol);
    type->arguments =
        (CsTypes){arena_copy(c->arena, arguments.items, size), arguments.count, arguments.count};
    for (uint32_t i = 0; i < arguments.count; i++) {
        if (arguments.items[i]->kind == CS_ERROR)
            return arguments.items[i];
        note_part(type, arguments.items[i]);
    }
    map_put(&c->table, c->arena, &symbol->type, type->arguments.items, size, type);
    return type;
}

const CsType *cs_array(Compiler *c, const CsType *element)
{
    CsType *array = array_types_get(c, element);
    if (array || element->kind == CS_ERROR)
        return array ? array : element;
    array = new_type(c, CS_ARRAY, library_class(c, "Array"));
    array->element = element;
    note_part(array, element);
    array_types_put(c, element, array);
    return array;
}

const CsType *cs_substitute(Compiler *c, const CsType *type, const CsType *owner)
{
    if (!type->is_open || !owner || owner->arguments.count == 0)
        return type;
    if (type->kind == CS_PARAMETER)
        return owner->arguments.items[type->symbol->index];
    /* The result is memoized. Pair<P, P>, where P is such a pair in turn, would otherwise take time
     * that is exponential in its depth. */
    const CsType *result = substitutions_get(c, type, owner);
    if (result)
        return result;
    if (type->kind == CS_ARRAY) {
        result = cs_array(c, cs_substitute(c, type->element, owner));
    } else {
        CsTypes arguments = {0};
        for (uint32_t i = 0; i < type->arguments.count; i++)
            VECTOR_PUSH(c->scratch, arguments, cs_substitute(c, type->arguments.items[i], owner));
        result = cs_instance(c, type->symbol, arguments);
    }
    substitutions_put(c, type, owner, result);
    return result;
}

const CsType *cs_base(Compiler *c, const CsType *type)
{
    if (!type->symbol || type->kind == CS_OBJECT)
        return NULL;
    if (type->kind != CS_CLASS && type->kind != CS_PARAMETER)
        return c->types[CS_OBJECT];
    resolve(c, type->symbol);
    return type->symbol->base ? cs_substitute(c, type->symbol->base, type) : c->types[CS_OBJECT];
}

const CsType *cs_ancestor(Compiler *c, const CsType *type, const Symbol *class)
{
    while (type && type->symbol != class)
        type = cs_base(c, type);
    return type;
}

bool cs_derives(Compiler *c, const CsType *type, const CsType *ancestor)
{
    return ancestor->symbol && cs_ancestor(c, type, ancestor->symbol) == ancestor;
}

bool cs_is_reference(Compiler *c, const CsType *type)
{
    if (type->kind == CS_PARAMETER)
        return type->symbol->must_be_reference || cs_base(c, type)->kind == CS_CLASS;
    return cs_is_reference_kind(type);
}

/* Spelling */

/* In bytes. This leaves room to add a member's name within NAME_MAX_BYTES. */
#define LONGEST_SPELLING 700

typedef struct {
    Spelling spelling;
    bool has_arguments; /* Type arguments are to be written. */
    size_t length;      /* Past LONGEST_SPELLING once something has not fitted. */
    char text[LONGEST_SPELLING + 1];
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
    add(s, symbol->name);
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

static void spell(NameBuilder *s, const CsType *type)
{
    const char *spelling = cs_kinds[type->kind].spelling;
    if (type->kind == CS_ARRAY) {
        spell(s, type->element);
        add(s, "[]");
    } else if (spelling && (s->spelling != SPELL_CLR || !type->symbol)) {
        add(s, spelling);
    } else if (type->kind == CS_PARAMETER) {
        add(s, type->symbol->name);
    } else {
        spell_class(s, type->symbol, type->arguments);
        if (s->spelling == SPELL_CLR)
            spell_arguments(s, type->arguments, 0, type->arguments.count);
    }
}

const char *cs_spell(Compiler *c, const CsType *type, Spelling spelling)
{
    NameBuilder s = {spelling, .has_arguments = true};
    spell(&s, type);
    if (s.length > LONGEST_SPELLING) {
        s = (NameBuilder){spelling, .has_arguments = false};
        spell(&s, type);
    }
    return s.length > LONGEST_SPELLING ? type->symbol->name : compiler_intern(c, span_of(s.text));
}
