/* output.h: writing to descriptors and files. A write returns 0, or the errno of a failure. */
#ifndef VM_TOOLS_TERMINAL_OUTPUT_H
#define VM_TOOLS_TERMINAL_OUTPUT_H

#include <pthread.h>

#include "bytecode/support/span.h"

/* Writes all the bytes, waiting if need be. Nothing is buffered, so no output is lost however the
 * process ends. */
int output_write(int descriptor, const char *bytes, size_t length);

/* From now on, that thread's output_write gives up with ECANCELED, even if it is already waiting.
 * A write that starts at this very moment may miss the news, so repeat the call until the thread
 * has ended. output_allow_cancelling must have been called before the thread was started. */
void output_cancel(pthread_t thread);
void output_allow_cancelling(void);

/* The errno of the first write to standard output that failed, or 0 if none has. After `2>&1`,
 * writes to standard error count too. */
int output_problem(void);

/* Writes a whole file. If that fails, or the process is ended meanwhile, any file that had the name
 * is still as it was. A device, a pipe or one of our standard streams is simply written to. */
int output_replace_file(const char *path, Span contents);

/* Checks in advance that output_replace_file could write to the path. Returns 0 or an errno. */
int output_check_file(const char *path);

/* Whether both paths lead to one file. */
bool output_is_same_file(const char *a, const char *b);

#endif
