/* context.c: what every stage of the C# compiler calls: recording errors, interning names, clearing
 * scratch memory, and turning text into a Source or a string constant. */
#include "bytecode/csharp/common/context.h"

#include <stdio.h>

#include "bytecode/support/unicode.h"

void compiler_vreport(Compiler *c, ErrorKind kind, Place place, const char *format,
                      va_list arguments)
{
    char message[MESSAGE_BYTES];
    vsnprintf(message, sizeof message, format, arguments);
    utf8_mend_end(message);
    /* One error for each place, and one mention of each construct that is unsupported. */
    for (uint32_t i = 0; i < c->errors.count; i++)
        if (memcmp(&c->errors.items[i].place, &place, sizeof place) == 0 ||
            (kind == ERROR_UNSUPPORTED && strcmp(c->errors.items[i].message, message) == 0))
            return;
    if (!compiler_has_too_many_errors(c))
        VECTOR_PUSH(c->arena, c->errors,
                    (CompileError){kind, place, compiler_intern(c, span_of(message))});
}

void compiler_report_as(Compiler *c, ErrorKind kind, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    compiler_vreport(c, kind, place, format, arguments);
    va_end(arguments);
}

void compiler_report(Compiler *c, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    compiler_vreport(c, ERROR_MISTAKE, place, format, arguments);
    va_end(arguments);
}

const char *compiler_place_text(Compiler *c, Place place, Place from)
{
    if (place.file == from.file || c->files.items[place.file] == c->files.items[from.file])
        return compiler_name(c, "line %u", place.line);
    return compiler_name(c, "line %u of %s", place.line, c->files.items[place.file]);
}

InternedName *compiler_intern_name(Compiler *c, Span text)
{
    /* A Map's key is an address, its scope, and some bytes. Any address would do here. */
    const void *scope = &c->names;
    InternedName *name = map_get(&c->names, scope, text.start, text.length);
    if (!name) {
        name = arena_alloc(c->arena, sizeof *name + text.length + 1);
        if (text.length > 0)
            memcpy(name->text, text.start, text.length);
        map_put(&c->names, c->arena, scope, name->text, text.length, name);
    }
    return name;
}

const char *compiler_intern(Compiler *c, Span text)
{
    return compiler_intern_name(c, text)->text;
}

const char *compiler_name(Compiler *c, const char *format, ...)
{
    if (!strchr(format, '%'))
        return compiler_intern(c, span_of(format));
    char text[4 * NAME_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return compiler_intern(c, span_of(text));
}

const char *compiler_join(Compiler *c, const char *first, const char *second, const char *third)
{
    char *text = arena_alloc(c->scratch, strlen(first) + strlen(second) + strlen(third) + 1);
    stpcpy(stpcpy(stpcpy(text, first), second), third);
    return text;
}

void compiler_clear_scratch(Compiler *c)
{
    c->member_entries = (SideEntries){0};
    c->case_labels = (Map){0};
    arena_clear(c->scratch);
}

Source *compiler_source(Compiler *c, Span text)
{
    return arena_copy(&c->module->arena, &(Source){.text = text}, sizeof(Source));
}

Constant compiler_string(Compiler *c, const char *utf8)
{
    const char *end = utf8 + strlen(utf8);
    uint16_t *units = ARENA_ARRAY(c->arena, uint16_t, end - utf8 + 1);
    size_t length = 0;
    while (utf8 < end)
        length += utf16_encode(utf8_next(&utf8, end), units + length);
    return (Constant){.units = units, .length = (uint32_t)length};
}
