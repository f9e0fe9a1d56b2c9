/* event_test.c: the promises of event.h, for every sync manager. */
#include <stdio.h>
#include <unistd.h>

#include "tests/sync/fixture.h"

SYNC_SUITE(event);

/* The body has a new event of each manager's in turn. */
#define FOR_EACH_EVENT(event)                                                    \
    for (const SyncManager *const *manager = host_managers; *manager; manager++) \
        for (Event *event = (*manager)->create(NULL); event; event_destroy(event), event = NULL)

#define assert_wait(event, deadline, expected) \
    cr_assert_eq(event_wait(event, deadline, NOT_ALERTABLE), expected, "%s", (event)->manager->name)

typedef struct {
    Event *event;
    _Atomic uint32_t alerted;
    _Atomic long kernel_id;
    _Atomic int result; /* -1 while it waits. */
    pthread_t native;
} Sleeper;

static void *sleep_on_event(void *argument)
{
    Sleeper *sleeper = argument;
#ifdef __linux__
    sleeper->kernel_id = gettid();
#endif
    sleeper->result =
        (int)event_wait(sleeper->event, DEADLINE_NEVER, (AlertWatch){&sleeper->alerted, 1, 0});
    return NULL;
}

/* On Linux, returns only when the kernel has put the thread to sleep. */
static void start_sleeper(Sleeper *sleeper, Event *event)
{
    *sleeper = (Sleeper){.event = event, .result = -1};
    cr_assert_eq(pthread_create(&sleeper->native, NULL, sleep_on_event, sleeper), 0);
#ifdef __linux__
    await(sleeper->kernel_id != 0);
    const char *status = text_of("/proc/self/task/%ld/stat", sleeper->kernel_id);
    while (!strstr(read_file(status), ") S "))
        usleep(100);
#endif
}

static void alert_sleeper(Sleeper *sleeper)
{
    sleeper->alerted = 1;
    event_alert(sleeper->event, (AlertWatch){&sleeper->alerted, 1, 0});
}

static int finish_sleeper(Sleeper *sleeper)
{
    pthread_join(sleeper->native, NULL);
    return sleeper->result;
}

Test(event, remembers_one_set_and_no_more)
{
    FOR_EACH_EVENT(event)
    {
        assert_wait(event, DEADLINE_PAST, SYNC_TIMED_OUT);
        event_set(event);
        event_set(event);
        assert_wait(event, DEADLINE_NEVER, SYNC_OK);
        assert_wait(event, DEADLINE_PAST, SYNC_TIMED_OUT);
    }
}

Test(event, never_times_out_early)
{
    FOR_EACH_EVENT(event)
    {
        Deadline deadline = deadline_after(5);
        assert_wait(event, deadline, SYNC_TIMED_OUT);
        cr_assert_geq(host.now_ns(), deadline);
    }
}

Test(event, each_set_frees_one_sleeper)
{
    FOR_EACH_EVENT(event)
    {
        Sleeper sleepers[2];
        start_sleeper(&sleepers[0], event);
        start_sleeper(&sleepers[1], event);
        event_set(event);
        await(sleepers[0].result == SYNC_OK || sleepers[1].result == SYNC_OK);

        Sleeper *other = &sleepers[sleepers[0].result == SYNC_OK];
        alert_sleeper(other);
        cr_assert_eq(finish_sleeper(other), SYNC_ALERTED, "%s", event->manager->name);
        finish_sleeper(&sleepers[other == sleepers]);
    }
}

Test(event, an_alert_frees_only_its_target_and_sets_nothing)
{
    FOR_EACH_EVENT(event)
    {
        Sleeper bystander;
        Sleeper target;
        start_sleeper(&bystander, event);
        start_sleeper(&target, event);
        alert_sleeper(&target);
        cr_assert_eq(finish_sleeper(&target), SYNC_ALERTED, "%s", event->manager->name);
        cr_assert_eq(bystander.result, -1);

        event_set(event);
        cr_assert_eq(finish_sleeper(&bystander), SYNC_OK);
        assert_wait(event, DEADLINE_PAST, SYNC_TIMED_OUT);
    }
}

#define PASSES 30000

static void *pass_the_baton(void *event)
{
    for (int i = 0; i < PASSES; i++) {
        event_wait(event, DEADLINE_NEVER, NOT_ALERTABLE);
        event_set(event);
    }
    return NULL;
}

/* Each thread keeps arriving at an event that it has just set for another. If an event's state
 * can come round to what a slow arrival last saw, they all end up asleep beside it. */
Test(event, a_set_passed_from_thread_to_thread_is_never_dropped)
{
    FOR_EACH_EVENT(event)
    {
        pthread_t threads[3];
        for (int i = 0; i < 3; i++)
            cr_assert_eq(pthread_create(&threads[i], NULL, pass_the_baton, event), 0);
        event_set(event);
        for (int i = 0; i < 3; i++)
            pthread_join(threads[i], NULL);
        assert_wait(event, DEADLINE_PAST, SYNC_OK);
    }
}

#ifdef __linux__
Test(event, a_newcomer_cannot_snatch_a_set_from_a_sleeper)
{
    FOR_EACH_EVENT(event)
    {
        Sleeper sleeper;
        start_sleeper(&sleeper, event);
        event_set(event);
        assert_wait(event, DEADLINE_PAST, SYNC_TIMED_OUT);
        cr_assert_eq(finish_sleeper(&sleeper), SYNC_OK);
    }
}
#endif
