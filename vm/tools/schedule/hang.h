/* hang.h: decides whether a run has hung, and reports it.
 *
 * A *cycle* is a stretch of a run that ends in the state that it began in (state.h), so the run
 * could repeat it for ever. It is a *hang* if it is fair, and a foreground thread is stuck all
 * through it.
 *
 * It is *fair* if each thread that could run at any point in it does get through an instruction.
 * Under weak memory (memory.h), also no read in it may be stale, and at some point no write may be
 * waiting in a store buffer. A real machine does not keep up an unfair cycle for long.
 *
 * A thread is *stuck* unless it is meant to go on for ever. It is meant to if it goes round a loop
 * that has no way out (flow.h), or is in Sleep(Infinite), or waits for such a thread or its task to
 * finish. So a stuck thread is either blocked, or in a loop whose way out it never takes.
 *
 * The search finds cycles (vm/tools/explore/cycles.h), but only this check, of a real run, gives
 * the verdict. A replay makes the same check.
 */
#ifndef VM_TOOLS_SCHEDULE_HANG_H
#define VM_TOOLS_SCHEDULE_HANG_H

#include "vm/tools/schedule/state.h"

struct Run;

typedef enum {
    CYCLE_NOT_BEGUN,
    CYCLE_UNDER_WAY,
    CYCLE_NOT_CONFIRMED, /* It ended in a different state, or was unfair. */
    CYCLE_HARMLESS,      /* No foreground thread was stuck. */
    CYCLE_HANGS,
} CycleState;

typedef struct {
    CycleState state;
    uint64_t hash_at_start;
    bool had_empty_buffers, had_stale_read;
} Cycle;

/* What must be equal at the two ends of a cycle. It is 0 if the state is too large to hash. */
uint64_t hang_hash_state(struct Run *run);

/* Call these two just before the instructions that start and end the cycle. If it is a hang, the
 * second writes the report and ends the run with VERDICT_HANG. */
void hang_begin_cycle(struct Run *run, const ScheduledThread *self);
void hang_end_cycle(struct Run *run, const ScheduledThread *self);

/* During the cycle, call this when a thread is about to begin an instruction, or has blocked. */
void hang_observe(struct Run *run);
/* And call this when a thread has jumped back by `edge`. */
void hang_note_loop(ScheduledThread *self, const Op *edge);

/* Call this at a *stall*: every thread is blocked, but the runtime sees no deadlock, since one is
 * in Sleep(Infinite). If a foreground thread is stuck, it writes the report and returns true. */
bool hang_report_stall(void);

#endif
