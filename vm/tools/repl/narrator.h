/* narrator.h: describes in words what the locks and the collector just did. */
#ifndef VM_TOOLS_REPL_NARRATOR_H
#define VM_TOOLS_REPL_NARRATOR_H

#include "vm/inspect/report.h"

/* Becomes the log's listener. The runtime must be open. Returns false if there is no memory. */
bool narrator_open(void);
/* Every thread must have ended. */
void narrator_close(void);

/* Turns narration on for the calling thread. It is off for every other thread. */
void narrator_follow_this_thread(const Thread *self);

/* Whether narrator_write has events to write. For those, it needs a report that has been opened. */
bool narrator_has_events(void);

/* Writes a line for each event and collection since the last call. The world must be stopped. */
void narrator_write(const Report *report);

#endif
