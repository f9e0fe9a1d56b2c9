/* number.c: arithmetic and conversions on C#'s number types.
 *
 * The VM computes only with int, long and double. The other types are held in those, and each
 * operation is followed by whatever brings its result back into range:
 *
 *     sbyte, byte, short, ushort   in an int. C# computes with them as ints anyway.
 *     uint      in a long, which is never negative. a + b  becomes  (a + b) & 0xFFFFFFFF
 *     ulong     in a long with the same bits. library/System/Arithmetic.cs divides and shifts.
 *     float     in a double. a + b  becomes  RoundToSingle(a + b), which gives the same result as
 *               32-bit hardware, since a double has more than twice the digits.
 *     decimal   a struct of the library, which defines its operators and conversions.
 *     an enum   as its underlying type.
 */
#include <assert.h>

#include "bytecode/csharp/check/check.h"

bool number_can_be_cast(const CsType *type)
{
    return cs_is_number(type) || type->kind == CS_DECIMAL || type->kind == CS_ENUM;
}

/* Whether each value of one integer type is also a value of the other. */
static bool has_range_of(const CsType *to, const CsType *from)
{
    const CsKindInfo *a = &cs_kinds[from->kind];
    const CsKindInfo *b = &cs_kinds[to->kind];
    return a->is_signed == b->is_signed ? a->size <= b->size : b->is_signed && a->size < b->size;
}

bool number_converts(const Expr *e, const CsType *to)
{
    const CsType *from = e->type;
    if (!cs_is_integer(from))
        return from->kind == CS_FLOAT && to->kind == CS_DOUBLE;
    if (!cs_is_integer(to) || to->kind == CS_CHAR)
        return cs_is_real(to) || to->kind == CS_DECIMAL;
    /* A constant converts if its value fits, as in `byte b = 200`. */
    bool may_narrow = e->kind == EXPR_CONSTANT &&
                      (from->kind == CS_INT || (from->kind == CS_LONG && to->kind == CS_ULONG));
    return has_range_of(to, from) || (may_narrow && constant_fits(e, to));
}

/* `e opcode constant`, in the type of `e`, which must be held in an int or a long. */
static Expr *with_constant(Checker *k, Expr *e, Opcode opcode, int64_t constant)
{
    bool is_shift = opcode == OP_SHL || opcode == OP_SHR;
    return expr_operation(k, opcode, e->type, e,
                          expr_integer(k, is_shift ? CS_INT : e->type->kind, constant));
}

static Expr *as_kind(Checker *k, Expr *e, CsKind kind)
{
    return e->type->kind == kind ? e : expr_retyped(k, e, check_builtin(k, kind));
}

static Expr *rounded_to_float(Checker *k, Expr *e)
{
    return as_kind(k, LIBRARY_CALL(k, "Native.RoundToSingle", as_kind(k, e, CS_DOUBLE)), CS_FLOAT);
}

/* Conversions */

/* Keeps the bits of an integer that the narrower type has, and extends them by its sign. */
static Expr *truncated(Checker *k, Expr *e, const CsType *to)
{
    const CsKindInfo *info = &cs_kinds[to->kind];
    if (to->kind == CS_UINT)
        return with_constant(k, as_kind(k, e, CS_UINT), OP_AND, UINT32_MAX);
    if (has_range_of(to, e->type) || info->size >= 4 || to->kind == CS_CHAR)
        return as_kind(k, e, to->kind);
    int32_t spare_bits = 32 - 8 * info->size;
    e = as_kind(k, e, to->kind);
    return info->is_signed
               ? with_constant(k, with_constant(k, e, OP_SHL, spare_bits), OP_SHR, spare_bits)
               : with_constant(k, e, OP_AND, UINT32_MAX >> spare_bits);
}

static Expr *from_real(Checker *k, Expr *e, const CsType *to)
{
    if (to->kind == CS_FLOAT)
        return rounded_to_float(k, e);
    if (to->kind == CS_UINT || to->kind == CS_ULONG)
        return as_kind(k,
                       expr_library_call(k,
                                         to->kind == CS_UINT ? "Arithmetic.DoubleToUInt32"
                                                             : "Arithmetic.DoubleToUInt64",
                                         (Expr *[]){as_kind(k, e, CS_DOUBLE)}),
                       to->kind);
    bool is_small = cs_kinds[to->kind].size < 4 && to->kind != CS_CHAR;
    return is_small ? truncated(k, as_kind(k, e, CS_INT), to) : as_kind(k, e, to->kind);
}

static Expr *to_real(Checker *k, Expr *e, const CsType *to)
{
    bool is_unsigned = e->type->kind == CS_ULONG;
    if (to->kind == CS_FLOAT && cs_kinds[e->type->kind].size == 8)
        return rounded_to_float(k, LIBRARY_CALL(k, "Arithmetic.BeforeRoundingToSingle",
                                                as_kind(k, e, CS_LONG),
                                                expr_integer(k, CS_BOOL, is_unsigned)));
    if (to->kind == CS_FLOAT)
        return rounded_to_float(k, e);
    return is_unsigned ? LIBRARY_CALL(k, "Arithmetic.UInt64ToDouble", as_kind(k, e, CS_LONG))
                       : as_kind(k, e, CS_DOUBLE);
}

/* Calls the one of Decimal's conversion operators that has exactly these types. */
static Expr *with_decimal(Checker *k, Expr *e, const CsType *to)
{
    const CsType *decimal = check_builtin(k, CS_DECIMAL);
    bool is_implicit = to == decimal && cs_is_integer(e->type);
    Symbol *method = symbol_first(
        k->c, decimal->symbol,
        conversion_method_name(k->c, is_implicit ? CONVERSION_IMPLICIT : CONVERSION_EXPLICIT));
    for (;; method = symbol_next(k->c, method)) {
        resolve(k->c, method);
        if (method->type == to && method->parameters.items[0]->type == e->type)
            break;
    }
    Expr *call = expr_call(k, (BoundSymbol){method, decimal}, NULL, &e);
    call->is_constant = expr_is_constant(e) && to == decimal;
    return call;
}

/* Changes the type and not the bits, as between an enum and its integer. A constant stays one. */
static Expr *relabelled(Checker *k, Expr *e, const CsType *type)
{
    return e->type == type || expr_is_error(e) ? e
           : e->kind == EXPR_CONSTANT          ? expr_constant(k, type, e->value)
                                               : expr_retyped(k, e, type);
}

Expr *number_convert(Checker *k, Expr *e, const CsType *to)
{
    const CsType *number = cs_underlying(k->c, to);
    e = relabelled(k, e, cs_underlying(k->c, e->type));
    Expr *result = e->type == number ? e
                   : e->type->kind == CS_DECIMAL || number->kind == CS_DECIMAL
                       ? with_decimal(k, e, number)
                       : fold_conversion(k, e, number);
    if (!result)
        result = cs_is_real(e->type)  ? from_real(k, e, number)
                 : cs_is_real(number) ? to_real(k, e, number)
                                      : truncated(k, e, number);
    return relabelled(k, result, to);
}

/* Operations */

static Expr *on_ulongs(Checker *k, Opcode opcode, const CsType *type, Expr *left, Expr *right)
{
    /* Flipping the top bit of both makes a signed comparison give the unsigned order. */
    if (opcode > OP_CNE)
        return expr_operation(k, opcode, type, with_constant(k, left, OP_XOR, INT64_MIN),
                              with_constant(k, right, OP_XOR, INT64_MIN));
    const char *method = opcode == OP_DIV   ? "Arithmetic.DivideUnsigned"
                         : opcode == OP_REM ? "Arithmetic.RemainderUnsigned"
                         : opcode == OP_SHR ? "Arithmetic.ShiftRightUnsigned"
                                            : NULL;
    if (!method)
        return expr_operation(k, opcode, type, left, right);
    right = opcode == OP_SHR ? right : as_kind(k, right, CS_LONG);
    return as_kind(k, LIBRARY_CALL(k, method, as_kind(k, left, CS_LONG), right), CS_ULONG);
}

static Expr *on_uints(Checker *k, Opcode opcode, const CsType *type, Expr *left, Expr *right)
{
    if (opcode == OP_SHL || opcode == OP_SHR)
        right = right->kind == EXPR_CONSTANT ? expr_integer(k, CS_INT, right->value.integer & 31)
                                             : with_constant(k, right, OP_AND, 31);
    Expr *e = expr_operation(k, opcode, type, left, right);
    bool may_overflow = opcode == OP_ADD || opcode == OP_SUB || opcode == OP_MUL ||
                        opcode == OP_SHL || opcode == OP_NOT;
    return may_overflow ? with_constant(k, e, OP_AND, UINT32_MAX) : e;
}

Expr *number_operation(Checker *k, Opcode opcode, Expr *left, Expr *right)
{
    assert(right || opcode == OP_NEG || opcode == OP_NOT);
    if (expr_is_error(left) || (right && expr_is_error(right)))
        return expr_new(k, EXPR_ERROR, check_builtin(k, CS_ERROR), left, right);
    const CsType *type = opcode >= OP_CEQ ? check_builtin(k, CS_BOOL) : left->type;
    Expr *folded = fold_operation(k, opcode, type, left, right);
    if (folded)
        return folded;
    if (left->type->kind == CS_ULONG)
        return on_ulongs(k, opcode, type, left, right);
    if (left->type->kind == CS_UINT)
        return on_uints(k, opcode, type, left, right);
    Expr *e = expr_operation(k, opcode, type, left, right);
    return type->kind == CS_FLOAT && opcode <= OP_DIV ? rounded_to_float(k, e) : e;
}

/* 1.50m  becomes  new decimal(150, 0, 0, false, 2) */
Expr *number_decimal_literal(Checker *k, const ExprSyntax *node)
{
    const uint32_t *words = node->decimal.words;
    Expr *e = expr_construct(k, check_builtin(k, CS_DECIMAL),
                             EXPRS(expr_integer(k, CS_INT, (int32_t)words[0]),
                                   expr_integer(k, CS_INT, (int32_t)words[1]),
                                   expr_integer(k, CS_INT, (int32_t)words[2]),
                                   expr_integer(k, CS_BOOL, false),
                                   expr_integer(k, CS_BYTE, node->decimal.scale)));
    e->is_constant = true;
    return e;
}
