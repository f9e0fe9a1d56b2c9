/* tree.c: making the nodes of the typed tree. */
#include "bytecode/csharp/check/check.h"

Expr *expr_new(Checker *k, ExprKind kind, const CsType *type, Expr *left, Expr *right)
{
    /* The kinds from EXPR_NAMESPACE on are never emitted, so they need not outlast the checking. */
    Expr *e = ARENA_NEW(kind < EXPR_NAMESPACE ? k->c->arena : k->c->scratch, Expr);
    e->kind = kind;
    e->place = k->place;
    e->type = type;
    e->left = left;
    e->right = right;
    e->writes_locals = (left && left->writes_locals) || (right && right->writes_locals);
    return e;
}

Expr *expr_add(Checker *k, Expr *e, Expr *item)
{
    VECTOR_PUSH(k->c->arena, e->items, item);
    e->writes_locals |= item->writes_locals;
    return e;
}

Expr *expr_error(Checker *k)
{
    return expr_new(k, EXPR_ERROR, check_builtin(k, CS_ERROR), NULL, NULL);
}

Expr *expr_fail(Checker *k, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    compiler_vreport(k->c, ERROR_MISTAKE, place, format, arguments);
    va_end(arguments);
    return expr_error(k);
}

Expr *expr_fail_as(Checker *k, ErrorKind kind, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    compiler_vreport(k->c, kind, place, format, arguments);
    va_end(arguments);
    return expr_error(k);
}

Expr *expr_constant(Checker *k, const CsType *type, Constant value)
{
    Expr *e = expr_new(k, EXPR_CONSTANT, type, NULL, NULL);
    e->value = value;
    return e;
}

Expr *expr_integer(Checker *k, CsKind kind, int64_t value)
{
    return expr_constant(k, check_builtin(k, kind), (Constant){.integer = value});
}

Expr *expr_local(Checker *k, Local *local)
{
    Expr *e = expr_new(k, EXPR_LOCAL, local->type, NULL, NULL);
    e->local = local;
    return e;
}

Expr *expr_assign(Checker *k, Expr *target, Expr *value)
{
    Expr *e = expr_new(k, EXPR_ASSIGN, value->type, target, value);
    e->writes_locals |= target->kind == EXPR_LOCAL;
    return e;
}

Expr *expr_conditional(Checker *k, const CsType *type, Expr *condition, Expr *left, Expr *right)
{
    Expr *e = expr_new(k, EXPR_CONDITIONAL, type, left, right);
    e->condition = condition;
    e->writes_locals |= condition->writes_locals;
    return e;
}

Expr *expr_then(Checker *k, Expr *effect, Expr *value)
{
    return expr_add(k, expr_new(k, EXPR_SEQUENCE, value->type, NULL, value), effect);
}

Expr *expr_pending(Checker *k, ExprKind kind, const ExprSyntax *syntax)
{
    Expr *e = expr_new(k, kind, check_builtin(k, CS_UNTYPED), NULL, NULL);
    e->pending = ARENA_NEW(k->c->scratch, Pending);
    *e->pending = (Pending){syntax, .checker = arena_copy(k->c->scratch, k, sizeof *k)};
    return e;
}

Local *expr_temporary(Checker *k, const Expr *value)
{
    return local_generate(k->c, k->where, "$value", value->type, k->place);
}

Expr *expr_let(Checker *k, Local *temporary, Expr *value, Expr *body)
{
    Expr *e = expr_new(k, EXPR_LET, body->type, value, body);
    e->local = temporary;
    if (body->effect)
        e->effect = expr_let(k, temporary, value, body->effect);
    return e;
}

Expr *expr_library_call(Checker *k, const char *name, Expr *const *arguments)
{
    const char *dot = strchr(name, '.');
    Symbol *method =
        library_member(k->c, compiler_intern(k->c, (Span){name, (size_t)(dot - name)}), dot + 1);
    Expr *object = symbol_is(method, IS_STATIC) ? NULL : *arguments++;
    BoundSymbol member = {method, object ? cs_ancestor(k->c, object->type, method->parent)
                                         : method->parent->type};
    Expr *call =
        expr_new(k, EXPR_CALL, cs_substitute(k->c, method->type, member.owner), object, NULL);
    call->member = member;
    for (uint32_t i = 0; i < method->parameters.count; i++)
        expr_add(k, call, convert(k, arguments[i], overload_parameter_type(k, member, i)));
    return call;
}

Stmt *stmt_new(Checker *k, StmtKind kind, Expr *value, Stmt *body)
{
    Stmt *statement = ARENA_NEW(k->c->arena, Stmt);
    *statement = (Stmt){kind, k->place, k->place, .value = value, .body = body};
    return statement;
}

Stmt *stmt_evaluate(Checker *k, Expr *e)
{
    return stmt_new(k, STMT_EVALUATE, e->effect ? e->effect : e, NULL);
}

void stmt_add(Checker *k, Stmt *block, Stmt *item)
{
    VECTOR_PUSH(k->c->arena, block->items, item);
}
