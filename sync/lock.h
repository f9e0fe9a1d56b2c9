/* lock.h: the lock that an object gets once threads compete for it. The CLR calls it AwareLock.
 *
 * A thread tries one compare-and-swap, then spins, and only then sleeps on an auto-reset event.
 * Releasing does not hand the lock to a sleeper: it invites one to come and compete. A running
 * thread may get there first, which is unfair but keeps the lock busy instead of idle for the
 * length of a wake-up. Once no sleeper has won for about 1 ms, newcomers are made to queue.
 * Ownership and recursion belong to monitor.h.
 *
 *      31              6     5      4        2     1       0
 *     +-----------------+--------+------------+-------+------+
 *     |  waiter count   | WAKING |  spinners  | QUEUE | HELD |
 *     +-----------------+--------+------------+-------+------+
 *
 * L1  Only the thread that holds the lock clears HELD.
 * L2  WAKING stands for the one set of the event that no waiter has yet answered. It may outlive
 *     the waiters, if they time out; the next one to sleep then wakes at once and clears it.
 * L3  A free lock that has waiters has a spinner or WAKING, so no sleeper is forgotten.
 *     Hence a spinner that leaves, and a waiter that clears WAKING, must take a free lock.
 * L4  QUEUE is set only while there are waiters.
 * L5  If there are waiters, the event exists. It is made before the first one is counted.
 */
#ifndef SYNC_LOCK_H
#define SYNC_LOCK_H

#include "sync/spin.h"

#define LOCK_HELD        0x01u
#define LOCK_QUEUE       0x02u
#define LOCK_SPINNERS    0x1cu
#define LOCK_ONE_SPINNER 0x04u
#define LOCK_WAKING      0x20u
#define LOCK_ONE_WAITER  0x40u

/* The longest limit that check_starvation uses. The CLR waits 100 ms, which a user can notice. */
#define LOCK_STARVATION_NS NS_PER_MS

/* A thread that spins again within LOCK_RECENT_US does not look at the lock for LOCK_BLIND_ROUNDS,
 * except in its first LOCK_EAGER_SPINS after a Wait. leave_to_owner in lock.c says why. */
#define LOCK_RECENT_US    20u
#define LOCK_BLIND_ROUNDS 10u
#define LOCK_EAGER_SPINS  100u

/* All zeroes is a free lock. */
typedef struct {
    _Atomic(Event *) event;
    _Atomic uint32_t last_served_us; /* When a waiter last won, or the first one came. It wraps. */
    _Atomic uint32_t state;
} Lock;

/* Goes on with `spin` for any rounds that it has left, then sleeps as its Wait describes.
 * On any result but SYNC_OK, the lock is as if the thread had never asked. */
SyncResult lock_acquire(Lock *lock, SyncThread *self, Spin *spin);

/* The part of lock_release that may wake a waiter. `object` is only for the log, here and below. */
void lock_release_contended(Lock *lock, const SyncThread *self, const Header *object);

/* Returns the lock's event, which the manager makes if there is none; or NULL if it cannot. */
Event *lock_ensure_event(Lock *lock, const SyncManager *manager, const SyncThread *self,
                         const Header *object);

/* Makes newcomers queue until one of the present waiters has had the lock. Returns false if there
 * are no waiters, or if newcomers queue already. */
bool lock_favour_waiters(Lock *lock);

/* The state word at this moment. Relaxed: it is a guess, which a CAS must check before anything
 * rests on it. For the same reason every failed CAS on it is relaxed. */
static inline uint32_t lock_state(const Lock *lock)
{
    return atomic_load_explicit(&lock->state, memory_order_relaxed);
}

/* The event, or NULL if no thread has needed one. Acquire pairs with the CAS that installs it. */
static inline Event *lock_event(const Lock *lock)
{
    return atomic_load_explicit(&lock->event, memory_order_acquire);
}

static inline bool lock_has_waiters(uint32_t state)
{
    return state >= LOCK_ONE_WAITER;
}

/* Whether a newcomer may take the lock. QUEUE does not keep out a woken waiter. */
static inline bool lock_is_open(uint32_t state)
{
    return !(state & (LOCK_HELD | LOCK_QUEUE));
}

/* Replaces the state word if it is still `*seen`, and otherwise updates `*seen`.
 *
 * Acquire and release together, for a step may do either. Taking the lock acquires what the last
 * owner released. Counting a waiter releases the event that it made, which the thread that
 * lets go of the lock then acquires (L5). */
static inline bool lock_change_state(Lock *lock, uint32_t *seen, uint32_t next)
{
    return atomic_compare_exchange_weak_explicit(&lock->state, seen, next, memory_order_acq_rel,
                                                 memory_order_relaxed);
}

/* Takes the lock if a newcomer may. Never waits. */
static inline bool lock_try_acquire(Lock *lock)
{
    uint32_t seen = lock_state(lock);
    while (lock_is_open(seen))
        if (lock_change_state(lock, &seen, seen | LOCK_HELD))
            return true;
    return false;
}

static inline void lock_release(Lock *lock, const SyncThread *self, const Header *object)
{
    uint32_t seen = LOCK_HELD; /* A guess that nobody else wants it, which saves a load. */
    if (!lock_change_state(lock, &seen, 0))
        lock_release_contended(lock, self, object);
}

#endif
