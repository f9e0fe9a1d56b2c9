/* timeline.h: sets up a run that follows a replay token or a seed, for `run` and `debug`.
 *
 * Such a run can be repeated, which lets the debugger step backwards. A *moment* is a count of the
 * instructions that all threads have run. To go back to a moment, the program is started again
 * and follows the same schedule up to it, with its output suppressed.
 */
#ifndef VM_TOOLS_SCHEDULE_TIMELINE_H
#define VM_TOOLS_SCHEDULE_TIMELINE_H

#include "vm/state/runtime.h"
#include "vm/tools/schedule/memory.h"

/* Call this before runtime_open, when the options are otherwise complete. If they have an observer,
 * it is taken to be a debugger's. The seed is used if `token` is NULL. `model` is NULL if the user
 * has named none. A token brings its own model, options and arguments. Returns NULL, or else says
 * what is wrong with the token. */
const char *timeline_open(RuntimeOptions *options, const Module *module, const char *token,
                          uint64_t seed, const MemoryModel *model);
/* Call this even if timeline_open failed. It does nothing if timeline_open was never called. */
void timeline_close(void);

/* The rest are for the debugger, while the program is stopped. */

/* The present moment. An instruction that the debugger has stopped before does not count. */
uint64_t timeline_now(void);

/* Changes the schedule so that the thread with this id runs next. The change takes effect when
 * timeline_restart has brought the program back to the present moment. Returns false if the thread
 * cannot run, or if the program is not stopped before an instruction. */
bool timeline_pick(uint32_t thread);

/* Ends the run and starts another, whose output is suppressed until it has reached `moment`. */
void timeline_restart(uint64_t moment);

#endif
