/* outbox.h: holds the program's output until the REPL's own thread can write it.
 *
 * Any managed thread may print, but only one thread may call the front end; see io.h.
 */
#ifndef VM_TOOLS_REPL_OUTBOX_H
#define VM_TOOLS_REPL_OUTBOX_H

#include "vm/state/runtime.h"

/* The callback for RuntimeOptions.write. It waits while the outbox is full, so a thread that prints
 * in a loop cannot use up memory or get far ahead of the screen. */
bool outbox_put(void *unused, Stream stream, const char *text, size_t length);

/* Passes the text that is waiting to the front end. */
void outbox_flush(void);

/* Flushes for the last time. Afterwards outbox_put never waits, and drops its text. */
void outbox_close(void);
/* Undoes outbox_close. */
void outbox_open(void);

#endif
