/* outbox.h: the program's output, on its way to the one thread that may write to the console. */
#ifndef VM_TOOLS_REPL_OUTBOX_H
#define VM_TOOLS_REPL_OUTBOX_H

#include "vm/state/runtime.h"

/* The runtime's `write`. It waits while the outbox is full, so a thread that prints in a loop
 * cannot use up memory or get far ahead of the screen. */
bool outbox_put(void *unused, Stream stream, const char *text, size_t length);

/* Writes out what has been put. A failure shows in output_problem. */
void outbox_deliver(void);

/* From now on, nothing waits and nothing is kept. */
void outbox_close(void);

#endif
