/* assignment.c: checking the expressions that write to a variable: =, +=, ??=, ++, ref and out. */
#include "bytecode/csharp/check/check.h"

Expr *check_store(Checker *k, Expr *target, Expr *value)
{
    target = require_variable(k, target);
    return expr_assign(k, target, convert(k, value, target->type));
}

/* a ??= b  becomes  a ?? (a = b). For an `int? a` and an int b, the result is an int. */
static Expr *check_coalescing_store(Checker *k, Expr *target, Expr *old, Expr *operand)
{
    const CsType *value = cs_nullable_value(k->c, old->type);
    bool gives_value = value && converts(k, operand, value);
    Expr *store = check_store(k, target, operand);
    return check_coalescing(k, old, gives_value ? nullable_value(k, store) : store);
}

/* The target of `+=` or `++` appears twice in the tree, as it is both read and written. So its
 * object and its indices are saved first, to be evaluated only once. A target with an error is
 * replaced by a bare error, or the tree for `-- -- -- x` would double in size at each `--`. */
static Expr *target_to_update(Checker *k, Prelude *prelude, Expr *target)
{
    bool is_variable = target->kind == EXPR_LOCAL || target->kind == EXPR_FIELD ||
                       target->kind == EXPR_ELEMENT || target->kind == EXPR_PROPERTY;
    if (expr_is_error(target))
        return expr_new(k, EXPR_ERROR, target->type, NULL, NULL);
    return is_variable ? prelude_save_parts(k, prelude, target) : require_variable(k, target);
}

/* a += b  becomes  a = a + b */
static Expr *check_compound(Checker *k, const ExprSyntax *node)
{
    Operator op = node->assign.op;
    Expr *target = check_target(k, node->assign.target);
    if (target->kind == EXPR_PROPERTY && target->member.symbol->is_event &&
        (op == OPERATOR_PLUS || op == OPERATOR_MINUS))
        return event_subscribe(k, target, op, check_value(k, node->assign.value));

    Prelude prelude = {0};
    target = target_to_update(k, &prelude, target);
    Expr *old = require_value(k, target);
    Expr *operand = check_value(k, node->assign.value);
    if (op == OPERATOR_COALESCE)
        return prelude_finish(k, prelude, check_coalescing_store(k, target, old, operand));

    Expr *result = check_binary(k, op, old, operand);
    bool is_shift = op == OPERATOR_SHIFT_LEFT || op == OPERATOR_SHIFT_RIGHT ||
                    op == OPERATOR_SHIFT_RIGHT_UNSIGNED;
    /* C# casts the result back: with `byte b`, `b += 1` becomes `b = (byte)(b + 1)`. */
    bool may_narrow = cs_is_number(cs_without_nullable(k->c, result->type)) &&
                      (converts(k, operand, old->type) || is_shift);
    return prelude_finish(
        k, prelude,
        check_store(k, target, may_narrow ? convert_explicitly(k, result, old->type) : result));
}

Expr *check_assignment(Checker *k, const ExprSyntax *node)
{
    if (node->assign.op != OPERATOR_NONE)
        return check_compound(k, node);
    if (node->assign.target->kind == NODE_TUPLE)
        return check_deconstruction(k, node->assign.target, node->assign.value, NULL);
    if (check_is_discard(k, node->assign.target))
        return check_typed(k, node->assign.value);
    Expr *target = check_target(k, node->assign.target);
    return check_store(k, target, check_value(k, node->assign.value));
}

/* ++a  becomes  a = a + 1,  and  a++  becomes  (t = a, a = t + 1, t) */
Expr *check_increment(Checker *k, const ExprSyntax *node)
{
    Prelude prelude = {0};
    Expr *target = target_to_update(k, &prelude, check_target(k, node->unary.operand));
    Expr *old = require_value(k, target);
    Expr *e = check_store(k, target, check_unary(k, node->unary.op, old));
    if (node->kind == NODE_POSTFIX && !expr_is_error(e)) {
        Expr *effect = e;
        Local *saved = expr_temporary(k, old);
        Expr *store = check_store(k, target, check_unary(k, node->unary.op, expr_local(k, saved)));
        e = expr_let(k, saved, old, expr_then(k, store, expr_local(k, saved)));
        e->effect = effect;
    }
    return prelude_finish(k, prelude, e);
}

/* With no type, it stays untyped until arguments_pass gives it the type of its parameter. */
Expr *check_out_variable(Checker *k, const char *name, const CsType *type)
{
    Local *local = name && strcmp(name, "_") != 0
                       ? scope_declare(k, name, type, k->place)
                       : scope_declare_generated(k, "$out", type, k->place);
    scope_track(k, local);
    Expr *variable = expr_local(k, local);
    variable->type = type ? type : check_builtin(k, CS_UNTYPED);
    return expr_address(k, variable, IS_OUT);
}

static Expr *check_address(Checker *k, const ExprSyntax *node, Modifiers passing)
{
    if (passing == IS_OUT && node->kind == NODE_DECLARATION)
        return check_out_variable(k, node->declaration.name,
                                  check_declared_type(k, node->declaration.type));
    if (passing == IS_OUT && check_is_discard(k, node))
        return check_out_variable(k, NULL, NULL);
    Expr *target = passing == IS_IN ? check_raw(k, node) : check_target(k, node);
    if (target->kind == EXPR_PROPERTY && target->member.symbol->is_event)
        target = event_field(k, target);
    if (target->kind == EXPR_PROPERTY)
        return expr_fail(
            k, target->place,
            "'%s' is a property, and only a variable can be passed with 'ref' or 'out'",
            symbol_title(k->c, target->member.symbol));
    bool is_usable = passing == IS_IN && expr_is_variable(target);
    return expr_address(k, is_usable ? target : require_variable(k, target), passing);
}

Expr *check_by_ref(Checker *k, const ExprSyntax *node)
{
    Place outer = k->place;
    k->place = node->place;
    Expr *address = check_address(k, node->by_ref.variable, node->by_ref.passing);
    k->place = outer;
    return address;
}
