/* explain_steps.h: the steps of a failing schedule, and the choice of those that a table shows.
 *
 * A Step is something that could appear in the table: an access, an operation on a lock, a wait.
 * explain.c lists them as it replays the schedule. A run may have millions, so the list has a
 * limit, and when it is full the Steps of least interest are dropped.
 */
#ifndef VM_TOOLS_EXPLORE_EXPLAIN_STEPS_H
#define VM_TOOLS_EXPLORE_EXPLAIN_STEPS_H

#include "vm/tools/explore/explain.h"

#define STEP_LINE_BUCKETS 4096u

typedef enum {
    STEP_READ,
    STEP_WRITE,
    STEP_UPDATE, /* An interlocked operation, which both reads and writes. */

    /* On one of the program's own locks */
    STEP_TAKE,
    STEP_RELEASE,
    STEP_FAIL_TO_TAKE,
    STEP_PULSE_NOBODY,

    STEP_WAIT_FOR_LOCK,
    STEP_WAIT_FOR_PULSE, /* Waits for a task, a semaphore and the like are of this kind too. */
    STEP_WAIT_TO_JOIN,

    STEP_START,
    STEP_WAKE_OTHER, /* A pulse or an interrupt. */
    STEP_END,
    STEP_PAUSE, /* A sleep, its end, or a yield. */
    STEP_IDLE,  /* A pool thread waits for a job. */
    STEP_NEW_JOB,
    STEP_AWAIT,
    STEP_DRAIN, /* A write leaves a store buffer. */
    STEP_OTHER,
} StepKind;

/* What must be true of a Step's variable for the Step to be worth showing. Whether a variable is
 * shared is known for certain only at the end of the run. */
typedef enum {
    RELEVANT_ALWAYS,
    RELEVANT_IF_SHARED,
    RELEVANT_IF_SHARED_AND_WRITTEN, /* Written, that is, since a second thread was started. */
} Relevance;

/* How much the table can say of a Step. The class library's own steps get less. */
typedef enum {
    DETAIL_FULL,
    DETAIL_LINE, /* Only the line that called the library. */
    DETAIL_NONE, /* The Step is listed only because data may pass between threads through it. */
} Detail;

/* Whether Steps are missing before a Step, in a way that the table must point out. */
typedef enum {
    GAP_NONE,
    GAP_REPEATS, /* Earlier ones like it, as in the middle of a loop. */
    GAP_NO_ROOM, /* A stretch of any kind, just before it. */
} Gap;

typedef struct Step {
    StepKind kind;
    Relevance relevance;
    Detail detail;
    /* A needed Step is always shown, and the search for the failure's causes starts at it. This may
     * be set when the Step is added, or at any time before steps_select. */
    bool is_needed;
    bool is_in_library;
    bool is_in_cycle;       /* It is part of the round that a hang repeats. */
    bool has_conflicted;    /* Its instruction has been in a conflict, in this run or another. */
    uint32_t thread, other; /* Ids. `other` is the thread that is started, joined or woken. */
    uint64_t number;        /* How many Steps the replay has met before this one. */
    size_t turn;
    const Op *site; /* The line of the program that the thread is on, or NULL. */
    /* The variable or the lock, or NULL. It is valid until the second replay starts. */
    const Location *location;

    /* A decimal is accessed a field at a time, and one Step stands for a series of those. */
    const Object *decimal;
    uint32_t fields; /* A bit for each field that the series has accessed. */

    /* Set by the functions below */
    bool is_shown;
    bool is_early;    /* It is among the first Steps of its line. */
    uint8_t interest; /* The lowest are dropped first; see explain_steps.c. */
    Gap gap;
    uint32_t subject;  /* The same small number in all Steps with one `location`. */
    struct Step *next; /* The next Step with that `location`. */
} Step;

/* All zeroes, but for `run`, is an empty list. */
typedef struct {
    const Run *run;
    MALLOC_VECTOR(Step) list;
    bool has_dropped;                        /* Some Step has been dropped for lack of room. */
    bool has_left_out;                       /* The table lacks a Step that it could have shown. */
    uint64_t line_counts[STEP_LINE_BUCKETS]; /* The Steps so far, by line number. */
} Steps;

static inline bool step_is_access(const Step *step)
{
    return step->kind <= STEP_UPDATE;
}

static inline bool step_is_wait(const Step *step)
{
    return step->kind >= STEP_WAIT_FOR_LOCK && step->kind <= STEP_WAIT_TO_JOIN;
}

bool step_is_relevant(const Step *step);

/* Whether the two are in one turn and on one line, so that one row can have both. */
bool step_shares_row(const Step *a, const Step *b);

/* Appends the Step. That may move or drop earlier ones, but not the most recent. */
void steps_add(Steps *steps, Step step);

/* Drops Steps until at most `most` are left. It keeps, in this order: those that are needed, the
 * last ones, those near a preemption, the first of each line, those near any other switch, and
 * then the latest. */
void steps_keep_most_interesting(Steps *steps, size_t most);

/* Drops each Step whose `is_shown` is false. */
void steps_keep_shown(Steps *steps);

/* explain_select.c */

/* Call this after the first replay. It leaves in the list only the Steps that the table is to show:
 * those that the failure needs, or with `shows_all`, all that are on shared data. */
void steps_select(Steps *steps, bool shows_all);

#endif
