/* prelude.c: evaluating parts of an expression once, ahead of the rest.
 *
 * In `a[f()] += 1`, the target is both read and written, but `a` and `f()` must be evaluated only
 * once. So they are *spilled*, which means saved in temporaries. A Prelude lists such steps.
 *
 *     a[f()] += 1  becomes  (t1 = a, t2 = f(), t1[t2] = t1[t2] + 1)
 */
#include "bytecode/csharp/check/check.h"

static Expr *add_step(Checker *k, Prelude *prelude, Local *temporary, Expr *value)
{
    VECTOR_PUSH(k->c->scratch, prelude->temporaries, temporary);
    VECTOR_PUSH(k->c->scratch, prelude->values, value);
    return temporary ? expr_local(k, temporary) : NULL;
}

Expr *prelude_save(Checker *k, Prelude *prelude, Expr *value)
{
    return value->kind == EXPR_CONSTANT ? value
                                        : add_step(k, prelude, expr_temporary(k, value), value);
}

void prelude_run(Checker *k, Prelude *prelude, Expr *effect)
{
    add_step(k, prelude, NULL, effect);
}

/* Returns what to use in place of the part. A part that cannot change needs no temporary. */
static Expr *save_part(Checker *k, Prelude *prelude, Expr *part)
{
    if (!part || part->is_through_base || part->kind == EXPR_ADDRESS ||
        (part->kind == EXPR_LOCAL && (part->local->modifiers & IS_READONLY)))
        return part;
    return prelude_save(k, prelude, part);
}

/* In `s.X += 1`, the struct `s` must be changed where it is, and not in a copy. */
static Expr *save_object(Checker *k, Prelude *prelude, Expr *object)
{
    if (!object || !cs_may_be_struct(object->type))
        return save_part(k, prelude, object);
    if (object->kind == EXPR_LOCAL && (object->local->is_this || cs_is_struct(object->type)))
        return object;
    Local *alias = expr_temporary(k, object);
    alias->is_alias = true;
    return add_step(k, prelude, alias, object);
}

Expr *prelude_save_parts(Checker *k, Prelude *prelude, Expr *target)
{
    if (target->kind != EXPR_FIELD && target->kind != EXPR_ELEMENT && target->kind != EXPR_PROPERTY)
        return target;
    Expr *copy = arena_copy(k->c->arena, target, sizeof *target);
    copy->items = (Exprs){0};
    copy->writes_locals = false;
    copy->left = save_object(k, prelude, target->left);
    copy->right = save_part(k, prelude, target->right);
    for (uint32_t i = 0; i < target->items.count; i++)
        expr_add(k, copy, save_part(k, prelude, target->items.items[i]));
    return copy;
}

Expr *prelude_finish(Checker *k, Prelude prelude, Expr *e)
{
    /* Each step makes the tree one level deeper. */
    if (prelude.values.count > NESTING_LIMIT)
        return expr_fail(k, k->place, "this expression has too many parts: the limit is 256");
    for (uint32_t i = prelude.values.count; i-- > 0;) {
        Expr *value = prelude.values.items[i];
        if (prelude.temporaries.items[i]) {
            e = expr_let(k, prelude.temporaries.items[i], value, e);
        } else {
            Expr *effect = e->effect ? expr_then(k, value, e->effect) : NULL;
            e = expr_then(k, value, e);
            e->effect = effect;
        }
    }
    return e;
}
