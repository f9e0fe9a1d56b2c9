/* console.h: the prompt of the REPL and the debugger: edited on a terminal, plain from a pipe.
 *
 * vm/tools/terminal/ is the syncvm program's use of its standard streams, files and signals:
 *
 *     console        the prompt: reads a line, and writes above the one that is being typed
 *     editor         line editing and history for the console, with GNU readline or without
 *     input          standard input for the running program
 *     line_reader    cuts standard input into lines, for both console and input
 *     output         unbuffered writes, and replacing a file atomically
 *     program_files  finds and reads the files of a program, which may be a folder
 *     messages       syncvm's own errors, on standard error
 *     signals        catching Ctrl-C and its like, or putting them off
 *
 * Only one thread uses the console. Any other thread may call console_wake.
 */
#ifndef VM_TOOLS_TERMINAL_CONSOLE_H
#define VM_TOOLS_TERMINAL_CONSOLE_H

#include "vm/tools/repl/io.h"

/* `list_words` adds each word that Tab may offer to the buffer, with a newline after it.
 * Returns false if the process has no descriptors left. */
bool console_open(void (*list_words)(Buffer *words));
void console_close(void);

bool console_is_terminal(void);

/* Waits for a line, and puts it in `line` as source_decode leaves it. The prompt is shown only on a
 * terminal. READ_REFUSED fills in `error`, for the caller to report. */
ReadResult console_read(const char *prompt, Buffer *line, Diagnostic *error);

/* As console_read, but it gives READ_END as soon as no input has come for `pause_ms`. */
ReadResult console_read_ahead(const char *prompt, int pause_ms, Buffer *line, Diagnostic *error);

/* The next three are about the *unread* input: the bytes that have arrived, as from a pipe or a
 * paste, and that console_read has yet to return. */

/* Removes each whole unread line for which `take` returns true. Unless the input is a terminal,
 * this first reads what more has come, without waiting. Returns false if no more can come. */
bool console_remove_lines(bool (*take)(Span line));
/* Moves all the unread input to the end of `out`. */
void console_take_unread(Buffer *out);
void console_add_unread(Span text);

/* Writes above any line that is being typed. Returns 0, or an errno. */
int console_write(int descriptor, Span text);

/* Adds the text to the history as one entry, so that the up arrow brings back all its lines. */
void console_remember(const char *text);

/* Whether Ctrl-C has been pressed since the last call. If so, lines not yet read are discarded. */
bool console_take_interrupt(void);

/* Sleeps, but returns early on Ctrl-C or console_wake. */
void console_sleep(int milliseconds);

/* Makes console_read or console_sleep return. A signal handler may call it too. */
void console_wake(void);

#endif
