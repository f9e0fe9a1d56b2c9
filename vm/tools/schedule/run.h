/* run.h: one run of a program, on a schedule that we choose. This is the folder's main header.
 *
 * In a plain run the operating system decides when threads switch, so no two runs are alike. Here
 * only one thread runs at a time, and a Scheduler decides which. `run --seed`, replays, stepping
 * backwards in the debugger and the search in vm/tools/explore/ are all built on that.
 *
 *     run.h               runs the program, and asks a Scheduler which thread goes next
 *     fiber.h             the Host underneath: threads are fibers, and the clock is virtual
 *     scheduled_thread.h  a thread, as a Scheduler sees it
 *     action.h            what a thread's next instruction would mean to the other threads
 *     copy.h              copies an array's elements one at a time, with a switch between any two
 *     memory.h            weak memory: store buffers, stale reads and hoisted reads
 *     rewind.h            puts the runtime back as it was after loading, for the next run
 *     roots.h             what the collector must keep alive
 *     schedule.h          the record of a run's choices; token.h writes one as text
 *     seeded.h            a Scheduler that chooses at random
 *     replay.h            a Scheduler that follows a recorded schedule
 *     timeline.h          sets up a seeded or replayed run for the `run` and `debug` commands
 *     state.h             a hash of the program's state, which flow.h helps to keep small
 *     hang.h              checks that a run goes round a cycle with a thread stuck, and reports it
 *     causality.h         vector clocks, for working out what happened before what
 *     mix.h               hashing and random numbers
 *
 * Words used throughout:
 *
 *     probe       the call that the interpreter makes to its observer before each instruction
 *     moment      the number of instructions that all threads together have begun
 *     turn        a stretch in which one thread runs. It ends when the thread blocks or ends, or
 *                 earlier, at a probe, if the Scheduler switches to another thread
 *     preemption  a switch away from a thread that could have gone on and was not yielding
 *     schedule    the list of turns, and of the reorderings that weak memory has made
 *     cut off     ended with no verdict, because the run has grown too long or too large
 */
#ifndef VM_TOOLS_SCHEDULE_RUN_H
#define VM_TOOLS_SCHEDULE_RUN_H

#include "sync/log.h"
#include "vm/state/runtime.h"
#include "vm/tools/schedule/hang.h"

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
    /* `self` has been chosen, and its instruction is next. May call run_reorder, or be NULL. */
    void (*on_step)(void *context, ScheduledThread *self);
} Scheduler;

/* Follows a run. All zeroes is no listener; otherwise only `on_lock_cycle` may be NULL. */
typedef struct {
    void *context;
    /* These two surround each instruction that has an Action. No switch comes between the first
     * call and the instruction. The second call comes at the thread's next probe. */
    void (*before_action)(void *context, const ScheduledThread *self);
    void (*after_action)(void *context, const ScheduledThread *self);
    /* An entry of sync/log.h. `self` is the running thread; it is NULL while Main is started. */
    void (*on_log)(void *context, const ScheduledThread *self, const LogEntry *entry);
    /* `self` has closed a cycle of lock waits, and the run is about to end for that. */
    void (*on_lock_cycle)(void *context, const ScheduledThread *self);
} RunListener;

typedef enum {
    VERDICT_CLEAN,
    VERDICT_DEADLOCK,
    VERDICT_ASSERTION,
    VERDICT_EXCEPTION,
    VERDICT_RACE,
    VERDICT_HANG,
} Verdict;

extern const char *const verdict_names[]; /* As JSON has them. */

/* The caller fills in the settings, and zeroes the rest. One Run can serve many runs in a row. */
typedef struct Run {
    /* Settings */
    Scheduler scheduler;
    RunListener listener;
    LogListener *trace_listener; /* Or NULL. It gets the log entries that `listener` gets. */
    uint64_t most_steps;         /* The run is cut off at this moment; 0 for no limit. */
    /* Or NULL. If `most_steps` is set, this is called with `context` every few dozen instructions,
     * and ends the run by returning false. */
    bool (*may_go_on)(void *context);
    void *context;
    /* Or NULL. As RuntimeOptions.observer, for a debugger. It is called once the instruction has
     * been counted, and sees memory as it is for all threads. */
    bool (*observer)(Thread *self, const Instruction *instruction);
    bool is_explored;          /* For Host.is_explored. A replay needs it too. */
    bool keeps_schedule;       /* Whether to record `schedule`. */
    bool records_every_keep;   /* Even a REORDER_KEEP whose old value is never read. */
    bool ends_at_failure;      /* A failure ends the run at once, before any `finally`. */
    bool ends_at_lock_cycle;   /* So does a cycle of lock waits, even if others could run on. */
    bool ends_at_stall;        /* The run ends if all its threads sleep for ever. */
    bool counts_program_steps; /* For ScheduledThread.program_steps. It may change in a run. */
    uint32_t torture_interval; /* For tests. Unless 0, one probe in this many collects. */
    Memory memory;             /* Only its model is a setting. */

    /* Results, so far */
    uint64_t moment;
    uint64_t outside_reads; /* Of the clock or the input, other than to time a wait. */
    Schedule schedule;
    Verdict verdict;
    const Op *failed_at;   /* Where an assertion failed or an exception was thrown. */
    Buffer failure_report; /* For a verdict of failure, other than a race; see run_note_error. */
    bool was_ended_early;  /* By run_end or run_cut_off, and not by the program. */
    bool was_cut_off;
    bool is_ended; /* The threads are unwinding. Neither scheduler nor listener is called. */
    Cycle cycle;   /* Of a possible hang; see hang.h. */

    StateHasher hasher; /* For anyone who needs a hash of the state. */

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

/* Whoever wants Run.failure_report must call this with each text that the program writes to its
 * error stream. The runtime writes the report of a failure there, in one piece, and last. */
void run_note_error(Run *run, Span text);

/* Ends the run at the next probe or wait. Only the first call in a run counts. */
void run_end(Run *run, Verdict verdict);
/* Ends it without a verdict, because it is too long or too large to finish. */
void run_cut_off(Run *run);

/* For Scheduler.on_step: makes the reordering happen and records it, or returns false if it cannot
 * happen. */
bool run_reorder(Run *run, const ScheduledThread *self, Reordering reordering);
/* Drains every write that is waiting in a store buffer in that way, oldest first. */
void run_drain_all(Run *run, const ScheduledThread *self);

/* The thread with this id, if it is alive and can run, if only by timing out; otherwise NULL. */
ScheduledThread *run_runnable(uint32_t id);

/* The first ready thread after the running one, in order of age and wrapping round. If none is
 * ready, the one whose timeout comes first. If none has a timeout either, NULL. */
ScheduledThread *run_round_robin_next(void);

#endif
