/* status.h: what the REPL says after a line: what the runtime did, and how each seat now stands. */
#ifndef VM_TOOLS_REPL_STATUS_H
#define VM_TOOLS_REPL_STATUS_H

#include "vm/tools/repl/prompt_thread.h"

/* The thread list must be locked. */
bool news_is_waiting(void);

/* The rest need the world stopped as well. */
void news_write(Buffer *out, const Seat *current, bool shows_stacks);

/* Why a seat that has a line cannot take another. */
void news_write_busy(Buffer *out, const Seat *seat);

#endif
