/* statement.c: emitting statements, and the code at the start and the end of a method. The operand
 * stack is empty between any two statements.
 *
 * A *slot* is a local of the bytecode. A *cell* is an object whose one field holds a C# local that
 * closures share and change, or that is passed by ref (see local_needs_cell).
 */
#include "bytecode/csharp/emit/emit.h"

/* Scopes */

/* A local function and a constant need no storage, and a parameter has its slot already. */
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

/* Allocates a cell for each local of the scope that needs one, and the hidden object of a struct
 * that has no initializer. This happens on every entry to the scope, so each iteration of a loop's
 * body has new variables for its closures to capture. */
static void make_variables(Emitter *e, const Scope *scope)
{
    for (uint32_t i = 0; scope && i < scope->locals.count; i++) {
        const Local *local = scope->locals.items[i];
        if (needs_slot(local) && local_needs_cell(local)) {
            emit_new_cell(e, local);
        } else if (needs_slot(local) && local->starts_as_default) {
            emit_allocation(e, local->type);
            emit_variable(e, OP_STLOC, local->slot);
        }
    }
}

static void release_slots(Emitter *e, const Scope *scope)
{
    for (uint32_t i = 0; scope && i < scope->locals.count; i++)
        if (needs_slot(scope->locals.items[i]))
            slot_release(e, scope->locals.items[i]->name, scope->locals.items[i]->slot);
}

void emit_open_block(Emitter *e, const Stmt *block)
{
    take_slots(e, block->scope);
    make_variables(e, block->scope);
}

void emit_finish_block(Emitter *e, const Stmt *block)
{
    for (uint32_t i = 0; i < block->items.count; i++)
        emit_statement(e, block->items.items[i]);
    release_slots(e, block->scope);
}

static void emit_block(Emitter *e, const Stmt *block)
{
    emit_open_block(e, block);
    emit_finish_block(e, block);
}

/* Branches and loops */

/* Whether control may reach the next instruction to be emitted: either a label marks it, or the
 * last instruction is not an unconditional jump. */
static bool can_fall_through(const Emitter *e)
{
    Opcode last = e->code.count > 0 ? VECTOR_LAST(e->code).opcode : OP_NOP;
    return e->last_label_position == e->code.count ||
           (last != OP_RET && last != OP_BR && last != OP_LEAVE && last != OP_THROW &&
            last != OP_RETHROW);
}

static void emit_if(Emitter *e, const Stmt *statement)
{
    Truth truth = emit_known_branch(e, statement->value);
    if (truth) {
        emit_statement(e, truth == TRUTH_TRUE ? statement->body : statement->otherwise);
        return;
    }
    uint32_t otherwise = label_new(e);
    uint32_t end = label_new(e);
    emit_branch(e, statement->value, false, otherwise);
    emit_statement(e, statement->body);
    bool skips_else = statement->otherwise && can_fall_through(e);
    if (skips_else)
        label_jump(e, OP_BR, end);
    label_place(e, otherwise);
    emit_statement(e, statement->otherwise);
    if (skips_else)
        label_place(e, end);
}

/* The test is placed after the body, so that each iteration takes one branch and not two. A `while`
 * or a `for` starts by jumping to the test. */
static void emit_loop(Emitter *e, const Stmt *loop)
{
    uint32_t top = label_new(e);
    uint32_t test = label_new(e);
    JumpTargets targets = {e->jump_targets, loop, label_new(e), label_new(e)};
    e->jump_targets = &targets;
    take_slots(e, loop->scope);
    if (!loop->tests_last)
        label_jump(e, OP_BR, test);
    label_place(e, top);
    emit_statement(e, loop->body);
    label_place(e, targets.on_continue);
    emit_statement(e, loop->step);
    label_place(e, test);
    make_variables(e, loop->scope);
    emit_branch(e, loop->value, true, top);
    label_place(e, targets.on_break);
    release_slots(e, loop->scope);
    e->jump_targets = targets.outer;
}

/* Emits the tests of all the cases in order, and then the bodies. There is no jump table. */
static void emit_switch(Emitter *e, const Stmt *statement)
{
    JumpTargets targets = {e->jump_targets, statement, label_new(e), 0};
    uint32_t unmatched = targets.on_break;
    uint32_t *labels = ARENA_ARRAY(e->c->scratch, uint32_t, statement->items.count);
    for (uint32_t i = 0; i < statement->items.count; i++) {
        const Stmt *section = statement->items.items[i];
        labels[i] = label_new(e);
        unmatched = section == statement->default_section ? labels[i] : unmatched;
        for (uint32_t test = 0; test < section->tests.count; test++)
            emit_branch(e, section->tests.items[test], true, labels[i]);
    }
    label_jump(e, OP_BR, unmatched);
    e->jump_targets = &targets;
    for (uint32_t i = 0; i < statement->items.count; i++) {
        label_place(e, labels[i]);
        emit_statement(e, statement->items.items[i]->body);
    }
    label_place(e, targets.on_break);
    e->jump_targets = targets.outer;
}

/* Emits a `break` or a `continue`. */
static void emit_jump(Emitter *e, const Stmt *jump)
{
    const JumpTargets *targets = e->jump_targets;
    while (targets->statement != jump->target)
        targets = targets->outer;
    emit_leave(e, jump->kind == STMT_BREAK ? targets->on_break : targets->on_continue);
}

/* `ret` is not allowed inside a try. There, a `return` uses `leave`, which runs the finally blocks,
 * to reach a `ret` at the end of the method. `leave` empties the stack, so the result is kept in a
 * local meanwhile. */
static void emit_return(Emitter *e, const Stmt *statement)
{
    if (statement->value)
        emit_value(e, statement->value);
    if (e->try_depth == 0) {
        emit(e, OP_RET);
        return;
    }
    if (statement->value) {
        e->result = e->result
                        ? e->result
                        : slot_take(e, "$result", e->current.method->result, VARIABLE_GENERATED);
        emit_variable(e, OP_STLOC, e->result);
    }
    e->leaves_to_return = true;
    emit_leave(e, e->return_label);
}

/* Emits `lock (x) body` as: monenter x; try { body } finally { monexit x }. The object is kept in a
 * local of its own, so that the same object is unlocked even if the body assigns to x. */
static void emit_lock(Emitter *e, const Stmt *statement)
{
    const Variable *object = slot_take(e, "$lock", module_builtin(e->module, TYPE_OBJECT),
                                       VARIABLE_GENERATED | VARIABLE_LOCK_OBJECT);
    emit_value(e, statement->value);
    e->place = statement->place;
    emit(e, OP_DUP);
    /* An interrupt must not break into a `lock` in the library; Native.cs says why. */
    if (method_is_library(e->current.method))
        emit_call(e, OP_CALL, emit_library_method(e, "Monitor", "EnterUninterrupted"));
    else
        emit(e, OP_MONENTER);
    emit_variable(e, OP_STLOC, object);
    OpenTry open = emit_try_start(e);
    emit_statement(e, statement->body);
    emit_try_body_end(e, open);
    e->place = statement->body->end;
    uint32_t end = emit_finally_start(e, open);
    emit_variable(e, OP_LDLOC, object);
    emit(e, OP_MONEXIT);
    label_place(e, end);
    emit_try_end(e);
    slot_release(e, "$lock", object);
}

void emit_statement(Emitter *e, const Stmt *statement)
{
    if (!statement)
        return;
    /* A local function is declared here so that a listing has it even if nothing calls it. */
    if (statement->kind == STMT_FUNCTION) {
        if (!statement->local->function->generic)
            emit_method(e, (BoundSymbol){.symbol = statement->local->function});
        return;
    }
    e->place = statement->place;
    switch (statement->kind) { /* With no default, so that the C compiler finds a missing kind. */
    case STMT_EVALUATE:
        emit_effect(e, statement->value);
        break;
    case STMT_BLOCK:
        emit_block(e, statement);
        break;
    case STMT_IF:
        emit_if(e, statement);
        break;
    case STMT_LOOP:
        emit_loop(e, statement);
        break;
    case STMT_SWITCH:
        emit_switch(e, statement);
        break;
    case STMT_BREAK:
    case STMT_CONTINUE:
        emit_jump(e, statement);
        break;
    case STMT_RETURN:
        emit_return(e, statement);
        break;
    case STMT_TRY:
        emit_try(e, statement);
        break;
    case STMT_LOCK:
        emit_lock(e, statement);
        break;
    case STMT_YIELD:
        emit_suspension(e, statement->value);
        break;
    case STMT_FUNCTION: /* Done above. */
    case STMT_SECTION:  /* These two are emitted by the switch or the try that they are in. */
    case STMT_CATCH:
        break;
    }
}

/* Methods */

/* Binds a parameter to its slot. One that needs a cell is moved into a new one. */
static void bind_parameter(Emitter *e, const Local *local, Variable *parameter)
{
    const Variable *slot = parameter;
    if (local_needs_cell(local)) {
        if (!local->is_this)
            emit_hide_parameter(e, parameter);
        const Type *cell = emit_local_type(e, local);
        emit_with_type(e, OP_NEWOBJ, cell);
        emit(e, OP_DUP);
        emit_variable(e, OP_LDLOC, slot);
        if (!local->is_this) /* A struct in a cell is changed in place, so it must not be shared. */
            emit_copy(e, local->type);
        emit_variable(e, OP_STFLD, cell->fields.items[0]);
        slot = slot_take(e, local->name, cell, local_flags(local));
        emit_variable(e, OP_STLOC, slot);
    }
    slot_bind(local, slot);
}

static void bind_parameters(Emitter *e, const Symbol *function)
{
    const Variables *slots = &e->current.method->locals;
    /* Parameter 0 is the closure or `this`, if the method has one. */
    uint32_t next = function->role == ROLE_LAMBDA || function->code->self;
    if (function->code->self)
        bind_parameter(e, function->code->self, slots->items[0]);
    for (uint32_t i = 0; i < function->parameters.count; i++)
        bind_parameter(e, function->parameters.items[i], slots->items[next++]);
    /* An async body does this each time that it is resumed, and a debugger must not stop there. */
    Place place = e->place;
    e->place = function->is_async_body ? PLACE_NONE : place;
    emit_bind_captures(e, next);
    e->place = place;
}

void emit_routine(Emitter *e)
{
    const Symbol *function = e->current.member.symbol;
    bind_parameters(e, function);
    bool is_member = function->parent->kind == SYMBOL_CLASS;
    /* A struct's method can be called although no constructor has run. */
    if (is_member && (function->role == ROLE_CONSTRUCTOR || symbol_is(function, IS_STATIC) ||
                      function->parent->type->kind == CS_STRUCT))
        emit_static_init_check(e, function->parent->type, false);
    if (function->code->resumable)
        emit_resumable_body(e);
    else
        emit_block(e, function->code->body);
    if (!can_fall_through(e) && !e->leaves_to_return && VECTOR_LAST(e->code).opcode == OP_RET)
        return;

    /* A method's code must end with a `ret`. Even where C# knows that the end cannot be reached,
     * the verifier may not, so a method with a result pushes a default value first. */
    e->place = function->code->body->end;
    label_place(e, e->return_label);
    if (e->result)
        emit_variable(e, OP_LDLOC, e->result);
    else if (function->type->kind != CS_VOID)
        emit_constant(e, function->type, (Constant){0});
    emit(e, OP_RET);
}
