/* header_watch.h: which header words changed while the program ran.
 *
 * The thread list must be locked, and every thread safe, for both calls.
 */
#ifndef VM_TOOLS_DEBUG_HEADER_WATCH_H
#define VM_TOOLS_DEBUG_HEADER_WATCH_H

#include "bytecode/support/buffer.h"

typedef struct {
    Buffer notes;
} HeaderWatch;

HeaderWatch header_watch_start(void);

/* Writes a line for each change, and frees the watch. */
void header_watch_finish(HeaderWatch *watch, Buffer *out);

#endif
