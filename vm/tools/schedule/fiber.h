/* fiber.h: the deterministic Host, in which threads are fibers and the clock is virtual.
 *
 * A fiber is a stack that runs only when it is switched to. All fibers share one thread of the
 * operating system, so exactly one runs at a time. The code in sync/ cannot tell: it starts
 * threads, sets events and reads the clock through the Host, as always. A FiberPolicy decides
 * which fiber runs next. The clock moves only when a wait times out or a thread pauses.
 *
 * The *root* is the original stack of that one thread. It starts the fibers running by waiting on
 * an event, and it runs again when no fiber can, or when a fiber visits it.
 *
 * The events here follow sync/event.h except for its rule E4: a set is not reserved for a thread
 * that is already asleep, but goes to whichever waiter runs first. That lets the policy try every
 * order in which threads could get a lock.
 */
#ifndef VM_TOOLS_SCHEDULE_FIBER_H
#define VM_TOOLS_SCHEDULE_FIBER_H

#include <ucontext.h>

#include "sync/host.h"

#define FIBER_LIMIT 10000u /* On the fibers that are alive at once. */

/* A Fiber is never freed. When its thread has ended, it is reused for a later one. */
typedef struct Fiber {
    ucontext_t context;
    void *(*body)(void *);
    void *argument;
    uint32_t number; /* How many threads were started before this one, since fiber_reset. */
    bool has_ended;
    int64_t timed_out_ns; /* The total length of its waits that have timed out. */

    /* The wait that it is in. `event` is NULL if there is none. */
    struct FiberEvent *event;
    Deadline deadline;
    AlertWatch watch;

    /* These two keep their values when the Fiber is reused. */
    uint32_t slot; /* Below FIBER_LIMIT, and different in each Fiber. */
    void *data;    /* For the policy to use. It starts as NULL. */

    struct Fiber *next_spare;
} Fiber;

typedef enum {
    FIBER_READY,
    FIBER_MAY_TIME_OUT, /* It is in a timed wait. To run it makes the wait time out. */
    FIBER_BLOCKED,      /* It cannot run until another wakes it; or it has ended. */
} Readiness;

typedef struct {
    /* The running fiber has blocked or ended, or there is none yet. Returns a fiber that is not
     * FIBER_BLOCKED, or NULL if all are. */
    Fiber *(*choose)(void);
    /* A thread is being started on this fiber. Returns false to refuse it. May be NULL. */
    bool (*on_start)(Fiber *fiber);
    /* Whether a tool caused the wait that this fiber is starting. If so, only the root runs until
     * the wait is over, so that using a debugger does not change the schedule. May be NULL. */
    bool (*is_held_by_tool)(const Fiber *fiber);
    /* No fiber can run, and the root's wait has no deadline. Returns true if it has woken a fiber.
     * Otherwise the process sleeps, as a real one would. */
    bool (*break_stall)(void);
} FiberPolicy;

/* Its spin count does not depend on the CPUs, so a schedule means the same on every machine. */
Host fiber_host(void);

/* Sets the policy, and starts the clock and the numbering again. Every fiber must have ended. */
void fiber_reset(const FiberPolicy *policy);

/* The fibers that have not ended, oldest first. */
uint32_t fiber_count(void);
Fiber *fiber_at(uint32_t position);

/* The fiber that is running or that ran last, which may have ended. NULL if none has run yet. */
Fiber *fiber_running(void);

Readiness fiber_readiness(const Fiber *fiber);

/* Suspends the caller and runs `next`, or the root if that is NULL. Returns when the caller is
 * switched to again. */
void fiber_switch(Fiber *next);

/* Lets the root run until it next waits. No other fiber runs meanwhile. */
void fiber_visit_root(void);

#endif
