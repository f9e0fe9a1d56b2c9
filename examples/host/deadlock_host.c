/* deadlock_host.c: a host that breaks deadlocks, as SQL Server does when it hosts the CLR.
 *
 * The runtime asks us for the event of each contended lock, and so every thread that blocks on a
 * lock passes through our wait function. That tells us who waits for which lock, and
 * syncvm_monitor_owner tells us who holds it. Together they make the wait-for graph. When a wait
 * closes a cycle, we pick a victim, and its wait throws.
 *
 *     make host
 */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <syncvm.h>

typedef struct {
    syncvm_cookie cookie; /* The lock that this event belongs to. */
    bool is_set;
} Event;

/* One for each thread that is in wait_for_event. */
typedef struct Waiter {
    struct Waiter *next;
    uint32_t thread;
    const Event *event;
    bool has_timeout, is_victim;
} Waiter;

/* One mutex and one condition for everything: slow, but easy to believe. */
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static Waiter *waiters;
static unsigned waiter_count;

/* The wait-for graph */

/* The owner of the lock that this one waits for, if that owner is stuck as well. A thread with a
 * timeout will give up by itself, and so will a victim. */
static Waiter *blocker_of(const Waiter *waiter)
{
    uint32_t owner = syncvm_monitor_owner(waiter->event->cookie);
    for (Waiter *other = waiters; other; other = other->next)
        if (other->thread == owner && !other->has_timeout && !other->is_victim)
            return other;
    return NULL;
}

/* Only a new wait can close a cycle. A database would sacrifice whichever transaction is the
 * cheapest to undo; we take the youngest thread. */
static void break_any_cycle(Waiter *newcomer)
{
    Waiter *victim = newcomer;
    Waiter *at = blocker_of(newcomer);
    for (unsigned steps = 0; at && at != newcomer && steps < waiter_count; steps++) {
        victim = at->thread > victim->thread ? at : victim;
        at = blocker_of(at);
    }
    if (at != newcomer)
        return;
    printf("host: deadlock: thread %u", victim->thread);
    at = victim;
    do
        printf(" -> thread %u", (at = blocker_of(at))->thread);
    while (at != victim);
    printf("; the victim is thread %u\n", victim->thread);
    victim->is_victim = true;
    pthread_cond_broadcast(&changed);
}

/* The sync manager */

static void *create_event(void *context, syncvm_cookie cookie)
{
    (void)context;
    Event *event = malloc(sizeof *event);
    if (event)
        *event = (Event){.cookie = cookie};
    return event;
}

static void destroy_event(void *context, void *event)
{
    (void)context;
    free(event);
}

static void set_event(void *context, void *event)
{
    (void)context;
    pthread_mutex_lock(&mutex);
    ((Event *)event)->is_set = true;
    pthread_cond_broadcast(&changed);
    pthread_mutex_unlock(&mutex);
}

static void alert(void *context, void *event)
{
    (void)context;
    (void)event;
    pthread_mutex_lock(&mutex);
    pthread_cond_broadcast(&changed);
    pthread_mutex_unlock(&mutex);
}

static struct timespec moment_after(int32_t milliseconds)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    long long nanoseconds = now.tv_nsec + milliseconds * 1000000LL;
    return (struct timespec){now.tv_sec + nanoseconds / 1000000000, nanoseconds % 1000000000};
}

static syncvm_wait_result sleep_until_done(Event *event, const Waiter *self, int32_t timeout_ms,
                                           const syncvm_wait *wait)
{
    struct timespec deadline = moment_after(self->has_timeout ? timeout_ms : 0);
    for (bool has_timed_out = false;;) {
        if (event->is_set) { /* This comes first, or a set could be left with nobody to take it. */
            event->is_set = false;
            return SYNCVM_WAIT_SET;
        }
        if (self->is_victim)
            return SYNCVM_WAIT_DEADLOCK;
        if (syncvm_wait_is_alerted(wait))
            return SYNCVM_WAIT_ALERTED;
        if (has_timed_out)
            return SYNCVM_WAIT_TIMED_OUT;
        if (self->has_timeout)
            has_timed_out = pthread_cond_timedwait(&changed, &mutex, &deadline) != 0;
        else
            pthread_cond_wait(&changed, &mutex);
    }
}

static syncvm_wait_result wait_for_event(void *context, void *event, int32_t timeout_ms,
                                         const syncvm_wait *wait)
{
    (void)context;
    pthread_mutex_lock(&mutex);
    Waiter self = {waiters, syncvm_wait_thread(wait), event, .has_timeout = timeout_ms >= 0};
    waiters = &self;
    waiter_count++;
    break_any_cycle(&self);

    syncvm_wait_result result = sleep_until_done(event, &self, timeout_ms, wait);

    for (Waiter **link = &waiters; *link; link = &(*link)->next) {
        if (*link == &self) {
            *link = self.next;
            break;
        }
    }
    waiter_count--;
    pthread_mutex_unlock(&mutex);
    return result;
}

/* The rest of hosting: output, a native function, and running. */

static bool show_output(void *context, syncvm_stream stream, const char *text, size_t length)
{
    (void)context;
    return stream != SYNCVM_OUTPUT || fwrite(text, 1, length, stdout) == length;
}

static const char *audit(void *context, const syncvm_value *arguments, syncvm_value *result)
{
    (void)context;
    (void)result;
    if (!arguments[0].as_string)
        return "an account needs a name";
    printf("host: %s has %d\n", arguments[0].as_string, arguments[1].as_int);
    return NULL;
}

int main(int count, char **words)
{
    if (count != 2) {
        fprintf(stderr, "usage: host FILE\n");
        return 2;
    }
    syncvm *vm = syncvm_create();
    if (!vm)
        return 1;
    syncvm_sync_manager manager = {NULL,      create_event,   destroy_event,
                                   set_event, wait_for_event, alert};
    syncvm_set_output(vm, show_output, NULL);

    int status = 2;
    if (!syncvm_set_sync_manager(vm, &manager) ||
        !syncvm_register_native(vm, "audit", "void(string, int)", audit, NULL) ||
        !syncvm_load_file(vm, words[1]) || !syncvm_run(vm, &status))
        fputs(syncvm_error(vm), stderr);
    syncvm_destroy(vm);
    return status;
}
