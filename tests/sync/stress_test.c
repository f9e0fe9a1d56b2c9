/* stress_test.c: real threads on one monitor. Each test checks its total, then that all is at rest.
 */
#include "tests/sync/fixture.h"

SYNC_SUITE(stress);

#define THREADS 6
#define ROUNDS  4000

static Header word;
static long inside, entered; /* Guarded by the monitor. */
static _Atomic long claimed;
static _Atomic uint32_t first_hash;
static Worker *_Atomic workers[THREADS];

static void hold_briefly(Worker *self, uint32_t choice)
{
    cr_assert_eq(++inside, 1);
    entered++;
    if (choice % 16 == 0)
        sched_yield();
    inside--;
    if (choice % 5 == 0)
        monitor_pulse(&word, self->thread);
    if (choice % 23 == 0)
        monitor_wait(&word, self->thread, choice % 8 == 0);
}

static SyncResult do_everything(Worker *self)
{
    for (int round = 0; round < ROUNDS; round++) {
        uint32_t choice = sync_thread_next_hash(self->thread);
        Worker *victim = workers[choice % THREADS];
        if (choice % 29 == 0 && victim)
            sync_thread_alert(victim->thread, ALERT_INTERRUPT);
        if (choice % 101 == 0) {
            uint32_t hash = hash_of(&word, self->thread);
            uint32_t earlier = atomic_exchange(&first_hash, hash);
            cr_assert(earlier == 0 || earlier == hash);
        }
        if (monitor_enter(&word, self->thread, (int32_t)(choice % 3) - 1) == SYNC_OK) {
            claimed++;
            hold_briefly(self, choice >> 8);
            leave(&word, self->thread);
        }
        sync_thread_clear_alert(self->thread, ALERT_INTERRUPT);
    }
    return SYNC_OK;
}

static void stress_with(const SyncManager *manager, uint32_t spin_rounds)
{
    host.monitor_events = manager;
    host.spin_rounds = spin_rounds;
    word = first_hash = 0;
    for (int i = 0; i < THREADS; i++)
        workers[i] = worker_start(do_everything, &word, 0);
    for (int i = 0; i < THREADS; i++)
        worker_finish(workers[i]);

    const SyncBlock *block = block_of(&word);
    cr_assert(entered == claimed && entered > 0, "%s", manager->name);
    assert_word(state_of(&word) & ~LOCK_WAKING, 0);
    cr_assert(!block->owner && !block->in_wait_count && !block->waiting.first);
    Event *event = lock_event(&block->lock);
    bool is_set = event && event_wait(event, DEADLINE_PAST, NOT_ALERTABLE) == SYNC_OK;
    cr_assert_eq(is_set, state_of(&word) == LOCK_WAKING, "L2, with %s", manager->name);
}

Test(stress, enters_timeouts_waits_pulses_interrupts_and_hashes_mix_safely)
{
    for (const SyncManager *const *manager = host_managers; *manager; manager++) {
        stress_with(*manager, 30);
        stress_with(*manager, 0);
    }
}

#define OBJECTS 20000
static Header objects[OBJECTS];
static int visits[OBJECTS];

static SyncResult visit_each_object(Worker *self)
{
    for (int i = 0; i < OBJECTS; i++) {
        if ((i + self->thread->id) % 3 == 0)
            hash_of(&objects[i], self->thread);
        enter(&objects[i], self->thread);
        visits[i]++;
        leave(&objects[i], self->thread);
    }
    return SYNC_OK;
}

Test(stress, racing_inflaters_leave_each_object_at_most_one_block)
{
    for (int i = 0; i < THREADS; i++)
        workers[i] = worker_start(visit_each_object, NULL, 0);
    for (int i = 0; i < THREADS; i++)
        worker_finish(workers[i]);

    uint32_t inflated = 0;
    for (int i = 0; i < OBJECTS; i++) {
        cr_assert(visits[i] == THREADS && monitor_owner(&objects[i]) == 0);
        inflated += block_of(&objects[i]) != NULL;
    }
    cr_assert_eq(sync_table_in_use(), inflated);
}
