/* nullable.c: nullable value types, such as `int?`.
 *
 * An `int?` is the library's struct Nullable<int>, which has the fields hasValue and value. C#
 * *lifts* each operator and conversion of int to it: the result is null if an operand is.
 */
#include "bytecode/csharp/check/check.h"

Expr *nullable_has_value(Checker *k, Expr *e)
{
    return expr_library_field(k, e, k->c->nullable, "hasValue");
}

Expr *nullable_value(Checker *k, Expr *e)
{
    return expr_as_value(k, expr_library_field(k, e, k->c->nullable, "value"));
}

/* `e.Value`, which throws if there is none. */
static Expr *checked_value(Checker *k, Expr *e)
{
    Symbol *getter = library_member_of(k->c, k->c->nullable, "get_Value");
    return expr_call(k, (BoundSymbol){getter, e->type}, e, NULL);
}

/* The two parts of an operand, which need not be nullable itself. */

static Expr *has_value(Checker *k, Expr *e)
{
    return cs_nullable_value(k->c, e->type) ? nullable_has_value(k, e)
                                            : expr_integer(k, CS_BOOL, true);
}

static Expr *value_of(Checker *k, Expr *e)
{
    return cs_nullable_value(k->c, e->type) ? nullable_value(k, e) : e;
}

/* `test ? value : null` */
static Expr *value_if(Checker *k, Expr *test, Expr *value)
{
    if (expr_is_error(value))
        return value;
    const CsType *type = cs_is_value(value->type) && !cs_nullable_value(k->c, value->type)
                             ? cs_nullable(k->c, value->type)
                             : value->type;
    return expr_conditional(k, type, test, convert(k, value, type), expr_default(k, type));
}

Expr *nullable_convert(Checker *k, Expr *e, const CsType *to)
{
    const CsType *wanted = cs_nullable_value(k->c, to);
    if (!wanted) /* (int)x  becomes  x.Value */
        return convert_explicitly(k, checked_value(k, e), to);
    if (!cs_nullable_value(k->c, e->type)) {
        Expr *wrapped = expr_construct(k, to, EXPRS(convert_explicitly(k, e, wanted)));
        wrapped->is_constant = expr_is_constant(e);
        return wrapped;
    }
    Prelude prelude = {0};
    e = prelude_save(k, &prelude, e);
    return prelude_finish(
        k, prelude, value_if(k, has_value(k, e), convert_explicitly(k, value_of(k, e), wanted)));
}

/* -a  becomes  a.hasValue ? -a.value : null */
Expr *nullable_unary(Checker *k, Operator op, Expr *operand)
{
    Prelude prelude = {0};
    operand = prelude_save(k, &prelude, operand);
    return prelude_finish(
        k, prelude, value_if(k, has_value(k, operand), check_unary(k, op, value_of(k, operand))));
}

/* `bool?` has three-valued logic: false & null is false, and true | null is true. */
static Expr *three_valued(Checker *k, Operator op, Expr *a, Expr *b)
{
    const CsType *type = cs_nullable(k->c, check_builtin(k, CS_BOOL));
    /* In the order false, null, true, & gives the lesser operand and | the greater. */
    Expr *a_is_null_and_b_not_true = check_unary(
        k, OPERATOR_NOT, check_binary(k, OPERATOR_LOGICAL_OR, has_value(k, a), value_of(k, b)));
    Expr *a_is_greater =
        check_binary(k, OPERATOR_LOGICAL_OR, value_of(k, a), a_is_null_and_b_not_true);
    return expr_conditional(k, type, a_is_greater, convert(k, op == OPERATOR_OR ? a : b, type),
                            convert(k, op == OPERATOR_OR ? b : a, type));
}

static Expr *lifted(Checker *k, Operator op, Expr *a, Expr *b)
{
    Expr *result = check_binary(k, op, value_of(k, a), value_of(k, b));
    if (expr_is_error(result))
        return result;
    Expr *both = check_binary(k, OPERATOR_LOGICAL_AND, has_value(k, a), has_value(k, b));
    switch (op) {
    case OPERATOR_EQUAL: /* Two nulls are equal, */
    case OPERATOR_NOT_EQUAL:
        return expr_conditional(k, check_builtin(k, CS_BOOL), both,
                                convert(k, result, check_builtin(k, CS_BOOL)),
                                check_binary(k, op, has_value(k, a), has_value(k, b)));
    case OPERATOR_LESS: /* but null is neither less nor greater than anything. */
    case OPERATOR_LESS_EQUAL:
    case OPERATOR_GREATER:
    case OPERATOR_GREATER_EQUAL:
        return check_binary(k, OPERATOR_LOGICAL_AND, both, result);
    default:
        return (op == OPERATOR_AND || op == OPERATOR_OR) &&
                       cs_without_nullable(k->c, a->type)->kind == CS_BOOL
                   ? three_valued(k, op, a, b)
                   : value_if(k, both, result);
    }
}

/* In `x + null`, the null takes the type `x?`. */
static Expr *typed_null(Checker *k, Expr *e, const Expr *other)
{
    return e->type->kind == CS_NULL && cs_is_value(other->type)
               ? convert(k, e, cs_nullable(k->c, cs_without_nullable(k->c, other->type)))
               : e;
}

Expr *nullable_binary(Checker *k, Operator op, Expr *left, Expr *right)
{
    left = typed_null(k, left, right);
    right = typed_null(k, right, left);
    if ((!cs_nullable_value(k->c, left->type) && !cs_nullable_value(k->c, right->type)) ||
        !cs_is_value(left->type) || !cs_is_value(right->type))
        return NULL;
    Prelude prelude = {0};
    left = prelude_save(k, &prelude, left);
    right = prelude_save(k, &prelude, right);
    return prelude_finish(k, prelude, lifted(k, op, left, right));
}
