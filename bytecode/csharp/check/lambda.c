/* lambda.c: converting lambdas to delegates. Method groups are in delegate.c.
 *
 * A lambda's parameters may get their types from the delegate, but overload resolution may need the
 * lambda's result type to choose the delegate. So the lambda's body is checked once for each list
 * of parameter types that an overload offers. Each such check is a *trial* (speculative binding). A
 * trial saves its errors instead of reporting them, and leaves its returned values unconverted.
 * convert_lambda finishes the trial that is chosen.
 */
#include <assert.h>

#include "bytecode/csharp/check/check.h"

BoundSymbol lambda_invoke_method(Compiler *c, const CsType *delegate)
{
    Symbol *invoke = symbol_first(c, delegate->symbol, compiler_name(c, "Invoke"));
    resolve(c, invoke);
    return (BoundSymbol){invoke, delegate};
}

static const CsType *result_of(Compiler *c, const CsType *delegate)
{
    return bound_type(c, lambda_invoke_method(c, delegate));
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
        VECTOR_PUSH(k->c->scratch, types, bound_parameter_type(k->c, method, i));
    return types;
}

/* Several parameters that are called `_` are discards. */
static bool is_discard(ParameterList parameters, uint32_t index)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < parameters.count && count < 2; i++)
        count += parameters.items[i].name == parameters.items[index].name;
    return count > 1 && strcmp(parameters.items[index].name, "_") == 0;
}

/* A parameter that is not written is passed as that of `invoke` is. */
static Symbol *new_lambda(Checker *k, const DeclSyntax *syntax, CsTypes types, const Symbol *invoke)
{
    Symbol *lambda = declare_method(k->c, k->where, syntax, ROLE_LAMBDA);
    lambda->resolution = RESOLVED;
    lambda->place = k->place;
    lambda->is_generated = !syntax;
    ParameterList written = syntax ? syntax->function.parameters : (ParameterList){0};
    for (uint32_t i = 0; i < types.count; i++) {
        const ParameterSyntax *given = i < written.count ? &written.items[i] : NULL;
        Local *parameter =
            given && !is_discard(written, i)
                ? local_new(k->c, lambda, given->name, types.items[i], given->place)
                : local_generate(k->c, lambda, "$argument", types.items[i], k->place);
        assert(given || invoke);
        parameter->modifiers =
            (given ? given->modifiers : invoke->parameters.items[i]->modifiers) & IS_BY_REF;
        parameter->modifiers |= parameter->modifiers & IS_IN ? IS_READONLY : 0;
        VECTOR_PUSH(k->c->arena, lambda->parameters, parameter);
    }
    return lambda;
}

Symbol *lambda_generate(Checker *k, BoundSymbol invoke)
{
    resolve(k->c, invoke.symbol);
    Symbol *lambda = new_lambda(k, NULL, parameters_of(k, invoke), invoke.symbol);
    lambda->type = bound_type(k->c, invoke);
    return lambda;
}

Exprs lambda_forwarded_arguments(Checker *k, const Symbol *lambda)
{
    Exprs arguments = {0};
    for (uint32_t i = 0; i < lambda->parameters.count; i++) {
        Local *parameter = lambda->parameters.items[i];
        Expr *argument = expr_local(k, parameter);
        if (local_is_by_ref(parameter))
            argument = expr_address(k, argument, parameter->modifiers & IS_BY_REF);
        VECTOR_PUSH(k->c->scratch, arguments, argument);
    }
    return arguments;
}

Expr *lambda_closure(Checker *k, Symbol *lambda, BoundSymbol invoke)
{
    scope_use_function(k, lambda);
    lambda->code->invoke = invoke;
    Expr *closure = expr_new(k, EXPR_CLOSURE, invoke.owner, NULL, NULL);
    closure->member.symbol = lambda;
    return closure;
}

/* Trials */

static bool has_parameters(const Symbol *lambda, CsTypes types)
{
    bool are_same = lambda->parameters.count == types.count;
    for (uint32_t i = 0; are_same && i < types.count; i++)
        are_same = lambda->parameters.items[i]->type == types.items[i];
    return are_same;
}

/* Returns the trial with these parameter types. The body is checked only if there is none yet. */
static Symbol *trial_with_types(Expr *e, CsTypes types, const Symbol *invoke)
{
    Checker *outer = e->pending->checker;
    Compiler *c = outer->c;
    for (uint32_t i = 0; i < e->pending->trials.count; i++)
        if (has_parameters(e->pending->trials.items[i], types))
            return e->pending->trials.items[i];
    Symbol *lambda = new_lambda(outer, e->pending->syntax->lambda, types, invoke);
    Errors earlier = c->errors;
    c->errors = (Errors){0};
    Stmt *block;
    Checker k = check_enter_function(outer, lambda, &block);
    BodySyntax body = syntax_of(e)->body;
    /* Nested lambdas need exponentially many trials, so there is a limit on repeated ones. */
    if (e->pending->trials.count > 0 && --c->trials_left < 0) {
        c->too_many_trials = e->place;
        compiler_report(c, e->place, "this lambda has had too many trials");
    } else if (body.block || symbol_is(lambda, IS_ASYNC)) {
        check_function_body(&k, block, body);
    } else {
        lambda->code->result = check_value(&k, body.expression);
    }
    lambda->code->errors = c->errors;
    c->errors = earlier;
    VECTOR_PUSH(c->scratch, e->pending->trials, lambda);
    return lambda;
}

CsTypes lambda_written_types(Expr *e)
{
    Checker *k = e->pending->checker;
    CsTypes types = {0};
    for (uint32_t i = 0; i < syntax_of(e)->parameters.count; i++) {
        const ExprSyntax *type = syntax_of(e)->parameters.items[i].type;
        if (!type)
            return (CsTypes){0};
        VECTOR_PUSH(k->c->scratch, types, lookup_variable_type(k->c, k->where, type));
    }
    return types;
}

/* Returns the trial for this delegate type, or NULL if the lambda's parameters do not match. */
static Symbol *trial_for_delegate(Expr *e, const CsType *delegate)
{
    Checker *k = e->pending->checker;
    BoundSymbol invoke = lambda_invoke_method(k->c, delegate);
    CsTypes types = parameters_of(k, invoke);
    CsTypes written = lambda_written_types(e);
    ParameterList given = syntax_of(e)->parameters;
    bool fits = given.count == types.count || syntax_of(e)->omits_parameters;
    for (uint32_t i = 0; fits && i < given.count; i++) {
        uint32_t differences =
            given.items[i].modifiers ^ invoke.symbol->parameters.items[i]->modifiers;
        fits = !(differences & IS_BY_REF) &&
               (written.count == 0 || cs_same(written.items[i], types.items[i]) ||
                written.items[i]->kind == CS_ERROR);
    }
    return fits ? trial_with_types(e, written.count ? written : types, invoke.symbol) : NULL;
}

/* Whether everything that the trial returns suits this result type. */
static bool returns_fit(Checker *k, Symbol *lambda, const CsType *result)
{
    const Routine *code = lambda->code;
    result = code->async_body ? async_returned_type(k->c, result) : result;
    if (!result)
        return false;
    bool is_void = result->kind == CS_VOID;
    if (code->result)
        return is_void ? syntax_has_effect(lambda->syntax->function.body.expression)
                       : converts(k, code->result, result);
    for (uint32_t i = 0; i < code->returns.count; i++) {
        Expr *value = code->returns.items[i]->value;
        if (is_void ? value != NULL : !value || !converts(k, value, result))
            return false;
    }
    return is_void || code->returns.count > 0 ||
           !flow_can_reach_end(k->c, code->async_body ? code->async_body : lambda);
}

/* The best common type of the values that the trial returns; void if it returns none; the
 * error type if it has errors; or NULL. */
static const CsType *inferred_result(Checker *k, const Symbol *lambda)
{
    if (lambda->code->errors.count > 0)
        return check_builtin(k, CS_ERROR);
    Exprs values = {0};
    if (lambda->code->result)
        VECTOR_PUSH(k->c->scratch, values, lambda->code->result);
    for (uint32_t i = 0; i < lambda->code->returns.count; i++)
        if (lambda->code->returns.items[i]->value)
            VECTOR_PUSH(k->c->scratch, values, lambda->code->returns.items[i]->value);
    bool is_void = values.count == 0 || values.items[0]->type->kind == CS_VOID;
    const CsType *type = is_void ? check_builtin(k, CS_VOID) : convert_common_type(k, values);
    if (!type || !lambda->code->async_body)
        return type;
    return library_type(k->c, "Task", is_void ? (CsTypes){0} : ONE_TYPE(type));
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
    lambda->type = result_of(c, delegate);
    Checker k = {c, lambda, code->body->scope, .place = syntax_body_place(syntax_of(e)->body)};
    if (code->async_body)
        async_finish(&k, code->body);
    else if (code->result)
        stmt_add(&k, code->body, check_result(&k, code->result, syntax_of(e)->body.expression));
    for (uint32_t i = 0; i < code->returns.count && !code->async_body; i++)
        check_return(&k, code->returns.items[i], lambda->type);
    e->pending->trials.count = 0; /* The trial has been changed, so it cannot be reused. */
    return lambda_closure(e->pending->checker, lambda, lambda_invoke_method(c, delegate));
}

void lambda_report_refusals(Expr *e)
{
    Checker *k = e->pending->checker;
    CsTypes types = lambda_written_types(e);
    while (types.count < syntax_of(e)->parameters.count)
        VECTOR_PUSH(k->c->scratch, types, check_builtin(k, CS_ERROR));
    const Symbol *lambda = e->pending->trials.count > 0 ? e->pending->trials.items[0]
                                                        : trial_with_types(e, types, NULL);
    for (uint32_t i = 0; i < lambda->code->errors.count; i++) {
        CompileError error = lambda->code->errors.items[i];
        if (error.kind == ERROR_UNSUPPORTED)
            compiler_report_as(k->c, error.kind, error.place, "%s", error.message);
    }
}

/* Lambdas and method groups alike */

bool lambda_converts(Checker *k, Expr *e, const CsType *to, bool ignores_errors)
{
    if (e->kind == EXPR_GROUP)
        return delegate_choose_method(e, to, true).symbol != NULL;
    Symbol *lambda = trial_for_delegate(e, to);
    if (!lambda || lambda->code->errors.count > 0)
        return lambda && ignores_errors;
    return returns_fit(k, lambda, result_of(k->c, to));
}

Expr *lambda_convert(Expr *e, const CsType *to)
{
    return e->kind == EXPR_GROUP ? delegate_from_group(e, to) : convert_lambda(e, to);
}

const CsType *lambda_result_type(Expr *e, const CsType *to)
{
    Checker *k = e->pending->checker;
    if (e->kind != EXPR_GROUP) {
        Symbol *lambda = trial_for_delegate(e, to);
        return lambda ? inferred_result(k, lambda) : NULL;
    }
    BoundSymbol method = delegate_choose_method(e, to, false);
    return method.symbol ? bound_type(k->c, method) : NULL;
}

/* The Action or Func type with these parameters and this result, or NULL if the library has none.
 * After an error any result will do, since converting the lambda only reports the error. */
static const CsType *action_or_func(Checker *k, CsTypes types, const CsType *result)
{
    if (!result)
        return NULL;
    if (result->kind != CS_VOID)
        VECTOR_PUSH(k->c->scratch, types,
                    result->kind == CS_ERROR ? check_builtin(k, CS_OBJECT) : result);
    const CsType *type = library_type(k->c, result->kind == CS_VOID ? "Action" : "Func", types);
    return type && type->kind != CS_ERROR ? type : NULL;
}

bool lambda_fits_action(const Expr *e)
{
    ParameterList given = syntax_of(e)->parameters;
    for (uint32_t i = 0; i < given.count; i++)
        if (!given.items[i].type || given.items[i].modifiers || given.items[i].default_value)
            return false;
    return given.count <= 4;
}

const CsType *lambda_natural_type(Expr *e)
{
    Checker *k = e->pending->checker;
    if (e->kind == EXPR_GROUP) {
        Symbol *method = e->member.symbol;
        resolve(k->c, method);
        if (symbol_next(k->c, method) || method->generic || !method->type || e->is_extension)
            return NULL;
        return action_or_func(k, parameters_of(k, e->member), bound_type(k->c, e->member));
    }
    if (!lambda_fits_action(e))
        return NULL;
    CsTypes types = lambda_written_types(e);
    return action_or_func(k, types, inferred_result(k, trial_with_types(e, types, NULL)));
}
