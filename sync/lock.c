/* lock.c: try, spin, sleep. lock.h has the state word and the invariants L1 to L5. */
#include "sync/lock.h"

#include <assert.h>

#include "sync/log.h"

/* Starvation. The clock is relaxed: a stale reading only moves the moment when QUEUE is set. */

static uint32_t now_us(void)
{
    return (uint32_t)(host.now_ns() / NS_PER_US);
}

static void restart_starvation_clock(Lock *lock)
{
    atomic_store_explicit(&lock->last_served_us, now_us(), memory_order_relaxed);
}

bool lock_favour_waiters(Lock *lock)
{
    uint32_t seen = lock_state(lock);
    while (lock_has_waiters(seen) && !(seen & LOCK_QUEUE)) /* L4 */
        if (lock_change_state(lock, &seen, seen | LOCK_QUEUE))
            return true;
    return false;
}

/* No timer watches the waiters. Instead the threads that would overtake them look at the clock:
 * one about to spin, and one about to release the lock, which may well come straight back. */
static void check_starvation(Lock *lock, const SyncThread *self, const Header *object)
{
    uint32_t served = atomic_load_explicit(&lock->last_served_us, memory_order_relaxed);
    /* The limit helps only the waiter whose turn it is, and one that wakes and loses goes to the
     * back. A fixed limit could keep step with that rotation, and always pass over the same ones.
     * So the low bits of `served`, as good as random on a real clock, take up to 7/16 off it. */
    int64_t limit_ns = LOCK_STARVATION_NS - served % 8 * (LOCK_STARVATION_NS / 16);
    if ((now_us() - served) * NS_PER_US >= limit_ns && lock_favour_waiters(lock))
        log_record(LOG_STARVING, self->id, object, lock_state(lock));
}

/* Threads that come straight back for a lock would take it from each other at every entry, and each
 * time its cache line and that of the data would cross to the other core. So a thread that had to
 * spin only a moment ago spends its first few rounds without looking, while the owner runs on.
 * But threads that use Wait are handing work to each other, and need their turns at once. */
static void leave_to_owner(SyncThread *self, Spin *spin)
{
    uint32_t previous_us = self->last_spin_us;
    self->last_spin_us = now_us();
    if (self->eager_spins > 0) {
        self->eager_spins--;
    } else if (self->last_spin_us - previous_us < LOCK_RECENT_US) {
        while (spin->rounds < LOCK_BLIND_ROUNDS && spin->rounds < host.spin_rounds / 3)
            if (!spin_once(spin))
                break;
    }
}

/* Step 1: spin. A spinner is counted in the word, so that a release need not wake anyone. */
static bool acquire_by_spinning(Lock *lock, SyncThread *self, Spin *spin)
{
    if (!spin_has_rounds_left(spin))
        return false;
    if (lock_has_waiters(lock_state(lock)))
        check_starvation(lock, self, spin->wait->object);

    uint32_t seen = lock_state(lock);
    do {
        if ((seen & LOCK_QUEUE) || (seen & LOCK_SPINNERS) == LOCK_SPINNERS)
            return false;
    } while (!lock_change_state(lock, &seen, seen + LOCK_ONE_SPINNER));

    leave_to_owner(self, spin);
    for (;;) {
        seen = lock_state(lock);
        if ((seen & LOCK_HELD) && !(seen & LOCK_QUEUE) && spin_once(spin))
            continue;
        /* Leave, and take the lock if it is free, even past QUEUE: its last owner saw us
         * and woke nobody (L3). If the CAS fails, another thread was quicker; spin on. */
        if (lock_change_state(lock, &seen, (seen - LOCK_ONE_SPINNER) | LOCK_HELD))
            return !(seen & LOCK_HELD);
    }
}

/* Step 2: make the event, unless an earlier waiter has. */
Event *lock_ensure_event(Lock *lock, const SyncManager *manager, const SyncThread *self,
                         const Header *object)
{
    Event *existing = lock_event(lock);
    if (existing)
        return existing;
    Event *made = manager->create(lock);
    if (!made)
        return lock_event(lock); /* A racing thread may have got the last descriptor. */
    /* Release publishes our event to lock_event. If we lose, acquire shows us the winner's. */
    if (atomic_compare_exchange_strong_explicit(&lock->event, &existing, made, memory_order_acq_rel,
                                                memory_order_acquire)) {
        log_record(LOG_EVENT_CREATED, self->id, object, lock_state(lock));
        return made;
    }
    event_destroy(made);
    return existing;
}

/* Step 3: one CAS either takes the lock or counts a waiter. Were these two steps, a release
 * could fall between them, see no waiter, and wake nobody. */
static bool acquire_or_join_waiters(Lock *lock)
{
    uint32_t seen = lock_state(lock);
    bool take;
    do {
        take = lock_is_open(seen);
        if (!take && !lock_has_waiters(seen))
            restart_starvation_clock(lock);
    } while (!lock_change_state(lock, &seen, take ? seen | LOCK_HELD : seen + LOCK_ONE_WAITER));
    return take;
}

/* Step 4, after each wake-up: compete. QUEUE is there for our sake, so we ignore it. */
static bool acquire_as_woken_waiter(Lock *lock, Spin *spin)
{
    for (;;) {
        uint32_t seen = lock_state(lock);
        assert((seen & LOCK_WAKING) && lock_has_waiters(seen)); /* L2 */
        if (!(seen & LOCK_HELD)) {
            uint32_t won = ((seen - LOCK_ONE_WAITER) & ~(LOCK_WAKING | LOCK_QUEUE)) | LOCK_HELD;
            if (lock_change_state(lock, &seen, won)) {
                restart_starvation_clock(lock);
                return true;
            }
        } else if (!spin_once(spin) && lock_change_state(lock, &seen, seen & ~LOCK_WAKING)) {
            return false; /* The lock is held, and its release will wake a waiter again (L3). */
        }
    }
}

/* For a wait that ended without a set: we used no wake-up, so WAKING is not ours to clear (L2). */
static void leave_waiters(Lock *lock)
{
    uint32_t seen = lock_state(lock);
    uint32_t next;
    do {
        next = seen - LOCK_ONE_WAITER;
        if (!lock_has_waiters(next))
            next &= ~LOCK_QUEUE; /* L4 */
    } while (!lock_change_state(lock, &seen, next));
}

SyncResult lock_acquire(Lock *lock, SyncThread *self, Spin *spin)
{
    Wait wait = *spin->wait;
    bool won = acquire_by_spinning(lock, self, spin) || lock_try_acquire(lock);
    if (spin->rounds > 0)
        log_record(won ? LOG_SPIN_WON : LOG_SPIN_LOST, self->id, wait.object, spin->rounds);
    if (won)
        return SYNC_OK;

    wait.event = lock_ensure_event(lock, host.monitor_events, self, wait.object);
    if (!wait.event)
        return SYNC_NO_RESOURCES;
    if (acquire_or_join_waiters(lock))
        return SYNC_OK;
    log_record(LOG_CONTENDED, self->id, wait.object, lock_state(lock));

    for (;;) {
        SyncResult result = sync_thread_sleep(self, &wait);
        if (result != SYNC_OK) {
            leave_waiters(lock);
            return result;
        }
        if (acquire_as_woken_waiter(lock, &(Spin){.self = self, .wait = &wait}))
            return SYNC_OK;
    }
}

/* A wake-up costs a system call. It is wasted if a spinner or a woken waiter is on its way. */
static bool needs_wakeup(uint32_t state)
{
    return lock_has_waiters(state) && !(state & (LOCK_SPINNERS | LOCK_WAKING));
}

void lock_release_contended(Lock *lock, const SyncThread *self, const Header *object)
{
    uint32_t seen = lock_state(lock);
    if (needs_wakeup(seen))
        check_starvation(lock, self, object);

    uint32_t next;
    do {
        assert(seen & LOCK_HELD);                                            /* L1 */
        next = (seen & ~LOCK_HELD) | (needs_wakeup(seen) ? LOCK_WAKING : 0); /* One step, for L3. */
    } while (!lock_change_state(lock, &seen, next));

    if (needs_wakeup(seen)) {
        log_record(LOG_EVENT_SET, self->id, object, next);
        event_set(lock_event(lock));
    }
}
