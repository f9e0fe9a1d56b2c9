/* diagnostic.h: an error in the user's input: a message, and the place that it is about. */
#ifndef BYTECODE_SUPPORT_DIAGNOSTIC_H
#define BYTECODE_SUPPORT_DIAGNOSTIC_H

#include <stdint.h>

#include "bytecode/support/span.h"

/* A position in a file. Both numbers count from 1, and columns count characters. A binary module
 * is treated as one line, whose columns are its bytes. */
typedef struct {
    uint32_t line, column;
    uint32_t file; /* Which of a C# program's files, counting from 0. */
} Place;

#define PLACE_NONE  ((Place){0})              /* For an error that has no place in a file. */
#define PLACE_START ((Place){1, .column = 1}) /* For an error in a file as a whole. */

/* For an error in a program of several files, which is in none of them. */
#define PLACE_PROGRAM ((Place){.file = UINT32_MAX})

#define MESSAGE_BYTES 512

typedef struct Diagnostic {
    Place place;
    char message[MESSAGE_BYTES];
    /* The assembler and the C# compiler go on after an error, and list later ones here.
     * Those are in the arena of the Sources that were being loaded (source.h). */
    const struct Diagnostic *later;
    uint32_t later_count;
    const char *note; /* Says what the list leaves out. NULL if it is complete. */
} Diagnostic;

/* Marks a function that formats an error. `cold` has the C compiler move the paths that call it
 * away from the usual ones, which then fit the instruction cache better. */
#define REPORTS_ERROR(format_at) PRINTF_LIKE(format_at) __attribute__((cold))

/* Makes this the diagnostic's only error. A message that is too long is cut short. */
REPORTS_ERROR(3) void diagnostic_set(Diagnostic *error, Place place, const char *format, ...);

/* Calls diagnostic_set and evaluates to false, so that a function can `return FAIL(...)`. */
#define FAIL(...) (diagnostic_set(__VA_ARGS__), false)

/* Adds to the end of the message. */
REPORTS_ERROR(2) void diagnostic_add(Diagnostic *error, const char *format, ...);

/* Writes "FILE:LINE:COLUMN: error: ...". If `text`, the file's source, has that line, then the line
 * follows, with a caret under the column. sources_write_errors writes the later errors too. */
void diagnostic_write(Buffer *out, const Diagnostic *error, const char *file, Span text,
                      bool colour);

/* A search for the name that a misspelt one was meant to be. Start with only `wanted` set, pass
 * each known name to suggestion_consider, and then call suggestion_offer. */
typedef struct {
    Span wanted;      /* The name as it was written. */
    const char *best; /* The closest name so far, which is not copied; NULL if none is close. */
    size_t distance;  /* The edit distance between those two. */
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *name);
/* Adds "; did you mean ...?" to the message, if any name was close. */
void suggestion_offer(const Suggestion *suggestion, Diagnostic *error);

#endif
