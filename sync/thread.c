/* thread.c: sleeping, and being alerted out of it.
 *
 * The race to win is between a thread that is about to sleep and one that alerts it. Both take
 * the sleeper's mutex, so either the sleeper sees the pending alert or the alerter sees the wait.
 * That mutex orders `pending` wherever order matters, so it is relaxed.
 */
#include "sync/thread.h"

#include "sync/log.h"

bool sync_thread_init(SyncThread *thread, uint32_t id)
{
    *thread = (SyncThread){
        .id = id,
        .event = host.thread_events->create(NULL),
        .block = sync_thread_block,
        .mutex = PTHREAD_MUTEX_INITIALIZER,
        .hash_state = id * 0x9e3779b9u, /* An odd factor, so that no id gives 0. */
    };
    return thread->event != NULL;
}

void sync_thread_destroy(SyncThread *thread)
{
    event_destroy(thread->event);
    pthread_mutex_destroy(&thread->mutex);
}

static void publish_wait(SyncThread *self, const Wait *wait)
{
    pthread_mutex_lock(&self->mutex);
    self->wait = wait;
    pthread_mutex_unlock(&self->mutex);
}

SyncResult sync_thread_sleep(SyncThread *self, const Wait *wait)
{
    sync_thread_flush_wakeups(self);
    if (sync_thread_has_alert(self, wait->alerts))
        return SYNC_ALERTED;
    if (deadline_has_passed(wait->deadline))
        return SYNC_TIMED_OUT;

    bool is_monitor = wait->kind == WAIT_LOCK || wait->kind == WAIT_PULSE;
    log_record(is_monitor ? LOG_PARKED : LOG_SLEPT, self->id, wait->object, wait->kind);
    publish_wait(self, wait);
    SyncResult result = self->block(self, wait);
    publish_wait(self, NULL);
    log_record(LOG_WOKEN, self->id, wait->object, result);
    return result;
}

SyncResult sync_thread_block(SyncThread *self, const Wait *wait)
{
    return event_wait(wait->event, wait->deadline,
                      (AlertWatch){&self->pending, wait->alerts, self->id});
}

void sync_thread_raise_alert(SyncThread *thread, Alert alert)
{
    atomic_fetch_or_explicit(&thread->pending, alert, memory_order_relaxed);
}

void sync_thread_alert(SyncThread *thread, Alert alert)
{
    pthread_mutex_lock(&thread->mutex);
    sync_thread_raise_alert(thread, alert);
    if (thread->wait && (thread->wait->alerts & alert))
        event_alert(thread->wait->event, (AlertWatch){&thread->pending, alert, thread->id});
    pthread_mutex_unlock(&thread->mutex);
}

bool sync_thread_has_alert(const SyncThread *thread, uint32_t alerts)
{
    return atomic_load_explicit(&thread->pending, memory_order_relaxed) & alerts;
}

void sync_thread_clear_alert(SyncThread *self, Alert alert)
{
    /* With the mutex, what the alerter wrote before alerting is visible to us afterwards. */
    pthread_mutex_lock(&self->mutex);
    atomic_fetch_and_explicit(&self->pending, ~(uint32_t)alert, memory_order_relaxed);
    pthread_mutex_unlock(&self->mutex);
}

void sync_thread_defer_wakeup(SyncThread *self, SyncThread *sleeper)
{
    sleeper->next = NULL;
    if (self->to_wake)
        self->last_to_wake->next = sleeper;
    else
        self->to_wake = sleeper;
    self->last_to_wake = sleeper;
}

void sync_thread_flush_wakeups(SyncThread *self)
{
    while (self->to_wake) {
        SyncThread *sleeper = self->to_wake;
        self->to_wake = sleeper->next; /* First, for once it is awake it may end and be freed. */
        event_set(sleeper->event);
    }
}

uint32_t sync_thread_next_hash(SyncThread *self)
{
    uint32_t x = self->hash_state;
    do { /* Marsaglia's xorshift. */
        x ^= x << 13;
        x ^= x >> 17;
        x ^= x << 5;
    } while ((x & HEADER_PAYLOAD) == 0);
    self->hash_state = x;
    return x & HEADER_PAYLOAD;
}
