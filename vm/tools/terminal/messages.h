/* messages.h: syncvm's own errors and notes, which it writes to standard error. */
#ifndef VM_TOOLS_TERMINAL_MESSAGES_H
#define VM_TOOLS_TERMINAL_MESSAGES_H

#include "bytecode/support/source.h"

/* Writes the text, and frees it. Returns whether the write succeeded. */
bool messages_write(Buffer *text);

/* Writes the errors that were found in the sources, in colour on a terminal. */
void messages_write_errors(const Sources *sources, const Diagnostic *error);
/* The same, for an error in a file whose text is not at hand. */
void messages_write_diagnostic(const char *file, const Diagnostic *error);

/* Writes "FILE: error: cannot write WHAT: REASON". Returns STATUS_REFUSED. */
int messages_cannot_write(const char *file, const char *what, const char *reason);

/* Writes "syncvm: error: cannot WHAT: REASON". Returns STATUS_FAILED. */
int messages_cannot(const char *what, const char *reason);

/* If any write to standard output has failed, reports that and returns STATUS_FAILED. Otherwise
 * returns `status`. */
int messages_check_output(int status);

#endif
