/* run.h: one run of a program, on a schedule that we choose. This is the folder's main header.
 *
 * In a plain run the operating system decides when threads switch, so no two runs are alike. Here
 * only one thread runs at a time, and a Scheduler decides which. `run --seed`, replays, stepping
 * backwards in the debugger and the search in vm/tools/explore/ are all built on that.
 *
 *     run.h        runs the program, and asks a Scheduler which thread goes next
 *     fiber.h      the Host underneath: threads are fibers, and the clock is virtual
 *     action.h     what a thread's next instruction would mean to the other threads
 *     copy.h       copying an array's elements one at a time, so that a switch can come between
 *     roots.h      what the collector must keep alive
 *     seeded.h     a Scheduler that switches at random
 *     replay.h     a Scheduler that follows a recorded schedule; token.c writes one as text
 *     timeline.h   sets up a seeded or replayed run for the `run` and `debug` commands
 *     causality.h  vector clocks, for working out what happened before what
 *     mix.h        hashing and random numbers
 *
 * Words used throughout:
 *
 *     probe       the call that the interpreter makes to its observer before each instruction
 *     moment      the number of instructions that all threads together have begun
 *     turn        a stretch in which one thread runs. It ends when the thread blocks or ends, or
 *                 earlier, at a probe, if the Scheduler switches to another thread
 *     preemption  a switch away from a thread that could have gone on and was not yielding
 *     schedule    the list of turns. Following the same list again gives the same run
 */
#ifndef VM_TOOLS_SCHEDULE_RUN_H
#define VM_TOOLS_SCHEDULE_RUN_H

#include "bytecode/support/malloc_vector.h"
#include "sync/log.h"
#include "vm/state/runtime.h"
#include "vm/tools/schedule/action.h"
#include "vm/tools/schedule/fiber.h"

#define TURN_WHOLE UINT64_MAX /* As Turn.until: the thread runs until it blocks or ends. */

typedef struct {
    uint32_t thread;     /* Its id. */
    bool is_round_robin; /* The thread is the one that run_round_robin_next would have picked. */
    bool is_eager;       /* No other thread can tell that the turn came here, rather than later. */
    bool gave_way;       /* It ended early because the thread yielded or spun: no preemption. */
    bool ends_at_yield;  /* For a replay: a yield ends the turn, even before `until`. */
    uint64_t until;      /* The thread's `steps` when the turn ended early; or TURN_WHOLE. */
} Turn;

typedef MALLOC_VECTOR(Turn) Turns;

/* The read or write of one element by a builtin that copies; see copy.h. */
typedef struct {
    Action action;        /* ACTION_NONE if the thread is not in the middle of a copy. */
    const Object *target; /* The array that is being copied to. */
    int64_t value;        /* For a write, what has been read. */
} CopyStep;

/* A managed thread, as a Scheduler sees it. The memory is reused after the thread has ended. */
typedef struct {
    Fiber *fiber;
    Thread *thread; /* It dangles once the fiber has ended. */
    uint32_t id;
    /* Below FIBER_LIMIT, and different in all live threads. A Scheduler or a RunListener that has
     * data for each thread keeps it in an array of its own, at this index. */
    uint32_t slot;
    uint64_t steps;   /* The instructions that the thread has begun. */
    uint64_t ran_at;  /* The last moment at which it ran, or the one at which it was started. */
    bool is_at_probe; /* If not, it has yet to run, or is inside an instruction such as a wait. */
    uint64_t clock_reads;
    Action action; /* At a probe, of the next instruction; otherwise of the one under way. */
    CopyStep copy;
} ScheduledThread;

/* Decides which thread runs. Each function is passed `context`. */
typedef struct {
    void *context;
    /* `self` is about to begin an instruction. Returns the thread to run, which may be `self`. */
    ScheduledThread *(*on_probe)(void *context, ScheduledThread *self);
    /* The running thread has blocked or ended, or there is none yet. Returns the thread to run; or
     * NULL, but only if no thread can run. */
    ScheduledThread *(*on_block)(void *context);
    /* A thread has been started, and has yet to run. May be NULL. */
    void (*on_start)(void *context, const ScheduledThread *thread);
} Scheduler;

/* Follows a run. All zeroes is no listener; otherwise only `on_cycle` may be NULL. */
typedef struct {
    void *context;
    /* These two surround each instruction that has an Action. No switch comes between the first
     * call and the instruction. The second call comes at the thread's next probe. */
    void (*before_action)(void *context, const ScheduledThread *self);
    void (*after_action)(void *context, const ScheduledThread *self);
    /* An entry of sync/log.h. `self` is the running thread; it is NULL while Main is started. */
    void (*on_log)(void *context, const ScheduledThread *self, const LogEntry *entry);
    /* `self` has closed a cycle of lock waits, and `ends_at_cycle` is about to end the run. */
    void (*on_cycle)(void *context, const ScheduledThread *self);
} RunListener;

typedef enum {
    VERDICT_CLEAN,
    VERDICT_DEADLOCK,
    VERDICT_ASSERTION,
    VERDICT_EXCEPTION,
    VERDICT_RACE,
} Verdict;

/* The caller fills in the settings, and zeroes the rest. One Run can serve many runs in a row. */
typedef struct {
    /* Settings */
    Scheduler scheduler;
    RunListener listener;
    LogListener *trace_listener; /* Or NULL. It gets the log entries that `listener` gets. */
    uint64_t most_steps;         /* The run is cut off at this moment; 0 for no limit. */
    bool is_explored;            /* For Host.is_explored. A replay needs it too. */
    bool keeps_turns;            /* Whether to record the schedule in `turns`. */
    bool ends_at_failure;        /* A failure ends the run at once, before any `finally`. */
    bool ends_at_cycle;          /* So does a cycle of lock waits, even if others could run on. */
    bool ends_at_stall;          /* The run is cut off if all its threads sleep for ever. */
    uint32_t torture_interval;   /* Set by run_open. Unless 0, one probe in this many collects. */

    /* Results, so far */
    uint64_t moment;
    Turns turns;
    Verdict verdict;
    const Op *failed_at;  /* Where an assertion failed or an exception was thrown. */
    bool was_ended_early; /* By run_end or run_cut_off, and not by the program. */
    bool was_cut_off;
    bool is_ended; /* The threads are unwinding. Neither scheduler nor listener is called. */

    /* A Scheduler sets these to describe the switch that it is asking for; see Turn. */
    bool switch_gives_way, switch_is_eager;
} Run;

/* Puts the fiber host and the observer into the options; call it before runtime_open. A process
 * has one runtime, so only one Run can be open. It must not move until run_close. */
void run_open(Run *run, RuntimeOptions *options);
/* Call this after runtime_close. */
void run_close(Run *run);

/* The Run that is open, for callbacks that have no context. */
Run *run_current(void);

/* Clears the results. Call it before runtime_start_main, on a runtime that is new or rewound. */
void run_reset(Run *run);

/* Rewinds the runtime, resets the Run, and runs the program to its end. */
void run_program_once(Run *run);

/* Ends the run at the next probe or wait. Only the first call in a run counts. */
void run_end(Run *run, Verdict verdict);
/* Ends it without a verdict, because it is too long or too large to finish. */
void run_cut_off(Run *run);

/* The observer that run_open installs. A caller that installs its own must call this from it. */
bool run_observe(Thread *thread, const Instruction *instruction);

/* The live threads, oldest first. There are fiber_count() of them. */
static inline ScheduledThread *run_thread_at(uint32_t position)
{
    return fiber_at(position)->data;
}

/* The thread with this id, if it is alive and can run, if only by timing out; otherwise NULL. */
ScheduledThread *run_runnable(uint32_t id);

/* The first ready thread after the running one, in order of age and wrapping round. If none is
 * ready, the one whose timeout comes first. If none has a timeout either, NULL. */
ScheduledThread *run_round_robin_next(void);

static inline bool turn_was_preempted(const Turn *turn)
{
    return turn->until != TURN_WHOLE && !turn->gave_way;
}

uint32_t turns_preemptions(const Turns *turns);
void turns_copy(Turns *to, const Turns *from);

#endif
