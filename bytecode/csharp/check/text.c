/* text.c: checking code that builds strings: concatenation, interpolation and formats. A *hole* is
 * a part between braces, as in $"{x}" or "{0}". */
#include "bytecode/csharp/check/check.h"
#include "bytecode/support/number.h"
#include "bytecode/support/source.h"
#include "bytecode/support/unicode.h"

/* Prepares an operand for the `concat` opcode, which handles numbers, bools and strings. Any other
 * value may have its own ToString, so it becomes Text.Of(value). */
static Expr *as_text(Checker *k, Expr *e)
{
    e = e->type->kind == CS_UINT   ? convert(k, e, check_builtin(k, CS_LONG))
        : e->type->kind == CS_NULL ? convert(k, e, check_builtin(k, CS_STRING))
                                   : e;
    e = e->type->kind == CS_UNTYPED ? convert(k, e, check_builtin(k, CS_OBJECT))
                                    : require_type(k, e);
    bool is_built_in =
        cs_is_number(e->type) || e->type->kind == CS_BOOL || e->type->kind == CS_STRING;
    return is_built_in || !cs_has_values(e->type) ? e : LIBRARY_CALL(k, "Text.Of", e);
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

/* Reports a number format, such as the "N2" of `{x:N2}`, if the runtime does not support it. */
static void check_format(Checker *k, Place place, Constant format)
{
    NumberFormat parsed;
    if (format.length == 0 || number_parse_format(format.units, format.length, &parsed))
        return;
    Buffer text = {0};
    utf8_add_utf16(&text, format.units, format.length);
    compiler_report_as(k->c, ERROR_UNSUPPORTED, place,
                       "the format '%.*s' is not in syncvm's subset of C#, which has D, F, N and X",
                       SPAN_ARGS(span_in(&text)));
    buffer_free(&text);
}

/* {x,5:N2}  becomes  Text.Padded("" + Text.Formatted(x, "N2"), 5) */
static Expr *check_hole(Checker *k, const ExprSyntax *node)
{
    Expr *value = check_value(k, node->hole.value);
    if (node->hole.format.length > 0) {
        check_format(k, node->place, node->hole.format);
        value = LIBRARY_CALL(k, "Text.Formatted", value,
                             expr_constant(k, check_builtin(k, CS_STRING), node->hole.format));
    }
    if (!node->hole.width)
        return value;
    Expr *width =
        require_constant(k, check_converted(k, node->hole.width, check_builtin(k, CS_INT)));
    return LIBRARY_CALL(
        k, "Text.Padded",
        check_concatenation(
            k, expr_constant(k, check_builtin(k, CS_STRING), compiler_string(k->c, "")), value),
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

/* Checks the number format in each hole of a composite format, such as "{0,5:N2}". "{{" is an
 * escaped brace. */
static void check_composite_format(Checker *k, const Expr *format)
{
    const uint16_t *units = format->value.units;
    uint32_t length = format->value.length;
    for (uint32_t i = 0; i < length; i++) {
        if (units[i] != '{' || (i + 1 < length && units[++i] == '{'))
            continue;
        uint32_t colon = 0;
        for (; i < length && units[i] != '}'; i++)
            colon = colon == 0 && units[i] == ':' ? i : colon;
        if (colon && i < length)
            check_format(k, format->place,
                         (Constant){.units = units + colon + 1, .length = i - colon - 1});
    }
}

void check_formats(Checker *k, const Expr *call)
{
    const Symbol *method = call->member.symbol;
    if (call->items.count == 0 || !is_constant_text(call->items.items[0]))
        return;
    const Expr *format = call->items.items[0];
    if (symbol_has_attribute(method, ATTRIBUTE_NUMBER_FORMAT))
        check_format(k, format->place, format->value);
    else if (symbol_has_attribute(method, ATTRIBUTE_COMPOSITE_FORMAT))
        check_composite_format(k, format);
}
