/* spill.c: emptying the operand stack before each `await`.
 *
 * A suspended function saves only its locals. So an operand that is evaluated before an `await`,
 * and used after it, must be *spilled* to a temporary:
 *
 *     F(a(), await b)  becomes  (t1 = a(), t2 = await b, F(t1, t2))
 *
 * Nodes may be shared, so an expression with an `await` in it is copied, and the copy is changed.
 */
#include "bytecode/csharp/check/check.h"

static Expr *spill(Checker *k, Expr *e, bool is_effect);

static Expr *copy_of(Checker *k, const Expr *e)
{
    Expr *copy = arena_copy(k->c->arena, e, sizeof *e);
    copy->effect = NULL;
    copy->items = (Exprs){0};
    for (uint32_t i = 0; i < e->items.count; i++)
        expr_add(k, copy, e->items.items[i]);
    return copy;
}

/* The places in a node that hold its parts, in the order of evaluation. */
typedef VECTOR(Expr **) Parts;

static void add_part(Checker *k, Parts *parts, Expr **part)
{
    if (*part)
        VECTOR_PUSH(k->c->scratch, *parts, part);
}

/* Whether the node has finished with each part before it starts the next. If not, its parts are
 * operands, which wait on the stack. */
static bool is_control(const Expr *e)
{
    return e->kind == EXPR_LET || e->kind == EXPR_SEQUENCE || e->kind == EXPR_CONDITIONAL ||
           e->kind == EXPR_AND || e->kind == EXPR_OR;
}

/* Whether this part of `e` stands for a variable, and not for its value. Then it is the variable's
 * own parts that are operands. */
static bool is_location(const Expr *e, Expr *const *part)
{
    if (part == &e->left && (e->kind == EXPR_ASSIGN || e->kind == EXPR_ADDRESS))
        return true;
    bool is_object = part == &e->left && (e->kind == EXPR_FIELD || e->kind == EXPR_CALL);
    return (*part)->kind == EXPR_ADDRESS || (*part)->is_through_base ||
           (is_object && cs_may_be_struct((*part)->type) && expr_is_variable(*part));
}

/* Lists the parts of `e`, which must be a copy. It copies each location that it goes into. */
static void list_parts(Checker *k, Expr *e, Parts *parts)
{
    Parts own = {0};
    if (e->kind == EXPR_CONDITIONAL)
        add_part(k, &own, &e->condition);
    add_part(k, &own, &e->left);
    for (uint32_t i = 0; i < e->items.count; i++)
        add_part(k, &own, &e->items.items[i]);
    add_part(k, &own, &e->right);
    for (uint32_t i = 0; i < own.count; i++) {
        Expr **part = own.items[i];
        if (!is_control(e) && is_location(e, part))
            list_parts(k, *part = copy_of(k, *part), parts);
        else
            add_part(k, parts, part);
    }
}

/* Whether this part's value goes unused. `is_effect` says the same of `e` itself. */
static bool is_effect_part(const Expr *e, Expr *const *part, bool is_effect)
{
    if (e->kind == EXPR_CONDITIONAL)
        return !e->right && part == &e->left;
    return e->kind == EXPR_SEQUENCE ? is_effect || part != &e->right
                                    : e->kind == EXPR_LET && is_effect && part == &e->right;
}

/* An argument for an `in` parameter may be (steps, ref t). A ref cannot be saved, but needs no
 * saving. */
static Expr *save_operand(Checker *k, Prelude *prelude, Expr *operand)
{
    const Expr *last = operand;
    while (last->kind == EXPR_SEQUENCE && last->right)
        last = last->right;
    if (last->kind != EXPR_ADDRESS)
        return prelude_save(k, prelude, operand);
    for (; operand->kind == EXPR_SEQUENCE; operand = operand->right)
        for (uint32_t i = 0; i < operand->items.count; i++)
            prelude_run(k, prelude, operand->items.items[i]);
    return operand;
}

static Expr *spill(Checker *k, Expr *e, bool is_effect)
{
    Expr *copy = copy_of(k, is_effect && e->effect ? e->effect : e);
    Parts parts = {0};
    list_parts(k, copy, &parts);
    uint32_t up_to_last_await = 0;
    for (uint32_t i = 0; i < parts.count; i++) {
        Expr *part = *parts.items[i];
        *parts.items[i] = spill(k, part, is_effect_part(copy, parts.items[i], is_effect));
        up_to_last_await = *parts.items[i] != part ? i + 1 : up_to_last_await;
    }
    if (up_to_last_await == 0)
        return copy->kind == EXPR_AWAIT ? copy : e;
    if (is_control(copy))
        return copy;

    Prelude prelude = {0};
    k->place = copy->place;
    for (uint32_t i = 0; i < up_to_last_await; i++)
        *parts.items[i] = save_operand(k, &prelude, *parts.items[i]);
    return prelude_finish(k, prelude, copy);
}

void spill_statement(Checker *k, Stmt *statement)
{
    if (!statement)
        return;
    StmtKind kind = statement->kind;
    if (statement->value)
        statement->value = spill(k, statement->value, kind == STMT_EVALUATE);
    spill_statement(k, statement->body);
    if (kind == STMT_IF || kind == STMT_LOOP || kind == STMT_TRY)
        spill_statement(k, statement->otherwise); /* It shares a union with `step` and `finally`. */
    for (uint32_t i = 0; i < statement->items.count; i++) {
        if (kind == STMT_SECTION)
            statement->tests.items[i] = spill(k, statement->tests.items[i], false);
        else
            spill_statement(k, statement->items.items[i]);
    }
}
