/* deconstruction.c: `(a, b) = value` and `var (a, b) = value`.
 *
 * C# finds all the targets, then all the values, and only then assigns. That is why this swaps:
 *
 *     (a[i], b) = (b, a[i])  becomes  (t1 = a, t2 = i, t3 = b, t4 = a[i], t1[t2] = t3, b = t4)
 */
#include "bytecode/csharp/check/check.h"

typedef struct Target {
    VECTOR(struct Target) parts; /* If it is a tuple of further targets. */
    Expr *variable;              /* If it exists already. */
    Local *declared;             /* If it is declared here. For `var` it has no type yet. */
    const CsType *type;          /* What its value must be converted to, or NULL for anything. */
} Target;

Exprs deconstruct_value(Checker *k, Prelude *prelude, Expr *value, uint32_t count)
{
    uint32_t size = tuple_size(k, value);
    if (size == count)
        return tuple_elements(k, prelude, value);
    if (size > 0)
        value = expr_fail(k, k->place, "this tuple has %u elements, and not %u", size, count);

    /* value.Deconstruct(out t1, out t2) */
    Exprs arguments = {0};
    for (uint32_t i = 0; i < count; i++)
        VECTOR_PUSH(k->c->scratch, arguments, check_out_variable(k, NULL, NULL));
    prelude_run(k, prelude, check_call_on(k, require_type(k, value), "Deconstruct", arguments));
    Exprs parts = {0};
    for (uint32_t i = 0; i < count; i++)
        VECTOR_PUSH(k->c->scratch, parts, expr_local(k, arguments.items[i]->left->local));
    return parts;
}

static Target check_targets(Checker *k, Prelude *prelude, const ExprSyntax *node)
{
    Target target = {0};
    if (node->kind == NODE_TUPLE) {
        for (uint32_t i = 0; i < node->elements.count; i++)
            VECTOR_PUSH(k->c->scratch, target.parts,
                        check_targets(k, prelude, node->elements.items[i]));
    } else if (node->kind == NODE_DECLARATION) {
        target.type = check_declared_type(k, node->declaration.type);
        if (strcmp(node->declaration.name, "_") != 0)
            target.declared = scope_declare(k, node->declaration.name, target.type, node->place);
    } else if (!check_is_discard(k, node)) {
        target.variable =
            require_variable(k, prelude_save_parts(k, prelude, check_target(k, node)));
        target.type = target.variable->type;
    }
    return target;
}

/* Saves the value for each target in the prelude, and lists the assignments in `stores`. Returns
 * the saved value, which is a tuple if the target is one. */
static Expr *distribute(Checker *k, Prelude *prelude, Exprs *stores, Target target, Expr *value)
{
    if (target.parts.count > 0) {
        Exprs parts = deconstruct_value(k, prelude, value, target.parts.count);
        Exprs saved = {0};
        CsTypes types = {0};
        for (uint32_t i = 0; i < parts.count; i++) {
            Expr *part = distribute(k, prelude, stores, target.parts.items[i], parts.items[i]);
            VECTOR_PUSH(k->c->scratch, saved, part);
            if (cs_has_values(part->type) && part->type->kind != CS_NULL)
                VECTOR_PUSH(k->c->scratch, types, part->type);
        }
        return types.count == parts.count && parts.count <= MOST_TUPLE_ELEMENTS
                   ? expr_construct(k, cs_tuple(k->c, types, NULL), saved)
                   : expr_new(k, EXPR_SEQUENCE, check_builtin(k, CS_VOID), NULL, NULL);
    }

    value = target.type ? convert(k, value, target.type) : require_type(k, value);
    if (target.declared && value->type->kind == CS_NULL)
        value = expr_fail(k, target.declared->place,
                          "null gives '%s' no type; write one in place of 'var'",
                          target.declared->name);
    value = prelude_save(k, prelude, value);
    if (target.declared)
        target.declared->type = target.type ? target.type : value->type;
    if (target.declared || target.variable)
        VECTOR_PUSH(k->c->scratch, *stores,
                    expr_assign(k,
                                target.declared ? expr_local(k, target.declared) : target.variable,
                                value));
    return value;
}

Expr *check_deconstruction(Checker *k, const ExprSyntax *targets, const ExprSyntax *node,
                           Expr *value)
{
    Prelude prelude = {0};
    Exprs stores = {0};
    Target target = check_targets(k, &prelude, targets);
    Expr *whole = distribute(k, &prelude, &stores, target, node ? check_value(k, node) : value);

    Expr *effect = expr_new(k, EXPR_SEQUENCE, check_builtin(k, CS_VOID), NULL, NULL);
    for (uint32_t i = 0; i < stores.count; i++)
        expr_add(k, effect, stores.items[i]);
    Expr *result = expr_then(k, effect, whole);
    result->effect = effect;
    return prelude_finish(k, prelude, result);
}
