/* name.c: name binding, which turns `x` and `a.b` into the things that they refer to.
 *
 * Locals are found through scope.c, and everything else through symbols/lookup.c. A property stays
 * an EXPR_PROPERTY until it is known to be read or written, and a method's name stays an EXPR_GROUP
 * until an overload is chosen.
 */
#include "bytecode/csharp/check/check.h"

Expr *check_this(Checker *k, const ExprSyntax *node)
{
    Local *self = symbol_member(k->where)->code->self;
    if (!self || k->lacks_this)
        return expr_fail(
            k, node->place, "there is no '%s' %s", node->kind == NODE_BASE ? "base" : "this",
            self ? "in an initializer, as the object is not ready yet" : "in static code");
    Expr *e = scope_use(k, self);
    if (node->kind == NODE_BASE) {
        e = expr_new(k, EXPR_CONVERT, cs_base(k->c, self->type), e, NULL);
        e->is_through_base = true;
    }
    return e;
}

/* A variable may have the name of its own type, as in `Colour Colour { get; }`. Then the `Colour`
 * in `Colour.X` means the type if X is static. The C# standard calls this the "Color Color"
 * rule. */
static bool may_mean_type(const Expr *object, const ExprSyntax *syntax)
{
    const ExprSyntax *qualifier = syntax ? syntax->name.qualifier : NULL;
    return qualifier && qualifier->kind == NODE_NAME && object->type->symbol &&
           object->type->symbol->name == qualifier->name.text;
}

Expr *check_receiver(Checker *k, Expr *given, BoundSymbol member, const ExprSyntax *syntax)
{
    Symbol *symbol = member.symbol;
    bool is_object = given && given->kind != EXPR_TYPE;
    if (symbol_is(symbol, IS_STATIC) || symbol->role == ROLE_LOCAL_FUNCTION) {
        if (is_object && !may_mean_type(given, syntax))
            return expr_fail(k, k->place,
                             "'%s' is static, so it is reached through its class and not an object",
                             symbol_title(k->c, symbol));
        return NULL;
    }
    if (is_object)
        return given;
    Local *self = symbol_member(k->where)->code->self;
    if (!given && self && !k->lacks_this && cs_supertype(k->c, self->type, symbol->parent))
        return scope_use(k, self);
    return expr_fail(k, k->place,
                     !given && self && k->lacks_this
                         ? "'%s' belongs to the object, which an initializer cannot use yet"
                         : "'%s' is not static, so it needs an object",
                     symbol_title(k->c, symbol));
}

static Expr *check_constant_member(Checker *k, BoundSymbol member)
{
    Symbol *symbol = member.symbol;
    if (symbol->resolution == RESOLVING)
        return expr_fail(k, k->place, "the value of the constant '%s' depends on itself",
                         symbol->name);
    /* In the declaration of an enum, members of enums count as numbers, as in `B = A + 1`. */
    const CsType *type = bound_type(k->c, member);
    bool is_in_enum = symbol_class(k->where)->type->kind == CS_ENUM;
    return constant_use(k, is_in_enum ? cs_underlying(k->c, type) : type, symbol->value);
}

/* The expression for a symbol that lookup has found. `given` is the object or the type before the
 * dot, or NULL for a name that stands alone. */
static Expr *check_symbol_use(Checker *k, Expr *given, BoundSymbol member, const ExprSyntax *name)
{
    Compiler *c = k->c;
    Symbol *symbol = member.symbol;
    if (symbol->kind == SYMBOL_CLASS || symbol->kind == SYMBOL_TYPE_PARAMETER)
        return expr_new(k, EXPR_TYPE, lookup_instantiate(c, k->where, member, name), NULL, NULL);
    if (symbol->kind == SYMBOL_NAMESPACE || symbol->kind == SYMBOL_METHOD) {
        Expr *e =
            expr_pending(k, symbol->kind == SYMBOL_METHOD ? EXPR_GROUP : EXPR_NAMESPACE, name);
        e->member = member;
        e->left = given;
        return e;
    }
    if (!lookup_check_access(c, k->where, symbol, expr_through(given), name->place))
        return expr_error(k);
    resolve(c, symbol);
    Expr *object = k->is_in_nameof ? NULL : check_receiver(k, given, member, name);
    if (object && expr_is_error(object))
        return object;
    if (symbol->kind == SYMBOL_CONSTANT)
        return check_constant_member(k, member);
    if (symbol->kind == SYMBOL_FIELD)
        return expr_field(k, object, member);
    if (!symbol->type)
        return expr_fail(k, name->place, "the type of '%s' depends on itself", symbol->name);
    Expr *e = expr_new(k, EXPR_PROPERTY, bound_type(c, member), object, NULL);
    e->member = member;
    return e;
}

static Expr *check_local(Checker *k, Local *local, const ExprSyntax *node)
{
    if (local->function)
        return check_symbol_use(
            k, NULL, (BoundSymbol){local->function, symbol_context(local->function->parent)}, node);
    if (!local->type)
        return expr_fail(k, node->place,
                         local == k->initializing
                             ? "'%s' is used in its own initializer, so its type cannot be 'var'"
                             : "'%s' is used before its declaration, on line %u",
                         local->name, local->place.line);
    if (local->modifiers & IS_CONST)
        return constant_use(k, local->type, local->value);
    if (k->is_in_nameof)
        return expr_local(k, local);
    Expr *field = check_parameter_field(k, local);
    return field ? field : scope_use(k, local);
}

Expr *check_name(Checker *k, const ExprSyntax *node)
{
    const Symbol *property = symbol_member(k->where)->property;
    if (property && !property->is_indexer && !property->is_event &&
        strcmp(node->name.text, "field") == 0)
        return expr_fail_as(
            k, ERROR_UNSUPPORTED, node->place,
            "in a property, 'field' is a keyword, which is not in syncvm's subset of "
            "C#; use a field with another name");
    Local *local = node->is_global ? NULL : scope_find(k, node->name.text);
    if (local && (node->name.type_arguments.count == 0 || local->function))
        return check_local(k, local, node);
    Expr *parameter = check_primary_parameter(k, node);
    if (parameter)
        return parameter;
    BoundSymbol found = lookup_name(k->c, k->where, node, LOOK_FOR_ANYTHING);
    if (found.symbol)
        return check_symbol_use(k, NULL, found, node);
    Suggestion suggestion = {.wanted = span_of(node->name.text)};
    for (const Scope *scope = k->scope; scope && !compiler_has_too_many_errors(k->c);
         scope = scope->outer)
        for (uint32_t i = 0; i < scope->locals.count; i++)
            if (!scope->locals.items[i]->is_generated)
                suggestion_consider(&suggestion, scope->locals.items[i]->name);
    if (!compiler_has_too_many_errors(k->c))
        not_found_name(k->c, k->where, node, LOOK_FOR_ANYTHING, suggestion);
    return expr_error(k);
}

Expr *check_member_of(Checker *k, Expr *object, const ExprSyntax *name)
{
    if (expr_is_error(object))
        return object;
    Expr *element = tuple_named_element(k, object, name->name.text);
    if (element)
        return element;
    BoundSymbol found = lookup_member(k->c, k->where, object->type, name, LOOK_FOR_ANYTHING);
    bool is_usable = found.symbol && lookup_can_access(k->c, k->where, found.symbol, NULL);
    Expr *extension = is_usable ? NULL : extension_group(k, object, name);
    if (extension)
        return extension;
    if (found.symbol)
        return check_symbol_use(k, object, found, name);
    if (!compiler_has_too_many_errors(k->c))
        not_found_member(k->c, k->where, object->type, name);
    return expr_then(k, object, expr_error(k));
}

Symbol *check_find_member(Checker *k, const CsType *type, const char *name)
{
    Symbol *member =
        lookup_member(k->c, k->where, type, syntax_name(k, name), LOOK_FOR_ANYTHING).symbol;
    return member && lookup_can_access(k->c, k->where, member, NULL) ? member : NULL;
}

/* Returns the qualifier of `Colour.X` as a type if the "Color Color" rule applies (see
 * may_mean_type), or else NULL. */
static Expr *check_type_of_same_name(Checker *k, const ExprSyntax *node)
{
    const ExprSyntax *qualifier = node->name.qualifier;
    if (qualifier->kind != NODE_NAME || scope_find(k, qualifier->name.text))
        return NULL;
    Symbol *variable = lookup_name(k->c, k->where, qualifier, LOOK_FOR_ANYTHING).symbol;
    if (!variable || (variable->kind != SYMBOL_FIELD && variable->kind != SYMBOL_PROPERTY))
        return NULL;
    resolve(k->c, variable);
    const CsType *type = variable->type;
    if (!type || !type->symbol || type->symbol->name != variable->name || type->is_open)
        return NULL;
    const Symbol *member = lookup_member(k->c, k->where, type, node, LOOK_FOR_ANYTHING).symbol;
    return member && symbol_is(member, IS_STATIC) ? expr_new(k, EXPR_TYPE, type, NULL, NULL) : NULL;
}

Expr *check_member_access(Checker *k, const ExprSyntax *node)
{
    const ExprSyntax *qualifier = node->name.qualifier;
    Expr *left =
        qualifier->kind == NODE_BASE ? check_this(k, qualifier) : check_type_of_same_name(k, node);
    left = left ? left : check_raw(k, qualifier);
    if (left->kind == EXPR_GROUP)
        return expr_fail(k, left->place, "'%s' is a method; call it with ()",
                         left->member.symbol->name);
    if (left->kind != EXPR_NAMESPACE)
        return check_member_of(
            k, left->kind == EXPR_TYPE ? left : require_type(k, require_value(k, left)), node);
    Symbol *symbol = lookup_in_namespace(k->c, k->where, left->member.symbol, node);
    if (symbol)
        return check_symbol_use(k, NULL, (BoundSymbol){.symbol = symbol}, node);
    not_found_in_namespace(k->c, left->member.symbol, node);
    return expr_error(k);
}
