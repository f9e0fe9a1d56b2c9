/* loop.c: the statements that `break` leaves. Every kind of loop becomes a STMT_LOOP. */
#include "bytecode/csharp/check/check.h"

static Stmt *check_loop_body(Checker *k, Stmt *loop, const StmtSyntax *body)
{
    Checker inside = *k;
    inside.breakable = inside.loop = loop;
    return check_embedded(&inside, body);
}

Stmt *check_loop(Checker *k, const StmtSyntax *node)
{
    Stmt *outer = scope_open(k); /* A `for` has one variable for all its turns. */
    check_predeclare(k, node->loop.initializers);
    check_statements(k, outer, node->loop.initializers);
    k->place = node->place;

    Stmt *turn = scope_open(k);
    Stmt *loop = stmt_new(k, STMT_LOOP, NULL, NULL);
    loop->scope = turn->scope;
    loop->tests_last = node->kind == NODE_DO;
    if (loop->tests_last)
        loop->body = check_loop_body(k, loop, node->loop.body);
    loop->value = node->loop.condition
                      ? check_as(k, node->loop.condition, check_builtin(k, CS_BOOL))
                      : expr_integer(k, CS_BOOL, true);
    if (!loop->tests_last)
        loop->body = check_loop_body(k, loop, node->loop.body);
    loop->step = scope_open(k);
    check_statements(k, loop->step, node->loop.steps);
    scope_close(k, turn);
    stmt_add(k, outer, loop);
    return scope_close(k, outer);
}

/* foreach */

static Local *initialize(Checker *k, Stmt *block, Local *local, Expr *value)
{
    stmt_add(k, block, stmt_evaluate(k, expr_assign(k, expr_local(k, local), value)));
    return local;
}

/* Adds a generated local to the block, with this value. */
static Local *keep(Checker *k, Stmt *block, const char *name, Expr *value)
{
    return initialize(k, block, scope_declare_generated(k, name, value->type, k->place), value);
}

/* Gives the loop its test, and returns the element at the index. */
static Expr *step_through(Checker *k, Stmt *outer, Stmt *loop, Expr *items, Expr *index)
{
    if (items->type->kind == CS_ARRAY) {
        Expr *length = LIBRARY_CALL(k, "Array.get_Length", items);
        loop->value = check_binary(k, OPERATOR_LESS, index, length);
        return expr_new(k, EXPR_ELEMENT, items->type->element, items, index);
    }
    if (items->type->kind == CS_STRING) {
        loop->value =
            check_binary(k, OPERATOR_LESS, index, LIBRARY_CALL(k, "String.get_Length", items));
        return LIBRARY_CALL(k, "String.get_Item", items, index);
    }
    if (cs_ancestor(k->c, items->type, library_class(k->c, "Sequence"))) {
        Local *version = keep(k, outer, "$version", LIBRARY_CALL(k, "Sequence.Version", items));
        loop->value = LIBRARY_CALL(k, "Sequence.HasItem", items, index, expr_local(k, version));
        return LIBRARY_CALL(k, "Sequence.ItemAt", items, index);
    }
    if (!expr_is_error(items))
        compiler_report_as(
            k->c, ERROR_UNSUPPORTED, items->place,
            "in syncvm's subset of C#, 'foreach' takes an array, a string, a List, a "
            "Queue or a Stack, and not '%s'",
            cs_name(k->c, items->type));
    return loop->value = expr_error(k);
}

/* foreach (T x in a) s  is  for (t = a, i = 0; i < t.Length; i++) { T x = (T)t[i]; s } */
Stmt *check_foreach(Checker *k, const StmtSyntax *node)
{
    Stmt *outer = scope_open(k);
    Expr *collection = check_typed(k, node->foreach.collection);
    k->place = collection->place;
    Expr *items = expr_local(k, keep(k, outer, "$items", collection));
    Expr *index = expr_local(k, keep(k, outer, "$index", expr_integer(k, CS_INT, 0)));
    Stmt *loop = stmt_new(k, STMT_LOOP, NULL, NULL);
    Expr *element = step_through(k, outer, loop, items, index);
    loop->step = stmt_evaluate(
        k,
        expr_assign(k, index, check_binary(k, OPERATOR_PLUS, index, expr_integer(k, CS_INT, 1))));

    k->place = node->place;
    loop->body = scope_open(k); /* So each turn has a variable of its own, for a closure to keep. */
    const CsType *type = check_declared_type(k, node->foreach.type);
    element = type ? convert_explicitly(k, element, type) : element;
    Local *variable = scope_declare(k, node->foreach.name, element->type, k->place);
    initialize(k, loop->body, variable, element)->modifiers = IS_READONLY;
    stmt_add(k, loop->body, check_loop_body(k, loop, node->foreach.body));
    scope_close(k, loop->body);
    stmt_add(k, outer, loop);
    return scope_close(k, outer);
}

/* switch */

static bool is_repeated(Checker *k, const Stmt *whole, const Expr *label)
{
    Compiler *c = k->c;
    const Constant *value = &label->value;
    /* Strings get a scope of their own, or one could pass for the null whose bytes it has. */
    const void *scope = value->units ? (const void *)&whole->tests : whole;
    const void *key = value->units ? (const void *)value->units : &value->integer;
    size_t size = value->units ? value->length * sizeof *value->units : sizeof value->integer;
    bool is_known = map_get(&c->member_table, scope, key, size) != NULL;
    map_put(&c->member_table, c->scratch, scope, key, size, c);
    return is_known;
}

static Expr *check_label(Checker *k, const Stmt *whole, Expr *value, const ExprSyntax *node)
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
        label = require_constant(k, label); /* On an object, each compares type and value. */
        return label->type->kind == CS_NULL ? check_is_null(k, value, OP_CEQ)
                                            : LIBRARY_CALL(k, "Object.Same", label, value);
    }
    label = require_constant(k, convert(k, label, value->type));
    if (label->kind == EXPR_CONSTANT && is_repeated(k, whole, label))
        compiler_report(k->c, node->place, "this switch already has a case for that value");
    return value->type->kind == CS_DOUBLE ? LIBRARY_CALL(k, "Object.Same", label, value)
                                          : check_binary(k, OPERATOR_EQUAL, value, label);
}

static Stmt *check_section(Checker *k, Stmt *whole, Expr *value, const SectionSyntax *node)
{
    k->place = VECTOR_LAST(node->labels)->place;
    Stmt *section = stmt_new(k, STMT_SECTION, NULL, stmt_new(k, STMT_BLOCK, NULL, NULL));
    bool is_default = false;
    for (uint32_t i = 0; i < node->labels.count; i++) {
        const ExprSyntax *label = node->labels.items[i];
        if (label->kind != NODE_DEFAULT || label->type) {
            Expr *test = check_label(k, whole, value, label);
            VECTOR_PUSH(k->c->arena, section->tests, test);
            continue;
        }
        if (whole->default_section || is_default)
            compiler_report(k->c, label->place, "this switch already has a 'default'");
        is_default = true;
    }
    if (is_default)
        whole->default_section = section;
    Checker inside = *k;
    inside.breakable = whole;
    check_statements(&inside, section->body, node->statements);
    return section;
}

Stmt *check_switch(Checker *k, const StmtSyntax *node)
{
    Expr *value = check_typed(k, node->switch_on.value);
    Stmt *outer = scope_open(k);
    if (value->kind != EXPR_CONSTANT)
        value = expr_local(k, keep(k, outer, "$switch", value));
    /* The sections share a scope, so one can skip a declaration and use its variable. */
    uint32_t first = outer->scope->locals.count;
    for (uint32_t i = 0; i < node->switch_on.sections.count; i++)
        check_predeclare(k, node->switch_on.sections.items[i].statements);
    for (uint32_t i = first; i < outer->scope->locals.count; i++)
        scope_track(k, outer->scope->locals.items[i]);
    Stmt *whole = stmt_new(k, STMT_SWITCH, NULL, NULL);
    for (uint32_t i = 0; i < node->switch_on.sections.count; i++)
        stmt_add(k, whole, check_section(k, whole, value, &node->switch_on.sections.items[i]));
    uint32_t test_count = 0;
    for (uint32_t i = 0; i < whole->items.count; i++)
        test_count += whole->items.items[i]->tests.count;
    /* With both `true` and `false`, one of them must match. */
    if (value->type->kind == CS_BOOL && test_count == 2 && !whole->default_section)
        whole->default_section = VECTOR_LAST(whole->items);
    stmt_add(k, outer, whole);
    return scope_close(k, outer);
}
