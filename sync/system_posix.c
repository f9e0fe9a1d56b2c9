/* system_posix.c: system.h for systems other than Linux. */
#include "sync/system.h"

#include <unistd.h>

long system_usable_cpus(void)
{
    return sysconf(_SC_NPROCESSORS_ONLN);
}

uint64_t system_thread_id(void)
{
    return (uintptr_t)pthread_self();
}

void system_condition_init(pthread_cond_t *condition)
{
    pthread_cond_init(condition, NULL);
}

/* macOS times a condition only by the wall clock, which can be reset. The caller checks the
 * monotonic clock after each return, so a reset can lengthen a wait but never shorten it. */
void system_condition_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, Deadline deadline)
{
    struct timespec wall;
    clock_gettime(CLOCK_REALTIME, &wall);
    struct timespec until =
        timespec_from_ns(wall.tv_sec * NS_PER_SECOND + wall.tv_nsec + ns_until(deadline));
    pthread_cond_timedwait(condition, mutex, &until);
}
