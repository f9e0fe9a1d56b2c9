/* explain_names.c: writes objects, variables and lines in the program's own terms.
 *
 * An address means nothing to a reader and changes from run to run. So an object is named by a path
 * that leads to it from a static or a local, such as `accounts[1].owner`.
 */
#include "bytecode/support/unicode.h"
#include "sync/monitor.h"
#include "vm/inspect/described.h"
#include "vm/inspect/value_text.h"
#include "vm/tools/debug/value.h"
#include "vm/tools/debug/value_number.h"
#include "vm/tools/explore/explain.h"
#include "vm/tools/explore/explain_memo.h"
#include "vm/tools/write/disassembler.h"

static void write_unnamed(Buffer *out, const Object *object)
{
    buffer_printf(out, "(new %s)", value_text_type_name(object_type(object)).text);
}

static void write_path(Buffer *out, const HeapWalk *walk, size_t index, PathStyle style)
{
    if (!(style == PATH_BRIEF ? explain_memo_write_path(out, walk, index)
                              : heap_walk_write_path(out, walk, index, style)))
        write_unnamed(out, heap_walk_object(walk, index));
}

void explain_name_object(Buffer *out, const Object *object)
{
    HeapWalk walk = heap_walk_all();
    size_t index = heap_walk_find(&walk, object);
    if (index < heap_walk_count(&walk))
        write_path(out, &walk, index, PATH_BRIEF);
    else
        write_unnamed(out, object);
    heap_walk_free(&walk);
}

/* A monitor is named only if the program knows it, as it does Console.Out, or knows what it is part
 * of, as with a lazy value. */
static void write_entering(const Report *report, const Object *monitor)
{
    size_t index = heap_walk_find(&report->walk, monitor);
    if (index == heap_walk_count(&report->walk))
        return;
    size_t whole = heap_walk_owner_of_gate(&report->walk, index);
    uint32_t owner = monitor_owner(object_header(monitor));
    if (!owner || !heap_walk_has_source_name(&report->walk, whole))
        return;
    buffer_add_text(report->out, " for ");
    explain_memo_write_path(report->out, &report->walk, whole);
    buffer_printf(report->out, whole == index ? " (held by thread %u)" : " (thread %u is in it)",
                  owner);
}

void explain_write_library_wait(Buffer *out, const Thread *thread, const Object *monitor,
                                bool is_to_enter)
{
    if (described_is_idle(thread)) {
        buffer_add_text(out, "is idle");
        return;
    }
    Report report = report_open(out);
    const Object *awaited = described_awaited_by(thread);
    buffer_add_text(out, "waits");
    if (is_to_enter) {
        write_entering(&report, monitor);
    } else if (awaited) {
        buffer_add_text(out, " for ");
        report_described(&report, described_source_of(awaited), false);
    }
    report_close(&report);
}

const Type *explain_name_member(Buffer *out, const HeapWalk *walk, size_t index, uintptr_t address)
{
    const Object *object = heap_walk_object(walk, index);
    const MethodTable *table = object->table;
    uintptr_t offset = address - (uintptr_t)array_elements(object);
    if (table->element_size && offset / table->element_size < (uintptr_t)array_length(object)) {
        write_path(out, walk, index, PATH_BRIEF);
        buffer_printf(out, "[%zu]", (size_t)(offset / table->element_size));
        return object_type(object)->element;
    }
    for (const Type *type = table->type; type; type = type->base) {
        for (uint32_t i = 0; i < type->fields.count; i++) {
            const Variable *field = type->fields.items[i];
            if (address - (uintptr_t)&object->fields[program_field_position(field)] >= sizeof(Cell))
                continue;
            /* A cell holds a local that a lambda has captured. Whatever refers to the cell has the
             * local's name, so the rest of the path is left out. */
            write_path(out, walk, index, type->is_cell ? PATH_LAST_FIELD : PATH_BRIEF);
            if (!type->is_cell && !value_is_decimal(type)) {
                buffer_add_char(out, '.');
                span_write(out, heap_walk_field_name(walk, index, field));
            }
            return field->type;
        }
    }
    return NULL;
}

const Type *explain_name_variable(Buffer *out, const void *address)
{
    const Program *program = &runtime.program;
    for (uint32_t i = 0; i < program->statics.count; i++) {
        if ((uintptr_t)address - (uintptr_t)program->statics.items[i] < sizeof(Cell)) {
            span_write(out, name_without_class(program->module->statics.items[i]->name));
            return program->module->statics.items[i]->type;
        }
    }
    HeapWalk walk = heap_walk_all();
    const Type *type = NULL;
    for (size_t i = 0; i < heap_walk_count(&walk) && !type; i++)
        type = explain_name_member(out, &walk, i, (uintptr_t)address);
    buffer_add_text(out, type ? "" : "a variable");
    heap_walk_free(&walk);
    return type;
}

bool explain_is_same_line(const Op *a, const Op *b)
{
    return a && b && op_instruction(a)->place.line == op_instruction(b)->place.line &&
           strcmp(op_function(a)->method->file, op_function(b)->method->file) == 0;
}

void explain_write_value(Buffer *out, HeldValue held)
{
    /* Through a ref, an enum is only an int. The variable itself has its type in the source. */
    const Type *declared = explain_name_variable(out, held.target.address);
    buffer_add_text(out, " = ");
    value_write_briefly(out, declared && declared->underlying ? declared : held.type,
                        (Value){.integer = held.value});
}

static const char *without_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

void explain_write_place(Buffer *out, const Op *site)
{
    const Module *module = runtime.program.module;
    const char *file = op_function(site)->method->file;
    bool has_other_file = false, is_name_shared = false;
    for (uint32_t i = 0; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        if (!method_is_library(method) && method->place.line && strcmp(method->file, file) != 0) {
            has_other_file = true;
            is_name_shared |= strcmp(without_folder(method->file), without_folder(file)) == 0;
        }
    }
    if (has_other_file) {
        utf8_add_visibly(out, is_name_shared ? file : without_folder(file));
        buffer_add_char(out, ':');
    }
    buffer_printf(out, "%u", op_instruction(site)->place.line);
}

void explain_write_source(Buffer *out, const Op *site)
{
    const Source *source = op_function(site)->method->source;
    const Instruction *instruction = op_instruction(site);
    Span text = disassemble_line_text(source, instruction->place.line);
    if (!text.start) {
        disassemble_instruction(out, instruction);
        return;
    }
    Buffer line = {0};
    for (size_t i = 0; i < text.length; i++)
        buffer_add_char(&line, (char)(text.start[i] == '\t' ? ' ' : text.start[i]));
    utf8_add_visibly(out, buffer_text(&line));
    buffer_free(&line);
}
