/* type.c: comparing types by walking up their base classes, and spelling their names. A chain of
 * base classes is never longer than NESTING_LIMIT. */
#include "bytecode/module/type.h"

#include <stdio.h>
#include <string.h>

const Conformance *type_conformance(const Type *type, const Type *interface)
{
    return type->interfaces
               ? map_get(type->names, &type->interfaces, &interface->index, sizeof interface->index)
               : NULL;
}

bool type_fits(const Type *type, const Type *wanted)
{
    if (type->kind == TYPE_NULL)
        return type_is_reference(wanted);
    if (!type_is_reference(type))
        return type_without_alias(type) == type_without_alias(wanted);
    while (type->kind == TYPE_ARRAY && wanted->kind == TYPE_ARRAY &&
           type_is_reference(type->element) && !type->element->is_struct) {
        type = type->element;
        wanted = wanted->element;
    }
    while (type && type != wanted && !(wanted->is_interface && type_conformance(type, wanted)))
        type = type->base;
    return type != NULL;
}

bool type_object_fits(const Type *type, const Type *wanted)
{
    if (type_is_reference(type))
        return type_fits(type, wanted);
    if (!wanted->is_interface)
        return wanted->kind == TYPE_OBJECT;
    /* A value type has no base, but its boxes inherit what object implements. */
    return type_conformance(type, wanted) ||
           (wanted->base->kind == TYPE_OBJECT && type_conformance(wanted->base, wanted));
}

const Type *type_common_base(const Type *a, const Type *b)
{
    if (a == b)
        return a;
    if (!type_is_reference(a) || !type_is_reference(b))
        return NULL;
    if (a->kind == TYPE_NULL || b->kind == TYPE_NULL)
        return a->kind == TYPE_NULL ? b : a;

    /* This finds the lowest common ancestor without knowing the depths. Each pointer climbs to the
     * root and then starts again from the other's type. Both paths then have the same length, so
     * the pointers meet at the first ancestor that the types share. */
    const Type *from_a = a;
    const Type *from_b = b;
    while (from_a != from_b) {
        from_a = from_a ? from_a->base : b;
        from_b = from_b ? from_b->base : a;
    }
    return from_a;
}

const Type *type_innermost(const Type *type, uint32_t *rank)
{
    if (type->kind == TYPE_REF)
        type = type->element;
    for (*rank = 0; type->kind == TYPE_ARRAY; ++*rank)
        type = type->element;
    return type;
}

/* A class's simple name: "Drawer`1" for the full name "Shop.Till+Drawer`1[System.Int32]". */
static Span last_part(const char *full_name)
{
    size_t end = strcspn(full_name, "[");
    size_t start = end;
    while (start > 0 && !strchr(".+", full_name[start - 1]))
        start--;
    return (Span){full_name + start, end - start};
}

static TypeName spell(const Type *whole, bool as_clr, bool in_full)
{
    uint32_t rank;
    const Type *type = type_innermost(whole, &rank);
    Span own = span_of(as_clr && type->clr_name ? type->clr_name : type->name);
    if (as_clr && type->full_name)
        own = in_full ? span_of(type->full_name) : last_part(type->full_name);
    bool with_namespace = in_full && type->clr_namespace;

    TypeName name;
    int length =
        snprintf(name.text, sizeof name.text, "%s%s%.*s", with_namespace ? type->clr_namespace : "",
                 with_namespace ? "." : "", (int)own.length, own.start);
    while (rank-- > 0)
        length += snprintf(name.text + length, sizeof name.text - (size_t)length, "[]");
    if (whole->kind == TYPE_REF)
        snprintf(name.text + length, sizeof name.text - (size_t)length, "&");
    return name;
}

TypeName type_name(const Type *type)
{
    return spell(type, false, false);
}

TypeName type_clr_name(const Type *type)
{
    return spell(type, true, false);
}

TypeName type_clr_full_name(const Type *type)
{
    return spell(type, true, true);
}

const char *named_numbers_find(const NamedNumbers *list, int64_t number)
{
    for (uint32_t i = 0; i < list->count; i++)
        if (list->items[i].number == number)
            return list->items[i].name;
    return NULL;
}
