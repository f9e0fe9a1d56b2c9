/* code.c: one method's instructions, labels and locals. */
#include "bytecode/csharp/emit/emit.h"

Instruction *emit(Emitter *e, Opcode opcode)
{
    Place place = e->job.method->place.line ? e->place : PLACE_NONE;
    VECTOR_PUSH_TIGHT(e->c->scratch, e->code, (Instruction){.opcode = opcode, .place = place});
    return &VECTOR_LAST(e->code);
}

/* These take their operand ready made, since making it may emit and so move the instruction. */

void emit_call(Emitter *e, Opcode opcode, const Method *method)
{
    emit(e, opcode)->method = method;
}

void emit_with_type(Emitter *e, Opcode opcode, const Type *type)
{
    emit(e, opcode)->type = type;
}

void emit_variable(Emitter *e, Opcode opcode, const Variable *variable)
{
    Instruction *instruction = emit(e, opcode);
    instruction->variable = variable;
    instruction->type = variable->owner;
}

void emit_constant(Emitter *e, const CsType *type, Constant value)
{
    const Type *own = emit_type(e, type);
    if (type_is_reference(own) && !value.units) {
        emit(e, OP_LDNULL);
        if (own->kind == TYPE_ARRAY) /* An array instruction needs to know which type it is. */
            emit_with_type(e, OP_CASTCLASS, own);
        return;
    }
    Instruction *instruction = emit(e, OP_LDC);
    instruction->type = own;
    if (value.units)
        instruction->literal = module_literal(e->module, value.units, value.length);
    else
        instruction->integer = value.integer; /* Or a double's bits. */
}

void emit_integer(Emitter *e, CsKind kind, int64_t value)
{
    emit_constant(e, e->c->types[kind], (Constant){.integer = value});
}

/* Labels. Until the method's end, a jump's target is the number of its label. */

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

/* Locals */

typedef VECTOR(const Variable *) Slots;

static Slots *spare_slots(Emitter *e, const char *name, const Type *type)
{
    Slots *spare = map_get(&e->variables, type, name, strlen(name));
    if (!spare) {
        spare = ARENA_NEW(e->c->scratch, Slots);
        map_put(&e->variables, e->c->scratch, type, name, strlen(name), spare);
    }
    return spare;
}

const Variable *slot_take(Emitter *e, const char *name, const Type *type, uint32_t flags)
{
    Slots *spare = spare_slots(e, name, type);
    if (spare->count > 0)
        return spare->items[--spare->count];
    Method *method = e->job.method;
    Name unique = emit_name(e, &method->locals, name);
    Variable *slot = emit_checked(e, module_add_local(e->module, method, unique, type, &e->error));
    slot->flags = flags;
    return slot;
}

const Variable *slot_take_for(Emitter *e, const Local *local, const Type *type)
{
    const Variable *slot = slot_take(e, local->name, type, local_flags(local));
    slot_bind(e, local, slot);
    return slot;
}

void slot_release(Emitter *e, const char *name, const Variable *slot)
{
    Slots *spare = spare_slots(e, name, slot->type);
    VECTOR_PUSH(e->c->scratch, *spare, slot);
}

void slot_bind(Emitter *e, const Local *local, const Variable *slot)
{
    map_put(&e->variables, e->c->scratch, local, "", 0, (void *)slot);
}

const Variable *slot_of(const Emitter *e, const Local *local)
{
    return map_get(&e->variables, local, "", 0);
}

/* Methods */

void emit_begin(Emitter *e, Job job)
{
    compiler_clear_scratch(e->c);
    e->job = job;
    e->place = job.member.symbol ? job.member.symbol->place : job.origin;
    e->code = (Instructions){0};
    e->labels = (Labels){0};
    e->last_label_position = UINT32_MAX;
    e->variables = (Map){0};
    e->result = NULL;
    e->leaves_to_return = false;
    e->return_label = label_new(e);
}

void emit_end(Emitter *e)
{
    for (uint32_t i = 0; i < e->code.count; i++)
        if (opcode_info[e->code.items[i].opcode].operand == OPERAND_LABEL)
            e->code.items[i].target = e->labels.items[e->code.items[i].target].position;
    e->job.method->length = e->code.count;
    e->job.method->code =
        arena_copy(&e->module->arena, e->code.items, e->code.count * sizeof(Instruction));
}
