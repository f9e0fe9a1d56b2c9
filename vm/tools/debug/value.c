/* value.c: formats values for the debugger and the REPL.
 *
 * A number, a bool, a char or a string is written as its literal in bytecode. Any other object is
 * written as TYPE@ADDRESS, after the name of a static if one refers to it.
 */
#include "vm/tools/debug/value.h"

#include <inttypes.h>

#include "vm/inspect/value_text.h"
#include "vm/state/runtime.h"
#include "vm/tools/write/disassembler.h"

#define LONGEST_STRING 60u
#define MOST_OPERANDS  32u

static void write_static_name(Buffer *out, const Object *object)
{
    const Variables *statics = &runtime.program.module->statics;
    for (uint32_t i = 0; i < statics->count; i++) {
        if (type_is_reference(statics->items[i]->type) &&
            !(statics->items[i]->flags & VARIABLE_GENERATED) &&
            cell_load(runtime.program.statics.items[i]).object == object) {
            buffer_printf(out, "%s=", statics->items[i]->name);
            return;
        }
    }
}

static void write_literal(Buffer *out, const Type *type, Value value)
{
    literal_write(out, &(Instruction){.type = type, .integer = value.integer});
}

static void write_object(Buffer *out, const Object *object)
{
    const Type *type = object_type(object);
    if (type->kind == TYPE_STRING) {
        value_text_write_quoted(out, object, LONGEST_STRING);
        return;
    }
    write_static_name(out, object);
    if (type_is_reference(type)) {
        buffer_add_text(out, type_name(type).text);
    } else {
        buffer_add_text(out, "box(");
        write_literal(out, type, cell_load(&object->fields[0]));
        buffer_add_char(out, ')');
    }
    buffer_printf(out, "@0x%" PRIxPTR, (uintptr_t)object);
}

/* The lowest bit of a ref to an int is a tag, not part of the address; see vm/services/ref.c. */
static uintptr_t address_in_ref(const Type *type, Value ref)
{
    return (uintptr_t)ref.integer & (type->element->kind == TYPE_INT ? ~(uintptr_t)1 : UINTPTR_MAX);
}

void value_write(Buffer *out, const Type *type, Value value)
{
    if (type->kind == TYPE_REF)
        buffer_printf(out, "%s@0x%" PRIxPTR, type_name(type).text, address_in_ref(type, value));
    else if (!type_is_reference(type))
        write_literal(out, type, value);
    else if (value.object)
        write_object(out, value.object);
    else
        buffer_add_text(out, "null");
}

TypedValue value_of_local(const Frame *frame, uint32_t index)
{
    const Type *type = op_function(frame->op)->method->locals.items[index]->type;
    const Object *cell = frame->slots[index].object;
    if (!type->is_cell)
        return (TypedValue){type, frame->slots[index]};
    const Variable *field = type->fields.items[0];
    return (TypedValue){field->type, cell ? cell_load(&cell->fields[program_field_position(field)])
                                          : (Value){0}};
}

void value_write_operands(Buffer *out, const Frame *frame)
{
    const Value *operands = frame->slots + op_function(frame->op)->operand_slot;
    const Stack *entries[MOST_OPERANDS];
    size_t count = 0;
    /* The verifier has recorded the types on the stack before each instruction, as a list from the
     * top down. Operands above frame->top have already been consumed, or passed to a callee. */
    const Stack *entry = op_instruction(frame->op)->stack;
    for (; entry->depth > 0 && count < MOST_OPERANDS; entry = entry->below)
        if (operands + entry->depth <= frame->top)
            entries[count++] = entry;

    if (entry->depth > 0)
        buffer_printf(out, "(%u more), ", entry->depth);
    buffer_add_text(out, count ? "" : "empty");
    while (count-- > 0) {
        value_write(out, entries[count]->type, operands[entries[count]->depth - 1]);
        buffer_add_text(out, count ? ", " : "");
    }
}
