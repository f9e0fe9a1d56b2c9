/* tracing.h: the `--trace` option, whose files must be written however the run ends. */
#ifndef VM_TOOLS_CLI_TRACING_H
#define VM_TOOLS_CLI_TRACING_H

#include "bytecode/support/source.h"
#include "vm/tools/cli/arguments.h"

/* Without `--trace`, none of these does anything. */

/* Starts to record. If a file cannot be written, it reports that and returns false. Otherwise the
 * caller must call tracing_close later, and keep the sources until then. */
bool tracing_open(const Arguments *arguments, const Sources *sources);

/* Ends the trace and writes it, unless that has been done. Call it before the runtime is closed.
 * `ending` is a sentence for the trace to show, which says how the run ended. */
void tracing_save(const char *ending);

/* Returns false if a file could not be written. That error has been reported already. */
bool tracing_close(void);

/* For a signal handler. If there is a trace to save, it has another thread do so and then raise the
 * signal again, and returns true. */
bool tracing_save_and_raise(int number);

#endif
