/* validate.c: checking that declarations obey C#'s rules on modifiers, bodies, variance,
 * and members that must be implemented. */
#include "bytecode/csharp/symbols/symbol.h"

static uint32_t modifiers_allowed(const Symbol *symbol)
{
    enum {
        FOR_METHODS =
            IS_ACCESS | IS_NEW | IS_STATIC | IS_VIRTUAL | IS_ABSTRACT | IS_OVERRIDE | IS_SEALED
    };
    if (symbol->kind == SYMBOL_CLASS) {
        uint32_t access =
            symbol->parent->kind == SYMBOL_CLASS ? IS_ACCESS | IS_NEW : IS_PUBLIC | IS_INTERNAL;
        CsKind kind = symbol->type->kind;
        return access | (kind == CS_CLASS       ? IS_STATIC | IS_ABSTRACT | IS_SEALED | IS_PARTIAL
                         : kind == CS_STRUCT    ? IS_READONLY | IS_PARTIAL
                         : kind == CS_INTERFACE ? IS_PARTIAL
                                                : 0u);
    }
    if (symbol->kind == SYMBOL_FIELD || symbol->kind == SYMBOL_CONSTANT)
        return IS_ACCESS | IS_NEW | IS_STATIC |
               (symbol->kind == SYMBOL_FIELD ? IS_READONLY | IS_VOLATILE | IS_REQUIRED : IS_CONST);
    uint32_t in_struct = symbol->parent->type->kind == CS_STRUCT ? IS_READONLY : 0;
    uint32_t async = symbol->kind == SYMBOL_METHOD && symbol->role == ROLE_PLAIN ? IS_ASYNC : 0;
    if (symbol->interface)
        return in_struct | async;
    return symbol->role == ROLE_CONSTRUCTOR        ? IS_ACCESS
           : symbol->role == ROLE_TYPE_INITIALIZER ? IS_STATIC
           : symbol->role == ROLE_FINALIZER        ? IS_OVERRIDE | IS_PROTECTED
           : symbol->kind == SYMBOL_PROPERTY       ? FOR_METHODS | in_struct | IS_REQUIRED
                                                   : FOR_METHODS | in_struct | async | IS_PARTIAL;
}

static void check_modifiers(Compiler *c, Symbol *symbol)
{
    /* Pairs that cannot go together. Below, ctz finds the lower bit, and 31 - clz the higher. */
    static const uint32_t conflicts[] = {
        IS_PUBLIC | IS_PRIVATE,   IS_PUBLIC | IS_PROTECTED, IS_PUBLIC | IS_INTERNAL,
        IS_PRIVATE | IS_INTERNAL, IS_STATIC | IS_VIRTUAL,   IS_STATIC | IS_ABSTRACT,
        IS_STATIC | IS_OVERRIDE,  IS_STATIC | IS_SEALED,    IS_ABSTRACT | IS_SEALED,
        IS_ABSTRACT | IS_VIRTUAL, IS_VIRTUAL | IS_OVERRIDE, IS_NEW | IS_OVERRIDE,
        IS_READONLY | IS_VOLATILE};
    uint32_t wrong = symbol->modifiers & ~modifiers_allowed(symbol);
    if (wrong)
        compiler_report(c, symbol->place, "'%s' cannot be '%s'", symbol_title(c, symbol),
                        modifier_words[__builtin_ctz(wrong)]);
    if (symbol_has_attribute(symbol, ATTRIBUTE_SYNCHRONIZED) && symbol->kind != SYMBOL_METHOD)
        compiler_report(c, symbol->place, "MethodImpl belongs on a method or an accessor");
    if (symbol_has_attribute(symbol, ATTRIBUTE_THREAD_STATIC) && symbol->kind != SYMBOL_FIELD)
        compiler_report(c, symbol->place, "ThreadStatic belongs on a field");
    for (size_t i = 0; i < sizeof conflicts / sizeof *conflicts; i++)
        if ((symbol->modifiers & conflicts[i]) == conflicts[i])
            compiler_report(c, symbol->place, "'%s' cannot be both '%s' and '%s'",
                            symbol_title(c, symbol), modifier_words[__builtin_ctz(conflicts[i])],
                            modifier_words[31 - __builtin_clz(conflicts[i])]);
}

/* Members. Each why_ function returns the first rule that is broken, as the end of a sentence; or
 * NULL. */

static const char *why_bad_operator(Compiler *c, const Symbol *method)
{
    if ((method->modifiers & (IS_PUBLIC | IS_STATIC)) != (IS_PUBLIC | IS_STATIC))
        return "is an operator, so it must be public and static";
    const CsType *own = method->parent->type;
    bool involves_class =
        method->syntax->function.conversion && cs_same(cs_without_nullable(c, method->type), own);
    for (uint32_t i = 0; i < method->parameters.count; i++) {
        const CsType *type = cs_without_nullable(c, method->parameters.items[i]->type);
        involves_class |= cs_same(type, own) || type->kind == CS_ERROR;
    }
    if (!involves_class)
        return "is an operator, so it must take a value of its own type";

    static const Operator pairs[] = {OPERATOR_EQUAL,   OPERATOR_NOT_EQUAL,  OPERATOR_LESS,
                                     OPERATOR_GREATER, OPERATOR_LESS_EQUAL, OPERATOR_GREATER_EQUAL,
                                     OPERATOR_TRUE,    OPERATOR_FALSE};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        if (pairs[i] == method->syntax->function.op &&
            !symbol_first(c, method->parent,
                          operator_method_name(c, pairs[i ^ 1], method->parameters.count)))
            return compiler_name(c, "needs an 'operator %s' to go with it",
                                 operator_info[pairs[i ^ 1]].text);
    return NULL;
}

static const char *why_bad_place(const Symbol *method)
{
    const Symbol *class = method->parent;
    CsKind kind = class->type->kind;
    if (method->role == ROLE_FINALIZER && kind != CS_CLASS)
        return "is a finalizer, which only a class can have";
    if (method->role == ROLE_CONSTRUCTOR && kind == CS_INTERFACE)
        return "is an interface, so it cannot have a constructor";
    if (symbol_is(method, IS_ABSTRACT) && !symbol_is(class, IS_ABSTRACT) && kind != CS_INTERFACE &&
        kind != CS_DELEGATE)
        return "is abstract, so its class must be abstract too";
    if (symbol_is(method, IS_VIRTUAL) && (symbol_is(class, IS_SEALED) || kind == CS_STRUCT))
        return "cannot be virtual, as its class is sealed";
    bool is_extension =
        method->parameters.count > 0 && (method->parameters.items[0]->modifiers & IS_THIS);
    if (is_extension && (!symbol_is(class, IS_STATIC) || class->parent->kind != SYMBOL_NAMESPACE ||
                         class->type->is_open))
        return "is an extension method, so its class must be static, and not generic or nested";
    return NULL;
}

/* Two different types that have been reported as errors look the same. */
static bool has_faulty_parameter(const Symbol *method)
{
    for (uint32_t i = 0; i < method->parameters.count; i++)
        if (method->parameters.items[i]->type->kind == CS_ERROR)
            return true;
    return false;
}

static const char *why_bad_method(Compiler *c, Symbol *method)
{
    const DeclSyntax *syntax = method->syntax;
    bool is_abstract = symbol_is(method, IS_ABSTRACT);
    bool needs_no_body = is_abstract || method == method->parent->primary ||
                         symbol_is(method, IS_PARTIAL) ||
                         (method->property && method->property->backing);
    const char *problem =
        method->role == ROLE_OPERATOR ? why_bad_operator(c, method) : why_bad_place(method);
    if (problem)
        return problem;
    if (symbol_is(method, IS_VIRTUAL | IS_ABSTRACT) &&
        !symbol_is(method, IS_PUBLIC | IS_PROTECTED | IS_INTERNAL))
        return "is virtual or abstract, so it cannot be private";
    if (symbol_is(method, IS_SEALED) && !symbol_is(method, IS_OVERRIDE) &&
        method->parent->type->kind != CS_INTERFACE)
        return "can be sealed only if it is an override";
    if (is_abstract && syntax_has_body(syntax))
        return "is abstract, so it cannot have a body";
    if (!needs_no_body && !syntax_has_body(syntax))
        return "needs a body, as it is not abstract";
    if (symbol_is(method, IS_PARTIAL) && !syntax_has_body(syntax) && method->type->kind != CS_VOID)
        return "has a result, so some part of its class must give it a body";
    if (method->role == ROLE_CONSTRUCTOR && method->parent->is_record &&
        method->parameters.count == 1 && method->parent->type->kind == CS_CLASS &&
        cs_same(method->parameters.items[0]->type, method->parent->type))
        compiler_report_as(
            c, ERROR_UNSUPPORTED, method->place,
            "a record's own copy constructor is not in syncvm's subset of C#; write a "
            "method that makes the copy");
    if (method->role == ROLE_TYPE_INITIALIZER &&
        (method->parameters.count > 0 || syntax->function.chained_call))
        return "has a static constructor, which takes no parameters and calls no other";

    BoundSymbol self = {method, symbol_context(method)};
    for (Symbol *other = method->interface ? NULL : symbol_first(c, method->parent, method->name);
         other && other != method; other = symbol_next(c, other)) {
        resolve(c, other);
        if (other->kind == SYMBOL_METHOD && !has_faulty_parameter(method) &&
            dispatch_same_parameters(c, self, (BoundSymbol){other, method->parent->type}) &&
            (!syntax->function.conversion || cs_same(method->type, other->type)))
            return "is already declared with the same parameter types";
    }
    return NULL;
}

static const char *why_bad_variable(Compiler *c, const Symbol *member)
{
    const CsType *type = cs_underlying(c, member->type);
    bool is_instance_field = member->kind == SYMBOL_FIELD && !symbol_is(member, IS_STATIC);
    bool fits_a_word = cs_kinds[type->kind].size > 0 && cs_kinds[type->kind].size <= 4;
    if (type->kind == CS_ERROR)
        return NULL;
    if (symbol_is(member, IS_VOLATILE) && !fits_a_word && !cs_is_reference(c, type))
        return compiler_name(
            c, "cannot be volatile, as it is a %s; use Volatile.Read and Write, or Interlocked",
            cs_name(c, member->type));
    if (member->is_event && !cs_is_delegate(type))
        return "is an event, so its type must be a delegate";
    if (is_instance_field && member->parent->type->kind == CS_INTERFACE)
        return "is a field, which an interface cannot have";
    if (is_instance_field && symbol_is(member->parent, IS_READONLY) &&
        !symbol_is(member, IS_READONLY))
        return "must be readonly, as its struct is";
    const Symbol *setter = member->backing ? member->setter : NULL;
    if (setter && symbol_is(member->parent, IS_READONLY) && !symbol_is(setter, IS_INIT | IS_STATIC))
        return "cannot have a 'set', as its struct is readonly";
    return NULL;
}

/* Variance */

/* Returns a type parameter that `type` uses against its variance, or NULL. `direction` has IS_OUT
 * if values of the type are given out, and IS_IN if they are taken in. */
static const Symbol *misused_parameter(const CsType *type, uint32_t direction)
{
    if (!type->is_open)
        return NULL;
    if (type->kind == CS_PARAMETER) {
        uint32_t variance = type->symbol->clause->variance;
        return variance && variance != direction ? type->symbol : NULL;
    }
    if (type->kind == CS_ARRAY)
        return misused_parameter(type->element, direction);
    const Symbol *found = NULL;
    for (uint32_t i = 0; !found && i < type->arguments.count; i++) {
        uint32_t variance = type->symbol->type->arguments.items[i]->symbol->clause->variance;
        bool is_both = !variance || direction == (IS_IN | IS_OUT);
        found = misused_parameter(type->arguments.items[i], is_both ? IS_IN | IS_OUT
                                                            : variance == IS_IN
                                                                ? direction ^ (IS_IN | IS_OUT)
                                                                : direction);
    }
    return found;
}

static void check_variance(Compiler *c, Place place, const CsType *type, uint32_t direction)
{
    const Symbol *parameter = misused_parameter(type, direction);
    if (parameter)
        compiler_report(c, place, "'%s' is declared '%s', so it cannot be used in this position",
                        parameter->name, parameter->clause->variance == IS_IN ? "in" : "out");
}

static void check_signature_variance(Compiler *c, const Symbol *method)
{
    check_variance(c, method->place, method->type, IS_OUT);
    for (uint32_t i = 0; i < method->parameters.count; i++) {
        const Local *parameter = method->parameters.items[i];
        check_variance(c, parameter->place, parameter->type,
                       local_is_by_ref(parameter) ? IS_IN | IS_OUT : IS_IN);
    }
}

static void check_member_name(Compiler *c, const Symbol *member)
{
    const Symbol *class = member->parent;
    CsKind kind = class->type->kind;
    if (member->name != class->name || member->interface || (kind != CS_CLASS && kind != CS_STRUCT))
        return;
    /* A member with a template is one that C# implies (implied.c), so its place is in the library.
     * In .NET, a struct that is no record only inherits such members, and so there is no clash. */
    if (!member->template)
        compiler_report(c, member->place, "a member cannot have its class's name, '%s'%s",
                        class->name,
                        member->kind == SYMBOL_METHOD ? "; a constructor has no result type" : "");
    else if (class->is_record)
        compiler_report(c, class->place, "a record cannot be named '%s', as one of its members is",
                        class->name);
}

void validate_member(Compiler *c, Symbol *member)
{
    resolve(c, member);
    for (uint32_t i = 0; member->generic && i < member->generic->arguments.count; i++)
        resolve(c, member->generic->arguments.items[i]->symbol);
    if (member->root == member)
        check_signature_variance(c, member);
    check_member_name(c, member);
    if (!member->syntax || member->template || (member->kind == SYMBOL_FIELD && member->property))
        return;
    if (!member->property)
        check_modifiers(c, member);

    const char *problem =
        member->kind == SYMBOL_METHOD ? why_bad_method(c, member) : why_bad_variable(c, member);
    if (symbol_is(member->parent, IS_STATIC) && !symbol_is(member, IS_STATIC))
        problem = "must be static, as its class is";
    if (problem)
        compiler_report(c, (member->property ? member->property : member)->place, "'%s' %s",
                        symbol_title(c, member), problem);
}

/* Classes */

/* Reports each abstract method of `owner`, a base class or an interface, that the class lacks. */
static void check_completeness(Compiler *c, Symbol *class, const CsType *owner)
{
    bool is_interface = owner->kind == CS_INTERFACE;
    declare_members(c, owner->symbol);
    for (uint32_t i = 0; i < owner->symbol->members.count; i++) {
        Symbol *member = owner->symbol->members.items[i];
        if (member->kind != SYMBOL_METHOD || !symbol_is(member, IS_ABSTRACT))
            continue;
        resolve(c, member);
        BoundSymbol wanted = bound_like(c, (BoundSymbol){member, owner},
                                        (BoundSymbol){member, symbol_context(member)});
        const Symbol *target = dispatch_target(c, class->type, wanted).symbol;
        if (is_interface && target == member)
            compiler_report(c, class->place,
                            "'%s' does not implement '%s': it needs a public member with the same "
                            "name, type and parameters",
                            class->name, symbol_title(c, member));
        else if (!is_interface && symbol_is(target, IS_ABSTRACT) && target->parent != class)
            compiler_report(c, class->place,
                            "'%s' must override the abstract member '%s', or be abstract itself",
                            class->name, symbol_title(c, member));
    }
}

/* Whether a value of this type has `class` inside it, by way of fields that are structs. `seen` is
 * the set of the types that have been searched. */
static bool contains_struct(Compiler *c, const CsType *type, const Symbol *class, Map *seen,
                            uint32_t depth)
{
    if (type->kind == CS_STRUCT && (depth > NESTING_LIMIT || (depth > 0 && type->symbol == class)))
        return true;
    if (type->kind != CS_STRUCT || map_get(seen, type, "", 0))
        return false;
    map_put(seen, c->scratch, type, "", 0, c);
    declare_fields(c, type->symbol);
    for (uint32_t i = 0; i < type->symbol->members.count; i++) {
        BoundSymbol field = {type->symbol->members.items[i], type};
        if (field.symbol->kind != SYMBOL_FIELD || symbol_is(field.symbol, IS_STATIC))
            continue;
        resolve(c, field.symbol);
        if (contains_struct(c, bound_type(c, field), class, seen, depth + 1))
            return true;
    }
    return false;
}

static void check_bases(Compiler *c, const Symbol *class)
{
    for (uint32_t i = 0; i <= class->interfaces.count; i++) {
        const CsType *base = i == 0 ? class->base : class->interfaces.items[i - 1];
        for (uint32_t n = 0; base && n < base->arguments.count; n++)
            if (cs_broken_constraint(c, base, n))
                compiler_report(c, class->place, "%s", cs_broken_constraint(c, base, n));
        if (base)
            check_variance(c, class->place, base, IS_OUT);
    }
    if (cs_interfaces(c, class->type).count > MOST_INTERFACES)
        compiler_report(c, class->place, "'%s' has too many interfaces: the limit is 1,024",
                        class->name);
}

void validate_class(Compiler *c, Symbol *class)
{
    CsKind kind = class->type->kind;
    resolve(c, class);
    check_modifiers(c, class);
    for (uint32_t i = 0; i < class->type->arguments.count; i++) {
        Symbol *parameter = class->type->arguments.items[i]->symbol;
        resolve(c, parameter);
        if (parameter->clause->variance && kind != CS_INTERFACE && kind != CS_DELEGATE)
            compiler_report(c, parameter->place,
                            "only an interface or a delegate can have 'in' or 'out' on '%s'",
                            parameter->name);
    }
    declare_members(c, class);
    size_t errors_before = c->errors.count;
    check_bases(c, class);
    for (uint32_t i = 0; i < class->members.count; i++)
        validate_member(c, class->members.items[i]);
    if (kind == CS_STRUCT && symbol_first(c, class, compiler_name(c, ".fields")) &&
        !symbol_first(c, class, compiler_name(c, ".ctor")))
        compiler_report(c, class->place,
                        "the struct '%s' has initializers, so it needs a constructor to run them",
                        class->name);
    if (contains_struct(c, class->type, class, &(Map){0}, 0))
        compiler_report(
            c, class->place,
            "the struct '%s' contains itself, or its structs nest past the limit of 256",
            class->name);
    if (c->errors.count != errors_before || (kind != CS_CLASS && kind != CS_STRUCT))
        return;

    for (const CsType *base = cs_base(c, class->type);
         !symbol_is(class, IS_ABSTRACT) && symbol_is(base->symbol, IS_ABSTRACT);
         base = cs_base(c, base))
        check_completeness(c, class, base);
    CsTypes interfaces = class->interfaces.count > 0 ? cs_interfaces(c, class->type) : (CsTypes){0};
    for (uint32_t i = 0; i < interfaces.count; i++)
        check_completeness(c, class, interfaces.items[i]);
}
