/* tuple.c: tuples.
 *
 * The type (int, string) is the library's struct ValueTuple<int, string>, whose fields are Item1
 * and Item2. The names of elements exist only in the compiler. Conversions and `==` work element by
 * element, and a tuple that is written in place is not even made for those.
 */
#include <assert.h>

#include "bytecode/csharp/check/check.h"

/* An element with no name of its own takes that of the variable or the member that it is. */
static const char *inferred_name(const ExprSyntax *node)
{
    while (node->kind == NODE_IF_NOT_NULL)
        node = node->if_not_null.access;
    return node->kind == NODE_NAMED ? node->named.name
           : syntax_is_name(node)   ? node->name.text
                                    : NULL;
}

static Expr *make_tuple(Checker *k, const CsType *type, Exprs elements)
{
    Expr *e = expr_construct(k, type, elements);
    e->is_tuple = !expr_is_error(e);
    return e;
}

Expr *check_tuple(Checker *k, const ExprSyntax *node)
{
    if (!lookup_check_tuple_size(k->c, node))
        return expr_error(k);
    Expr *untyped = expr_pending(k, EXPR_PENDING, node);
    untyped->is_tuple = true;
    CsTypes types = {0};
    const char *names[MOST_TUPLE_ELEMENTS];
    for (uint32_t i = 0; i < node->elements.count; i++) {
        const ExprSyntax *item = node->elements.items[i];
        Expr *element = check_value(k, item->kind == NODE_NAMED ? item->named.value : item);
        expr_add(k, untyped, element);
        if (expr_is_error(element) ||
            (cs_has_values(element->type) && element->type->kind != CS_NULL))
            VECTOR_PUSH(k->c->scratch, types, element->type);
        names[i] = inferred_name(item);
    }
    return types.count < node->elements.count
               ? untyped
               : make_tuple(k, cs_tuple(k->c, types, names), untyped->items);
}

uint32_t tuple_size(Checker *k, const Expr *e)
{
    return e->is_tuple ? e->items.count : cs_is_tuple(k->c, e->type) ? e->type->arguments.count : 0;
}

static Expr *element_at(Checker *k, Expr *tuple, uint32_t index)
{
    Symbol *field =
        symbol_first(k->c, tuple->type->symbol, compiler_name(k->c, "Item%u", index + 1));
    return expr_field(k, tuple, (BoundSymbol){field, tuple->type});
}

Exprs tuple_elements(Checker *k, Prelude *prelude, Expr *e)
{
    if (e->is_tuple)
        return e->items;
    Exprs elements = {0};
    e = prelude_save(k, prelude, e);
    for (uint32_t i = 0; i < e->type->arguments.count; i++)
        VECTOR_PUSH(k->c->scratch, elements, element_at(k, e, i));
    return elements;
}

Expr *tuple_named_element(Checker *k, Expr *tuple, const char *name)
{
    const CsType *type = tuple->type;
    for (uint32_t i = 0; type->names && tuple->kind != EXPR_TYPE && i < type->arguments.count; i++)
        if (type->names[i] == name)
            return element_at(k, tuple, i);
    return NULL;
}

bool tuple_converts(Checker *k, const Expr *e, const CsType *to,
                    bool (*test)(Checker *k, Expr *e, const CsType *to))
{
    uint32_t size = to->kind == CS_STRUCT ? tuple_size(k, e) : 0;
    bool fits = size > 0 && to->arguments.count == size && cs_is_tuple(k->c, to);
    for (uint32_t i = 0; fits && i < size; i++)
        fits = test(k, e->is_tuple ? e->items.items[i] : expr_any(k, e->type->arguments.items[i]),
                    to->arguments.items[i]);
    return fits;
}

Expr *tuple_convert(Checker *k, Expr *e, const CsType *to)
{
    Prelude prelude = {0};
    Exprs elements = tuple_elements(k, &prelude, e);
    Exprs converted = {0};
    for (uint32_t i = 0; i < elements.count; i++)
        VECTOR_PUSH(k->c->scratch, converted,
                    convert_explicitly(k, elements.items[i], to->arguments.items[i]));
    return prelude_finish(k, prelude, make_tuple(k, to, converted));
}

/* All the elements are evaluated before any is compared. `null` and the like need no evaluating. */
static Exprs evaluated_elements(Checker *k, Prelude *prelude, Expr *e)
{
    Exprs elements = tuple_elements(k, prelude, e);
    Exprs saved = {0};
    for (uint32_t i = 0; i < elements.count; i++) {
        Expr *element = elements.items[i];
        bool needs_saving = e->is_tuple && cs_has_values(element->type);
        VECTOR_PUSH(k->c->scratch, saved,
                    needs_saving ? prelude_save(k, prelude, element) : element);
    }
    return saved;
}

/* (a, b) == (c, d)  becomes  a == c && b == d,  and  !=  becomes  a != c || b != d */
Expr *tuple_compare(Checker *k, Operator op, Expr *left, Expr *right)
{
    uint32_t size = tuple_size(k, left);
    if ((op != OPERATOR_EQUAL && op != OPERATOR_NOT_EQUAL) || !size || size != tuple_size(k, right))
        return NULL;
    Prelude prelude = {0};
    Exprs lefts = evaluated_elements(k, &prelude, left);
    Exprs rights = evaluated_elements(k, &prelude, right);
    assert(lefts.count == size && rights.count == size);
    Expr *result = NULL;
    for (uint32_t i = 0; i < size; i++) {
        Expr *next = check_binary(k, op, lefts.items[i], rights.items[i]);
        Operator joiner = op == OPERATOR_EQUAL ? OPERATOR_LOGICAL_AND : OPERATOR_LOGICAL_OR;
        result = result ? check_binary(k, joiner, result, next) : next;
    }
    return prelude_finish(k, prelude, result);
}
