/* delegate.c: making delegates from methods, combining delegates, and what makes two equal.
 *
 * Every delegate is the closure of some lambda. A method group becomes a lambda that calls the
 * method, and `a + b` becomes a lambda that calls each of a list (a *multicast* delegate).
 *
 * In .NET two delegates are equal if they have the same method and the same *target*, which is the
 * object that the method runs on. library/System/Delegate.cs compares those two.
 */
#include "bytecode/csharp/check/check.h"

/* Method groups */

Expr *delegate_invoke_group(Checker *k, Expr *delegate)
{
    Expr *group = expr_pending(k, EXPR_GROUP, NULL);
    group->left = delegate;
    group->member = lambda_invoke_method(k->c, delegate->type);
    return group;
}

/* Chooses the overload that takes `*arguments`, which stand for the delegate's parameters. */
static Candidate choose(Expr *group, const CsType *result, Exprs *arguments, MemberFilter *filter)
{
    Checker *k = group->pending->checker;
    Overloads overloads = overloads_in(k, group);
    overloads.is_for_delegate = true;
    overloads.result = result;
    overloads.filter = filter ? *filter : overloads.filter;
    return extension_or_member(k, group, overloads, arguments, true);
}

BoundSymbol delegate_choose_method(Expr *group, const CsType *delegate, bool tests_result)
{
    Checker *k = group->pending->checker;
    Symbol *lambda = lambda_generate(k, lambda_invoke_method(k->c, delegate));
    Exprs arguments = lambda_forwarded_arguments(k, lambda);
    return choose(group, tests_result ? lambda->type : NULL, &arguments, NULL).method;
}

/* Each conversion of a method makes a different lambda, so the delegate records a key for the
 * method: the name of its class, and its own name and place. */
static Expr *method_key(Checker *k, BoundSymbol method)
{
    const Symbol *symbol = method.symbol;
    Expr *own = expr_string(k, compiler_name(k->c, ".%s:%u:%u:%u", symbol->name, symbol->place.file,
                                             symbol->place.line, symbol->place.column));
    if (method.owner->is_open)
        return check_concatenation(k, expr_type_name(k, method.owner), own);
    return check_concatenation(k, expr_string(k, cs_spell(k->c, method.owner->erased, SPELL_CLR)),
                               own);
}

/* As an Action<int>,
 *
 *     list.Add  becomes  (t = list, d = x => t.Add(x), d.BindTo("the method's key", t), d)
 */
Expr *delegate_from_group(Expr *group, const CsType *delegate)
{
    Checker *outer = group->pending->checker;
    BoundSymbol invoke = lambda_invoke_method(outer->c, delegate);
    Symbol *lambda = lambda_generate(outer, invoke);
    Exprs arguments = lambda_forwarded_arguments(outer, lambda);
    Candidate chosen = choose(group, lambda->type, &arguments, NULL);
    /* Try again with both static and instance methods, so check_receiver can explain. */
    if (!chosen.method.symbol)
        chosen = choose(group, lambda->type, &arguments, &(MemberFilter){STATIC_OR_INSTANCE});
    if (!chosen.method.symbol)
        return expr_fail(outer, group->place,
                         "no accessible method '%s' has the parameters and the result of '%s'",
                         group->member.symbol->name, cs_name(outer->c, delegate));
    bool is_extension = arguments.count > lambda->parameters.count;
    Expr *object = is_extension
                       ? group->left
                       : check_receiver(outer, group->left, chosen.method, group->pending->syntax);
    if (object && expr_is_error(object))
        return object;

    Local *target = object ? expr_temporary(outer, object) : NULL;
    Stmt *block;
    Checker k = check_enter_function(outer, lambda, &block);
    Expr *receiver = target ? scope_use(&k, target) : NULL;
    if (is_extension)
        arguments.items[0] = receiver;
    else if (receiver)
        receiver->is_through_base = object->is_through_base;
    Expr *call = check_chosen_call(&k, chosen, is_extension ? NULL : receiver, arguments);
    stmt_add(&k, block, check_result(&k, call, &(ExprSyntax){.kind = NODE_CALL}));
    lambda->code->has_target = target != NULL;

    Expr *closure = lambda_closure(outer, lambda, invoke);
    Local *made = expr_temporary(outer, closure);
    Expr *binding =
        expr_library_call(outer,
                          !target        ? "Delegate.Bind"
                          : is_extension ? "Delegate.BindToAny"
                                         : "Delegate.BindTo",
                          (Expr *[]){expr_local(outer, made), method_key(outer, chosen.method),
                                     target ? expr_local(outer, target) : NULL});
    Expr *e = expr_let(outer, made, closure, expr_then(outer, binding, expr_local(outer, made)));
    return target ? expr_let(outer, target, object, e) : e;
}

/* Combining */

Expr *delegate_combine(Checker *k, Operator op, Expr *left, Expr *right)
{
    const CsType *type = cs_is_delegate(left->type) ? left->type : right->type;
    if ((op != OPERATOR_PLUS && op != OPERATOR_MINUS) || !cs_is_delegate(type) ||
        (!converts(k, left, type) && !expr_is_function(left)) ||
        (!converts(k, right, type) && !expr_is_function(right)))
        return NULL;
    left = convert(k, left, type);
    return LIBRARY_CALL(k, op == OPERATOR_PLUS ? "Delegate.Plus" : "Delegate.Minus", left,
                        convert(k, right, type));
}

/* ((D)list[index])(the lambda's own arguments) */
static Expr *call_item(Checker *k, Expr *list, Expr *index, BoundSymbol invoke)
{
    Expr *item = expr_new(k, EXPR_ELEMENT, list->type->element, list, index);
    return expr_call(k, invoke, convert_explicitly(k, item, invoke.owner),
                     lambda_forwarded_arguments(k, k->where).items);
}

/* return arguments => {
 *     for (int i = 0; i < list.Length - 1; i++) list[i](arguments);
 *     return list[i](arguments);
 * }; */
Stmt *delegate_multicast_body(Checker *outer)
{
    BoundSymbol invoke = lambda_invoke_method(outer->c, outer->where->type);
    Symbol *lambda = lambda_generate(outer, invoke);
    Stmt *block;
    Checker k = check_enter_function(outer, lambda, &block);
    Expr *list = scope_use(&k, outer->where->parameters.items[0]);
    Expr *one = expr_integer(&k, CS_INT, 1);
    Expr *index = scope_save(&k, block, "$index", expr_integer(&k, CS_INT, 0));
    Expr *last = check_binary(&k, OPERATOR_MINUS, expr_array_length(&k, list), one);
    Stmt *loop = stmt_new(&k, STMT_LOOP, check_binary(&k, OPERATOR_LESS, index, last),
                          stmt_evaluate(&k, call_item(&k, list, index, invoke)));
    loop->step =
        stmt_evaluate(&k, expr_assign(&k, index, check_binary(&k, OPERATOR_PLUS, index, one)));
    stmt_add(&k, block, loop);
    stmt_add(
        &k, block,
        check_result(&k, call_item(&k, list, index, invoke), &(ExprSyntax){.kind = NODE_CALL}));
    lambda->code->has_target = true;
    return stmt_new(outer, STMT_RETURN, lambda_closure(outer, lambda, invoke), NULL);
}

/* Equality of lambdas.
 *
 * In .NET a lambda's target is an object that holds the variables of the innermost scope that it
 * captures from; or `this`, if it captures nothing else. So two delegates of one lambda are equal
 * if they were made in the same run of that scope. Our closures hold copies of the variables, so
 * where a scope can make the delegate twice, some object of the scope must stand for that target.
 */

static const Local *captured_from(const Symbol *lambda, const Scope *scope)
{
    const Local *found = NULL;
    for (uint32_t i = 0; i < lambda->code->captures.count; i++) {
        const Local *local = lambda->code->captures.items[i];
        if (local->scope == scope && (!found || local_needs_cell(local)))
            found = local;
    }
    return found;
}

/* For each scope, the local whose cell stands for it, if no local of the program's does. */
SIDE_TABLE(scope_identities, UNTIL_MEMBER_END, const Scope *, Local *);

static Local *identity_of_scope(Compiler *c, Scope *scope)
{
    Local *identity = scope_identities_get(c, scope);
    if (!identity) {
        identity =
            local_generate(c, scope->method, "$scope", c->types[CS_BOOL], scope->method->place);
        identity->has_ref_taken = true; /* This gives it a cell. */
        identity->scope = scope;
        VECTOR_PUSH(c->arena, scope->locals, identity);
        scope_identities_put(c, scope, identity);
    }
    return identity;
}

static Local *choose_identity(Compiler *c, Symbol *lambda)
{
    bool may_repeat = lambda->is_generated; /* A local function can be converted in many places. */
    for (Scope *scope = lambda->code->body->scope->outer; scope; scope = scope->outer) {
        may_repeat |= scope->method != lambda->parent;
        const Local *captured = captured_from(lambda, scope);
        if (captured)
            return !may_repeat                  ? NULL
                   : local_needs_cell(captured) ? (Local *)captured
                                                : identity_of_scope(c, scope);
        may_repeat |= scope->is_loop;
    }
    Local *self = symbol_member(lambda)->code->self;
    return self && self->is_captured && cs_is_reference_kind(self->type) ? self : NULL;
}

void delegate_choose_identities(Compiler *c, Symbol *member)
{
    for (uint32_t i = 0; i < member->code->inner.count && !member->imports->is_library; i++) {
        Symbol *lambda = member->code->inner.items[i];
        Routine *code = lambda->code;
        if (!code->invoke.symbol || !cs_is_delegate(code->invoke.owner) || code->has_target ||
            code->captures.count == 0)
            continue;
        code->identity = choose_identity(c, lambda);
        if (code->identity) /* The function that makes the delegate needs it. */
            scope_use(&(Checker){c, .where = lambda->parent}, code->identity);
    }
}
