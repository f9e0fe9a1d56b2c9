/* try.c: `try`, with `catch`, `when` and `finally`.
 *
 * A `when` stays in the tree as a filter. The VM runs filters while it searches for a catch, before
 * any `finally` of the calls in between, so a filter sees the locks that the thrower holds.
 */
#include "bytecode/csharp/check/check.h"

/* catch (T e) { s }  becomes  catch (T t) { T e = t; s }
 * The copy means that assigning e does not change what `throw;` throws. */
static Stmt *check_catch(Checker *k, const CatchSyntax *node, const Stmt *try_statement)
{
    Compiler *c = k->c;
    const CsType *exception = library_class(c, "Exception", 0)->type;
    const CsType *type = node->type ? lookup_variable_type(c, k->where, node->type) : exception;
    k->place = node->type ? node->type->place : node->place;
    if (type->kind != CS_ERROR && !cs_is_subtype(c, type, exception))
        compiler_report(c, k->place,
                        "only Exception and its subclasses can be caught, and '%s' is not one",
                        cs_name(c, type));
    for (uint32_t i = 0; node->type && i < try_statement->items.count && i < NESTING_LIMIT; i++) {
        const CsType *earlier = try_statement->items.items[i]->local->type;
        if (!try_statement->items.items[i]->value && cs_is_subtype(c, type, earlier))
            compiler_report(c, k->place,
                            "'%s' can never be caught here, as the catch of '%s' comes first",
                            cs_name(c, type), cs_name(c, earlier));
    }
    Stmt *block = scope_open(k);
    Stmt *handler = stmt_new(k, STMT_CATCH, NULL, block);
    Local *outer = k->caught;
    handler->local = local_generate(c, k->where, "$caught", type, node->place);
    Expr *start = NULL;
    if (node->name)
        start = expr_assign(k, expr_local(k, scope_declare(k, node->name, type, node->place)),
                            expr_local(k, handler->local));
    if (node->filter) {
        Checker inside = *k;
        inside.forbids_await = "the 'when' of a catch";
        Expr *test = check_condition(&inside, node->filter);
        handler->value = start ? expr_then(k, start, test) : test;
    } else if (start) {
        stmt_add(k, block, stmt_evaluate(k, start));
    }
    k->caught = handler->local;
    stmt_add(k, block, check_statement(k, node->body));
    k->caught = outer;
    block->end = node->body->block.end;
    scope_close(k, block);
    return handler;
}

Stmt *check_try(Checker *k, const StmtSyntax *node)
{
    Checker inside = *k;
    inside.forbids_yield |= node->try_catch.catches.count > 0;
    Stmt *statement = stmt_new(k, STMT_TRY, NULL, check_statement(&inside, node->try_catch.body));
    uint32_t awaits_before = k->where->code->await_count;
    for (uint32_t i = 0; i < node->try_catch.catches.count; i++)
        stmt_add(k, statement, check_catch(&inside, &node->try_catch.catches.items[i], statement));
    if (node->try_catch.finally) {
        inside.is_in_finally = inside.forbids_yield = true;
        inside.breakable = inside.loop = NULL;
        inside.caught = NULL;
        statement->finally = check_statement(&inside, node->try_catch.finally);
    }
    statement->handlers_await = k->where->code->await_count > awaits_before;
    return statement;
}
