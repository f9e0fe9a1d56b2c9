/* system_linux.c: system.h for Linux. */
#include "sync/system.h"

#include <sched.h>
#include <unistd.h>

long system_usable_cpus(void)
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
    return sysconf(_SC_NPROCESSORS_ONLN);
}

uint64_t system_thread_id(void)
{
    return (uint64_t)gettid();
}

/* None of these calls allocates, so none can fail. */
void system_condition_init(pthread_cond_t *condition)
{
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

void system_condition_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, Deadline deadline)
{
    struct timespec until = timespec_from_ns(deadline);
    pthread_cond_timedwait(condition, mutex, &until);
}
