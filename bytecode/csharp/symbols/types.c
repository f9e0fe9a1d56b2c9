/* types.c: making C# types, and substituting type arguments in them.
 *
 * Types are interned (hash-consed): asking twice for List<int> gives the same CsType. A type
 * is *open* if it mentions a type parameter, as List<T> does. cs_substitute replaces those by the
 * type arguments of an *owner*: with the owner List<int>, T[] becomes int[].
 */
#include "bytecode/csharp/symbols/symbol.h"

SIDE_TABLE(array_types, PERMANENT, const CsType *, CsType *); /* By element type. */
/* The results of cs_substitute, by its type and owner. */
PAIR_TABLE(substitutions, PERMANENT, const CsType *, const CsType *, const CsType *);

CsType *cs_new(Compiler *c, CsKind kind, Symbol *symbol)
{
    CsType *type = ARENA_NEW(c->arena, CsType);
    *type = (CsType){kind, symbol, .erased = type, .is_open = kind == CS_PARAMETER};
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
    static const CsKind by_form[] = {[FORM_CLASS] = CS_CLASS,
                                     [FORM_STRUCT] = CS_STRUCT,
                                     [FORM_INTERFACE] = CS_INTERFACE,
                                     [FORM_ENUM] = CS_ENUM,
                                     [FORM_DELEGATE] = CS_DELEGATE};
    if (symbol->kind == SYMBOL_TYPE_PARAMETER)
        return CS_PARAMETER;
    return symbol->kind == SYMBOL_CLASS && symbol->syntax ? by_form[symbol->syntax->class.form]
                                                          : CS_CLASS;
}

const CsType *cs_instance(Compiler *c, Symbol *symbol, CsTypes arguments)
{
    if (arguments.count == 0)
        return symbol->type ? symbol->type : cs_new(c, kind_of(symbol), symbol);

    /* The instances of a generic class are interned by their arguments. A Map's key also has an
     * address, its scope, and here that is one inside the class's symbol. */
    size_t size = arguments.count * sizeof(const CsType *);
    CsType *type = map_get(&c->instances, &symbol->type, arguments.items, size);
    if (type)
        return type;
    type = cs_new(c, kind_of(symbol), symbol);
    type->arguments =
        (CsTypes){arena_copy(c->arena, arguments.items, size), arguments.count, arguments.count};
    CsTypes erased = {0};
    for (uint32_t i = 0; i < arguments.count; i++) {
        if (arguments.items[i]->kind == CS_ERROR)
            return arguments.items[i];
        note_part(type, arguments.items[i]);
        VECTOR_PUSH(c->scratch, erased, arguments.items[i]->erased);
    }
    map_put(&c->instances, c->arena, &symbol->type, type->arguments.items, size, type);
    type->erased = cs_instance(c, symbol, erased);
    return type;
}

const CsType *cs_array(Compiler *c, const CsType *element)
{
    CsType *array = array_types_get(c, element);
    if (array || element->kind == CS_ERROR)
        return array ? array : element;
    array = cs_new(c, CS_ARRAY, library_class(c, "Array", 0));
    array->element = element;
    note_part(array, element);
    array_types_put(c, element, array);
    array->erased = cs_array(c, element->erased);
    return array;
}

/* Tuples, nullable values and enums */

const CsType *cs_tuple(Compiler *c, CsTypes elements, const char *const *names)
{
    const CsType *plain = library_type(c, "ValueTuple", elements);
    bool has_names = false;
    for (uint32_t i = 0; names && i < elements.count; i++)
        has_names |= names[i] != NULL;
    if (!has_names || plain->kind == CS_ERROR)
        return plain;

    size_t size = elements.count * sizeof *names;
    CsType *named = map_get(&c->instances, &plain->names, names, size);
    if (!named) {
        named = arena_copy(c->arena, plain, sizeof *plain);
        named->names = arena_copy(c->arena, names, size);
        map_put(&c->instances, c->arena, &plain->names, named->names, size, named);
    }
    return named;
}

bool cs_is_tuple(Compiler *c, const CsType *type)
{
    return type->kind == CS_STRUCT && type->arguments.count >= 2 &&
           library_type(c, "ValueTuple", type->erased->arguments) == type->erased;
}

const CsType *cs_nullable(Compiler *c, const CsType *value)
{
    return cs_instance(c, c->nullable, ONE_TYPE(value));
}

const CsType *cs_nullable_value(const Compiler *c, const CsType *type)
{
    return type->symbol == c->nullable ? type->arguments.items[0] : NULL;
}

const CsType *cs_without_nullable(const Compiler *c, const CsType *type)
{
    return type->symbol == c->nullable ? type->arguments.items[0] : type;
}

const CsType *cs_underlying(Compiler *c, const CsType *type)
{
    if (type->kind != CS_ENUM)
        return type;
    resolve(c, type->symbol);
    return type->symbol->underlying ? type->symbol->underlying : c->types[CS_INT];
}

/* Substitution */

const CsType *cs_substitute(Compiler *c, const CsType *type, const CsType *owner)
{
    if (!type->is_open || !owner || owner->arguments.count == 0)
        return type;
    /* A class has no arguments for the type parameters of its methods, so those stay. */
    if (type->kind == CS_PARAMETER)
        return type->symbol->index < owner->arguments.count
                   ? owner->arguments.items[type->symbol->index]
                   : type;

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
        result = type->names ? cs_tuple(c, arguments, type->names)
                             : cs_instance(c, type->symbol, arguments);
    }
    substitutions_put(c, type, owner, result);
    return result;
}

const CsType *bound_class(Compiler *c, BoundSymbol member)
{
    return member.symbol->generic
               ? cs_substitute(c, symbol_class(member.symbol)->type, member.owner)
               : member.owner;
}

BoundSymbol bound_like(Compiler *c, BoundSymbol method, BoundSymbol like)
{
    if (!method.symbol->generic)
        return method;
    uint32_t arity = symbol_arity(method.symbol);
    CsTypes arguments = {0};
    for (uint32_t i = 0; i < method.symbol->generic->arguments.count - arity; i++)
        VECTOR_PUSH(c->scratch, arguments, method.owner->arguments.items[i]);
    for (uint32_t i = like.owner->arguments.count - arity; i < like.owner->arguments.count; i++)
        VECTOR_PUSH(c->scratch, arguments, like.owner->arguments.items[i]);
    return (BoundSymbol){method.symbol, cs_instance(c, method.symbol, arguments)};
}

const CsType *bound_type(Compiler *c, BoundSymbol member)
{
    return cs_substitute(c, member.symbol->type, member.owner);
}

const CsType *bound_parameter_type(Compiler *c, BoundSymbol method, uint32_t index)
{
    return cs_substitute(c, method.symbol->parameters.items[index]->type, method.owner);
}
