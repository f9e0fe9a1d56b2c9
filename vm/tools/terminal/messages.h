/* messages.h: messages on standard error. */
#ifndef VM_TOOLS_TERMINAL_MESSAGES_H
#define VM_TOOLS_TERMINAL_MESSAGES_H

#include "bytecode/support/diagnostic.h"

/* Frees the text. Returns whether it could be written. */
bool say(Buffer *text);

/* `source` is the text that the error's place refers to, and may be empty. */
void complain(const char *file, const Diagnostic *error, Span source);

/* "FILE: error: cannot write WHAT: REASON". Returns STATUS_REFUSED. */
int cannot_write(const char *file, const char *what, const char *reason);

/* "syncvm: error: cannot WHAT: REASON". Returns STATUS_FAILED. */
int give_up(const char *what, const char *reason);

/* Returns the status; or, if standard output could not be written, gives up on that. */
int unless_output_failed(int status);

#endif
