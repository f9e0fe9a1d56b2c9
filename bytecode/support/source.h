/* source.h: reading a program's files into memory, and decoding their text. */
#ifndef BYTECODE_SUPPORT_SOURCE_H
#define BYTECODE_SUPPORT_SOURCE_H

#include "bytecode/support/arena.h"
#include "bytecode/support/diagnostic.h"
#include "bytecode/support/malloc_vector.h"

#define SOURCE_MAX_BYTES ((size_t)16 * 1024 * 1024)

typedef struct {
    char *name; /* What messages call it. */
    Buffer contents;
} SourceFile;

/* The files of one program. Start with only `name` set, and call sources_free in any case. */
typedef struct {
    const char *name;                /* The file or the folder that the user named. */
    MALLOC_VECTOR(SourceFile) files; /* Place.file is an index into these. */
    Arena arena;                     /* For the list of errors that are found in them. */
    bool is_for_plain_run; /* The module is only to be run, and needs no code for `explore`. */
    const char *harness;   /* The `name` of the file that tests the others, or NULL. */
} Sources;

/* Each of these adds one file: from the disk, or as a copy of `contents`. */
bool sources_read(Sources *sources, const char *path, Diagnostic *error);
bool sources_add(Sources *sources, const char *name, Span contents, Diagnostic *error);
void sources_free(Sources *sources);

/* The error itself for index 0, then each later one, and then NULL. Sets `*file` to its file. */
const Diagnostic *sources_error_at(const Sources *sources, const Diagnostic *error, uint32_t index,
                                   SourceFile *file);
/* Calls diagnostic_write for the error and each later one, with the file that it is in. */
void sources_write_errors(Buffer *out, const Sources *sources, const Diagnostic *error,
                          bool colour);

/* Reads one file's bytes, and calls source_check. The caller frees `contents` in any case. */
bool source_read(const char *path, Buffer *contents, Diagnostic *error);

/* Refuses contents that are larger than SOURCE_MAX_BYTES, or cut short by lack of memory. */
bool source_check(Buffer *contents, Diagnostic *error);

/* Returns "UTF-16" or "UTF-32" if the contents start with its byte-order mark; otherwise NULL. */
const char *source_wide_encoding(const Buffer *contents);

/* Turns a text file, as any editor may have saved it, into UTF-8 with "\n" line ends and no
 * byte-order mark. Bytes that are not UTF-8 stay, since in a comment they do no harm.
 * After a refusal, `contents` holds only text that is fit to be shown. */
bool source_decode(Buffer *contents, Diagnostic *error);

/* The next two give the errors that the assembler's lexer and C#'s share. Both return false. */

/* Reports that the character `c`, decoded from the bytes at `at`, is not allowed there. */
bool source_refuse_character(const char *at, uint32_t c, Place place, Diagnostic *error);

/* Reports that the literal `text`, which starts at `place`, has no closing quote. If the literal
 * holds a curly quote that was probably meant to close it, the error names that instead. */
bool source_refuse_unterminated(Span text, char quote, Place place, Diagnostic *error);

#endif
