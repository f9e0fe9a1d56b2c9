/* value_text.c: ToString for the built-in types and for exceptions. Any other object is written as
 * the name of its type; a C# override of ToString is called by compiled code, not from here. */
#include "vm/inspect/value_text.h"

#include <inttypes.h>

#include "bytecode/support/escape.h"
#include "bytecode/support/number.h"
#include "bytecode/support/unicode.h"
#include "vm/inspect/frame.h"
#include "vm/state/runtime.h"

/* A limit, since a script can link inner exceptions in a cycle. */
#define MOST_INNER_EXCEPTIONS 16

void value_text_write_string(Buffer *out, const Object *string)
{
    utf8_add_utf16(out, array_elements(string), (size_t)array_length(string));
}

TypeName value_text_type_name(const Type *type)
{
    TypeName name = type->display == DISPLAY_BOX ? type_clr_full_name(type) : type_name(type);
    name.text[name_as_written(name.text).length] = '\0';
    return name;
}

void value_unbox(const Type **type, Value *value)
{
    if (!type_is_reference(*type) || !value->object)
        return;
    *type = object_type(value->object);
    if (!type_is_reference(*type))
        *value = cell_load(&value->object->fields[0]);
}

void value_text_write(Buffer *out, const Type *type, Value value)
{
    value_unbox(&type, &value);
    if (type_is_reference(type) && !value.object)
        return;
    switch (type->kind) {
    case TYPE_BOOL:
        buffer_add_text(out, value.integer ? "True" : "False");
        break;
    case TYPE_CHAR:
        utf8_add(out, (uint32_t)value.integer);
        break;
    case TYPE_INT:
    case TYPE_LONG:
        buffer_printf(out, "%" PRId64, value.integer);
        break;
    case TYPE_DOUBLE:
        number_write_double(out, value.real);
        break;
    case TYPE_STRING:
        value_text_write_string(out, value.object);
        break;
    default:
        if (type_fits(type, module_exception(runtime.program.module, EXCEPTION_BASE)))
            value_text_write_exception(out, value.object, NULL);
        else
            buffer_add_text(out, type_clr_full_name(type).text);
    }
}

void value_text_write_quoted(Buffer *out, const Object *string, size_t most)
{
    size_t length = (size_t)array_length(string);
    escape_write_quoted(out, array_elements(string), length < most ? length : most, '"');
    buffer_add_text(out, length > most ? "..." : "");
}

void value_text_write_message(Buffer *out, const Object *exception)
{
    const Type *type = object_type(exception);
    const Object *message = exception_field(exception, EXCEPTION_MESSAGE_FIELD);
    if (message)
        value_text_write_string(out, message);
    else if (type->default_message)
        buffer_add_text(out, type->default_message);
    else
        buffer_printf(out, "Exception of type '%s' was thrown.", type_clr_full_name(type).text);
}

static void write_type_and_message(Buffer *out, const Object *exception)
{
    const Object *message = exception_field(exception, EXCEPTION_MESSAGE_FIELD);
    buffer_add_text(out, type_clr_full_name(object_type(exception)).text);
    buffer_add_text(out, !message || array_length(message) > 0 ? ": " : "");
    value_text_write_message(out, exception);
}

void value_text_write_trace(Buffer *out, const Object *exception)
{
    const Object *trace = exception_field(exception, EXCEPTION_TRACE_FIELD);
    for (int64_t i = 0; trace && i < array_length(trace); i++) {
        buffer_add_char(out, '\n');
        frame_write_place(out, cell_load((const Cell *)array_elements(trace) + i).op);
    }
}

void value_text_write_exception(Buffer *out, const Object *exception, const Object *heading)
{
    if (heading)
        value_text_write_string(out, heading);
    const Object *chain[MOST_INNER_EXCEPTIONS];
    int count = 0;
    for (; exception && count < MOST_INNER_EXCEPTIONS;
         exception = exception_field(exception, EXCEPTION_INNER_FIELD)) {
        if (!heading) {
            buffer_add_text(out, count > 0 ? "\n ---> " : "");
            write_type_and_message(out, exception);
        }
        chain[count++] = exception;
    }
    while (count-- > 0) {
        value_text_write_trace(out, chain[count]);
        buffer_add_text(out, count > 0 ? "\n   --- End of inner exception stack trace ---" : "");
    }
}
