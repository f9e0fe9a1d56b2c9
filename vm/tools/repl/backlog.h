/* backlog.h: the lines that have arrived together, as from a paste or a pipe, and have yet to run.
 *
 * What a line of code means can depend on those after it. So when the REPL reads one line, it also
 * takes all that come right behind it.
 */
#ifndef VM_TOOLS_REPL_BACKLOG_H
#define VM_TOOLS_REPL_BACKLOG_H

#include "vm/tools/repl/io.h"

/* Waits for input, as ReplIo.read does. The backlog must be empty. After READ_LINE it is not. */
ReadResult backlog_fill(const char *prompt, Diagnostic *error);

/* The lines, each followed by a newline. They are valid until the next backlog_fill. */
Span backlog_lines(void);

/* Removes the first line, and returns it without its newline. */
Span backlog_take_line(void);
/* Removes this many bytes, or all if there are fewer. */
void backlog_skip(size_t length);

/* As backlog_take_line, for any text. */
Span backlog_cut_line(Span *text);

void backlog_free(void);

#endif
