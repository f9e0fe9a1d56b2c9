/* resolve.c: the types in declarations, and the rules that declarations must obey. */
#include "bytecode/csharp/check.h"

#define RESOLUTION_COST (CHECKER_DEPTH_LIMIT / (NESTING_LIMIT + 8)) /* In Compiler.depth. */

/* Bases */

static const char *why_no_base(const Symbol *class, const CsType *base)
{
    if (base->kind == CS_OBJECT)
        return NULL;
    if (base->kind == CS_PARAMETER && class->kind == SYMBOL_TYPE_PARAMETER)
        return "one type parameter as the constraint of another is not in syncvm's subset of C#";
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
        class->modifiers |= IS_FAULTY;
        return;
    }
    const char *problem = why_no_base(class, base);
    uint32_t count = 0;
    for (const CsType *at = base; at && !problem; at = cs_base(c, at)) {
        if (at->symbol == class)
            problem = "it would be its own ancestor";
        else if (++count > NESTING_LIMIT || at->depth > NESTING_LIMIT)
            problem = "its base classes nest too deeply: the limit is 256";
    }
    if (problem)
        compiler_report(c, place, "'%s' cannot derive from '%s': %s", class->name, cs_name(c, base),
                        problem);
    class->modifiers |= problem ? IS_FAULTY : 0;
    class->base = problem ? NULL : base;
}

/* Signatures */

static void resolve_parameters(Compiler *c, Symbol *method, Nodes nodes)
{
    for (uint32_t i = 0; i < nodes.count; i++) {
        const Node *node = nodes.items[i];
        Local *parameter = local_new(c, method, node->name,
                                     lookup_variable_type(c, method, node->type), node->place);
        parameter->modifiers = node->modifiers;
        if (node->right && node->modifiers)
            compiler_report(c, node->place,
                            "the ref or out parameter '%s' cannot have a default value",
                            node->name);
        else if (node->right)
            parameter->value = check_constant(c, method, node->right, parameter->type);
        else if (i > 0 && nodes.items[i - 1]->right)
            compiler_report(c, node->place,
                            "'%s' follows an optional parameter, so it must be optional too",
                            node->name);
        VECTOR_PUSH(c->arena, method->parameters, parameter);
    }
}

static bool have_same_parameters(Compiler *c, const Symbol *method, Meaning other)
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

static Meaning find_hidden(Compiler *c, Symbol *method)
{
    for (const CsType *type = cs_base(c, method->parent->type); type; type = cs_base(c, type)) {
        for (Symbol *other = symbol_first(c, type->symbol, method->name); other;
             other = symbol_next(c, other)) {
            if (other->kind != SYMBOL_METHOD ||
                (method->role != ROLE_FINALIZER && !lookup_can_access(c, method, other, NULL)))
                continue;
            resolve(c, other);
            if (have_same_parameters(c, method, (Meaning){other, type}))
                return (Meaning){other, type};
        }
    }
    return (Meaning){0};
}

static void resolve_overridden(Compiler *c, Symbol *method)
{
    Meaning hidden = find_hidden(c, method);
    Symbol *other = hidden.symbol;
    const char *problem = NULL;
    if (!other)
        problem = "no base class has such a member with the same parameters";
    else if (!other->root)
        problem = "the inherited member is not virtual or abstract";
    else if (symbol_is(other, IS_SEALED))
        problem = "the inherited member is sealed";
    else if (method->type != cs_substitute(c, other->type, hidden.owner) &&
             method->type->kind != CS_ERROR)
        problem = compiler_name(c,
                                "its type must be '%s', as the inherited member's is; covariant "
                                "returns are not in syncvm's subset of C#",
                                cs_name(c, other->type));
    else if (((method->modifiers ^ other->modifiers) & IS_ACCESS) && method->role != ROLE_FINALIZER)
        problem = "it must have the same access modifier as the inherited member";
    if (problem && !symbol_is(method->parent, IS_FAULTY))
        compiler_report(c, (method->property ? method->property : method)->place,
                        "'%s' cannot override: %s", symbol_title(c, method), problem);
    method->root = other ? other->root : NULL;
}

static void resolve_method(Compiler *c, Symbol *method)
{
    Symbol *property = method->property;
    method->type =
        method->type_syntax ? lookup_type(c, method, method->type_syntax) : c->types[CS_VOID];
    if (method->syntax)
        resolve_parameters(c, method, (property ? property : method)->syntax->parameters);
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

/* Those before it are resolved in order, so that a long enum does not recurse through them all. */
static int64_t next_in_enum(Compiler *c, const Symbol *member)
{
    Symbols earlier = {0};
    for (Symbol *at = member->previous; at && at->resolution == UNRESOLVED;
         at = at->syntax->right ? NULL : at->previous)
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
    const Node *value = constant->syntax->right;
    constant->type = is_in_enum ? constant->parent->type
                                : lookup_variable_type(c, constant, constant->type_syntax);
    if (value) {
        const Expr *checked =
            check_constant(c, constant, value, is_in_enum ? c->types[CS_INT] : constant->type);
        constant->value = checked->value;
        constant->type = checked->kind == EXPR_CONSTANT ? constant->type : c->types[CS_ERROR];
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
            resolve_parameters(c, symbol, symbol->syntax->parameters);
    }
    c->depth -= RESOLUTION_COST;
    symbol->resolution = RESOLVED;
}

Meaning resolve_override(Compiler *c, const CsType *type, Meaning method)
{
    for (; type && method.symbol->root; type = cs_base(c, type)) {
        if (type->kind != CS_CLASS)
            continue;
        for (Symbol *other = symbol_first(c, type->symbol, method.symbol->name); other;
             other = symbol_next(c, other)) {
            resolve(c, other);
            if (other->root == method.symbol->root)
                return (Meaning){other, type};
        }
    }
    return method;
}

/* The rules */

static uint32_t modifiers_allowed(const Symbol *symbol)
{
    enum {
        FOR_METHODS =
            IS_ACCESS | IS_NEW | IS_STATIC | IS_VIRTUAL | IS_ABSTRACT | IS_OVERRIDE | IS_SEALED
    };
    if (symbol->kind == SYMBOL_CLASS) {
        uint32_t access =
            symbol->parent->kind == SYMBOL_CLASS ? IS_ACCESS | IS_NEW : IS_PUBLIC | IS_INTERNAL;
        return access | (symbol->type->kind == CS_ENUM ? 0 : IS_STATIC | IS_ABSTRACT | IS_SEALED);
    }
    if (symbol->kind == SYMBOL_FIELD || symbol->kind == SYMBOL_CONSTANT)
        return IS_ACCESS | IS_NEW | IS_STATIC |
               (symbol->kind == SYMBOL_FIELD ? IS_READONLY | IS_VOLATILE : IS_CONST);
    return symbol->role == ROLE_CONSTRUCTOR        ? IS_ACCESS
           : symbol->role == ROLE_TYPE_INITIALIZER ? IS_STATIC
           : symbol->role == ROLE_FINALIZER        ? IS_OVERRIDE | IS_PROTECTED
                                                   : FOR_METHODS;
}

static void check_modifiers(Compiler *c, Symbol *symbol)
{
    static const uint32_t conflicts[] = {
        IS_PUBLIC | IS_PRIVATE,   IS_PUBLIC | IS_PROTECTED, IS_PUBLIC | IS_INTERNAL,
        IS_PRIVATE | IS_INTERNAL, IS_STATIC | IS_VIRTUAL,   IS_STATIC | IS_ABSTRACT,
        IS_STATIC | IS_OVERRIDE,  IS_STATIC | IS_SEALED,    IS_ABSTRACT | IS_SEALED,
        IS_ABSTRACT | IS_VIRTUAL, IS_VIRTUAL | IS_OVERRIDE, IS_NEW | IS_OVERRIDE,
        IS_READONLY | IS_VOLATILE};
    uint32_t wrong = symbol->modifiers & ~modifiers_allowed(symbol) & ((1u << MODIFIER_COUNT) - 1);
    if (wrong)
        compiler_report(c, symbol->place, "'%s' cannot be '%s'", symbol_title(c, symbol),
                        modifier_words[__builtin_ctz(wrong)]);
    if (symbol_is(symbol, IS_SYNCHRONIZED) && symbol->kind != SYMBOL_METHOD)
        compiler_report(c, symbol->place, "MethodImpl belongs on a method or an accessor");
    for (size_t i = 0; i < sizeof conflicts / sizeof *conflicts; i++)
        if ((symbol->modifiers & conflicts[i]) == conflicts[i])
            compiler_report(c, symbol->place, "'%s' cannot be both '%s' and '%s'",
                            symbol_title(c, symbol), modifier_words[__builtin_ctz(conflicts[i])],
                            modifier_words[31 - __builtin_clz(conflicts[i])]);
}

static const char *why_bad_method(Compiler *c, Symbol *method)
{
    const Node *syntax = method->syntax;
    bool is_abstract = symbol_is(method, IS_ABSTRACT);
    if (is_abstract && !symbol_is(method->parent, IS_ABSTRACT))
        return "is abstract, so its class must be abstract too";
    if (symbol_is(method, IS_VIRTUAL | IS_ABSTRACT) &&
        !symbol_is(method, IS_PUBLIC | IS_PROTECTED | IS_INTERNAL))
        return "is virtual or abstract, so it cannot be private";
    if (symbol_is(method, IS_VIRTUAL) && symbol_is(method->parent, IS_SEALED))
        return "cannot be virtual, as its class is sealed";
    if (symbol_is(method, IS_SEALED) && !symbol_is(method, IS_OVERRIDE))
        return "can be sealed only if it is an override";
    if (is_abstract && syntax->body)
        return "is abstract, so it cannot have a body";
    if (!is_abstract && !syntax->body && !(method->property && method->property->backing))
        return "needs a body, as it is not abstract";
    if (method->role == ROLE_TYPE_INITIALIZER && (method->parameters.count > 0 || syntax->left))
        return "has a static constructor, which takes no parameters and calls no other";
    for (Symbol *other = symbol_first(c, method->parent, method->name); other && other != method;
         other = symbol_next(c, other))
        if (other->kind == SYMBOL_METHOD && have_same_parameters(c, method, (Meaning){other, NULL}))
            return "is already declared with the same parameter types";
    return NULL;
}

void resolve_member(Compiler *c, Symbol *member)
{
    resolve(c, member);
    if (!member->syntax || (member->kind == SYMBOL_FIELD && member->property))
        return;
    if (!member->property)
        check_modifiers(c, member);
    const char *problem = member->kind == SYMBOL_METHOD ? why_bad_method(c, member) : NULL;
    if (symbol_is(member->parent, IS_STATIC) && !symbol_is(member, IS_STATIC))
        problem = "must be static, as its class is";
    if (symbol_is(member, IS_VOLATILE) && member->type->kind >= CS_LONG &&
        member->type->kind != CS_ENUM && !cs_is_reference(c, member->type))
        problem = compiler_name(
            c, "cannot be volatile, as it is a %s; use Volatile.Read and Write, or Interlocked",
            cs_name(c, member->type));
    if (problem)
        compiler_report(c, (member->property ? member->property : member)->place, "'%s' %s",
                        symbol_title(c, member), problem);
}

static void check_completeness(Compiler *c, Symbol *class)
{
    for (const CsType *base = cs_base(c, class->type); base && symbol_is(base->symbol, IS_ABSTRACT);
         base = cs_base(c, base)) {
        declare_members(c, base->symbol);
        for (uint32_t i = 0; i < base->symbol->members.count; i++) {
            Symbol *member = base->symbol->members.items[i];
            if (member->kind != SYMBOL_METHOD || !symbol_is(member, IS_ABSTRACT))
                continue;
            resolve(c, member);
            Symbol *last = resolve_override(c, class->type, (Meaning){member, base}).symbol;
            if (symbol_is(last, IS_ABSTRACT) && last->parent != class)
                compiler_report(
                    c, class->place,
                    "'%s' must override the abstract member '%s', or be abstract itself",
                    class->name, symbol_title(c, member));
        }
    }
}

void resolve_class(Compiler *c, Symbol *class)
{
    resolve(c, class);
    check_modifiers(c, class);
    for (uint32_t i = 0; i < class->type->arguments.count; i++)
        resolve(c, class->type->arguments.items[i]->symbol);
    declare_members(c, class);
    size_t errors_before = c->errors.count;
    for (uint32_t i = 0; i < class->members.count; i++)
        resolve_member(c, class->members.items[i]);
    if (!symbol_is(class, IS_ABSTRACT) && c->errors.count == errors_before)
        check_completeness(c, class);
}
