/* notes.h: what a step has done, as *notes* with commas between: "takes gate, reads count = 0".
 * Each function adds one, if there is anything that the program's author would want to know. */
#ifndef VM_TOOLS_STEP_NOTES_H
#define VM_TOOLS_STEP_NOTES_H

#include "vm/tools/schedule/run.h"

/* For an action that is about to happen. */
void notes_add_action(Buffer *notes, const ScheduledThread *self, const Memory *memory);
void notes_add_log_entry(Buffer *notes, const Thread *self, const LogEntry *entry);
/* For a write that leaves its store buffer while the thread with the id `running` runs. */
void notes_add_drain(Buffer *notes, const PendingWrite *write, uint32_t running);

/* For a thread between steps: writes what it waits for, or what it is about to do; or nothing. */
void notes_write_next(Buffer *out, const ScheduledThread *thread);

#endif
