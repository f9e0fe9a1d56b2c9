/* member.c: checking a whole method, constructor, accessor or finalizer.
 *
 * check_member is the way into the checker. Besides the body as written, it adds the code that C#
 * implies: what constructor.c puts before a constructor's body, the call of the base finalizer, the
 * bodies of automatic accessors, and the lock of a synchronized method.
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
                 .initializing = outer->initializing,
                 .is_unchecked = outer->is_unchecked};
    function->code = ARENA_NEW(c->arena, Routine);
    if (function->parent->kind == SYMBOL_METHOD)
        VECTOR_PUSH(c->arena, symbol_member(function)->code->inner, function);
    *block = function->code->body = scope_open(&k);
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        Local *parameter = function->parameters.items[i];
        parameter->is_parameter = true;
        scope_add(&k, parameter);
        if ((parameter->modifiers & IS_OUT) && !parameter->is_generated)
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
    bool is_iterator = body.block && k->where->syntax->function.is_iterator;
    if (is_iterator && symbol_is(k->where, IS_ASYNC)) {
        compiler_report_as(
            k->c, ERROR_UNSUPPORTED, k->where->place,
            "async iterators are not in syncvm's subset of C#; return a Task of a List");
    } else if (is_iterator) {
        check_iterator_body(k, block, body.block);
    } else if (symbol_is(k->where, IS_ASYNC)) {
        async_check_body(k, body);
        if (k->where->type) /* A lambda's is not known yet. */
            async_finish(k, block);
    } else if (body.block) {
        stmt_add(k, block, check_statement(k, body.block));
    } else {
        stmt_add(k, block, check_result(k, check_value(k, body.expression), body.expression));
    }
    block->end = body.block ? body.block->block.end : body.expression->place;
}

Expr *check_own_field(Checker *k, Symbol *field)
{
    Expr *object = symbol_is(field, IS_STATIC) ? NULL : expr_local(k, k->where->code->self);
    return expr_field(k, object, (BoundSymbol){field, field->parent->type});
}

/* ~C() { s }  becomes  try { s } finally { base.Finalize(); } */
static Stmt *add_base_finalizer(Checker *k, Stmt *body)
{
    Symbol *root = k->where->root;
    BoundSymbol inherited = root ? dispatch_target(k->c, cs_base(k->c, k->where->parent->type),
                                                   (BoundSymbol){root, NULL})
                                 : (BoundSymbol){0};
    if (!inherited.owner)
        return body;
    Stmt *statement = stmt_new(k, STMT_TRY, NULL, body);
    Expr *base = expr_local(k, k->where->code->self);
    base->is_through_base = true;
    statement->finally = stmt_evaluate(k, expr_call(k, inherited, base, NULL));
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
    BodySyntax body = method->syntax ? parse_method_body(k->c, method->syntax) : (BodySyntax){0};
    Stmt *inner = stmt_new(k, STMT_BLOCK, NULL, NULL);
    if (prompt_is_line(k->c, method))
        prompt_keep_arguments(k, inner);
    if (body.block && prompt_is_line(k->c, method) && !symbol_is(method, IS_ASYNC))
        prompt_check_line(k, inner, body.block->block.statements);
    else if (body.block || body.expression)
        check_function_body(k, inner, body);
    else if (method->property && method->property->backing)
        stmt_add(k, inner, check_automatic_accessor(k));
    else if (method->role == ROLE_MULTICAST)
        stmt_add(k, inner, delegate_multicast_body(k));
    else if (method->root || symbol_is(method, IS_PARTIAL)) /* With no body, it is never called. */
        stmt_add(k, inner, throw_null(k));
    method->code->body->end = body.block || body.expression ? inner->end : method->code->body->end;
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
    uint32_t first_error = c->errors.count;
    Stmt *block;
    Checker k = check_enter_function(&(Checker){.c = c}, method, &block);
    if (!symbol_is(method, IS_STATIC)) {
        Local *self = method->code->self =
            local_new(c, method, compiler_name(c, "this"), method->parent->type, method->place);
        /* A struct's methods may assign its fields, and even `this`, unless they are readonly. */
        bool is_frozen = symbol_is(method, IS_READONLY) ||
                         (symbol_is(method->parent, IS_READONLY) &&
                          !symbol_is_initializer(method) && !symbol_is(method, IS_INIT));
        self->modifiers = cs_is_struct(self->type) && !is_frozen ? 0 : IS_READONLY;
        self->is_parameter = self->is_this = true;
    }
    if (method->role == ROLE_FIELD_INITIALIZERS || method->role == ROLE_TYPE_INITIALIZER)
        check_field_initializers(&k, block);
    if (method->role == ROLE_CONSTRUCTOR)
        check_constructor_start(&k, block);
    stmt_add(&k, block, check_member_body(&k));
    scope_propagate_captures(c, method);
    delegate_choose_identities(c, method); /* This needs the captures, and may add to them. */
    scope_propagate_captures(c, method);
    if (!c->trusts_library || !method->imports->is_library)
        flow_check(c, method);
    /* The text of a member such as a record's Equals is in the library (see symbols/implied.c), so
     * an error in it is reported at the program's type. */
    for (uint32_t i = first_error; method->template && i < c->errors.count; i++)
        c->errors.items[i].place = method->parent->place;
    return method->code;
}
