/* fixture.h: sync/ on its own, with no VM and no heap: a header is just a word. */
#ifndef TESTS_SYNC_FIXTURE_H
#define TESTS_SYNC_FIXTURE_H

#include <sched.h>

#include "sync/hash.h"
#include "sync/inflate.h"
#include "sync/log.h"
#include "sync/monitor.h"
#include "tests/support.h"

/* Sets up the native host, and `me` as thread 1. */
void sync_start(void);
#define SYNC_SUITE(name) \
    TestSuite(name, .init = sync_start, .fini = test_finish, .timeout = TEST_TIMEOUT_SECONDS)

extern SyncThread *me;
SyncThread *thread_with_id(uint32_t id);

/* Stops the host's clock, and lets the test move it. Only waits with no timeout work then. */
void clock_freeze(void);
void clock_advance(int64_t ns);

/* Another real thread, which does one thing to a monitor. */
typedef struct Worker {
    SyncThread *thread;
    Header *header;
    int32_t timeout_ms;
    SyncResult (*job)(struct Worker *self);
    SyncResult result;
    pthread_t native;
} Worker;

Worker *worker_start(SyncResult (*job)(Worker *self), Header *header, int32_t timeout_ms);
SyncResult worker_finish(Worker *worker);
/* Returns once it is in sync_thread_sleep, in a wait of that kind. */
void worker_await_sleep(Worker *worker, WaitKind kind);

/* Enters with the timeout, and if that worked, exits. */
SyncResult enter_and_exit(Worker *self);
/* Enters twice, waits with the timeout, and checks that it needs two exits afterwards. */
SyncResult enter_and_wait(Worker *self);

#define await(condition) \
    while (!(condition)) \
    sched_yield()

#define assert_word(actual, expected)                                                 \
    do {                                                                              \
        uint32_t found = (actual);                                                    \
        cr_assert_eq(found, expected, "%08x, not %08x", found, (uint32_t)(expected)); \
    } while (0)

static inline SyncBlock *block_of(const Header *header)
{
    return inflated_block(header_load(header));
}

static inline uint32_t state_of(const Header *header)
{
    return lock_state(&block_of(header)->lock);
}

static inline void enter(Header *header, SyncThread *thread)
{
    cr_assert_eq(monitor_enter(header, thread, TIMEOUT_FOREVER), SYNC_OK);
}

static inline void leave(Header *header, SyncThread *thread)
{
    cr_assert_eq(monitor_exit(header, thread), SYNC_OK);
}

#endif
