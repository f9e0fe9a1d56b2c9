/* switch.c: switch statements and switch expressions.
 *
 * There is no jump table. Each pattern is lowered to a test, and the tests are tried in order:
 *
 *     switch (v) { case 1: a; default: b; }  becomes  t = v; if (t == 1) goto a; goto b;
 *     v switch { 1 => a, _ => b }            becomes  (t = v, t == 1 ? a : b)
 */
#include "bytecode/csharp/check/check.h"

static Expr *check_guarded(Checker *k, Expr *value, const PatternSyntax *pattern,
                           const ExprSyntax *guard)
{
    Expr *test = convert(k, check_pattern(k, value, pattern), check_builtin(k, CS_BOOL));
    return guard ? expr_all(k, EXPRS(test, check_condition(k, guard))) : test;
}

/* Statements */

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
    bool is_known = map_get(&c->case_labels, scope, key, size) != NULL;
    map_put(&c->case_labels, c->scratch, scope, key, size, c);
    return is_known;
}

/* Returns the test of whether the value matches this label. */
static Expr *check_label(Checker *k, Stmt *statement, Expr *value, const LabelSyntax *label)
{
    k->place = label->pattern->place;
    Expr *constant = label->pattern->kind == NODE_CONSTANT_PATTERN && !label->guard
                         ? pattern_constant(k, label->pattern)
                         : NULL;
    bool is_plain = constant && constant->kind == EXPR_CONSTANT && !expr_is_error(value);
    statement->may_be_exhaustive |= !is_plain && !label->guard;
    /* On an object, 1 and 1L are different labels, though they have the same bits. */
    if (is_plain && (!cs_may_be_null(value->type) || value->type->kind == CS_STRING) &&
        converts(k, constant, value->type) && !cs_is_struct(value->type) &&
        is_repeated(k, statement, convert(k, constant, value->type)))
        compiler_report(k->c, k->place, "this switch already has a case for that value");
    return check_guarded(k, value, label->pattern, label->guard);
}

static Stmt *check_section(Checker *k, Stmt *statement, Expr *value, const SectionSyntax *node)
{
    k->place = VECTOR_LAST(node->labels).place;
    Stmt *section = stmt_new(k, STMT_SECTION, NULL, stmt_new(k, STMT_BLOCK, NULL, NULL));
    Checker inside = *k;
    scope_open_for_names(&inside); /* The variables of its patterns belong to this section alone. */
    bool is_default = false;
    for (uint32_t i = 0; i < node->labels.count; i++) {
        const LabelSyntax *label = &node->labels.items[i];
        if (label->pattern) {
            Expr *test = check_label(&inside, statement, value, label);
            VECTOR_PUSH(k->c->arena, section->tests, test);
            continue;
        }
        if (is_default || statement->default_section)
            compiler_report(k->c, label->place, "this switch already has a 'default'");
        is_default = true;
    }
    if (is_default)
        statement->default_section = section;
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
    Checker patterns = *k;
    pattern_begin(&patterns);
    Stmt *statement = stmt_new(k, STMT_SWITCH, NULL, NULL);
    for (uint32_t i = 0; i < node->switch_on.sections.count; i++)
        stmt_add(k, statement,
                 check_section(&patterns, statement, value, &node->switch_on.sections.items[i]));
    uint32_t test_count = 0;
    for (uint32_t i = 0; i < statement->items.count; i++)
        test_count += statement->items.items[i]->tests.count;
    /* With `true` and `false`, and `null` too for a `bool?`, one must match. */
    const CsType *type = cs_without_nullable(k->c, value->type);
    statement->may_be_exhaustive |=
        type->kind == CS_BOOL && test_count >= 2u + (type != value->type);
    stmt_add(k, outer, stmt_evaluate(k, pattern_finish(&patterns, value)));
    stmt_add(k, outer, statement);
    return scope_close(k, outer);
}

/* Expressions */

static Expr *no_match(Checker *k, Expr *value)
{
    Expr *e = expr_new(k, EXPR_THROW, check_builtin(k, CS_UNTYPED),
                       LIBRARY_CALL(k, "SwitchExpressionException.For", value), NULL);
    e->opcode = OP_THROW;
    return e;
}

Expr *check_switch_expression(Checker *k, const ExprSyntax *node)
{
    uint32_t count = node->switch_on.arms.count;
    Expr *value = check_typed(k, node->switch_on.value);
    Local *saved = expr_temporary(k, value);
    Exprs tests = {0};
    Exprs results = {0};
    Checker patterns = *k;
    pattern_begin(&patterns);
    /* Each arm is one level deeper in the chain of conditionals than the one before it. */
    for (uint32_t i = 0; i < count; i++, k->c->depth++) {
        const ArmSyntax *arm = &node->switch_on.arms.items[i];
        Checker inside = patterns;
        scope_open_for_names(&inside);
        VECTOR_PUSH(k->c->scratch, tests,
                    check_guarded(&inside, expr_local(k, saved), arm->pattern, arm->guard));
        VECTOR_PUSH(k->c->scratch, results, check_value(&inside, arm->result));
    }
    bool is_too_long = k->c->depth > CHECKER_DEPTH_LIMIT;
    k->c->depth -= count;
    if (is_too_long)
        return expr_fail(k, node->place, "this switch has too many arms: the limit is about 2,000");

    Expr *chain = no_match(k, expr_local(k, saved));
    for (uint32_t i = count; i-- > 0;) {
        bool always_matches =
            tests.items[i]->kind == EXPR_CONSTANT && tests.items[i]->value.integer;
        if (always_matches && i + 1 < count && !node->switch_on.arms.items[i].guard)
            compiler_report(
                k->c, node->switch_on.arms.items[i + 1].pattern->place,
                "this arm can never be chosen, as the one before it matches every value");
        chain = always_matches ? results.items[i]
                               : choice_new(k, tests.items[i], results.items[i], chain);
    }
    Expr *choice = expr_new(k, EXPR_LET, check_builtin(k, CS_UNTYPED),
                            pattern_finish(&patterns, value), chain);
    choice->local = saved;
    choice->is_choice = true;
    return choice_finish(k, choice, results);
}
