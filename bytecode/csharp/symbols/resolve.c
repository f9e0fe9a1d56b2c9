/* resolve.c: working out each symbol's base class, signature or constant value from its syntax, and
 * which method each override replaces.
 *
 * One symbol may need another, as in `const int A = B + 1`, so this recurses. Symbol.resolution
 * ends a cycle, and Compiler.depth ends a chain that is too long.
 */
#include "bytecode/csharp/symbols/symbol.h"

/* What each level of resolving adds to Compiler.depth. NESTING_LIMIT levels must fit, with a few to
 * spare for the code that started them. */
#define RESOLUTION_COST (CHECKER_DEPTH_LIMIT / (NESTING_LIMIT + 8))

/* Bases */

/* Returns NULL if the class may have this base. Sets `*kind` if only the subset forbids it. */
static const char *why_no_base(const Symbol *class, const CsType *base, ErrorKind *kind)
{
    if (base->kind == CS_OBJECT)
        return NULL;
    if (base->kind == CS_PARAMETER && class->kind == SYMBOL_TYPE_PARAMETER) {
        *kind = ERROR_UNSUPPORTED;
        return "one type parameter as the constraint of another is not in syncvm's subset of C#";
    }
    if (base->kind != CS_CLASS || cs_is_delegate(base) ||
        symbol_is(base->symbol, IS_SEALED | IS_STATIC))
        return "it is sealed, static, or no class";
    return symbol_is(class, IS_STATIC) ? "a static class has no base" : NULL;
}

static void resolve_base(Compiler *c, Symbol *class)
{
    if (!class->type_syntax)
        return;
    Place place = class->type_syntax->place;
    const CsType *base = lookup_type(c, class, class->type_syntax);
    if (base->kind == CS_ERROR) {
        class->has_bad_base = true;
        return;
    }
    ErrorKind kind = ERROR_MISTAKE;
    const char *problem = why_no_base(class, base, &kind);
    uint32_t count = 0;
    for (const CsType *at = base; at && !problem; at = cs_base(c, at)) {
        if (at->symbol == class)
            problem = "it would be its own ancestor";
        else if (++count > NESTING_LIMIT || at->depth > NESTING_LIMIT)
            problem = "its base classes nest too deeply: the limit is 256";
    }
    if (problem)
        compiler_report_as(c, kind, place, "'%s' cannot derive from '%s': %s", class->name,
                           cs_name(c, base), problem);
    class->has_bad_base = problem != NULL;
    class->base = problem ? NULL : base;
}

/* Signatures */

static void resolve_parameters(Compiler *c, Symbol *method, ParameterList nodes)
{
    for (uint32_t i = 0; i < nodes.count; i++) {
        const ParameterSyntax *node = &nodes.items[i];
        Local *parameter = local_new(c, method, node->name,
                                     lookup_variable_type(c, method, node->type), node->place);
        parameter->modifiers = node->modifiers;
        parameter->is_optional = node->default_value && !node->modifiers;
        if (node->default_value && node->modifiers)
            compiler_report(c, node->place,
                            "the ref or out parameter '%s' cannot have a default value",
                            node->name);
        else if (node->default_value)
            c->evaluate_constant(c, method, node->default_value, parameter->type,
                                 &parameter->value);
        else if (i > 0 && nodes.items[i - 1].default_value)
            compiler_report(c, node->place,
                            "'%s' follows an optional parameter, so it must be optional too",
                            node->name);
        VECTOR_PUSH(c->arena, method->parameters, parameter);
    }
}

bool resolve_same_parameters(Compiler *c, const Symbol *method, BoundSymbol other)
{
    bool agree = method->parameters.count == other.symbol->parameters.count &&
                 !method->generic == !other.symbol->generic;
    for (uint32_t i = 0; agree && i < method->parameters.count; i++) {
        const Local *ours = method->parameters.items[i];
        const Local *theirs = other.symbol->parameters.items[i];
        agree = ours->type == cs_substitute(c, theirs->type, other.owner) &&
                local_is_by_ref(ours) == local_is_by_ref(theirs);
    }
    return agree;
}

/* The nearest accessible method in a base class that has the same name and parameters. */
static BoundSymbol find_hidden(Compiler *c, Symbol *method)
{
    for (const CsType *type = cs_base(c, method->parent->type); type; type = cs_base(c, type)) {
        for (Symbol *other = symbol_first(c, type->symbol, method->name); other;
             other = symbol_next(c, other)) {
            if (other->kind != SYMBOL_METHOD ||
                (method->role != ROLE_FINALIZER && !lookup_can_access(c, method, other, NULL)))
                continue;
            resolve(c, other);
            if (resolve_same_parameters(c, method, (BoundSymbol){other, type}))
                return (BoundSymbol){other, type};
        }
    }
    return (BoundSymbol){0};
}

/* Finds the method that an `override` overrides, and records as its `root` the original virtual
 * method that both go back to. */
static void resolve_overridden(Compiler *c, Symbol *method)
{
    BoundSymbol hidden = find_hidden(c, method);
    Symbol *other = hidden.symbol;
    const char *problem = NULL;
    ErrorKind kind = ERROR_MISTAKE;
    if (!other) {
        problem = "no base class has such a member with the same parameters";
    } else if (!other->root) {
        problem = "the inherited member is not virtual or abstract";
    } else if (symbol_is(other, IS_SEALED)) {
        problem = "the inherited member is sealed";
    } else if (method->type != cs_substitute(c, other->type, hidden.owner) &&
               method->type->kind != CS_ERROR) {
        kind = ERROR_UNSUPPORTED;
        problem = compiler_name(c,
                                "its type must be '%s', as the inherited member's is; covariant "
                                "returns are not in syncvm's subset of C#",
                                cs_name(c, other->type));
    } else if (((method->modifiers ^ other->modifiers) & IS_ACCESS) &&
               method->role != ROLE_FINALIZER) {
        problem = "it must have the same access modifier as the inherited member";
    }
    if (problem && !method->parent->has_bad_base)
        compiler_report_as(c, kind, (method->property ? method->property : method)->place,
                           "'%s' cannot override: %s", symbol_title(c, method), problem);
    method->root = other ? other->root : NULL;
}

static void resolve_method(Compiler *c, Symbol *method)
{
    Symbol *property = method->property;
    method->type =
        method->type_syntax ? lookup_type(c, method, method->type_syntax) : c->types[CS_VOID];
    if (method->syntax)
        resolve_parameters(c, method,
                           property ? property->syntax->property.parameters
                                    : method->syntax->function.parameters);
    if (property)
        resolve(c, property);
    if (property && method->role == ROLE_GETTER)
        method->type = property->type;
    else if (property)
        VECTOR_PUSH(c->arena, method->parameters,
                    local_new(c, method, compiler_name(c, "value"), property->type, method->place));

    if (symbol_is(method, IS_OVERRIDE))
        resolve_overridden(c, method);
    else if (symbol_is(method, IS_VIRTUAL | IS_ABSTRACT))
        method->root = method;
}

/* Constants */

/* The value of an enum's member that has none written: one more than the previous member's. The
 * earlier members are resolved first to last in a loop, so that a long enum does not recurse. */
static int64_t next_in_enum(Compiler *c, const Symbol *member)
{
    Symbols earlier = {0};
    for (Symbol *at = member->previous; at && at->resolution == UNRESOLVED;
         at = at->syntax->initializer ? NULL : at->previous)
        VECTOR_PUSH(c->scratch, earlier, at);
    while (earlier.count > 0)
        resolve(c, earlier.items[--earlier.count]);
    if (member->previous->resolution == RESOLVING || member->previous->value.integer == INT32_MAX)
        compiler_report(c, member->place,
                        "the value of '%s' depends on itself, or is too large for an int",
                        member->name);
    return (int32_t)(uint32_t)(member->previous->value.integer + 1);
}

static void resolve_constant(Compiler *c, Symbol *constant)
{
    bool is_in_enum = !constant->type_syntax;
    const ExprSyntax *value = constant->syntax->initializer;
    constant->type = is_in_enum ? constant->parent->type
                                : lookup_variable_type(c, constant, constant->type_syntax);
    if (value) {
        const CsType *type = is_in_enum ? c->types[CS_INT] : constant->type;
        if (!c->evaluate_constant(c, constant, value, type, &constant->value))
            constant->type = c->types[CS_ERROR];
    } else if (!is_in_enum) {
        compiler_report(c, constant->place, "the constant '%s' needs a value", constant->name);
    } else if (constant->previous) {
        constant->value.integer = next_in_enum(c, constant);
    }
}

void resolve(Compiler *c, Symbol *symbol)
{
    if (symbol->resolution != UNRESOLVED)
        return;
    symbol->resolution = RESOLVING;
    if ((c->depth += RESOLUTION_COST) > CHECKER_DEPTH_LIMIT) {
        compiler_report(c, symbol->place,
                        "'%s' ends too long a chain of declarations that depend on each other: the "
                        "limit is 256",
                        symbol->name);
        symbol->type = symbol->type ? symbol->type : c->types[CS_ERROR];
    } else if (symbol->kind == SYMBOL_CLASS || symbol->kind == SYMBOL_TYPE_PARAMETER) {
        resolve_base(c, symbol);
    } else if (symbol->kind == SYMBOL_METHOD) {
        resolve_method(c, symbol);
    } else if (symbol->kind == SYMBOL_CONSTANT) {
        resolve_constant(c, symbol);
    } else {
        symbol->type = lookup_variable_type(c, symbol, symbol->type_syntax);
        if (symbol->kind == SYMBOL_PROPERTY)
            resolve_parameters(c, symbol, symbol->syntax->property.parameters);
    }
    c->depth -= RESOLUTION_COST;
    symbol->resolution = RESOLVED;
}

BoundSymbol resolve_virtual_call(Compiler *c, const CsType *type, BoundSymbol method)
{
    for (; type && method.symbol->root; type = cs_base(c, type)) {
        if (type->kind != CS_CLASS)
            continue;
        for (Symbol *other = symbol_first(c, type->symbol, method.symbol->name); other;
             other = symbol_next(c, other)) {
            resolve(c, other);
            if (other->root == method.symbol->root)
                return (BoundSymbol){other, type};
        }
    }
    return method;
}
