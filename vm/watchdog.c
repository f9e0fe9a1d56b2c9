/* watchdog.c: the roster's lock guards all of this. */
#include "vm/watchdog.h"

#include "gc/heap.h"
#include "vm/deadlock.h"
#include "vm/report.h"
#include "vm/roster.h"
#include "vm/runtime.h"
#include "vm/safepoint.h"

/* Threads that take turns are often all asleep for an instant, with a wake-up on its way.
 * After such a false alarm, the watchdog looks again by itself and ignores the bell until then. */
#define SNOOZE_MS 10

static Event *bell;
static bool is_snoozing;
static uint32_t stalled; /* The threads in a wait that only another thread can end. */

bool watchdog_open(void)
{
    is_snoozing = false;
    bell = host.thread_events->create(NULL);
    return bell != NULL;
}

void watchdog_close(void)
{
    event_destroy(bell);
    bell = NULL;
}

void watchdog_notice(void)
{
    if (roster_count() == 0 || (stalled == roster_count() && !is_snoozing)) {
        is_snoozing = true;
        event_set(bell);
    }
}

/* A total deadlock gets the full report instead. */
static bool needs_warning(Thread *self)
{
    return deadlock_may_have_cycle(self) && deadlock_has_new_cycle(self) &&
           !(stalled + 1 == roster_count() && deadlock_is_total());
}

/* Others run meanwhile, so it looks again afterwards. It leaves the thread signed in. */
static void warn_of_cycles(Thread *self, const Wait *wait)
{
    for (self->wait = wait; needs_warning(self); self->wait = wait) {
        Buffer report = {0};
        self->wait = NULL;
        safepoint_stop_world(self); /* The report walks the heap, to name the locks. */
        self->wait = wait;
        if (deadlock_has_new_cycle(self)) {
            report_cycle(&report, self);
            deadlock_mark_cycle(self);
        }
        self->wait = NULL;
        safepoint_resume_world(self);

        roster_unlock();
        if (report.length > 0)
            runtime_print(self, STREAM_ERROR, &report);
        roster_lock();
    }
}

typedef struct {
    SyncThread *sleeper;
    const Wait *wait;
    SyncResult result;
} Sleep;

static void sleep_on_event(void *context)
{
    Sleep *sleep = context;
    sleep->result = sync_thread_block(sleep->sleeper, sleep->wait);
}

SyncResult watchdog_block(SyncThread *sleeper, const Wait *wait)
{
    Thread *self = (Thread *)sleeper;
    bool stalls = deadlock_can_come_of(wait);
    roster_lock();
    warn_of_cycles(self, wait);
    stalled += stalls;
    safepoint_leave(self);
    watchdog_notice();
    roster_unlock();

    Sleep sleep = {sleeper, wait, SYNC_OK};
    heap_while_blocked(sleep_on_event, &sleep);

    roster_lock();
    self->wait = NULL;
    stalled -= stalls;
    deadlock_notice_waking(wait);
    safepoint_return(self);
    roster_unlock();
    return sleep.result;
}

static void watch(void *context)
{
    (void)context;
    bool has_reported = false;
    Deadline next_look = DEADLINE_NEVER;
    for (;;) {
        bool was_rung = event_wait(bell, next_look, ALARM_NONE) == SYNC_OK;
        roster_lock();
        bool has_ended = roster_count() == 0;
        bool is_deadlocked =
            !has_ended && !has_reported && stalled == roster_count() && deadlock_is_total();
        if (is_deadlocked) {
            Buffer report = {0};
            report_deadlock(&report);
            runtime_write(STREAM_ERROR, &report);
            has_reported = true;
        }
        is_snoozing = was_rung;
        next_look = is_snoozing ? deadline_after(SNOOZE_MS) : DEADLINE_NEVER;
        roster_unlock();

        if (has_ended)
            return;
        if (is_deadlocked && runtime.options.on_deadlock == ON_DEADLOCK_EXIT)
            runtime_end(STATUS_DEADLOCK);
    }
}

void watchdog_run(void)
{
    heap_while_blocked(watch, NULL);
}
