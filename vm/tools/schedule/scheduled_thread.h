/* scheduled_thread.h: a managed thread, as a Scheduler sees it. The top of run.h defines probe,
 * moment and Scheduler. */
#ifndef VM_TOOLS_SCHEDULE_SCHEDULED_THREAD_H
#define VM_TOOLS_SCHEDULE_SCHEDULED_THREAD_H

#include "vm/tools/schedule/action.h"
#include "vm/tools/schedule/fiber.h"
#include "vm/tools/schedule/schedule.h"

/* The read or write of one element by a builtin that copies; see copy.h. */
typedef struct {
    Action action;        /* ACTION_NONE if the thread is not in the middle of a copy. */
    const Object *target; /* The array that is being copied to. */
    int64_t value;        /* For a write, what has been read. */
} CopyStep;

/* The *wait clock*, by which the class library times one thread's waits under `explore`. There a
 * timeout may fire at any point, so the time that other threads let pass need not shorten a wait.
 * Only the thread's own readings and timeouts move this clock. So it does not depend on the order
 * of the threads, and adds no states to search. */
typedef struct {
    uint64_t reads;
    /* The thread may be holding a deadline until it goes round a loop in the frame that starts at
     * this slot, or in an outer one. It is -1 if it is holding none. */
    ptrdiff_t deadline_frame;
} WaitClock;

/* What a thread has done since the start of a cycle; see hang.h. */
typedef struct {
    uint64_t steps_at_start, endless_rounds_at_start;
    bool could_run;        /* At some point it was not blocked. */
    bool is_meant_to_last; /* It is meant to go on for ever, and so is not stuck. */
    /* The outermost loop that it has gone round, if any: the back edge, the program's line that is
     * nearest to that, and the slot at which the loop's frame starts. */
    const Op *back_edge, *loop_site;
    ptrdiff_t loop_frame;
} CycleRecord;

/* The memory is reused after the thread has ended. */
typedef struct {
    Fiber *fiber;
    Thread *thread; /* It dangles once the fiber has ended. */
    uint32_t id;
    /* Below FIBER_LIMIT, and different in all live threads. A Scheduler or a RunListener that has
     * data for each thread keeps it in an array of its own, at this index. */
    uint32_t slot;
    /* A hash of who started the thread, and of how many threads that one had started before. Unlike
     * the id, it does not depend on the order in which different threads started theirs. */
    uint32_t stable_id;
    uint32_t started_count; /* The threads that this one has started. */

    uint64_t steps; /* The instructions that the thread has begun. */
    /* Those of them that were outside the class library, while Run.counts_program_steps was set. */
    uint64_t program_steps;
    uint64_t ran_at;  /* The last moment at which it ran, or the one at which it was started. */
    bool is_at_probe; /* If not, it has yet to run, or is inside an instruction such as a wait. */
    Action action;    /* At a probe, of the next instruction; otherwise of the one under way. */
    CopyStep copy;
    WaitClock wait_clock;

    /* What a thread in Monitor.Wait remembers on its C stack, where state.h cannot see it. */
    uint64_t lock_entries; /* How many times it must enter the lock again. */
    bool has_timed_out;

    const Op *back_edge;     /* The instruction under way, if that may jump backwards; or NULL. */
    bool has_looped;         /* It has just jumped backwards. */
    uint64_t endless_rounds; /* How often it has gone round a loop that has no way out (flow.h). */
    CycleRecord cycle;
} ScheduledThread;

/* The live threads, oldest first. There are fiber_count() of them. */
static inline ScheduledThread *run_thread_at(uint32_t position)
{
    return fiber_at(position)->data;
}

/* The instruction that the thread will begin next. */
static inline StepId scheduled_next_step(const ScheduledThread *thread)
{
    return (StepId){thread->id, thread->steps};
}

/* Leaves out an instruction that is under way, such as a wait. */
static inline uint64_t scheduled_completed_steps(const ScheduledThread *thread)
{
    return thread->steps - (thread->steps > 0 && !thread->is_at_probe);
}

/* The slot at which the thread's innermost frame starts. An inner frame's is higher. */
static inline ptrdiff_t scheduled_frame_slot(const ScheduledThread *thread)
{
    return thread->thread->fp - thread->thread->mutator.stack;
}

#endif
