/* code.c: building one method's code out of instructions, labels and locals. */
#include "bytecode/csharp/emit/emit.h"

#define FIRST_INSTRUCTIONS 32 /* The room at first. Most methods need no more. */

Instruction *emit(Emitter *e, Opcode opcode)
{
    /* A generated method has no source line, so its instructions get none either. */
    Place place = e->current.method->place.line ? e->place : PLACE_NONE;
    VECTOR_PUSH_TIGHT(e->c->scratch, e->code, (Instruction){.opcode = opcode, .place = place});
    return &VECTOR_LAST(e->code);
}

void emit_call(Emitter *e, Opcode opcode, const Method *method)
{
    emit(e, opcode)->method = method;
}

void emit_with_type(Emitter *e, Opcode opcode, const Type *type)
{
    emit(e, opcode)->type = type;
    if (opcode == OP_NEWOBJ)
        emit_note_allocation(e, type);
}

void emit_variable(Emitter *e, Opcode opcode, const Variable *variable)
{
    Instruction *instruction = emit(e, opcode);
    instruction->variable = variable;
    instruction->type = variable->owner;
}

void emit_constant(Emitter *e, const CsType *type, Constant value)
{
    const Type *bytecode_type = type_without_alias(emit_type(e, type));
    if (bytecode_type->is_struct) {
        emit_allocation(e, type);
        return;
    }
    if (type_is_reference(bytecode_type) && !value.units) {
        emit(e, OP_LDNULL);
        /* The verifier needs an array's type to check an instruction such as `ldelem`, and a bare
         * null does not have one. */
        if (bytecode_type->kind == TYPE_ARRAY)
            emit_with_type(e, OP_CASTCLASS, bytecode_type);
        return;
    }
    Instruction *instruction = emit(e, OP_LDC);
    instruction->type = bytecode_type;
    if (value.units)
        instruction->literal = module_literal(e->module, value.units, value.length);
    else
        instruction->integer = value.integer; /* For a double, this copies its bits. */
}

void emit_integer(Emitter *e, CsKind kind, int64_t value)
{
    emit_constant(e, e->c->types[kind], (Constant){.integer = value});
}

/* Labels. A forward jump is emitted before its destination is known. So every jump holds the number
 * of its label at first, and emit_end replaces that with the label's position (back-patching). */

uint32_t label_new(Emitter *e)
{
    VECTOR_PUSH(e->c->scratch, e->labels, (Label){.try_depth = e->try_depth});
    return e->labels.count - 1;
}

void label_place(Emitter *e, uint32_t label)
{
    e->labels.items[label].position = e->last_label_position = e->code.count;
}

void label_jump(Emitter *e, Opcode opcode, uint32_t label)
{
    emit(e, e->labels.items[label].try_depth < e->try_depth ? OP_LEAVE : opcode)->target = label;
}

/* A *slot* is a local of the bytecode. One is reused only for a C# variable of the same name and
 * type, so that a listing or a debugger shows the right name for it throughout the method. */

typedef VECTOR(const Variable *) Slots;

/* Returns the list of released slots that have this name and type. */
static Slots *released_slots(Emitter *e, const char *name, const Type *type)
{
    Slots *available = map_get(&e->released_slots, type, name, strlen(name));
    if (!available) {
        available = ARENA_NEW(e->c->scratch, Slots);
        map_put(&e->released_slots, e->c->scratch, type, name, strlen(name), available);
    }
    return available;
}

const Variable *slot_take(Emitter *e, const char *name, const Type *type, uint32_t flags)
{
    Slots *available = released_slots(e, name, type);
    if (available->count > 0)
        return available->items[--available->count];
    Method *method = e->current.method;
    Name unique = emit_unique_name(e, &method->locals, name);
    Variable *slot = emit_checked(e, module_add_local(e->module, method, unique, type, &e->error));
    slot->flags = flags;
    return slot;
}

const Variable *slot_take_for(Emitter *e, const Local *local, const Type *type)
{
    const Variable *slot = slot_take(e, local->name, type, local_flags(local));
    emit_name_elements(e, e->current.method->locals.items[slot->index], local->type);
    slot_bind(local, slot);
    return slot;
}

void slot_release(Emitter *e, const char *name, const Variable *slot)
{
    if (slot->tuple_names.count > 0) /* The next tuple may have other names for its elements. */
        return;
    Slots *available = released_slots(e, name, slot->type);
    VECTOR_PUSH(e->c->scratch, *available, slot);
}

void slot_bind(const Local *local, const Variable *slot)
{
    ((Local *)local)->slot = slot;
}

/* Methods */

void emit_begin(Emitter *e, WorkItem item)
{
    compiler_clear_scratch(e->c);
    e->current = item;
    e->place = item.member.symbol ? item.member.symbol->place : item.origin;
    e->code = (Instructions){ARENA_ARRAY(e->c->scratch, Instruction, FIRST_INSTRUCTIONS), 0,
                             FIRST_INSTRUCTIONS};
    e->labels = (Labels){0};
    e->last_label_position = UINT32_MAX;
    e->released_slots = (Map){0};
    e->result = NULL;
    e->leaves_to_return = false;
    e->return_label = label_new(e);
}

void emit_end(Emitter *e)
{
    for (uint32_t i = 0; i < e->code.count; i++)
        if (opcode_info[e->code.items[i].opcode].operand == OPERAND_LABEL)
            e->code.items[i].target = e->labels.items[e->code.items[i].target].position;
    e->current.method->length = e->code.count;
    e->current.method->code =
        arena_copy(&e->module->arena, e->code.items, e->code.count * sizeof(Instruction));
}
