/* collection.c: collection expressions, such as `[1, ..rest]`. One has no type of its own, and
 * makes whatever its target is: an array, a class with an Add method, or one of a list's
 * interfaces. */
#include "bytecode/csharp/check/check.h"

Expr *check_collection(Checker *k, const ExprSyntax *node)
{
    Expr *e = expr_pending(k, EXPR_PENDING, node);
    for (uint32_t i = 0; i < node->elements.count; i++) {
        const ExprSyntax *item = node->elements.items[i];
        if (item->kind != NODE_SPREAD) {
            expr_add(k, e, check_value(k, item));
            continue;
        }
        Expr *source = check_typed(k, item->operand);
        expr_add(k, e, expr_new(k, EXPR_SPREAD, foreach_element_type(k, source), source, NULL));
    }
    return e;
}

/* Whether it is one of the interfaces that List<T> has. `*is_mutable` says if it lets items be
 * added. */
static bool is_list_interface(Checker *k, const CsType *type, bool *is_mutable)
{
    if (type->kind != CS_INTERFACE || type->arguments.count != 1)
        return false;
    *is_mutable =
        cs_supertype(k->c, type, library_type(k->c, "ICollection", type->arguments)->symbol);
    return cs_is_subtype(k->c, library_type(k->c, "List", type->arguments), type);
}

const CsType *collection_element_type(Checker *k, const CsType *type)
{
    Compiler *c = k->c;
    const CsType *object = check_builtin(k, CS_OBJECT);
    if (type->kind == CS_ARRAY)
        return type->element;
    if (is_list_interface(k, type, &(bool){false}))
        return type->arguments.items[0];
    if ((type->kind != CS_CLASS && type->kind != CS_STRUCT) ||
        !cs_is_subtype(c, type, library_type(c, "IEnumerable", (CsTypes){0})))
        return NULL;
    const CsType *typed =
        cs_supertype(c, type, library_type(c, "IEnumerable", ONE_TYPE(object))->symbol);
    return typed ? typed->arguments.items[0] : object;
}

bool collection_converts(Checker *k, const Expr *e, const CsType *to)
{
    const CsType *element = collection_element_type(k, to);
    for (uint32_t i = 0; element && i < e->items.count; i++)
        if (!converts(k, e->items.items[i], element))
            return false;
    return element != NULL;
}

/* A loop cannot be part of an expression, so
 *
 *     ..source  becomes  Spread.Each(source, item => collection.Add(item))
 */
static Expr *add_each(Checker *outer, Local *collection, const Expr *spread)
{
    Compiler *c = outer->c;
    if (expr_is_error(spread))
        return spread->left;
    const CsType *sequence = library_type(c, "IEnumerable", ONE_TYPE(spread->type));
    if (!converts(outer, spread->left, sequence))
        return expr_fail_as(outer, ERROR_UNSUPPORTED, spread->left->place,
                            "in syncvm's subset of C#, '..' takes only an IEnumerable<T>");
    BoundSymbol invoke = lambda_invoke_method(c, library_type(c, "Action", ONE_TYPE(spread->type)));
    Symbol *lambda = lambda_generate(outer, invoke);
    Stmt *block;
    Checker k = check_enter_function(outer, lambda, &block);
    stmt_add(&k, block,
             stmt_evaluate(&k, check_call_on(&k, scope_use(&k, collection), "Add",
                                             lambda_forwarded_arguments(&k, lambda))));
    lambda->code->has_target = true;
    return LIBRARY_CALL(outer, "Spread.Each", convert(outer, spread->left, sequence),
                        lambda_closure(outer, lambda, invoke));
}

static bool has_spread(Exprs elements)
{
    for (uint32_t i = 0; i < elements.count; i++)
        if (elements.items[i]->kind == EXPR_SPREAD)
            return true;
    return false;
}

/* [a, b]  becomes  (t = new C(), t.Add(a), t.Add(b), t) */
static Expr *make_by_adding(Checker *k, const CsType *type, Exprs elements)
{
    /* As in .NET, a List starts with room for just its elements, if their number is known. */
    bool is_sized = type->arguments.count == 1 &&
                    library_type(k->c, "List", type->arguments) == type && !has_spread(elements);
    Expr *empty = check_construction(
        k, type, is_sized ? EXPRS(expr_integer(k, CS_INT, elements.count)) : (Exprs){0});
    Local *made = expr_temporary(k, empty);
    Expr *steps = expr_new(k, EXPR_SEQUENCE, empty->type, NULL, expr_local(k, made));
    for (uint32_t i = 0; i < elements.count; i++) {
        Expr *element = elements.items[i];
        expr_add(k, steps,
                 element->kind == EXPR_SPREAD
                     ? add_each(k, made, element)
                     : check_call_on(k, expr_local(k, made), "Add", EXPRS(element)));
    }
    return expr_let(k, made, empty, steps);
}

Expr *collection_make(Checker *k, const CsType *type, Exprs elements)
{
    const CsType *element = collection_element_type(k, type);
    if (!element)
        return type->kind == CS_ERROR ? expr_error(k)
                                      : expr_fail(k, k->place,
                                                  "'%s' is not a collection, so it cannot "
                                                  "take these arguments",
                                                  cs_name(k->c, type));
    bool is_mutable = false;
    if (type->kind != CS_ARRAY && !is_list_interface(k, type, &is_mutable))
        return make_by_adding(k, type, elements);

    /* As in .NET, `[]` is the one shared Array.Empty<T>(). */
    if (elements.count == 0 && !is_mutable && !k->where->imports->is_library) {
        BoundSymbol shared = {
            library_member_of(k->c, library_class(k->c, "EmptyArray", 1), "Instance"),
            library_type(k->c, "EmptyArray", ONE_TYPE(element))};
        return convert(k, expr_retyped(k, expr_field(k, NULL, shared), cs_array(k->c, element)),
                       type);
    }
    Expr *made = has_spread(elements) || is_mutable
                     ? make_by_adding(k, library_type(k->c, "List", ONE_TYPE(element)), elements)
                     : check_array_of(k, cs_array(k->c, element), elements);
    /* A read-only interface gets a wrapper, so that no cast can change the elements. */
    if (type->kind == CS_ARRAY && has_spread(elements))
        made = check_call_on(k, made, "ToArray", (Exprs){0});
    else if (type->kind != CS_ARRAY && !is_mutable && elements.count > 0)
        made = expr_construct(k, library_type(k->c, "ReadOnlyCollection", ONE_TYPE(element)),
                              EXPRS(made));
    return convert(k, made, type);
}
