/* scenarios.c: what the threads of the lock check do to one object, and what must hold. */
#include "sync/hash.h"
#include "sync/inflate.h"
#include "sync/log.h"
#include "sync/monitor.h"
#include "tests/lock/checker.h"
#include "tests/lock/search.h"

static Header object;
static uint32_t flags;      /* The flag bits that the header should have at the end. */
static uint32_t inside;     /* The threads in critical_section. */
static uint32_t first_hash; /* Or 0, if no thread has asked for the hash code. */
static uint32_t pulses_received;
static bool hides_pulses;  /* An interrupt may have kept a Wait from returning its pulse. */
static bool expects_queue; /* The lock's next release must find newcomers made to queue. */
static SyncThread *waiters[MOST_THREADS]; /* In the order in which they came to Wait. */
static uint32_t waiter_count;
static uint32_t sections_ended; /* How many times a thread has been through critical_section. */

/* The data that the lock protects. The variables above are the check's own records, and are always
 * up to date. These go through the memory model, and only the lock orders them. */
static uint32_t counter;  /* Each critical section adds one. */
static uint32_t is_ready; /* The condition that the waiters wait for. */

static uint32_t read_protected(const uint32_t *variable)
{
    return (uint32_t)memory_load(PLACE(variable), memory_order_relaxed);
}

static void write_protected(uint32_t *variable, uint32_t value)
{
    memory_store(PLACE(variable), value, memory_order_relaxed);
}

static void on_log(const LogEntry *entry)
{
    if (entry->kind == LOG_RELEASED && expects_queue)
        CHECK(inflated_block(object)->lock.state & LOCK_QUEUE);
    expects_queue &= entry->kind != LOG_RELEASED;
}

void scenario_begin(void)
{
    object = flags = HEADER_GC_RESERVED;
    inside = first_hash = pulses_received = waiter_count = sections_ended = 0;
    counter = is_ready = 0;
    hides_pulses = expects_queue = false;
    log_listener = on_log;
    log_reset_counts();
}

void scenario_check_at_rest(void)
{
    const SyncBlock *block = inflated_block(object);
    CHECK((object & (HEADER_FLAGS | HEADER_BUSY)) == flags);
    CHECK(monitor_owner(&object) == 0);
    CHECK(counter == sections_ended);
    CHECK(sync_table_in_use() == (block != NULL));
    CHECK(log_count(LOG_INFLATED) - log_count(LOG_DEFLATED) == (block != NULL));
    CHECK(checker_open_events() == (block && block->lock.event));
    /* Rule Q1 of wait_queue.h: no pulse is lost on a waiter that gives up. */
    CHECK(hides_pulses || pulses_received == log_count(LOG_PULSED));
    if (first_hash)
        CHECK(first_hash == (block ? block->hash : object & HEADER_PAYLOAD));
    if (block) {
        CHECK((block->lock.state & ~LOCK_WAKING) == 0);
        /* Rule L2 of lock.h: WAKING is set exactly when the lock's event is. */
        CHECK(!(block->lock.state & LOCK_WAKING) ==
              !(block->lock.event && host.monitor_events->view(block->lock.event).is_set));
        CHECK(!block->waiting.first && !block->waiting.guard && !block->in_wait_count &&
              !block->entries);
    }
    sync_table_clear();
}

/* What the threads do */

/* Checks mutual exclusion, by letting the other threads run while this one holds the lock;
 * and that this thread sees what the last owner wrote. */
static void critical_section(SyncThread *self)
{
    CHECK(inside++ == 0);
    checker_touch(&inside, true);
    CHECK(read_protected(&counter) == sections_ended);
    checker_safepoint();
    write_protected(&counter, ++sections_ended);
    checker_touch(&inside, true);
    CHECK(inside-- == 1);
    CHECK(monitor_owner(&object) == self->id);
}

static void enter(SyncThread *self)
{
    SyncResult result;
    while ((result = monitor_enter(&object, self, TIMEOUT_FOREVER)) == SYNC_NO_RESOURCES)
        continue;
    CHECK(result == SYNC_OK);
}

static void leave(SyncThread *self)
{
    CHECK(monitor_exit(&object, self) == SYNC_OK);
}

static void lock_once(SyncThread *self)
{
    enter(self);
    critical_section(self);
    leave(self);
}

static void lock_twice(SyncThread *self)
{
    lock_once(self);
    checker_safepoint();
    lock_once(self);
}

static void lock_nested(SyncThread *self)
{
    enter(self);
    enter(self);
    leave(self);
    critical_section(self);
    leave(self);
}

static void lock_unless(SyncThread *self, int32_t timeout_ms, SyncResult allowed_failure)
{
    SyncResult result = monitor_enter(&object, self, timeout_ms);
    CHECK(result == SYNC_OK || result == allowed_failure);
    if (result == SYNC_OK) {
        critical_section(self);
        leave(self);
    }
}

/* Its timeout moves the clock far enough for the other waiters to count as starved. */
static void lock_or_time_out(SyncThread *self)
{
    lock_unless(self, 5, SYNC_TIMED_OUT);
}

static void lock_if_free(SyncThread *self)
{
    lock_unless(self, 0, SYNC_TIMED_OUT);
}

static void lock_or_be_interrupted(SyncThread *self)
{
    lock_unless(self, TIMEOUT_FOREVER, SYNC_ALERTED);
}

static void interrupt_first(SyncThread *self)
{
    (void)self;
    sync_thread_alert(checker_thread(0), ALERT_INTERRUPT);
}

static void lock_and_interrupt(SyncThread *self)
{
    enter(self);
    interrupt_first(self);
    critical_section(self);
    leave(self);
}

static void hash(SyncThread *self)
{
    uint32_t code = hash_of(&object, self);
    checker_touch(&first_hash, true);
    CHECK(code != 0 && (first_hash == 0 || first_hash == code));
    first_hash = code;
}

static void lock_and_hash(SyncThread *self)
{
    enter(self);
    hash(self);
    leave(self);
}

static void set_flag(SyncThread *self)
{
    (void)self;
    memory_update(PLACE(&object), UPDATE_OR, HEADER_SKIP_FINALIZER, memory_order_relaxed);
    flags |= HEADER_SKIP_FINALIZER;
}

static void deflate(SyncThread *self)
{
    (void)self;
    checker_stop_the_world(sync_table_deflate);
}

static void inflate_idly(SyncThread *self)
{
    CHECK(inflate(&object, self, INFLATED_BY_CONTENTION));
}

static void refuse_an_event(SyncThread *self)
{
    inflate_idly(self);
    checker_refuse_next_event();
}

static SyncResult wait_once(SyncThread *self, int32_t timeout_ms)
{
    SyncResult result = monitor_wait(&object, self, timeout_ms);
    critical_section(self);
    pulses_received += result == SYNC_OK;
    return result;
}

static void wait_until_ready(SyncThread *self)
{
    enter(self);
    enter(self);
    waiters[waiter_count++] = self;
    while (!read_protected(&is_ready))
        CHECK(wait_once(self, TIMEOUT_FOREVER) == SYNC_OK);
    leave(self);
    leave(self);
}

static void wait_or_time_out(SyncThread *self)
{
    enter(self);
    wait_once(self, 5);
    leave(self);
}

/* Wait(0) can make way only for a waiter that this thread can see. So the look for one goes
 * through the memory model, and may be stale. */
static void wait_no_time(SyncThread *self)
{
    enter(self);
    critical_section(self);
    const SyncBlock *block =
        inflated_block((uint32_t)memory_load(PLACE(&object), memory_order_acquire));
    expects_queue =
        block && memory_load(PLACE(&block->lock.state), memory_order_relaxed) >= LOCK_ONE_WAITER;
    wait_once(self, 0);
    leave(self);
}

/* Waits until it is interrupted, however many pulses come first. */
static void wait_for_interrupt(SyncThread *self)
{
    if (monitor_enter(&object, self, TIMEOUT_FOREVER) == SYNC_ALERTED)
        return;
    while (wait_once(self, TIMEOUT_FOREVER) != SYNC_ALERTED)
        continue;
    leave(self);
}

static void pulse(SyncThread *self)
{
    enter(self);
    write_protected(&is_ready, true);
    CHECK(monitor_pulse(&object, self) == SYNC_OK);
    leave(self);
}

/* If the interrupt follows a pulse, Wait may report only the interrupt. */
static void wait_for_interrupt_or_pulse(SyncThread *self)
{
    wait_for_interrupt(self);
    hides_pulses = true;
}

static void wait_until_ready_or_interrupted(SyncThread *self)
{
    enter(self);
    waiters[waiter_count++] = self;
    while (!read_protected(&is_ready))
        wait_once(self, TIMEOUT_FOREVER);
    leave(self);
}

/* If two threads are waiting, a pulse must go to the first, unless that has been interrupted. */
static void pulse_in_order(SyncThread *self, bool interrupts_first)
{
    enter(self);
    if (waiter_count == 2) {
        if (interrupts_first)
            sync_thread_alert(waiters[0], ALERT_INTERRUPT);
        CHECK(monitor_pulse(&object, self) == SYNC_OK);
        CHECK(wait_queue_holds(waiters[1]) == !interrupts_first);
    }
    write_protected(&is_ready, true);
    CHECK(monitor_pulse_all(&object, self) == SYNC_OK);
    leave(self);
}

static void pulse_the_longest(SyncThread *self)
{
    pulse_in_order(self, false);
}

static void pulse_past_an_interrupt(SyncThread *self)
{
    pulse_in_order(self, true);
}

#define ALL SEARCH_UNBOUNDED

/* A name starts with the number of threads. After it come the bound on preemptions under sc, and
 * the bounds on preemptions and reorderings under arm. */
/* clang-format off */
const Scenario scenarios[] = {
    {"2: enter and exit, inflation, the event's creation", ALL, {3, 2}, NULL,
     .bodies = {lock_once, lock_once}},
    {"2: recursion against inflation", 4, {2, 2}, NULL,
     .bodies = {lock_nested, lock_once}},
    {"2: barging in again", 4, {2, 2}, inflate_idly,
     .bodies = {lock_twice, lock_once}},
    {"2: a hash against a lock", ALL, {3, 2}, NULL,
     .bodies = {lock_nested, hash}},
    {"2: a lock on a hashed object", 4, {2, 1}, hash,
     .bodies = {lock_and_hash, lock_once}},
    {"2: a timeout against an exit", ALL, {3, 2}, NULL,
     .bodies = {lock_once, lock_or_time_out}},
    {"2: TryEnter against inflation", ALL, {3, 2}, NULL,
     .bodies = {lock_and_hash, lock_if_free}},
    {"2: an interrupt against an exit", ALL, {3, 2}, NULL,
     .bodies = {lock_or_be_interrupted, lock_and_interrupt}},
    {"2: an event that cannot be made", ALL, {2, 2}, refuse_an_event,
     .bodies = {lock_once, lock_once}},
    {"2: Wait and Pulse", 4, {2, 1}, NULL,
     .bodies = {wait_until_ready, pulse}},
    {"2: a pulse against a timeout", 3, {2, 1}, NULL,
     .bodies = {wait_or_time_out, pulse}},
    {"2: Wait(0) lets a waiter in", 3, {2, 1}, NULL,
     .bodies = {wait_no_time, lock_once}},
    {"2: an interrupt against Wait", ALL, {ALL, 2}, NULL,
     .bodies = {wait_for_interrupt, interrupt_first}},
    {"2: deflation between locks", ALL, {ALL, 2}, inflate_idly,
     .bodies = {lock_twice, deflate}},
    {"2: deflation against a hash", ALL, {ALL, 2}, inflate_idly,
     .bodies = {hash, deflate}},
    {"3: hashes against a lock", 4, {2, 1}, NULL,
     .bodies = {hash, hash, lock_once}},
    {"3: a flag against inflation", ALL, {2, 1}, NULL,
     .bodies = {set_flag, hash, lock_nested}},
    {"3: enter and exit, inflation, the event's creation", 2, {2, 1}, NULL,
     .bodies = {lock_once, lock_once, lock_once}},
    {"3: barging past two waiters", 2, {1, 1}, inflate_idly,
     .bodies = {lock_twice, lock_once, lock_once}},
    {"3: a timeout, and starvation", 2, {1, 1}, inflate_idly,
     .bodies = {lock_twice, lock_or_time_out, lock_once}, .starves = true},
    {"3: two timeouts", 2, {1, 1}, inflate_idly,
     .bodies = {lock_once, lock_or_time_out, lock_or_time_out}},
    {"3: an interrupt among waiters", 2, {1, 1}, inflate_idly,
     .bodies = {lock_or_be_interrupted, lock_and_interrupt, lock_once}},
    {"3: Pulse's order, and PulseAll", 2, {1, 1}, inflate_idly,
     .bodies = {wait_until_ready, wait_until_ready, pulse_the_longest}},
    {"3: Pulse passes an interrupted waiter", 1, {1, 1}, inflate_idly,
     .bodies = {wait_until_ready_or_interrupted, wait_until_ready_or_interrupted,
                pulse_past_an_interrupt}},
    {"3: a pulse against one of two timeouts", 2, {1, 1}, inflate_idly,
     .bodies = {wait_or_time_out, wait_or_time_out, pulse}},
    {"3: a pulse against an interrupt", 2, {1, 1}, inflate_idly,
     .bodies = {wait_for_interrupt_or_pulse, pulse, interrupt_first}},
    {"3: deflation against contention", 3, {1, 1}, inflate_idly,
     .bodies = {lock_twice, lock_once, deflate}},
    {"3: deflation against Wait", 3, {1, 1}, NULL,
     .bodies = {wait_until_ready, pulse, deflate}},
    {0},
};
/* clang-format on */
