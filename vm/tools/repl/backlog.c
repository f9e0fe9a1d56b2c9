/* backlog.c: reads ahead, and keeps the lines until the REPL gets to them. */
#include "vm/tools/repl/backlog.h"

/* A pipe may have no end, so reading ahead stops here. */
#define MOST_BYTES (SOURCE_MAX_BYTES / 4)

/* How long a pause ends the lines that belong together. A person or a program may be waiting for
 * the answer to a single line, so the pause after the first is short. */
#define FIRST_PAUSE_IN_PIPE_MS 50
#define LATER_PAUSE_IN_PIPE_MS 500
#define LATER_PAUSE_TYPED_MS   50

/* A pipe may never pause. After this long, we take only the lines that have already come. */
#define MOST_WAIT_IN_PIPE_MS 1000

static Buffer lines;
static size_t taken; /* The length of those that have been removed. */
/* The error for a line that was refused while reading ahead, to report when its turn comes. */
static Diagnostic refusal;
static bool has_refusal;

static int pause_ms(bool is_after_first_line, Deadline end_of_waiting)
{
    if (repl_io.is_interactive)
        return is_after_first_line ? 0 : LATER_PAUSE_TYPED_MS;
    if (deadline_has_passed(end_of_waiting))
        return 0;
    return is_after_first_line ? FIRST_PAUSE_IN_PIPE_MS : LATER_PAUSE_IN_PIPE_MS;
}

ReadResult backlog_fill(const char *prompt, Diagnostic *error)
{
    backlog_free();
    if (has_refusal) {
        has_refusal = false;
        *error = refusal;
        return READ_REFUSED;
    }
    Buffer line = {0};
    ReadResult result = repl_io.read(prompt, &line, error);
    ReadResult next = result;
    Deadline end_of_waiting = deadline_after(MOST_WAIT_IN_PIPE_MS);
    for (bool is_first = true; next == READ_LINE; is_first = false) {
        span_write(&lines, span_in(&line));
        buffer_add_char(&lines, '\n');
        next = lines.length < MOST_BYTES && !lines.failed
                   ? repl_io.read_ahead(prompt, pause_ms(is_first, end_of_waiting), &line, &refusal)
                   : READ_END;
        has_refusal = next == READ_REFUSED;
    }
    buffer_free(&line);
    if (!lines.failed)
        return result;
    source_check(&lines, error); /* It words the error for a lack of memory. */
    backlog_free();
    return READ_REFUSED;
}

Span backlog_lines(void)
{
    return (Span){buffer_text(&lines) + taken, lines.length - taken};
}

Span backlog_take_line(void)
{
    Span rest = backlog_lines();
    Span line = backlog_cut_line(&rest);
    taken = lines.length - rest.length;
    return line;
}

void backlog_skip(size_t length)
{
    taken += length < lines.length - taken ? length : lines.length - taken;
}

Span backlog_cut_line(Span *text)
{
    const char *newline = memchr(text->start, '\n', text->length);
    Span line = {text->start, newline ? (size_t)(newline - text->start) : text->length};
    *text = (Span){text->start + line.length, text->length - line.length};
    span_take_char(text, '\n');
    return line;
}

void backlog_free(void)
{
    buffer_free(&lines);
    taken = 0;
}
