/* replay.h: following a list of turns, and writing one down as a replay token. */
#ifndef VM_TOOLS_SCHEDULE_REPLAY_H
#define VM_TOOLS_SCHEDULE_REPLAY_H

#include "vm/tools/schedule/run.h"

/* A turn of thread 0 stands for `until` whole turns, each of the usual next thread. A turn that
 * cannot be taken is skipped. After the last, `then` directs; or if that is NULL, the threads go
 * round. Call this before each run, which the turns must outlast. */
const Scheduler *replay_scheduler(const Buffer *turns, const Scheduler *then);

void replay_write_token(Buffer *out, const Buffer *turns, const Module *module);

/* Returns NULL, or else what is wrong with the token. */
const char *replay_read_token(Buffer *turns, const char *token, const Module *module);

#endif
