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
} Judge;

static bool is_quiet_statement(Judge *judge, const Stmt *statement);

static bool is_quiet_constructor(Judge *judge, Symbol *method)
{
    const Symbol *initializer =
        symbol_first(judge->c, method->parent, compiler_name(judge->c, ".cctor"));
    return (method->role == ROLE_CONSTRUCTOR || method->role == ROLE_FIELD_INITIALIZERS) &&
           !(initializer && initializer->syntax) &&
           is_quiet_statement(judge, check_member(judge->c, method)->body);
}

static bool is_quiet_target(const Judge *judge, const Expr *target)
{
    if (target->kind != EXPR_FIELD)
        return target->kind == EXPR_LOCAL;
    if (target->left)
        return target->left->kind == EXPR_LOCAL && target->left->local->is_this;
    return target->member.symbol->parent == judge->class && !target->member.owner->is_open;
}

static bool is_quiet(Judge *judge, const Expr *e)
{
    if (!e)
        return true;
    if (--judge->steps_left < 0)
        return false;
    for (uint32_t i = 0; i < e->items.count; i++)
        if (!is_quiet(judge, e->items.items[i]))
            return false;
    switch (e->kind) {
    case EXPR_CONSTANT:
    case EXPR_LOCAL:
        return true;
    case EXPR_CONVERT:
        return !e->is_checked && is_quiet(judge, e->left);
    case EXPR_ASSIGN:
        return is_quiet_target(judge, e->left) && is_quiet(judge, e->right);
    case EXPR_NEW_ARRAY:
        return e->left->kind == EXPR_CONSTANT && e->left->value.integer >= 0 &&
               e->left->value.integer <= 1000000;
    case EXPR_NEW:
    case EXPR_CALL:
        if (e->kind == EXPR_NEW && (check_has_finalizer(judge->c, e->type) ||
                                    symbol_has_attribute(e->type->symbol, ATTRIBUTE_BUILT_IN)))
            return false;
        return !e->member.symbol || is_quiet_constructor(judge, e->member.symbol);
    default:
        return false;
    }
}

static bool is_quiet_statement(Judge *judge, const Stmt *statement)
{
    for (uint32_t i = 0; statement->kind == STMT_BLOCK && i < statement->items.count; i++)
        if (!is_quiet_statement(judge, statement->items.items[i]))
            return false;
    return statement->kind == STMT_BLOCK ||
           (statement->kind == STMT_EVALUATE && is_quiet(judge, statement->value));
}

bool check_is_unobservable(Compiler *c, Symbol *initializer)
{
    Judge judge = {c, initializer->parent, MOST_STEPS};
    return !initializer->syntax && is_quiet_statement(&judge, check_member(c, initializer)->body);
}
