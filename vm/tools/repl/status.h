/* status.h: what the REPL prints after a line: what the locks did, and the state of its threads. */
#ifndef VM_TOOLS_REPL_STATUS_H
#define VM_TOOLS_REPL_STATUS_H

#include "vm/tools/repl/prompt_thread.h"

/* All of these need the thread list locked. The two that write also need the world stopped. */

/* Whether, since the last status_write, a prompt thread has ended its line, or begun a wait that
 * only another thread can end. */
bool status_has_changed(void);

/* Writes what is new since the last call: the narrator's events, the lines that have ended or
 * blocked, and any deadlock. With `shows_stacks`, it adds the operand stack that each line left.
 * The events go to `narration_out`, which may be `out`. */
void status_write(Buffer *out, const PromptThread *current, bool shows_stacks,
                  Buffer *narration_out);

/* Call this when the session starts afresh. */
void status_forget(void);

/* Explains that this thread cannot take a line, because it has not finished the one before. */
void status_write_busy(Buffer *out, const PromptThread *prompt);

#endif
