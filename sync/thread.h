/* thread.h: a thread as the lock sees it: an id that can fall asleep and be alerted.
 *
 * Every sleep of a managed thread goes through sync_thread_sleep, with a Wait that says what it
 * is for. Interrupts find a sleeper through that record, and so does the deadlock detector.
 */
#ifndef SYNC_THREAD_H
#define SYNC_THREAD_H

#include <pthread.h>

#include "sync/header.h"
#include "sync/host.h"

/* A reason to stop waiting. It stays pending until the thread takes it. */
typedef enum {
    ALERT_INTERRUPT = 1 << 0, /* Thread.Interrupt */
    ALERT_ABORT = 1 << 1,     /* The program is ending. */
    ALERT_ANY = ALERT_INTERRUPT | ALERT_ABORT,
} Alert;

typedef enum {
    WAIT_LOCK,
    WAIT_PULSE,
    WAIT_JOIN,
    WAIT_SLEEP,
    WAIT_WORK, /* A thread that serves the runtime has nothing to do. */
} WaitKind;

typedef struct {
    WaitKind kind;
    const Header *object; /* The monitor, the Thread object being joined, or NULL. */
    Deadline deadline;
    uint32_t alerts; /* The Alerts that end this wait. */
    Event *event;    /* What to sleep on. */
} Wait;

typedef struct SyncThread SyncThread;

struct SyncThread {
    uint32_t id;  /* Never 0, and never reused. */
    Event *event; /* The thread's own, for every wait but that for a lock. */
    /* Does the sleeping. The VM puts a function here that tells the collector and the deadlock
     * detector about the wait, and then calls sync_thread_block. */
    SyncResult (*block)(SyncThread *self, const Wait *wait);

    pthread_mutex_t mutex;    /* Guards `wait`, and so keeps its event alive for an alerter. */
    const Wait *wait;         /* NULL unless in sync_thread_sleep. */
    _Atomic uint32_t pending; /* Alerts. */

    /* These belong to wait_queue.c. */
    atomic_bool is_queued;
    SyncThread *next, *previous; /* Once it is off its queue, `next` links the `to_wake` list. */
    /* Threads that this one took off a queue and has yet to wake. */
    SyncThread *to_wake, *last_to_wake;

    uint32_t hash_state;

    /* For leave_to_owner in lock.c. */
    uint32_t last_spin_us; /* When it last began to spin for an inflated lock. It wraps. */
    uint32_t eager_spins;  /* How many more of its spins look from the first round. */
};

/* Returns false if there is no memory. Either way, the thread is to be destroyed later. */
bool sync_thread_init(SyncThread *thread, uint32_t id);
void sync_thread_destroy(SyncThread *thread);

/* Sleeps until the wait's event is set, its deadline passes or one of its alerts is pending.
 * A pending alert ends even a wait whose deadline has passed. The alert stays pending. */
SyncResult sync_thread_sleep(SyncThread *self, const Wait *wait);

/* The bare wait for the event; see SyncThread.block. */
SyncResult sync_thread_block(SyncThread *self, const Wait *wait);

/* Makes the alert pending, and wakes the thread if it is in a wait that this alert ends.
 * Any thread may call it. */
void sync_thread_alert(SyncThread *thread, Alert alert);

/* Only makes it pending. To alert many threads, do this to them all first: then one that wakes
 * because it shares an event with another does not go back to sleep. */
void sync_thread_raise_alert(SyncThread *thread, Alert alert);

bool sync_thread_has_alert(const SyncThread *thread, uint32_t alerts);
void sync_thread_clear_alert(SyncThread *self, Alert alert);

/* Waking is put off where the woken thread could only block again; see wait_queue.h. A thread
 * wakes all such sleepers when it releases a lock, before it sleeps, and before it ends. */
void sync_thread_defer_wakeup(SyncThread *self, SyncThread *sleeper);
void sync_thread_flush_wakeups(SyncThread *self);

/* A fresh identity hash: 26 bits, never 0, and unrelated to any address. */
uint32_t sync_thread_next_hash(SyncThread *self);

#endif
