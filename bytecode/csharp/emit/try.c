/* try.c: emitting `try`, with its catches, filters and finally.
 *
 * Nothing can jump into a `.catch` or a `.finally`, so a function could not be resumed there. If a
 * handler has an `await`, its code goes after the `.end`, and the VM's handler only jumps to it:
 *
 *     try { A } finally { B }  becomes  try { A } catch (Exception e) { pending = e; }
 *                                       B
 *                                       if (pending != null) rethrow pending;
 *
 * A `break`, `continue` or `return` in A then records where it was going, and goes to B first.
 */
#include "bytecode/csharp/emit/emit.h"

void emit_leave(Emitter *e, uint32_t label)
{
    AwaitingFinally *finally = e->awaiting_finally;
    if (finally && e->labels.items[label].try_depth <= e->labels.items[finally->start].try_depth) {
        VECTOR_PUSH(e->c->scratch, finally->exits, label);
        emit_integer(e, CS_INT, finally->exits.count);
        emit_variable(e, OP_STLOC, finally->next);
        label = finally->start;
    }
    label_jump(e, OP_BR, label);
}

/* Catches */

/* Emits all but the catch's block. A filter can declare variables that the block uses, so the two
 * share a scope. */
static void start_catch(Emitter *e, const Stmt *handler)
{
    const Type *type = emit_type(e, handler->local->type);
    e->place = handler->place;
    emit_with_type(e, handler->value ? OP_FILTER : OP_CATCH, type);
    emit_variable(e, OP_STLOC, slot_take_for(e, handler->local, type));
    emit_open_block(e, handler->body);
    if (handler->value) {
        emit_value(e, handler->value);
        e->place = handler->place;
        emit_with_type(e, OP_CATCH, type);
        emit(e, OP_POP);
    }
}

static void finish_catch(Emitter *e, const Stmt *handler)
{
    emit_finish_block(e, handler->body);
    slot_release(e, handler->local->name, handler->local->slot);
}

static void emit_body_and_awaiting_catches(Emitter *e, const Stmt *statement)
{
    Stmts handlers = statement->items;
    if (handlers.count == 0) {
        emit_statement(e, statement->body);
        return;
    }
    uint32_t end = label_new(e);
    uint32_t *labels = ARENA_ARRAY(e->c->scratch, uint32_t, handlers.count);
    for (uint32_t i = 0; i < handlers.count; i++)
        labels[i] = label_new(e);
    OpenTry open = emit_try_start(e);
    emit_statement(e, statement->body);
    emit_try_body_end(e, open);
    for (uint32_t i = 0; i < handlers.count; i++) {
        start_catch(e, handlers.items[i]);
        label_jump(e, OP_BR, labels[i]);
    }
    emit_try_end(e);
    for (uint32_t i = 0; i < handlers.count; i++) {
        label_jump(e, OP_BR, end);
        label_place(e, labels[i]);
        finish_catch(e, handlers.items[i]);
    }
    label_place(e, end);
}

/* A finally that awaits */

/* After the finally's code, goes on with the exception or the jump that led to it. */
static void emit_continuation(Emitter *e, const AwaitingFinally *finally, const Variable *pending)
{
    uint32_t next = label_new(e);
    emit_variable(e, OP_LDLOC, pending);
    label_jump(e, OP_BRFALSE, next);
    emit_variable(e, OP_LDLOC, pending);
    emit(e, OP_RETHROW);
    for (uint32_t i = 0; i < finally->exits.count; i++) {
        label_place(e, next);
        next = label_new(e);
        emit_variable(e, OP_LDLOC, finally->next);
        emit_integer(e, CS_INT, i + 1);
        label_jump(e, OP_BNE, next);
        emit_leave(e, finally->exits.items[i]);
    }
    label_place(e, next);
}

static void emit_try_with_awaiting_finally(Emitter *e, const Stmt *statement)
{
    const Type *exception = module_exception(e->module, EXCEPTION_BASE);
    const Variable *pending = slot_take(e, "$pending", exception, VARIABLE_GENERATED);
    AwaitingFinally finally = {
        e->awaiting_finally, label_new(e),
        .next = slot_take(e, "$next", module_builtin(e->module, TYPE_INT), VARIABLE_GENERATED)};
    emit(e, OP_LDNULL);
    emit_variable(e, OP_STLOC, pending);
    emit_integer(e, CS_INT, 0);
    emit_variable(e, OP_STLOC, finally.next);

    e->awaiting_finally = &finally;
    OpenTry open = emit_try_start(e);
    emit_body_and_awaiting_catches(e, statement);
    emit_try_body_end(e, open);
    emit_with_type(e, OP_CATCH, exception);
    emit_variable(e, OP_STLOC, pending);
    emit_try_end(e);
    e->awaiting_finally = finally.outer;

    label_place(e, finally.start);
    emit_statement(e, statement->finally);
    emit_continuation(e, &finally, pending);
    slot_release(e, "$pending", pending);
    slot_release(e, "$next", finally.next);
}

void emit_try(Emitter *e, const Stmt *statement)
{
    if (statement->handlers_await) {
        (statement->finally ? emit_try_with_awaiting_finally
                            : emit_body_and_awaiting_catches)(e, statement);
        return;
    }
    OpenTry open = emit_try_start(e);
    emit_statement(e, statement->body);
    emit_try_body_end(e, open);
    for (uint32_t i = 0; i < statement->items.count; i++) {
        start_catch(e, statement->items.items[i]);
        finish_catch(e, statement->items.items[i]);
    }
    if (statement->finally) {
        e->place = statement->finally->place;
        uint32_t end = emit_finally_start(e, open);
        emit_statement(e, statement->finally);
        label_place(e, end);
    }
    emit_try_end(e);
}
