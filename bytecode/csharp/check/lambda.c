/* lambda.c: converting lambdas and method groups to delegates.
 *
 * A lambda's parameters may get their types from the delegate, but overload resolution may need the
 * lambda's result type to choose the delegate. So the lambda's body is checked once for each list
 * of parameter types that an overload offers. Each such check is a *trial* (speculative binding). A
 * trial saves its errors instead of reporting them, and leaves its returned values unconverted.
 * convert_lambda finishes the trial that is chosen.
 */
#include "bytecode/csharp/check/check.h"

BoundSymbol lambda_invoke_method(Compiler *c, const CsType *delegate)
{
    Symbol *invoke = symbol_first(c, delegate->symbol, compiler_name(c, "Invoke"));
    resolve(c, invoke);
    return (BoundSymbol){invoke, delegate};
}

const CsType *lambda_delegate_result(Compiler *c, const CsType *delegate)
{
    return cs_substitute(c, lambda_invoke_method(c, delegate).symbol->type, delegate);
}

/* `e` is a pending lambda. */
static const FunctionSyntax *syntax_of(const Expr *e)
{
    return &e->pending->syntax->lambda->function;
}

static CsTypes parameters_of(Checker *k, BoundSymbol method)
{
    CsTypes types = {0};
    for (uint32_t i = 0; i < method.symbol->parameters.count; i++)
        VECTOR_PUSH(k->c->scratch, types, overload_parameter_type(k, method, i));
    return types;
}

/* With no syntax, this makes the forwarding lambda for a method group. */
static Symbol *new_lambda(Checker *k, const DeclSyntax *syntax, CsTypes types)
{
    Symbol *lambda = declare_method(k->c, k->where, syntax, ROLE_LAMBDA);
    lambda->resolution = RESOLVED;
    lambda->place = k->place;
    lambda->is_forwarder = !syntax;
    ParameterList written = syntax ? syntax->function.parameters : (ParameterList){0};
    for (uint32_t i = 0; i < types.count; i++) {
        const ParameterSyntax *given = i < written.count ? &written.items[i] : NULL;
        VECTOR_PUSH(k->c->arena, lambda->parameters,
                    given ? local_new(k->c, lambda, given->name, types.items[i], given->place)
                          : local_generate(k->c, lambda, "$argument", types.items[i], k->place));
    }
    return lambda;
}

static Expr *make_closure(Checker *k, Symbol *lambda, const CsType *delegate)
{
    scope_use_function(k, lambda);
    lambda->code->invoke = lambda_invoke_method(k->c, delegate);
    Expr *closure = expr_new(k, EXPR_CLOSURE, delegate, NULL, NULL);
    closure->member.symbol = lambda;
    return closure;
}

/* Lambdas */

static bool has_parameters(const Symbol *lambda, CsTypes types)
{
    bool are_same = lambda->parameters.count == types.count;
    for (uint32_t i = 0; are_same && i < types.count; i++)
        are_same = lambda->parameters.items[i]->type == types.items[i];
    return are_same;
}

/* Returns the trial with these parameter types. The body is checked only if there is none yet. */
static Symbol *trial_with_types(Expr *e, CsTypes types)
{
    Checker *outer = e->pending->checker;
    Compiler *c = outer->c;
    for (uint32_t i = 0; i < e->pending->trials.count; i++)
        if (has_parameters(e->pending->trials.items[i], types))
            return e->pending->trials.items[i];
    Symbol *lambda = new_lambda(outer, e->pending->syntax->lambda, types);
    Errors earlier = c->errors;
    c->errors = (Errors){0};
    Stmt *block;
    Checker k = check_enter_function(outer, lambda, &block);
    BodySyntax body = syntax_of(e)->body;
    /* Nested lambdas need exponentially many trials, so there is a limit on repeated ones. */
    if (e->pending->trials.count > 0 && --c->trials_left < 0) {
        c->too_many_trials = e->place;
        compiler_report(c, e->place, "this lambda has had too many trials");
    } else if (body.block) {
        check_function_body(&k, block, body);
    } else {
        lambda->code->result = check_value(&k, body.expression);
    }
    lambda->code->errors = c->errors;
    c->errors = earlier;
    VECTOR_PUSH(c->scratch, e->pending->trials, lambda);
    return lambda;
}

/* Returns the trial for this delegate type, or NULL if the lambda's parameters do not match. */
static Symbol *trial_for_delegate(Expr *e, const CsType *delegate)
{
    Checker *k = e->pending->checker;
    CsTypes types = parameters_of(k, lambda_invoke_method(k->c, delegate));
    ParameterList given = syntax_of(e)->parameters;
    bool fits = given.count == types.count || syntax_of(e)->omits_parameters;
    for (uint32_t i = 0; fits && i < given.count; i++) {
        const CsType *type = given.items[i].type
                                 ? lookup_variable_type(k->c, k->where, given.items[i].type)
                                 : types.items[i];
        fits = !given.items[i].modifiers && !given.items[i].default_value &&
               (type == types.items[i] || type->kind == CS_ERROR);
    }
    return fits ? trial_with_types(e, types) : NULL;
}

/* Whether everything that the trial returns suits this result type. */
static bool returns_fit(Checker *k, Symbol *lambda, const CsType *result)
{
    const Routine *code = lambda->code;
    bool is_void = result->kind == CS_VOID;
    if (code->result)
        return is_void ? syntax_has_effect(lambda->syntax->function.body.expression)
                       : converts(k, code->result, result);
    for (uint32_t i = 0; i < code->returns.count; i++) {
        Expr *value = code->returns.items[i]->value;
        if (is_void ? value != NULL : !value || !converts(k, value, result))
            return false;
    }
    return is_void || code->returns.count > 0 || !flow_can_reach_end(k->c, lambda);
}

/* The best common type of the values that the trial returns; void if it returns none; or NULL. */
static const CsType *inferred_result(Checker *k, const Symbol *lambda)
{
    Exprs values = {0};
    if (lambda->code->result)
        VECTOR_PUSH(k->c->scratch, values, lambda->code->result);
    for (uint32_t i = 0; i < lambda->code->returns.count; i++)
        if (lambda->code->returns.items[i]->value)
            VECTOR_PUSH(k->c->scratch, values, lambda->code->returns.items[i]->value);
    bool is_void = values.count == 0 || values.items[0]->type->kind == CS_VOID;
    return is_void ? check_builtin(k, CS_VOID) : convert_common_type(k, values);
}

/* Finishes the chosen trial: reports its saved errors, and converts the values that it returns. */
static Expr *convert_lambda(Expr *e, const CsType *delegate)
{
    Compiler *c = e->pending->checker->c;
    Symbol *lambda = trial_for_delegate(e, delegate);
    if (!lambda)
        return expr_fail(e->pending->checker, e->place,
                         "this lambda's parameters are not those of '%s'", cs_name(c, delegate));
    Routine *code = lambda->code;
    for (uint32_t i = 0; i < code->errors.count; i++)
        compiler_report_as(c, code->errors.items[i].kind, code->errors.items[i].place, "%s",
                           code->errors.items[i].message);
    lambda->type = lambda_delegate_result(c, delegate);
    Checker k = {c, lambda, code->body->scope, .place = syntax_body_place(syntax_of(e)->body)};
    if (code->result)
        stmt_add(&k, code->body, check_result(&k, code->result, syntax_of(e)->body.expression));
    for (uint32_t i = 0; i < code->returns.count; i++)
        check_return(&k, code->returns.items[i]);
    e->pending->trials.count = 0; /* The trial has been changed, so it cannot be reused. */
    return make_closure(e->pending->checker, lambda, delegate);
}

/* Method groups */

static Exprs as_arguments(Checker *k, const Symbol *lambda)
{
    Exprs arguments = {0};
    for (uint32_t i = 0; i < lambda->parameters.count; i++)
        VECTOR_PUSH(k->c->scratch, arguments, expr_local(k, lambda->parameters.items[i]));
    return arguments;
}

/* Chooses the overload that suits the delegate. `*lambda` is set to an empty forwarding lambda,
 * whose parameters serve as the arguments. */
static BoundSymbol choose_method(Expr *group, const CsType *delegate, Symbol **lambda)
{
    Checker *k = group->pending->checker;
    *lambda = new_lambda(k, NULL, parameters_of(k, lambda_invoke_method(k->c, delegate)));
    return overload_choose(k, overloads_in(k, group, delegate), as_arguments(k, *lambda), true);
}

/* A method group becomes a lambda that forwards to the method. As an Action<int>,
 *
 *     list.Add  becomes  (t = list, d = x => t.Add(x), d.BindTo("the method's key", t), d)
 */
static Expr *convert_group(Expr *group, const CsType *delegate)
{
    Checker *outer = group->pending->checker;
    Compiler *c = outer->c;
    Symbol *lambda;
    BoundSymbol method = choose_method(group, delegate, &lambda);
    if (!method.symbol) {
        /* Try again with both static and instance methods, so check_receiver can explain. */
        Overloads any = overloads_in(outer, group, delegate);
        any.filter = STATIC_OR_INSTANCE;
        method = overload_choose(outer, any, as_arguments(outer, lambda), true);
    }
    if (!method.symbol)
        return expr_fail(outer, group->place,
                         "no accessible method '%s' has the parameters and the result of '%s'",
                         group->member.symbol->name, cs_name(c, delegate));
    Expr *object = check_receiver(outer, group->left, method, group->pending->syntax);
    if (object && expr_is_error(object))
        return object;
    Local *target = object ? expr_temporary(outer, object) : NULL;

    Stmt *block;
    lambda->type = lambda_delegate_result(c, delegate);
    Checker k = check_enter_function(outer, lambda, &block);
    Expr *call = expr_new(&k, EXPR_CALL, cs_substitute(c, method.symbol->type, method.owner),
                          target ? scope_use(&k, target) : NULL, NULL);
    if (object)
        call->left->is_through_base = object->is_through_base;
    overload_pass(&k, call, method, as_arguments(&k, lambda));
    stmt_add(&k, block,
             check_result(&k, check_dispatch(&k, call, method), &(ExprSyntax){.kind = NODE_CALL}));

    /* Two delegates are equal if they have the same method and the same object. Each conversion
     * makes a different lambda, so the delegate records the object and a key for the method. */
    const CsType *any = check_builtin(outer, CS_OBJECT);
    const char *key = compiler_name(
        c, "%s.%s:%u:%u",
        cs_name(c, method.symbol->generic ? method.symbol->parent->type : method.owner),
        method.symbol->name, method.symbol->place.line, method.symbol->place.column);
    Expr *closure = make_closure(outer, lambda, delegate);
    Local *made = expr_temporary(outer, closure);
    Expr *name = expr_constant(outer, check_builtin(outer, CS_STRING), compiler_string(c, key));
    Expr *binding = target ? LIBRARY_CALL(outer, "Delegate.BindTo", expr_local(outer, made), name,
                                          convert(outer, expr_local(outer, target), any))
                           : LIBRARY_CALL(outer, "Delegate.Bind", expr_local(outer, made), name);
    Expr *e = expr_let(outer, made, closure, expr_then(outer, binding, expr_local(outer, made)));
    return target ? expr_let(outer, target, object, e) : e;
}

/* Lambdas and method groups alike */

bool lambda_converts(Checker *k, Expr *e, const CsType *to, bool ignores_errors)
{
    Symbol *lambda;
    if (e->kind == EXPR_GROUP)
        return choose_method(e, to, &lambda).symbol != NULL;
    lambda = trial_for_delegate(e, to);
    if (!lambda || lambda->code->errors.count > 0)
        return lambda && ignores_errors;
    return returns_fit(k, lambda, lambda_delegate_result(k->c, to));
}

Expr *lambda_convert(Expr *e, const CsType *to)
{
    return e->kind == EXPR_GROUP ? convert_group(e, to) : convert_lambda(e, to);
}

const CsType *lambda_result_type(Expr *e, const CsType *to)
{
    Symbol *lambda;
    if (e->kind != EXPR_GROUP) {
        lambda = trial_for_delegate(e, to);
        return lambda ? inferred_result(e->pending->checker, lambda) : NULL;
    }
    BoundSymbol method = choose_method(e, to, &lambda);
    return method.symbol ? cs_substitute(e->pending->checker->c, method.symbol->type, method.owner)
                         : NULL;
}

/* The Action or Func type with these parameters and this result, or NULL if the library has
 * none. */
static const CsType *action_or_func(Checker *k, CsTypes types, const CsType *result)
{
    if (!result || result->kind == CS_UINT)
        return NULL;
    if (result->kind != CS_VOID)
        VECTOR_PUSH(k->c->scratch, types, result);
    Symbol *class = library_class(k->c, result->kind == CS_VOID ? "Action" : "Func");
    while (class && class->type->arguments.count != types.count)
        class = symbol_next(k->c, class);
    return class ? cs_instance(k->c, class, types) : NULL;
}

const CsType *lambda_natural_type(Expr *e)
{
    Checker *k = e->pending->checker;
    if (e->kind == EXPR_GROUP) {
        Symbol *method = e->member.symbol;
        resolve(k->c, method);
        if (symbol_next(k->c, method) || method->generic || !method->type)
            return NULL;
        return action_or_func(k, parameters_of(k, e->member),
                              cs_substitute(k->c, method->type, e->member.owner));
    }
    CsTypes types = {0};
    for (uint32_t i = 0; i < syntax_of(e)->parameters.count; i++) {
        const ExprSyntax *type = syntax_of(e)->parameters.items[i].type;
        if (!type)
            return NULL;
        VECTOR_PUSH(k->c->scratch, types, lookup_variable_type(k->c, k->where, type));
    }
    return action_or_func(k, types, inferred_result(k, trial_with_types(e, types)));
}
