/* loop.c: checking while, do, for and foreach. Each is lowered to a STMT_LOOP. */
#include "bytecode/csharp/check/check.h"

static Stmt *check_loop_body(Checker *k, Stmt *loop, const StmtSyntax *body)
{
    Checker inside = *k;
    inside.breakable = inside.loop = loop;
    return check_embedded(&inside, body);
}

/* for (init; test; step) body  becomes  { init; while (test) { body; step; } }
 * `continue` goes to the step. A while or do loop has no init and no step. */
Stmt *check_loop(Checker *k, const StmtSyntax *node)
{
    Stmt *outer = scope_open(k); /* All iterations share the variables of a `for`. */
    check_predeclare(k, node->loop.initializers);
    check_statements(k, outer, node->loop.initializers);
    k->place = node->place;

    Stmt *iteration = scope_open(k); /* For variables that the condition declares. */
    Stmt *loop = stmt_new(k, STMT_LOOP, NULL, NULL);
    loop->scope = iteration->scope;
    loop->tests_last = node->kind == NODE_DO;
    if (loop->tests_last)
        loop->body = check_loop_body(k, loop, node->loop.body);
    loop->value = node->loop.condition
                      ? check_converted(k, node->loop.condition, check_builtin(k, CS_BOOL))
                      : expr_integer(k, CS_BOOL, true);
    if (!loop->tests_last)
        loop->body = check_loop_body(k, loop, node->loop.body);
    loop->step = scope_open(k);
    check_statements(k, loop->step, node->loop.steps);
    scope_close(k, iteration);
    stmt_add(k, outer, loop);
    return scope_close(k, outer);
}

/* foreach */

/* Sets the loop's condition, and returns the element at the index. Sequence is the library's base
 * class of List, Queue and Stack. Its version lets HasItem throw if the collection has changed. */
static Expr *lower_iteration(Checker *k, Stmt *outer, Stmt *loop, Expr *items, Expr *index)
{
    if (items->type->kind == CS_ARRAY) {
        Expr *length = LIBRARY_CALL(k, "Array.get_Length", items);
        loop->value = check_binary(k, OPERATOR_LESS, index, length);
        return expr_new(k, EXPR_ELEMENT, items->type->element, items, index);
    }
    if (items->type->kind == CS_STRING) {
        loop->value =
            check_binary(k, OPERATOR_LESS, index, LIBRARY_CALL(k, "String.get_Length", items));
        return LIBRARY_CALL(k, "String.get_Item", items, index);
    }
    if (cs_ancestor(k->c, items->type, library_class(k->c, "Sequence"))) {
        Expr *version =
            scope_save(k, outer, "$version", LIBRARY_CALL(k, "Sequence.Version", items));
        loop->value = LIBRARY_CALL(k, "Sequence.HasItem", items, index, version);
        return LIBRARY_CALL(k, "Sequence.ItemAt", items, index);
    }
    if (!expr_is_error(items))
        compiler_report_as(
            k->c, ERROR_UNSUPPORTED, items->place,
            "in syncvm's subset of C#, 'foreach' takes an array, a string, a List, a "
            "Queue or a Stack, and not '%s'",
            cs_name(k->c, items->type));
    return loop->value = expr_error(k);
}

/* foreach (T x in a) s  becomes  for (t = a, i = 0; i < t.Length; i++) { T x = (T)t[i]; s } */
Stmt *check_foreach(Checker *k, const StmtSyntax *node)
{
    Stmt *outer = scope_open(k);
    Expr *collection = check_typed(k, node->foreach.collection);
    k->place = collection->place;
    Expr *items = scope_save(k, outer, "$items", collection);
    Expr *index = scope_save(k, outer, "$index", expr_integer(k, CS_INT, 0));
    Stmt *loop = stmt_new(k, STMT_LOOP, NULL, NULL);
    Expr *element = lower_iteration(k, outer, loop, items, index);
    loop->step = stmt_evaluate(
        k,
        expr_assign(k, index, check_binary(k, OPERATOR_PLUS, index, expr_integer(k, CS_INT, 1))));

    k->place = node->place;
    /* The variable is declared inside the body, so each iteration has its own to be captured. */
    loop->body = scope_open(k);
    const CsType *type = check_declared_type(k, node->foreach.type);
    element = type ? convert_explicitly(k, element, type) : element;
    Local *variable = scope_declare(k, node->foreach.name, element->type, k->place);
    variable->modifiers = IS_READONLY;
    stmt_add(k, loop->body, stmt_evaluate(k, expr_assign(k, expr_local(k, variable), element)));
    stmt_add(k, loop->body, check_loop_body(k, loop, node->foreach.body));
    scope_close(k, loop->body);
    stmt_add(k, outer, loop);
    return scope_close(k, outer);
}
