/* io.h: the callbacks through which the REPL reads and writes.
 *
 * A front end fills them in: vm/tools/cli/repl.c does so for a terminal or a pipe. Except for
 * `wake`, they are called only on the thread that called repl_run.
 */
#ifndef VM_TOOLS_REPL_IO_H
#define VM_TOOLS_REPL_IO_H

#include "bytecode/support/source.h"
#include "vm/state/runtime.h"

typedef enum {
    READ_LINE,
    READ_REFUSED,   /* The input is not text, or is too long. The diagnostic says which. */
    READ_END,       /* There is no more input. */
    READ_WOKEN,     /* Another thread called `wake`. A half-typed line is kept for the next read. */
    READ_CLEARED,   /* Ctrl-C discarded a half-typed line. */
    READ_INTERRUPT, /* Ctrl-C was pressed on an empty line. */
} ReadResult;

typedef struct {
    bool is_interactive; /* A person is typing. Otherwise the lines come from a pipe or file. */

    /* Shows the prompt and waits for a line, which it gives as UTF-8 without the line end. */
    ReadResult (*read)(const char *prompt, Buffer *line, Diagnostic *error);
    /* As `read`, for a line that comes with no pause longer than `pause_ms`. If there is none, it
     * gives READ_END, whether or not more input may come later. */
    ReadResult (*read_ahead)(const char *prompt, int pause_ms, Buffer *line, Diagnostic *error);
    /* Returns NULL, or the reason why the file could not be written. */
    const char *(*write_file)(const char *path, Span contents);
    /* Reads the file or the folder that `sources->name` names. */
    bool (*read_files)(Sources *sources, Diagnostic *error);
    /* Whether both paths lead to one file. */
    bool (*is_same_file)(const char *a, const char *b);
    /* Adds a declaration of several lines to the history, as one entry. */
    void (*remember)(const char *text);
    /* Whether Ctrl-C has been pressed since the last call. */
    bool (*take_interrupt)(void);
    /* Sleeps, but returns early on Ctrl-C or `wake`. */
    void (*sleep)(int milliseconds);
    /* Makes `read` or `sleep` return. Any thread may call it, and it must not block. */
    void (*wake)(void);

    void (*write)(Stream stream, Span text);
    void (*write_errors)(const Sources *sources, const Diagnostic *error);
    /* Whether output can no longer be written, as to a closed pipe. The REPL then stops. */
    bool (*has_output_failed)(void);
} ReplIo;

/* Set by repl_run, before any other thread starts. */
extern ReplIo repl_io;

/* What messages and stack traces call the text that is typed at the prompt. */
#define REPL_FILE_NAME "<repl>"

/* Writes to STREAM_OUTPUT. */
void io_print(Span text);

/* Reports an error in what was typed, without quoting the line. */
void io_report(const Diagnostic *error);

#endif
