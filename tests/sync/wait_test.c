/* wait_test.c: Wait and Pulse, and the races between a pulse, a timeout and an interrupt. */
#include "tests/sync/fixture.h"

SYNC_SUITE(wait);

static Header word;

static Worker *start_waiter(void)
{
    Worker *waiter = worker_start(enter_and_wait, &word, TIMEOUT_FOREVER);
    worker_await_sleep(waiter, WAIT_PULSE);
    return waiter;
}

static void pulse_once(void)
{
    enter(&word, me);
    cr_assert_eq(monitor_pulse(&word, me), SYNC_OK);
    leave(&word, me);
}

Test(wait, pulses_go_to_waiters_in_the_order_they_came)
{
    Worker *waiters[3];
    for (int i = 0; i < 3; i++)
        waiters[i] = start_waiter();
    for (int i = 0; i < 3; i++) {
        pulse_once();
        cr_assert_eq(worker_finish(waiters[i]), SYNC_OK);
        cr_assert(i == 2 || wait_queue_holds(waiters[i + 1]->thread));
    }
}

Test(wait, a_waiter_leaves_the_lock_idle_but_pins_the_block)
{
    Worker *waiter = start_waiter();
    assert_word(state_of(&word), 0);
    sync_table_deflate();
    cr_assert_not_null(block_of(&word));

    pulse_once();
    cr_assert_eq(worker_finish(waiter), SYNC_OK);
    sync_table_deflate();
    assert_word(word, 0); /* It slept on until the lock was free, so it needed no event. */
}

Test(wait, a_pulsed_thread_joins_the_waiters_once_the_pulser_sleeps)
{
    Worker *waiter = start_waiter();
    enter(&word, me);
    monitor_pulse(&word, me);
    sync_thread_sleep(me, &(Wait){.kind = WAIT_SLEEP, .event = me->event});
    worker_await_sleep(waiter, WAIT_LOCK);
    assert_word(state_of(&word), 0x041);
    leave(&word, me);
    cr_assert_eq(worker_finish(waiter), SYNC_OK);
}

/* Stands in for a sleep, and lands a pulse just as that sleep times out. */
static SyncResult time_out_into_a_pulse(SyncThread *self, const Wait *wait)
{
    self->block = sync_thread_block;
    cr_assert_eq(wait->kind, WAIT_PULSE);
    pulse_once();
    return SYNC_TIMED_OUT;
}

Test(wait, a_pulse_that_lands_as_the_timeout_fires_is_not_lost)
{
    SyncThread *waiter = thread_with_id(2);
    waiter->block = time_out_into_a_pulse;
    enter(&word, waiter);
    cr_assert_eq(monitor_wait(&word, waiter, 60 * 1000), SYNC_OK);
    cr_assert_eq(monitor_owner(&word), 2);
    cr_assert_eq(event_wait(waiter->event, DEADLINE_PAST, NOT_ALERTABLE), SYNC_TIMED_OUT, "Q2");
}

Test(wait, a_pulse_passes_over_an_interrupted_waiter)
{
    Worker *first = start_waiter();
    Worker *second = start_waiter();
    enter(&word, me);
    sync_thread_alert(first->thread, ALERT_INTERRUPT);
    monitor_pulse(&word, me);
    leave(&word, me);
    cr_assert_eq(worker_finish(first), SYNC_ALERTED);
    cr_assert_eq(worker_finish(second), SYNC_OK);
}

Test(wait, an_interrupt_after_a_pulse_ends_the_wait_with_the_lock_held)
{
    Worker *waiter = start_waiter();
    enter(&word, me);
    monitor_pulse(&word, me);
    sync_thread_alert(waiter->thread, ALERT_INTERRUPT);
    leave(&word, me);
    cr_assert_eq(worker_finish(waiter), SYNC_ALERTED);
}

static SyncResult wait_once(Worker *self)
{
    enter(self->header, self->thread);
    return monitor_wait(self->header, self->thread, TIMEOUT_FOREVER);
}

Test(wait, an_abort_does_not_wait_for_the_lock)
{
    Worker *waiter = worker_start(wait_once, &word, 0);
    worker_await_sleep(waiter, WAIT_PULSE);
    enter(&word, me);
    sync_thread_alert(waiter->thread, ALERT_ABORT);
    cr_assert_eq(worker_finish(waiter), SYNC_ALERTED);
    assert_word(state_of(&word), LOCK_HELD);
    cr_assert(!block_of(&word)->waiting.first && block_of(&word)->in_wait_count == 0);
}
