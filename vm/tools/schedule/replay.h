/* replay.h: a Scheduler that follows a recorded Schedule. */
#ifndef VM_TOOLS_SCHEDULE_REPLAY_H
#define VM_TOOLS_SCHEDULE_REPLAY_H

#include "vm/tools/schedule/run.h"

/* The scheduler's state, which is private to replay.c but for `time_slice`. */
typedef struct {
    uint64_t time_slice; /* In instructions. A caller may change it before the run. */
    Run *run;
    const Schedule *schedule;
    const Scheduler *then;
    size_t next_turn; /* An index into the schedule's turns. */
    Turn turn;        /* The one under way. */
    uint64_t round_robin_turns_left;
    bool has_run_out; /* Every turn of the list has been taken or skipped. */
} Replay;

/* Call this before each run. `replay`, `schedule` and `then` must last until the run has ended. It
 * sorts the schedule's reorderings.
 *
 * A turn whose thread cannot run, or has already passed `until`, is skipped, and so is a reordering
 * that cannot happen; so any schedule gives some run. A turn with thread id 0 stands for `until`
 * whole turns in round-robin order. After the last turn, the Scheduler `then` takes over, which
 * must have no `on_start`. If `then` is NULL, the threads go round-robin, with a time slice. */
Scheduler replay_scheduler(Replay *replay, Run *run, Schedule *schedule, const Scheduler *then);

#endif
