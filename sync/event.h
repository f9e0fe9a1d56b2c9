/* event.h: the auto-reset event, which is what a blocked thread really sleeps on.
 *
 * An event is a single flag that a thread can wait for. A sync manager makes events, as
 * IHostSyncManager does for the CLR, and the lock does not care how they work inside.
 * Every manager keeps these promises:
 *
 * E1  A set that finds nobody waiting is remembered. Sets do not add up.
 * E2  One set ends exactly one wait, which clears the flag again: that is the "auto-reset".
 *     The woken thread sees all that the setter wrote before.
 * E3  A wait that ends by its deadline or by an alert leaves the flag for the next waiter.
 * E4  A thread that arrives after a set does not snatch it from one that was already asleep.
 *     Without this, a thread told to queue behind a starved waiter would walk straight past it.
 * E5  The thread that consumed a set may destroy the event at once, even if the setter has
 *     not yet returned.
 */
#ifndef SYNC_EVENT_H
#define SYNC_EVENT_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "sync/result.h"

/* A moment on the host's monotonic clock, in nanoseconds. */
typedef int64_t Deadline;
#define DEADLINE_PAST  INT64_C(0)
#define DEADLINE_NEVER INT64_MAX

/* The alerts that a waiter watches for. They end one thread's wait without setting the event, once
 * any of the `wanted` bits is set in the word. The word's address stands for the thread. */
typedef struct {
    const _Atomic uint32_t *word;
    uint32_t wanted;
    uint32_t thread_id; /* For a manager that keeps track of who waits. */
} AlertWatch;

#define NOT_ALERTABLE ((AlertWatch){0})

/* Relaxed: the word carries no data. The alerter calls event_alert after changing it, and each
 * manager orders that call against its own wait. */
static inline bool watch_is_alerted(AlertWatch watch)
{
    return watch.wanted && (atomic_load_explicit(watch.word, memory_order_relaxed) & watch.wanted);
}

typedef struct SyncManager SyncManager;

/* Each manager's own event type starts with this. */
typedef struct {
    const SyncManager *manager;
} Event;

/* What a debugger can see of an event. */
typedef struct {
    bool is_set;
    uint32_t sleepers;
    char backing[64]; /* In words: what it is made of. */
} EventView;

struct SyncManager {
    const char *name;
    bool uses_descriptors; /* Then events are scarce, and dead ones are collected sooner. */
    bool is_embedders;     /* Then it may end a wait by itself, with SYNC_VICTIM. */
    /* Returns an event that is not set, or NULL when memory or descriptors have run out.
     * The cookie identifies the monitor that wants it, and is NULL for any other event. */
    Event *(*create)(const void *cookie);
    void (*destroy)(Event *event);
    void (*set)(Event *event);
    /* Returns SYNC_OK, SYNC_TIMED_OUT or, once the waiter is alerted, SYNC_ALERTED. */
    SyncResult (*wait)(Event *event, Deadline deadline, AlertWatch watch);
    /* Makes the waiter that has this watch, if there is one, look at it again. */
    void (*alert)(Event *event, AlertWatch watch);
    /* NULL if the manager does not tell. */
    EventView (*view)(Event *event);
};

extern const SyncManager condvar_manager; /* Any POSIX system. */
extern const SyncManager futex_manager;   /* Linux only. */
extern const SyncManager eventfd_manager; /* Linux only. */

static inline void event_set(Event *event)
{
    event->manager->set(event);
}

static inline SyncResult event_wait(Event *event, Deadline deadline, AlertWatch watch)
{
    return event->manager->wait(event, deadline, watch);
}

static inline void event_alert(Event *event, AlertWatch watch)
{
    event->manager->alert(event, watch);
}

/* Like free, accepts NULL. */
static inline void event_destroy(Event *event)
{
    if (event)
        event->manager->destroy(event);
}

#endif
