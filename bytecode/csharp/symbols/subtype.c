/* subtype.c: which types can stand in for which: through base classes, interfaces and variance.
 *
 * A type parameter that is declared `out` is *covariant*: IEnumerable<Cat> is an
 * IEnumerable<Animal>. One that is declared `in` is *contravariant*: Action<Animal> is an
 * Action<Cat>. Arrays are covariant too. Variance holds only between reference types, since a value
 * would have to be boxed.
 */
#include "bytecode/csharp/symbols/symbol.h"

/* With contravariance, a test for a subtype can branch for ever. It fails after this many steps. */
#define MOST_SUBTYPE_STEPS 1000

SIDE_TABLE(all_interfaces, PERMANENT, const CsType *, CsTypes *);

const CsType *cs_base(Compiler *c, const CsType *type)
{
    if (!type->symbol || type->kind == CS_OBJECT)
        return NULL;
    if (type->kind == CS_ENUM || type->kind == CS_DELEGATE)
        return library_class(c, type->kind == CS_ENUM ? "Enum" : "Delegate", 0)->type;
    if (type->kind != CS_CLASS && type->kind != CS_PARAMETER)
        return c->types[CS_OBJECT];
    resolve(c, type->symbol);
    return type->symbol->base ? cs_substitute(c, type->symbol->base, type) : c->types[CS_OBJECT];
}

/* Puts the interface last in the list. If it is there already, it is moved. */
static void put_last(Compiler *c, CsTypes *list, const CsType *interface)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++)
        if (!cs_same(list->items[i], interface))
            list->items[kept++] = list->items[i];
    list->count = kept;
    if (kept <= MOST_INTERFACES)
        VECTOR_PUSH(c->arena, *list, interface);
}

static void add_inherited(Compiler *c, CsTypes *list, const CsType *type)
{
    if (type->kind == CS_INTERFACE)
        put_last(c, list, type);
    CsTypes inherited = cs_interfaces(c, type);
    for (uint32_t i = 0; i < inherited.count; i++)
        put_last(c, list, inherited.items[i]);
}

CsTypes cs_interfaces(Compiler *c, const CsType *type)
{
    if (!type->symbol || type->kind == CS_OBJECT)
        return (CsTypes){0};
    const CsTypes *known = all_interfaces_get(c, type);
    if (known)
        return *known;

    CsTypes list = {0};
    resolve(c, type->symbol);
    if (type->kind == CS_ARRAY) {
        add_inherited(c, &list, type->symbol->type);
        add_inherited(c, &list, library_type(c, "IList", ONE_TYPE(type->element)));
        add_inherited(c, &list, library_type(c, "IReadOnlyList", ONE_TYPE(type->element)));
    } else {
        for (uint32_t i = 0; i < type->symbol->interfaces.count; i++)
            add_inherited(c, &list, cs_substitute(c, type->symbol->interfaces.items[i], type));
        add_inherited(c, &list, cs_base(c, type));
    }
    all_interfaces_put(c, type, arena_copy(c->arena, &list, sizeof list));
    return list;
}

const CsType *cs_ancestor(Compiler *c, const CsType *type, const Symbol *class)
{
    while (type && type->symbol != class)
        type = cs_base(c, type);
    return type;
}

const CsType *cs_supertype(Compiler *c, const CsType *type, const Symbol *class)
{
    if (class->type->kind != CS_INTERFACE || (type->symbol == class && type->kind != CS_ARRAY))
        return cs_ancestor(c, type, class);
    const CsType *found = NULL;
    CsTypes interfaces = cs_interfaces(c, type);
    for (uint32_t i = 0; i < interfaces.count; i++) {
        if (interfaces.items[i]->symbol != class)
            continue;
        if (found)
            return NULL;
        found = interfaces.items[i];
    }
    return found;
}

bool cs_is_reference(Compiler *c, const CsType *type)
{
    if (type->kind != CS_PARAMETER)
        return cs_is_reference_kind(type);
    const CsType *base = cs_base(c, type);
    return (type->symbol->constraints & CONSTRAINT_CLASS) ||
           (base->kind != CS_OBJECT && base->symbol != library_class(c, "Enum", 0) &&
            cs_is_reference(c, base));
}

bool cs_is_value(const CsType *type)
{
    return type->kind == CS_PARAMETER ? (type->symbol->constraints & CONSTRAINT_STRUCT) != 0
                                      : cs_is_value_kind(type);
}

/* Subtypes */

static bool is_subtype(Compiler *c, const CsType *from, const CsType *to, int32_t *steps_left);

static bool by_reference(Compiler *c, const CsType *from, const CsType *to, int32_t *steps_left)
{
    return cs_same(from, to) || (cs_is_reference(c, from) && is_subtype(c, from, to, steps_left));
}

/* Whether `from` is an instance of the same generic type as `to`, whose arguments differ only as
 * their variance allows. `is_array` makes each of them covariant. */
static bool is_variant(Compiler *c, const CsType *from, const CsType *to, bool is_array,
                       int32_t *steps_left)
{
    bool fits = from->symbol == to->symbol;
    for (uint32_t i = 0; fits && i < to->arguments.count; i++) {
        const CsType *a = from->arguments.items[i];
        const CsType *b = to->arguments.items[i];
        uint32_t variance = to->symbol->type->arguments.items[i]->symbol->clause->variance;
        fits = is_array || variance == IS_OUT ? by_reference(c, a, b, steps_left)
               : variance == IS_IN            ? by_reference(c, b, a, steps_left)
                                              : cs_same(a, b);
    }
    return fits;
}

static bool is_subtype(Compiler *c, const CsType *from, const CsType *to, int32_t *steps_left)
{
    if (cs_same(from, to) || to->kind == CS_OBJECT)
        return cs_has_values(from);
    if (!from->symbol || !to->symbol || --*steps_left < 0)
        return false;
    if (to->kind == CS_ARRAY)
        return from->kind == CS_ARRAY && by_reference(c, from->element, to->element, steps_left);
    if (to->kind != CS_INTERFACE && to->kind != CS_DELEGATE) {
        const CsType *ancestor = cs_ancestor(c, from, to->symbol);
        return ancestor && cs_same(ancestor, to);
    }
    if (is_variant(c, from, to, false, steps_left))
        return true;
    CsTypes interfaces = cs_interfaces(c, from);
    for (uint32_t i = 0; i < interfaces.count; i++)
        if (is_variant(c, interfaces.items[i], to, from->kind == CS_ARRAY, steps_left))
            return true;
    return false;
}

bool cs_is_subtype(Compiler *c, const CsType *from, const CsType *to)
{
    return is_subtype(c, from, to, &(int32_t){MOST_SUBTYPE_STEPS});
}

bool cs_converts_by_reference(Compiler *c, const CsType *from, const CsType *to)
{
    return by_reference(c, from, to, &(int32_t){MOST_SUBTYPE_STEPS});
}

/* Constraints */

bool cs_can_be_made_with_new(Compiler *c, const CsType *type)
{
    if (cs_is_value(type))
        return true;
    if (type->kind == CS_PARAMETER)
        return (type->symbol->constraints & CONSTRAINT_NEW) != 0;
    if ((type->kind != CS_CLASS && type->kind != CS_OBJECT) || symbol_is(type->symbol, IS_ABSTRACT))
        return false;
    const Symbol *constructor = symbol_plain_constructor(c, type->symbol);
    return constructor && symbol_is(constructor, IS_PUBLIC);
}

const char *cs_broken_constraint(Compiler *c, const CsType *instance, uint32_t index)
{
    const Symbol *generic = instance->symbol;
    const CsType *open = generic->kind == SYMBOL_METHOD ? generic->generic : generic->type;
    Symbol *parameter = open->arguments.items[index]->symbol;
    const CsType *argument = instance->arguments.items[index];
    resolve(c, parameter);

    const char *needed = NULL;
    if ((parameter->constraints & CONSTRAINT_CLASS) && !cs_is_reference(c, argument))
        needed = "be a reference type";
    if ((parameter->constraints & CONSTRAINT_STRUCT) &&
        (!cs_is_value(argument) || cs_nullable_value(c, argument)))
        needed = "be a value type that is not nullable";
    if ((parameter->constraints & CONSTRAINT_NEW) && !cs_can_be_made_with_new(c, argument))
        needed = "have a public constructor with no parameters";
    for (uint32_t i = 0; i <= parameter->interfaces.count && !needed; i++) {
        const CsType *bound = i == 0 ? parameter->base : parameter->interfaces.items[i - 1];
        bound = bound ? cs_substitute(c, bound, instance) : NULL;
        if (bound && !cs_is_subtype(c, argument, bound))
            needed = compiler_name(
                c, bound->kind == CS_INTERFACE ? "implement '%s'" : "derive from '%s'",
                cs_name(c, bound));
    }
    return needed ? compiler_name(c, "'%s' cannot be the '%s' of '%s', which must %s",
                                  cs_name(c, argument), parameter->name, generic->name, needed)
                  : NULL;
}
