/* lock_test.c: the inflated lock's state word, its spin, its event and its starvation rule. */
#include "tests/sync/fixture.h"

SYNC_SUITE(lock);

static Header word;

static Worker *start_waiter(void)
{
    Worker *waiter = worker_start(enter_and_exit, &word, TIMEOUT_FOREVER);
    worker_await_sleep(waiter, WAIT_LOCK);
    return waiter;
}

/* A lock in this state, with an event that nobody sleeps on. */
static Lock *lock_in_state(uint32_t state)
{
    static Lock lock;
    lock.event = host.monitor_events->create(&lock);
    lock.state = state;
    lock.last_served_us = (uint32_t)(host.now_ns() / NS_PER_US);
    return &lock;
}

static bool was_set(Lock *lock)
{
    return event_wait(lock->event, DEADLINE_PAST, NOT_ALERTABLE) == SYNC_OK;
}

Test(lock, shows_the_state_words_that_the_clr_shows)
{
    clock_freeze();
    host.spin_rounds = 30;
    enter(&word, me);
    Worker *first = start_waiter();
    assert_word(state_of(&word), 0x041);
    Worker *second = start_waiter();
    assert_word(state_of(&word), 0x081);
    clock_advance(LOCK_STARVATION_NS);
    Worker *third = start_waiter();
    assert_word(state_of(&word), 0x0c3);

    leave(&word, me);
    cr_assert(!worker_finish(first) && !worker_finish(second) && !worker_finish(third));
    assert_word(state_of(&word), 0);
    cr_assert_eq(log_count(LOG_EVENT_CREATED), 1);
}

Test(lock, release_wakes_a_waiter_and_a_newcomer_may_still_overtake)
{
    clock_freeze();
    Lock *lock = lock_in_state(LOCK_HELD | LOCK_ONE_WAITER);
    lock_release(lock, me, NULL);
    assert_word(lock->state, LOCK_WAKING | LOCK_ONE_WAITER);
    cr_assert(was_set(lock));
    cr_assert(lock_try_acquire(lock));
}

Test(lock, release_wakes_nobody_while_a_wakeup_or_a_spinner_is_under_way)
{
    Lock *lock = lock_in_state(LOCK_HELD | LOCK_WAKING | 2 * LOCK_ONE_WAITER);
    lock_release(lock, me, NULL);
    assert_word(lock->state, LOCK_WAKING | 2 * LOCK_ONE_WAITER);
    lock->state = LOCK_HELD | LOCK_ONE_SPINNER | LOCK_ONE_WAITER;
    lock_release(lock, me, NULL);
    assert_word(lock->state, LOCK_ONE_SPINNER | LOCK_ONE_WAITER);
    cr_assert(!was_set(lock));
}

Test(lock, after_a_millisecond_of_starvation_newcomers_must_queue)
{
    clock_freeze();
    Lock *lock = lock_in_state(LOCK_HELD | LOCK_ONE_WAITER);
    clock_advance(NS_PER_MS);
    lock_release(lock, me, NULL);
    assert_word(lock->state, LOCK_QUEUE | LOCK_WAKING | LOCK_ONE_WAITER);
    cr_assert(!lock_try_acquire(lock));
}

/* Of 16 locks whose waiters came a microsecond apart, how many favour them after this long. */
static int favouring_after(int64_t wait_ns)
{
    int count = 0;
    for (int i = 0; i < 16; i++) {
        Lock *lock = lock_in_state(LOCK_HELD | LOCK_ONE_WAITER);
        clock_advance(wait_ns);
        lock_release(lock, me, NULL);
        count += (lock->state & LOCK_QUEUE) != 0;
        event_destroy(lock->event);
        clock_advance(NS_PER_US - wait_ns + 2 * NS_PER_MS);
    }
    return count;
}

Test(lock, the_starvation_limit_varies_so_that_it_cannot_keep_step_with_the_waiters)
{
    clock_freeze();
    cr_assert_eq(favouring_after(560 * NS_PER_US), 0);
    cr_assert_eq(favouring_after(760 * NS_PER_US), 8);
    cr_assert_eq(favouring_after(NS_PER_MS), 16);
}

static bool waiter_has_been_in;

static SyncResult enter_and_note_it(Worker *self)
{
    enter(self->header, self->thread);
    waiter_has_been_in = true;
    return monitor_exit(self->header, self->thread);
}

Test(lock, an_owner_that_always_comes_straight_back_cannot_keep_a_waiter_out)
{
    enter(&word, me);
    Worker *waiter = worker_start(enter_and_note_it, &word, 0);
    worker_await_sleep(waiter, WAIT_LOCK);
    while (!waiter_has_been_in) {
        host.pause(50 * INT64_C(1000));
        leave(&word, me);
        enter(&word, me);
    }
    leave(&word, me);
    cr_assert_eq(worker_finish(waiter), SYNC_OK);
    assert_word(state_of(&word) & ~LOCK_WAKING, 0);
}

static int64_t pauses[64];
static size_t pause_count;

static void note_pause(int64_t length_ns)
{
    pauses[pause_count++] = length_ns;
}

static Event *refuse_event(const void *cookie)
{
    cr_assert_eq(cookie, &block_of(&word)->lock);
    return NULL;
}

static const SyncManager no_events = {.name = "none", .create = refuse_event};

Test(lock, spins_30_rounds_in_all_with_growing_pauses)
{
    host.spin_rounds = 30;
    host.pause = note_pause;
    host.monitor_events = &no_events;
    enter(&word, me);
    monitor_enter(&word, thread_with_id(2), TIMEOUT_FOREVER);
    cr_assert_eq(pause_count, 30);
    cr_assert(pauses[0] == 37 && pauses[1] == 74 && pauses[2] == 148 && pauses[29] == 272);
}

static Lock *freed_lock;

static void free_lock_and_note_pause(int64_t length_ns)
{
    freed_lock->state &= ~LOCK_HELD;
    note_pause(length_ns);
}

/* How many pauses it takes to notice that a held lock has come free during the first. */
static size_t pauses_to_win(void)
{
    pause_count = 0;
    Wait wait = {.kind = WAIT_LOCK, .deadline = DEADLINE_NEVER};
    cr_assert_eq(lock_acquire(freed_lock, me, &(Spin){.self = me, .wait = &wait}), SYNC_OK);
    return pause_count;
}

Test(lock, a_thread_that_has_just_spun_leaves_the_lock_to_its_owner_unless_it_has_waited)
{
    clock_freeze();
    host.spin_rounds = 30;
    host.pause = free_lock_and_note_pause;
    freed_lock = lock_in_state(LOCK_HELD); /* Each win leaves it so again. */
    pauses_to_win();
    cr_assert_eq(pauses_to_win(), 10);
    clock_advance(LOCK_RECENT_US * NS_PER_US);
    cr_assert_eq(pauses_to_win(), 1);

    enter(&word, me);
    cr_assert_eq(monitor_wait(&word, me, 0), SYNC_TIMED_OUT);
    for (uint32_t i = 0; i < LOCK_EAGER_SPINS; i++)
        cr_assert_eq(pauses_to_win(), 1);
    host.spin_rounds = INT32_MAX;
    cr_assert_eq(pauses_to_win(), LOCK_BLIND_ROUNDS);
    host.spin_rounds = 6;
    cr_assert_eq(pauses_to_win(), 2);
}

Test(lock, does_not_spin_when_seven_others_do)
{
    host.spin_rounds = 30;
    host.pause = note_pause;
    Lock *lock = lock_in_state(LOCK_HELD | LOCK_SPINNERS);
    Wait wait = {.kind = WAIT_LOCK, .deadline = deadline_after(1)};
    cr_assert_eq(lock_acquire(lock, me, &(Spin){.self = me, .wait = &wait}), SYNC_TIMED_OUT);
    cr_assert_eq(pause_count, 0);
    assert_word(lock->state, LOCK_HELD | LOCK_SPINNERS);
}

#ifdef __linux__
Test(lock, does_not_spin_on_one_cpu)
{
    cpu_set_t cpus;
    CPU_ZERO(&cpus);
    CPU_SET(sched_getcpu(), &cpus);
    cr_assert_eq(sched_setaffinity(0, sizeof cpus, &cpus), 0);
    cr_assert_eq(host_native().spin_rounds, 0);
}
#endif

static void release_with_starving_waiter(int64_t length_ns)
{
    (void)length_ns;
    block_of(&word)->lock.state |= LOCK_QUEUE | LOCK_ONE_WAITER;
    leave(&word, me); /* It sees the spinner, and so wakes nobody. */
}

Test(lock, a_spinner_that_must_stop_still_takes_a_free_lock)
{
    host.spin_rounds = 30;
    host.pause = release_with_starving_waiter;
    enter(&word, me);
    inflate(&word, me, INFLATED_BY_PULSE);
    enter(&word, thread_with_id(2));
    assert_word(state_of(&word), LOCK_HELD | LOCK_QUEUE | LOCK_ONE_WAITER);
}

Test(lock, a_waiter_that_gives_up_leaves_no_trace)
{
    enter(&word, me);
    cr_assert_eq(worker_finish(worker_start(enter_and_exit, &word, 2)), SYNC_TIMED_OUT);
    assert_word(state_of(&word), LOCK_HELD);

    Worker *waiter = start_waiter();
    lock_favour_waiters(&block_of(&word)->lock);
    assert_word(state_of(&word), 0x043);
    sync_thread_alert(waiter->thread, ALERT_INTERRUPT);
    cr_assert_eq(worker_finish(waiter), SYNC_ALERTED);
    assert_word(state_of(&word), LOCK_HELD);
}

Test(lock, a_wakeup_that_outlived_its_waiter_is_absorbed_by_the_next)
{
    enter(&word, me);
    cr_assert_eq(monitor_enter(&word, thread_with_id(99), 1), SYNC_TIMED_OUT);
    Lock *lock = &block_of(&word)->lock;
    lock->state |= LOCK_WAKING;
    event_set(lock->event);

    Worker *waiter = worker_start(enter_and_exit, &word, TIMEOUT_FOREVER);
    await(state_of(&word) == (LOCK_HELD | LOCK_ONE_WAITER));
    leave(&word, me);
    cr_assert_eq(worker_finish(waiter), SYNC_OK);
    assert_word(state_of(&word), 0);
}

Test(lock, stays_sound_when_no_event_can_be_had)
{
    const SyncManager *working = host.monitor_events;
    host.monitor_events = &no_events;
    enter(&word, me);
    cr_assert_eq(monitor_enter(&word, thread_with_id(99), TIMEOUT_FOREVER), SYNC_NO_RESOURCES);
    assert_word(state_of(&word), LOCK_HELD);

    host.monitor_events = working;
    Worker *waiter = start_waiter();
    leave(&word, me);
    cr_assert_eq(worker_finish(waiter), SYNC_OK);
}

static void pulse_a_waiter_into_a_held_lock(const SyncManager *spare_events)
{
    host.monitor_events = &no_events;
    Worker *waiter = worker_start(enter_and_wait, &word, TIMEOUT_FOREVER);
    worker_await_sleep(waiter, WAIT_PULSE);
    enter(&word, me);
    host.thread_events = spare_events;
    monitor_pulse(&word, me);
    sync_thread_flush_wakeups(me);
    worker_await_sleep(waiter, WAIT_LOCK);
    leave(&word, me);
    cr_assert_eq(worker_finish(waiter), SYNC_OK);
}

Test(lock, wait_makes_do_with_another_kind_of_event_to_get_the_lock_back)
{
    pulse_a_waiter_into_a_held_lock(&condvar_manager);
    cr_assert_eq(lock_event(&block_of(&word)->lock)->manager, &condvar_manager);
}

Test(lock, wait_gets_the_lock_back_even_when_no_event_can_be_had)
{
    pulse_a_waiter_into_a_held_lock(&no_events);
    cr_assert_null(lock_event(&block_of(&word)->lock));
}

static Event *rivals_event;

static Event *lose_the_race(const void *cookie)
{
    block_of(&word)->lock.event = rivals_event = condvar_manager.create(cookie);
    return condvar_manager.create(cookie);
}

Test(lock, of_two_racing_creators_the_loser_uses_the_winners_event)
{
    host.monitor_events = &(SyncManager){.name = "racing", .create = lose_the_race};
    enter(&word, me);
    cr_assert_eq(monitor_enter(&word, thread_with_id(2), 1), SYNC_TIMED_OUT);
    cr_assert_eq(lock_event(&block_of(&word)->lock), rivals_event);
    cr_assert_eq(log_count(LOG_EVENT_CREATED), 0);
}

Test(lock, asks_nothing_of_the_host_while_uncontended)
{
    host = (Host){0}; /* Any call would crash. */
    for (int form = 0; form < 2; form++) {
        enter(&word, me);
        enter(&word, me);
        leave(&word, me);
        leave(&word, me);
        cr_assert(inflate(&word, me, INFLATED_BY_HASH));
    }
    cr_assert_null(lock_event(&block_of(&word)->lock));
}

static Buffer history;

static void note_entry(const LogEntry *entry)
{
    cr_assert_eq(entry->object, &word);
    buffer_printf(&history, "%u:%d ", entry->thread, entry->kind);
}

Test(lock, tells_a_listener_each_step_of_a_contention)
{
    clock_freeze();
    host.spin_rounds = 30;
    log_listener = note_entry;
    enter(&word, me);
    Worker *waiter = start_waiter();
    leave(&word, me);
    worker_finish(waiter);
    cr_assert_str_eq(text_kept(&history),
                     text_of("1:%d 2:%d 2:%d 2:%d 2:%d 2:%d 2:%d 1:%d 1:%d 2:%d 2:%d 2:%d ",
                             LOG_ACQUIRED, LOG_SPINNING, LOG_INFLATED, LOG_SPIN_LOST,
                             LOG_EVENT_CREATED, LOG_CONTENDED, LOG_PARKED, LOG_RELEASED,
                             LOG_EVENT_SET, LOG_WOKEN, LOG_ACQUIRED, LOG_RELEASED));
}
