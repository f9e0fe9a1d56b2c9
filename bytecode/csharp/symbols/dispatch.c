/* dispatch.c: finding which method a virtual call or an interface call runs.
 *
 * An override records its *root*, the virtual method that it goes back to. A call of the root runs
 * the nearest method with that root, from the object's class upward.
 *
 * For a method of an interface, C# calls the search *interface mapping*. It starts at the nearest
 * class that lists the interface after its colon. It takes the first method from there upward that
 * is an explicit implementation, or is public and has the right signature. So a subclass changes
 * the answer only by overriding that method, or by listing the interface again.
 */
#include "bytecode/csharp/symbols/symbol.h"

/* A method as its own code sees it, with its type parameters as the arguments. */
static BoundSymbol as_declared(Symbol *method)
{
    return (BoundSymbol){method, symbol_context(method)};
}

bool dispatch_same_parameters(Compiler *c, BoundSymbol a, BoundSymbol b)
{
    if (a.symbol->parameters.count != b.symbol->parameters.count ||
        symbol_arity(a.symbol) != symbol_arity(b.symbol))
        return false;
    b = bound_like(c, b, a);
    for (uint32_t i = 0; i < a.symbol->parameters.count; i++)
        if (!cs_same(bound_parameter_type(c, a, i), bound_parameter_type(c, b, i)) ||
            local_is_by_ref(a.symbol->parameters.items[i]) !=
                local_is_by_ref(b.symbol->parameters.items[i]))
            return false;
    return true;
}

/* The methods must have the same parameters. A type that was reported as an error matches any. */
static bool same_result(Compiler *c, BoundSymbol a, BoundSymbol b)
{
    const CsType *ours = bound_type(c, a);
    const CsType *theirs = bound_type(c, bound_like(c, b, a));
    return cs_same(ours, theirs) || ours->kind == CS_ERROR || theirs->kind == CS_ERROR;
}

/* A generic override or explicit implementation has the constraints of the method that it
 * replaces, and does not repeat them. */
static void inherit_constraints(Compiler *c, Symbol *method, BoundSymbol replaced)
{
    const CsType *owner = bound_like(c, replaced, as_declared(method)).owner;
    for (uint32_t i = 1; i <= symbol_arity(method); i++) {
        const CsTypes *theirs = &replaced.symbol->generic->arguments;
        Symbol *from = theirs->items[theirs->count - i]->symbol;
        Symbol *to = method->generic->arguments.items[method->generic->arguments.count - i]->symbol;
        resolve(c, from);
        resolve(c, to);
        to->constraints = from->constraints;
        to->base = from->base ? cs_substitute(c, from->base, owner) : NULL;
        for (uint32_t n = 0; n < from->interfaces.count; n++)
            VECTOR_PUSH(c->arena, to->interfaces,
                        cs_substitute(c, from->interfaces.items[n], owner));
    }
}

/* The method that this one type declares with the name and the parameters of `like`, and that code
 * at `where` can access; or no symbol. If `where` is NULL, it must be a public instance method. */
static BoundSymbol find_in(Compiler *c, const CsType *type, BoundSymbol like, Symbol *where)
{
    for (Symbol *other = symbol_first(c, type->symbol, like.symbol->name); other;
         other = symbol_next(c, other)) {
        bool is_usable =
            !where ? symbol_is(other, IS_PUBLIC) && !symbol_is(other, IS_STATIC)
                   : where->role == ROLE_FINALIZER || lookup_can_access(c, where, other, NULL);
        if (other->kind != SYMBOL_METHOD || !is_usable)
            continue;
        resolve(c, other);
        if (other->type && dispatch_same_parameters(c, like, (BoundSymbol){other, type}))
            return (BoundSymbol){other, type};
    }
    return (BoundSymbol){0};
}

/* Overrides */

void dispatch_find_overridden(Compiler *c, Symbol *method)
{
    BoundSymbol hidden = {0};
    for (const CsType *type = cs_base(c, method->parent->type); type && !hidden.symbol;
         type = cs_base(c, type))
        hidden = find_in(c, type, as_declared(method), method);

    Symbol *other = hidden.symbol;
    const char *problem = NULL;
    ErrorKind kind = ERROR_MISTAKE;
    if (!other) {
        problem = "no base class has such a member with the same parameters";
    } else if (!other->root) {
        problem = "the inherited member is not virtual or abstract";
    } else if (symbol_is(other, IS_SEALED)) {
        problem = "the inherited member is sealed";
    } else if (!same_result(c, as_declared(method), hidden)) {
        const CsType *wanted = bound_type(c, bound_like(c, hidden, as_declared(method)));
        bool is_covariant = cs_converts_by_reference(c, method->type, wanted);
        kind = is_covariant ? ERROR_UNSUPPORTED : ERROR_MISTAKE;
        problem = compiler_name(
            c, "its type must be '%s', as the inherited member's is%s", cs_name(c, wanted),
            is_covariant ? "; covariant returns are not in syncvm's subset of C#" : "");
    } else if (((method->modifiers ^ other->modifiers) & IS_ACCESS) &&
               method->role != ROLE_FINALIZER) {
        problem = "it must have the same access modifier as the inherited member";
    } else {
        inherit_constraints(c, method, hidden);
    }
    if (problem && !method->parent->has_bad_base)
        compiler_report_as(c, kind,
                           method->template   ? method->parent->place
                           : method->property ? method->property->place
                                              : method->place,
                           "'%s' cannot override: %s", symbol_title(c, method), problem);
    method->root = other ? other->root : NULL;
}

static BoundSymbol find_override(Compiler *c, const CsType *type, BoundSymbol method)
{
    for (; type && method.symbol->root; type = cs_base(c, type)) {
        if (type->kind == CS_PARAMETER || type->kind == CS_ARRAY || type->kind == CS_OBJECT ||
            !type->symbol)
            continue;
        for (Symbol *other = symbol_first(c, type->symbol, method.symbol->name); other;
             other = symbol_next(c, other)) {
            resolve(c, other);
            if (other->root == method.symbol->root)
                return bound_like(c, (BoundSymbol){other, type}, method);
        }
    }
    return method;
}

/* Interfaces */

BoundSymbol dispatch_find_implemented(Compiler *c, Symbol *method)
{
    BoundSymbol found = find_in(c, method->interface, as_declared(method), method);
    if (!found.symbol || !same_result(c, as_declared(method), found))
        return (BoundSymbol){0};
    inherit_constraints(c, method, found);
    return found;
}

/* The method in this one class that implements `wanted`, or no symbol. */
static BoundSymbol implementation_in(Compiler *c, const CsType *class, BoundSymbol wanted)
{
    declare_members_named(c, class->symbol, wanted.symbol->name);
    for (uint32_t i = 0; i < class->symbol->members.count; i++) {
        BoundSymbol member = {class->symbol->members.items[i], class};
        if (member.symbol->kind != SYMBOL_METHOD || member.symbol->name != wanted.symbol->name)
            continue;
        resolve(c, member.symbol);
        const CsType *interface = member.symbol->interface;
        if (interface && cs_same(cs_substitute(c, interface, class), bound_class(c, wanted)) &&
            dispatch_same_parameters(c, wanted, member))
            return member;
    }
    BoundSymbol found = find_in(c, class, wanted, NULL);
    return found.symbol && same_result(c, wanted, found) ? found : (BoundSymbol){0};
}

/* Returns an interface that the class lists, directly or through one that it lists, and that is
 * `wanted` or else a variant of it. It is as the class's declaration has it, with no type arguments
 * put in. Returns NULL if there is none. */
static const CsType *listed_interface(Compiler *c, const CsType *class, const CsType *wanted)
{
    const CsType *variant = NULL;
    resolve(c, class->symbol);
    for (uint32_t i = 0; i < class->symbol->interfaces.count; i++) {
        const CsType *written = class->symbol->interfaces.items[i];
        CsTypes inherited = cs_interfaces(c, written);
        for (uint32_t n = 0; n <= inherited.count; n++) {
            const CsType *listed = n == 0 ? written : inherited.items[n - 1];
            if (listed->symbol != wanted->symbol)
                continue;
            if (cs_same(cs_substitute(c, listed, class), wanted))
                return listed;
            if (!variant && cs_is_subtype(c, cs_substitute(c, listed, class), wanted))
                variant = listed;
        }
    }
    return variant;
}

static BoundSymbol map_interface(Compiler *c, const CsType *type, BoundSymbol method)
{
    const CsType *class = type;
    const CsType *listed = NULL;
    while (class && !(listed = listed_interface(c, class, bound_class(c, method))))
        class = cs_base(c, class);
    if (!class)
        return method;

    /* Signatures are matched before type arguments are put in. Otherwise M(T) and M(int) could not
     * be told apart in a C<int>. */
    BoundSymbol wanted =
        bound_like(c, (BoundSymbol){method.symbol, listed}, as_declared(method.symbol));
    for (const CsType *at = class->symbol->type; at; at = cs_base(c, at)) {
        BoundSymbol found = implementation_in(c, at, wanted);
        if (found.symbol) {
            found.owner = cs_substitute(c, found.owner, class);
            return find_override(c, type, bound_like(c, found, method));
        }
    }
    return bound_like(c, (BoundSymbol){method.symbol, cs_substitute(c, listed, class)}, method);
}

BoundSymbol dispatch_target(Compiler *c, const CsType *type, BoundSymbol method)
{
    const Symbol *class = method.symbol->parent;
    bool is_in_interface = class->kind == SYMBOL_CLASS && class->type->kind == CS_INTERFACE;
    if (!is_in_interface)
        return find_override(c, type, method);
    bool has_mapping = method.symbol->root && type->kind != CS_INTERFACE &&
                       type->kind != CS_PARAMETER && type->kind != CS_ARRAY;
    return has_mapping ? map_interface(c, type, method) : method;
}
