/* schedule.h: a record of all the choices that made a run what it was. Following the same Schedule
 * again gives the same run. The top of run.h defines turn, probe and preemption. */
#ifndef VM_TOOLS_SCHEDULE_SCHEDULE_H
#define VM_TOOLS_SCHEDULE_SCHEDULE_H

#include <stdint.h>

#include "bytecode/support/malloc_vector.h"

#define TURN_WHOLE UINT64_MAX /* As Turn.until: the thread runs until it blocks or ends. */

typedef struct {
    uint32_t thread;     /* Its id. */
    bool is_round_robin; /* The thread is the one that run_round_robin_next would have picked. */
    bool is_eager;       /* It was given early, since no other thread can see its steps. */
    bool gave_way;       /* It ended early because the thread yielded or spun: no preemption. */
    bool ends_at_yield;  /* For a replay: a yield ends the turn, even before `until`. */
    uint64_t until;      /* The thread's `steps` when the turn ended early; or TURN_WHOLE. */
} Turn;

typedef MALLOC_VECTOR(Turn) Turns;

/* One instruction of a run: the one that a thread begins when it has already begun `step` others.
 * This names the same instruction even if the other threads' turns are changed. */
typedef struct {
    uint32_t thread; /* Its id; or 0, for no instruction. */
    uint64_t step;
} StepId;

/* The ways in which weak memory can depart from the order of the program; see memory.h. A token
 * stores these numbers. */
typedef enum {
    REORDER_DELAY, /* This write waits in its thread's store buffer. */
    REORDER_DRAIN, /* Just before this instruction, `write` leaves its buffer. */
    REORDER_KEEP,  /* The value that this write replaces stays readable. */
    REORDER_STALE, /* This read gives the value that `write` replaced. */
    REORDER_HOIST, /* The rest of the loop uses the value of this read, and does not read again. */
    REORDER_KIND_COUNT
} ReorderingKind;

typedef struct {
    ReorderingKind kind;
    StepId at;    /* The instruction that it applies to. */
    StepId write; /* For REORDER_DRAIN and REORDER_STALE. */
    size_t order; /* For replay.c, which sorts them by `at` and must otherwise keep their order. */
} Reordering;

typedef MALLOC_VECTOR(Reordering) Reorderings;

typedef struct {
    Turns turns;
    Reorderings reorderings;
    /* For a hang: the program is in the same state just before each of these two; see hang.h. */
    StepId cycle_start, cycle_end;
} Schedule;

static inline bool step_id_equals(StepId a, StepId b)
{
    return a.thread == b.thread && a.step == b.step;
}

static inline bool turn_was_preempted(const Turn *turn)
{
    return turn->until != TURN_WHOLE && !turn->gave_way;
}

uint32_t schedule_preemptions(const Schedule *schedule);
/* How many writes are delayed, and how many reads are stale or hoisted. */
uint32_t schedule_reorderings(const Schedule *schedule);

/* The search tries the cheapest schedules first, and a person can follow those most easily. */
static inline uint32_t schedule_cost(const Schedule *schedule)
{
    return schedule_preemptions(schedule) + schedule_reorderings(schedule);
}

/* Replaces the contents of `to`, which must be a valid Schedule or all zeroes. */
void schedule_copy(Schedule *to, const Schedule *from);
void schedule_free(Schedule *schedule);

#endif
