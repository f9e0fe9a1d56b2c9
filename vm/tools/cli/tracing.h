/* tracing.h: `--trace`: seeing to it that the files are written, however the run ends. */
#ifndef VM_TOOLS_CLI_TRACING_H
#define VM_TOOLS_CLI_TRACING_H

#include "vm/tools/cli/arguments.h"

/* Without `--trace`, none of these does anything. */

/* Returns false if it has complained that a file cannot be written. Otherwise tracing_close is due,
 * and the source must last until then. */
bool tracing_open(const Arguments *arguments, Span source);

/* Ends the trace and writes it, unless that has been done. Call it before the runtime is closed.
 * `ending` is a sentence. */
void tracing_save(const char *ending);

/* Returns false if it has complained that a file could not be written. */
bool tracing_close(void);

/* For a signal handler. If there is a trace to save, it has another thread do so and then raise the
 * signal again, and returns true. */
bool tracing_save_and_raise(int number);

#endif
