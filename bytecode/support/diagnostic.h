/* diagnostic.h: what is wrong with some input, and where. */
#ifndef BYTECODE_SUPPORT_DIAGNOSTIC_H
#define BYTECODE_SUPPORT_DIAGNOSTIC_H

#include <stdint.h>

#include "bytecode/support/span.h"

/* Both count from 1, and a column is a character. A binary module is one line of bytes. */
typedef struct {
    uint32_t line, column;
} Place;

#define PLACE_NONE  ((Place){0, 0}) /* For a file that cannot be read at all. */
#define PLACE_START ((Place){1, 1}) /* For what is wrong with a file as a whole. */

#define MESSAGE_BYTES     512
#define MOST_LATER_ERRORS 19

typedef struct {
    Place place;
    char message[MESSAGE_BYTES];
} LaterError;

typedef struct {
    Place place;
    char message[MESSAGE_BYTES];
    /* The assembler stops at its first error. The C# compiler goes on, and lists the rest here. */
    uint32_t later_count;
    LaterError later[MOST_LATER_ERRORS];
} Diagnostic;

/* Fills in the diagnostic. */
PRINTF_LIKE(3) void diagnostic_set(Diagnostic *error, Place place, const char *format, ...);

/* The same, as an expression that is false: `return FAIL(...)`. */
#define FAIL(...) (diagnostic_set(__VA_ARGS__), false)

/* Adds to the end of the message. */
PRINTF_LIKE(2) void diagnostic_add(Diagnostic *error, const char *format, ...);

/* For each error, "FILE:LINE:COLUMN: error: ...", then its line and a caret if `text` has it. */
void diagnostic_write(Buffer *out, const Diagnostic *error, const char *file, Span text,
                      bool colour);

/* Looks for the name that a misspelt one was meant to be. Start with only `wanted` set. */
typedef struct {
    Span wanted;
    const char *best;
    size_t distance;
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *name);
/* Adds "; did you mean ...?" to the message, if any name was close. */
void suggestion_offer(const Suggestion *suggestion, Diagnostic *error);

#endif
