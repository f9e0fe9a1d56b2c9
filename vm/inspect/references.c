/* references.c: listing the places that hold references. vm/state/code.h draws a frame's slots. */
#include "vm/inspect/references.h"

#include "vm/state/runtime.h"

/* Calls the visitor, unless the place holds a number. Returns false to skip the rest. */
static bool offer(ReferenceVisitor *visit, void *context, Reference reference)
{
    bool is_number = !type_is_reference(reference.type) && reference.type->kind != TYPE_REF;
    return is_number || visit(context, &reference);
}

/* For a place that has no declared type. */
static Reference untyped(Via via, Object *object, uint32_t index)
{
    return (Reference){
        via, module_builtin(runtime.program.module, TYPE_OBJECT), {.object = object}, NULL, index};
}

static Reference in_variable(Via via, const Variable *variable, Value value)
{
    return (Reference){via, variable->type, value, .variable = variable};
}

void references_in_statics(ReferenceVisitor *visit, void *context)
{
    const Program *program = &runtime.program;
    for (uint32_t i = 0; i < program->statics.count; i++) {
        Value value = cell_load(program->statics.items[i]);
        if (!offer(visit, context,
                   in_variable(VIA_STATIC, program->module->statics.items[i], value)))
            return;
    }
}

void references_in_constants(ReferenceVisitor *visit, void *context)
{
    const Program *program = &runtime.program;
    for (uint32_t i = 0; i < program->literals.count; i++)
        if (!offer(visit, context, untyped(VIA_LITERAL, program->literals.items[i], 0)))
            return;
    if (program->out_of_memory) {
        offer(visit, context, untyped(VIA_RUNTIME, program->out_of_memory->exception, 0));
        offer(visit, context, untyped(VIA_RUNTIME, program->out_of_memory->message, 0));
    }
}

void references_in_thread(const Thread *thread, ReferenceVisitor *visit, void *context)
{
    Object *const visible[] = {(Object *)thread->object, thread->exception, thread->statics};
    Object *const hidden[] = {thread->exception_with_text, thread->unhandled_text,
                              thread->temporaries[0], thread->temporaries[1]};
    for (size_t i = 0; i < sizeof visible / sizeof(Object *); i++)
        offer(visit, context, untyped(VIA_THREAD, visible[i], thread->sync.id));
    for (size_t i = 0; i < sizeof hidden / sizeof(Object *); i++)
        offer(visit, context, untyped(VIA_RUNTIME, hidden[i], 0));

    /* Until a thread has called its first method, the arguments are in no frame. */
    const Function *first = thread->ip == thread->start ? thread->start[0].function : NULL;
    for (int32_t i = 0; first && i < first->parameter_count; i++)
        offer(visit, context,
              in_variable(VIA_RUNTIME, first->method->locals.items[i], thread->mutator.stack[i]));
}

void references_in_frame(const Frame *frame, ReferenceVisitor *visit, void *context)
{
    const Function *function = op_function(frame->op);
    const Variables *locals = &function->method->locals;
    for (uint32_t i = 0; i < locals->count; i++) {
        Via via = locals->items[i]->flags & VARIABLE_GENERATED ? VIA_OPERAND : VIA_LOCAL;
        offer(visit, context, in_variable(via, locals->items[i], frame->slots[i]));
    }
    /* Operands from `top` on have been passed to a callee, or dropped by a throw. */
    for (const Stack *entry = op_instruction(frame->op)->stack; entry->depth > 0;
         entry = entry->below) {
        const Value *slot = frame->slots + function->operand_slot + entry->depth - 1;
        if (slot < frame->top)
            offer(visit, context, (Reference){VIA_OPERAND, entry->type, .value = *slot});
    }
    /* The second slot of each finally only ever holds an exception; see finally_slot. */
    for (int32_t slot = (int32_t)locals->count + 1; slot < function->return_slot; slot += 2)
        offer(visit, context, untyped(VIA_RUNTIME, frame->slots[slot].object, 0));
    if (frame_is_filter(frame))
        offer(visit, context, untyped(VIA_RUNTIME, frame->slots[-FILTER_SAVED_SLOTS].object, 0));
}

void references_in_object(const Object *object, ReferenceVisitor *visit, void *context)
{
    const Type *type = object_type(object);
    if (type->kind == TYPE_ARRAY && type_is_reference(type->element)) {
        const Cell *elements = array_elements(object);
        for (uint32_t i = 0; i < array_length(object); i++)
            if (!visit(context,
                       &(Reference){VIA_ELEMENT, type->element, cell_load(&elements[i]), NULL, i}))
                return;
    }
    if (type->kind == TYPE_THREAD) {
        const ThreadObject *thread = (const ThreadObject *)object;
        offer(visit, context, untyped(VIA_THREAD, cell_load(&thread->name).object, thread->id));
        offer(visit, context, untyped(VIA_THREAD, cell_load(&thread->job).object, thread->id));
    }
    for (; type; type = type->base) {
        for (uint32_t i = 0; i < type->fields.count; i++) {
            const Variable *field = type->fields.items[i];
            Value value = cell_load(&object->fields[program_field_position(field)]);
            offer(visit, context, in_variable(VIA_FIELD, field, value));
        }
        if (type == module_exception(runtime.program.module, EXCEPTION_BASE))
            offer(visit, context,
                  untyped(VIA_RUNTIME, exception_field(object, EXCEPTION_TRACE_FIELD), 0));
    }
}
