/* run.h: one run of a program under the deterministic host.
 *
 * The threads are *actors*, and take *turns*. A turn ends when its thread blocks or ends, or at the
 * probe before any instruction, if the *director* says so. The list of turns is the schedule: to
 * follow it again gives the same run.
 */
#ifndef VM_TOOLS_SCHEDULE_RUN_H
#define VM_TOOLS_SCHEDULE_RUN_H

#include "sync/log.h"
#include "vm/state/runtime.h"
#include "vm/tools/schedule/action.h"
#include "vm/tools/schedule/causality.h"
#include "vm/tools/schedule/fiber.h"

#define TURN_WHOLE      UINT64_MAX
#define ACTOR_FOOTSTEPS 8

typedef struct {
    uint32_t thread;
    bool is_usual;  /* It is the thread that run_usual_next gave. */
    bool gave_way;  /* It ended early, but was not preempted: the thread yielded or was spinning. */
    bool is_aside;  /* It was taken early only because nobody could tell, and may as well wait. */
    uint64_t until; /* How many steps the thread had taken when it ended early; or TURN_WHOLE. */
    bool ends_at_yield; /* In a script: even if it has not come that far. */
} Turn;

typedef struct {
    Fiber *fiber;
    Thread *thread; /* Gone once the fiber has ended. */
    uint32_t id;
    uint64_t steps;  /* The instructions that it has begun. */
    uint64_t ran_at; /* The last moment at which it ran, or when it started. */
    bool is_at_probe;
    Action action; /* At a probe, that of the next instruction; otherwise that of the present. */

    /* tracker.c's. */
    Past past;
    int64_t old_value;

    /* choice.c's. */
    uint64_t kind; /* The same in threads that would do the same; 0 once it has acted. */
    uint64_t footsteps[ACTOR_FOOTSTEPS];
    uint32_t footstep_count, barren_yields;
    uint64_t idle_in, gave_way_at, changes_seen;

    uint64_t priority; /* chance.c's. */
} ScheduledThread;

typedef struct {
    /* Each returns who runs next. `on_block` is for when the running actor has blocked or ended,
     * and returns NULL only if all have. */
    ScheduledThread *(*on_probe)(ScheduledThread *self);
    ScheduledThread *(*on_block)(void);
} Scheduler;

/* One who watches. */
typedef struct {
    void (*on_step)(
        ScheduledThread *self); /* The instruction is about to run, and nothing comes between. */
    void (*on_stepped)(
        ScheduledThread *self); /* It has, and the actor has come to its next probe. */
    void (*on_log)(ScheduledThread *self,
                   const LogEntry *entry); /* `self` is NULL as Main is started. */
} RunListener;

typedef enum {
    VERDICT_CLEAN,
    VERDICT_DEADLOCK,
    VERDICT_ASSERTION,
    VERDICT_EXCEPTION,
    VERDICT_RACE,
} Verdict;

typedef struct {
    /* For the caller to set. */
    const Scheduler *director;
    const RunListener *audience; /* Or NULL. */
    LogListener *listener;       /* Or NULL. It hears what the audience does. */
    uint64_t most_steps;         /* 0 for no limit. */
    bool keeps_turns;
    bool ends_at_failure; /* Without running any finally. */
    bool ends_at_cycle;   /* Of lock waits, even if other threads could run on. */
    bool ends_at_stall;   /* When every thread that is left sleeps without end. */

    uint64_t moment; /* The steps of all actors. */
    Buffer turns;
    Verdict verdict;
    const Op *failed_at; /* Where an assertion failed or an exception was thrown. */

    bool was_ended_early; /* By run_end. */
    bool was_cut;         /* It was too long, or stalled. */
    bool is_ended;        /* The threads are on their way out, and nobody directs or watches. */
    bool next_gives_way, next_is_aside; /* A director's word on the switch that it asks for. */
} Run;

extern Run stage;

/* Puts in the host and the observer. Call it before runtime_open. */
void run_prepare(RuntimeOptions *options);

/* Call this before runtime_start_main, on a runtime that is new or rewound. */
void run_reset(void);

/* Rewinds, and runs the program to its end. */
void run_program_once(void);

/* Ends the run at the next chance. The first verdict counts. */
void run_end(Verdict verdict);
void run_cut(void);

bool run_observe(Thread *self, const Instruction *instruction);

static inline ScheduledThread *run_actor_at(uint32_t position)
{
    return fiber_at(position)->actor;
}

/* Returns NULL unless that thread is alive and able to run, if only by timing out. */
ScheduledThread *run_runnable(uint32_t id);

/* The first after the running one, going round, that is ready; or else the one whose timeout comes
 * first; or NULL. */
ScheduledThread *run_usual_next(void);

static inline size_t turn_count(const Buffer *turns)
{
    return turns->length / sizeof(Turn);
}

static inline Turn *turn_at(const Buffer *turns, size_t index)
{
    return (Turn *)turns->bytes + index;
}

static inline bool turn_was_preempted(const Turn *turn)
{
    return turn->until != TURN_WHOLE && !turn->gave_way;
}

uint32_t turns_preemptions(const Buffer *turns);
void turns_copy(Buffer *to, const Buffer *from);

#endif
