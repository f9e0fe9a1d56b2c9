/* narrator.h: telling the person at the REPL what the runtime just did, from the event log. */
#ifndef VM_TOOLS_REPL_NARRATOR_H
#define VM_TOOLS_REPL_NARRATOR_H

#include "vm/inspect/report.h"

/* Starts to listen, once the runtime is open. Returns false if there is no memory. */
bool narrator_open(void);
/* Every thread must have ended. */
void narrator_close(void);

/* Only what the threads that call this do is narrated. */
void narrator_follow_this_thread(void);

bool narrator_has_news(void);

/* Writes a line for each thing that has happened since the last call. */
void narrator_tell(const Report *report);

#endif
