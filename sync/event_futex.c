/* event_futex.c: an event that is one word of our own memory. Linux only.
 *
 * futex(WAIT, &word, expected) sleeps unless the word differs from `expected`, and
 * futex(WAKE, &word, n) wakes up to n sleepers. The kernel compares and sleeps in one step,
 * so a change made just after we last looked cannot be missed.
 *
 *      31              16 15              1   0
 *     +------------------+-----------------+-----+
 *     |   alert count    |  sleeper count  | SET |
 *     +------------------+-----------------+-----+
 *
 * The sleeper count lets a set skip the system call. The alert count means nothing: it is
 * there so that an alert changes the word.
 */
#include <limits.h>
#include <linux/futex.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "sync/system.h"

#define FUTEX_SET         (1u << 0)
#define FUTEX_ONE_SLEEPER (1u << 1)
#define FUTEX_SLEEPERS    0x0000fffeu
#define FUTEX_ONE_ALERT   (1u << 16)

typedef struct {
    Event base;
    _Atomic uint32_t word;
} FutexEvent;

/* May return early, for a signal or for no reason. The BITSET form takes a deadline on the
 * monotonic clock instead of a duration, so a retry does not stretch the wait. */
static void sleep_if_equal(_Atomic uint32_t *word, uint32_t expected, Deadline deadline)
{
    struct timespec until = timespec_from_ns(deadline);
    syscall(SYS_futex, word, FUTEX_WAIT_BITSET_PRIVATE, expected,
            deadline == DEADLINE_NEVER ? NULL : &until, NULL, FUTEX_BITSET_MATCH_ANY);
}

/* The kernel uses the address only as a name, so the word may have been freed already (E5). */
static void wake(_Atomic uint32_t *word, int count)
{
    syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, count, NULL, NULL, 0);
}

static Event *futex_create(const void *cookie)
{
    (void)cookie;
    FutexEvent *event = malloc(sizeof *event);
    if (!event)
        return NULL;
    *event = (FutexEvent){.base = {&futex_manager}};
    return &event->base;
}

static void futex_destroy(Event *event)
{
    free(event);
}

static void futex_set(Event *event)
{
    _Atomic uint32_t *word = &((FutexEvent *)event)->word;
    /* Release pairs with the acquires in futex_wait: the woken thread sees our writes. */
    if (atomic_fetch_or_explicit(word, FUTEX_SET, memory_order_release) & FUTEX_SLEEPERS)
        wake(word, 1);
}

static SyncResult futex_wait(Event *event, Deadline deadline, const atomic_bool *alerted)
{
    _Atomic uint32_t *word = &((FutexEvent *)event)->word;
    /* Every read of the word acquires, pairing with futex_set and futex_alert. */
    uint32_t seen = atomic_load_explicit(word, memory_order_acquire);
    uint32_t counted = 0; /* Our share of the sleeper count. */
    for (;;) {
        /* Until we have slept once, the flag is for those who came before us (E4). */
        bool take = (seen & FUTEX_SET) && (counted || !(seen & FUTEX_SLEEPERS));
        bool leave = take || is_alerted(alerted) || deadline_has_passed(deadline);

        /* Leaving is a CAS too. It fails if a set, which counted on us, has come meanwhile. */
        uint32_t next = seen - counted + (leave ? 0 : FUTEX_ONE_SLEEPER) - (take ? FUTEX_SET : 0);
        if ((counted || next != seen) &&
            !atomic_compare_exchange_weak_explicit(word, &seen, next, memory_order_acquire,
                                                   memory_order_acquire))
            continue;
        if (take)
            return SYNC_OK;
        if (leave)
            return is_alerted(alerted) ? SYNC_ALERTED : SYNC_TIMED_OUT;

        counted = FUTEX_ONE_SLEEPER;
        sleep_if_equal(word, next, deadline);
        seen = atomic_load_explicit(word, memory_order_acquire);
    }
}

static void futex_alert(Event *event)
{
    _Atomic uint32_t *word = &((FutexEvent *)event)->word;
    /* Release pairs with futex_wait: whoever sees the new count sees its `alerted` flag. */
    if (atomic_fetch_add_explicit(word, FUTEX_ONE_ALERT, memory_order_release) & FUTEX_SLEEPERS)
        wake(word, INT_MAX);
}

const SyncManager futex_manager = {
    .name = "futex",
    .create = futex_create,
    .destroy = futex_destroy,
    .set = futex_set,
    .wait = futex_wait,
    .alert = futex_alert,
};
