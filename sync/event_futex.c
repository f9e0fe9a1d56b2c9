/* event_futex.c: an event that is one word of our own memory. Linux only.
 *
 * futex(WAIT, &word, expected) sleeps unless the word differs from `expected`, and
 * futex(WAKE, &word, n) wakes up to n sleepers. The kernel compares and sleeps in one step,
 * so a change made just after we last looked cannot be missed.
 *
 *      31              16 15              1   0
 *     +------------------+-----------------+-----+
 *     |    generation    |  sleeper count  | SET |
 *     +------------------+-----------------+-----+
 *
 * The sleeper count lets a set skip the system call. The generation goes up with each alert and
 * each set that is consumed, so that the word does not come back to a value that it had before.
 * Otherwise a thread that is slow to reach the kernel could miss all that happened meanwhile.
 */
#include <limits.h>
#include <linux/futex.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "sync/system.h"

#define FUTEX_SET            (1u << 0)
#define FUTEX_ONE_SLEEPER    (1u << 1)
#define FUTEX_SLEEPERS       0x0000fffeu
#define FUTEX_ONE_GENERATION (1u << 16)

typedef struct {
    Event base;
    _Atomic uint32_t word;
} FutexEvent;

/* A sleeper names one of 32 channels, and a wake can be limited to some. So an alert disturbs
 * only one in 32 of the threads that it is not meant for. */
static uint32_t channel_of(AlertWatch watch)
{
    return 1u << ((uintptr_t)watch.word * UINT64_C(0x9e3779b97f4a7c15) >> 59);
}

/* May return early, for a signal or for no reason. It takes a deadline on the monotonic clock
 * instead of a duration, so a retry does not stretch the wait. */
static void sleep_if_equal(_Atomic uint32_t *word, uint32_t expected, Deadline deadline,
                           uint32_t channel)
{
    struct timespec until = timespec_from_ns(deadline);
    syscall(SYS_futex, word, FUTEX_WAIT_BITSET_PRIVATE, expected,
            deadline == DEADLINE_NEVER ? NULL : &until, NULL, channel);
}

/* The kernel uses the address only as a name, so the word may have been freed already (E5). */
static void wake(_Atomic uint32_t *word, int count, uint32_t channels)
{
    syscall(SYS_futex, word, FUTEX_WAKE_BITSET_PRIVATE, count, NULL, NULL, channels);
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
        wake(word, 1, FUTEX_BITSET_MATCH_ANY);
}

/* Every read of the word in a wait acquires, pairing with futex_set and futex_alert. */
static bool change_word(_Atomic uint32_t *word, uint32_t *seen, uint32_t next)
{
    return atomic_compare_exchange_weak_explicit(word, seen, next, memory_order_acquire,
                                                 memory_order_acquire);
}

static uint32_t with_set_consumed(uint32_t word)
{
    return word - FUTEX_SET + FUTEX_ONE_GENERATION;
}

/* We are counted as a sleeper, and `seen` is the word as we left it. */
static SyncResult sleep_until_set(_Atomic uint32_t *word, uint32_t seen, Deadline deadline,
                                  AlertWatch watch)
{
    for (;;) {
        sleep_if_equal(word, seen, deadline, channel_of(watch));
        seen = atomic_load_explicit(word, memory_order_acquire);
        /* The flag is tested first, and giving up is a CAS that a new set would fail. A set wakes
         * only one of us, so none may leave while it is there. */
        SyncResult reason;
        while ((reason = reason_to_give_up(deadline, watch)) != SYNC_OK || (seen & FUTEX_SET)) {
            bool is_set = seen & FUTEX_SET;
            if (change_word(word, &seen,
                            (is_set ? with_set_consumed(seen) : seen) - FUTEX_ONE_SLEEPER))
                return is_set ? SYNC_OK : reason;
        }
    }
}

static SyncResult futex_wait(Event *event, Deadline deadline, AlertWatch watch)
{
    _Atomic uint32_t *word = &((FutexEvent *)event)->word;
    uint32_t seen = atomic_load_explicit(word, memory_order_acquire);
    for (;;) {
        if ((seen & FUTEX_SET) && !(seen & FUTEX_SLEEPERS)) { /* Otherwise it is theirs (E4). */
            if (change_word(word, &seen, with_set_consumed(seen)))
                return SYNC_OK;
            continue;
        }
        SyncResult reason = reason_to_give_up(deadline, watch);
        if (reason != SYNC_OK)
            return reason;
        if (change_word(word, &seen, seen + FUTEX_ONE_SLEEPER))
            return sleep_until_set(word, seen + FUTEX_ONE_SLEEPER, deadline, watch);
    }
}

static void futex_alert(Event *event, AlertWatch watch)
{
    _Atomic uint32_t *word = &((FutexEvent *)event)->word;
    /* Release pairs with change_word: whoever sees the new generation also sees the alert. */
    if (atomic_fetch_add_explicit(word, FUTEX_ONE_GENERATION, memory_order_release) &
        FUTEX_SLEEPERS)
        wake(word, INT_MAX, channel_of(watch));
}

static EventView futex_view(Event *event)
{
    _Atomic uint32_t *word = &((FutexEvent *)event)->word;
    uint32_t seen = atomic_load_explicit(word, memory_order_relaxed); /* It is only shown. */
    EventView view = {seen & FUTEX_SET, (seen & FUTEX_SLEEPERS) / FUTEX_ONE_SLEEPER, ""};
    snprintf(view.backing, sizeof view.backing, "futex word at %p", (void *)word);
    return view;
}

const SyncManager futex_manager = {
    .name = "futex",
    .create = futex_create,
    .destroy = futex_destroy,
    .set = futex_set,
    .wait = futex_wait,
    .alert = futex_alert,
    .view = futex_view,
};
