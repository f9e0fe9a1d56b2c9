/* line_reader.c: collects the bytes of standard input, and finds the line ends in them. */
#include "vm/tools/terminal/line_reader.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

void line_reader_fill(LineReader *reader, size_t most_bytes)
{
    Buffer *bytes = &reader->bytes;
    if (reader->start > 0) {
        bytes->length -= reader->start;
        memmove(bytes->bytes, bytes->bytes + reader->start, bytes->length + 1);
        reader->start = 0;
    }
    char block[64 * 1024];
    ssize_t count =
        read(STDIN_FILENO, block, most_bytes < sizeof block ? most_bytes : sizeof block);
    reader->has_ended = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    if (count > 0)
        buffer_add(bytes, block, (size_t)count);
}

bool line_reader_take(LineReader *reader, Buffer *line)
{
    const char *text = buffer_text(&reader->bytes);
    size_t length = reader->bytes.length;
    if (reader->is_after_cr && reader->start < length) {
        reader->start += text[reader->start] == '\n';
        reader->is_after_cr = false;
    }
    size_t end = reader->start + reader->searched;
    while (end < length && text[end] != '\n' && text[end] != '\r')
        end++;
    reader->searched = end - reader->start;

    bool is_last_line = reader->has_ended && reader->searched > 0; /* It needs no line end. */
    if (end == length && !is_last_line && !reader->bytes.failed)
        return false;
    buffer_clear(line);
    buffer_add(line, text + reader->start, reader->searched);
    reader->is_after_cr = text[end] == '\r';
    reader->start = end + 1;
    reader->searched = 0;
    if (end == length) {
        line->failed |= reader->bytes.failed;
        line_reader_discard(reader);
    }
    return true;
}

void line_reader_discard(LineReader *reader)
{
    buffer_free(&reader->bytes);
    reader->start = reader->searched = 0;
}
