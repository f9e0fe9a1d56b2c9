/* interval.c: a party has a place for each stretch that it can have open. */
#include "vm/tools/trace/interval.h"

History history;

#define AS_NAME(kind, name) name,
const char *const stretch_names[STRETCH_KIND_COUNT] = {STRETCH_KINDS(AS_NAME)};

_Static_assert(STRETCH_ASLEEP + WAIT_WORK == STRETCH_IDLE, "the sleeps follow WaitKind");

static void end(Stretch *open)
{
    if (!open->from.number)
        return;
    Stretch *kept = reel_add(&history.stretches, open->from.number <= HISTORY_EVENTS);
    party_release(kept->about);
    *kept = *open;
    kept->to = history.end;
    *open = (Stretch){0};
}

static void begin(Stretch *place, StretchKind kind, const Happened *event)
{
    if (!place->from.number)
        *place = (Stretch){kind, event->at, .about = party_retain(event->about), event->site};
}

void stretch_end_all(Party *party)
{
    end(&party->doing);
    end(&party->queued);
    end(&party->entering);
    end(&party->main);
}

static Moment take(Moment *message)
{
    Moment taken = *message;
    *message = (Moment){0};
    return taken;
}

static Moment cause_of_waking(Party *self, const Happened *event)
{
    if (event->detail != SYNC_OK)
        return event->detail == SYNC_ALERTED ? take(&self->interrupt) : (Moment){0};
    if (self->doing.kind == STRETCH_WAITING)
        return take(&self->pulse);
    return event->about ? event->about->wakes : (Moment){0};
}

/* If the thread was in Wait, that is over. It may have been pulsed without ever falling asleep. */
static void turn_to_lock(Party *self, Happened *event)
{
    end(&self->queued);
    event->cause = take(&self->pulse);
}

static void begin_life(Party *thread, const Happened *event)
{
    Moment start = {event->at.number, event->at.ns, (uint32_t)event->detail};
    thread->main = (Stretch){STRETCH_ALIVE, start, .about = party_retain(thread)};
}

static void follow_thread(Party *self, Happened *event)
{
    switch (event->kind) {
    case LOG_SPINNING:
    case LOG_CONTENDED:
        if (event->kind == LOG_CONTENDED || event->detail == WAIT_LOCK) {
            turn_to_lock(self, event);
            begin(&self->entering, STRETCH_ENTERING, event);
        }
        if (event->kind == LOG_SPINNING)
            begin(&self->doing, STRETCH_SPINNING, event);
        break;
    case LOG_ACQUIRED:
        turn_to_lock(self, event);
        end(&self->entering);
        if (event->about)
            begin(&event->about->main, STRETCH_HOLDING, event);
        break;
    case LOG_GAVE_UP:
        end(&self->entering);
        break;
    case LOG_RELEASED:
        if (event->about && event->detail == 0)
            end(&event->about->main);
        break;
    case LOG_WAITING:
        begin(&self->queued, STRETCH_QUEUED, event);
        break;
    case LOG_PARKED:
    case LOG_SLEPT:
        begin(&self->doing, STRETCH_ASLEEP + (StretchKind)event->detail, event);
        break;
    case LOG_WOKEN:
        end(&self->queued);
        break;
    case LOG_EVENT_SET:
        if (event->about)
            event->about->wakes = event->at;
        break;
    case LOG_THREAD_ENDED:
        self->wakes = event->at;
        stretch_end_all(self);
        break;
    case LOG_COLLECTING:
        begin(&self->doing, STRETCH_COLLECTING, event);
        break;
    default:
        break;
    }
}

static void follow_other_thread(Party *other, const Happened *event)
{
    if (event->kind == LOG_THREAD_STARTED) {
        begin_life(other, event);
    } else if (event->kind == LOG_INTERRUPTED) {
        other->interrupt = event->at;
    } else {
        other->pulse = event->at;
        end(&other->queued);
    }
}

void stretch_follow(Party *self, Happened *event)
{
    LogKind kind = event->kind;
    if (kind == LOG_WOKEN)
        event->cause = cause_of_waking(self, event);
    /* A spin goes on through an inflation, a sleep through the warning of the deadlock that it
     * closes, and a collection through what it frees. */
    if (self->doing.kind == STRETCH_COLLECTING ? kind == LOG_COLLECTED
                                               : kind != LOG_INFLATED && kind != LOG_DEADLOCKED)
        end(&self->doing);
    follow_thread(self, event);

    bool names_thread = kind == LOG_THREAD_STARTED || kind == LOG_INTERRUPTED || kind == LOG_PULSED;
    Party *other = names_thread ? party_find(party_key_of_thread(event->detail)) : NULL;
    if (other)
        follow_other_thread(other, event);
}
