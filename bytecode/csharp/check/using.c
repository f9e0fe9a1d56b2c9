/* using.c: `using`, as a statement and as a declaration.
 *
 *     using (R r = e) s  becomes  R r = e; try { s } finally { if (r != null) r.Dispose(); }
 *
 * For `using R r = e;`, the `s` is the rest of the block.
 */
#include "bytecode/csharp/check/check.h"

Stmt *using_protect(Checker *k, Stmt *block, Expr *variable)
{
    const CsType *disposable = library_class(k->c, "IDisposable", 0)->type;
    const CsType *type = variable->type;
    Stmt *statement = stmt_new(k, STMT_TRY, NULL, stmt_new(k, STMT_BLOCK, NULL, NULL));
    stmt_add(k, block, statement);
    if (!converts_by_standard(k, variable, disposable))
        compiler_report(k->c, variable->place, "'using' needs an IDisposable, and '%s' is not one",
                        cs_name(k->c, type));

    /* A struct is disposed of in place, with no box. */
    Expr *object = cs_nullable_value(k->c, type) ? nullable_value(k, variable)
                   : type->kind == CS_NULL       ? convert(k, variable, disposable)
                                                 : variable;
    BoundSymbol dispose = {library_member(k->c, "IDisposable", "Dispose"), disposable};
    statement->finally = stmt_evaluate(k, expr_call(k, dispose, object, NULL));
    if (cs_may_be_null(type) || object != variable)
        statement->finally =
            stmt_new(k, STMT_IF, check_is_null(k, variable, OP_CNE), statement->finally);
    return statement->body;
}

Stmt *check_using(Checker *k, const StmtSyntax *node)
{
    const StmtSyntax *resource = node->using.resource;
    Stmt *outer = scope_open(k);
    Stmt *inner;
    uint32_t depth = k->c->depth;
    if (resource->kind == NODE_LOCAL_VARIABLES) {
        DeclSyntax declaration = *resource->declaration;
        declaration.modifiers |= IS_USING;
        check_predeclare(k, (StmtList){(StmtSyntax *[]){(StmtSyntax *)resource}, 1, 1});
        inner = check_variables(k, outer, &declaration);
    } else {
        /* The object is kept, in case the body assigns to the variable that it came from. */
        Expr *value = check_typed(k, resource->evaluate.expression);
        inner = using_protect(k, outer, scope_save(k, outer, "$using", value));
    }
    stmt_add(k, inner, check_embedded(k, node->using.body));
    k->c->depth = depth;
    return scope_close(k, outer);
}
