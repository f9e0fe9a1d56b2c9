/* early_statics.c: finding the static initializers whose moment does not matter.
 *
 * .NET runs a class's initializers at the first use of one of its statics, so every use has to
 * check whether that has happened. But `static object gate = new object();` prints nothing, reads
 * nothing and throws nothing. If all of a class's are like that, they run before Main instead.
 */
#include "bytecode/csharp/check/tree.h"

#define MOST_STEPS 500 /* Giving up is always safe, and this also ends any recursion. */

typedef struct {
    Compiler *c;
    const Symbol *class;
    int32_t steps_left;
} Analysis;

static bool is_pure_statement(Analysis *analysis, const Stmt *statement);

static bool is_pure_constructor(Analysis *analysis, Symbol *method)
{
    const Symbol *initializer =
        symbol_first(analysis->c, method->parent, compiler_name(analysis->c, ".cctor"));
    return (method->role == ROLE_CONSTRUCTOR || method->role == ROLE_FIELD_INITIALIZERS) &&
           !(initializer && initializer->syntax) &&
           is_pure_statement(analysis, check_member(analysis->c, method)->body);
}

static bool is_pure_target(const Analysis *analysis, const Expr *target)
{
    if (target->kind != EXPR_FIELD)
        return target->kind == EXPR_LOCAL;
    if (target->left)
        return target->left->kind == EXPR_LOCAL && target->left->local->is_this;
    return target->member.symbol->parent == analysis->class && !target->member.owner->is_open;
}

static bool is_pure(Analysis *analysis, const Expr *e)
{
    if (!e)
        return true;
    if (--analysis->steps_left < 0)
        return false;
    for (uint32_t i = 0; i < e->items.count; i++)
        if (!is_pure(analysis, e->items.items[i]))
            return false;
    switch (e->kind) {
    case EXPR_CONSTANT:
    case EXPR_LOCAL:
        return true;
    case EXPR_CONVERT:
        return !e->is_checked && is_pure(analysis, e->left);
    case EXPR_ASSIGN:
        return is_pure_target(analysis, e->left) && is_pure(analysis, e->right);
    case EXPR_NEW_ARRAY:
        return e->left->kind == EXPR_CONSTANT && e->left->value.integer >= 0 &&
               e->left->value.integer <= 1000000;
    case EXPR_NEW:
    case EXPR_CALL:
        if (e->kind == EXPR_NEW && (check_has_finalizer(analysis->c, e->type) ||
                                    symbol_has_attribute(e->type->symbol, ATTRIBUTE_BUILT_IN)))
            return false;
        return !e->member.symbol || is_pure_constructor(analysis, e->member.symbol);
    default:
        return false;
    }
}

static bool is_pure_statement(Analysis *analysis, const Stmt *statement)
{
    for (uint32_t i = 0; statement->kind == STMT_BLOCK && i < statement->items.count; i++)
        if (!is_pure_statement(analysis, statement->items.items[i]))
            return false;
    return statement->kind == STMT_BLOCK ||
           (statement->kind == STMT_EVALUATE && is_pure(analysis, statement->value));
}

bool early_statics_can_run(Compiler *c, Symbol *initializer)
{
    Analysis analysis = {c, initializer->parent, MOST_STEPS};
    return !initializer->syntax && is_pure_statement(&analysis, check_member(c, initializer)->body);
}
