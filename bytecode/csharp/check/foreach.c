/* foreach.c: `foreach`, which is lowered to a STMT_LOOP. Over an array or a string,
 *
 *     foreach (T x in a) s  becomes  for (t = a, i = 0; i < t.Length; i++) { T x = (T)t[i]; s }
 *
 * Over anything else, it becomes
 *
 *     e = a.GetEnumerator();
 *     try { while (e.MoveNext()) { T x = (T)e.Current; s } } finally { e.Dispose(); }
 *
 * A public GetEnumerator comes before that of IEnumerable<T>, which comes before the untyped one.
 */
#include "bytecode/csharp/check/check.h"

static bool is_indexed(const CsType *type)
{
    return type->kind == CS_ARRAY || type->kind == CS_STRING;
}

static Expr *get_enumerator(Checker *k, Expr *collection)
{
    Compiler *c = k->c;
    const CsType *type = collection->type;
    if (expr_is_error(collection))
        return collection;
    const Symbol *own = check_find_member(k, type, "GetEnumerator");
    if (!own || own->kind != SYMBOL_METHOD) {
        const CsType *typed = cs_supertype(
            c, type, library_type(c, "IEnumerable", ONE_TYPE(check_builtin(k, CS_OBJECT)))->symbol);
        const CsType *untyped = library_type(c, "IEnumerable", (CsTypes){0});
        if (typed || cs_is_subtype(c, type, untyped))
            collection = convert(k, collection, typed ? typed : untyped);
        else if (!extension_group(k, collection, syntax_name(k, "GetEnumerator")))
            return expr_fail(k, collection->place,
                             "'foreach' needs a collection, and '%s' has no GetEnumerator",
                             cs_name(c, type));
    }
    return require_type(k, check_call_on(k, collection, "GetEnumerator", (Exprs){0}));
}

static Expr *current_of(Checker *k, Expr *enumerator)
{
    return require_type(
        k, require_value(k, check_member_of(k, enumerator, syntax_name(k, "Current"))));
}

const CsType *foreach_element_type(Checker *k, Expr *collection)
{
    const CsType *type = collection->type;
    return !is_indexed(type) ? current_of(k, get_enumerator(k, collection))->type
           : type->element   ? type->element
                             : check_builtin(k, CS_CHAR);
}

/* These two add the loop to the block, set its condition, and return the current element. */

static Expr *loop_by_index(Checker *k, Stmt *block, Stmt *loop, Expr *collection)
{
    Expr *items = scope_save(k, block, "$items", collection);
    Expr *index = scope_save(k, block, "$index", expr_integer(k, CS_INT, 0));
    bool is_array = items->type->kind == CS_ARRAY;
    Expr *length =
        is_array ? expr_array_length(k, items) : LIBRARY_CALL(k, "String.get_Length", items);
    loop->value = check_binary(k, OPERATOR_LESS, index, length);
    loop->step = stmt_evaluate(k, expr_assign(k, index, check_unary(k, OPERATOR_INCREMENT, index)));
    stmt_add(k, block, loop);
    return is_array ? expr_new(k, EXPR_ELEMENT, items->type->element, items, index)
                    : LIBRARY_CALL(k, "String.get_Item", items, index);
}

static Expr *loop_by_enumerator(Checker *k, Stmt *block, Stmt *loop, Expr *collection)
{
    Expr *enumerator = scope_save(k, block, "$enumerator", get_enumerator(k, collection));
    loop->value =
        convert(k, check_call_on(k, enumerator, "MoveNext", (Exprs){0}), check_builtin(k, CS_BOOL));
    /* Even if its declared type is not disposable, the enumerator may turn out to be. */
    const CsType *type = enumerator->type;
    const CsType *disposable = library_class(k->c, "IDisposable", 0)->type;
    bool may_be_disposable = type->kind == CS_INTERFACE || type->kind == CS_PARAMETER ||
                             (type->kind == CS_CLASS && !symbol_is(type->symbol, IS_SEALED));
    if (cs_is_subtype(k->c, type, disposable))
        block = using_protect(k, block, enumerator);
    else if (may_be_disposable)
        block = using_protect(
            k, block,
            scope_save(k, block, "$disposable",
                       expr_new(k, EXPR_AS, disposable,
                                convert(k, enumerator, check_builtin(k, CS_OBJECT)), NULL)));
    stmt_add(k, block, loop);
    return current_of(k, enumerator);
}

/* Declares the loop's variable, or those of its tuple, and gives them the element. */
static Expr *declare_variable(Checker *k, const ExprSyntax *node, Expr *element)
{
    if (node->kind != NODE_DECLARATION)
        return check_deconstruction(k, node, NULL, element);
    const CsType *type = check_declared_type(k, node->declaration.type);
    element = type ? convert_explicitly(k, element, type) : element;
    Local *variable = scope_declare(k, node->declaration.name, element->type, k->place);
    variable->modifiers = IS_READONLY;
    return expr_assign(k, expr_local(k, variable), element);
}

Stmt *check_foreach(Checker *k, const StmtSyntax *node)
{
    Stmt *outer = scope_open(k);
    Expr *collection = check_typed(k, node->foreach.collection);
    k->place = collection->place;
    Stmt *loop = stmt_new(k, STMT_LOOP, NULL, NULL);
    Expr *element = (is_indexed(collection->type) ? loop_by_index
                                                  : loop_by_enumerator)(k, outer, loop, collection);

    k->place = node->place;
    /* The variable is declared inside the body, so each iteration has its own to be captured. */
    loop->body = scope_open(k);
    loop->body->scope->is_loop = true;
    stmt_add(k, loop->body, stmt_evaluate(k, declare_variable(k, node->foreach.variable, element)));
    stmt_add(k, loop->body, check_loop_body(k, loop, node->foreach.body));
    scope_close(k, loop->body);
    return scope_close(k, outer);
}
