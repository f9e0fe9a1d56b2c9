/* loop.c: checking while, do and for. Each is lowered to a STMT_LOOP. */
#include "bytecode/csharp/check/check.h"

Stmt *check_loop_body(Checker *k, Stmt *loop, const StmtSyntax *body)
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
    loop->scope->is_loop = true;
    loop->tests_last = node->kind == NODE_DO;
    if (loop->tests_last)
        loop->body = check_loop_body(k, loop, node->loop.body);
    loop->value = node->loop.condition ? check_condition(k, node->loop.condition)
                                       : expr_integer(k, CS_BOOL, true);
    if (!loop->tests_last)
        loop->body = check_loop_body(k, loop, node->loop.body);
    loop->step = scope_open(k);
    check_statements(k, loop->step, node->loop.steps);
    scope_close(k, iteration);
    stmt_add(k, outer, loop);
    return scope_close(k, outer);
}
