/* index.c: `a[i]`, on an array or with an indexer, and `a[^i]`, which counts from the end. */
#include "bytecode/csharp/check/check.h"

Expr *expr_array_length(Checker *k, Expr *array)
{
    return expr_operation(k, OP_LDLEN, check_builtin(k, CS_INT), array, NULL);
}

Expr *check_array_index(Checker *k, Expr *index)
{
    const CsType *wide = check_builtin(k, CS_LONG);
    bool is_wide = !converts(k, index, check_builtin(k, CS_INT)) &&
                   (converts(k, index, wide) || index->type->kind == CS_ULONG);
    return is_wide ? LIBRARY_CALL(k, "Arithmetic.NarrowIndex", convert_explicitly(k, index, wide))
                   : convert(k, index, check_builtin(k, CS_INT));
}

/* a[^i]  becomes  (t = a)[t.Length - i], which is still a variable. Returns the index, and replaces
 * `*object` if that needs the temporary. */
static Expr *index_from_end(Checker *k, Expr **object, const ExprSyntax *node)
{
    Expr *same = *object;
    if (same->kind != EXPR_LOCAL && !same->is_through_base) {
        Local *saved = scope_declare_generated(k, "$indexed", same->type, k->place);
        saved->is_alias = true;
        same = expr_local(k, saved);
        *object = expr_assign(k, same, *object);
    }
    Expr *count = check_converted(k, node->operand, check_builtin(k, CS_INT));
    const char *name = check_find_member(k, same->type, "Length") ? "Length" : "Count";
    if (!expr_is_error(same) && !check_find_member(k, same->type, name))
        return expr_fail(k, node->place, "'^' needs a Length or a Count, and '%s' has neither",
                         cs_name(k->c, same->type));
    Expr *length = require_value(k, check_member_of(k, same, syntax_name(k, name)));
    Prelude prelude = {0}; /* The count is evaluated before the length is read. */
    count = prelude_save(k, &prelude, count);
    return prelude_finish(k, prelude, check_binary(k, OPERATOR_MINUS, length, count));
}

/* An indexer is a property with parameters, and its name is "this". */
static Expr *check_indexer(Checker *k, Expr *object, Exprs arguments)
{
    BoundSymbol first =
        lookup_member(k->c, k->where, object->type, syntax_name(k, "this"), LOOK_FOR_ANYTHING);
    if (!first.symbol)
        return expr_fail(k, k->place, "'%s' cannot be indexed with []",
                         cs_name(k->c, object->type));
    Overloads overloads = overloads_named(k, first, object->type);
    overloads.through = expr_through(object);
    Candidate indexer = overload_choose(k, overloads, arguments, false);
    if (!indexer.method.symbol)
        return check_failed_call(k, object, arguments);
    Expr *e = expr_new(k, EXPR_PROPERTY, bound_type(k->c, indexer.method), object, NULL);
    e->member = indexer.method;
    arguments_pass(k, e, indexer, arguments);
    return e;
}

Expr *check_index(Checker *k, Expr *object, const ExprSyntax *node)
{
    ExprList nodes = node->index.arguments;
    Expr *from_end = nodes.count == 1 && nodes.items[0]->kind == NODE_FROM_END
                         ? index_from_end(k, &object, nodes.items[0])
                         : NULL;
    Exprs arguments = from_end ? (Exprs){&from_end, 1, 1} : check_arguments(k, nodes);
    if (expr_is_error(object))
        return check_failed_call(k, object, arguments);
    if (object->type->kind != CS_ARRAY)
        return check_indexer(k, object, arguments);
    if (arguments.count != 1)
        return expr_fail(k, node->place, "an array takes one index");
    return expr_new(k, EXPR_ELEMENT, object->type->element, object,
                    check_array_index(k, arguments.items[0]));
}
