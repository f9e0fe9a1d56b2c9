/* checker.h: the lock check. It runs the real sync/ through every schedule of a few threads, with
 * the explorer's fibers and search, and a possible switch before each atomic operation.
 *
 * Memory is sequentially consistent here, so this checks the logic and not the memory orders.
 */
#ifndef TESTS_LOCK_CHECKER_H
#define TESTS_LOCK_CHECKER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MOST_PLAYERS 3

struct SyncThread;

typedef struct {
    const char *name;
    uint32_t bound;                               /* On preemptions; or SEARCH_UNBOUNDED. */
    void (*prepare)(struct SyncThread *outsider); /* May be NULL. */
    void (*parts[MOST_PLAYERS])(struct SyncThread *self);
    bool starves; /* In some schedule, newcomers must be made to queue. */
} Scenario;

/* scenarios.c */
extern const Scenario scenarios[];
void scenario_begin(void);
void scenario_check_at_rest(void);

/* For atomics.h. */
void checker_switch(const char *file, int line);
void checker_touch(const volatile void *address, size_t size, bool writes);
void checker_count_mutex(int change);

/* For the scenarios. */
#define CHECK(condition) ((condition) ? (void)0 : checker_fail(#condition))
_Noreturn void checker_fail(const char *what);
struct SyncThread *checker_player(uint32_t number);
void checker_safepoint(void);
void checker_stop_the_world(void); /* Until the caller's next switch. */
void checker_refuse_next_event(void);
uint32_t checker_open_events(void);

#endif
