/* timeline.h: one chosen schedule, for `run` and `debug`: that of a replay token, or of a seed.
 *
 * A *moment* is a count of the instructions that all threads have run. To go back to one, the
 * program starts again and follows the same turns, in silence.
 */
#ifndef VM_TOOLS_SCHEDULE_TIMELINE_H
#define VM_TOOLS_SCHEDULE_TIMELINE_H

#include "vm/state/runtime.h"

/* Call this before runtime_open, with the options otherwise ready; an observer in them is a
 * debugger's. `token` is NULL to use the seed. Returns NULL, or else what is wrong with the token.
 * timeline_close is due in any case. */
const char *timeline_open(RuntimeOptions *options, const Module *module, const char *token,
                          uint64_t seed);
void timeline_close(void);

/* The rest are for the debugger. */

uint64_t timeline_now(void);

/* Makes this thread run next, once the program has been restarted and has come to the present
 * moment again. Returns false if it cannot run. */
bool timeline_pick(uint32_t thread);

/* Ends the run, and starts another that is silent until it has come as far as that moment. */
void timeline_restart(uint64_t moment);

#endif
