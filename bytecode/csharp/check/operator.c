/* operator.c: checking unary and binary operators.
 *
 * The types of the operands decide what an operator does. It becomes an opcode, a call of the
 * library, or a constant. Tests such as `opcode >= OP_CEQ`, which is true of the comparisons, rely
 * on the order of the opcodes.
 */
#include "bytecode/csharp/check/check.h"

/* An EXPR_OPERATION, folded to a constant if possible. The operands are already converted. */
static Expr *operation(Checker *k, Opcode opcode, const CsType *type, Expr *left, Expr *right)
{
    if (expr_is_error(left) || (right && expr_is_error(right)))
        return expr_new(k, EXPR_ERROR, check_builtin(k, CS_ERROR), left, right);
    Expr *e = fold_operation(k, opcode, type, left, right);
    if (!e) {
        e = expr_new(k, EXPR_OPERATION, type, left, right);
        e->opcode = opcode;
    }
    return e;
}

/* Numeric promotion: the narrowest of int, long and double that holds both operands. Where C# would
 * choose uint, so does this, and to_number then refuses it. */
static const CsType *promote(Checker *k, const Expr *left, const Expr *right)
{
    const Expr *narrower = cs_is_narrower(left->type, right->type) ? left : right;
    const CsType *wider = (narrower == left ? right : left)->type;
    if (wider->kind == CS_UINT && narrower->type->kind == CS_INT &&
        (narrower->kind != EXPR_CONSTANT || narrower->value.integer < 0))
        return check_builtin(k, CS_LONG);
    return cs_is_narrower(wider, check_builtin(k, CS_INT)) ? check_builtin(k, CS_INT) : wider;
}

/* Converts an operand to the promoted type. For uint, require_type reports the error. */
static Expr *to_number(Checker *k, Expr *e, const CsType *type)
{
    return type->kind == CS_UINT
               ? require_type(k, e->type == type ? e : expr_constant(k, type, (Constant){0}))
               : convert(k, e, type);
}

Expr *check_unary(Checker *k, Operator op, Expr *operand)
{
    const CsType *type = operand->type;
    if (type->kind == CS_ERROR)
        return operand;
    if ((op == OPERATOR_NOT && type->kind == CS_BOOL) ||
        (op == OPERATOR_COMPLEMENT && type->kind == CS_ENUM))
        return operation(k, OP_NOT, type, operand, NULL);
    if (op == OPERATOR_NOT ||
        !(op == OPERATOR_COMPLEMENT ? cs_is_integer(type) : cs_is_number(type)))
        return expr_fail_as(k, expr_error_kind(operand), k->place, "'%s' cannot be applied to %s",
                            operator_info[op].text, expr_description(k, operand));
    type = type->kind == CS_UINT && op == OPERATOR_MINUS ? check_builtin(k, CS_LONG)
                                                         : promote(k, operand, operand);
    operand = to_number(k, operand, type);
    /* `+x` changes nothing, but it is a value, and cannot be assigned as x can. */
    if (op == OPERATOR_PLUS)
        return operand->kind == EXPR_CONSTANT
                   ? operand
                   : expr_new(k, EXPR_CONVERT, operand->type, operand, NULL);
    return operation(k, op == OPERATOR_MINUS ? OP_NEG : OP_NOT, type, operand, NULL);
}

/* Binary operators. Each on_ function is the rule for one family of operand types. It gives NULL if
 * it does not apply, and check_by_opcode then tries the next. */

static Expr *on_numbers(Checker *k, Opcode opcode, Expr *left, Expr *right)
{
    if (!cs_is_number(left->type) || !cs_is_number(right->type))
        return NULL;
    bool is_shift = opcode == OP_SHL || opcode == OP_SHR;
    const CsType *type = promote(k, left, is_shift ? left : right);
    if ((opcode >= OP_AND && opcode <= OP_SHR && type->kind == CS_DOUBLE) ||
        (is_shift && cs_is_narrower(check_builtin(k, CS_INT), right->type)))
        return NULL;
    if (type->kind == CS_UINT && opcode >= OP_CEQ)
        type = check_builtin(k, CS_LONG); /* Comparing as longs gives the same answer. */
    left = to_number(k, left, type);
    right = expr_is_error(left) ? right
                                : to_number(k, right, is_shift ? check_builtin(k, CS_INT) : type);
    return operation(k, opcode, opcode >= OP_CEQ ? check_builtin(k, CS_BOOL) : type, left, right);
}

static Expr *on_bools(Checker *k, Opcode opcode, Expr *left, Expr *right)
{
    bool applies = opcode == OP_AND || opcode == OP_OR || opcode == OP_XOR || opcode == OP_CEQ ||
                   opcode == OP_CNE;
    return applies && left->type->kind == CS_BOOL && right->type == left->type
               ? operation(k, opcode, left->type, left, right)
               : NULL;
}

/* enum + int and enum - int give the enum, as do &, | and ^ on two enums. enum - enum gives an int.
 * Two values of one enum can also be compared. */
static Expr *on_enums(Checker *k, Opcode opcode, Expr *left, Expr *right)
{
    const CsType *type = left->type->kind == CS_ENUM ? left->type : right->type;
    const CsType *integer = check_builtin(k, CS_INT);
    Expr *other = left->type == type ? right : left;
    if (type->kind != CS_ENUM)
        return NULL;
    if (other->type != type && converts(k, other, integer) &&
        (opcode == OP_ADD || (opcode == OP_SUB && other == right)))
        return operation(k, opcode, type, convert_explicitly(k, left, integer),
                         convert_explicitly(k, right, integer));
    bool is_bitwise = opcode >= OP_AND && opcode <= OP_XOR;
    if (!converts(k, other, type) || (!is_bitwise && opcode != OP_SUB && opcode < OP_CEQ))
        return NULL;
    return operation(k, opcode,
                     is_bitwise         ? type
                     : opcode == OP_SUB ? integer
                                        : check_builtin(k, CS_BOOL),
                     convert(k, left, type), convert(k, right, type));
}

Expr *check_is_null(Checker *k, Expr *value, Opcode comparison)
{
    if (!expr_is_error(value) && !cs_may_be_null(value->type))
        return expr_fail(k, k->place, "'%s' is a value type, so it is never null",
                         cs_name(k->c, value->type));
    const CsType *object = check_builtin(k, CS_OBJECT);
    return operation(k, comparison, check_builtin(k, CS_BOOL), convert(k, value, object),
                     expr_constant(k, object, (Constant){0}));
}

/* == and != compare identity, except that two strings or two delegates are compared by value. */
static Expr *on_references(Checker *k, Opcode opcode, Expr *left, Expr *right)
{
    const CsType *a = left->type;
    const CsType *b = right->type;
    if ((opcode != OP_CEQ && opcode != OP_CNE) || !cs_has_values(a) || !cs_has_values(b))
        return NULL;
    if (a->kind == CS_NULL || b->kind == CS_NULL) {
        Expr *other = a->kind == CS_NULL ? right : left;
        if (cs_may_be_null(other->type))
            return check_is_null(k, other, opcode);
        /* A value type is never null. C# allows the comparison, with only a warning. */
        return expr_then(k, other, expr_integer(k, CS_BOOL, opcode == OP_CNE));
    }
    if (!cs_is_reference(k->c, a) || !cs_is_reference(k->c, b) ||
        !(converts_type(k->c, a, b) || converts_type(k->c, b, a) || a->kind == CS_PARAMETER ||
          b->kind == CS_PARAMETER))
        return NULL;
    const CsType *bool_type = check_builtin(k, CS_BOOL);
    if (a != b || (a->kind != CS_STRING && !cs_is_delegate(a)) ||
        (left->kind == EXPR_CONSTANT && right->kind == EXPR_CONSTANT))
        return operation(k, opcode, bool_type, left, right);
    Expr *equal = LIBRARY_CALL(k, a->kind == CS_STRING ? "Native.AreEqual" : "Delegate.AreEqual",
                               left, right);
    return opcode == OP_CEQ ? equal : operation(k, OP_NOT, bool_type, equal, NULL);
}

static Expr *check_logical(Checker *k, ExprKind kind, Expr *left, Expr *right)
{
    const CsType *bool_type = check_builtin(k, CS_BOOL);
    left = convert(k, left, bool_type);
    right = convert(k, right, bool_type);
    Expr *folded = fold_operation(k, kind == EXPR_AND ? OP_AND : OP_OR, bool_type, left, right);
    return folded ? folded : expr_new(k, kind, bool_type, left, right);
}

static ErrorKind error_kind_of_pair(const Expr *left, const Expr *right)
{
    return expr_error_kind(left) == ERROR_UNSUPPORTED ? ERROR_UNSUPPORTED : expr_error_kind(right);
}

/* a ?? b  becomes  (t = a) != null ? t : b */
static Expr *check_coalescing(Checker *k, Expr *left, Expr *right)
{
    left = require_type(k, left);
    const CsType *type =
        left->type->kind != CS_NULL && converts(k, right, left->type) ? left->type : right->type;
    if (expr_is_error(left))
        return left;
    if (!cs_may_be_null(left->type) || !cs_has_values(type) || !converts(k, left, type))
        return expr_is_error(right)
                   ? right
                   : expr_fail_as(k, error_kind_of_pair(left, right), k->place,
                                  "'?\?' cannot be applied to %s and %s", expr_description(k, left),
                                  expr_description(k, right));
    Local *saved = expr_temporary(k, left);
    Expr *test = check_is_null(k, expr_local(k, saved), OP_CNE);
    if (left->type->kind == CS_NULL)
        return expr_new(k, EXPR_CONVERT, type, right, NULL);
    return expr_let(k, saved, left,
                    expr_conditional(k, type, test, convert(k, expr_local(k, saved), type),
                                     convert(k, right, type)));
}

/* The VM has no opcode for >>>, so  a >>> b  becomes  Native.ShiftInZeroes(a, b) */
static Expr *check_unsigned_shift(Checker *k, Expr *left, Expr *right)
{
    Expr *shift = on_numbers(k, OP_SHR, left, right);
    if (!shift || expr_is_error(shift))
        return shift;
    bool is_long = shift->type->kind == CS_LONG;
    if (shift->kind != EXPR_CONSTANT)
        return LIBRARY_CALL(k, is_long ? "Native.ShiftInZeroesLong" : "Native.ShiftInZeroes", left,
                            right);
    int64_t bits = left->value.integer;
    int64_t count = right->value.integer;
    return expr_integer(k, shift->type->kind,
                        is_long ? (int64_t)((uint64_t)bits >> (count & 63))
                                : (int32_t)((uint32_t)bits >> (count & 31)));
}

/* Target typing for `x == default` and `d == Method`: an untyped side takes the type of the other
 * side. */
static Expr *typed_like(Checker *k, Expr *e, const Expr *other)
{
    bool can_take =
        e->type->kind == CS_UNTYPED && cs_has_values(other->type) && converts(k, e, other->type);
    return can_take ? convert(k, e, other->type) : e;
}

static Expr *check_by_opcode(Checker *k, Operator op, Expr *left, Expr *right)
{
    static const Opcode opcodes[OPERATOR_COUNT] = {
        [OPERATOR_PLUS] = OP_ADD,       [OPERATOR_MINUS] = OP_SUB,
        [OPERATOR_MULTIPLY] = OP_MUL,   [OPERATOR_DIVIDE] = OP_DIV,
        [OPERATOR_REMAINDER] = OP_REM,  [OPERATOR_AND] = OP_AND,
        [OPERATOR_OR] = OP_OR,          [OPERATOR_XOR] = OP_XOR,
        [OPERATOR_SHIFT_LEFT] = OP_SHL, [OPERATOR_SHIFT_RIGHT] = OP_SHR,
        [OPERATOR_EQUAL] = OP_CEQ,      [OPERATOR_NOT_EQUAL] = OP_CNE,
        [OPERATOR_LESS] = OP_CLT,       [OPERATOR_LESS_EQUAL] = OP_CLE,
        [OPERATOR_GREATER] = OP_CGT,    [OPERATOR_GREATER_EQUAL] = OP_CGE};
    static Expr *(*const rules[])(Checker *, Opcode, Expr *, Expr *) = {on_numbers, on_bools,
                                                                        on_enums, on_references};
    Opcode opcode = opcodes[op];
    if (opcode == OP_ADD && (left->type->kind == CS_STRING || right->type->kind == CS_STRING))
        return check_concatenation(k, left, right);
    if (opcode == OP_CEQ || opcode == OP_CNE) {
        left = typed_like(k, left, right);
        right = typed_like(k, right, left);
    }
    Expr *e = NULL;
    for (size_t i = 0; !e && i < sizeof rules / sizeof *rules; i++)
        e = rules[i](k, opcode, left, right);
    return e;
}

Expr *check_binary(Checker *k, Operator op, Expr *left, Expr *right)
{
    /* For an operand such as `a?.Count`, require_type reports that `int?` is not supported. */
    left = left->kind == EXPR_PENDING && left->effect ? require_type(k, left) : left;
    right = right->kind == EXPR_PENDING && right->effect ? require_type(k, right) : right;
    if (op == OPERATOR_LOGICAL_AND || op == OPERATOR_LOGICAL_OR)
        return check_logical(k, op == OPERATOR_LOGICAL_AND ? EXPR_AND : EXPR_OR, left, right);
    if (op == OPERATOR_COALESCE)
        return check_coalescing(k, left, right);
    Expr *e = NULL;
    if (!expr_is_error(left) && !expr_is_error(right)) {
        e = op == OPERATOR_SHIFT_RIGHT_UNSIGNED ? check_unsigned_shift(k, left, right)
                                                : check_by_opcode(k, op, left, right);
        bool is_time_span = left->type->kind == CS_TIME_SPAN; /* In .NET, it has operators. */
        if (!e && cs_is_delegate(left->type) && (op == OPERATOR_PLUS || op == OPERATOR_MINUS))
            compiler_report_as(
                k->c, ERROR_UNSUPPORTED, k->place,
                "multicast delegates, as events use, are not in syncvm's subset of C#; "
                "keep a List of them");
        else if (!e)
            compiler_report_as(
                k->c, is_time_span ? ERROR_UNSUPPORTED : error_kind_of_pair(left, right), k->place,
                "'%s' cannot be applied to %s and %s%s", operator_info[op].text,
                expr_description(k, left), expr_description(k, right),
                is_time_span ? " in syncvm's subset of C#" : "");
    }
    return e ? e : expr_new(k, EXPR_ERROR, check_builtin(k, CS_ERROR), left, right);
}
