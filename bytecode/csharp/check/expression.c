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

/* Conditionals */

static Expr *make_conditional(Checker *k, const ExprSyntax *node, Expr *condition, Expr *left,
                              Expr *right)
{
    if (expr_is_error(left) || expr_is_error(right))
        return expr_conditional(k, check_builtin(k, CS_ERROR), condition, left, right);
    const CsType *type = convert_common_type(k, (Exprs){(Expr *[]){left, right}, 2, 2});
    if (!type) { /* It may still get a target type, as in `object o = c ? 1 : "a"`. */
        Expr *pending = expr_pending(k, EXPR_PENDING, node);
        pending->condition = condition;
        pending->left = left;
        pending->right = right;
        return pending;
    }
    left = convert(k, left, type);
    right = convert(k, right, type);
    if (condition->kind == EXPR_CONSTANT && left->kind == EXPR_CONSTANT &&
        right->kind == EXPR_CONSTANT)
        return condition->value.integer ? left : right;
    return expr_conditional(k, type, condition, left, right);
}

static Expr *check_conditional(Checker *k, const ExprSyntax *node)
{
    Expr *condition = check_converted(k, node->conditional.condition, check_builtin(k, CS_BOOL));
    Expr *then = check_value(k, node->conditional.then);
    return make_conditional(k, node, condition, then, check_value(k, node->conditional.otherwise));
}

/* a?.b  becomes  (t = a) != null ? t.b : null
 * As a statement, it becomes  if ((t = a) != null) t.b;  which is kept in Expr.effect. */
static Expr *check_if_not_null(Checker *k, const ExprSyntax *node)
{
    Expr *object = check_typed(k, node->if_not_null.object);
    if (!expr_is_error(object) && !cs_may_be_null(object->type))
        return expr_fail(k, node->place, "'?' needs a reference, and '%s' is never null",
                         cs_name(k->c, object->type));
    Local *saved = expr_temporary(k, object);
    Expr *outer_receiver = k->receiver;
    k->receiver = expr_local(k, saved);
    Expr *access = check_value(k, node->if_not_null.access);
    k->receiver = outer_receiver;
    if (access->kind == EXPR_GROUP)
        access = require_type(k, access);
    if (expr_is_error(access))
        return expr_then(k, object, access);

    Expr *test = check_is_null(k, expr_local(k, saved), OP_CNE);
    Expr *effect = expr_let(k, saved, object,
                            expr_conditional(k, check_builtin(k, CS_VOID), test,
                                             access->effect ? access->effect : access, NULL));
    if (access->type->kind == CS_VOID)
        return effect;
    /* A result such as `int?` is outside the subset. It stays untyped, so that the expression can
     * be used only as a statement. */
    Expr *result = cs_is_reference(k->c, access->type)
                       ? expr_let(k, saved, object,
                                  expr_conditional(k, access->type, test, access,
                                                   expr_constant(k, access->type, (Constant){0})))
                       : expr_pending(k, EXPR_PENDING, node);
    result->effect = effect;
    return result;
}

/* Patterns, `as` and `typeof` */

/* Returns the type in `x is T`. `x is Colour.Red` parses the same way, but it is a constant
 * pattern, which is refused. */
static const CsType *check_pattern_type(Checker *k, const ExprSyntax *syntax)
{
    const Expr *named = syntax->kind == NODE_MEMBER ? check_raw(k, syntax) : NULL;
    const Local *local = syntax->kind == NODE_NAME ? scope_find(k, syntax->name.text) : NULL;
    if (named && (named->kind == EXPR_TYPE || expr_is_error(named)))
        return named->type;
    const Symbol *member = syntax->kind == NODE_NAME
                               ? lookup_name(k->c, k->where, syntax, LOOK_FOR_ANYTHING).symbol
                               : NULL;
    if (named || (local && (local->modifiers & IS_CONST)) ||
        (member && member->kind == SYMBOL_CONSTANT)) {
        compiler_report_as(k->c, ERROR_UNSUPPORTED, syntax->place,
                           "constant patterns are not in syncvm's subset of C#; use ==");
        return check_builtin(k, CS_ERROR);
    }
    const CsType *type = lookup_variable_type(k->c, k->where, syntax);
    if (type->kind != CS_TIME_SPAN)
        return type;
    /* A TimeSpan cannot be boxed. Trying to box one reports that, and gives the error type. */
    return convert(k, expr_constant(k, type, (Constant){0}), check_builtin(k, CS_OBJECT))->type;
}

/* x is T name  becomes  (t = x) is T && (name = (T)t, true) */
static Expr *check_type_pattern(Checker *k, Expr *value, const PatternSyntax *pattern)
{
    const char *name = pattern->typed.name;
    const CsType *type = check_pattern_type(k, pattern->typed.type);
    value = convert(k, value, check_builtin(k, CS_OBJECT));
    bool has_name = name && strcmp(name, "_") != 0;
    Local *saved = has_name ? expr_temporary(k, value) : NULL;
    Expr *test =
        expr_new(k, EXPR_IS, check_builtin(k, CS_BOOL), saved ? expr_local(k, saved) : value, NULL);
    test->member.owner = type;
    if (saved) {
        Local *variable = scope_declare(k, name, type, k->place);
        scope_track(k, variable);
        Expr *store = expr_assign(k, expr_local(k, variable),
                                  convert_explicitly(k, expr_local(k, saved), type));
        test = expr_let(k, saved, value,
                        expr_new(k, EXPR_AND, test->type, test,
                                 expr_then(k, store, expr_integer(k, CS_BOOL, true))));
    }
    return test;
}

/* Returns a bool expression that tests whether the value matches. */
static Expr *check_pattern(Checker *k, Expr *value, const PatternSyntax *pattern)
{
    if (pattern->kind == NODE_NULL_PATTERN)
        return check_is_null(k, value, OP_CEQ);
    if (pattern->kind == NODE_TYPE_PATTERN)
        return check_type_pattern(k, value, pattern);
    return pattern->negated->kind == NODE_NULL_PATTERN
               ? check_is_null(k, value, OP_CNE)
               : check_unary(k, OPERATOR_NOT, check_pattern(k, value, pattern->negated));
}

static Expr *check_as_operator(Checker *k, const ExprSyntax *node)
{
    Expr *value = check_converted(k, node->cast.operand, check_builtin(k, CS_OBJECT));
    const CsType *type = lookup_variable_type(k->c, k->where, node->cast.type);
    if (type->kind != CS_ERROR && !cs_is_reference(k->c, type))
        return expr_fail(k, node->place,
                         "'as' needs a reference type, and '%s' is not one; use 'is' or a cast",
                         cs_name(k->c, type));
    return expr_new(k, EXPR_AS, type, value, NULL);
}

/* typeof(T)  becomes  Type.Of("the full name of T") */
Expr *check_typeof(Checker *k, const CsType *type)
{
    Expr *name = expr_new(k, EXPR_TYPE_NAME, check_builtin(k, CS_STRING), NULL, NULL);
    name->member.owner = type;
    return LIBRARY_CALL(k, "Type.Of", name);
}

/* A throw is untyped, so that it fits any target type, as in `x ?? throw e`. */
static Expr *check_throw(Checker *k, const ExprSyntax *node)
{
    Expr *e = expr_new(k, EXPR_THROW, check_builtin(k, CS_UNTYPED), NULL, NULL);
    e->opcode = node->thrown ? OP_THROW : OP_RETHROW;
    if (node->thrown)
        e->left = check_converted(k, node->thrown, library_class(k->c, "Exception")->type);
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
    return result == value && value->kind != EXPR_CONSTANT
               ? expr_new(k, EXPR_CONVERT, result->type, value, NULL)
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
    case NODE_INTERPOLATION:
        return check_interpolation(k, node);
    case NODE_NAME:
        return check_name(k, node);
    case NODE_MEMBER:
        return check_member_access(k, node);
    case NODE_BUILTIN:
        return expr_new(k, EXPR_TYPE, check_builtin(k, node->builtin.kind), NULL, NULL);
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
        return check_pattern(k, check_typed(k, node->is.operand), node->is.pattern);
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
        return node->type ? expr_constant(k, lookup_variable_type(k->c, k->where, node->type),
                                          (Constant){0})
                          : expr_pending(k, EXPR_PENDING, node);
    default: /* A lambda, or the elements of an array. */
        return expr_pending(k, EXPR_PENDING, node);
    }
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
    /* For a uint or an `int?`, the conversion fails, and reports that it is outside the subset. */
    if (e->type->kind == CS_UINT || (e->effect && e->kind == EXPR_PENDING))
        return convert(k, e, check_builtin(k, CS_OBJECT));
    if (e->type->kind != CS_UNTYPED && e->type->kind != CS_VOID)
        return e;
    return expr_fail_as(k, expr_error_kind(e), e->place,
                        "a value of a known type is needed here, but this is %s",
                        expr_description(k, e));
}

bool syntax_has_effect(const ExprSyntax *node)
{
    while (node->kind == NODE_IF_NOT_NULL)
        node = node->if_not_null.access;
    return node->kind == NODE_CALL || node->kind == NODE_ASSIGN || node->kind == NODE_THROW ||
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
    if (e->kind == EXPR_CONSTANT)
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
    Checker k = {c, stand_in, where->scope, .place = node->place, .lacks_this = true};
    scope_open(&k);
    const Expr *checked = require_constant(&k, check_converted(&k, node, type));
    *value = checked->value;
    return checked->kind == EXPR_CONSTANT;
}
