/* target.c: what the targets share. */
#include "tests/fuzz/target.h"

#include <glob.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bytecode/load.h"
#include "bytecode/support/source.h"
#include "bytecode/support/unicode.h"

const FuzzTarget *const targets[] = {
    &assembler_target, &sbc_target, &csharp_target, &run_target, &verifier_target,
    &debugger_target,  NULL};

void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("FAILED: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    abort();
}

void require_same(const Buffer *one, const Buffer *other, const char *claim)
{
    const char *left = buffer_text(one);
    const char *right = buffer_text(other);
    size_t line = 0;
    for (size_t at = 0; at < one->length || at < other->length; at++) {
        REQUIRE(at < one->length && at < other->length && left[at] == right[at],
                "%s, but at byte %zu:\n<<<\n%.300s\n>>>\n%.300s", claim, at, left + line,
                right + line);
        line = left[at] == '\n' ? at + 1 : line;
    }
}

static bool is_utf8(Span text)
{
    for (const char *at = text.start, *end = at + text.length; at < end;)
        if (utf8_next(&at, end) == UNICODE_INVALID)
            return false;
    return true;
}

static void check_error(Place place, const char *message, Span text)
{
    REQUIRE(*message && place.line > 0 && place.column > 0, "no message or no place: %u:%u: %s",
            place.line, place.column, message);
    if (text.length == 0)
        return;
    REQUIRE(is_utf8(span_of(message)) || !is_utf8(text), "a character is cut: %s", message);
    for (uint32_t line = 1; line < place.line; line++) {
        span_take_until(&text, "\n");
        REQUIRE(span_take_char(&text, '\n'), "there is no line %u: %s", place.line, message);
    }
    REQUIRE(place.column <= span_take_until(&text, "\n").length + 1, "line %u has no column %u: %s",
            place.line, place.column, message);
}

void check_refusal(const Diagnostic *error, Span text)
{
    Buffer shown = {0};
    for (uint32_t i = 0; i <= error->later_count; i++) {
        const Diagnostic *one = i == 0 ? error : &error->later[i - 1];
        check_error(one->place, one->message, text);
        diagnostic_write(&shown, one, "input", text, false);
    }
    for (const char *at = shown.bytes, *end = at + shown.length; at < end;) {
        uint32_t c = utf8_next(&at, end);
        REQUIRE(c == '\n' || c == '\t' || !unicode_is_hidden(c), "an error shows U+%04X", c);
    }
    buffer_free(&shown);
}

Module *load_input(const char *name, Span input)
{
    Sources sources = {.name = name};
    Diagnostic error;
    Module *module =
        sources_add(&sources, name, input, &error) ? load_module(&sources, &error) : NULL;
    if (!module)
        check_refusal(&error, span_in(&sources.files.items[0].contents));
    sources_free(&sources);
    return module;
}

void seeds_add(Seeds *seeds, Span input)
{
    if (input.length == 0 || input.length > MOST_INPUT_BYTES)
        return;
    input.start = arena_copy(&seeds->arena, input.start, input.length);
    VECTOR_PUSH(&seeds->arena, seeds->inputs, input);
}

void seeds_add_samples(Seeds *seeds, const char *extension)
{
    glob_t found = {0};
    REQUIRE(glob("examples/*", 0, NULL, &found) == 0 &&
                glob("examples/*/*", GLOB_APPEND, NULL, &found) == 0 &&
                glob("tests/programs/*/*", GLOB_APPEND, NULL, &found) == 0,
            "the samples are not here; run this from the top of the repository");
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Buffer contents = {0};
        Diagnostic error;
        if (load_has_extension(found.gl_pathv[i], extension) &&
            source_read(found.gl_pathv[i], &contents, &error))
            seeds_add(seeds, span_in(&contents));
        buffer_free(&contents);
    }
    globfree(&found);
}
