/* suspend.c: suspending an iterator at a `yield`, and resuming it there.
 *
 * The body is a method `bool Resume(int at)` of the iterator's closure; see check/iterator.c. Its
 * yields are numbered from 1. To suspend, it saves its locals and the yield's number in the
 * closure, and returns true. The next call gets that number as `at`, restores the locals, and
 * searches for its place. The search is a chain of tests, since no jump may enter a try from
 * outside:
 *
 *             if (at != 0) goto test1;
 *             ...
 *     test1:  if (at > 1) goto test3;            The try has only yield 1.
 *             try {
 *                 if (at != 0) goto test2;
 *                 ...
 *                 at = 1; goto suspend;          yield return
 *     test2:      if (at != 1) goto ...;
 *                 at = 0;
 *                 ...
 *             } finally { if (at == 0) ... }     To suspend is not to leave the try.
 *
 * So `at` is 0 whenever the program's own code runs. A lock stays held while its iterator is
 * suspended, as it does in .NET.
 *
 * The code that searches, saves and restores has no source line, so the debugger steps over it.
 */
#include "bytecode/csharp/emit/emit.h"

static const Variable *at_parameter(const Emitter *e)
{
    return e->current.method->locals.items[1];
}

static void set_at(Emitter *e, uint32_t number)
{
    emit_integer(e, CS_INT, number);
    emit_variable(e, OP_STLOC, at_parameter(e));
}

static void jump_unless_running(Emitter *e, uint32_t label)
{
    Place place = e->place;
    e->place = PLACE_NONE;
    emit_variable(e, OP_LDLOC, at_parameter(e));
    label_jump(e, OP_BRTRUE, label);
    e->place = place;
}

/* Starts a new chain of tests, which is followed unless `at` is 0. */
static void start_search(Emitter *e)
{
    e->resume_label = label_new(e);
    jump_unless_running(e, e->resume_label);
}

/* Adds a test to the chain. The search goes on past this place if `at opcode number` holds. */
static void add_test(Emitter *e, Opcode opcode, uint32_t number)
{
    Place place = e->place;
    e->place = PLACE_NONE;
    label_place(e, e->resume_label);
    e->resume_label = label_new(e);
    emit_variable(e, OP_LDLOC, at_parameter(e));
    emit_integer(e, CS_INT, number);
    label_jump(e, opcode, e->resume_label);
    e->place = place;
}

void emit_yield(Emitter *e, const Stmt *statement)
{
    emit_effect(e, statement->value);
    e->place = statement->place;
    set_at(e, ++e->yield_count);
    label_jump(e, OP_BR, e->suspend_label);
    add_test(e, OP_BNE, e->yield_count);
    set_at(e, 0);
}

/* try and lock */

/* A `yield return` cannot be in a catch, a finally or the step of a loop. */
static uint32_t count_yields(const Stmt *statement)
{
    if (!statement || statement->kind == STMT_YIELD)
        return statement != NULL;
    uint32_t count = count_yields(statement->body);
    if (statement->kind == STMT_IF)
        count += count_yields(statement->otherwise);
    bool has_items = statement->kind == STMT_BLOCK || statement->kind == STMT_SWITCH;
    for (uint32_t i = 0; has_items && i < statement->items.count; i++)
        count += count_yields(statement->items.items[i]);
    return count;
}

ResumableTry emit_resumable_try(Emitter *e, const Stmt *body)
{
    uint32_t count = e->current.member.symbol->code->iterator ? count_yields(body) : 0;
    if (count > 0)
        add_test(e, OP_BGT, e->yield_count + count);
    ResumableTry try_block = {count > 0, e->resume_label};
    emit(e, OP_TRY)->place = count > 0 ? PLACE_NONE : e->place;
    e->try_depth++;
    if (count > 0)
        start_search(e);
    return try_block;
}

uint32_t emit_resumable_finally(Emitter *e, ResumableTry try_block)
{
    uint32_t end = label_new(e);
    if (try_block.has_yields) {
        label_place(e, e->resume_label); /* The last test never fails, so nothing comes here. */
        e->resume_label = try_block.outer_resume_label;
    }
    emit(e, OP_FINALLY);
    if (try_block.has_yields)
        jump_unless_running(e, end);
    return end;
}

void emit_resumable_end(Emitter *e, ResumableTry try_block)
{
    e->try_depth--;
    emit(e, OP_END_TRY)->place = try_block.has_yields ? PLACE_NONE : e->place;
}

/* The whole body. Its locals are known only once it has been emitted, so the code that saves and
 * restores them comes last. */

void emit_iterator_body(Emitter *e, void (*emit_body)(Emitter *e))
{
    const Variables *locals = &e->current.method->locals;
    const Variable *closure = locals->items[0];
    const Routine *code = e->current.member.symbol->code;
    uint32_t first_local = locals->count;
    uint32_t restore = label_new(e);
    uint32_t start = label_new(e);
    slot_bind(e, code->iterator, closure);
    locals->items[at_parameter(e)->index]->flags |= VARIABLE_INTERNAL;
    e->yield_count = 0;
    e->suspend_label = label_new(e);

    label_jump(e, OP_BR, restore);
    label_place(e, start);
    start_search(e);
    emit_body(e);

    e->place = PLACE_NONE;
    label_place(e, e->resume_label);
    label_place(e, e->suspend_label);
    uint32_t first_field = closure->type->fields.count;
    for (uint32_t i = first_local; i < locals->count; i++) {
        const Variable *local = locals->items[i];
        emit_variable(e, OP_LDLOC, closure);
        emit_variable(e, OP_LDLOC, local);
        Variable *field = emit_add_field(e, closure->type, local->name, local->type,
                                         VARIABLE_INTERNAL | (local->flags & VARIABLE_GENERATED));
        field->tuple_names = local->tuple_names;
        emit_variable(e, OP_STFLD, field);
    }
    emit_variable(e, OP_LDLOC, closure);
    emit_variable(e, OP_LDLOC, at_parameter(e));
    emit_variable(e, OP_STFLD,
                  emit_field(e, (BoundSymbol){library_member(e->c, "Iterator", "state"),
                                              code->iterator->type}));
    emit_integer(e, CS_BOOL, true);
    emit(e, OP_RET);

    label_place(e, restore);
    for (uint32_t i = first_local; i < locals->count; i++) {
        emit_variable(e, OP_LDLOC, closure);
        emit_variable(e, OP_LDFLD, closure->type->fields.items[first_field + i - first_local]);
        emit_variable(e, OP_STLOC, locals->items[i]);
    }
    label_jump(e, OP_BR, start);
}
