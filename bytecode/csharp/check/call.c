/* call.c: checking calls of methods, constructors and delegates. `nameof(x)` is here too, since it
 * parses as a call. */
#include "bytecode/csharp/check/check.h"

Exprs check_arguments(Checker *k, ExprList nodes)
{
    Exprs arguments = {0};
    for (uint32_t i = 0; i < nodes.count; i++) {
        const ExprSyntax *node = nodes.items[i];
        bool is_by_ref = node->kind == NODE_BY_REF || node->kind == NODE_OUT_VARIABLE;
        Expr *argument = is_by_ref ? check_by_ref(k, node) : check_value(k, node);
        VECTOR_PUSH(k->c->scratch, arguments, argument);
    }
    return arguments;
}

Expr *check_failed_call(Checker *k, Expr *object, Exprs arguments)
{
    Expr *failed = expr_new(k, EXPR_ERROR, check_builtin(k, CS_ERROR), object, NULL);
    for (uint32_t i = 0; i < arguments.count; i++) {
        Expr *argument = arguments.items[i];
        if (argument->kind == EXPR_ADDRESS && argument->type->kind == CS_UNTYPED)
            argument->left->local->type = failed->type; /* An `out var` */
        /* Treat `ref` as `out`, so that flow.c adds no second error about the variable. */
        if (argument->kind == EXPR_ADDRESS)
            argument->is_out = true;
        expr_add(k, failed, argument);
    }
    return failed;
}

Expr *check_dispatch(Checker *k, Expr *call, BoundSymbol method)
{
    call->member = method;
    if (method.symbol->role == ROLE_LOCAL_FUNCTION)
        scope_use_function(k, method.symbol);
    if (!call->left || !call->left->is_through_base)
        return call;
    call->member = resolve_virtual_call(k->c, call->left->type, method);
    if (symbol_is(call->member.symbol, IS_ABSTRACT))
        return expr_fail(k, call->place, "'%s' is abstract, so 'base' cannot call it",
                         symbol_title(k->c, call->member.symbol));
    return call;
}

/* .NET evaluates an interpolated message only if the assertion fails, so we do the same:
 *
 *     Debug.Assert(c, $"...")  becomes  if (!c) Native.Fail($"...")
 */
static Expr *defer_message(Checker *k, const Expr *call)
{
    Expr *failed = check_unary(k, OPERATOR_NOT, call->items.items[0]);
    return expr_conditional(k, call->type, failed,
                            LIBRARY_CALL(k, "Native.Fail", call->items.items[1]), NULL);
}

/* Applies the extra rules for calls of a few library methods. */
static Expr *check_library_call(Checker *k, Expr *call, Exprs arguments)
{
    const Symbol *method = call->member.symbol;
    check_formats(k, call);
    if (arguments.count != 2)
        return call;
    const Expr *second = arguments.items[1];
    if (method->parent == library_class(k->c, "Debug") && second->is_interpolated)
        return defer_message(k, call);
    if (symbol_has_attribute(method, ATTRIBUTE_LISTS_ITEMS) &&
        cs_ancestor(k->c, second->type, library_class(k->c, "Dictionary")))
        return expr_fail_as(k, ERROR_UNSUPPORTED, second->place,
                            "listing the entries of a Dictionary is not in syncvm's subset of C#");
    return call;
}

Expr *check_group_call(Checker *k, Expr *group, Exprs arguments)
{
    BoundSymbol method = overload_choose(k, overloads_in(k, group, NULL), arguments, false);
    Expr *object = method.symbol ? check_receiver(k, group->left, method, group->pending->syntax)
                                 : group->left;
    if (!method.symbol || (object && expr_is_error(object)))
        return check_failed_call(k, object, arguments);
    Expr *call = expr_new(k, EXPR_CALL, cs_substitute(k->c, method.symbol->type, method.owner),
                          object, NULL);
    /* The default values are those of the override that the object's declared type has. */
    overload_pass(k, call, object ? resolve_virtual_call(k->c, object->type, method) : method,
                  arguments);
    call = check_dispatch(k, call, method);
    return call->kind == EXPR_CALL && method.symbol->imports->is_library
               ? check_library_call(k, call, arguments)
               : call;
}

Expr *check_constructor_call(Checker *k, const CsType *type, Exprs arguments, const CsType *through)
{
    BoundSymbol first = {symbol_first(k->c, type->symbol, compiler_name(k->c, ".ctor")), type};
    if (!first.symbol)
        compiler_report_as(k->c, ERROR_UNSUPPORTED, k->place,
                           "'new' cannot make a '%s' in syncvm's subset of C#",
                           cs_name(k->c, type));
    BoundSymbol constructor =
        first.symbol ? overload_choose(k, (Overloads){first, .through = through}, arguments, false)
                     : first;
    if (!constructor.symbol)
        return check_failed_call(k, NULL, arguments);
    Expr *call = expr_new(k, EXPR_CALL, check_builtin(k, CS_VOID), NULL, NULL);
    call->member = constructor;
    overload_pass(k, call, constructor, arguments);
    return call;
}

static Expr *check_nameof(Checker *k, const ExprSyntax *node)
{
    const ExprSyntax *name = node->call.arguments.items[0];
    if (!syntax_is_name(name))
        return expr_fail(k, name->place, "'nameof' needs a name");
    Checker inside = *k;
    inside.is_in_nameof = true;
    const Local *local = name->kind == NODE_NAME ? scope_find(k, name->name.text) : NULL;
    if (!local && expr_is_error(check_raw(&inside, name)))
        return expr_error(k);
    return expr_constant(k, check_builtin(k, CS_STRING), compiler_string(k->c, name->name.text));
}

/* `nameof` is not reserved, so a program may declare its own method of that name. */
static bool is_nameof(Checker *k, const ExprSyntax *node)
{
    const ExprSyntax *name = node->call.callee;
    return name->kind == NODE_NAME && strcmp(name->name.text, "nameof") == 0 &&
           node->call.arguments.count == 1 && !scope_find(k, name->name.text) &&
           !lookup_name(k->c, k->where, name, LOOK_FOR_ANYTHING).symbol;
}

/* The callee is not a method, so it must be a delegate:  d(x)  becomes  d.Invoke(x) */
static Expr *check_delegate_call(Checker *k, Expr *callee, const ExprSyntax *node, Exprs arguments)
{
    const char *name =
        syntax_word(node->call.callee) ? syntax_word(node->call.callee) : "this value";
    if (callee->kind == EXPR_TYPE && !expr_is_error(callee))
        callee = expr_fail(k, callee->place, "'%s' is a type; write 'new %s(...)' to make one",
                           name, name);
    callee = require_type(k, require_value(k, callee));
    if (callee->type->kind == CS_INT && strcmp(name, "Count") == 0 &&
        node->call.callee->kind == NODE_MEMBER)
        callee = expr_fail_as(
            k, ERROR_UNSUPPORTED, callee->place,
            "'Count' is a property here, with no (); LINQ is not in syncvm's subset of C#");
    if (!expr_is_error(callee) && !cs_is_delegate(callee->type))
        callee = expr_fail(k, callee->place,
                           "'%s' is of type '%s' and no method, so it cannot be called", name,
                           cs_name(k->c, callee->type));
    if (expr_is_error(callee))
        return check_failed_call(k, callee, arguments);
    Expr *group = expr_pending(k, EXPR_GROUP, NULL);
    group->left = callee;
    group->member = lambda_invoke_method(k->c, callee->type);
    return check_group_call(k, group, arguments);
}

Expr *check_call(Checker *k, const ExprSyntax *node)
{
    if (is_nameof(k, node))
        return check_nameof(k, node);
    Expr *callee = check_raw(k, node->call.callee);
    Exprs arguments = check_arguments(k, node->call.arguments);
    return callee->kind == EXPR_GROUP ? check_group_call(k, callee, arguments)
                                      : check_delegate_call(k, callee, node, arguments);
}
