/* checker.h: the lock check, a model checker for sync/. This is the folder's main header.
 *
 * It runs the real code of sync/ through the schedules of two or three threads, with a possible
 * switch before each atomic operation. It uses the explorer's fibers, but no bytecode.
 * Under sequential consistency it checks the logic, and under a model of Arm the memory orders.
 *
 *     main.c          the command: which searches run, and what is printed
 *     checker.c       the scheduler, and the Host
 *     search.c        which schedule to run next
 *     scenarios.c     what the threads do, and what must hold
 *     atomics.h       redefines the atomic operations so that they call the checker
 *     plain_hooks.c   does the same for plain reads and writes
 *     memory.c        the memory models
 *     plain_writes.c  a table that the Arm model uses
 *     litmus.c        tests of the memory models themselves
 *     mutants.sh      plants faults in sync/, to show that the check finds them
 */
#ifndef TESTS_LOCK_CHECKER_H
#define TESTS_LOCK_CHECKER_H

#include "tests/lock/memory.h"

#define MOST_THREADS 3

struct SyncThread;

/* What one schedule may have. A *reordering* is a choice that sequential consistency would not
 * make: a load that is stale, or an access that overtakes a buffered store. */
typedef struct {
    uint32_t preemptions; /* Or SEARCH_UNBOUNDED. */
    uint32_t reorderings;
} Bounds;

typedef struct {
    const char *name;
    uint32_t sc_preemptions; /* The bound under MEMORY_SC; or SEARCH_UNBOUNDED. */
    Bounds arm_bounds;
    void (*prepare)(struct SyncThread *self); /* Runs alone, before the threads. May be NULL. */
    void (*bodies[MOST_THREADS])(struct SyncThread *self); /* The last may be NULL. */
    bool starves; /* Some schedule must starve a waiter, so that newcomers are made to queue. */
} Scenario;

/* These are in scenarios.c. The list ends with a Scenario that has no name. */
extern const Scenario scenarios[];
void scenario_begin(void);         /* Before each schedule. */
void scenario_check_at_rest(void); /* After each. */

/* This is in litmus.c. It runs every litmus test under both models, and returns how many. */
uint32_t litmus_check_all(void);

/* Searching */

/* One search of a scenario. */
typedef struct {
    const Scenario *scenario;
    MemoryModel model;
    Bounds bounds;
    uint32_t spin_rounds;
    void (*before_schedule)(void);
    void (*after_schedule)(void);
} SearchPlan;

typedef struct {
    uint64_t schedules;
    bool was_cut_by_preemptions, was_cut_by_reorderings; /* That bound left something out. */
} Coverage;

/* Returns false if there is not enough memory. */
bool checker_open(void);
void checker_close(void);
/* Runs each schedule that the bounds allow, and adds to `coverage`. A failure ends the process. */
void checker_search(const SearchPlan *plan, Coverage *coverage);

/* For atomics.h, the memory models and the scenarios */

/* A place where the checker may switch threads. The file and the line identify it. */
void checker_switch(const char *file, int line);
/* Records an access to shared memory, so that the search knows which steps are in conflict. */
void checker_touch(const volatile void *address, bool writes);
/* There is no switch while a mutex is held, so nobody ever has to wait for one. */
void checker_lock_mutex(const void *mutex);
void checker_unlock_mutex(const void *mutex);
/* The running thread's index in `bodies`. Outside a schedule it is 0. */
uint32_t checker_running_thread(void);
/* Has the search choose a number below `count`. Any but 0 is a reordering, and the report of a
 * failure shows `what` for it. */
uint32_t checker_choose_reordering(uint32_t count, const char *what);

#define CHECK(condition) ((condition) ? (void)0 : checker_fail(#condition))
/* Prints the schedule so far, and exits. */
_Noreturn void checker_fail(const char *what);

/* For the scenarios */

/* The thread that runs bodies[index]. */
struct SyncThread *checker_thread(uint32_t index);
/* Lets another thread stop the world here. */
void checker_safepoint(void);
/* Waits until every other thread is safe, and calls `action` while they stay so. As in the VM,
 * it sees all that they wrote before, and afterwards they see all that it wrote. */
void checker_stop_the_world(void (*action)(void));
/* Makes the next attempt to create a lock's event fail. */
void checker_refuse_next_event(void);
uint32_t checker_open_events(void);

#endif
