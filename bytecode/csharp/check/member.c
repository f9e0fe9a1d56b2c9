/* member.c: checking a whole method, constructor, accessor or finalizer.
 *
 * check_member is the way into the checker. Besides the body as written, it adds the code that C#
 * implies: field initializers, calls of the base constructor or finalizer, the bodies of automatic
 * accessors, and the lock of a synchronized method.
 */
#include "bytecode/csharp/check/check.h"

Checker check_enter_function(const Checker *outer, Symbol *function, Stmt **block)
{
    Compiler *c = outer->c;
    Checker k = {c,
                 function,
                 outer->scope,
                 function->place,
                 outer->lacks_this,
                 .initializing = outer->initializing};
    function->code = ARENA_NEW(c->arena, Routine);
    if (function->parent->kind == SYMBOL_METHOD)
        VECTOR_PUSH(c->arena, symbol_member(function)->code->inner, function);
    *block = function->code->body = scope_open(&k);
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        Local *parameter = function->parameters.items[i];
        parameter->is_parameter = true;
        scope_add(&k, parameter);
        if (parameter->modifiers & IS_OUT)
            scope_track(&k, parameter);
    }
    return k;
}

Stmt *check_result(Checker *k, Expr *result, const ExprSyntax *syntax)
{
    if (k->where->type->kind == CS_VOID)
        return stmt_evaluate(k, require_effect(k, result, syntax));
    return stmt_new(k, STMT_RETURN, convert(k, result, k->where->type), NULL);
}

void check_function_body(Checker *k, Stmt *block, BodySyntax body)
{
    k->place = syntax_body_place(body);
    stmt_add(k, block,
             body.block ? check_statement(k, body.block)
                        : check_result(k, check_value(k, body.expression), body.expression));
    block->end = body.block ? body.block->block.end : body.expression->place;
}

/* Fields */

/* `this.field`, or just the field if it is static. */
static Expr *own_field(Checker *k, Symbol *field)
{
    resolve(k->c, field);
    Local *self = k->where->code->self;
    Expr *e = expr_new(k, EXPR_FIELD, field->type,
                       symbol_is(field, IS_STATIC) ? NULL : expr_local(k, self), NULL);
    e->member = (BoundSymbol){field, field->parent->type};
    return e;
}

/* Adds `field = initializer;` for each field, in the order of the source. A type initializer gets
 * the static fields, and a ".fields" method gets the instance fields. */
static void check_initializers(Checker *k, Stmt *block)
{
    const Symbols *members = &k->where->parent->members;
    k->lacks_this = true;
    for (uint32_t i = 0; i < members->count; i++) {
        Symbol *field = members->items[i];
        if (!symbol_initializer(field) ||
            symbol_is(field, IS_STATIC) != symbol_is(k->where, IS_STATIC))
            continue;
        k->place = field->place;
        Stmt *own_scope = scope_open(k);
        Expr *target = own_field(k, field);
        Expr *value = check_converted(k, symbol_initializer(field), target->type);
        stmt_add(k, own_scope, stmt_evaluate(k, expr_assign(k, target, value)));
        stmt_add(k, block, scope_close(k, own_scope));
        block->end = field->place;
    }
    k->lacks_this = false;
}

/* get;  becomes  return field;  and  set;  becomes  field = value; */
static Stmt *check_automatic_accessor(Checker *k)
{
    Expr *field = own_field(k, k->where->property->backing);
    if (k->where->role == ROLE_GETTER)
        return stmt_new(k, STMT_RETURN, field, NULL);
    return stmt_evaluate(k, expr_assign(k, field, expr_local(k, k->where->parameters.items[0])));
}

/* Constructors and finalizers */

static Stmt *call_on_this(Checker *k, Expr *call)
{
    if (call->kind == EXPR_CALL)
        call->left = expr_local(k, k->where->code->self);
    return stmt_evaluate(k, call);
}

/* A call with no arguments. call_on_this supplies its object. */
static Expr *plain_call(Checker *k, BoundSymbol method)
{
    resolve(k->c, method.symbol);
    Expr *call = expr_new(k, EXPR_CALL, method.symbol->type, NULL, NULL);
    call->member = method;
    return call;
}

/* Adds what runs before a constructor's body: the field initializers, and then the base class's
 * constructor. With `: this(...)`, it calls only that other constructor, which does both. */
static void check_constructor_start(Checker *k, Stmt *block)
{
    Compiler *c = k->c;
    Symbol *class = k->where->parent;
    const ExprSyntax *chain = k->where->syntax ? k->where->syntax->function.chained_call : NULL;
    bool chains_to_this = chain && chain->call.callee->kind == NODE_THIS;
    Symbol *fields = symbol_first(c, class, compiler_name(c, ".fields"));
    if (fields && !chains_to_this)
        stmt_add(k, block, call_on_this(k, plain_call(k, (BoundSymbol){fields, class->type})));

    const CsType *next = chains_to_this ? class->type : cs_base(c, class->type);
    if (!next || class->has_bad_base)
        return;
    k->place = chain ? chain->place : k->place;
    k->lacks_this = true;
    Expr *call = check_constructor_call(
        k, next, chain ? check_arguments(k, chain->call.arguments) : (Exprs){0}, NULL);
    k->lacks_this = false;
    if (call->member.symbol == k->where)
        compiler_report(c, k->place, "this constructor of '%s' calls itself", class->name);
    if (call->kind != EXPR_CALL || !check_is_trivial_constructor(c, call->member.symbol))
        stmt_add(k, block, call_on_this(k, call));
}

/* ~C() { s }  becomes  try { s } finally { base.Finalize(); } */
static Stmt *add_base_finalizer(Checker *k, Stmt *body)
{
    Symbol *root = k->where->root;
    BoundSymbol inherited = root ? resolve_virtual_call(k->c, cs_base(k->c, k->where->parent->type),
                                                        (BoundSymbol){root, NULL})
                                 : (BoundSymbol){0};
    if (!inherited.owner)
        return body;
    Stmt *statement = stmt_new(k, STMT_TRY, NULL, body);
    statement->finally = call_on_this(k, plain_call(k, inherited));
    statement->finally->value->left->is_through_base = true;
    return statement;
}

/* `throw null;`, which is a valid body whatever the result type is. */
static Stmt *throw_null(Checker *k)
{
    ExprSyntax nothing = {NODE_DEFAULT, .place = k->where->place};
    return stmt_evaluate(
        k, check_value(k, &(ExprSyntax){NODE_THROW, .place = nothing.place, .thrown = &nothing}));
}

/* Checks the body, or supplies one. For [MethodImpl(MethodImplOptions.Synchronized)], the body
 * becomes  lock (this) { body },  or  lock (typeof(C)) { body }  in a static method. */
static Stmt *check_member_body(Checker *k)
{
    Symbol *method = k->where;
    BodySyntax body = method->syntax ? method->syntax->function.body : (BodySyntax){0};
    Stmt *inner = stmt_new(k, STMT_BLOCK, NULL, NULL);
    bool is_line = method->parent == k->c->prompt && method->is_top_level;
    if (body.block && is_line)
        prompt_check_line(k, inner, body.block->block.statements);
    else if (body.block || body.expression)
        check_function_body(k, inner, body);
    else if (method->property && method->property->backing)
        stmt_add(k, inner, check_automatic_accessor(k));
    else if (method->syntax) /* It is abstract, so it is never called. */
        stmt_add(k, inner, throw_null(k));
    method->code->body->end = method->syntax ? inner->end : method->code->body->end;
    k->place = method->place;
    if (method->role == ROLE_FINALIZER)
        inner = add_base_finalizer(k, inner);
    if (!symbol_has_attribute(method, ATTRIBUTE_SYNCHRONIZED))
        return inner;
    Local *self = method->code->self;
    Expr *object = self ? expr_local(k, self) : check_typeof(k, method->parent->type);
    return stmt_new(k, STMT_LOCK, object, inner);
}

Routine *check_member(Compiler *c, Symbol *method)
{
    if (method->code)
        return method->code;
    resolve(c, method);
    Stmt *block;
    Checker k = check_enter_function(&(Checker){.c = c}, method, &block);
    if (!symbol_is(method, IS_STATIC)) {
        Local *self = method->code->self =
            local_new(c, method, compiler_name(c, "this"), method->parent->type, method->place);
        self->modifiers = IS_READONLY;
        self->is_parameter = self->is_this = true;
    }
    if (method->role == ROLE_FIELD_INITIALIZERS || method->role == ROLE_TYPE_INITIALIZER)
        check_initializers(&k, block);
    if (method->role == ROLE_CONSTRUCTOR)
        check_constructor_start(&k, block);
    stmt_add(&k, block, check_member_body(&k));
    scope_propagate_captures(c, method);
    flow_check(c, method);
    return method->code;
}
