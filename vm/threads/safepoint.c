/* safepoint.c: stopping the world, which is to have every managed thread *safe*: standing still at
 * a place where its stack can be read, and touching no object. A thread that is not safe is
 * *running*.
 *
 * The thread that wants the world stopped asks every other to call thread_poll (poll.h), and sleeps
 * until the count of running threads is 0. The thread list's lock guards every variable here.
 */
#include "vm/threads/safepoint.h"

#include "gc/heap.h"
#include "sync/spin.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"

/* How many threads are running, as opposed to safe. */
static uint32_t running;
/* The thread that has stopped the world or is waiting for it to stop; or NULL. */
static Thread *stopper;
/* The *parked* threads: those that wait for the world to resume, linked by `next_parked`. */
static Thread *parked;
static int64_t stopped_at_ns;
/* The world may not be stopped again before this; see safepoint_resume_world. */
static Deadline next_stop = DEADLINE_PAST;

typedef struct {
    Event *event;
    Deadline deadline;
} TimedWait;

static void wait_for_event(void *context)
{
    const TimedWait *wait = context;
    event_wait(wait->event, wait->deadline, NOT_ALERTABLE);
}

void safepoint_sleep(Thread *self, Deadline deadline)
{
    thread_list_unlock();
    collector->while_blocked(wait_for_event, &(TimedWait){self->resume, deadline});
    thread_list_lock();
}

void safepoint_reset(void)
{
    next_stop = DEADLINE_PAST;
}

bool safepoint_is_wanted(void)
{
    return stopper != NULL;
}

void safepoint_become_safe(Thread *self)
{
    /* The saved top of our stack is now exact, so the collector need scan no further. */
    mutator_trust_top(&self->mutator, true);
    if (--running == 0 && stopper)
        event_set(stopper->resume);
}

void safepoint_become_running(Thread *self)
{
    if (stopper) {
        self->is_parked = true;
        self->next_parked = parked;
        parked = self;
        while (self->is_parked) /* safepoint_resume_world adds us to `running`. */
            safepoint_sleep(self, DEADLINE_NEVER);
    } else {
        running++;
    }
    mutator_trust_top(&self->mutator, false);
}

void safepoint_stop_world(Thread *self)
{
    safepoint_become_safe(self);
    /* One thread at a time may stop the world. If another is doing so, park as any thread would. */
    while (stopper || !deadline_has_passed(next_stop)) {
        if (stopper) {
            safepoint_become_running(self); /* This sleeps until the other resumes the world. */
            safepoint_become_safe(self);
        } else {
            safepoint_sleep(self, next_stop);
        }
    }

    stopper = self;
    stopped_at_ns = host.now_ns();
    spin_suspend(true);
    /* A thread that finds its stack limit at 0 calls thread_poll, and becomes safe there. */
    for (uint32_t i = 0; i < thread_list_count(); i++)
        thread_set_stack_limit(thread_list_at(i), 0);
    while (running > 0)
        safepoint_sleep(self, DEADLINE_NEVER);
}

/* A thread that collects in a loop must not starve the others. So the parked threads count as
 * running from this moment, even before they wake, and the next stop has to wait for them. Also,
 * the world gets to run for as long as it was stopped, unless a person stopped it to look. */
void safepoint_resume_world(Thread *self)
{
    int64_t now = host.now_ns();
    bool has_delayed_others = thread_list_count() > 1 || parked;
    bool is_debugger_or_repl = self->sync.id == 0; /* Those are not managed threads. */
    next_stop =
        !is_debugger_or_repl && has_delayed_others ? now + (now - stopped_at_ns) : DEADLINE_PAST;
    stopper = NULL;
    spin_suspend(false);
    for (; parked; parked = parked->next_parked) {
        running++;
        parked->is_parked = false;
        event_set(parked->resume);
    }
    safepoint_become_running(self);
}

void safepoint_hold(Thread *self)
{
    self->is_held = !runtime.is_ending;
    safepoint_become_safe(self);
    while (self->is_held)
        safepoint_sleep(self, DEADLINE_NEVER);
    safepoint_become_running(self);
}

void safepoint_release(Thread *thread)
{
    if (thread->is_held)
        event_set(thread->resume);
    thread->is_held = false;
}

void thread_call_out(Thread *self, void (*call)(void *context), void *context)
{
    thread_list_lock();
    safepoint_become_safe(self);
    thread_list_unlock();
    collector->while_blocked(call, context);
    thread_list_lock();
    safepoint_become_running(self);
    thread_list_unlock();
}
