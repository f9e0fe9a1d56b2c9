/* fiber.h: the deterministic host, in which threads are fibers and time is a number.
 *
 * A fiber is a stack that runs only when it is switched to. All of them share one thread of the
 * system's, so exactly one runs at a time, and sync/ cannot tell: it starts threads, sets events
 * and reads the clock as ever. Who runs next is up to a policy.
 *
 * The code that called fiber_host is the *root*. It runs when no fiber can, or when one visits it.
 *
 * These events keep the promises of sync/event.h but for E4: a set is there for whichever waiter
 * runs first. So every order in which threads could get a lock is open to the policy.
 */
#ifndef VM_TOOLS_SCHEDULE_FIBER_H
#define VM_TOOLS_SCHEDULE_FIBER_H

#include <ucontext.h>

#include "sync/host.h"

#define FIBER_LIMIT 10000u

typedef struct Fiber {
    ucontext_t context;
    void *(*body)(void *);
    void *argument;
    uint32_t number; /* How many were started before it. */
    bool has_ended;

    struct FiberEvent *event; /* What it sleeps on, or NULL. */
    Deadline deadline;
    Alarm alarm;

    struct Fiber *next_spare;
    void *actor; /* The policy's own. It stays when the fiber is reused. */
} Fiber;

typedef enum { FIBER_READY, FIBER_MAY_TIME_OUT, FIBER_BLOCKED } Readiness;

typedef struct {
    /* The running fiber has blocked or ended, or there is none yet. Returns one that is not
     * FIBER_BLOCKED, or NULL if all are. To choose one that may time out makes it do so. */
    Fiber *(*choose)(void);
    /* Whether the wait that the running fiber is starting is a tool's doing. The root then runs,
     * and no other fiber does, so that a debugger leaves no mark on the schedule. May be NULL. */
    bool (*is_held_by_tool)(const Fiber *fiber);
    /* No fiber can run, and the root's wait has no end. Returns false to sleep for good. */
    bool (*break_stall)(void);
} FiberPolicy;

/* Spin counts are fixed, so that a schedule means the same on every machine. */
Host fiber_host(void);

/* Starts the clock and the numbering again. Every fiber must have ended. */
void fiber_reset(const FiberPolicy *policy);

/* The fibers that have not ended, oldest first. */
uint32_t fiber_count(void);
Fiber *fiber_at(uint32_t position);

/* The one that runs or ran last, which may have ended; or NULL. */
Fiber *fiber_running(void);

Readiness fiber_readiness(const Fiber *fiber);

/* Each of these is for the running fiber, and returns once it runs again. */
void fiber_switch(Fiber *next);
void fiber_visit_root(void);

#endif
