/* resolve.c: working out each symbol's type, signature or constant value from its syntax.
 *
 * One symbol may need another, as in `const int A = B + 1`, so this recurses. Symbol.resolution
 * ends a cycle, and Compiler.depth ends a chain that is too long.
 */
#include "bytecode/csharp/symbols/symbol.h"

/* What each level of resolving adds to Compiler.depth. NESTING_LIMIT levels must fit, with a few to
 * spare for the code that started them. */
#define RESOLUTION_COST (CHECKER_DEPTH_LIMIT / (NESTING_LIMIT + 8))

/* Signatures */

static void resolve_parameters(Compiler *c, Symbol *method, ParameterList nodes)
{
    for (uint32_t i = 0; i < nodes.count; i++) {
        const ParameterSyntax *node = &nodes.items[i];
        Local *parameter = local_new(c, method, node->name,
                                     lookup_variable_type(c, method, node->type), node->place);
        bool may_be_optional = !(node->modifiers & (IS_REF | IS_OUT | IS_PARAMS | IS_THIS));
        parameter->modifiers = node->modifiers | (node->modifiers & IS_IN ? IS_READONLY : 0);
        parameter->is_optional = node->default_value && may_be_optional;
        if (node->default_value && !may_be_optional)
            compiler_report(
                c, node->place,
                "the ref, out, params or this parameter '%s' cannot have a default value",
                node->name);
        else if (node->default_value)
            c->evaluate_constant(c, method, node->default_value, parameter->type,
                                 &parameter->value);
        else if (i > 0 && nodes.items[i - 1].default_value && !(node->modifiers & IS_PARAMS))
            compiler_report(c, node->place,
                            "'%s' follows an optional parameter, so it must be optional too",
                            node->name);
        if ((node->modifiers & IS_PARAMS) && i + 1 < nodes.count)
            compiler_report(c, node->place, "'%s' has 'params', so it must come last", node->name);
        VECTOR_PUSH(c->arena, method->parameters, parameter);
    }
}

static void add_parameter(Compiler *c, Symbol *method, const char *name, const CsType *type)
{
    VECTOR_PUSH(c->arena, method->parameters,
                local_new(c, method, compiler_name(c, "%s", name), type, method->place));
}

/* The signature of a method that the compiler supplies, and that is no accessor. */
static void resolve_supplied_method(Compiler *c, Symbol *method)
{
    Symbol *class = method->parent;
    if (method->role == ROLE_MULTICAST) {
        method->type = class->type;
        add_parameter(c, method, "list", cs_array(c, cs_base(c, class->type)));
    }
    /* The initializers of fields can use the parameters of a primary constructor. */
    if (method->role == ROLE_FIELD_INITIALIZERS && class->primary) {
        resolve(c, class->primary);
        for (uint32_t i = 0; i < class->primary->parameters.count; i++) {
            const Local *parameter = class->primary->parameters.items[i];
            add_parameter(c, method, parameter->name, parameter->type);
        }
    }
}

/* The I of `void I.M()`, which the class must implement. */
static const CsType *resolve_interface(Compiler *c, Symbol *member)
{
    const ExprSyntax *syntax = member->syntax->interface;
    const CsType *interface = lookup_type(c, member, syntax);
    if (interface->kind == CS_ERROR || member->parent->has_bad_base)
        return c->types[CS_ERROR];
    if (member->parent->type->kind == CS_INTERFACE)
        compiler_report_as(c, ERROR_UNSUPPORTED, syntax->place,
                           "an explicit implementation inside an interface is not in syncvm's "
                           "subset of C#; put it in the class");
    else if (interface->kind != CS_INTERFACE || !cs_is_subtype(c, member->parent->type, interface))
        compiler_report(c, syntax->place, "'%s' is not an interface that '%s' implements",
                        cs_name(c, interface), member->parent->name);
    else
        return interface;
    return c->types[CS_ERROR];
}

static void resolve_method(Compiler *c, Symbol *method)
{
    Symbol *property = method->property;
    /* A generic override or explicit implementation inherits the constraints of its type
     * parameters, so they are not known until its signature has been matched with another's. */
    bool inherits_constraints =
        method->generic && (symbol_is(method, IS_OVERRIDE) || method->syntax->interface);
    c->unresolved_bases += inherits_constraints;
    /* Until then, C# takes its `T?` for a nullable value, unless its `where` says otherwise. */
    for (uint32_t i = 1; inherits_constraints && i <= symbol_arity(method); i++) {
        Symbol *parameter =
            method->generic->arguments.items[method->generic->arguments.count - i]->symbol;
        parameter->constraints =
            parameter->constraints ? parameter->constraints : CONSTRAINT_STRUCT;
    }
    const CsType *result =
        method->type_syntax ? lookup_type(c, method, method->type_syntax) : c->types[CS_VOID];
    if (property) {
        resolve(c, property);
        resolve_parameters(c, method, property->syntax->property.parameters);
        if (method->role == ROLE_GETTER)
            result = property->type;
        else
            add_parameter(c, method, "value", property->type);
        method->interface = property->interface;
    } else if (method->syntax) {
        resolve_parameters(c, method, method->syntax->function.parameters);
    }
    c->unresolved_bases -= inherits_constraints;
    if (!property && method->syntax && method->syntax->interface)
        method->interface = resolve_interface(c, method);
    method->type = result;
    if (!property && !method->syntax)
        resolve_supplied_method(c, method);

    if (symbol_is(method, IS_OVERRIDE))
        dispatch_find_overridden(c, method);
    else if (symbol_is(method, IS_VIRTUAL | IS_ABSTRACT))
        method->root = method;
    if (method->interface && method->interface->kind != CS_ERROR &&
        !dispatch_find_implemented(c, method).symbol)
        compiler_report(c, (property ? property : method)->place,
                        "'%s' has no member '%s' of this type and with these parameters",
                        cs_name(c, method->interface), (property ? property : method)->name);
}

static void resolve_variable(Compiler *c, Symbol *symbol)
{
    symbol->type = lookup_variable_type(c, symbol, symbol->type_syntax);
    if (symbol->kind != SYMBOL_PROPERTY)
        return;
    resolve_parameters(c, symbol, symbol->syntax->property.parameters);
    symbol->interface = symbol->syntax->interface ? resolve_interface(c, symbol) : NULL;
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
    const CsType *type = cs_underlying(c, member->parent->type);
    const CsKindInfo *info = &cs_kinds[type->kind];
    uint64_t largest = UINT64_MAX >> (64 - 8 * info->size + info->is_signed);
    uint64_t previous = (uint64_t)member->previous->value.integer;
    if (member->previous->resolution != RESOLVING && previous != largest)
        return (int64_t)(previous + 1);
    compiler_report(c, member->place,
                    "the value of '%s' depends on itself, or is too large for '%s'", member->name,
                    cs_name(c, type));
    return 0;
}

static void resolve_constant(Compiler *c, Symbol *constant)
{
    bool is_in_enum = !constant->type_syntax;
    const ExprSyntax *value = constant->syntax->initializer;
    constant->type = is_in_enum ? constant->parent->type
                                : lookup_variable_type(c, constant, constant->type_syntax);
    if (value) {
        const CsType *type = is_in_enum ? cs_underlying(c, constant->type) : constant->type;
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
    } else if (symbol->kind == SYMBOL_CLASS) {
        resolve_bases(c, symbol);
    } else if (symbol->kind == SYMBOL_TYPE_PARAMETER) {
        resolve_constraints(c, symbol);
    } else if (symbol->kind == SYMBOL_METHOD) {
        resolve_method(c, symbol);
    } else if (symbol->kind == SYMBOL_CONSTANT) {
        resolve_constant(c, symbol);
    } else {
        resolve_variable(c, symbol);
    }
    c->depth -= RESOLUTION_COST;
    symbol->resolution = RESOLVED;
}
