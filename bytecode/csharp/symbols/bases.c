/* bases.c: resolving what comes after the colon: a class's base and interfaces, an enum's
 * underlying type, and the constraints of a type parameter. */
#include "bytecode/csharp/symbols/symbol.h"

/* Returns the length of the longest chain of bases from `type`, through classes and interfaces. It
 * is above NESTING_LIMIT if the chain is too long, or leads to `class`. `seen` has the lengths that
 * are known, so that no type is visited twice. */
static uint32_t chain_length(Compiler *c, const Symbol *class, const CsType *type, Map *seen)
{
    Symbol *symbol = type->symbol;
    uint32_t *length = map_get(seen, symbol, "", 0);
    if (symbol == class || length)
        return length ? *length : UINT32_MAX / 2;
    length = ARENA_NEW(c->scratch, uint32_t);
    map_put(seen, c->scratch, symbol, "", 0, length);
    resolve(c, symbol);
    for (uint32_t i = 0; i <= symbol->interfaces.count; i++) {
        const CsType *next = i == 0 ? symbol->base : symbol->interfaces.items[i - 1];
        uint32_t rest = next ? chain_length(c, class, next, seen) : 0;
        *length = rest >= *length ? rest + 1 : *length;
    }
    return *length;
}

/* Returns NULL if the class or the type parameter may have this base. */
static const char *why_no_base(Compiler *c, const Symbol *class, const CsType *base)
{
    bool is_constraint = class->kind == SYMBOL_TYPE_PARAMETER;
    if (symbol_is(class, IS_STATIC) && base->kind != CS_OBJECT)
        return "a static class has no base";
    if (base->kind != CS_INTERFACE) {
        if (!is_constraint && class->type->kind != CS_CLASS)
            return "only a class has a base class";
        if (class->base && !cs_same(class->base, base))
            return "it has a base class already";
        bool is_inheritable =
            base->kind == CS_CLASS && !symbol_is(base->symbol, IS_SEALED | IS_STATIC);
        if (!is_inheritable && base->kind != CS_OBJECT &&
            !(is_constraint && base->kind == CS_PARAMETER))
            return "it is sealed, static, or no class";
        if (!is_constraint && base->kind == CS_CLASS && class->is_record != base->symbol->is_record)
            return "a record and a class cannot inherit from each other";
    }
    bool is_special = base->symbol == library_class(c, "Array", 0) ||
                      (!is_constraint && (base->symbol == library_class(c, "Enum", 0) ||
                                          base->symbol == library_class(c, "Delegate", 0)));
    if (is_special && !class->imports->is_library)
        return "only the compiler makes types of that kind";

    uint32_t length = chain_length(c, class, base, &(Map){0});
    if (length >= UINT32_MAX / 2)
        return "it would be its own ancestor";
    bool is_too_deep = length > NESTING_LIMIT;
    for (const CsType *at = base; at && !is_too_deep; at = cs_base(c, at))
        is_too_deep = at->depth > NESTING_LIMIT;
    return is_too_deep ? "its base classes nest too deeply: the limit is 256" : NULL;
}

static void add_base(Compiler *c, Symbol *class, const ExprSyntax *syntax)
{
    c->unresolved_bases++;
    const CsType *base = lookup_type(c, class, syntax);
    const char *problem = base->kind == CS_ERROR ? NULL : why_no_base(c, class, base);
    c->unresolved_bases--;
    if (problem)
        compiler_report(c, syntax->place, "'%s' cannot derive from '%s': %s", class->name,
                        cs_name(c, base), problem);
    if (problem || base->kind == CS_ERROR)
        class->has_bad_base = true;
    else if (base->kind == CS_INTERFACE)
        VECTOR_PUSH(c->arena, class->interfaces, base);
    else
        class->base = base;
}

static void set_underlying_type(Compiler *c, Symbol *class, const ExprSyntax *syntax)
{
    const CsType *type = lookup_type(c, class, syntax);
    if (cs_is_integer(type) && type->kind != CS_CHAR)
        class->underlying = type;
    else if (type->kind != CS_ERROR)
        compiler_report(c, syntax->place, "an enum's values are integers, so they cannot be '%s'",
                        cs_name(c, type));
}

void resolve_bases(Compiler *c, Symbol *class)
{
    const Imports *own = class->imports;
    for (uint32_t part = 0; part < class->parts.count; part++) {
        ExprList bases = class->parts.items[part].syntax->class.bases;
        class->imports = class->parts.items[part].imports; /* Each part has its own usings. */
        for (uint32_t i = 0; i < bases.count; i++)
            (class->type->kind == CS_ENUM ? set_underlying_type : add_base)(c, class,
                                                                            bases.items[i]);
    }
    class->imports = own;
    if (class->is_record)
        VECTOR_PUSH(c->arena, class->interfaces,
                    library_type(c, "IEquatable", ONE_TYPE(class->type)));
}

void resolve_constraints(Compiler *c, Symbol *parameter)
{
    for (uint32_t i = 0; i < parameter->clause->bounds.count; i++)
        add_base(c, parameter, parameter->clause->bounds.items[i]);
}
