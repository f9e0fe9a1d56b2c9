/* constant.c: constant folding, which evaluates operators and conversions at compile time.
 *
 * C# requires this, since a `const`, a case label or a default value may be any constant
 * expression. An integer that overflows here is an error outside `unchecked`, though at run time it
 * would wrap around.
 *
 * A decimal is a struct of the library, so its constants are not evaluated here. Such a constant
 * keeps its typed tree, and each use gets a copy. The same goes for `int? x = 5` as a default.
 */
#include <math.h>

#include "bytecode/csharp/check/check.h"

/* How two constants compare. A NaN is unordered with every number. */
enum { LESS = -1, EQUAL = 0, GREATER = 1, UNORDERED = 2 };

/* Holds any value of a long or a ulong, and their sum or difference. */
__extension__ typedef __int128 Wide;

/* The most nodes that the trees of constants may be copied to, in all. A chain of constants can
 * double the size at each step. */
#define MOST_COPIED_NODES 1000000u

static Wide wide_value(const Expr *e)
{
    return e->type->kind == CS_ULONG ? (Wide)(uint64_t)e->value.integer : e->value.integer;
}

/* Keeps the low bits that the type has, and extends them by its sign. */
static Wide wrapped(Wide value, const CsType *type)
{
    Wide range = (Wide)1 << (8 * cs_kinds[type->kind].size);
    value &= range - 1;
    return cs_kinds[type->kind].is_signed && value >= range / 2 ? value - range : value;
}

bool constant_fits(const Expr *e, const CsType *type)
{
    return wrapped(wide_value(e), type) == wide_value(e);
}

static Expr *integer_result(Checker *k, const CsType *type, Wide value, bool has_overflowed)
{
    if ((has_overflowed || wrapped(value, type) != value) && !k->is_unchecked)
        return expr_fail(k, k->place, "this constant overflows: it does not fit in '%s'",
                         cs_name(k->c, type));
    return expr_constant(k, type, (Constant){.integer = (int64_t)wrapped(value, type)});
}

static Expr *real_result(Checker *k, const CsType *type, double value)
{
    return expr_constant(k, type,
                         (Constant){.real = type->kind == CS_FLOAT ? (float)value : value});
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
    return real_result(k, type, result);
}

static Expr *fold_integers(Checker *k, Opcode opcode, const CsType *type, Wide x, Wide y)
{
    /* C# uses only the low bits of a shift count. */
    int count = (int)(y & (8 * cs_kinds[type->kind].size - 1));
    uint64_t bits = (uint64_t)x;
    uint64_t product;
    switch (opcode) {
    case OP_ADD:
    case OP_SUB:
        return integer_result(k, type, opcode == OP_ADD ? x + y : x - y, false);
    case OP_MUL:
        if (type->kind != CS_ULONG)
            return integer_result(k, type, x * y, false);
        bool has_overflowed = __builtin_mul_overflow(bits, (uint64_t)y, &product);
        return integer_result(k, type, product, has_overflowed);
    case OP_DIV:
    case OP_REM:
        return y == 0 ? expr_fail(k, k->place, "this divides a constant by zero")
                      : integer_result(k, type, opcode == OP_DIV ? x / y : x % y, false);
    case OP_NEG:
        return integer_result(k, type, -x, false);
    default: {
        Wide result = opcode == OP_SHL        ? (Wide)(bits << count)
                      : opcode == OP_SHR      ? x >> count
                      : opcode == OP_AND      ? x & y
                      : opcode == OP_OR       ? x | y
                      : opcode == OP_XOR      ? x ^ y
                      : type->kind == CS_BOOL ? !x
                                              : ~x;
        return integer_result(k, type, wrapped(result, type), false);
    }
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
    if (left->kind != EXPR_CONSTANT || left->type->kind == CS_PARAMETER ||
        (right && right->kind != EXPR_CONSTANT))
        return NULL;
    if (right && cs_is_reference_kind(left->type))
        return compare(k, opcode, are_same_text(left->value, right->value) ? EQUAL : UNORDERED);
    if (cs_is_real(left->type))
        return fold_reals(k, opcode, type, left->value.real, right ? right->value.real : 0);
    Wide x = wide_value(left);
    Wide y = right ? wide_value(right) : 0;
    return opcode >= OP_CEQ ? compare(k, opcode, (x > y) - (x < y))
                            : fold_integers(k, opcode, type, x, y);
}

Expr *fold_conversion(Checker *k, const Expr *e, const CsType *to)
{
    if (e->kind != EXPR_CONSTANT)
        return NULL;
    if (!cs_is_real(e->type)) {
        Wide value = wide_value(e);
        return !cs_is_real(to)
                   ? integer_result(k, to, value, false)
                   : real_result(k, to, to->kind == CS_FLOAT ? (float)value : (double)value);
    }
    if (cs_is_real(to))
        return real_result(k, to, e->value.real);
    /* In an unchecked context, .NET's compiler makes a real that is out of range 0. */
    Wide value = fabs(e->value.real) < 0x1p65 ? (Wide)e->value.real : (Wide)1 << 65;
    bool fits = wrapped(value, to) == value;
    return integer_result(k, to, fits ? value : 0, !fits);
}

/* Constants that keep their trees */

Constant constant_value(const Expr *e)
{
    return e->kind == EXPR_CONSTANT || expr_is_error(e) ? e->value : (Constant){.tree = e};
}

/* The copy has the place of its use, since the original may be in another method or file. */
static Expr *copy_tree(Checker *k, const Expr *tree, uint32_t depth)
{
    if (++k->c->copied_nodes > MOST_COPIED_NODES || depth > NESTING_LIMIT)
        return expr_fail(k, k->place, "these decimal constants are built from too many others");
    Expr *copy = arena_copy(k->c->arena, tree, sizeof *tree);
    copy->place = k->place;
    copy->items = (Exprs){0};
    copy->left = tree->left ? copy_tree(k, tree->left, depth + 1) : NULL;
    for (uint32_t i = 0; i < tree->items.count && k->c->copied_nodes <= MOST_COPIED_NODES; i++)
        expr_add(k, copy, copy_tree(k, tree->items.items[i], depth + 1));
    return copy;
}

Expr *constant_use(Checker *k, const CsType *type, Constant value)
{
    return cs_is_struct(type) && value.tree ? copy_tree(k, value.tree, 0)
                                            : expr_constant(k, type, value);
}
