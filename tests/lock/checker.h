/* checker.h: the lock check, a model checker for sync/. This is the folder's main header.
 *
 * It runs the real code of sync/ through every schedule of two or three threads, with a possible
 * switch before each atomic operation. It uses the explorer's fibers and search, but no bytecode.
 * Memory is sequentially consistent here, so this checks the logic and not the memory orders.
 *
 *     atomics.h    redefines the atomic operations so that they call the checker
 *     checker.c    the scheduler, the Host and main
 *     scenarios.c  what the threads do, and what must hold
 *     mutants.sh   plants faults in sync/, to show that the check finds them
 */
#ifndef TESTS_LOCK_CHECKER_H
#define TESTS_LOCK_CHECKER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MOST_THREADS 3

struct SyncThread;

typedef struct {
    const char *name;
    uint32_t bound;                           /* On preemptions; or SEARCH_UNBOUNDED. */
    void (*prepare)(struct SyncThread *self); /* Runs alone, before the threads. May be NULL. */
    void (*bodies[MOST_THREADS])(struct SyncThread *self); /* The last may be NULL. */
    bool starves; /* Some schedule must starve a waiter, so that newcomers are made to queue. */
} Scenario;

/* These are in scenarios.c. The list ends with a Scenario that has no name. */
extern const Scenario scenarios[];
void scenario_begin(void);         /* Before each schedule. */
void scenario_check_at_rest(void); /* After each. */

/* For atomics.h and the scenarios */

/* A place where the checker may switch threads. The file and the line identify it. */
void checker_switch(const char *file, int line);
/* Records an access to shared memory. `size` matters only if the thread may then yield. */
void checker_touch(const volatile void *address, size_t size, bool writes);
/* Adds to the number of mutexes that are held. There is no switch while any is. */
void checker_count_mutex(int change);

/* For the scenarios */

#define CHECK(condition) ((condition) ? (void)0 : checker_fail(#condition))
/* Prints the schedule so far, and exits. */
_Noreturn void checker_fail(const char *what);
/* The thread that runs bodies[index]. */
struct SyncThread *checker_thread(uint32_t index);
/* Lets another thread stop the world here. */
void checker_safepoint(void);
/* Waits until every other thread is safe. They stay so until the caller's next switch. */
void checker_stop_the_world(void);
/* Makes the next attempt to create a lock's event fail. */
void checker_refuse_next_event(void);
uint32_t checker_open_events(void);

#endif
