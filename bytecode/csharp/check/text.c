/* text.c: checking code that builds strings: concatenation and interpolation. A *hole* is
 * a part between braces, as in $"{x}". */
#include "bytecode/csharp/check/check.h"
#include "bytecode/support/number.h"
#include "bytecode/support/source.h"

/* Whether the `concat` opcode writes a value of this type as .NET does. */
static bool is_built_in(const CsType *type)
{
    return (cs_is_number(type) && type->kind != CS_FLOAT && type->kind != CS_ULONG) ||
           type->kind == CS_BOOL || type->kind == CS_STRING;
}

/* An operand for one of the generic Strings methods. All references share the copy for object. */
static Expr *for_library(Checker *k, Expr *e)
{
    bool is_reference = e->type->kind == CS_UNTYPED || cs_is_reference(k->c, e->type);
    return is_reference ? convert(k, e, check_builtin(k, CS_OBJECT)) : require_type(k, e);
}

/* Prepares an operand for the `concat` opcode. Most types have their own ToString, so such a value
 * becomes Strings.Of(value). */
static Expr *as_text(Checker *k, Expr *e)
{
    if (e->type->kind == CS_NULL)
        return convert(k, e, check_builtin(k, CS_STRING));
    return is_built_in(e->type) || expr_is_error(e)
               ? e
               : LIBRARY_CALL(k, "Strings.Of", for_library(k, e));
}

static bool is_constant_text(const Expr *e)
{
    return e->kind == EXPR_CONSTANT && e->type->kind == CS_STRING;
}

/* Folds `"a" + "b"`. A chain of constants can double the length at each step, so the total length
 * is limited. */
static Expr *join_constants(Checker *k, Constant a, Constant b)
{
    size_t length = (size_t)a.length + b.length;
    if ((k->c->folded_units += length) > 4 * SOURCE_MAX_BYTES)
        return expr_fail(k, k->place,
                         "the constant strings are too long: the limit is 64 million characters, "
                         "joins included");
    uint16_t *units = ARENA_ARRAY(k->c->arena, uint16_t, length + 1);
    if (a.length)
        memcpy(units, a.units, a.length * sizeof *units);
    if (b.length)
        memcpy(units + a.length, b.units, b.length * sizeof *units);
    return expr_constant(k, check_builtin(k, CS_STRING),
                         (Constant){.units = units, .length = (uint32_t)length});
}

Expr *check_concatenation(Checker *k, Expr *left, Expr *right)
{
    left = as_text(k, left);
    right = as_text(k, right);
    if (is_constant_text(left) && right->kind == EXPR_CONSTANT && right->type->kind == CS_CHAR)
        return join_constants(
            k, left->value,
            (Constant){.units = &(uint16_t){(uint16_t)right->value.integer}, .length = 1});
    if (is_constant_text(left) && is_constant_text(right))
        return join_constants(k, left->value, right->value);
    Expr *e = expr_new(k, EXPR_OPERATION, check_builtin(k, CS_STRING), left, right);
    e->opcode = OP_CONCAT;
    return e;
}

/* Whether the VM itself can apply this format to a value of this type. That spares a program the
 * library's code for all the other formats. */
static bool is_built_in_format(const CsType *type, Constant text)
{
    NumberFormat format;
    if (!number_parse_format(text.units, text.length, &format))
        return false;
    return type->kind == CS_INT || type->kind == CS_LONG ||
           (type->kind == CS_DOUBLE && strchr("FNfn", format.letter));
}

/* {x,5:E2}  becomes  Strings.Padded("" + Strings.Formatted(x, "E2"), 5) */
static Expr *check_hole(Checker *k, const ExprSyntax *node)
{
    const CsType *string = check_builtin(k, CS_STRING);
    Expr *value = check_value(k, node->hole.value);
    /* Even with no format, a hole asks an IFormattable for its text in that way. */
    const CsType *formattable = library_class(k->c, "IFormattable", 0)->type;
    bool is_own_formattable = value->type->symbol && !value->type->symbol->imports->is_library &&
                              value->type->kind != CS_ENUM &&
                              cs_is_subtype(k->c, value->type, formattable);
    if (is_built_in_format(value->type, node->hole.format))
        value = LIBRARY_CALL(k, "Native.Format", convert(k, value, check_builtin(k, CS_OBJECT)),
                             expr_constant(k, string, node->hole.format));
    else if (node->hole.format.length > 0 || is_own_formattable)
        value = LIBRARY_CALL(k, "Strings.Formatted", for_library(k, value),
                             node->hole.format.length ? expr_constant(k, string, node->hole.format)
                                                      : expr_default(k, string));
    if (!node->hole.width)
        return value;
    Expr *width =
        require_constant(k, check_converted(k, node->hole.width, check_builtin(k, CS_INT)));
    return LIBRARY_CALL(k, "Strings.Padded", check_concatenation(k, expr_string(k, ""), value),
                        width);
}

/* Concatenates the parts in order. A long list is split in halves, since a chain of + would make a
 * tree too deep for the stages that recurse on it. */
static Expr *join_parts(Checker *k, Expr **parts, uint32_t count)
{
    if (count == 1)
        return parts[0];
    uint32_t first = count > 16 ? count / 2 : count - 1;
    return check_concatenation(k, join_parts(k, parts, first),
                               join_parts(k, parts + first, count - first));
}

/* $"a{x}b"  becomes  "a" + x + "b" */
Expr *check_interpolation(Checker *k, const ExprSyntax *node)
{
    Exprs parts = {ARENA_ARRAY(k->c->scratch, Expr *, node->parts.count), 0, node->parts.count};
    for (uint32_t i = 0; i < node->parts.count; i++) {
        const ExprSyntax *item = node->parts.items[i];
        /* Skip empty literals. One is kept if it is needed to make a string, as in $"{x}". */
        if (item->kind == NODE_LITERAL && item->literal.value.length == 0 &&
            (parts.count > 1 || i + 1 < node->parts.count))
            continue;
        Expr *part = item->kind == NODE_HOLE ? check_hole(k, item) : check_value(k, item);
        VECTOR_PUSH(k->c->scratch, parts, part);
    }
    Expr *e = join_parts(k, parts.items, parts.count);
    e->is_interpolated = true;
    return e;
}
