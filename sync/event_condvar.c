/* event_condvar.c: an event made of a flag, a mutex and a queue of sleepers.
 *
 * This is the plainest of the three, so read it first. A set goes straight to the first sleeper,
 * as on Windows, and raises the flag only if there is none. Each sleeper brings its own condition
 * variable, so that waking one disturbs no other.
 */
#include <search.h>
#include <stdio.h>
#include <stdlib.h>

#include "sync/system.h"

/* The queue is a ring. POSIX's insque puts an element after another, and remque takes one out. */
typedef struct Sleeper {
    struct Sleeper *next, *previous;
    pthread_cond_t wakeup;
    AlertWatch watch;
    bool has_the_set;
} Sleeper;

typedef struct {
    Event base;
    pthread_mutex_t mutex;
    bool is_set;
    Sleeper head; /* No real sleeper: it stands between the last and the first. */
} CondvarEvent;

static Event *condvar_create(const void *cookie)
{
    (void)cookie;
    CondvarEvent *event = malloc(sizeof *event);
    if (!event)
        return NULL;
    *event = (CondvarEvent){.base = {&condvar_manager}, .mutex = PTHREAD_MUTEX_INITIALIZER};
    event->head.next = event->head.previous = &event->head;
    return &event->base;
}

static void condvar_destroy(Event *event)
{
    pthread_mutex_destroy(&((CondvarEvent *)event)->mutex);
    free(event);
}

static void condvar_set(Event *base)
{
    CondvarEvent *event = (CondvarEvent *)base;
    pthread_mutex_lock(&event->mutex);
    Sleeper *first = event->head.next;
    if (first != &event->head) {
        remque(first);
        first->has_the_set = true;
        pthread_cond_signal(&first->wakeup); /* Inside the mutex, or it might be gone (E5). */
    } else {
        event->is_set = true;
    }
    pthread_mutex_unlock(&event->mutex);
}

/* The mutex is held, except while asleep. */
static SyncResult sleep_in_queue(CondvarEvent *event, Deadline deadline, AlertWatch watch)
{
    Sleeper self = {.watch = watch};
    system_condition_init(&self.wakeup);
    insque(&self, event->head.previous);
    SyncResult result = SYNC_OK;
    while (!self.has_the_set && (result = reason_to_give_up(deadline, watch)) == SYNC_OK) {
        if (deadline == DEADLINE_NEVER)
            pthread_cond_wait(&self.wakeup, &event->mutex);
        else
            system_condition_wait(&self.wakeup, &event->mutex, deadline);
    }
    if (!self.has_the_set)
        remque(&self);
    pthread_cond_destroy(&self.wakeup);
    return result;
}

static SyncResult condvar_wait(Event *base, Deadline deadline, AlertWatch watch)
{
    CondvarEvent *event = (CondvarEvent *)base;
    pthread_mutex_lock(&event->mutex);
    SyncResult result = SYNC_OK;
    if (event->is_set)
        event->is_set = false;
    else
        result = sleep_in_queue(event, deadline, watch);
    pthread_mutex_unlock(&event->mutex);
    return result;
}

static void condvar_alert(Event *base, AlertWatch watch)
{
    CondvarEvent *event = (CondvarEvent *)base;
    pthread_mutex_lock(&event->mutex);
    Sleeper *sleeper = event->head.next;
    while (sleeper != &event->head && sleeper->watch.word != watch.word)
        sleeper = sleeper->next;
    if (sleeper != &event->head)
        pthread_cond_signal(&sleeper->wakeup);
    pthread_mutex_unlock(&event->mutex);
}

static EventView condvar_view(Event *event)
{
    CondvarEvent *own = (CondvarEvent *)event;
    pthread_mutex_lock(&own->mutex);
    EventView view = {.is_set = own->is_set};
    for (const Sleeper *at = own->head.next; at != &own->head; at = at->next)
        view.sleepers++;
    pthread_mutex_unlock(&own->mutex);
    snprintf(view.backing, sizeof view.backing, "condvar queue under the mutex at %p",
             (void *)&own->mutex);
    return view;
}

const SyncManager condvar_manager = {
    .name = "condvar",
    .create = condvar_create,
    .destroy = condvar_destroy,
    .set = condvar_set,
    .wait = condvar_wait,
    .alert = condvar_alert,
    .view = condvar_view,
};
