/* json.c: makes Jansson values from our text and places, and writes them into a Buffer. */
#include "vm/tools/trace/json.h"

#include "bytecode/support/unicode.h"

json_t *json_text(Span text)
{
    Buffer valid = {0};
    for (const char *at = text.start, *end = at + text.length; at < end;) {
        uint32_t character = utf8_next(&at, end);
        utf8_add(&valid, character == UNICODE_INVALID ? UNICODE_REPLACEMENT : character);
    }
    json_t *string = valid.failed ? NULL : json_stringn(buffer_text(&valid), valid.length);
    buffer_free(&valid);
    return string;
}

void json_add_place(json_t *object, const Op *site)
{
    if (!site)
        return;
    json_object_set_new(object, "file", json_text(span_of(op_function(site)->method->file)));
    json_object_set_new(object, "line", json_integer(op_instruction(site)->place.line));
}

/* Jansson calls this with each piece of its output. In JSON, a "<" can only be inside a string. */
static int add_escaped(const char *bytes, size_t length, void *out)
{
    for (Span rest = {bytes, length}; rest.length > 0;) {
        span_write(out, span_take_until(&rest, "<"));
        if (span_take_char(&rest, '<'))
            buffer_add_text(out, "\\u003c");
    }
    return 0;
}

void json_write(Buffer *out, json_t *value)
{
    /* With 15 digits, a time such as 0.1 is not written as 0.10000000000000001. */
    const size_t flags = JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15);
    if (!value || json_dump_callback(value, add_escaped, out, flags) != 0)
        out->failed = true;
    json_decref(value);
}

void json_write_item(JsonArray *array, json_t *value)
{
    if (array->count++ > 0)
        buffer_add_text(array->out, ",\n");
    json_write(array->out, value);
}
