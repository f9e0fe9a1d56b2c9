/* switch.c: checking switch statements.
 *
 * There is no jump table. Each case label is lowered to a test, and the tests are tried in order:
 *
 *     switch (v) { case 1: a; default: b; }  becomes  t = v; if (t == 1) goto a; goto b;
 */
#include "bytecode/csharp/check/check.h"

/* Records the label's value, and returns whether this switch already had it. */
static bool is_repeated(Checker *k, const Stmt *statement, const Expr *label)
{
    Compiler *c = k->c;
    const Constant *value = &label->value;
    /* The key is an address and the value's bytes. Strings use a different address, since a string
     * of four zero characters has the same eight bytes as the label `null`. */
    const void *scope = value->units ? (const void *)&statement->tests : statement;
    const void *key = value->units ? (const void *)value->units : &value->integer;
    size_t size = value->units ? value->length * sizeof *value->units : sizeof value->integer;
    bool is_known = map_get(&c->member_table, scope, key, size) != NULL;
    map_put(&c->member_table, c->scratch, scope, key, size, c);
    return is_known;
}

/* Returns the test of whether the value matches this label. */
static Expr *check_label(Checker *k, const Stmt *statement, Expr *value, const ExprSyntax *node)
{
    k->place = node->place;
    Expr *label = check_raw(k, node);
    label =
        label->kind == EXPR_TYPE && !expr_is_error(label)
            ? expr_fail_as(k, ERROR_UNSUPPORTED, node->place,
                           "type patterns in a case label are not in syncvm's subset of C#; use "
                           "'if' and 'is'")
            : require_value(k, label);
    if (cs_may_be_null(value->type) && value->type->kind != CS_STRING) {
        /* In a switch on an object, a label matches if both its type and its value do. */
        label = require_constant(k, label);
        return label->type->kind == CS_NULL ? check_is_null(k, value, OP_CEQ)
                                            : LIBRARY_CALL(k, "Object.Same", label, value);
    }
    label = require_constant(k, convert(k, label, value->type));
    if (label->kind == EXPR_CONSTANT && is_repeated(k, statement, label))
        compiler_report(k->c, node->place, "this switch already has a case for that value");
    /* `case double.NaN` must match a NaN, which == would not. */
    return value->type->kind == CS_DOUBLE ? LIBRARY_CALL(k, "Object.Same", label, value)
                                          : check_binary(k, OPERATOR_EQUAL, value, label);
}

static Stmt *check_section(Checker *k, Stmt *statement, Expr *value, const SectionSyntax *node)
{
    k->place = VECTOR_LAST(node->labels)->place;
    Stmt *section = stmt_new(k, STMT_SECTION, NULL, stmt_new(k, STMT_BLOCK, NULL, NULL));
    bool is_default = false;
    for (uint32_t i = 0; i < node->labels.count; i++) {
        const ExprSyntax *label = node->labels.items[i];
        if (label->kind != NODE_DEFAULT || label->type) {
            Expr *test = check_label(k, statement, value, label);
            VECTOR_PUSH(k->c->arena, section->tests, test);
            continue;
        }
        if (statement->default_section || is_default)
            compiler_report(k->c, label->place, "this switch already has a 'default'");
        is_default = true;
    }
    if (is_default)
        statement->default_section = section;
    Checker inside = *k;
    inside.breakable = statement;
    check_statements(&inside, section->body, node->statements);
    return section;
}

Stmt *check_switch(Checker *k, const StmtSyntax *node)
{
    Expr *value = check_typed(k, node->switch_on.value);
    Stmt *outer = scope_open(k);
    if (value->kind != EXPR_CONSTANT)
        value = scope_save(k, outer, "$switch", value);
    /* The sections share a scope, so one can use a variable whose initializer was jumped over. */
    uint32_t first = outer->scope->locals.count;
    for (uint32_t i = 0; i < node->switch_on.sections.count; i++)
        check_predeclare(k, node->switch_on.sections.items[i].statements);
    for (uint32_t i = first; i < outer->scope->locals.count; i++)
        scope_track(k, outer->scope->locals.items[i]);
    Stmt *statement = stmt_new(k, STMT_SWITCH, NULL, NULL);
    for (uint32_t i = 0; i < node->switch_on.sections.count; i++)
        stmt_add(k, statement,
                 check_section(k, statement, value, &node->switch_on.sections.items[i]));
    uint32_t test_count = 0;
    for (uint32_t i = 0; i < statement->items.count; i++)
        test_count += statement->items.items[i]->tests.count;
    /* With both `true` and `false`, one must match. A default section tells flow.c so. */
    if (value->type->kind == CS_BOOL && test_count == 2 && !statement->default_section)
        statement->default_section = VECTOR_LAST(statement->items);
    stmt_add(k, outer, statement);
    return scope_close(k, outer);
}
