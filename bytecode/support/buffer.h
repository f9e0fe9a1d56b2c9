/* buffer.h: a growing string of bytes, for building text and files.
 *
 * A buffer that runs out of memory drops what it cannot hold and remembers that it did, so the
 * writer checks `failed` once, at the end.
 */
#ifndef BYTECODE_SUPPORT_BUFFER_H
#define BYTECODE_SUPPORT_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

/* Has the compiler check a call's arguments against the format, parameter number `format_at`. */
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* All zeroes is an empty buffer. */
typedef struct {
    char *bytes; /* NULL, or the contents followed by a zero byte. */
    size_t length, capacity;
    bool failed; /* Memory has run out, and some of the contents are missing. */
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t length);
void buffer_add_char(Buffer *buffer, char c);
void buffer_add_text(Buffer *buffer, const char *text);
PRINTF_LIKE(2) void buffer_printf(Buffer *buffer, const char *format, ...);

/* The contents as a C string, valid until the buffer next changes. */
const char *buffer_text(const Buffer *buffer);

/* Empties the buffer and clears `failed`, but keeps the memory for reuse. */
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

#endif
