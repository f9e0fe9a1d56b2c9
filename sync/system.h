/* system.h: what the native host and its events need from the operating system.
 *
 * system_linux.c and system_posix.c each implement this; a build has one of them.
 */
#ifndef SYNC_SYSTEM_H
#define SYNC_SYSTEM_H

#include <pthread.h>
#include <stdbool.h>
#include <time.h>

#include "sync/host.h"

/* How many CPUs this process may run on. */
long system_usable_cpus(void);

/* The number by which the system's own tools know the calling thread. */
uint64_t system_thread_id(void);

/* A condition variable whose timed wait follows the host's clock. */
void system_condition_init(pthread_cond_t *condition);
void system_condition_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, Deadline deadline);

static inline struct timespec timespec_from_ns(int64_t ns)
{
    return (struct timespec){.tv_sec = (time_t)(ns / NS_PER_SECOND),
                             .tv_nsec = (long)(ns % NS_PER_SECOND)};
}

/* For the system calls that take a length of time instead of a moment. */
static inline int64_t ns_until(Deadline deadline)
{
    int64_t now = host.now_ns();
    return deadline > now ? deadline - now : 0;
}

/* Why a wait should end without a set; or SYNC_OK, if it should go on. */
static inline SyncResult reason_to_give_up(Deadline deadline, AlertWatch watch)
{
    if (watch_is_alerted(watch))
        return SYNC_ALERTED;
    return deadline_has_passed(deadline) ? SYNC_TIMED_OUT : SYNC_OK;
}

#endif
