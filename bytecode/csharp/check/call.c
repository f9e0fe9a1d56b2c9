/* call.c: checking calls of methods, constructors and delegates. `nameof(x)` is here too, since it
 * parses as a call. */
#include "bytecode/csharp/check/check.h"

Expr *check_failed_call(Checker *k, Expr *object, Exprs arguments)
{
    Expr *failed = expr_new(k, EXPR_ERROR, check_builtin(k, CS_ERROR), object, NULL);
    for (uint32_t i = 0; i < arguments.count; i++) {
        Expr *argument = arguments.items[i];
        if (argument->kind == EXPR_ADDRESS && argument->type->kind == CS_UNTYPED)
            argument->left->local->type = failed->type; /* An `out var` */
        if (expr_is_pending(argument, NODE_LAMBDA))
            lambda_report_refusals(argument);
        /* Treat `ref` as `out`, so that flow.c adds no second error about the variable. */
        if (argument->kind == EXPR_ADDRESS)
            argument->passing = IS_OUT;
        expr_add(k, failed, argument);
    }
    return failed;
}

/* A method may change the struct that it is called on. If that struct is readonly here, the method
 * gets a *defensive copy*. The variable of a foreach or a using is not copied. */
static Expr *protect_object(Checker *k, Expr *object, const Symbol *method)
{
    const Expr *variable = object;
    while (variable->kind == EXPR_FIELD && variable->left &&
           cs_may_be_struct(variable->left->type) &&
           !symbol_is(variable->member.symbol, IS_READONLY))
        variable = variable->left;
    bool is_exempt = symbol_is(method, IS_READONLY) ||
                     (method->role == ROLE_GETTER && method->property->backing) ||
                     (variable->kind == EXPR_LOCAL && !variable->local->is_parameter) ||
                     (cs_is_struct(object->type) && symbol_is(object->type->symbol, IS_READONLY));
    return !is_exempt && expr_is_readonly(k, object) ? expr_as_value(k, object) : object;
}

/* Whether an argument for an `object` might have a ToString that the program has written. */
static bool may_run_own_code(const Expr *argument)
{
    if (argument->kind == EXPR_NEW_ARRAY) {
        bool may = false;
        for (uint32_t i = 0; i < argument->items.count; i++)
            may |= may_run_own_code(argument->items.items[i]);
        return may;
    }
    const CsType *type = expr_is_upcast(argument) ? argument->left->type : argument->type;
    type = type->kind == CS_ARRAY ? type->element : type;
    return type->kind == CS_OBJECT || type->kind == CS_INTERFACE || type->kind == CS_PARAMETER ||
           type->arguments.count > 0 ||
           ((type->kind == CS_CLASS || type->kind == CS_STRUCT) &&
            !type->symbol->imports->is_library);
}

/* In .NET all output takes the lock of Console.Out. Each lock gives `syncvm explore` more schedules
 * to try, so here output takes it only in a program that could notice: one whose own ToString may
 * run under the lock, or that names Console.Out. See library/System/Console.cs. */
static void note_console_use(Checker *k, const Expr *call)
{
    Compiler *c = k->c;
    const Symbol *method = call->member.symbol;
    if (k->where->imports->is_library || method->parent != library_class(c, "Console", 0))
        return;
    for (uint32_t i = 0; i < call->items.count; i++)
        c->locks_console |= may_run_own_code(call->items.items[i]);
}

Expr *check_dispatch(Checker *k, Expr *call, BoundSymbol method)
{
    call->member = method;
    note_console_use(k, call);
    if (method.symbol->role == ROLE_LOCAL_FUNCTION)
        scope_use_function(k, method.symbol);
    if (call->left && cs_may_be_struct(call->left->type))
        call->left = protect_object(k, call->left, method.symbol);
    if (!call->left || !call->left->is_through_base)
        return call;
    Expr *self = call->left->left ? call->left->left : call->left;
    Symbol *by_fields = cs_is_struct(self->type)
                            ? symbol_first(k->c, self->type->symbol,
                                           compiler_name(k->c, "ValueType%s", method.symbol->name))
                            : NULL;
    if (by_fields && by_fields->template) /* See library/System/ImpliedMembers.cs. */
        return expr_call(k, (BoundSymbol){by_fields, self->type}, self, call->items.items);
    call->member = dispatch_target(k->c, call->left->type, method);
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

/* Applies the extra rules for calls of a few methods. */
static Expr *check_special_call(Checker *k, Expr *call, Exprs arguments)
{
    const Symbol *method = call->member.symbol;
    /* If no part of its class gives a partial method a body, calls of it are left out. */
    if (symbol_is(method, IS_PARTIAL) && !syntax_has_body(method->syntax))
        return expr_conditional(k, call->type, expr_integer(k, CS_BOOL, false), call, NULL);
    if (symbol_is(method, IS_EXTERN) && method->parent == library_class(k->c, "Fields", 0))
        return record_expand_call(k, call);
    bool is_interpolated_assert = arguments.count == 2 && arguments.items[1]->is_interpolated &&
                                  method->name == compiler_name(k->c, "Assert") &&
                                  method->parent == library_class(k->c, "Debug", 0);
    return is_interpolated_assert ? defer_message(k, call) : call;
}

Expr *check_chosen_call(Checker *k, Candidate chosen, Expr *object, Exprs arguments)
{
    uint32_t errors_before = k->c->errors.count;
    Expr *call = expr_new(k, EXPR_CALL, bound_type(k->c, chosen.method), object, NULL);
    arguments_pass(k, call, chosen, arguments);
    call = check_dispatch(k, call, chosen.method);
    /* The type arguments that were inferred from a faulty lambda would lead to false errors. */
    bool has_faulty_lambda = k->c->errors.count > errors_before;
    for (uint32_t i = 0; i < call->items.count; i++) {
        const Expr *argument = call->items.items[i];
        const Expr *body =
            argument->kind == EXPR_CLOSURE ? argument->member.symbol->code->result : NULL;
        has_faulty_lambda |= body && expr_is_error(body);
    }
    if (chosen.method.symbol->generic && has_faulty_lambda)
        call->type = check_builtin(k, CS_ERROR);
    return call->kind == EXPR_CALL && !expr_is_error(call) ? check_special_call(k, call, arguments)
                                                           : call;
}

Expr *check_group_call(Checker *k, Expr *group, Exprs arguments)
{
    uint32_t written_count = arguments.count;
    Candidate chosen = extension_or_member(k, group, overloads_in(k, group), &arguments, false);
    Expr *object = !chosen.method.symbol ? group->left
                   : arguments.count > written_count
                       ? NULL
                       : check_receiver(k, group->left, chosen.method, group->pending->syntax);
    if (!chosen.method.symbol || (object && expr_is_error(object)))
        return check_failed_call(k, object, arguments);
    return check_chosen_call(k, chosen, object, arguments);
}

Expr *check_constructor_call(Checker *k, const CsType *type, Exprs arguments, const CsType *through)
{
    BoundSymbol first = {symbol_first(k->c, type->symbol, compiler_name(k->c, ".ctor")), type};
    Candidate chosen = {0};
    if (first.symbol) {
        Overloads overloads = overloads_named(k, first, type);
        overloads.through = through;
        chosen = overload_choose(k, overloads, arguments, false);
    } else {
        compiler_report(k->c, k->place, "'%s' has no constructor that takes arguments",
                        cs_name(k->c, type));
    }
    if (!chosen.method.symbol)
        return check_failed_call(k, NULL, arguments);
    Expr *call = expr_new(k, EXPR_CALL, check_builtin(k, CS_VOID), NULL, NULL);
    call->member = chosen.method;
    arguments_pass(k, call, chosen, arguments);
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
    return expr_string(k, name->name.text);
}

/* `nameof` is not reserved, so a program may declare its own method of that name. */
static bool is_nameof(Checker *k, const ExprSyntax *node)
{
    const ExprSyntax *name = node->call.callee;
    return name->kind == NODE_NAME && strcmp(name->name.text, "nameof") == 0 &&
           node->call.arguments.count == 1 && !scope_find(k, name->name.text) &&
           !lookup_name(k->c, k->where, name, LOOK_FOR_ANYTHING).symbol;
}

/* Calls something that has been checked, and is raw. `name` is how it was written. If it
 * is not a method, it must be a delegate:  d(x)  becomes  d.Invoke(x) */
static Expr *call_callee(Checker *k, Expr *callee, const ExprSyntax *name, Exprs arguments)
{
    /* In `list.Count(test)`, the property Count does not hide the extension method. */
    bool is_data = (callee->kind == EXPR_PROPERTY || callee->kind == EXPR_FIELD) &&
                   !cs_is_delegate(callee->type) && syntax_is_name(name);
    Expr *extension = is_data ? extension_group(k, callee->left, name) : NULL;
    if (extension || callee->kind == EXPR_GROUP)
        return check_group_call(k, extension ? extension : callee, arguments);

    const char *word =
        syntax_is_name(name) || name->kind == NODE_BUILTIN ? syntax_word(name) : "this value";
    if (callee->kind == EXPR_TYPE && !expr_is_error(callee))
        callee = expr_fail(k, callee->place, "'%s' is a type; write 'new %s(...)' to make one",
                           word, word);
    callee = require_type(k, require_value(k, callee));
    if (!expr_is_error(callee) && !cs_is_delegate(callee->type))
        callee = expr_fail(k, callee->place,
                           "'%s' is of type '%s' and no method, so it cannot be called", word,
                           cs_name(k->c, callee->type));
    return expr_is_error(callee) ? check_failed_call(k, callee, arguments)
                                 : check_group_call(k, delegate_invoke_group(k, callee), arguments);
}

Expr *check_call_on(Checker *k, Expr *object, const char *name, Exprs arguments)
{
    const ExprSyntax *syntax = syntax_name(k, name);
    return call_callee(k, check_member_of(k, object, syntax), syntax, arguments);
}

/* The source text of a name such as `order.Name`; or NULL for any other expression. */
static const char *dotted_name(Compiler *c, const ExprSyntax *node)
{
    if (node->kind != NODE_MEMBER)
        return node->kind == NODE_NAME ? node->name.text : node->kind == NODE_THIS ? "this" : NULL;
    const char *qualifier = dotted_name(c, node->name.qualifier);
    return qualifier ? compiler_name(c, "%s.%s", qualifier, node->name.text) : NULL;
}

/* ThrowIfNull(order.Name)  becomes  ThrowIfNull(order.Name, "order.Name") */
static void add_argument_name(Checker *k, Symbol *method, ExprList nodes, Exprs *arguments)
{
    resolve(k->c, method);
    if (nodes.count == 0 || nodes.count + 1 != method->parameters.count ||
        VECTOR_LAST(*arguments)->label)
        return;
    const char *name = dotted_name(k->c, nodes.items[0]);
    Expr *text = name ? expr_string(k, name)
                      : expr_fail_as(k, ERROR_UNSUPPORTED, k->place,
                                     "in syncvm's subset of C#, '%s' can name only a variable or a "
                                     "member; pass the name as its last argument",
                                     method->name);
    VECTOR_PUSH(k->c->scratch, *arguments, text);
}

Expr *check_call(Checker *k, const ExprSyntax *node)
{
    if (is_nameof(k, node))
        return check_nameof(k, node);
    Expr *callee = check_raw(k, node->call.callee);
    Exprs arguments = check_arguments(k, node->call.arguments);
    Symbol *method = callee->kind == EXPR_GROUP ? callee->member.symbol : NULL;
    if (method && symbol_is(method, IS_STATIC) &&
        symbol_has_attribute(method->parent, ATTRIBUTE_NAMES_ARGUMENT))
        add_argument_name(k, method, node->call.arguments, &arguments);
    return call_callee(k, callee, node->call.callee, arguments);
}
