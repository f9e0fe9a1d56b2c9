/* show_type.c: the command `!dumpmt`, which shows a method table as SOS does. */
#include "vm/state/runtime.h"
#include "vm/tools/debug/heap_command.h"

/* A value type has no base class, but its boxes inherit from object. */
static const Type *parent_of(const Type *type)
{
    const Type *object = module_builtin(runtime.program.module, TYPE_OBJECT);
    return type->base ? type->base : type == object ? NULL : object;
}

static bool has_reference_fields(const Type *type)
{
    if (type->kind == TYPE_ARRAY)
        return type_is_reference(type->element);
    for (const Type *class = type; class; class = class->base)
        for (uint32_t i = 0; i < class->fields.count; i++)
            if (type_is_reference(class->fields.items[i]->type))
                return true;
    return type->kind == TYPE_THREAD;
}

/* MethodTable.virtuals has a slot for each virtual method of the class and its ancestors. */
static uint32_t count_slots(const Type *type)
{
    const Program *program = &runtime.program;
    uint32_t count = 0;
    for (uint32_t i = 0; i < program->functions.count; i++) {
        const Method *method = program->functions.items[i]->method;
        if (method->root != method || method_is_of_interface(method))
            continue;
        for (const Type *class = type; class; class = parent_of(class))
            count += class == method->locals.items[0]->type;
    }
    return count;
}

static uint32_t count_interfaces(const Type *type)
{
    const Module *module = runtime.program.module;
    uint32_t count = 0;
    for (uint32_t i = 0; i < module->types.count; i++) {
        const Type *other = module->types.items[i];
        count += other != type && other->is_interface && type_object_fits(type, other);
    }
    return count;
}

static void write_table(Buffer *out, const MethodTable *table, bool with_methods)
{
    const Type *type = table->type;
    const Type *parent = parent_of(type);
    uint32_t slot_count = table->virtuals ? count_slots(type) : 0;
    buffer_printf(out, "Name:            %s\nMethodTable:     " ADDRESS "\n",
                  type_clr_full_name(type).text, AS_ADDRESS(table));
    if (parent)
        buffer_printf(out, "Parent:          " ADDRESS " %s\n",
                      AS_ADDRESS(program_table(&runtime.program, parent)),
                      type_clr_full_name(parent).text);
    buffer_printf(out,
                  "BaseSize:        0x%x\nComponentSize:   0x%x\nContainsPointers: %s\n"
                  "Slots in VTable: %u\nNumber of IFaces in IFaceMap: %u\n",
                  table->size, table->element_size, has_reference_fields(type) ? "true" : "false",
                  slot_count, count_interfaces(type));
    if (with_methods)
        buffer_printf(
            out, "--------------------------------------\nMethodDesc Table\n%16s %16s Slot Name\n",
            "Entry", "MethodDesc");
    for (uint32_t slot = 0; with_methods && slot < slot_count; slot++) {
        const Function *function = table->virtuals[slot];
        buffer_printf(out, ADDRESS " " ADDRESS " %4u %.*s\n", AS_ADDRESS(function->ops),
                      AS_ADDRESS(function->method), slot,
                      SPAN_ARGS(name_as_written(function->method->name)));
    }
}

static bool is_named(const Type *type, Span word)
{
    TypeName name = type_name(type);
    name.text[name_as_written(name.text).length] = '\0';
    return span_equals(word, name.text) || span_equals(word, type_clr_full_name(type).text);
}

/* The table that has this address, or whose type has this name; or NULL. The REPL can have several
 * classes of one name, and the newest is meant. */
static const MethodTable *find_table(Span word)
{
    const Program *program = &runtime.program;
    uint64_t address;
    if (!parse_hex(word, &address))
        address = 0;
    for (uint32_t i = program->tables.count; i-- > 0;) {
        const MethodTable *table = program->tables.items[i];
        bool has_objects = type_is_value(table->type) ||
                           (type_is_reference(table->type) && table->type->kind != TYPE_NULL);
        if (has_objects && (AS_ADDRESS(table) == address || is_named(table->type, word)))
            return table;
    }
    return address == AS_ADDRESS(&program->weak_table) ? &program->weak_table : NULL;
}

/* Returns NULL, after writing a message, if the word names no object. */
static const MethodTable *table_of_object(Call *call, Span word)
{
    Report report = report_open(call->out);
    const Object *object = call_object(call, &report, word);
    report_close(&report);
    if (!object)
        buffer_add_text(call->out, "Nor is it a method table, or the name of a class.\n");
    return object ? object->table : NULL;
}

bool show_method_table(Call *call)
{
    bool with_methods = false;
    Span word = {0};
    while (!call_is_done(call)) {
        if (call_flag(call, "-md"))
            with_methods = true;
        else if (!call_only_operand(call, &word))
            return false;
    }
    if (word.length == 0)
        return false;
    const MethodTable *table = find_table(word);
    if (table || (table = table_of_object(call, word)))
        write_table(call->out, table, with_methods);
    return true;
}
