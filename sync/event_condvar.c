/* event_condvar.c: an event made of a flag, a mutex and a condition variable.
 *
 * This is the plainest of the three, so read it first. .NET on Unix builds its events this way.
 */
#include <stdlib.h>

#include "sync/system.h"

typedef struct {
    Event base;
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    bool is_set;
    uint32_t sleepers;
} CondvarEvent;

static Event *condvar_create(const void *cookie)
{
    (void)cookie;
    CondvarEvent *event = malloc(sizeof *event);
    if (!event)
        return NULL;
    *event = (CondvarEvent){.base = {&condvar_manager}, .mutex = PTHREAD_MUTEX_INITIALIZER};
    if (!system_condition_init(&event->changed)) {
        free(event);
        return NULL;
    }
    return &event->base;
}

static void condvar_destroy(Event *base)
{
    CondvarEvent *event = (CondvarEvent *)base;
    pthread_cond_destroy(&event->changed);
    pthread_mutex_destroy(&event->mutex);
    free(event);
}

static void condvar_set(Event *base)
{
    CondvarEvent *event = (CondvarEvent *)base;
    pthread_mutex_lock(&event->mutex);
    event->is_set = true;
    pthread_cond_signal(&event->changed); /* Inside the mutex, for E5. */
    pthread_mutex_unlock(&event->mutex);
}

static SyncResult condvar_wait(Event *base, Deadline deadline, const atomic_bool *alerted)
{
    CondvarEvent *event = (CondvarEvent *)base;
    pthread_mutex_lock(&event->mutex);
    bool may_take = event->sleepers == 0; /* E4 */
    event->sleepers++;
    /* The flag is tested first. A thread that a signal woke must not leave without it, or the
     * other sleepers would lie beside a set event. */
    while (!(may_take && event->is_set) && !is_alerted(alerted) && !deadline_has_passed(deadline)) {
        if (deadline == DEADLINE_NEVER)
            pthread_cond_wait(&event->changed, &event->mutex);
        else
            system_condition_wait(&event->changed, &event->mutex, deadline);
        may_take = true;
    }
    event->sleepers--;
    bool taken = may_take && event->is_set;
    if (taken)
        event->is_set = false;
    pthread_mutex_unlock(&event->mutex);
    if (taken)
        return SYNC_OK;
    return is_alerted(alerted) ? SYNC_ALERTED : SYNC_TIMED_OUT;
}

static void condvar_alert(Event *base)
{
    CondvarEvent *event = (CondvarEvent *)base;
    pthread_mutex_lock(&event->mutex);
    pthread_cond_broadcast(&event->changed);
    pthread_mutex_unlock(&event->mutex);
}

const SyncManager condvar_manager = {
    .name = "condvar",
    .create = condvar_create,
    .destroy = condvar_destroy,
    .set = condvar_set,
    .wait = condvar_wait,
    .alert = condvar_alert,
};
