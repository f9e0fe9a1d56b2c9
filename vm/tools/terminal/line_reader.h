/* line_reader.h: cuts standard input into lines, which may end in LF, CRLF or CR.
 *
 * It reads the descriptor itself and not through stdio, so that a caller can poll for input first.
 * It does not decode the bytes.
 */
#ifndef VM_TOOLS_TERMINAL_LINE_READER_H
#define VM_TOOLS_TERMINAL_LINE_READER_H

#include "bytecode/support/buffer.h"

/* All zeroes is a reader that has read nothing. */
typedef struct {
    Buffer bytes;     /* What has been read. The caller may add to it. */
    size_t start;     /* The bytes before this offset have been taken as lines. */
    size_t searched;  /* This many bytes after `start` are known to hold no line end. */
    bool is_after_cr; /* The last line ended in CR, so an LF that comes next belongs to it. */
    bool has_ended;   /* The last read met the end of the input, or failed. */
} LineReader;

/* Reads once, at most `most_bytes`. It blocks if there is no input. Afterwards `start` is 0. */
void line_reader_fill(LineReader *reader, size_t most_bytes);

/* Replaces the contents of `line` with the next line, without its line end. Returns false if no
 * whole line has been read yet. If memory has run out, it returns true and sets `line->failed`. */
bool line_reader_take(LineReader *reader, Buffer *line);

/* Throws away the bytes that have not been taken, and frees the memory. */
void line_reader_discard(LineReader *reader);

#endif
