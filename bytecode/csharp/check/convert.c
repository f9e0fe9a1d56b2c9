/* convert.c: implicit conversions and casts.
 *
 * The *standard* conversions are those that C# itself defines: between numbers, to and from
 * nullable values, between tuples, to a base class or an interface, and by boxing. This file
 * decides which applies, and the files for those constructs make it. A program can define more; see
 * user_operator.c.
 *
 * Some expressions have no type of their own: a lambda, a method group, `new()`, `default`,
 * `throw`, `{ 1, 2 }`, `[1, 2]`, `(1, null)`, and a `?:` whose results have no common type. They
 * are *untyped* (CS_UNTYPED) until they are converted, and then take the type that is asked for. C#
 * calls this target typing.
 */
#include "bytecode/csharp/check/check.h"

/* Whether a conversion exists */

/* The constant 0 converts implicitly to any enum. */
static bool is_zero(const Expr *e)
{
    return e->kind == EXPR_CONSTANT && cs_is_integer(e->type) && e->type->kind != CS_CHAR &&
           e->value.integer == 0;
}

bool converts_by_standard(Checker *k, const Expr *e, const CsType *to)
{
    Compiler *c = k->c;
    const CsType *from = e->type;
    if (from == to || from->kind == CS_ERROR || to->kind == CS_ERROR)
        return true;
    if (from->kind == CS_NULL)
        return cs_is_reference(c, to) || cs_nullable_value(c, to);
    const CsType *value = cs_nullable_value(c, from);
    if (cs_nullable_value(c, to))
        return converts_by_standard(k, value ? expr_any(k, value) : e, cs_nullable_value(c, to));
    if (value)
        return cs_is_reference(c, to) && cs_is_subtype(c, value, to);
    return number_converts(e, to) || (to->kind == CS_ENUM && is_zero(e)) ||
           cs_is_subtype(c, from, to) || tuple_converts(k, e, to, converts);
}

/* A program's own conversion from S to T also converts S? to T?. C# calls that *lifting* it. */
static BoundSymbol find_lifted(Checker *k, const Expr *e, const CsType *to, bool is_explicit)
{
    const CsType *from = cs_nullable_value(k->c, e->type);
    const CsType *wanted = cs_nullable_value(k->c, to);
    return from && wanted ? user_conversion_find(k, expr_any(k, from), wanted, is_explicit)
                          : (BoundSymbol){0};
}

static bool untyped_converts(Checker *k, Expr *e, const CsType *to)
{
    if (expr_is_function(e)) {
        if (cs_is_delegate(to))
            return lambda_converts(k, e, to, false);
        return cs_is_subtype(k->c, library_class(k->c, "Delegate", 0)->type, to) &&
               lambda_natural_type(e);
    }
    if (e->is_choice)
        return choice_converts(k, e, to);
    if (e->is_tuple)
        return tuple_converts(k, e, cs_without_nullable(k->c, to), converts);
    if (expr_is_pending(e, NODE_COLLECTION))
        return collection_converts(k, e, to);
    return expr_is_pending(e, NODE_NEW) || expr_is_pending(e, NODE_DEFAULT);
}

bool converts(Checker *k, Expr *e, const CsType *to)
{
    if (to->kind == CS_ERROR || e->kind == EXPR_THROW)
        return true;
    if (e->type->kind == CS_UNTYPED)
        return untyped_converts(k, e, to);
    return converts_by_standard(k, e, to) || find_lifted(k, e, to, false).symbol ||
           user_conversion_find(k, e, to, false).symbol ||
           (e->is_choice && choice_converts(k, e, to));
}

bool converts_type(Checker *k, const CsType *from, const CsType *to)
{
    return converts(k, expr_any(k, from), to);
}

static bool may_have_subclasses(const CsType *type)
{
    return type->kind == CS_INTERFACE || type->kind == CS_PARAMETER ||
           (type->kind == CS_CLASS && !symbol_is(type->symbol, IS_SEALED));
}

/* Whether a cast to a reference type, or from one, might succeed at run time. */
static bool may_be_instance(Compiler *c, const CsType *from, const CsType *to)
{
    if (from->kind == CS_ARRAY && to->kind == CS_ARRAY)
        return cs_is_reference(c, from->element) && cs_is_reference(c, to->element) &&
               (cs_is_subtype(c, from, to) || may_be_instance(c, from->element, to->element));
    return cs_is_subtype(c, to, from) || (cs_is_delegate(from) && from->symbol == to->symbol) ||
           (from->kind == CS_INTERFACE && (may_have_subclasses(to) || to->kind == CS_ARRAY)) ||
           (to->kind == CS_INTERFACE && (may_have_subclasses(from) || from->kind == CS_ARRAY));
}

static bool casts_by_standard(Checker *k, const Expr *e, const CsType *to)
{
    const CsType *from = cs_without_nullable(k->c, e->type);
    to = cs_without_nullable(k->c, to);
    return (number_can_be_cast(from) && number_can_be_cast(to)) ||
           tuple_converts(k, from == e->type ? e : expr_any(k, from), to, converts_by_cast) ||
           (cs_has_values(from) && may_be_instance(k->c, from, to));
}

bool converts_by_cast(Checker *k, Expr *e, const CsType *to)
{
    return converts(k, e, to) || casts_by_standard(k, e, to) ||
           user_conversion_find(k, e, to, true).symbol;
}

/* Making a conversion */

const char *expr_description(Checker *k, const Expr *e)
{
    if (e->kind == EXPR_GROUP)
        return compiler_name(k->c, "the method '%s', with no () to call it",
                             e->member.symbol->name);
    if (e->type->kind == CS_VOID)
        return "void, which is no value";
    if (e->type->kind != CS_UNTYPED)
        return compiler_name(k->c, e->type->kind == CS_NULL ? "%s" : "'%s'",
                             cs_name(k->c, e->type));
    return e->is_choice                           ? "a choice whose results have no type in common"
           : e->is_tuple                          ? "a tuple with an element that has no type"
           : e->kind == EXPR_THROW                ? "a 'throw'"
           : expr_is_pending(e, NODE_LAMBDA)      ? "a lambda"
           : expr_is_pending(e, NODE_INITIALIZER) ? "a list in braces"
           : expr_is_pending(e, NODE_COLLECTION)  ? "a collection expression"
                                                  : "'new()', 'default' or 'out var' with no type";
}

/* A typed `e` stays in the tree, so that flow.c sees what it assigns. */
static Expr *report_mismatch(Checker *k, Expr *e, const CsType *to, const char *hint)
{
    Expr *failed = expr_fail(k, e->place, "'%s' is needed here, but this is %s%s",
                             cs_name(k->c, to), expr_description(k, e), hint);
    return e->type->kind == CS_UNTYPED ? failed : expr_then(k, e, failed);
}

/* The type that `e` was to have is in error. Its parts are still checked, so that one run lists all
 * that is refused. */
static Expr *check_without_type(Checker *k, Expr *e)
{
    const CsType *error = check_builtin(k, CS_ERROR);
    if (expr_is_pending(e, NODE_LAMBDA))
        lambda_report_refusals(e);
    else if (expr_is_pending(e, NODE_NEW))
        check_new(e->pending->checker, e->pending->syntax, error);
    else if (expr_is_pending(e, NODE_INITIALIZER))
        check_failed_call(k, NULL,
                          check_arguments(e->pending->checker, e->pending->syntax->elements));
    return expr_error(k);
}

/* Target typing: finishes checking `e`, given the type that it must have. */
static Expr *convert_untyped(Checker *k, Expr *e, const CsType *to)
{
    const CsType *value = cs_without_nullable(k->c, to);
    if (to->kind == CS_ERROR)
        return check_without_type(k, e);
    if (expr_is_function(e) && cs_is_delegate(to))
        return lambda_convert(e, to);
    if (expr_is_function(e) && converts(k, e, to))
        return convert(k, lambda_convert(e, lambda_natural_type(e)), to);
    if (e->is_choice)
        return choice_convert(k, e, to);
    if (e->is_tuple && tuple_converts(k, e, value, converts))
        return convert(k, tuple_convert(k, e, value), to);
    if (expr_is_pending(e, NODE_DEFAULT))
        return expr_default(e->pending->checker, to);
    if (expr_is_pending(e, NODE_NEW))
        return convert(k, check_new(e->pending->checker, e->pending->syntax, value), to);
    if (expr_is_pending(e, NODE_COLLECTION) && collection_element_type(k, to))
        return collection_make(e->pending->checker, to, e->items);
    if (expr_is_pending(e, NODE_INITIALIZER) && to->kind == CS_ARRAY)
        return check_array_of(e->pending->checker, to,
                              check_arguments(e->pending->checker, e->pending->syntax->elements));
    return report_mismatch(k, e, to,
                           expr_is_pending(e, NODE_INITIALIZER) ? "; write 'new' before it" : "");
}

/* Builds a standard conversion that is known to exist, with a cast or without. */
static Expr *make_conversion(Checker *k, Expr *e, const CsType *to)
{
    Compiler *c = k->c;
    const CsType *from = e->type;
    if (expr_is_error(e) || from == to)
        return e;
    if (to->kind == CS_ERROR)
        return expr_then(k, e, expr_error(k));
    bool is_null = e->kind == EXPR_CONSTANT && cs_is_reference_kind(from) && !e->value.units;
    if (is_null && (cs_is_reference(c, to) || cs_nullable_value(c, to)))
        return expr_default(k, to);

    Place outer = k->place;
    k->place = e->place;
    Expr *result;
    bool are_values = cs_is_value(from) && cs_is_value(to) && !cs_same(from, to);
    if (are_values && (cs_nullable_value(c, from) || cs_nullable_value(c, to))) {
        result = nullable_convert(k, e, to);
    } else if (are_values && number_can_be_cast(from) && number_can_be_cast(to)) {
        result = number_convert(k, e, to);
    } else if (are_values && cs_is_tuple(c, to)) {
        result = tuple_convert(k, e, to);
    } else {
        result = expr_retyped(k, e, to);
        result->is_checked = !cs_is_subtype(c, from, to);
    }
    k->place = outer;
    return result;
}

/* Builds a conversion that the program defines, or gives NULL if there is none. */
static Expr *make_user_conversion(Checker *k, Expr *e, const CsType *to, bool is_explicit)
{
    if (find_lifted(k, e, to, is_explicit).symbol)
        return nullable_convert(k, e, to);
    BoundSymbol conversion = user_conversion_find(k, e, to, is_explicit);
    return conversion.symbol ? user_conversion_apply(k, conversion, e, to) : NULL;
}

Expr *convert(Checker *k, Expr *e, const CsType *to)
{
    if (e->kind == EXPR_ADDRESS && to->kind != CS_ERROR)
        return expr_then(
            k, check_failed_call(k, NULL, EXPRS(e)),
            expr_fail(k, e->place, "'ref' and 'out' are only for the arguments of a method"));
    if (e->kind == EXPR_THROW) {
        Expr *typed = arena_copy(k->c->arena, e, sizeof *e);
        typed->type = to;
        return typed;
    }
    if (e->type->kind == CS_UNTYPED)
        return convert_untyped(k, e, to);
    if (converts_by_standard(k, e, to))
        return make_conversion(k, e, to);
    Expr *converted = make_user_conversion(k, e, to, false);
    if (converted)
        return converted;
    if (e->is_choice && choice_converts(k, e, to))
        return choice_convert(k, e, to);
    if (e->kind == EXPR_CONSTANT && e->type->kind == CS_INT && cs_is_integer(to) &&
        to->kind != CS_CHAR)
        return expr_fail(k, e->place, "the constant %lld does not fit in '%s'",
                         (long long)e->value.integer, cs_name(k->c, to));
    return report_mismatch(k, e, to, converts_by_cast(k, e, to) ? "; a cast converts it" : "");
}

Expr *convert_explicitly(Checker *k, Expr *e, const CsType *to)
{
    if (e->type->kind == CS_UNTYPED || converts_by_standard(k, e, to))
        return convert(k, e, to);
    if (casts_by_standard(k, e, to))
        return make_conversion(k, e, to);
    Expr *converted = make_user_conversion(k, e, to, false);
    converted = converted ? converted : make_user_conversion(k, e, to, true);
    if (converted || converts(k, e, to))
        return converted ? converted : convert(k, e, to);
    return expr_then(k, e,
                     expr_fail(k, k->place, "no cast converts %s to '%s'", expr_description(k, e),
                               cs_name(k->c, to)));
}

const CsType *convert_common_type(Checker *k, Exprs values)
{
    const CsType *best = NULL;
    for (uint32_t i = 0; i < values.count; i++) {
        const CsType *type = values.items[i]->type;
        bool is_candidate =
            type->kind != CS_UNTYPED && type->kind != CS_NULL && type->kind != CS_VOID;
        if (is_candidate && (!best || (!cs_same(best, type) && converts_type(k, best, type))))
            best = type;
    }
    uint32_t fitting = 0;
    while (best && fitting < values.count && converts(k, values.items[fitting], best))
        fitting++;
    if (!best || fitting == values.count)
        return best;

    /* A constant may convert where its type does not, as the 0 in `c ? 0 : Colour.Red` does. */
    best = values.items[fitting]->type;
    for (uint32_t i = 0; i < values.count; i++)
        if (!cs_has_values(best) || best->kind == CS_NULL || !converts(k, values.items[i], best))
            return NULL;
    return best;
}
