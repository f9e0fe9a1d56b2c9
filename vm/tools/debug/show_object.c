/* show_object.c: the commands that show one object: `!dumpobj`, `!dumparray` and `!pe`. Their
 * output follows SOS, the .NET extension of WinDbg. */
#include "vm/inspect/references.h"
#include "vm/inspect/value_text.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/heap_command.h"
#include "vm/tools/debug/value.h"

#define MOST_ELEMENTS 32 /* How many of an array's elements `!dumpobj` shows. */
#define MOST_NESTED   16 /* A script can link inner exceptions in a cycle. */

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

static void write_heading(Buffer *out, const Object *object)
{
    buffer_printf(out, "Name:        %s\nMethodTable: " ADDRESS "\nSize:        %zu(0x%zx) bytes\n",
                  type_clr_full_name(object_type(object)).text, AS_ADDRESS(object->table),
                  census_size_of(object), census_size_of(object));
}

static void write_object(const Report *report, const Object *object)
{
    Buffer *out = report->out;
    uint32_t word = header_load(object_header(object));
    write_heading(out, object);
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

/* !dumparray */

typedef struct {
    uint32_t start, length;
    bool with_details;
} ElementRange;

static void write_elements(Call *call, const Object *array, ElementRange range)
{
    Buffer *out = call->out;
    const Type *element = object_type(array)->element;
    write_heading(out, array);
    buffer_printf(out,
                  "Array:       Rank 1, Number of elements %" PRId64 ", Type %s\n"
                  "Element Methodtable: " ADDRESS "\n",
                  array_length(array),
                  value_is_object(element) ? "CLASS"
                  : element->is_struct     ? "VALUETYPE"
                                           : type_clr_name(element).text,
                  AS_ADDRESS(program_table(&runtime.program, element)));
    if (range.start > 0 && range.start >= array_length(array))
        buffer_printf(out, "It has no element %u.\n", range.start);
    int64_t end = (int64_t)range.start + range.length;
    for (int64_t i = range.start; i < end && i < array_length(array); i++) {
        if (call_is_interrupted_at(call, (size_t)i))
            return;
        Value value = element_of(array, i);
        buffer_printf(out, "[%" PRId64 "] ", i);
        if (value_is_object(element) && value.object)
            buffer_printf(out, ADDRESS " ", AS_ADDRESS(value.object));
        if (value_is_object(element))
            value_write_briefly(out, element, value);
        else
            value_write(out, element, value);
        buffer_add_char(out, '\n');
        if (range.with_details && type_is_reference(element) && value.object)
            write_contents(out, value.object);
    }
}

bool show_array(Call *call)
{
    ElementRange range = {.length = INT32_MAX};
    Span word = {0};
    while (!call_is_done(call)) {
        uint32_t *number = call_flag(call, "-start")    ? &range.start
                           : call_flag(call, "-length") ? &range.length
                                                        : NULL;
        if (number && !parse_decimal(call_word(call), number))
            return false;
        if (!number && call_flag(call, "-details"))
            range.with_details = true;
        else if (!number && !call_only_operand(call, &word))
            return false;
    }
    if (word.length == 0)
        return false;
    Report report = report_open(call->out);
    const Object *object = call_object(call, &report, word);
    if (object && object_type(object)->kind == TYPE_ARRAY)
        write_elements(call, object, range);
    else if (object)
        buffer_printf(call->out, "'%.*s' is a %s, not an array. '!do' shows its fields.\n",
                      SPAN_ARGS(word), type_clr_full_name(object_type(object)).text);
    report_close(&report);
    return true;
}

/* !pe */

static bool is_exception(const Object *object)
{
    return object && type_object_fits(object_type(object),
                                      module_exception(runtime.program.module, EXCEPTION_BASE));
}

/* An exception that has been thrown has a stack trace. */
static bool note_thrown(void *found, const Reference *reference)
{
    const Object *object = type_is_reference(reference->type) ? reference->value.object : NULL;
    if (is_exception(object) && exception_field(object, EXCEPTION_TRACE_FIELD))
        *(const Object **)found = object;
    return true;
}

/* The exception in flight; or else the innermost one that a catch or a finally still has. */
static const Object *current_exception(const Thread *thread)
{
    const Object *found = thread->exception;
    for (Frame frame = frame_innermost(thread); !found && frame_exists(&frame);
         frame_to_caller(&frame))
        references_in_frame(&frame, note_thrown, (void *)&found);
    return found;
}

static void write_exception(Buffer *out, const Object *exception, const Thread *thread)
{
    const Object *inner = exception_field(exception, EXCEPTION_INNER_FIELD);
    buffer_printf(out, "Exception object: " ADDRESS "\nException type:   %s\nMessage:          ",
                  AS_ADDRESS(exception), type_clr_full_name(object_type(exception)).text);
    value_text_write_message(out, exception);
    buffer_add_text(out, "\nInnerException:   ");
    if (inner)
        buffer_printf(out, "%s, Use !pe " ADDRESS " to see more.\n",
                      type_clr_full_name(object_type(inner)).text, AS_ADDRESS(inner));
    else
        buffer_add_text(out, "<none>\n");
    buffer_add_text(out, "StackTrace (generated):");
    if (exception_field(exception, EXCEPTION_TRACE_FIELD)) {
        value_text_write_trace(out, exception);
        buffer_add_char(out, '\n');
    } else if (thread && thread->exception == exception) {
        /* An unhandled exception keeps no trace, since the stack is still as it was. */
        buffer_add_char(out, '\n');
        frame_write_stack(out, thread);
    } else {
        buffer_add_text(out, "\n<none>\n");
    }
}

/* Returns NULL, after writing a message, if there is none. */
static const Object *call_exception(Call *call, Span word)
{
    if (word.length == 0) {
        const Thread *thread = call_thread(call);
        const Object *current = thread ? current_exception(thread) : NULL;
        if (thread && !current)
            buffer_add_text(call->out, "There is no current managed exception on this thread.\n");
        return current;
    }
    Report report = report_open(call->out);
    const Object *object = call_object(call, &report, word);
    report_close(&report);
    if (object && !is_exception(object))
        buffer_printf(call->out, "'%.*s' is a %s, not an exception.\n", SPAN_ARGS(word),
                      type_clr_full_name(object_type(object)).text);
    return is_exception(object) ? object : NULL;
}

bool show_exception(Call *call)
{
    int count = 1;
    Span word = {0};
    while (!call_is_done(call)) {
        if (call_flag(call, "-nested"))
            count = MOST_NESTED;
        else if (!call_only_operand(call, &word))
            return false;
    }
    const Object *exception = call_exception(call, word);
    for (int i = 0; i < count && exception; i++) {
        buffer_add_text(call->out, i > 0 ? "\nNested exception ----------------\n" : "");
        write_exception(call->out, exception, thread_list_find(call->debugger->current));
        exception = exception_field(exception, EXCEPTION_INNER_FIELD);
    }
    return true;
}
