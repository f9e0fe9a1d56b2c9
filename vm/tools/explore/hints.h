/* hints.h: keeps the thread pool and its tasks from multiplying the schedules of a search.
 *
 * A program with three tasks has few outcomes, but there are thousands of orders in which workers
 * can come to the pool's lock. So the class library gives hints about what a thread's next steps
 * are for (see its Hint.cs), and the search applies these rules:
 *
 *   H1  A thread that is about to wait for a task is held back until the task is complete. It then
 *       finds that it need not block, which has the same outcome as blocking and being woken. The
 *       same goes for a thread in the queue of a wait handle.
 *   H2  A worker that has finished a job is held back from *returning* to the pool for another. So
 *       each job gets a new worker, which is as good as a used one unless the program can tell them
 *       apart. If it can, the worker may return while a job is being queued and no new worker has
 *       taken it yet, since only then can its return matter.
 *   H3  While every job gets a new worker, to queue one only starts a thread, which takes it.
 *       The order of such steps is of no consequence, so they are no choice points, and the
 *       state's hash leaves them out.
 *   H4  In a method that the library marks as one step, such as that which adds a continuation to
 *       a task, a volatile access and the interlocked ones after it have no switch between them.
 *
 * To *hold back* a thread is not to choose it, although it could run.
 *
 * The rules only choose among real schedules, so a replay needs none of them. A thread that is held
 * back does run once no other can, so that a deadlock is still found.
 */
#ifndef VM_TOOLS_EXPLORE_HINTS_H
#define VM_TOOLS_EXPLORE_HINTS_H

#include "vm/tools/schedule/run.h"

/* How much of the pool the program has been found to see. Each includes those before it. */
typedef enum {
    POOL_UNSEEN,
    POOL_WORKERS_SEEN, /* A job has asked which thread it is on, or has left something there. */
    POOL_NUMBERS_SEEN, /* It reads the pool's counts or sets its limits. H2 and H3 do not apply. */
} PoolView;

typedef struct {
    Hint hint;     /* It lasts until the step that it is about. */
    int64_t least; /* For HINT_AWAITS: the value that ends the wait. */
    bool is_known; /* The program has made the thread, or has asked for its Thread or its id. */
} HintsThread;

/* It starts as all zeroes. */
typedef struct {
    PoolView pool_view;               /* Learnt over all the runs. */
    bool has_worker_returned;         /* In the present run. */
    bool has_awaited_early;           /* In the present run, a thread has gone on despite H1. */
    HintsThread threads[FIBER_LIMIT]; /* By slot. */
} Hints;

/* Call this when a thread has been started. `parent` is NULL for Main. */
void hints_begin(Hints *hints, const ScheduledThread *thread, const ScheduledThread *parent);

/* Call this before each action. Returns whether it has raised `pool_view`. */
bool hints_follow(Hints *hints, const ScheduledThread *self, bool holds_lock);

/* H1: whether the thread's action is to read the state of a task that it is going to wait for; and
 * if so, whether that task is complete. */
bool hints_is_awaiting(const Hints *hints, const ScheduledThread *thread);
bool hints_is_wait_over(const Hints *hints, const ScheduledThread *thread);

/* H2: whether the thread is a worker between two jobs; and whether such workers may run now. */
bool hints_is_resting(const Hints *hints, const ScheduledThread *thread);
bool hints_may_workers_return(const Hints *hints);

/* H3: whether the thread's action is part of queueing a job, and is to be ignored. */
static inline bool hints_hide_action(const Hints *hints, const ScheduledThread *thread)
{
    return hints->threads[thread->slot].hint == HINT_QUEUES && hints->pool_view == POOL_UNSEEN &&
           !hints->has_worker_returned;
}

#endif
