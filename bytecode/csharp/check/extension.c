/* extension.c: extension methods, which are static methods that are called as if they were members:
 *
 *     items.Where(test)  becomes  Enumerable.Where(items, test)
 *
 * They are looked for only if the object has no method of its own that applies. The search goes
 * outward through the namespaces around the code, and takes in each one's usings.
 */
#include "bytecode/csharp/check/check.h"

static void add_from_class(Checker *k, BoundSymbols *level, Symbol *class, const char *name)
{
    if ((k->where->imports->is_library && !class->imports->is_library) ||
        !lookup_can_access(k->c, k->where, class, NULL))
        return;
    for (Symbol *method = symbol_first(k->c, class, name); method;
         method = symbol_next(k->c, method)) {
        bool is_extension = method->kind == SYMBOL_METHOD && method->syntax && !method->property &&
                            method->syntax->function.parameters.count > 0 &&
                            (method->syntax->function.parameters.items[0].modifiers & IS_THIS);
        for (uint32_t i = 0; i < level->count; i++)
            is_extension &= level->items[i].symbol != method;
        if (!is_extension || !lookup_can_access(k->c, k->where, method, NULL))
            continue;
        resolve(k->c, method);
        if (method->type)
            VECTOR_PUSH(k->c->scratch, *level, (BoundSymbol){method, class->type});
    }
}

static void add_from_namespace(Checker *k, BoundSymbols *level, const Symbol *space,
                               const char *name)
{
    for (uint32_t i = 0; i < space->static_classes.count; i++) {
        Symbol *class = space->static_classes.items[i];
        /* Skip a class that no name finds: at a prompt, it was replaced or failed to compile. */
        const Symbol *entered = symbol_first_entered(k->c, space, class->name);
        while (entered && entered != class)
            entered = symbol_next(k->c, entered);
        if (entered)
            add_from_class(k, level, class, name);
    }
}

static void end_level(Checker *k, Overloads *overloads, BoundSymbols *level)
{
    if (level->count > 0)
        VECTOR_PUSH(k->c->scratch, overloads->levels, *level);
    *level = (BoundSymbols){0};
}

static Overloads find_extensions(Checker *k, const ExprSyntax *name)
{
    Overloads overloads = {.syntax = name, .is_extension = true};
    BoundSymbols level = {0};
    library_declare_extensions(k->c);
    bool has_seen_global = false;
    for (const Imports *imports = k->where->imports; imports; imports = imports->outer) {
        /* The usings of a file, the global ones and the implied ones all count as one level. */
        if (!has_seen_global) {
            end_level(k, &overloads, &level);
            add_from_namespace(k, &level, imports->space, name->name.text);
            end_level(k, &overloads, &level);
        }
        has_seen_global |= imports->space == k->c->global;
        for (uint32_t i = 0; i < imports->list.count; i++) {
            const Import *import = &imports->list.items[i];
            if (!import->name && import->space)
                add_from_namespace(k, &level, import->space, name->name.text);
            else if (!import->name && symbol_is(import->type->symbol, IS_STATIC))
                add_from_class(k, &level, import->type->symbol, name->name.text);
        }
    }
    end_level(k, &overloads, &level);
    overloads.first = overloads.levels.count ? overloads.levels.items[0].items[0].symbol : NULL;
    return overloads;
}

static bool can_be_extended(const Expr *object)
{
    return object && object->kind != EXPR_TYPE && !object->is_through_base &&
           cs_has_values(object->type);
}

/* Whether the object might be the method's first argument, whatever its type arguments are. */
static bool may_extend(Checker *k, const Symbol *method, const CsType *type)
{
    const CsType *wanted = method->parameters.items[0]->type;
    if (!wanted->is_open)
        return converts_by_standard(k, expr_any(k, type), wanted);
    bool is_found = wanted->kind == CS_PARAMETER || (wanted->kind == CS_ARRAY && type->element) ||
                    cs_ancestor(k->c, type, wanted->symbol);
    CsTypes interfaces = cs_interfaces(k->c, type);
    for (uint32_t i = 0; i < interfaces.count; i++)
        is_found |= interfaces.items[i]->symbol == wanted->symbol;
    return is_found;
}

Expr *extension_group(Checker *k, Expr *object, const ExprSyntax *name)
{
    Overloads overloads = can_be_extended(object) ? find_extensions(k, name) : (Overloads){0};
    for (uint32_t level = 0; level < overloads.levels.count; level++) {
        BoundSymbols methods = overloads.levels.items[level];
        for (uint32_t i = 0; i < methods.count; i++) {
            if (!may_extend(k, methods.items[i].symbol, object->type))
                continue;
            Expr *group = expr_pending(k, EXPR_GROUP, name);
            group->left = object;
            group->member = methods.items[i];
            group->is_extension = true;
            return group;
        }
    }
    return NULL;
}

Candidate extension_or_member(Checker *k, const Expr *group, Overloads base, Exprs *arguments,
                              bool is_quiet)
{
    Candidate chosen = overload_choose(k, base, *arguments, true);
    if (!chosen.method.symbol && !chosen.is_ambiguous && base.syntax &&
        can_be_extended(group->left)) {
        Overloads extensions = find_extensions(k, base.syntax);
        extensions.is_for_delegate = base.is_for_delegate;
        extensions.result = base.result;
        Exprs all = {0};
        for (uint32_t i = 0; i <= arguments->count; i++)
            VECTOR_PUSH(k->c->scratch, all, i == 0 ? group->left : arguments->items[i - 1]);
        chosen = overload_choose(k, extensions, all, is_quiet || !group->is_extension);
        if (chosen.method.symbol)
            *arguments = all;
    }
    bool must_explain = !chosen.method.symbol && !is_quiet && !group->is_extension;
    return must_explain ? overload_choose(k, base, *arguments, false) : chosen;
}
