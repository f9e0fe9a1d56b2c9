/* narrator.h: describes in words what the locks just did, from the event log of sync/log.h. */
#ifndef VM_TOOLS_REPL_NARRATOR_H
#define VM_TOOLS_REPL_NARRATOR_H

#include "vm/inspect/report.h"

/* Becomes the log's listener. The runtime must be open. Returns false if there is no memory. */
bool narrator_open(void);
/* Every thread must have ended. */
void narrator_close(void);

/* Turns narration on for the calling thread. It is off for every other thread. */
void narrator_follow_this_thread(const Thread *self);

/* Whether narrator_write has anything to write. */
bool narrator_has_events(void);

/* Writes a line for each event since the last call. The world must be stopped. */
void narrator_write(const Report *report);

#endif
