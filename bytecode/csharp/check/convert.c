/* convert.c: implicit conversions and casts.
 *
 * Some expressions have no type of their own: a lambda, a method group, `new()`, `default`,
 * `throw`, `{ 1, 2 }`, and a `?:` whose results have no common type. They are *untyped*
 * (CS_UNTYPED) until they are converted, and then take the type that is asked for. C# calls this
 * target typing.
 */
#include "bytecode/csharp/check/check.h"

/* Array covariance: C# converts a string[] to an object[]. converts_type allows that, so that the
 * same overload is chosen as in .NET, but make_conversion then refuses it. */
static bool is_covariant(Compiler *c, const CsType *from, const CsType *to)
{
    return from != to && from->kind == CS_ARRAY && to->kind == CS_ARRAY &&
           cs_is_reference(c, from->element) && converts_type(c, from->element, to->element);
}

bool converts_type(Compiler *c, const CsType *from, const CsType *to)
{
    if (from == to || from->kind == CS_ERROR || to->kind == CS_ERROR)
        return true;
    if (cs_is_number(from) && cs_is_number(to))
        return cs_is_narrower(from, to) && to->kind != CS_UINT;
    if (from->kind == CS_NULL)
        return cs_is_reference(c, to);
    if (to->kind == CS_OBJECT)
        return cs_has_values(from);
    return to->kind == CS_CLASS ? cs_derives(c, from, to) : is_covariant(c, from, to);
}

/* The constant 0 converts implicitly to any enum. */
static bool is_zero(const Expr *e)
{
    return e->kind == EXPR_CONSTANT && cs_is_integer(e->type) && e->type->kind != CS_CHAR &&
           e->value.integer == 0;
}

bool converts(Checker *k, Expr *e, const CsType *to)
{
    if (e->type->kind != CS_UNTYPED || to->kind == CS_ERROR)
        return converts_type(k->c, e->type, to) || (to->kind == CS_ENUM && is_zero(e));
    if (expr_is_function(e))
        return cs_is_delegate(to) ? lambda_converts(k, e, to, false)
                                  : to->kind == CS_OBJECT && lambda_natural_type(e);
    if (e->kind != EXPR_PENDING)
        return e->kind == EXPR_THROW;
    if (e->pending->syntax->kind == NODE_CONDITIONAL)
        return converts(k, e->left, to) && converts(k, e->right, to);
    return e->pending->syntax->kind == NODE_NEW || e->pending->syntax->kind == NODE_DEFAULT;
}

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
    switch (e->kind == EXPR_PENDING ? e->pending->syntax->kind
            : e->kind == EXPR_THROW ? NODE_THROW
                                    : NODE_OUT_VARIABLE) {
    case NODE_LAMBDA:
        return e->pending->syntax->lambda->function.parameters.count > 1
                   ? "a lambda with more than one parameter, which no "
                     "delegate in syncvm's subset of C# has"
                   : "a lambda";
    case NODE_CONDITIONAL:
        return "a '?:' whose two results have no type in common";
    case NODE_INITIALIZER:
        return "a list in braces";
    case NODE_IF_NOT_NULL:
        return "a '?.' that would give a nullable value type such as 'int?', which is not in "
               "syncvm's subset of C#";
    case NODE_THROW:
        return "a 'throw'";
    default:
        return "'new()', 'default' or 'out var' with no type";
    }
}

ErrorKind expr_error_kind(const Expr *e)
{
    const ExprSyntax *syntax = e->kind == EXPR_PENDING ? e->pending->syntax : NULL;
    bool lacks_type =
        syntax && (syntax->kind == NODE_IF_NOT_NULL ||
                   (syntax->kind == NODE_LAMBDA && syntax->lambda->function.parameters.count > 1));
    return lacks_type ? ERROR_UNSUPPORTED : ERROR_MISTAKE;
}

/* A typed `e` stays in the tree, so that flow.c sees what it assigns. */
static Expr *report_mismatch(Checker *k, ErrorKind kind, Expr *e, const CsType *to,
                             const char *hint)
{
    Expr *failed = expr_fail_as(k, kind, e->place, "'%s' is needed here, but this is %s%s",
                                cs_name(k->c, to), expr_description(k, e), hint);
    return e->type->kind == CS_UNTYPED ? failed : expr_then(k, e, failed);
}

/* Target typing: finishes checking `e`, given the type that it must have. */
static Expr *convert_untyped(Checker *k, Expr *e, const CsType *to)
{
    if (to->kind == CS_ERROR)
        return expr_error(k);
    if (expr_is_function(e) && cs_is_delegate(to))
        return lambda_convert(e, to);
    if (expr_is_function(e))
        return converts(k, e, to) ? convert(k, lambda_convert(e, lambda_natural_type(e)), to)
                                  : report_mismatch(k, expr_error_kind(e), e, to, "");
    if (e->kind == EXPR_THROW) {
        Expr *typed = expr_new(k, EXPR_THROW, to, e->left, NULL);
        typed->opcode = e->opcode;
        typed->place = e->place;
        return typed;
    }
    switch (e->kind == EXPR_PENDING ? e->pending->syntax->kind : NODE_OUT_VARIABLE) {
    case NODE_DEFAULT:
        return expr_constant(e->pending->checker, to, (Constant){0});
    case NODE_NEW:
        return check_new(e->pending->checker, e->pending->syntax, to);
    case NODE_CONDITIONAL:
        return expr_conditional(e->pending->checker, to, e->condition, convert(k, e->left, to),
                                convert(k, e->right, to));
    case NODE_INITIALIZER:
        return to->kind == CS_ARRAY
                   ? check_array_initializer(e->pending->checker, e->pending->syntax, to)
                   : report_mismatch(k, expr_error_kind(e), e, to, "; write 'new' before it");
    default:
        return report_mismatch(k, expr_error_kind(e), e, to, "");
    }
}

/* Builds a conversion that C# allows, unless it is outside the subset. */
static Expr *make_conversion(Checker *k, Expr *e, const CsType *to, bool is_checked)
{
    if (expr_is_error(e) || e->type == to)
        return e;
    if (to->kind == CS_ERROR)
        return expr_then(k, e, expr_error(k));
    if (is_covariant(k->c, e->type, to) || is_covariant(k->c, to, e->type))
        return expr_fail_as(
            k, ERROR_UNSUPPORTED, e->place,
            "array covariance, which takes '%s' for '%s', is not in syncvm's subset "
            "of C#; copy the elements",
            cs_name(k->c, e->type), cs_name(k->c, to));
    if (e->type->kind == CS_UINT && !cs_is_number(to))
        return expr_fail_as(
            k, ERROR_UNSUPPORTED, e->place,
            "this number is a uint, which is not in syncvm's subset of C#; write an L after it");
    if (e->type->kind == CS_TIME_SPAN || to->kind == CS_TIME_SPAN)
        return expr_fail_as(
            k, ERROR_UNSUPPORTED, e->place,
            "in syncvm's subset of C#, a TimeSpan is only for timeouts, and cannot be "
            "printed or boxed");
    Expr *result = fold_conversion(k, e, to);
    result = result ? result : expr_new(k, EXPR_CONVERT, to, e, NULL);
    result->is_checked = is_checked;
    result->place = e->place;
    return result;
}

static bool is_number_or_enum(const CsType *type)
{
    return cs_is_number(type) || type->kind == CS_ENUM;
}

/* A cast converts between any numbers and enums. It also reverses any implicit conversion, which
 * covers downcasts and unboxing. */
static bool converts_with_cast(Compiler *c, const CsType *from, const CsType *to)
{
    return (is_number_or_enum(from) && is_number_or_enum(to)) ||
           (cs_has_values(from) && converts_type(c, to, from));
}

Expr *convert(Checker *k, Expr *e, const CsType *to)
{
    if (e->kind == EXPR_ADDRESS && to->kind != CS_ERROR)
        return expr_then(
            k, check_failed_call(k, NULL, (Exprs){&e, 1, 1}),
            expr_fail(k, e->place, "'ref' and 'out' are only for the arguments of a method"));
    if (e->type->kind == CS_UNTYPED)
        return convert_untyped(k, e, to);
    if (converts(k, e, to))
        return make_conversion(k, e, to, false);
    if (cs_is_delegate(e->type) && e->type->symbol == to->symbol)
        return report_mismatch(
            k, ERROR_UNSUPPORTED, e, to,
            "; variance is not in syncvm's subset of C#, so wrap it in a lambda");
    return report_mismatch(k, expr_error_kind(e), e, to,
                           converts_with_cast(k->c, e->type, to) ? "; a cast converts it" : "");
}

Expr *convert_explicitly(Checker *k, Expr *e, const CsType *to)
{
    if (e->type->kind == CS_UNTYPED || converts(k, e, to))
        return convert(k, e, to);
    if (converts_with_cast(k->c, e->type, to))
        return make_conversion(k, e, to, true);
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
        if (is_candidate && (!best || converts_type(k->c, best, type) ||
                             (type->kind == CS_ENUM && cs_is_number(best))))
            best = type;
    }
    for (uint32_t i = 0; best && i < values.count; i++)
        if (!converts(k, values.items[i], best))
            return NULL;
    return best;
}
