/* operator.c: checking unary and binary operators.
 *
 * The types of the operands decide what an operator does. An operator that a class defines comes
 * first, and then those that C# defines. It becomes an opcode, a call, or a constant. Tests such as
 * `opcode >= OP_CEQ`, which is true of the comparisons, rely on the order of the opcodes.
 */
#include "bytecode/csharp/check/check.h"

/* Numeric promotion: the first of C#'s arithmetic types to which both operands convert; or NULL. */
static const CsType *promote(Checker *k, Expr *left, Expr *right)
{
    static const CsKind kinds[] = {CS_INT, CS_UINT, CS_LONG, CS_ULONG, CS_FLOAT, CS_DOUBLE};
    if (!cs_has_values(left->type) || !cs_has_values(right->type))
        return NULL;
    bool are_integers = cs_is_integer(left->type) && cs_is_integer(right->type);
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        const CsType *type = check_builtin(k, kinds[i]);
        /* A long and a ulong both convert to float, but C# does not add them that way. */
        if (converts(k, left, type) && converts(k, right, type))
            return are_integers && cs_is_real(type) ? NULL : type;
    }
    return NULL;
}

/* Casts a result back to the type of its operand, as C# does for an enum or for ++. */
static Expr *cast_back(Checker *k, Expr *e, const CsType *type)
{
    Checker inside = *k;
    inside.is_unchecked = true;
    return convert_explicitly(&inside, e, type);
}

static Expr *as_number(Checker *k, Expr *e)
{
    return convert_explicitly(k, e, cs_underlying(k->c, e->type));
}

/* Unary operators */

/* Gives NULL if C# has no such operator for the type. */
static Expr *predefined_unary(Checker *k, Operator op, Expr *operand)
{
    const CsType *type = operand->type;
    const CsType *bool_type = check_builtin(k, CS_BOOL);
    if (op == OPERATOR_NOT)
        return converts(k, operand, bool_type)
                   ? number_operation(k, OP_NOT, convert(k, operand, bool_type), NULL)
                   : NULL;
    if (op == OPERATOR_INCREMENT || op == OPERATOR_DECREMENT) {
        Operator step = op == OPERATOR_INCREMENT ? OPERATOR_PLUS : OPERATOR_MINUS;
        return number_can_be_cast(type) || (promote(k, operand, operand) &&
                                            converts_type(k, promote(k, operand, operand), type))
                   ? cast_back(k, check_binary(k, step, operand, expr_integer(k, CS_INT, 1)), type)
                   : NULL;
    }
    if (op == OPERATOR_COMPLEMENT && type->kind == CS_ENUM)
        return cast_back(k, check_unary(k, op, as_number(k, operand)), type);

    type = promote(k, operand, operand);
    if (type && op == OPERATOR_MINUS && type->kind == CS_UINT)
        type = check_builtin(k, CS_LONG);
    if (!type || (op == OPERATOR_COMPLEMENT && cs_is_real(type)) ||
        (op == OPERATOR_MINUS && type->kind == CS_ULONG))
        return NULL;
    operand = convert(k, operand, type);
    /* `+x` changes nothing, but it is a value, and cannot be assigned as x can. */
    if (op == OPERATOR_PLUS)
        return operand->kind == EXPR_CONSTANT ? operand : expr_retyped(k, operand, type);
    return number_operation(k, op == OPERATOR_MINUS ? OP_NEG : OP_NOT, operand, NULL);
}

Expr *check_unary(Checker *k, Operator op, Expr *operand)
{
    if (expr_is_error(operand))
        return operand;
    Expr *e = user_operator(k, op, EXPRS(operand));
    if (!e && cs_has_values(operand->type))
        e = cs_nullable_value(k->c, operand->type) ? nullable_unary(k, op, operand)
                                                   : predefined_unary(k, op, operand);
    return e ? e
             : expr_fail(k, k->place, "'%s' cannot be applied to %s", operator_info[op].text,
                         expr_description(k, operand));
}

/* Binary operators. Each on_ function is the rule for one family of operand types. It gives NULL if
 * it does not apply, and check_binary then tries the next. */

static Opcode opcode_for(Operator op)
{
    static const Opcode opcodes[OPERATOR_COUNT] = {[OPERATOR_PLUS] = OP_ADD,
                                                   [OPERATOR_MINUS] = OP_SUB,
                                                   [OPERATOR_MULTIPLY] = OP_MUL,
                                                   [OPERATOR_DIVIDE] = OP_DIV,
                                                   [OPERATOR_REMAINDER] = OP_REM,
                                                   [OPERATOR_AND] = OP_AND,
                                                   [OPERATOR_OR] = OP_OR,
                                                   [OPERATOR_XOR] = OP_XOR,
                                                   [OPERATOR_SHIFT_LEFT] = OP_SHL,
                                                   [OPERATOR_SHIFT_RIGHT] = OP_SHR,
                                                   [OPERATOR_EQUAL] = OP_CEQ,
                                                   [OPERATOR_NOT_EQUAL] = OP_CNE,
                                                   [OPERATOR_LESS] = OP_CLT,
                                                   [OPERATOR_LESS_EQUAL] = OP_CLE,
                                                   [OPERATOR_GREATER] = OP_CGT,
                                                   [OPERATOR_GREATER_EQUAL] = OP_CGE,
                                                   [OPERATOR_SHIFT_RIGHT_UNSIGNED] = OP_SHR};
    return opcodes[op];
}

static bool is_equality(Operator op)
{
    return op == OPERATOR_EQUAL || op == OPERATOR_NOT_EQUAL;
}

static bool is_bitwise(Operator op)
{
    return op == OPERATOR_AND || op == OPERATOR_OR || op == OPERATOR_XOR;
}

static Expr *on_user_types(Checker *k, Operator op, Expr *left, Expr *right)
{
    return user_operator(k, op, EXPRS(left, right));
}

/* An operand that has its own conversion to string uses that, and not its ToString. */
static Expr *string_if_possible(Checker *k, Expr *e)
{
    const CsType *string = check_builtin(k, CS_STRING);
    return cs_has_values(e->type) && converts(k, e, string) ? convert(k, e, string) : e;
}

static Expr *on_strings(Checker *k, Operator op, Expr *left, Expr *right)
{
    if ((left->type->kind != CS_STRING && right->type->kind != CS_STRING) ||
        (op != OPERATOR_PLUS && !is_equality(op)))
        return NULL;
    if (op == OPERATOR_PLUS)
        return check_concatenation(k, string_if_possible(k, left), string_if_possible(k, right));
    const CsType *string = check_builtin(k, CS_STRING);
    if (!converts(k, left, string) || !converts(k, right, string))
        return NULL;
    Expr *folded = fold_operation(k, opcode_for(op), check_builtin(k, CS_BOOL), left, right);
    if (folded)
        return folded;
    Expr *equal =
        LIBRARY_CALL(k, "Native.AreEqual", convert(k, left, string), convert(k, right, string));
    return op == OPERATOR_EQUAL ? equal : check_unary(k, OPERATOR_NOT, equal);
}

Expr *check_is_null(Checker *k, Expr *value, Opcode comparison)
{
    if (cs_nullable_value(k->c, value->type))
        return comparison == OP_CNE ? nullable_has_value(k, value)
                                    : check_unary(k, OPERATOR_NOT, nullable_has_value(k, value));
    if (!expr_is_error(value) && !cs_may_be_null(value->type))
        return expr_fail(k, k->place, "'%s' is a value type, so it is never null",
                         cs_name(k->c, value->type));
    const CsType *object = check_builtin(k, CS_OBJECT);
    return number_operation(k, comparison, convert(k, value, object), expr_default(k, object));
}

static Expr *on_null(Checker *k, Operator op, Expr *left, Expr *right)
{
    Expr *other = left->type->kind == CS_NULL ? right : left;
    if (!is_equality(op) || (other == left && right->type->kind != CS_NULL) ||
        !cs_has_values(other->type))
        return NULL;
    if (cs_may_be_null(other->type) || cs_nullable_value(k->c, other->type))
        return check_is_null(k, other, opcode_for(op));
    /* A value type is never null. C# allows the comparison, with only a warning. */
    return expr_then(k, other, expr_integer(k, CS_BOOL, op == OPERATOR_NOT_EQUAL));
}

/* == and != compare identity, except that two delegates are compared by value. */
static Expr *on_references(Checker *k, Operator op, Expr *left, Expr *right)
{
    Compiler *c = k->c;
    const CsType *a = left->type;
    const CsType *b = right->type;
    bool may_be_related = a->kind == CS_PARAMETER || b->kind == CS_PARAMETER ||
                          a->kind == CS_INTERFACE || b->kind == CS_INTERFACE;
    if (!is_equality(op) || !cs_is_reference(c, a) || !cs_is_reference(c, b) ||
        !(may_be_related || cs_is_subtype(c, a, b) || cs_is_subtype(c, b, a)))
        return NULL;
    const CsType *delegate = library_class(c, "Delegate", 0)->type;
    if (!cs_is_subtype(c, a, delegate) || !cs_is_subtype(c, b, delegate))
        return number_operation(k, opcode_for(op), left, right);
    Expr *equal = LIBRARY_CALL(k, "Delegate.AreEqual", left, right);
    return op == OPERATOR_EQUAL ? equal : check_unary(k, OPERATOR_NOT, equal);
}

/* The VM's shift keeps the sign, so  a >>> b  becomes  (int)((uint)a >> b) */
static Expr *on_shifts(Checker *k, Operator op, Expr *left, Expr *right)
{
    Opcode opcode = opcode_for(op);
    const CsType *type = opcode == OP_SHL || opcode == OP_SHR ? promote(k, left, left) : NULL;
    if (!type || cs_is_real(type) || !converts(k, right, check_builtin(k, CS_INT)))
        return NULL;
    left = convert(k, left, type);
    if (op == OPERATOR_SHIFT_RIGHT_UNSIGNED)
        left = cast_back(k, left,
                         check_builtin(k, cs_kinds[type->kind].size == 8 ? CS_ULONG : CS_UINT));
    return cast_back(
        k, number_operation(k, opcode, left, convert(k, right, check_builtin(k, CS_INT))), type);
}

static Expr *on_numbers(Checker *k, Operator op, Expr *left, Expr *right)
{
    Opcode opcode = opcode_for(op);
    const CsType *type = opcode == OP_SHL || opcode == OP_SHR ? NULL : promote(k, left, right);
    if (!type || (is_bitwise(op) && cs_is_real(type)))
        return NULL;
    left = convert(k, left, type);
    return number_operation(k, opcode, left, convert(k, right, type));
}

static Expr *on_bools(Checker *k, Operator op, Expr *left, Expr *right)
{
    const CsType *type = check_builtin(k, CS_BOOL);
    if (!(is_bitwise(op) || is_equality(op)) || !converts(k, left, type) ||
        !converts(k, right, type))
        return NULL;
    left = convert(k, left, type);
    return number_operation(k, opcode_for(op), left, convert(k, right, type));
}

/* enum + int and enum - int give the enum, as do &, | and ^ on two enums. enum - enum gives a
 * number. Two values of one enum can also be compared. */
static Expr *on_enums(Checker *k, Operator op, Expr *left, Expr *right)
{
    const CsType *type = left->type->kind == CS_ENUM ? left->type : right->type;
    if (type->kind != CS_ENUM)
        return NULL;
    const CsType *number = cs_underlying(k->c, type);
    Expr *other = left->type == type ? right : left;
    bool is_offset = other->type != type && converts(k, other, number) &&
                     (op == OPERATOR_PLUS || op == OPERATOR_MINUS);
    bool is_comparison = opcode_for(op) >= OP_CEQ;
    if (!is_offset &&
        (!converts(k, other, type) || !(is_bitwise(op) || is_comparison || op == OPERATOR_MINUS)))
        return NULL;
    left = as_number(k, convert(k, left, is_offset && left == other ? number : type));
    right = as_number(k, convert(k, right, is_offset && right == other ? number : type));
    Expr *result = on_numbers(k, op, left, right);
    if (!result || is_comparison)
        return result;
    return convert_explicitly(k, result, is_offset || is_bitwise(op) ? type : number);
}

static Expr *check_logical(Checker *k, Operator op, Expr *left, Expr *right)
{
    Expr *e = user_logical_operator(k, op, left, right);
    if (e)
        return e;
    bool is_and = op == OPERATOR_LOGICAL_AND;
    const CsType *bool_type = check_builtin(k, CS_BOOL);
    left = convert(k, left, bool_type);
    right = convert(k, right, bool_type);
    e = fold_operation(k, is_and ? OP_AND : OP_OR, bool_type, left, right);
    return e ? e : expr_new(k, is_and ? EXPR_AND : EXPR_OR, bool_type, left, right);
}

/* Target typing for `x == default` and `d == Method`: an untyped side takes the type of the other
 * side. */
static Expr *typed_like(Checker *k, Expr *e, const Expr *other)
{
    bool can_take = e->type->kind == CS_UNTYPED && !e->is_tuple && cs_has_values(other->type) &&
                    converts(k, e, other->type);
    return can_take ? convert(k, e, other->type) : e;
}

Expr *check_binary(Checker *k, Operator op, Expr *left, Expr *right)
{
    static Expr *(*const rules[])(Checker *, Operator, Expr *, Expr *) = {
        on_user_types, on_null,    on_strings, nullable_binary, on_references,   on_enums,
        on_shifts,     on_numbers, on_bools,   tuple_compare,   delegate_combine};
    if (op == OPERATOR_LOGICAL_AND || op == OPERATOR_LOGICAL_OR)
        return check_logical(k, op, left, right);
    if (op == OPERATOR_COALESCE)
        return check_coalescing(k, left, right);
    if (is_equality(op)) {
        left = typed_like(k, left, right);
        right = typed_like(k, right, left);
    }
    if (expr_is_error(left) && expr_is_pending(right, NODE_LAMBDA))
        lambda_report_refusals(right);
    if (expr_is_error(left) || expr_is_error(right))
        return expr_new(k, EXPR_ERROR, check_builtin(k, CS_ERROR), left, right);

    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        Expr *e = rules[i](k, op, left, right);
        if (e)
            return e;
    }
    compiler_report(k->c, k->place, "'%s' cannot be applied to %s and %s", operator_info[op].text,
                    expr_description(k, left), expr_description(k, right));
    return expr_new(k, EXPR_ERROR, check_builtin(k, CS_ERROR), left, right);
}
