/* buffer.h: bytes that grow at the end, for building text and files.
 *
 * A buffer that runs out of memory drops what it cannot hold and remembers that it did, so the
 * writer checks `failed` once, at the end.
 */
#ifndef BYTECODE_SUPPORT_BUFFER_H
#define BYTECODE_SUPPORT_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* All zeroes is an empty buffer. */
typedef struct {
    char *bytes; /* NULL, or followed by a zero byte. */
    size_t length, capacity;
    bool failed;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t length);
void buffer_add_char(Buffer *buffer, char c);
void buffer_add_text(Buffer *buffer, const char *text);
PRINTF_LIKE(2) void buffer_printf(Buffer *buffer, const char *format, ...);

/* The contents as a C string, valid until the buffer next changes. */
const char *buffer_text(const Buffer *buffer);

/* Empties it, and keeps the memory for next time. */
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

#endif
