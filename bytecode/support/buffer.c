/* buffer.c: appends to a Buffer, and doubles its memory whenever it is full. */
#include "bytecode/support/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Makes room for `more` bytes and the zero after them. Returns false if the buffer has failed. */
static bool make_room(Buffer *buffer, size_t more)
{
    size_t needed = buffer->length + more + 1;
    if (!buffer->failed && needed > buffer->capacity) {
        size_t capacity = needed < 128 ? 256 : 2 * needed;
        char *larger = realloc(buffer->bytes, capacity);
        if (larger) {
            buffer->bytes = larger;
            buffer->capacity = capacity;
        }
        buffer->failed = !larger;
    }
    return !buffer->failed;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t length)
{
    if (length == 0 || !make_room(buffer, length))
        return;
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add_char(Buffer *buffer, char c)
{
    buffer_add(buffer, &c, 1);
}

void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0 || !make_room(buffer, (size_t)length))
        return;
    va_start(arguments, format);
    vsnprintf(buffer->bytes + buffer->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->length += (size_t)length;
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->length ? buffer->bytes : "";
}

void buffer_clear(Buffer *buffer)
{
    buffer->length = 0;
    buffer->failed = false;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
