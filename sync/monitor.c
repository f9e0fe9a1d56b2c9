/* monitor.c: ownership and recursion, first in the header and then in a sync block. */
#include "sync/monitor.h"

#include <stddef.h>

#include "sync/fast_path.h"
#include "sync/log.h"

uint32_t monitor_owner(const Header *header)
{
    uint32_t word = header_load(header);
    const SyncBlock *block = inflated_block(word);
    return block ? block_owner(block) : header_thin_owner(word);
}

uint32_t monitor_owner_by_cookie(const void *cookie)
{
    return block_owner((const SyncBlock *)((const char *)cookie - offsetof(SyncBlock, lock)));
}

/* Entering */

/* Logs that the thread has entered, unless `entries` is 0. Returns whether it has. */
static bool tell_of_entries(const Header *header, const SyncThread *self, uint64_t entries)
{
    if (entries > 0)
        log_tell(LOG_ACQUIRED, self->id, header, entries);
    return entries > 0;
}

static void own_block(Header *header, SyncBlock *block, const SyncThread *self, uint64_t entries)
{
    block_set_owner(block, self->id, entries);
    tell_of_entries(header, self, entries);
}

/* Whether `self` could never take this word as a thin lock, however long it waited. */
static bool outgrows_header(uint32_t word, const SyncThread *self, InflationCause *cause)
{
    if (header_form(word) == HEADER_HASH)
        *cause = INFLATED_BY_HASH;
    else if (header_is_blank(word) && self->id > HEADER_OWNER)
        *cause = INFLATED_BY_THREAD_ID;
    else if (header_thin_owner(word) == self->id && (word & HEADER_REENTRIES) == HEADER_REENTRIES)
        *cause = INFLATED_BY_RECURSION;
    else
        return false;
    return true;
}

static SyncResult won_without_sleep(const Header *header, const Spin *spin)
{
    if (spin->rounds > 0)
        log_record(LOG_SPIN_WON, spin->self->id, header, spin->rounds);
    return SYNC_OK;
}

static SyncResult gave_up(const Header *header, const SyncThread *self, SyncResult reason)
{
    log_tell(LOG_GAVE_UP, self->id, header, reason);
    return reason;
}

SyncResult monitor_enter(Header *header, SyncThread *self, int32_t timeout_ms)
{
    Wait wait = {WAIT_LOCK, header, deadline_after(timeout_ms), ALERT_ANY, NULL};
    Spin spin = {.self = self, .wait = &wait}; /* One budget serves both phases. */

    /* The thin phase. If the owner leaves while we spin, the lock never needs a sync block. */
    InflationCause cause = INFLATED_BY_CONTENTION;
    for (;;) {
        uint32_t word = inflate_await_header(header);
        if (tell_of_entries(header, self, thin_try_enter(header, word, self)))
            return won_without_sleep(header, &spin);
        if (header_form(word) == HEADER_INDEX || outgrows_header(word, self, &cause))
            break;
        if (header_is_blank(word) || header_thin_owner(word) == self->id)
            continue; /* The word changed under our CAS. Look again. */
        if (timeout_ms == 0)
            return gave_up(header, self, SYNC_TIMED_OUT);
        if (!spin_once(&spin))
            break;
    }

    /* The inflated phase. */
    SyncBlock *block = inflate(header, self, cause);
    if (!block)
        return gave_up(header, self, SYNC_NO_RESOURCES);
    if (tell_of_entries(header, self, block_try_enter(block, self)))
        return won_without_sleep(header, &spin);
    if (timeout_ms == 0)
        return gave_up(header, self, SYNC_TIMED_OUT);
    SyncResult result = lock_acquire(&block->lock, self, &spin);
    if (result != SYNC_OK)
        return gave_up(header, self, result);
    own_block(header, block, self, 1);
    return SYNC_OK;
}

/* Exiting */

SyncResult monitor_exit(Header *header, SyncThread *self)
{
    uint32_t word = header_load(header);
    const SyncBlock *block = inflated_block(word);
    if ((block ? block_owner(block) : header_thin_owner(word)) != self->id)
        return SYNC_NOT_OWNER;
    log_tell(LOG_RELEASED, self->id, header,
             (block ? block->entries : header_thin_entries(word)) - 1);
    while (!monitor_exit_fast(header, self))
        inflate_await_header(header);
    return SYNC_OK;
}

/* Wait and Pulse. As in the CLR, they inflate before they check who is calling. */

/* Wait must not return without the lock, so neither an interrupt nor a lack of events can stop
 * this. It makes do with the kind of event that threads have, which needs no descriptor; and
 * if memory is out too, it looks at the lock once a millisecond. */
static SyncResult take_back(Header *header, SyncBlock *block, SyncThread *self)
{
    Wait wait = {WAIT_LOCK, header, DEADLINE_NEVER, ALERT_ABORT, NULL};
    while (!lock_try_acquire(&block->lock)) {
        SyncResult result = lock_acquire(&block->lock, self, &(Spin){.self = self, .wait = &wait});
        if (result != SYNC_NO_RESOURCES)
            return result;
        if (lock_ensure_event(&block->lock, host.thread_events, self, header))
            continue;
        Wait pause = {WAIT_LOCK, header, deadline_after(1), ALERT_ABORT, self->event};
        if (sync_thread_sleep(self, &pause) == SYNC_ALERTED)
            return SYNC_ALERTED;
    }
    return SYNC_OK;
}

SyncResult monitor_wait(Header *header, SyncThread *self, int32_t timeout_ms)
{
    SyncBlock *block = inflate(header, self, INFLATED_BY_WAIT);
    if (!block)
        return SYNC_NO_RESOURCES;
    if (block_owner(block) != self->id)
        return SYNC_NOT_OWNER;

    /* Relaxed: the count is read only at a safepoint, which orders them. */
    atomic_fetch_add_explicit(&block->in_wait_count, 1, memory_order_relaxed);
    uint64_t entries = block->entries;
    /* Queue first. Once the lock is free, a pulse may come at any moment. */
    wait_queue_add(&block->waiting, self);
    /* Wait(0) is how a thread lets others in, and we would be back before one of them woke. */
    if (timeout_ms == 0)
        lock_favour_waiters(&block->lock);
    log_tell(LOG_WAITING, self->id, header, entries);
    log_tell(LOG_RELEASED, self->id, header, 0);
    block_release(block, self, header);

    Wait wait = {WAIT_PULSE, header, deadline_after(timeout_ms), ALERT_ANY, self->event};
    SyncResult result = wait_queue_await(&block->waiting, self, &wait);

    self->eager_spins = LOCK_EAGER_SPINS; /* A thread that is handed work wants its turn soon. */
    SyncResult back = take_back(header, block, self);
    if (back == SYNC_OK)
        own_block(header, block, self, entries);
    atomic_fetch_sub_explicit(&block->in_wait_count, 1, memory_order_relaxed);
    if (back != SYNC_OK)
        return back;
    return sync_thread_has_alert(self, ALERT_ANY) ? SYNC_ALERTED : result;
}

static SyncResult pulse(Header *header, SyncThread *self, bool all)
{
    SyncBlock *block = inflate(header, self, INFLATED_BY_PULSE);
    if (!block)
        return SYNC_NO_RESOURCES;
    if (block_owner(block) != self->id)
        return SYNC_NOT_OWNER;
    uint32_t pulsed = wait_queue_release_one(&block->waiting, self);
    if (!pulsed)
        log_tell(LOG_PULSED_NOBODY, self->id, header, 0);
    for (; pulsed; pulsed = all ? wait_queue_release_one(&block->waiting, self) : 0)
        log_record(LOG_PULSED, self->id, header, pulsed);
    return SYNC_OK;
}

SyncResult monitor_pulse(Header *header, SyncThread *self)
{
    return pulse(header, self, false);
}

SyncResult monitor_pulse_all(Header *header, SyncThread *self)
{
    return pulse(header, self, true);
}
