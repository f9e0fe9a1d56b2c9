/* expression.c: checking an expression of any kind.
 *
 * check_node has a case for each kind of expression, and hands the larger ones to other files. The
 * functions after it require more of the result: a value, a type, an effect or a constant.
 *
 * Until then the result is *raw*: it may be a type, a namespace, or a property not yet read or
 * written. It may also be *untyped*, as a lambda is, until it is converted (see convert.c). check.h
 * explains the notation `a  becomes  b`.
 */
#include "bytecode/csharp/check/check.h"

/* x as int?  becomes  (t = x) is int ? (int?)t : null */
static Expr *check_as_operator(Checker *k, const ExprSyntax *node)
{
    Expr *value = check_converted(k, node->cast.operand, check_builtin(k, CS_OBJECT));
    const CsType *type = lookup_variable_type(k->c, k->where, node->cast.type);
    if (type->kind == CS_ERROR || cs_is_reference(k->c, type))
        return expr_new(k, EXPR_AS, type, value, NULL);
    if (!cs_nullable_value(k->c, type))
        return expr_fail(k, node->place,
                         "'as' needs a type that can be null, and '%s' cannot; use 'is' or a cast",
                         cs_name(k->c, type));
    Prelude prelude = {0};
    value = prelude_save(k, &prelude, value);
    Expr *test = expr_new(k, EXPR_IS, check_builtin(k, CS_BOOL), value, NULL);
    test->member.owner = type;
    return prelude_finish(
        k, prelude,
        expr_conditional(k, type, test, convert_explicitly(k, value, type), expr_default(k, type)));
}

/* typeof(T)  becomes  Type.Of("the full name of T", sample). The sample is a boxed value of T if
 * that may be an enum, so that Enum.GetValues can find the enum's members. */
Expr *check_typeof(Checker *k, const CsType *type)
{
    bool may_be_enum = type->kind == CS_ENUM || type->kind == CS_PARAMETER;
    return LIBRARY_CALL(k, "Type.Of", expr_type_name(k, type),
                        expr_default(k, may_be_enum ? type : check_builtin(k, CS_OBJECT)));
}

static Expr *check_sizeof(Checker *k, const ExprSyntax *node)
{
    const CsType *type = cs_underlying(k->c, lookup_variable_type(k->c, k->where, node->type));
    if (type->kind == CS_ERROR)
        return expr_error(k);
    return cs_kinds[type->kind].size
               ? expr_integer(k, CS_INT, cs_kinds[type->kind].size)
               : expr_fail(k, node->place,
                           "outside unsafe code, 'sizeof' takes a number, a bool or a char, and "
                           "not '%s'",
                           cs_name(k->c, type));
}

static Expr *check_unchecked(Checker *k, const ExprSyntax *node)
{
    Checker inside = *k;
    inside.is_unchecked = true;
    return check_value(&inside, node->operand);
}

/* A throw is untyped, so that it fits any target type, as in `x ?? throw e`. */
static Expr *check_throw(Checker *k, const ExprSyntax *node)
{
    Expr *e = expr_new(k, EXPR_THROW, check_builtin(k, CS_UNTYPED), NULL, NULL);
    e->opcode = node->thrown ? OP_THROW : OP_RETHROW;
    if (node->thrown)
        e->left = check_converted(k, node->thrown, library_class(k->c, "Exception", 0)->type);
    else if (k->caught)
        e->left = expr_local(k, k->caught);
    else
        e->left = expr_fail(k, node->place,
                            "'throw;' belongs in a catch; elsewhere, give it an exception");
    return e;
}

static Expr *check_binary_node(Checker *k, const ExprSyntax *node)
{
    Expr *left = check_value(k, node->binary.left);
    return check_binary(k, node->binary.op, left, check_value(k, node->binary.right));
}

static Expr *check_cast(Checker *k, const ExprSyntax *node)
{
    const CsType *type = lookup_variable_type(k->c, k->where, node->cast.type);
    Expr *value = check_value(k, node->cast.operand);
    Expr *result = convert_explicitly(k, value, type);
    /* Even a cast that changes nothing gives a value, and not a variable. */
    bool is_unchanged = result == value || result->is_choice || result->is_tuple;
    return is_unchanged && !expr_is_constant(result) && cs_has_values(result->type)
               ? expr_retyped(k, result, result->type)
               : result;
}

static bool is_increment_or_decrement(const ExprSyntax *node)
{
    return (node->kind == NODE_PREFIX || node->kind == NODE_POSTFIX) &&
           (node->unary.op == OPERATOR_INCREMENT || node->unary.op == OPERATOR_DECREMENT);
}

/* Checks each kind of expression. The result is raw. */
static Expr *check_node(Checker *k, const ExprSyntax *node)
{
    switch (node->kind) {
    case NODE_LITERAL:
        return expr_constant(k, check_builtin(k, node->literal.type), node->literal.value);
    case NODE_DECIMAL:
        return number_decimal_literal(k, node);
    case NODE_REFUSED:
        return expr_error(k);
    case NODE_INTERPOLATION:
        return check_interpolation(k, node);
    case NODE_NAME:
        return check_name(k, node);
    case NODE_MEMBER:
        return check_member_access(k, node);
    case NODE_BUILTIN:
    case NODE_ARRAY_TYPE:
    case NODE_NULLABLE:
    case NODE_TUPLE_TYPE:
        return expr_new(k, EXPR_TYPE, lookup_type(k->c, k->where, node), NULL, NULL);
    case NODE_THIS:
        return check_this(k, node);
    case NODE_BASE:
        return expr_fail(k, node->place,
                         "'base' is only for reaching a member, as in base.Method()");
    case NODE_RECEIVER:
        return k->receiver;
    case NODE_IF_NOT_NULL:
        return check_if_not_null(k, node);
    case NODE_CALL:
        return check_call(k, node);
    case NODE_INDEX:
        if (!node->index.object)
            return expr_fail(
                k, node->place,
                "'[index] = value' belongs in the initializer of an object, not of an array");
        return check_index(k,
                           node->index.object->kind == NODE_BASE
                               ? check_this(k, node->index.object)
                               : check_typed(k, node->index.object),
                           node);
    case NODE_PREFIX:
    case NODE_POSTFIX:
        return is_increment_or_decrement(node)
                   ? check_increment(k, node)
                   : check_unary(k, node->unary.op, check_value(k, node->unary.operand));
    case NODE_BINARY:
        return check_binary_node(k, node);
    case NODE_ASSIGN:
        return check_assignment(k, node);
    case NODE_CONDITIONAL:
        return check_conditional(k, node);
    case NODE_CAST:
        return check_cast(k, node);
    case NODE_IS:
        return check_is(k, node);
    case NODE_SWITCH_EXPRESSION:
        return check_switch_expression(k, node);
    case NODE_TUPLE:
        return check_tuple(k, node);
    case NODE_COLLECTION:
        return check_collection(k, node);
    case NODE_WITH:
        return check_with(k, node);
    case NODE_AWAIT:
        return check_await(k, node);
    case NODE_SIZEOF:
        return check_sizeof(k, node);
    case NODE_UNCHECKED:
        return check_unchecked(k, node);
    case NODE_FROM_END:
        return expr_fail_as(k, ERROR_UNSUPPORTED, node->place,
                            "'^' as a value, an Index, is not in syncvm's subset of C#; write it "
                            "directly inside [ ]");
    case NODE_AS:
        return check_as_operator(k, node);
    case NODE_TYPEOF:
        return check_typeof(k, lookup_type(k->c, k->where, node->type));
    case NODE_THROW:
        return check_throw(k, node);
    case NODE_NEW_ARRAY:
        return check_new_array(k, node);
    case NODE_NEW:
        return node->new_object.type
                   ? check_new(k, node, lookup_type(k->c, k->where, node->new_object.type))
                   : expr_pending(k, EXPR_PENDING, node);
    case NODE_DEFAULT:
        return node->type ? expr_default(k, lookup_variable_type(k->c, k->where, node->type))
                          : expr_pending(k, EXPR_PENDING, node);
    case NODE_LAMBDA:
    case NODE_INITIALIZER:
        return expr_pending(k, EXPR_PENDING, node);
    case NODE_HOLE: /* Each of these is only a part of some other expression. */
    case NODE_BY_REF:
    case NODE_NAMED:
    case NODE_DECLARATION:
    case NODE_SPREAD:
        break;
    }
    return expr_fail(k, node->place, "a value is needed here");
}

Expr *check_raw(Checker *k, const ExprSyntax *node)
{
    Place outer = k->place;
    k->place = node->place;
    Expr *e =
        ++k->c->depth > CHECKER_DEPTH_LIMIT
            ? expr_fail(
                  k, node->place,
                  "this expression, with the constants that it uses, is past the limit on nesting")
            : check_node(k, node);
    k->c->depth--;
    k->place = outer;
    return e;
}

/* Requirements on a checked expression */

Expr *require_value(Checker *k, Expr *e)
{
    if (e->kind == EXPR_PROPERTY)
        return check_accessor(k, e, ROLE_GETTER);
    if (e->kind == EXPR_NAMESPACE)
        return expr_fail(k, e->place, "'%s' is a namespace, not a value", e->member.symbol->name);
    if (e->kind == EXPR_TYPE && !expr_is_error(e))
        return expr_fail(k, e->place, "'%s' is a type, not a value", cs_name(k->c, e->type));
    return e;
}

Expr *require_type(Checker *k, Expr *e)
{
    const CsType *natural = expr_is_function(e) ? lambda_natural_type(e) : NULL;
    if (natural)
        return convert(k, e, natural);
    if (e->type->kind != CS_UNTYPED && e->type->kind != CS_VOID)
        return e;
    if (expr_is_pending(e, NODE_LAMBDA) && lambda_written_types(e).count > 0 &&
        !lambda_fits_action(e))
        return expr_fail_as(k, ERROR_UNSUPPORTED, e->place,
                            "in syncvm's subset of C#, a lambda with these parameters needs a "
                            "delegate type; declare one");
    return expr_fail(k, e->place, "a value of a known type is needed here, but this is %s",
                     expr_description(k, e));
}

bool syntax_has_effect(const ExprSyntax *node)
{
    while (node->kind == NODE_IF_NOT_NULL)
        node = node->if_not_null.access;
    return node->kind == NODE_CALL || node->kind == NODE_ASSIGN || node->kind == NODE_THROW ||
           node->kind == NODE_REFUSED || node->kind == NODE_AWAIT ||
           (node->kind == NODE_NEW && node->new_object.type) || is_increment_or_decrement(node);
}

Expr *require_effect(Checker *k, Expr *e, const ExprSyntax *node)
{
    if (syntax_has_effect(node) || expr_is_error(e))
        return e;
    return expr_fail(
        k, syntax_start(node),
        "%s is no statement: only an assignment, a call, ++, -- or 'new' can stand alone",
        e->kind == EXPR_GROUP ? expr_description(k, e) : "this expression");
}

Expr *require_constant(Checker *k, Expr *e)
{
    if (expr_is_constant(e))
        return e;
    if (expr_is_error(e))
        return expr_error(k); /* A plain error has a zero `value`, which callers may read. */
    return expr_fail(k, e->place, "this must be a constant, known when the program is compiled");
}

Expr *check_value(Checker *k, const ExprSyntax *node)
{
    return require_value(k, check_raw(k, node));
}

Expr *check_converted(Checker *k, const ExprSyntax *node, const CsType *type)
{
    return convert(k, check_value(k, node), type);
}

Expr *check_typed(Checker *k, const ExprSyntax *node)
{
    return require_type(k, check_value(k, node));
}

Expr *check_condition(Checker *k, const ExprSyntax *node)
{
    const CsType *type = check_builtin(k, CS_BOOL);
    Expr *value = check_value(k, node);
    Expr *tested = converts(k, value, type) ? NULL : user_operator(k, OPERATOR_TRUE, EXPRS(value));
    return convert(k, tested ? tested : value, type);
}

bool check_constant(Compiler *c, Symbol *where, const ExprSyntax *node, const CsType *type,
                    Constant *value)
{
    /* Check it inside a stand-in function. The node may turn out not to be a constant, and may
     * declare locals or contain lambdas, which need a function to belong to. */
    Symbol *stand_in =
        symbol_new(c, SYMBOL_METHOD, where->scope ? where->parent : symbol_class(where),
                   where->name, where->place);
    stand_in->imports = where->imports;
    stand_in->code = ARENA_NEW(c->arena, Routine);
    stand_in->generic = where->generic;
    for (uint32_t i = symbol_arity(where); where->generic && i > 0; i--) {
        Symbol *parameter =
            where->generic->arguments.items[where->generic->arguments.count - i]->symbol;
        Symbol *visible = arena_copy(c->arena, parameter, sizeof *parameter);
        visible->parent = stand_in;
        symbol_enter(c, visible); /* For `T x = default(T)`. */
    }
    Checker k = {c, stand_in, where->scope, .place = node->place, .lacks_this = true};
    scope_open(&k);
    const Expr *checked = require_constant(&k, check_converted(&k, node, type));
    *value = constant_value(checked);
    return expr_is_constant(checked);
}
