/* suspend.c: suspending a function at a `yield` or an `await`, and resuming it there.
 *
 * The body is a method `bool Resume(int at)` of a closure; see check/iterator.c and check/async.c.
 * Its yields or awaits are numbered from 1. To suspend, it saves its locals and that number in the
 * closure, and returns true. The next call gets that number as `at`, restores the locals, and
 * searches for its place. The search is a chain of tests, since no jump may enter a try from
 * outside:
 *
 *             if (at != 0) { restore the locals; goto test1; }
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

static void jump_if_suspended(Emitter *e, uint32_t label)
{
    Place place = e->place;
    e->place = PLACE_NONE;
    emit_variable(e, OP_LDLOC, at_parameter(e));
    label_jump(e, OP_BRTRUE, label);
    e->place = place;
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

void emit_suspension(Emitter *e, const Expr *effect)
{
    Place place = e->place;
    emit_effect(e, effect);
    e->place = place;
    set_at(e, ++e->suspension_count);
    label_jump(e, OP_BR, e->suspend_label);
    add_test(e, OP_BNE, e->suspension_count);
    set_at(e, 0);
}

/* try and lock */

/* False in an ordinary function, and in a `.catch` or a `.finally`, which no jump can enter. In
 * those, resume_label is already the test after the try, so its try_depth is less than ours. */
static bool can_suspend_here(const Emitter *e)
{
    return e->current.member.symbol->code->resumable &&
           e->labels.items[e->resume_label].try_depth == e->try_depth;
}

OpenTry emit_try_start(Emitter *e)
{
    OpenTry open = {0};
    if (can_suspend_here(e)) {
        add_test(e, OP_BGT, 0); /* emit_try_body_end replaces the 0 with the try's last yield. */
        open = (OpenTry){true, e->code.count - 2, e->resume_label};
    }
    emit(e, OP_TRY)->place = open.is_resumable ? PLACE_NONE : e->place;
    e->try_depth++;
    if (open.is_resumable) {
        e->resume_label = label_new(e);
        jump_if_suspended(e, e->resume_label);
    }
    return open;
}

void emit_try_body_end(Emitter *e, OpenTry open)
{
    if (!open.is_resumable)
        return;
    e->code.items[open.test].integer = e->suspension_count;
    label_place(e, e->resume_label); /* The last test never fails, so nothing comes here. */
    e->resume_label = open.outer_resume_label;
}

uint32_t emit_finally_start(Emitter *e, OpenTry open)
{
    uint32_t end = label_new(e);
    emit(e, OP_FINALLY);
    if (open.is_resumable)
        jump_if_suspended(e, end);
    return end;
}

void emit_try_end(Emitter *e)
{
    e->try_depth--;
    emit(e, OP_END_TRY)->place = can_suspend_here(e) ? PLACE_NONE : e->place;
}

/* The whole body. Its locals are known only once it has been emitted, so the code that saves and
 * restores them comes last. */

void emit_resumable_body(Emitter *e)
{
    const Variables *locals = &e->current.method->locals;
    const Variable *closure = locals->items[0];
    const Routine *code = e->current.member.symbol->code;
    Symbol *state = symbol_first(e->c, code->invoke.symbol->parent, compiler_name(e->c, "state"));
    uint32_t first_local = locals->count;
    uint32_t restore = label_new(e);
    uint32_t first_test = e->resume_label = label_new(e);
    slot_bind(code->resumable, closure);
    locals->items[at_parameter(e)->index]->flags |= VARIABLE_INTERNAL;
    e->suspension_count = 0;
    e->suspend_label = label_new(e);

    jump_if_suspended(e, restore);
    emit_statement(e, code->body);

    label_place(e, e->resume_label);
    label_place(e, e->suspend_label);
    e->place = PLACE_NONE;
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
                  emit_field(e, (BoundSymbol){state, cs_ancestor(e->c, code->resumable->type,
                                                                 state->parent)}));
    emit_integer(e, CS_BOOL, true);
    emit(e, OP_RET);

    label_place(e, restore);

    for (uint32_t i = first_local; i < locals->count; i++) {
        emit_variable(e, OP_LDLOC, closure);
        emit_variable(e, OP_LDFLD, closure->type->fields.items[first_field + i - first_local]);
        emit_variable(e, OP_STLOC, locals->items[i]);
    }
    label_jump(e, OP_BR, first_test);
}
