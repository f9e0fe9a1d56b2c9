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

Expr *expr_default(Checker *k, const CsType *type)
{
    return expr_constant(k, type, (Constant){0});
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

Expr *expr_retyped(Checker *k, Expr *e, const CsType *type)
{
    Expr *result = expr_new(k, EXPR_CONVERT, type, e, NULL);
    result->place = e->place;
    return result;
}

Expr *expr_operation(Checker *k, Opcode opcode, const CsType *type, Expr *left, Expr *right)
{
    Expr *e = expr_new(k, EXPR_OPERATION, type, left, right);
    e->opcode = opcode;
    return e;
}

/* A long list is split in halves, since a chain would make a tree too deep to recurse on. */
Expr *expr_all(Checker *k, Exprs conditions)
{
    if (conditions.count <= 1)
        return conditions.count ? conditions.items[0] : expr_integer(k, CS_BOOL, true);
    uint32_t half = conditions.count / 2;
    return expr_new(k, EXPR_AND, check_builtin(k, CS_BOOL),
                    expr_all(k, (Exprs){conditions.items, half, 0}),
                    expr_all(k, (Exprs){conditions.items + half, conditions.count - half, 0}));
}

Expr *expr_string(Checker *k, const char *text)
{
    return expr_constant(k, check_builtin(k, CS_STRING), compiler_string(k->c, text));
}

Expr *expr_type_name(Checker *k, const CsType *type)
{
    Expr *name = expr_new(k, EXPR_TYPE_NAME, check_builtin(k, CS_STRING), NULL, NULL);
    name->member.owner = type;
    return name;
}

Expr *expr_any(Checker *k, const CsType *type)
{
    Expr any = {EXPR_ERROR, .place = k->place, .type = type};
    return arena_copy(k->c->scratch, &any, sizeof any);
}

const ExprSyntax *syntax_name(Checker *k, const char *text)
{
    ExprSyntax name = {NODE_NAME, .place = k->place,
                       .name.text = compiler_intern(k->c, span_of(text))};
    return arena_copy(k->c->scratch, &name, sizeof name);
}

/* Calls that the compiler supplies */

Expr *expr_call(Checker *k, BoundSymbol method, Expr *object, Expr *const *arguments)
{
    resolve(k->c, method.symbol);
    Expr *call = expr_new(k, EXPR_CALL, bound_type(k->c, method), object, NULL);
    call->member = method;
    for (uint32_t i = 0; i < method.symbol->parameters.count; i++)
        expr_add(k, call,
                 arguments[i]->kind == EXPR_ADDRESS
                     ? arguments[i]
                     : convert(k, arguments[i], bound_parameter_type(k->c, method, i)));
    return call;
}

Expr *expr_construct(Checker *k, const CsType *type, Exprs arguments)
{
    if (type->kind == CS_ERROR)
        return check_failed_call(k, NULL, arguments);
    Symbol *constructor = symbol_first(k->c, type->symbol, compiler_name(k->c, ".ctor"));
    while (constructor->syntax->function.parameters.count != arguments.count)
        constructor = symbol_next(k->c, constructor);
    Expr *e = expr_call(k, (BoundSymbol){constructor, type}, NULL, arguments.items);
    e->kind = EXPR_NEW;
    e->type = type;
    return e;
}

Expr *expr_library_call(Checker *k, const char *name, Expr *const *arguments)
{
    const char *dot = strchr(name, '.');
    Symbol *method =
        library_member(k->c, compiler_intern(k->c, (Span){name, (size_t)(dot - name)}), dot + 1);
    Expr *object = symbol_is(method, IS_STATIC) ? NULL : *arguments++;
    Exprs list = {(Expr **)arguments, method->parameters.count, 0};
    Candidate candidate = {
        {method, object ? cs_supertype(k->c, object->type, method->parent) : method->parent->type},
        .declared = method};
    if (method->generic) {
        arguments_match(k, &candidate, list, false);
        candidate.method.owner = infer_type_arguments(k, candidate, list);
    }
    /* There is no owner only if an operand is an error, which has been reported. */
    return candidate.method.owner ? expr_call(k, candidate.method, object, arguments)
                                  : check_failed_call(k, object, list);
}

Expr *expr_library_field(Checker *k, Expr *object, Symbol *class, const char *name)
{
    Symbol *field = library_member_of(k->c, class, name);
    return expr_is_error(object)
               ? object
               : expr_field(k, object,
                            (BoundSymbol){field, cs_ancestor(k->c, object->type, field->parent)});
}

/* Statements */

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
