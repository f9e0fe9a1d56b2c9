/* pthread.c: as much of <pthread.h> and of the clocks as syncvm uses, on green threads.
 *
 * No other thread can run in the middle of a function here, unless that waits. So no atomics are
 * needed. libc's own versions serve for the functions that have nothing to do, such as destroying.
 */
#include <emscripten/heap.h>
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "sync/system.h"
#include "vm/state/thread.h"
#include "vm/tools/web/posix/green_thread.h"

#define STACK_BYTES ((size_t)160 * 1024)
/* With one processor, a lock would never spin, and would behave unlike those in the lessons. */
#define PRETENDED_PROCESSORS 2
#define MEMORY_BYTES         (1024 * 1024 * 1024) /* Half of what WebAssembly may grow to. */

/* These are kept inside a pthread_mutex_t and a pthread_cond_t, whose initializers zero them. */
typedef struct {
    bool is_locked;
    ThreadQueue waiters;
} Mutex;
typedef ThreadQueue Condition;
_Static_assert(sizeof(Mutex) <= sizeof(pthread_mutex_t), "a Mutex must fit");
_Static_assert(sizeof(Condition) <= sizeof(pthread_cond_t), "a Condition must fit");

/* Time */

static int64_t ns_from_timespec(const struct timespec *time)
{
    return time->tv_sec * NS_PER_SECOND + time->tv_nsec;
}

/* What CLOCK_REALTIME is ahead of CLOCK_MONOTONIC. */
static int64_t wall_clock_lead_ns(void)
{
    static int64_t lead;
    struct timespec wall;
    if (lead == 0 && timespec_get(&wall, TIME_UTC))
        lead = ns_from_timespec(&wall) - green_thread_now_ns();
    return lead;
}

int clock_gettime(clockid_t clock, struct timespec *time)
{
    int64_t lead = clock == CLOCK_REALTIME ? wall_clock_lead_ns() : 0;
    *time = timespec_from_ns(green_thread_now_ns() + lead);
    return 0;
}

int nanosleep(const struct timespec *length, struct timespec *left)
{
    (void)left;
    green_thread_wait(NULL, green_thread_now_ns() + ns_from_timespec(length));
    return 0;
}

int usleep(unsigned microseconds)
{
    struct timespec length = timespec_from_ns(microseconds * INT64_C(1000));
    return nanosleep(&length, NULL);
}

int sched_yield(void)
{
    green_thread_yield();
    return 0;
}

long sysconf(int name)
{
    return name == _SC_NPROCESSORS_ONLN ? PRETENDED_PROCESSORS
           : name == _SC_PAGESIZE       ? EMSCRIPTEN_PAGE_SIZE
           : name == _SC_PHYS_PAGES     ? MEMORY_BYTES / EMSCRIPTEN_PAGE_SIZE
                                        : -1;
}

/* Threads */

int pthread_create(pthread_t *id, const pthread_attr_t *attributes, void *(*body)(void *),
                   void *argument)
{
    int state = PTHREAD_CREATE_JOINABLE;
    if (attributes)
        pthread_attr_getdetachstate(attributes, &state);
    GreenThread *thread = green_thread_start(body, argument, STACK_BYTES);
    if (!thread)
        return EAGAIN;
    thread->is_detached = state == PTHREAD_CREATE_DETACHED;
    *id = (pthread_t)thread;
    return 0;
}

int pthread_join(pthread_t id, void **result)
{
    (void)result;
    GreenThread *thread = (GreenThread *)id;
    if (!thread->has_ended)
        green_thread_wait(&thread->joiners, DEADLINE_NEVER);
    free(thread);
    return 0;
}

pthread_t pthread_self(void)
{
    return (pthread_t)green_thread_self();
}

void *pthread_getspecific(pthread_key_t key)
{
    return key < GREEN_THREAD_KEYS ? green_thread_self()->specific[key] : NULL;
}

int pthread_setspecific(pthread_key_t key, const void *value)
{
    if (key >= GREEN_THREAD_KEYS)
        return ENOMEM;
    green_thread_self()->specific[key] = (void *)value;
    return 0;
}

/* Mutexes */

int pthread_mutex_trylock(pthread_mutex_t *mutex)
{
    Mutex *own = (Mutex *)mutex;
    if (own->is_locked)
        return EBUSY;
    own->is_locked = true;
    return 0;
}

int pthread_mutex_lock(pthread_mutex_t *mutex)
{
    if (polls_left < 0) /* The time slice is over. */
        green_thread_yield();
    while (pthread_mutex_trylock(mutex) != 0)
        green_thread_wait(&((Mutex *)mutex)->waiters, DEADLINE_NEVER);
    return 0;
}

int pthread_mutex_unlock(pthread_mutex_t *mutex)
{
    Mutex *own = (Mutex *)mutex;
    own->is_locked = false;
    green_thread_wake_one(&own->waiters);
    return 0;
}

/* Condition variables */

int pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *attributes)
{
    (void)attributes;
    *(Condition *)condition = (Condition){0};
    return 0;
}

static int wait_unlocked(pthread_cond_t *condition, pthread_mutex_t *mutex, Deadline deadline)
{
    pthread_mutex_unlock(mutex);
    bool was_woken = green_thread_wait((Condition *)condition, deadline);
    pthread_mutex_lock(mutex);
    return was_woken ? 0 : ETIMEDOUT;
}

int pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex)
{
    return wait_unlocked(condition, mutex, DEADLINE_NEVER);
}

int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                           const struct timespec *until)
{
    return wait_unlocked(condition, mutex, ns_from_timespec(until) - wall_clock_lead_ns());
}

int pthread_cond_signal(pthread_cond_t *condition)
{
    green_thread_wake_one((Condition *)condition);
    return 0;
}

int pthread_cond_broadcast(pthread_cond_t *condition)
{
    green_thread_wake_all((Condition *)condition);
    return 0;
}
