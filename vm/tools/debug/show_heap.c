/* show_heap.c: the commands `!dumpobj` and `!dumpheap`, which show the objects in the heap.
 * Their output follows SOS, the .NET extension of WinDbg. */
#include <stdlib.h>
#include <string.h>

#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/command.h"
#include "vm/tools/debug/value.h"

#define MOST_ELEMENTS 32 /* How many of an array's elements `!dumpobj` shows. */

static size_t size_of(const Object *object)
{
    const MethodTable *table = object->table;
    return table->size +
           (table->element_size ? (size_t)array_length(object) * table->element_size : 0);
}

static void write_field(Buffer *out, const Object *object, const Variable *field)
{
    TypedValue held = value_of_field(object, field);
    Span name = name_as_written(field->name);
    Buffer value = {0};
    if (value_is_object(held.type))
        buffer_printf(&value, ADDRESS, AS_ADDRESS(held.value.object));
    else
        value_write(&value, held.type, held.value);
    buffer_printf(out, ADDRESS " %8" PRIxPTR " %20s %2d instance %16s %.*s\n",
                  AS_ADDRESS(program_table(&runtime.program, held.type)),
                  AS_ADDRESS(&object->fields[program_field_position(field)]) - AS_ADDRESS(object),
                  type_clr_full_name(held.type).text, !value_is_object(held.type),
                  buffer_text(&value), SPAN_ARGS(name));
    buffer_free(&value);
}

/* Writes SOS's table of fields, in which MT is the method table and VT is 1 for a value type. The
 * fields of base classes come first, as they do in memory. The compiler's own are left out. */
static void write_fields(Buffer *out, const Object *object)
{
    const Type *ancestors[NESTING_LIMIT + 8]; /* With room for the built-in base classes. */
    size_t count = 0;
    for (const Type *type = object_type(object); type; type = type->base)
        if (type->fields.count > 0)
            ancestors[count++] = type;
    buffer_add_text(out, "Fields:\n");
    if (count == 0)
        buffer_add_text(out, "None\n");
    else
        buffer_printf(out, "%16s %8s %20s VT %8s %16s Name\n", "MT", "Offset", "Type", "Attr",
                      "Value");

    while (count-- > 0) {
        for (uint32_t i = 0; i < ancestors[count]->fields.count; i++) {
            const Variable *field = ancestors[count]->fields.items[i];
            if (!(field->flags & VARIABLE_GENERATED) || field->owner->is_cell)
                write_field(out, object, field);
        }
    }
}

static Value element_of(const Object *array, int64_t index)
{
    const void *elements = array_elements(array);
    switch (array->table->element_size) {
    case sizeof(uint8_t):
        return (Value){.integer = ((const uint8_t *)elements)[index]};
    case sizeof(uint16_t):
        return (Value){.integer = ((const uint16_t *)elements)[index]};
    case sizeof(int32_t):
        return (Value){.integer = ((const int32_t *)elements)[index]};
    default:
        return cell_load((const Cell *)elements + index);
    }
}

static void write_contents(Buffer *out, const Object *object)
{
    const Type *type = object_type(object);
    if (type->kind == TYPE_ARRAY) {
        buffer_printf(out, "Array:       Rank 1, Number of elements %" PRId64 "\n",
                      array_length(object));
        for (int64_t i = 0; i < array_length(object) && i < MOST_ELEMENTS; i++) {
            buffer_printf(out, "[%" PRId64 "] ", i);
            value_write(out, type->element, element_of(object, i));
            buffer_add_char(out, '\n');
        }
        buffer_add_text(out, array_length(object) > MOST_ELEMENTS ? "...\n" : "");
    } else if (type->kind == TYPE_THREAD) {
        buffer_printf(out, "Thread id:   %u\n", ((const ThreadObject *)object)->id);
    } else if (type->kind == TYPE_STRING || !type_is_reference(type)) {
        bool is_string = type->kind == TYPE_STRING;
        buffer_add_text(out, is_string ? "String:      " : "Value:       ");
        value_write(out, type,
                    is_string ? (Value){.object = (Object *)object}
                              : cell_load(&object->fields[0]));
        buffer_add_char(out, '\n');
    } else if (type->display == DISPLAY_BOX || type->display == DISPLAY_DECIMAL) {
        buffer_add_text(out, "Value:       ");
        value_write_briefly(out, type->base, (Value){.object = (Object *)object});
        buffer_add_char(out, '\n');
    } else {
        write_fields(out, object);
    }
}

static void write_object(const Report *report, const Object *object)
{
    Buffer *out = report->out;
    uint32_t word = header_load(object_header(object));
    buffer_printf(out, "Name:        %s\nMethodTable: " ADDRESS "\nSize:        %zu(0x%zx) bytes\n",
                  type_clr_full_name(object_type(object)).text, AS_ADDRESS(object->table),
                  size_of(object), size_of(object));
    buffer_printf(out, "Header:      %08x\nKnown as:    ", word);
    report_object(report, object);
    buffer_add_char(out, '\n');
    write_contents(out, object);
    if (header_thin_owner(word))
        buffer_printf(
            out, "ThinLock owner %x (" ADDRESS "), Recursive %x\n", header_thin_owner(word),
            AS_ADDRESS(thread_list_find(header_thin_owner(word))), header_thin_entries(word) - 1);
}

bool show_object(Call *call)
{
    Span word = call_word(call);
    if (word.length == 0 || !call_is_done(call))
        return false;
    Report report = report_open(call->out);
    const Object *object = call_object(call, &report, word);
    if (object)
        write_object(&report, object);
    report_close(&report);
    return true;
}

/* !dumpheap */

/* The totals for one type. */
typedef struct {
    const Type *type;
    bool is_wanted; /* Its name matches the text of -type, if that was given. */
    size_t count, bytes;
} Tally;

static int compare_tallies(const void *left, const void *right)
{
    const Tally *a = left;
    const Tally *b = right;
    if (a->bytes != b->bytes)
        return a->bytes < b->bytes ? -1 : 1;
    return a->type->index < b->type->index ? -1 : 1;
}

static void write_statistics(Buffer *out, Tally *tallies, size_t type_count)
{
    qsort(tallies, type_count, sizeof *tallies, compare_tallies);
    buffer_printf(out, "Statistics:\n%16s %8s %12s Class Name\n", "MT", "Count", "TotalSize");
    Tally total = {0};
    for (const Tally *tally = tallies; tally < tallies + type_count; tally++) {
        if (tally->count > 0)
            buffer_printf(out, ADDRESS " %8zu %12zu %s\n",
                          AS_ADDRESS(program_table(&runtime.program, tally->type)), tally->count,
                          tally->bytes, type_clr_full_name(tally->type).text);
        total.count += tally->count;
        total.bytes += tally->bytes;
    }
    buffer_printf(out, "Total %zu objects, %zu bytes\n", total.count, total.bytes);
}

static bool holds_text(const char *name, Span text)
{
    return memmem(name, strlen(name), text.start, text.length) != NULL;
}

/* Lists the wanted objects, and adds them to `tallies`, which is indexed by Type.index. The hidden
 * objects of struct variables are not listed; it returns their totals. */
static Tally list_objects(Buffer *out, Tally *tallies, bool only_statistics, bool only_thin_locks)
{
    if (only_thin_locks)
        buffer_printf(out, "%16s %16s %8s Recursion\n", "Object", "Thread", "OSId");
    else if (!only_statistics)
        buffer_printf(out, "%16s %16s %12s\n", "Address", "MT", "Size");
    HeapWalk walk = heap_walk_all();
    Tally hidden = {0};
    for (size_t i = 0; i < heap_walk_count(&walk); i++) {
        const Object *object = heap_walk_object(&walk, i);
        uint32_t word = header_load(object_header(object));
        const Thread *owner = thread_list_find(header_thin_owner(word));
        Tally *tally = &tallies[object_type(object)->index];
        if (!tally->is_wanted || (only_thin_locks && !header_thin_owner(word)))
            continue;
        tally = heap_walk_is_hidden(&walk, i) ? &hidden : tally;
        tally->count++;
        tally->bytes += size_of(object);
        if (tally == &hidden)
            continue;
        if (only_thin_locks)
            buffer_printf(out, ADDRESS " " ADDRESS " %8" PRIx64 " %9u\n", AS_ADDRESS(object),
                          AS_ADDRESS(owner), owner ? owner->system_id : 0,
                          header_thin_entries(word) - 1);
        else if (!only_statistics)
            buffer_printf(out, ADDRESS " " ADDRESS " %12zu\n", AS_ADDRESS(object),
                          AS_ADDRESS(object->table), size_of(object));
    }
    heap_walk_free(&walk);
    return hidden;
}

bool show_heap(Call *call)
{
    bool only_statistics = false;
    bool only_thin_locks = false;
    Span text = span_of("");
    while (!call_is_done(call)) {
        if (call_flag(call, "-stat"))
            only_statistics = true;
        else if (call_flag(call, "-thinlock"))
            only_thin_locks = true;
        else if (call_flag(call, "-live"))
            continue; /* SOS has this flag, but here only live objects are ever listed. */
        else if (!call_flag(call, "-type") || (text = call_word(call)).length == 0)
            return false;
    }

    const Module *module = runtime.program.module;
    Tally *tallies = calloc(module->types.count, sizeof *tallies);
    call->out->failed |= !tallies;
    for (uint32_t i = 0; tallies && i < module->types.count; i++) {
        const Type *type = tallies[i].type = module->types.items[i];
        tallies[i].is_wanted = holds_text(type_clr_full_name(type).text, text) ||
                               holds_text(type_name(type).text, text);
    }
    if (tallies) {
        Tally hidden = list_objects(call->out, tallies, only_statistics, only_thin_locks);
        write_statistics(call->out, tallies, module->types.count);
        if (hidden.count > 0)
            buffer_printf(call->out,
                          "Structs are not objects. Here %zu of them take another %zu bytes.\n",
                          hidden.count, hidden.bytes);
    }
    free(tallies);
    return true;
}
