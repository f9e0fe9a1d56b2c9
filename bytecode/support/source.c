/* source.c: reads files, converts their text to UTF-8, and words the errors for bad characters. */
#include "bytecode/support/source.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bytecode/support/unicode.h"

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
    if (contents->length > SOURCE_MAX_BYTES) {
        buffer_free(contents);
        return FAIL(error, PLACE_START, "the file is larger than the limit of 16 MiB");
    }
    return true;
}

/* Adds a file whose contents are `text`; or if that is NULL, what the disk has under its name. */
static bool add_file(Sources *sources, const char *name, const Span *text, Diagnostic *error)
{
    char *copy = strdup(name);
    if (!copy || !MALLOC_VECTOR_PUSH(sources->files, (SourceFile){copy, {0}})) {
        free(copy);
        return FAIL(error, PLACE_PROGRAM, "cannot read the file: %s", strerror(ENOMEM));
    }
    Buffer *contents = &VECTOR_LAST(sources->files).contents;
    if (text) /* One byte over the limit is enough for source_check to refuse it. */
        buffer_add(contents, text->start,
                   text->length > SOURCE_MAX_BYTES ? SOURCE_MAX_BYTES + 1 : text->length);
    if (text ? source_check(contents, error) : source_read(name, contents, error))
        return true;
    error->place.file = (uint32_t)sources->files.count - 1;
    return false;
}

bool sources_read(Sources *sources, const char *path, Diagnostic *error)
{
    return add_file(sources, path, NULL, error);
}

bool sources_add(Sources *sources, const char *name, Span contents, Diagnostic *error)
{
    return add_file(sources, name, &contents, error);
}

void sources_free(Sources *sources)
{
    for (size_t i = 0; i < sources->files.count; i++) {
        free(sources->files.items[i].name);
        buffer_free(&sources->files.items[i].contents);
    }
    MALLOC_VECTOR_FREE(sources->files);
    arena_free(&sources->arena);
}

const Diagnostic *sources_error_at(const Sources *sources, const Diagnostic *error, uint32_t index,
                                   SourceFile *file)
{
    if (index > error->later_count)
        return NULL;
    const Diagnostic *one = index == 0 ? error : &error->later[index - 1];
    *file = one->place.file < sources->files.count ? sources->files.items[one->place.file]
                                                   : (SourceFile){.name = (char *)sources->name};
    return one;
}

void sources_write_errors(Buffer *out, const Sources *sources, const Diagnostic *error, bool colour)
{
    SourceFile file;
    const Diagnostic *one;
    for (uint32_t i = 0; (one = sources_error_at(sources, error, i, &file)); i++)
        diagnostic_write(out, one, file.name, span_in(&file.contents), colour);
    if (error->note)
        buffer_printf(out, "%s: note: %s\n", sources->name, error->note);
}

static bool starts_with(const Buffer *contents, const char *prefix, size_t length)
{
    return contents->length >= length && memcmp(contents->bytes, prefix, length) == 0;
}

const char *source_wide_encoding(const Buffer *contents)
{
    if (starts_with(contents, "\xff\xfe\0\0", 4) || starts_with(contents, "\0\0\xfe\xff", 4))
        return "UTF-32";
    if (starts_with(contents, "\xff\xfe", 2) || starts_with(contents, "\xfe\xff", 2))
        return "UTF-16";
    return NULL;
}

/* Returns 0 or an errno. After EILSEQ, `contents` holds the text before the invalid character. */
static int convert_to_utf8(Buffer *contents, const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == (iconv_t)-1)
        return errno;
    size_t capacity = 2 * contents->length; /* Two bytes of UTF-16 take at most three in UTF-8. */
    char *converted = calloc(1, capacity);
    char *from = contents->bytes;
    char *to = converted;
    size_t room = capacity;
    int problem = !converted || iconv(converter, &from, &contents->length, &to, &room) == (size_t)-1
                      ? errno
                      : 0;
    iconv_close(converter);
    buffer_free(contents);
    if (converted)
        *contents = (Buffer){converted, capacity - room, .capacity = capacity};
    /* EINVAL means half a character at the very end, such as the newline that `echo >>` adds. */
    return problem == EINVAL ? 0 : problem;
}

bool source_decode(Buffer *contents, Diagnostic *error)
{
    const char *encoding = source_wide_encoding(contents);
    int problem = encoding ? convert_to_utf8(contents, encoding) : 0;
    if (problem && problem != EILSEQ) {
        buffer_clear(contents);
        return FAIL(error, PLACE_NONE, "cannot convert the file from %s: %s", encoding,
                    strerror(problem));
    }

    /* Drop UTF-8's byte-order mark, and turn each line end into "\n". The text only shrinks, so
     * this is done in place. */
    char *bytes = contents->bytes;
    size_t kept = 0;
    Place place = PLACE_START;
    for (size_t at = starts_with(contents, "\xef\xbb\xbf", 3) ? 3 : 0; at < contents->length;
         at++) {
        char c = bytes[at];
        if (c == '\0') {
            buffer_clear(contents);
            return FAIL(error, place,
                        "a zero byte: this is a binary file, or UTF-16 with no byte-order mark; "
                        "save a program as UTF-8");
        }
        if (c == '\r') {
            at += bytes[at + 1] == '\n';
            c = '\n';
        }
        bytes[kept++] = c;
        place.column += utf8_starts_character(c);
        if (c == '\n')
            place = (Place){place.line + 1, .column = 1};
    }
    if (bytes)
        bytes[kept] = '\0';
    contents->length = kept;
    return !problem || FAIL(error, place, "the file is damaged here: this is not %s", encoding);
}

bool source_refuse_character(const char *at, uint32_t c, Place place, Diagnostic *error)
{
    if (c == UNICODE_INVALID)
        return FAIL(error, place, "byte 0x%02X is not valid UTF-8; save the file as UTF-8",
                    (uint8_t)*at);
    if (unicode_straight_quote(c))
        return FAIL(error, place,
                    "a curly quote (U+%04X), as word processors make; use a straight %c", c,
                    unicode_straight_quote(c));
    if (c >= 0x2010 && (c <= 0x2015 || c == 0x2212))
        return FAIL(error, place, "a dash (U+%04X), as word processors make; use a plain -", c);
    if (c > ' ' && c < 0x7f)
        return FAIL(error, place, "unexpected character '%c'", (char)c);
    return FAIL(error, place, "unexpected character U+%04X", c);
}

bool source_refuse_unterminated(Span text, char quote, Place place, Diagnostic *error)
{
    Place here = place;
    for (const char *at = text.start, *end = at + text.length; at < end && *at != '\n';) {
        const char *start = at;
        uint32_t c = utf8_next(&at, end);
        if (unicode_straight_quote(c) == quote)
            return source_refuse_character(start, c, here, error);
        here.column++;
    }
    return FAIL(error, place, "unterminated %s: the closing %c is missing",
                quote == '"' ? "string" : "character literal", quote);
}
