/* interval.c: opens and ends intervals as events are recorded, and finds each wake-up's cause.
 *
 * An *interval*, such as "thread 2 holds gate", lasts from one event to a later one; history.h has
 * the kinds. While open, it is stored in the Subject of its thread or object, which has a slot for
 * each interval that can be open at once. When it ends, it moves from there to history.intervals.
 */
#include "vm/tools/trace/interval.h"

History history;

#define AS_NAME(kind, name) name,
const char *const interval_names[INTERVAL_KIND_COUNT] = {INTERVAL_KINDS(AS_NAME)};

/* The activity of a thread that is blocked, by what it waits for. */
static const IntervalKind activity_of_wait[] = {
    [WAIT_LOCK] = INTERVAL_ASLEEP,  [WAIT_PULSE] = INTERVAL_WAITING,
    [WAIT_JOIN] = INTERVAL_JOINING, [WAIT_SLEEP] = INTERVAL_SLEEPING,
    [WAIT_WORK] = INTERVAL_IDLE,
};

/* Ends the interval in this slot at the newest event. Does nothing if the slot is empty. */
static void end(Interval *open)
{
    if (!open->from.number)
        return;
    Interval *kept = ring_add(&history.intervals, open->from.number <= HISTORY_EVENTS);
    subject_release(kept->subject); /* The slot may hold an old interval, which is dropped. */
    *kept = *open;
    kept->to = history.end;
    *open = (Interval){0};
}

/* Does nothing if the slot has an open interval, as it has when an owner enters its lock again. */
static void begin(Interval *slot, IntervalKind kind, const TraceEvent *event)
{
    if (!slot->from.number)
        *slot = (Interval){kind, event->at, .subject = subject_retain(event->subject), event->site};
}

void interval_end_all(Subject *subject)
{
    end(&subject->activity);
    end(&subject->queued);
    end(&subject->entering);
    end(&subject->running);
    end(&subject->held_or_alive);
}

void interval_set_job(Subject *thread, const char *name)
{
    Interval *open = &thread->running;
    if (name && open->from.number && strcmp(name, open->subject->name) == 0)
        return;
    end(open);
    Subject *job = name ? subject_new(0, name) : NULL;
    if (job)
        *open = (Interval){INTERVAL_RUNNING, history.end, .subject = job};
}

static Moment take(Moment *pending)
{
    Moment taken = *pending;
    *pending = (Moment){0};
    return taken;
}

/* Returns the event that ended a thread's wait: an interrupt, a pulse, a set of the lock's
 * auto-reset event, or the end of the thread being joined. A wait that has timed out has no cause.
 */
static Moment cause_of_waking(Subject *self, const TraceEvent *event)
{
    if (event->detail != SYNC_OK)
        return event->detail == SYNC_ALERTED ? take(&self->interrupt) : (Moment){0};
    if (self->activity.kind == INTERVAL_WAITING || self->activity.kind == INTERVAL_IDLE)
        return take(&self->pulse);
    return event->subject ? event->subject->last_wakeup : (Moment){0};
}

/* A thread that goes for a lock is no longer queued in Monitor.Wait. If it was pulsed before it
 * fell asleep, it has had no LOG_WOKEN, so the pulse becomes the cause of this event. */
static void leave_wait_queue(Subject *self, TraceEvent *event)
{
    end(&self->queued);
    event->cause = take(&self->pulse);
}

static void begin_alive(Subject *thread, const TraceEvent *event)
{
    Moment start = {event->at.number, event->at.ns, (uint32_t)event->detail};
    thread->held_or_alive = (Interval){INTERVAL_ALIVE, start, .subject = subject_retain(thread)};
}

static void update_own_thread(Subject *self, TraceEvent *event)
{
    switch (event->kind) {
    case LOG_SPINNING:
    case LOG_CONTENDED:
        if (event->kind == LOG_CONTENDED || event->detail == WAIT_LOCK) {
            leave_wait_queue(self, event);
            begin(&self->entering, INTERVAL_ENTERING, event);
        }
        if (event->kind == LOG_SPINNING)
            begin(&self->activity, INTERVAL_SPINNING, event);
        break;
    case LOG_ACQUIRED:
        leave_wait_queue(self, event);
        end(&self->entering);
        if (event->subject)
            begin(&event->subject->held_or_alive, INTERVAL_HOLDING, event);
        break;
    case LOG_GAVE_UP:
        end(&self->entering);
        break;
    case LOG_RELEASED:
        if (event->subject && event->detail == 0)
            end(&event->subject->held_or_alive);
        break;
    case LOG_WAITING:
        begin(&self->queued, INTERVAL_QUEUED, event);
        break;
    case LOG_PARKED:
    case LOG_SLEPT:
        begin(&self->activity, event->is_idle ? INTERVAL_IDLE : activity_of_wait[event->detail],
              event);
        break;
    case LOG_WOKEN:
        end(&self->queued);
        break;
    case LOG_EVENT_SET:
        if (event->subject)
            event->subject->last_wakeup = event->at;
        break;
    case LOG_THREAD_ENDED:
        self->last_wakeup = event->at;
        interval_end_all(self);
        break;
    case LOG_COLLECTING:
        begin(&self->activity, INTERVAL_COLLECTING, event);
        break;
    default:
        break;
    }
}

/* `other` is the thread that the event starts, interrupts or pulses. */
static void update_other_thread(Subject *other, const TraceEvent *event)
{
    if (event->kind == LOG_THREAD_STARTED) {
        begin_alive(other, event);
    } else if (event->kind == LOG_INTERRUPTED) {
        other->interrupt = event->at;
    } else {
        other->pulse = event->at;
        end(&other->queued);
    }
}

void interval_update(Subject *self, TraceEvent *event)
{
    LogKind kind = event->kind;
    if (kind == LOG_WOKEN)
        event->cause = cause_of_waking(self, event);
    /* An activity ends at the thread's next event, with three exceptions. A collection lasts until
     * LOG_COLLECTED. A spinner may inflate the lock and spin on. And a thread whose wait completes
     * a deadlock reports that and sleeps on. */
    if (self->activity.kind == INTERVAL_COLLECTING ? kind == LOG_COLLECTED
                                                   : kind != LOG_INFLATED && kind != LOG_DEADLOCKED)
        end(&self->activity);
    update_own_thread(self, event);

    bool names_thread = kind == LOG_THREAD_STARTED || kind == LOG_INTERRUPTED || kind == LOG_PULSED;
    Subject *other = names_thread ? subject_find(subject_key_of_thread(event->detail)) : NULL;
    if (other)
        update_other_thread(other, event);
}
