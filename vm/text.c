/* text.c: ToString for the built-in types. Any other object is shown as the name of its type. */
#include "vm/text.h"

#include <inttypes.h>

#include "bytecode/literal.h"
#include "bytecode/number.h"
#include "bytecode/unicode.h"
#include "vm/exception.h"
#include "vm/runtime.h"

void text_write_string(Buffer *out, const Object *string)
{
    utf8_add_utf16(out, array_elements(string), (size_t)array_length(string));
}

void text_unwrap(const Type **type, Value *value)
{
    if (!type_is_reference(*type) || !value->object)
        return;
    *type = object_type(value->object);
    if (!type_is_reference(*type))
        *value = cell_load(&value->object->fields[0]);
}

void text_write_value(Buffer *out, const Type *type, Value value)
{
    text_unwrap(&type, &value);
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
        text_write_string(out, value.object);
        break;
    default:
        if (type_fits(type, module_exception(runtime.program.module, EXCEPTION_BASE)))
            exception_describe(out, value.object);
        else
            buffer_add_text(out, type_clr_full_name(type).text);
    }
}

size_t text_to_utf16(Span utf8, uint16_t *units)
{
    size_t length = 0;
    uint16_t ignored[2];
    const char *end = utf8.start + utf8.length;
    for (const char *at = utf8.start; at < end;) {
        uint32_t character = utf8_next(&at, end);
        length += utf16_encode(character == UNICODE_INVALID ? UNICODE_REPLACEMENT : character,
                               units ? units + length : ignored);
    }
    return length;
}

void text_write_quoted(Buffer *out, const Object *string, size_t most)
{
    size_t length = (size_t)array_length(string);
    literal_write_quoted(out, array_elements(string), length < most ? length : most, '"');
    buffer_add_text(out, length > most ? "..." : "");
}
