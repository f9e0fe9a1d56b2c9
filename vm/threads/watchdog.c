/* watchdog.c: the path by which every managed thread goes to sleep, and the *watchdog*: the thread
 * that started the program, which waits until every managed thread has ended or they have
 * deadlocked. The thread list's lock guards every variable here. */
#include "vm/threads/watchdog.h"

#include "gc/heap.h"
#include "sync/log.h"
#include "vm/inspect/deadlock.h"
#include "vm/inspect/report.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/threads/output.h"
#include "vm/threads/safepoint.h"

/* Threads that hand a lock back and forth are often all asleep for an instant, with a wake-up on
 * its way. To wake the watchdog each time would be slow. So after one false alarm nobody wakes it,
 * and it looks again by itself this much later. */
#define RECHECK_MS 10

static Event *wakeup;
static bool will_recheck, has_reported;
static uint32_t stalled; /* How many threads are in a wait that only another thread can end. */

void watchdog_reset(void)
{
    will_recheck = has_reported = false;
}

bool watchdog_open(void)
{
    wakeup = host.thread_events->create(NULL);
    return wakeup != NULL;
}

void watchdog_close(void)
{
    event_destroy(wakeup);
    wakeup = NULL;
}

void watchdog_wake_if_needed(void)
{
    if (thread_list_count() == 0 || (stalled == thread_list_count() && !will_recheck)) {
        will_recheck = true;
        event_set(wakeup);
    }
}

static bool has_writes_to_cancel(void)
{
    return runtime.is_ending && runtime.options.cancel_writes && thread_list_count() > 0;
}

void watchdog_notice_ending(void)
{
    if (has_writes_to_cancel())
        event_set(wakeup);
}

static void cancel_writes(void)
{
    for (uint32_t i = 0; i < thread_list_count(); i++)
        if (thread_list_at(i)->system_id) /* Otherwise it has not begun, and has no `native`. */
            runtime.options.cancel_writes(thread_list_at(i)->native);
}

/* Whether this thread's wait closes a new cycle of threads that wait for each other's locks. If
 * every thread is stuck, there is no warning, because the watchdog is about to print the full
 * report. `stalled` does not count this thread yet. */
static bool needs_warning(Thread *self)
{
    return !runtime.options.is_interactive && deadlock_may_have_cycle(self) &&
           deadlock_has_new_cycle(self) &&
           !(stalled + 1 == thread_list_count() && deadlock_is_total());
}

/* Prints a warning for each cycle that this wait closes, and returns with the wait recorded in
 * self->wait. Stopping the world and printing both let other threads run. The thread is not asleep
 * then, so it clears its wait around them, and afterwards tests for a cycle again. */
static void warn_of_cycles(Thread *self, const Wait *wait)
{
    for (self->wait = wait; needs_warning(self); self->wait = wait) {
        Buffer report = {0};
        self->wait = NULL;
        safepoint_stop_world(self); /* The report walks the heap, to name the locks. */
        self->wait = wait;
        if (deadlock_has_new_cycle(self)) {
            buffer_add_text(&report, "syncvm: warning: ");
            report_cycle(&report, self);
            deadlock_mark_cycle(self);
        }
        self->wait = NULL;
        safepoint_resume_world(self);

        thread_list_unlock();
        if (report.length > 0) {
            log_tell_text(LOG_DEADLOCKED, self->sync.id, buffer_text(&report));
            runtime_print(self, STREAM_ERROR, &report);
        }
        thread_list_lock();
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
    bool stalls = deadlock_is_possible_in(wait);
    thread_list_lock();
    warn_of_cycles(self, wait);
    stalled += stalls;
    safepoint_become_safe(self);
    watchdog_wake_if_needed();
    thread_list_unlock();

    Sleep sleep = {sleeper, wait, SYNC_OK};
    collector->while_blocked(sleep_on_event, &sleep);

    thread_list_lock();
    self->wait = NULL;
    stalled -= stalls;
    deadlock_notice_waking(wait);
    safepoint_become_running(self);
    thread_list_unlock();
    return sleep.result;
}

static void watch(void *found_deadlock)
{
    for (bool was_woken = true;;) {
        Buffer report = {0};
        thread_list_lock();
        bool has_ended = thread_list_count() == 0;
        bool is_deadlocked =
            !has_ended && !has_reported && stalled == thread_list_count() && deadlock_is_total();
        if (is_deadlocked)
            report_deadlock(&report);
        has_reported |= is_deadlocked;
        if (has_writes_to_cancel() && !was_woken)
            cancel_writes();
        bool rechecks = will_recheck = was_woken || has_writes_to_cancel();
        thread_list_unlock();

        if (is_deadlocked) {
            log_tell_text(LOG_DEADLOCKED, 0, buffer_text(&report));
            runtime_write(STREAM_ERROR, &report);
        }
        *(bool *)found_deadlock = is_deadlocked;
        if (has_ended || is_deadlocked)
            return;
        was_woken = event_wait(wakeup, rechecks ? deadline_after(RECHECK_MS) : DEADLINE_NEVER,
                               NOT_ALERTABLE) == SYNC_OK;
    }
}

bool watchdog_run(void)
{
    bool found_deadlock;
    collector->while_blocked(watch, &found_deadlock);
    return found_deadlock;
}
