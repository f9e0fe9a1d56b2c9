/* pattern.c: patterns, for `is` and for switches. Each is lowered to a bool expression:
 *
 *     x is Circle { Radius: > 1 } c   becomes
 *     x is Circle && (t = (Circle)x, t.Radius > 1 && (c = t, true))
 *
 * A test for a type *narrows* the value: in `int n and > 0`, the `> 0` sees an int.
 */
#include <stdlib.h>

#include "bytecode/csharp/check/check.h"

/* A test, and the value as it is known to be once that has passed. */
typedef struct {
    Expr *test, *narrowed;
} Match;

static Match match(Checker *k, Expr *value, const PatternSyntax *pattern);

static Expr *both(Checker *k, Expr *a, Expr *b)
{
    bool is_true = a->kind == EXPR_CONSTANT && a->value.integer;
    return is_true ? b : expr_all(k, EXPRS(a, b));
}

/* Tests that the value is of the type, and so is not null. */
static Match match_type(Checker *k, Expr *value, const CsType *type)
{
    Compiler *c = k->c;
    type = cs_without_nullable(c, type);
    if (expr_is_error(value) || type->kind == CS_ERROR)
        return (Match){
            expr_then(k, value, expr_new(k, EXPR_ERROR, check_builtin(k, CS_BOOL), NULL, NULL)),
            expr_error(k)};
    const CsType *inner = cs_nullable_value(c, value->type);
    if (inner && cs_is_subtype(c, inner, type))
        return (Match){nullable_has_value(k, value), convert(k, nullable_value(k, value), type)};
    if (!inner && cs_is_subtype(c, value->type, type))
        return (Match){cs_may_be_null(value->type) ? check_is_null(k, value, OP_CNE)
                                                   : expr_integer(k, CS_BOOL, true),
                       convert(k, value, type)};
    Expr *object = convert(k, value, check_builtin(k, CS_OBJECT));
    Expr *test = expr_new(k, EXPR_IS, check_builtin(k, CS_BOOL), object, NULL);
    test->member.owner = type;
    return (Match){test, convert_explicitly(k, object, type)};
}

/* (name = value, true) */
static Expr *bind(Checker *k, const char *name, Expr *value)
{
    Expr *yes = expr_integer(k, CS_BOOL, true);
    if (!name || strcmp(name, "_") == 0)
        return yes;
    if (k->is_in_or_pattern)
        compiler_report(k->c, k->place,
                        "a pattern with 'or' cannot declare a variable such as '%s'", name);
    Local *variable = scope_declare(k, name, value->type, k->place);
    scope_track(k, variable);
    return expr_then(k, expr_assign(k, expr_local(k, variable), value), yes);
}

/* Constants */

Expr *pattern_constant(Checker *k, const PatternSyntax *pattern)
{
    const ExprSyntax *node = pattern->value;
    /* In `x is Colour`, a property that is also called Colour does not hide the type. */
    if (node->kind == NODE_NAME && !scope_find(k, node->name.text)) {
        const Symbol *any = lookup_name(k->c, k->where, node, LOOK_FOR_ANYTHING).symbol;
        if (!any || any->kind != SYMBOL_CONSTANT)
            return expr_new(k, EXPR_TYPE, lookup_variable_type(k->c, k->where, node), NULL, NULL);
    }
    Expr *e = check_raw(k, node);
    return e->kind == EXPR_TYPE ? e : require_constant(k, require_value(k, e));
}

/* `value op constant`. A value such as an object must first turn out to have the constant's type.
 */
static Match match_constant(Checker *k, Expr *value, Operator op, Expr *constant)
{
    if (constant->type->kind == CS_NULL ||
        (constant->type->kind == CS_STRING && !constant->value.units))
        return (Match){check_is_null(k, value, OP_CEQ), value};
    const CsType *type = cs_without_nullable(k->c, value->type);
    if (cs_may_be_null(type) && type->kind != CS_STRING && !expr_is_error(constant))
        type = constant->type;
    constant = require_constant(k, convert(k, constant, type));

    /* `==` on strings allows for null itself. */
    Match found = value->type->kind == CS_STRING ? (Match){expr_integer(k, CS_BOOL, true), value}
                                                 : match_type(k, value, type);
    bool is_nan = cs_is_real(constant->type) && constant->value.real != constant->value.real;
    Expr *comparison = is_nan && op == OPERATOR_EQUAL /* A NaN is unequal even to itself. */
                           ? check_binary(k, OPERATOR_NOT_EQUAL, found.narrowed, found.narrowed)
                           : check_binary(k, op, found.narrowed, constant);
    found.test = both(k, found.test, convert(k, comparison, check_builtin(k, CS_BOOL)));
    return found;
}

/* Types, with patterns for their parts */

/* As in .NET, the patterns of one switch read each property, and call each Deconstruct, at most
 * once. Otherwise another thread could change the value between two arms, and neither might match.
 *
 *     { X: 1 }  becomes  (if (!read) { t = value.X; read = true; }, t == 1)
 *
 * A PatternRead is one such read. They form a tree, whose root is the value that is switched on. */
typedef struct PatternRead {
    const void *what;                   /* The member; or for a Deconstruct, the value's type. */
    uint32_t count;                     /* How many values it gives. */
    Expr *flag;                         /* A local that says whether they have been read. */
    Exprs values;                       /* The locals that keep them. */
    VECTOR(struct PatternRead *) inner; /* The reads that are made of those values. */
    Expr *resets;                       /* Shared by the whole tree: clears each flag. */
} PatternRead;

void pattern_begin(Checker *k)
{
    k->matched = ARENA_NEW(k->c->scratch, PatternRead);
    k->matched->resets = expr_new(k, EXPR_SEQUENCE, check_builtin(k, CS_VOID), NULL, NULL);
}

Expr *pattern_finish(Checker *k, Expr *value)
{
    return k->matched->resets->items.count > 0 ? expr_then(k, k->matched->resets, value) : value;
}

/* Finds the read among those of `outer`, or adds one that has no locals yet. */
static PatternRead *find_read(Checker *k, PatternRead *outer, const void *what, uint32_t count)
{
    for (uint32_t i = 0; i < outer->inner.count; i++)
        if (outer->inner.items[i]->what == what && outer->inner.items[i]->count == count)
            return outer->inner.items[i];
    PatternRead *read = ARENA_NEW(k->c->scratch, PatternRead);
    *read = (PatternRead){what, count, .resets = outer->resets};
    VECTOR_PUSH(k->c->scratch, outer->inner, read);
    return read;
}

/* Returns the code that saves the values, after the prelude, unless an earlier pattern has. */
static Expr *read_once(Checker *k, PatternRead *read, Prelude prelude, Exprs values)
{
    if (!read->flag) {
        read->flag =
            expr_local(k, scope_declare_generated(k, "$read", check_builtin(k, CS_BOOL), k->place));
        expr_add(k, read->resets, expr_assign(k, read->flag, expr_integer(k, CS_BOOL, false)));
        for (uint32_t i = 0; i < values.count; i++)
            VECTOR_PUSH(k->c->scratch, read->values,
                        expr_local(k, scope_declare_generated(k, "$part", values.items[i]->type,
                                                              k->place)));
    }
    Expr *stores = expr_new(k, EXPR_SEQUENCE, check_builtin(k, CS_VOID), NULL, NULL);
    for (uint32_t i = 0; i < values.count; i++)
        expr_add(k, stores, expr_assign(k, read->values.items[i], values.items[i]));
    expr_add(k, stores, expr_assign(k, read->flag, expr_integer(k, CS_BOOL, true)));
    return expr_conditional(k, stores->type, check_unary(k, OPERATOR_NOT, read->flag),
                            prelude_finish(k, prelude, stores), NULL);
}

/* Matches value `index` of the read. */
static Expr *match_part(Checker *k, PatternRead *read, uint32_t index, const PatternSyntax *pattern)
{
    Checker inside = *k;
    inside.matched = find_read(k, read, NULL, index);
    return match(&inside, read->values.items[index], pattern).test;
}

/* { A.B: pattern }  is the same as  { A: { B: pattern } } */
static Expr *match_property(Checker *k, Expr *object, SubpatternSyntax property)
{
    ExprSyntax *member = property.member;
    k->place = member->place;
    if (member->kind == NODE_NAME) {
        Expr *raw = check_member_of(k, object, member);
        bool is_member = raw->kind == EXPR_FIELD || raw->kind == EXPR_PROPERTY;
        Expr *value = require_type(k, require_value(k, raw));
        /* A member of a generic class can have several types, so the key includes the type. */
        const void *what = is_member ? (const void *)raw->member.symbol : raw;
        PatternRead *read = find_read(k, find_read(k, k->matched, what, 0), value->type, 1);
        Expr *step = read_once(k, read, (Prelude){0}, EXPRS(value));
        return expr_then(k, step, match_part(k, read, 0, property.pattern));
    }
    ExprSyntax last = {NODE_NAME, .place = member->place, .name.text = member->name.text};
    SubpatternSyntax inner = {arena_copy(k->c->scratch, &last, sizeof last), property.pattern};
    PatternSyntax nested = {NODE_TYPE_PATTERN, .place = member->place,
                            .typed.properties = {&inner, 1, 1}};
    return match_property(k, object, (SubpatternSyntax){member->name.qualifier, &nested});
}

static Expr *match_positions(Checker *k, Expr *value, SubpatternList positions)
{
    if (value->type->kind == CS_OBJECT)
        value = expr_fail_as(
            k, ERROR_UNSUPPORTED, k->place,
            "a positional pattern on an 'object' is not in syncvm's subset of C#; test for the "
            "tuple's type first, as in 'ValueTuple<int, int> (var a, var b)'");
    Prelude prelude = {0};
    Exprs parts = deconstruct_value(k, &prelude, value, positions.count);
    PatternRead *read = find_read(k, k->matched, value->type, positions.count);
    Expr *step = read_once(k, read, prelude, parts);
    Exprs tests = {0};
    for (uint32_t i = 0; i < parts.count; i++)
        VECTOR_PUSH(k->c->scratch, tests, match_part(k, read, i, positions.items[i].pattern));
    return expr_then(k, step, expr_all(k, tests));
}

static Match match_typed(Checker *k, Expr *value, const PatternSyntax *pattern)
{
    const ExprSyntax *type = pattern->typed.type;
    SubpatternList properties = pattern->typed.properties;
    Match found =
        match_type(k, value, type ? lookup_variable_type(k->c, k->where, type) : value->type);
    bool has_parts = pattern->typed.positions.count > 0 || properties.count > 0;
    if (!has_parts && !pattern->typed.name)
        return found;

    if (type && !value->type->is_open && !found.narrowed->type->is_open &&
        !converts_by_cast(k, value, found.narrowed->type))
        compiler_report(k->c, type->place, "a value of type '%s' is never of type '%s'",
                        cs_name(k->c, value->type), cs_name(k->c, found.narrowed->type));
    Prelude prelude = {0};
    Expr *object = has_parts ? prelude_save(k, &prelude, found.narrowed) : found.narrowed;
    Exprs tests = {0};
    if (pattern->typed.positions.count > 0)
        VECTOR_PUSH(k->c->scratch, tests, match_positions(k, object, pattern->typed.positions));
    for (uint32_t i = 0; i < properties.count; i++)
        VECTOR_PUSH(k->c->scratch, tests, match_property(k, object, properties.items[i]));
    k->place = pattern->place;
    if (pattern->typed.name)
        VECTOR_PUSH(k->c->scratch, tests, bind(k, pattern->typed.name, object));
    found.test = both(k, found.test, prelude_finish(k, prelude, expr_all(k, tests)));
    return found;
}

static Match match_by_kind(Checker *k, Expr *value, const PatternSyntax *pattern)
{
    switch (pattern->kind) {
    case NODE_CONSTANT_PATTERN: {
        Expr *constant = pattern_constant(k, pattern);
        return constant->kind == EXPR_TYPE ? match_type(k, value, constant->type)
                                           : match_constant(k, value, OPERATOR_EQUAL, constant);
    }
    case NODE_RELATIONAL_PATTERN:
        return match_constant(k, value, pattern->relational.op,
                              require_constant(k, check_value(k, pattern->relational.value)));
    case NODE_TYPE_PATTERN:
        return match_typed(k, value, pattern);
    case NODE_VAR_PATTERN:
        return (Match){bind(k, pattern->name, value), value};
    case NODE_NOT_PATTERN:
        return (Match){check_unary(k, OPERATOR_NOT, match(k, value, pattern->negated).test), value};
    case NODE_AND_PATTERN: {
        Match left = match(k, value, pattern->pair.left);
        Match right = match(k, left.narrowed, pattern->pair.right);
        return (Match){both(k, left.test, right.test), right.narrowed};
    }
    case NODE_OR_PATTERN: {
        Checker inside = *k;
        inside.is_in_or_pattern = true;
        Match left = match(&inside, value, pattern->pair.left);
        Match right = match(&inside, value, pattern->pair.right);
        return (Match){check_binary(k, OPERATOR_LOGICAL_OR, left.test, right.test),
                       cs_same(left.narrowed->type, right.narrowed->type) ? left.narrowed : value};
    }
    }
    abort();
}

static Match match(Checker *k, Expr *value, const PatternSyntax *pattern)
{
    Place outer = k->place;
    k->place = pattern->place;
    k->c->depth++;
    Match found = match_by_kind(k, value, pattern);
    k->c->depth--;
    k->place = outer;
    return found;
}

Expr *check_pattern(Checker *k, Expr *value, const PatternSyntax *pattern)
{
    return match(k, value, pattern).test;
}

Expr *check_is(Checker *k, const ExprSyntax *node)
{
    Expr *value = check_typed(k, node->is.operand);
    if (value->type->kind == CS_NULL)
        value = convert(k, value, check_builtin(k, CS_OBJECT));
    Local *saved = expr_temporary(k, value);
    Checker inside = *k;
    pattern_begin(&inside);
    Expr *test = check_pattern(&inside, expr_local(k, saved), node->is.pattern);
    return expr_let(k, saved, pattern_finish(&inside, value), test);
}
