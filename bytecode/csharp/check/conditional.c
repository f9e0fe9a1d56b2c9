/* conditional.c: the operators that choose which operand to evaluate: `?:`, `?.` and `??`.
 *
 * A `?:` or a switch expression is a *choice* among results. Its type is their common type. If they
 * have none, or if that type does not suit its target, each result is converted to the target
 * instead, as in `int? n = c ? 1 : null`.
 */
#include "bytecode/csharp/check/check.h"

/* Choices */

Expr *choice_new(Checker *k, Expr *condition, Expr *left, Expr *right)
{
    Expr *e = expr_conditional(k, check_builtin(k, CS_UNTYPED), condition, left, right);
    e->is_choice = true;
    return e;
}

/* A switch expression is an EXPR_LET around a chain of conditionals. */
bool choice_converts(Checker *k, const Expr *choice, const CsType *to)
{
    return (choice->kind == EXPR_LET || converts(k, choice->left, to)) &&
           converts(k, choice->right, to);
}

Expr *choice_convert(Checker *k, Expr *choice, const CsType *to)
{
    Expr *e = arena_copy(k->c->arena, choice, sizeof *choice);
    e->type = to;
    if (e->kind != EXPR_LET)
        e->left = convert(k, e->left, to);
    e->right = convert(k, e->right, to);
    e->writes_locals |= e->left->writes_locals || e->right->writes_locals;
    return e;
}

Expr *choice_finish(Checker *k, Expr *choice, Exprs results)
{
    for (uint32_t i = 0; i < results.count; i++)
        if (expr_is_error(results.items[i]))
            return choice_convert(k, choice, results.items[i]->type);
    const CsType *type = convert_common_type(k, results);
    return type ? choice_convert(k, choice, type) : choice;
}

Expr *check_conditional(Checker *k, const ExprSyntax *node)
{
    Expr *condition = check_condition(k, node->conditional.condition);
    Expr *left = check_value(k, node->conditional.then);
    Expr *right = check_value(k, node->conditional.otherwise);
    Expr *e = choice_finish(k, choice_new(k, condition, left, right), EXPRS(left, right));
    bool is_constant = cs_has_values(e->type) && condition->kind == EXPR_CONSTANT &&
                       expr_is_constant(e->left) && expr_is_constant(e->right);
    return !is_constant ? e : condition->value.integer ? e->left : e->right;
}

/* Tests for null */

static bool can_be_null(Checker *k, const CsType *type)
{
    return cs_may_be_null(type) || cs_nullable_value(k->c, type);
}

/* The value that a saved operand has when it is not null. */
static Expr *when_not_null(Checker *k, Expr *e)
{
    return cs_nullable_value(k->c, e->type) ? nullable_value(k, e) : e;
}

/* a?.b  becomes  (t = a) != null ? t.b : null
 * As a statement, it becomes  if ((t = a) != null) t.b;  which is kept in Expr.effect. */
Expr *check_if_not_null(Checker *k, const ExprSyntax *node)
{
    Expr *object = check_typed(k, node->if_not_null.object);
    if (!expr_is_error(object) && !can_be_null(k, object->type))
        return expr_fail(k, node->place, "'?' needs a value that may be null, and '%s' never is",
                         cs_name(k->c, object->type));
    Local *saved = expr_temporary(k, object);
    saved->is_alias = object->type->kind == CS_PARAMETER; /* T may turn out to be a struct. */
    Expr *outer_receiver = k->receiver;
    k->receiver = when_not_null(k, expr_local(k, saved));
    Expr *access = check_value(k, node->if_not_null.access);
    k->receiver = outer_receiver;
    if (access->kind == EXPR_GROUP)
        access = require_type(k, access);
    if (expr_is_error(access))
        return expr_then(k, object, access);

    Expr *test = check_is_null(k, expr_local(k, saved), OP_CNE);
    Expr *effect = expr_let(k, saved, object,
                            expr_conditional(k, check_builtin(k, CS_VOID), test,
                                             access->effect ? access->effect : access, NULL));
    const CsType *type = access->type;
    if (cs_is_value(type) && !cs_nullable_value(k->c, type))
        type = cs_nullable(k->c, type);
    /* An unconstrained T cannot be made nullable, so such an expression is only a statement. */
    if (!cs_is_reference(k->c, type) && !cs_nullable_value(k->c, type))
        return effect;
    Expr *result =
        expr_let(k, saved, object,
                 expr_conditional(k, type, test, convert(k, access, type), expr_default(k, type)));
    result->effect = effect;
    return result;
}

/* a ?? b  becomes  (t = a) != null ? t : b */
Expr *check_coalescing(Checker *k, Expr *left, Expr *right)
{
    left = require_type(k, left);
    if (expr_is_error(left) || expr_is_error(right))
        return expr_new(k, EXPR_ERROR, check_builtin(k, CS_ERROR), left, right);
    if (left->type->kind == CS_NULL && cs_has_values(right->type))
        return expr_retyped(k, right, right->type);

    Local *saved = expr_temporary(k, left);
    Expr *value = when_not_null(k, expr_local(k, saved));
    const CsType *type = converts(k, right, value->type)  ? value->type
                         : converts(k, right, left->type) ? left->type
                                                          : right->type;
    if (!can_be_null(k, left->type) || !cs_has_values(type) || !converts(k, value, type))
        return expr_fail(k, k->place, "'?\?' cannot be applied to %s and %s",
                         expr_description(k, left), expr_description(k, right));
    Expr *test = check_is_null(k, expr_local(k, saved), OP_CNE);
    return expr_let(
        k, saved, left,
        expr_conditional(k, type, test, convert(k, value, type), convert(k, right, type)));
}
