/* constant.c: constant folding, which evaluates operators and conversions at compile time.
 *
 * C# requires this, since a `const`, a case label or a default value may be any constant
 * expression. An integer that overflows here is an error, though at run time it would wrap around.
 */
#include <math.h>

#include "bytecode/csharp/check/check.h"

/* How two constants compare. A NaN is unordered with every number. */
enum { LESS = -1, EQUAL = 0, GREATER = 1, UNORDERED = 2 };

static Expr *overflow(Checker *k, const CsType *type)
{
    return expr_fail(k, k->place, "this constant overflows: it does not fit in '%s'",
                     cs_name(k->c, type));
}

static bool fits(const CsType *type, int64_t value)
{
    if (type->kind == CS_CHAR)
        return value == (uint16_t)value;
    return type->kind == CS_LONG || value == (int32_t)value;
}

/* Folds a comparison, given the order of its operands. */
static Expr *compare(Checker *k, Opcode opcode, int order)
{
    bool holds = order == LESS    ? opcode == OP_CLT || opcode == OP_CLE
                 : order == EQUAL ? opcode == OP_CEQ || opcode == OP_CLE || opcode == OP_CGE
                                  : order == GREATER && (opcode == OP_CGT || opcode == OP_CGE);
    return expr_integer(k, CS_BOOL, opcode == OP_CNE ? order != EQUAL : holds);
}

static Expr *fold_reals(Checker *k, Opcode opcode, const CsType *type, double x, double y)
{
    if (opcode >= OP_CEQ) /* The comparisons come after the arithmetic opcodes. */
        return compare(k, opcode, isunordered(x, y) ? UNORDERED : (x > y) - (x < y));
    double result = opcode == OP_ADD   ? x + y
                    : opcode == OP_SUB ? x - y
                    : opcode == OP_MUL ? x * y
                    : opcode == OP_DIV ? x / y
                    : opcode == OP_REM ? fmod(x, y)
                                       : -x;
    return expr_constant(k, type, (Constant){.real = result});
}

/* Returns false if the result does not fit in a long. */
static bool calculate_integer(Opcode opcode, const CsType *type, int64_t x, int64_t y,
                              int64_t *result)
{
    bool is_long = type->kind == CS_LONG;
    int64_t count = y & (is_long ? 63 : 31); /* C# uses only the low bits of a shift count. */
    switch (opcode) {
    case OP_ADD:
        return !__builtin_add_overflow(x, y, result);
    case OP_SUB:
        return !__builtin_sub_overflow(x, y, result);
    case OP_MUL:
        return !__builtin_mul_overflow(x, y, result);
    case OP_NEG:
        return !__builtin_sub_overflow(0, x, result);
    case OP_DIV:
        if (y == -1) /* INT64_MIN / -1 is undefined in C. */
            return !__builtin_sub_overflow(0, x, result);
        *result = x / y;
        return true;
    case OP_REM:
        *result = y == -1 ? 0 : x % y;
        return true;
    case OP_SHL:
        *result = is_long ? (int64_t)((uint64_t)x << count) : (int32_t)((uint64_t)x << count);
        return true;
    default:
        *result = opcode == OP_SHR        ? x >> count
                  : opcode == OP_AND      ? x & y
                  : opcode == OP_OR       ? x | y
                  : opcode == OP_XOR      ? x ^ y
                  : type->kind == CS_BOOL ? !x
                                          : ~x;
        return true;
    }
}

/* Each constant is a string or null. */
static bool are_same_text(Constant a, Constant b)
{
    if (!a.units || !b.units)
        return a.units == b.units;
    return a.length == b.length && memcmp(a.units, b.units, a.length * sizeof *a.units) == 0;
}

Expr *fold_operation(Checker *k, Opcode opcode, const CsType *type, const Expr *left,
                     const Expr *right)
{
    bool divides_integers = (opcode == OP_DIV || opcode == OP_REM) && type->kind != CS_DOUBLE;
    if (left->kind != EXPR_CONSTANT || left->type->kind == CS_PARAMETER ||
        (right && right->kind != EXPR_CONSTANT))
        return NULL;
    Constant x = left->value;
    Constant y = right ? right->value : (Constant){0};
    if (divides_integers && y.integer == 0)
        return expr_fail(k, k->place, "this divides a constant by zero");
    if (cs_is_reference_kind(left->type))
        return compare(k, opcode, are_same_text(x, y) ? EQUAL : UNORDERED);
    if (left->type->kind == CS_DOUBLE)
        return fold_reals(k, opcode, type, x.real, y.real);
    if (opcode >= OP_CEQ)
        return compare(k, opcode, (x.integer > y.integer) - (x.integer < y.integer));
    int64_t result;
    if (!calculate_integer(opcode, type, x.integer, y.integer, &result) || !fits(type, result))
        return overflow(k, type);
    return expr_constant(k, type, (Constant){.integer = result});
}

Expr *fold_conversion(Checker *k, const Expr *e, const CsType *to)
{
    Constant value = e->value;
    if (e->kind != EXPR_CONSTANT || e->type->kind == CS_PARAMETER)
        return NULL;
    /* Only null is still a constant when it is converted to another reference type. */
    if (cs_is_reference_kind(e->type))
        return !value.units && cs_is_reference(k->c, to) ? expr_constant(k, to, value) : NULL;
    if (cs_may_be_null(to)) /* Boxing makes an object at run time. */
        return NULL;
    if (to->kind == CS_DOUBLE)
        return expr_constant(k, to, (Constant){.real = (double)value.integer});
    if (e->type->kind == CS_DOUBLE) {
        if (!(value.real >= -0x1p63 && value.real < 0x1p63))
            return overflow(k, to);
        value.integer = (int64_t)value.real;
    }
    return fits(to, value.integer) ? expr_constant(k, to, value) : overflow(k, to);
}
