/* early_statics.c: finding the static initializers that can safely run before Main.
 *
 * .NET runs a class's initializers at the first use of one of its statics, so every use has to
 * check whether that has happened. But no program can tell when `static object gate = new
 * object();` runs, since it prints nothing, reads no shared state and throws nothing. Here such
 * code is called *pure*. If all of a class's initializers are pure, they run before Main, and uses
 * need no check.
 *
 * The analysis is conservative: any code that it does not recognise counts as impure.
 */
#include "bytecode/csharp/check/tree.h"

/* How many expressions to examine before giving up. This also ends the analysis of a constructor
 * that is recursive. */
#define MOST_STEPS 500

/* Allocating a longer array might run out of memory, which the program could see. */
#define LONGEST_PURE_ARRAY 1000000

typedef struct {
    Compiler *c;
    const Symbol *class; /* Whose initializers are being examined. */
    int32_t steps_left;
} Analysis;

static bool is_pure_statement(Analysis *analysis, const Stmt *statement);

/* Whether the method is a pure constructor or ".fields" method, in a class that has no static
 * constructor for the call to trigger. */
static bool is_pure_constructor(Analysis *analysis, Symbol *method)
{
    const Symbol *initializer =
        symbol_first(analysis->c, method->parent, compiler_name(analysis->c, ".cctor"));
    return (method->role == ROLE_CONSTRUCTOR || method->role == ROLE_FIELD_INITIALIZERS) &&
           !(initializer && initializer->syntax) &&
           is_pure_statement(analysis, check_member(analysis->c, method)->body);
}

/* Pure code may assign a local, a field of the object under construction, or a static of its own
 * class if that class is not generic. */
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
    case EXPR_OPERATION: /* A comparison cannot throw, as a division can. */
        return e->type->kind == CS_BOOL && e->right && e->right->kind == EXPR_CONSTANT &&
               cs_is_value_kind(e->left->type) && is_pure(analysis, e->left);
    case EXPR_ASSIGN:
        return is_pure_target(analysis, e->left) && is_pure(analysis, e->right);
    case EXPR_NEW_ARRAY:
        return e->left->kind == EXPR_CONSTANT && e->left->value.integer >= 0 &&
               e->left->value.integer <= LONGEST_PURE_ARRAY;
    case EXPR_NEW:
    case EXPR_CALL:
        if (e->kind == EXPR_NEW &&
            (e->type->kind == CS_PARAMETER || check_has_finalizer(analysis->c, e->type) ||
             symbol_has_attribute(e->type->symbol, ATTRIBUTE_BUILT_IN)))
            return false;
        return !e->member.symbol || is_pure_constructor(analysis, e->member.symbol);
    default:
        return false;
    }
}

static bool is_pure_statement(Analysis *analysis, const Stmt *statement)
{
    if (!statement)
        return true;
    switch (statement->kind) {
    case STMT_BLOCK:
        for (uint32_t i = 0; i < statement->items.count; i++)
            if (!is_pure_statement(analysis, statement->items.items[i]))
                return false;
        return true;
    case STMT_IF:
        return is_pure(analysis, statement->value) &&
               is_pure_statement(analysis, statement->body) &&
               is_pure_statement(analysis, statement->otherwise);
    case STMT_EVALUATE:
    case STMT_RETURN:
        return is_pure(analysis, statement->value);
    default:
        return false;
    }
}

bool early_statics_can_run(Compiler *c, Symbol *initializer)
{
    Analysis analysis = {c, initializer->parent, MOST_STEPS};
    /* An initializer with syntax is a static constructor, whose timing C# specifies exactly. */
    return !initializer->syntax && is_pure_statement(&analysis, check_member(c, initializer)->body);
}
