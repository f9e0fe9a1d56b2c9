/* host.h: everything that the runtime asks of the system about threads and time.
 *
 * Each wait, wake, clock read and thread start goes through the one Host below. Replace its
 * monitor events and you see every contended lock, as SQL Server does when it hosts the CLR.
 * Replace all of it and you decide which thread runs when, with the lock's code unchanged.
 *
 * A few short critical sections use plain pthread mutexes instead. No thread waits for an
 * event while it holds one, so a host never needs to know about them.
 */
#ifndef SYNC_HOST_H
#define SYNC_HOST_H

#include <stdbool.h>
#include <stdint.h>

#include "sync/event.h"

#define NS_PER_US       INT64_C(1000)
#define NS_PER_MS       INT64_C(1000000)
#define NS_PER_SECOND   INT64_C(1000000000)
#define TIMEOUT_FOREVER (-1)

typedef struct {
    const SyncManager *monitor_events; /* What threads sleep on while they wait for a lock. */
    const SyncManager *thread_events;  /* What they sleep on otherwise: Wait, Join, Sleep. */
    uint32_t spin_rounds;              /* How long to try for a lock before sleeping. */
    bool is_deterministic; /* Threads take turns on one CPU, and a run can be repeated. */
    bool is_explored; /* It is a search, in which any sleep or timeout may end at any moment. */

    int64_t (*now_ns)(void);          /* A monotonic clock. */
    void (*pause)(int64_t length_ns); /* Passes time without giving up the CPU. */
    void (*yield)(void);              /* Offers the CPU to another thread. */
    /* Calls `body` on a new thread, which nobody joins. Returns false if the system refuses. */
    bool (*start_thread)(void *(*body)(void *), void *argument);
} Host;

/* The host in use. Assign to it only while no managed thread exists. */
extern Host host;

/* The real host: pthreads, the cheapest events that the system has, and the CLR's 30 rounds. */
Host host_native(void);

/* That many rounds; but none with one usable CPU, for the owner cannot run while we spin. */
uint32_t host_spin_rounds(uint32_t wanted);

/* The sync managers that this system offers, cheapest first, ending in NULL. */
extern const SyncManager *const host_managers[];

static inline Deadline deadline_after(int32_t timeout_ms)
{
    if (timeout_ms == TIMEOUT_FOREVER)
        return DEADLINE_NEVER;
    return timeout_ms == 0 ? DEADLINE_PAST : host.now_ns() + timeout_ms * NS_PER_MS;
}

static inline bool deadline_has_passed(Deadline deadline)
{
    return deadline == DEADLINE_PAST || (deadline != DEADLINE_NEVER && host.now_ns() >= deadline);
}

#endif
