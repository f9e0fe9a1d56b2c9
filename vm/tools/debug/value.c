/* value.c: formats values for the debugger, the REPL and `explore`.
 *
 * A number, a bool, a char or a string is written as its literal. A struct is written in place, as
 * its fields, although the VM keeps those in an object. Any other object is written as
 * TYPE@ADDRESS, after the name of a static if one refers to it.
 *
 * Type.display comes from a file, so it is trusted only as far as the type's fields bear it out.
 */
#include "vm/tools/debug/value.h"

#include <inttypes.h>

#include "vm/inspect/value_text.h"
#include "vm/state/runtime.h"
#include "vm/tools/debug/value_number.h"
#include "vm/tools/write/disassembler.h"

#define LONGEST_STRING       60u
#define LONGEST_BRIEF_STRING 24u
#define MOST_FIELDS          32u /* In one value, with those of the values inside it. */
#define MOST_BRIEF_FIELDS    6u
#define MOST_OPERANDS        32u

typedef struct {
    Buffer *out;
    bool is_brief;
    uint32_t fields_left; /* This also ends a record that refers to itself. */
} Writer;

/* Reading */

static TypedValue out_of_cell(const Type *type, Value value)
{
    if (!type->is_cell)
        return (TypedValue){type, value};
    const Variable *field = type->fields.items[0];
    const Object *cell = value.object;
    return (TypedValue){field->type, cell ? cell_load(&cell->fields[program_field_position(field)])
                                          : (Value){0}};
}

TypedValue value_of_local(const Frame *frame, uint32_t index)
{
    return out_of_cell(op_function(frame->op)->method->locals.items[index]->type,
                       frame->slots[index]);
}

TypedValue value_of_field(const Object *object, const Variable *field)
{
    return out_of_cell(field->type, object
                                        ? cell_load(&object->fields[program_field_position(field)])
                                        : (Value){0});
}

/* Writing */

/* NOLINTBEGIN(misc-no-recursion): values nest, but no deeper than Writer.fields_left allows. */
static void write_value(Writer *w, TypedValue typed);

/* Writes the value of a field, if the limit allows one more. */
static void write_field(Writer *w, const Object *object, const Variable *field)
{
    if (w->fields_left == 0) {
        buffer_add_text(w->out, "...");
        return;
    }
    w->fields_left--;
    write_value(w, value_of_field(object, field));
}

/* Writes "X = 1, Y = 2", with inherited fields first. `*separator` goes before the next field. It
 * becomes NULL once the limit has cut the list short. */
static void write_fields(Writer *w, const Type *type, const Object *object, const char **separator)
{
    if (type->base)
        write_fields(w, type->base, object, separator);
    for (uint32_t i = 0; i < type->fields.count && *separator; i++) {
        const Variable *field = type->fields.items[i];
        buffer_add_text(w->out, *separator);
        *separator = w->fields_left > 0 ? ", " : NULL;
        Span name = name_as_written(field->name);
        if (*separator && type->display != DISPLAY_TUPLE)
            buffer_printf(w->out, "%.*s = ", SPAN_ARGS(name));
        write_field(w, object, field);
    }
}

/* Writes the contents of a struct or a record. */
static void write_in_place(Writer *w, const Type *type, const Object *object)
{
    Variable *const *fields = type->fields.items;
    if (value_is_decimal(type)) {
        Value parts[DECIMAL_FIELD_COUNT];
        for (int i = 0; i < DECIMAL_FIELD_COUNT; i++)
            parts[i] = value_of_field(object, fields[i]).value;
        value_write_decimal(w->out, parts);
    } else if (type->display == DISPLAY_NULLABLE && type->fields.count == 2) {
        if (value_of_field(object, fields[0]).value.integer)
            write_field(w, object, fields[1]);
        else
            buffer_add_text(w->out, "null");
    } else {
        bool is_tuple = type->display == DISPLAY_TUPLE;
        const char *separator = is_tuple ? "" : " ";
        buffer_add_char(w->out, is_tuple ? '(' : '{');
        write_fields(w, type, object, &separator);
        buffer_add_text(w->out, is_tuple ? ")" : " }");
    }
}

static void write_static_name(Buffer *out, const Object *object)
{
    const Variables *statics = &runtime.program.module->statics;
    for (uint32_t i = 0; i < statics->count; i++) {
        if (type_is_reference(statics->items[i]->type) &&
            !(statics->items[i]->flags & VARIABLE_GENERATED) &&
            cell_load(runtime.program.statics.items[i]).object == object) {
            span_write(out, name_as_written(statics->items[i]->name));
            buffer_add_char(out, '=');
            return;
        }
    }
}

static bool is_box(const Type *type)
{
    return !value_is_object(type) || (type->display == DISPLAY_BOX && type->fields.count == 1 &&
                                      type_is_value(type->fields.items[0]->type));
}

static void write_box(Writer *w, const Object *box)
{
    const Type *type = object_type(box);
    buffer_add_text(w->out, "box(");
    if (type->is_struct) {
        if (type->display != DISPLAY_TUPLE && type->display != DISPLAY_DECIMAL)
            buffer_printf(w->out, "%s ", value_text_type_name(type).text);
        write_in_place(w, type, box);
    } else if (type_is_reference(type)) {
        /* An enum's box keeps the plain number, and has the enum's own full name. */
        const Type *held = type->fields.items[0]->type;
        const Module *module = runtime.program.module;
        for (uint32_t i = 0; i < module->types.count; i++) {
            const Type *other = module->types.items[i];
            if (other->underlying && other->kind == held->kind &&
                strcmp(type_clr_full_name(other).text, type_clr_full_name(type).text) == 0)
                held = other;
        }
        value_write_number(w->out, held, value_of_field(box, type->fields.items[0]).value);
    } else {
        value_write_number(w->out, type, cell_load(&box->fields[0]));
    }
    buffer_add_char(w->out, ')');
}

static void write_object(Writer *w, const Object *object)
{
    Buffer *out = w->out;
    const Type *type = object_type(object);
    bool is_record = type->display == DISPLAY_RECORD && !is_box(type);
    if (type->kind == TYPE_STRING) {
        value_text_write_quoted(out, object, w->is_brief ? LONGEST_BRIEF_STRING : LONGEST_STRING);
        return;
    }
    if (!w->is_brief)
        write_static_name(out, object);
    if (is_box(type))
        write_box(w, object);
    else
        buffer_printf(out, w->is_brief && !is_record ? "<%s>" : "%s",
                      value_text_type_name(type).text);
    if (!w->is_brief)
        buffer_printf(out, "@0x%" PRIxPTR, (uintptr_t)object);
    if (is_record) {
        buffer_add_char(out, ' ');
        write_in_place(w, type, object);
    }
}

/* The lowest bit of a ref to an int is a tag, not part of the address; see vm/services/ref.c. */
static uintptr_t address_in_ref(const Type *type, Value ref)
{
    return (uintptr_t)ref.integer & (type->element->kind == TYPE_INT ? ~(uintptr_t)1 : UINTPTR_MAX);
}

static void write_value(Writer *w, TypedValue typed)
{
    const Type *type = typed.type;
    if (type->kind == TYPE_REF)
        buffer_printf(w->out, "%s@0x%" PRIxPTR, type_name(type).text,
                      address_in_ref(type, typed.value));
    else if (!type_is_reference(type))
        value_write_number(w->out, type, typed.value);
    else if (type->is_struct)
        write_in_place(w, type, typed.value.object);
    else if (typed.value.object)
        write_object(w, typed.value.object);
    else
        buffer_add_text(w->out, "null");
}
/* NOLINTEND(misc-no-recursion) */

void value_write(Buffer *out, const Type *type, Value value)
{
    write_value(&(Writer){out, false, MOST_FIELDS}, (TypedValue){type, value});
}

void value_write_briefly(Buffer *out, const Type *type, Value value)
{
    write_value(&(Writer){out, true, MOST_BRIEF_FIELDS}, (TypedValue){type, value});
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
