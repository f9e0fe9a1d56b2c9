/* source.c: reading a file, and evening out the ways in which text gets saved. */
#include "bytecode/source.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "bytecode/unicode.h"

bool source_read(const char *path, Buffer *contents, Diagnostic *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return FAIL(error, PLACE_NONE, "cannot open the file: %s", strerror(errno));
    char block[16 * 1024];
    size_t count;
    while (contents->length <= SOURCE_MAX_BYTES && !contents->failed &&
           (count = fread(block, 1, sizeof block, file)) > 0)
        buffer_add(contents, block, count);
    int problem = ferror(file) ? errno : 0;
    fclose(file);

    if (problem == EISDIR)
        return FAIL(error, PLACE_NONE, "this is a directory, not a file");
    if (problem)
        return FAIL(error, PLACE_NONE, "cannot read the file: %s", strerror(problem));
    return source_check(contents, error);
}

bool source_check(Buffer *contents, Diagnostic *error)
{
    if (contents->failed)
        return FAIL(error, PLACE_NONE, "cannot read the file: %s", strerror(ENOMEM));
    if (contents->length == 0)
        return FAIL(error, PLACE_START, "the file is empty; a program needs a 'main' method");
    if (contents->length > SOURCE_MAX_BYTES) {
        buffer_free(contents);
        return FAIL(error, PLACE_START, "the file is larger than the limit of 16 MiB");
    }
    return true;
}

static bool starts_with(const Buffer *contents, const char *prefix)
{
    return strncmp(buffer_text(contents), prefix, strlen(prefix)) == 0;
}

/* `high` is 0 or 1: which byte of each unit is the more significant. */
static void convert_from_utf16(Buffer *contents, size_t high)
{
    const uint8_t *bytes = (const uint8_t *)contents->bytes;
    size_t length = contents->length / 2;
    Buffer converted = {0};
    for (size_t at = 0; at < length;) {
        uint16_t units[2] = {0};
        for (size_t i = 0; i < 2 && at + i < length; i++)
            units[i] = (uint16_t)(bytes[2 * (at + i) + high] << 8 | bytes[2 * (at + i) + 1 - high]);
        size_t used = 0;
        utf8_add(&converted, utf16_next(units, 2, &used));
        at += used;
    }
    buffer_free(contents);
    *contents = converted;
}

bool source_decode(Buffer *contents, Diagnostic *error)
{
    if (starts_with(contents, "\xff\xfe") || starts_with(contents, "\xfe\xff"))
        convert_from_utf16(contents, starts_with(contents, "\xff") ? 1 : 0);
    if (contents->failed)
        return FAIL(error, PLACE_NONE, "cannot read the file: %s", strerror(ENOMEM));

    char *bytes = contents->bytes;
    size_t kept = 0;
    Place place = PLACE_START;
    for (size_t at = starts_with(contents, "\xef\xbb\xbf") ? 3 : 0; at < contents->length; at++) {
        char c = bytes[at];
        if (c == '\0') {
            buffer_clear(contents);
            return FAIL(error, place, "a zero byte: this is a binary file, not a program's text");
        }
        if (c == '\r') {
            at += bytes[at + 1] == '\n';
            c = '\n';
        }
        bytes[kept++] = c;
        place.column += utf8_starts_character(c);
        if (c == '\n')
            place = (Place){place.line + 1, 1};
    }
    if (bytes)
        bytes[kept] = '\0';
    contents->length = kept;
    return true;
}

bool source_is_space(uint32_t c)
{
    return c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == 0xa0 ||
           (c >= 0x2000 && c <= 0x200b) || c == 0x202f || c == 0x3000 || c == 0xfeff;
}

bool source_refuse_character(const char *at, uint32_t c, Place place, Diagnostic *error)
{
    if (c == UNICODE_INVALID)
        return FAIL(error, place, "byte 0x%02X is not valid UTF-8; save the file as UTF-8",
                    (uint8_t)*at);
    if (c >= 0x2018 && c <= 0x201f)
        return FAIL(error, place,
                    "a curly quote (U+%04X), as word processors make; use a straight %s", c,
                    c < 0x201c ? "'" : "\"");
    if (c > ' ' && c < 0x7f)
        return FAIL(error, place, "unexpected character '%c'", (char)c);
    return FAIL(error, place, "unexpected character U+%04X", c);
}
