/* statement.c: a method's body. Between two statements, the stack is empty. */
#include "bytecode/csharp/emit/emit.h"

static void emit_statement(Emitter *e, const Stmt *statement);

/* Scopes */

static bool needs_slot(const Local *local)
{
    return !local->function && !(local->modifiers & IS_CONST) && !local->is_parameter;
}

static void take_slots(Emitter *e, const Scope *scope)
{
    for (uint32_t i = 0; scope && i < scope->locals.count; i++) {
        const Local *local = scope->locals.items[i];
        if (needs_slot(local))
            slot_take_for(e, local, emit_local_type(e, local));
    }
}

/* Each time that a scope is entered, its variables are new ones. That shows only in their cells. */
static void make_cells(Emitter *e, const Scope *scope)
{
    for (uint32_t i = 0; scope && i < scope->locals.count; i++) {
        const Local *local = scope->locals.items[i];
        if (local_needs_cell(local) && !local->is_parameter) {
            emit_with_type(e, OP_NEWOBJ, slot_of(e, local)->type);
            emit_variable(e, OP_STLOC, slot_of(e, local));
        }
    }
}

static void release_slots(Emitter *e, const Scope *scope)
{
    for (uint32_t i = 0; scope && i < scope->locals.count; i++)
        if (needs_slot(scope->locals.items[i]))
            slot_release(e, scope->locals.items[i]->name, slot_of(e, scope->locals.items[i]));
}

static void emit_block(Emitter *e, const Stmt *block)
{
    take_slots(e, block->scope);
    make_cells(e, block->scope);
    for (uint32_t i = 0; i < block->items.count; i++)
        emit_statement(e, block->items.items[i]);
    release_slots(e, block->scope);
}

/* Branches and loops */

static bool can_go_on(const Emitter *e)
{
    Opcode last = e->code.count > 0 ? VECTOR_LAST(e->code).opcode : OP_NOP;
    return e->last_label_position == e->code.count ||
           (last != OP_RET && last != OP_BR && last != OP_LEAVE && last != OP_THROW &&
            last != OP_RETHROW);
}

static void emit_if(Emitter *e, const Stmt *statement)
{
    uint32_t otherwise = label_new(e);
    uint32_t end = label_new(e);
    emit_branch(e, statement->value, false, otherwise);
    emit_statement(e, statement->body);
    bool skips_else = statement->otherwise && can_go_on(e);
    if (skips_else)
        label_jump(e, OP_BR, end);
    label_place(e, otherwise);
    emit_statement(e, statement->otherwise);
    if (skips_else)
        label_place(e, end);
}

/* The test comes last, so that each turn takes one branch and not two. */
static void emit_loop(Emitter *e, const Stmt *loop)
{
    uint32_t top = label_new(e);
    uint32_t test = label_new(e);
    Exit exit = {e->exits, loop, label_new(e), label_new(e)};
    e->exits = &exit;
    take_slots(e, loop->scope);
    if (!loop->tests_last)
        label_jump(e, OP_BR, test);
    label_place(e, top);
    emit_statement(e, loop->body);
    label_place(e, exit.on_continue);
    emit_statement(e, loop->step);
    label_place(e, test);
    make_cells(e, loop->scope);
    emit_branch(e, loop->value, true, top);
    label_place(e, exit.on_break);
    release_slots(e, loop->scope);
    e->exits = exit.outer;
}

static void emit_switch(Emitter *e, const Stmt *whole)
{
    Exit exit = {e->exits, whole, label_new(e), 0};
    uint32_t unmatched = exit.on_break;
    uint32_t *labels = ARENA_ARRAY(e->c->scratch, uint32_t, whole->items.count);
    for (uint32_t i = 0; i < whole->items.count; i++) {
        const Stmt *section = whole->items.items[i];
        labels[i] = label_new(e);
        unmatched = section == whole->default_section ? labels[i] : unmatched;
        for (uint32_t test = 0; test < section->tests.count; test++)
            emit_branch(e, section->tests.items[test], true, labels[i]);
    }
    label_jump(e, OP_BR, unmatched);
    e->exits = &exit;
    for (uint32_t i = 0; i < whole->items.count; i++) {
        label_place(e, labels[i]);
        emit_statement(e, whole->items.items[i]->body);
    }
    label_place(e, exit.on_break);
    e->exits = exit.outer;
}

static void emit_jump(Emitter *e, const Stmt *jump)
{
    const Exit *exit = e->exits;
    while (exit->statement != jump->target)
        exit = exit->outer;
    label_jump(e, OP_BR, jump->kind == STMT_BREAK ? exit->on_break : exit->on_continue);
}

/* Only `leave` gets out of a try, and it empties the stack, so the result waits in a local. */
static void emit_return(Emitter *e, const Stmt *statement)
{
    if (statement->value)
        emit_value(e, statement->value);
    if (e->try_depth == 0) {
        emit(e, OP_RET);
        return;
    }
    if (statement->value) {
        e->result = e->result ? e->result
                              : slot_take(e, "$result", e->job.method->result, VARIABLE_GENERATED);
        emit_variable(e, OP_STLOC, e->result);
    }
    e->leaves_to_return = true;
    label_jump(e, OP_BR, e->return_label);
}

/* try and lock */

static void emit_try(Emitter *e, const Stmt *whole)
{
    emit(e, OP_TRY);
    e->try_depth++;
    emit_statement(e, whole->body);
    for (uint32_t i = 0; i < whole->items.count; i++) {
        const Stmt *handler = whole->items.items[i];
        const Type *type = emit_type(e, handler->local->type);
        e->place = handler->place;
        emit_with_type(e, OP_CATCH, type);
        slot_take_for(e, handler->local, type);
        emit_variable(e, OP_STLOC, slot_of(e, handler->local));
        emit_statement(e, handler->body);
        slot_release(e, handler->local->name, slot_of(e, handler->local));
    }
    if (whole->finally) {
        e->place = whole->finally->place;
        emit(e, OP_FINALLY);
        emit_statement(e, whole->finally);
    }
    e->try_depth--;
    emit(e, OP_END_TRY);
}

/* This is all that `lock` is. The object is kept in a local of its own, so that the same one is
 * unlocked whatever the body assigns. */
static void emit_lock(Emitter *e, const Stmt *statement)
{
    const Variable *object = slot_take(e, "$lock", module_builtin(e->module, TYPE_OBJECT),
                                       VARIABLE_GENERATED | VARIABLE_LOCK_OBJECT);
    emit_value(e, statement->value);
    e->place = statement->place;
    emit(e, OP_DUP);
    if (method_is_library(e->job.method))
        emit_call(e, OP_CALL, emit_library_method(e, "Monitor", "EnterUninterrupted"));
    else
        emit(e, OP_MONENTER);
    emit_variable(e, OP_STLOC, object);
    emit(e, OP_TRY);
    e->try_depth++;
    emit_statement(e, statement->body);
    e->place = statement->body->end;
    emit(e, OP_FINALLY);
    emit_variable(e, OP_LDLOC, object);
    emit(e, OP_MONEXIT);
    e->try_depth--;
    emit(e, OP_END_TRY);
    slot_release(e, "$lock", object);
}

static void emit_statement(Emitter *e, const Stmt *statement)
{
    static void (*const emitters[])(Emitter *, const Stmt *) = {
        [STMT_BLOCK] = emit_block,   [STMT_IF] = emit_if,      [STMT_LOOP] = emit_loop,
        [STMT_SWITCH] = emit_switch, [STMT_BREAK] = emit_jump, [STMT_CONTINUE] = emit_jump,
        [STMT_RETURN] = emit_return, [STMT_TRY] = emit_try,    [STMT_LOCK] = emit_lock};
    if (!statement)
        return;
    if (statement->kind == STMT_FUNCTION) { /* So that it is listed, even if nothing calls it. */
        emit_method(e, (BoundSymbol){.symbol = statement->local->function});
        return;
    }
    e->place = statement->place;
    if (statement->kind == STMT_EVALUATE)
        emit_effect(e, statement->value);
    else
        emitters[statement->kind](e, statement);
}

/* Methods */

/* A lambda copies its captures into locals, where they cost less and a debugger sees them. */
static void bind_captures(Emitter *e, const Symbol *function, uint32_t first_parameter)
{
    Variable *const *parameters = e->job.method->locals.items;
    const Variable *closure = function->role == ROLE_LAMBDA ? parameters[0] : NULL;
    for (uint32_t i = 0; i < function->code->captures.count; i++) {
        const Local *local = function->code->captures.items[i];
        if (!closure) {
            slot_bind(e, local, parameters[first_parameter + i]);
            continue;
        }
        const Variable *field = closure->type->fields.items[i];
        slot_take_for(e, local, field->type);
        emit_variable(e, OP_LDLOC, closure);
        emit_variable(e, OP_LDFLD, field);
        emit_variable(e, OP_STLOC, slot_of(e, local));
    }
}

static void bind_parameters(Emitter *e, const Symbol *function)
{
    uint32_t next = function->role == ROLE_LAMBDA || function->code->self;
    if (function->code->self)
        slot_bind(e, function->code->self, e->job.method->locals.items[0]);
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        const Local *local = function->parameters.items[i];
        const Variable *slot = e->job.method->locals.items[next++];
        if (local_needs_cell(local)) {
            const Type *cell = emit_local_type(e, local);
            emit_with_type(e, OP_NEWOBJ, cell);
            emit(e, OP_DUP);
            emit_variable(e, OP_LDLOC, slot);
            emit_variable(e, OP_STFLD, cell->fields.items[0]);
            slot = slot_take(e, local->name, cell, local_flags(local));
            emit_variable(e, OP_STLOC, slot);
        }
        slot_bind(e, local, slot);
    }
    bind_captures(e, function, next);
}

void emit_routine(Emitter *e)
{
    const Symbol *function = e->job.member.symbol;
    const Stmt *body = function->code->body;
    bind_parameters(e, function);
    bool is_member = function->parent->kind == SYMBOL_CLASS;
    if (is_member && (function->role == ROLE_CONSTRUCTOR || symbol_is(function, IS_STATIC)))
        emit_type_check(e, function->parent->type, false);
    emit_block(e, body);
    if (!can_go_on(e) && !e->leaves_to_return && VECTOR_LAST(e->code).opcode == OP_RET)
        return;

    /* Where C# knows that the end cannot be reached, the verifier may not, and wants a result. */
    e->place = body->end;
    label_place(e, e->return_label);
    if (e->result)
        emit_variable(e, OP_LDLOC, e->result);
    else if (function->type->kind != CS_VOID)
        emit_constant(e, function->type, (Constant){0});
    emit(e, OP_RET);
}
