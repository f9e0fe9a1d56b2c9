/* messages.h: syncvm's own errors and notes, which it writes to standard error. */
#ifndef VM_TOOLS_TERMINAL_MESSAGES_H
#define VM_TOOLS_TERMINAL_MESSAGES_H

#include "bytecode/support/diagnostic.h"

/* Writes the text, and frees it. Returns whether the write succeeded. */
bool messages_write(Buffer *text);

/* Writes an error in `file`, in colour on a terminal. `source` is the text that the error's place
 * refers to, and may be empty. */
void messages_write_diagnostic(const char *file, const Diagnostic *error, Span source);

/* Writes "FILE: error: cannot write WHAT: REASON". Returns STATUS_REFUSED. */
int messages_cannot_write(const char *file, const char *what, const char *reason);

/* Writes "syncvm: error: cannot WHAT: REASON". Returns STATUS_FAILED. */
int messages_cannot(const char *what, const char *reason);

/* If any write to standard output has failed, reports that and returns STATUS_FAILED. Otherwise
 * returns `status`. */
int messages_check_output(int status);

#endif
