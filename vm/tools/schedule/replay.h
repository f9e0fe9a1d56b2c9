/* replay.h: a Scheduler that follows a list of turns, and that list as a replay token. */
#ifndef VM_TOOLS_SCHEDULE_REPLAY_H
#define VM_TOOLS_SCHEDULE_REPLAY_H

#include "vm/tools/schedule/run.h"

/* The scheduler's state, which is private to replay.c. */
typedef struct {
    Run *run;
    const Turns *turns;
    const Scheduler *then;
    size_t next_turn; /* An index into `turns`. */
    Turn turn;        /* The one under way. */
    uint64_t round_robin_turns_left;
    bool has_run_out; /* Every turn of the list has been taken or skipped. */
} Replay;

/* Call this before each run. `replay`, `turns` and `then` must last until the run has ended.
 *
 * A turn whose thread cannot run, or has already passed `until`, is skipped; so any list of turns
 * gives some run. A turn with thread id 0 is short for `until` whole turns in round-robin order.
 * After the last turn, `then` takes over; it must have no `on_start`. If it is NULL, the threads
 * go round-robin, with a time slice. */
Scheduler replay_scheduler(Replay *replay, Run *run, const Turns *turns, const Scheduler *then);

/* The rest is in token.c. */

void replay_write_token(Buffer *out, const Turns *turns, const Module *module);

/* Appends the token's turns. Returns NULL, or else says what is wrong with the token. */
const char *replay_read_token(Turns *turns, const char *token, const Module *module);

#endif
