/* signals.c: installs handlers for the signals that end a process, and puts those signals off.
 *
 * Blocking a signal with a mask would only send it to another thread. So signals_hold installs a
 * handler that records the signal, and signals_release raises it again.
 */
#include "vm/tools/terminal/signals.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>

static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
#define NUMBER_COUNT (sizeof numbers / sizeof *numbers)

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER; /* It guards the next two. */
static uint32_t holders; /* How many calls of signals_hold are not yet released. */
static struct sigaction usual_actions[NUMBER_COUNT];

/* During a hold, the first signal that has come, or 0 if none has. Otherwise NOT_HOLDING.
 * Relaxed, since no other data is published with it. */
#define NOT_HOLDING (-1)
static atomic_int held = NOT_HOLDING;

void signals_catch(void (*handler)(int number))
{
    struct sigaction ours = {.sa_handler = handler, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < NUMBER_COUNT; i++) {
        struct sigaction earlier;
        if (sigaction(numbers[i], NULL, &earlier) == 0 && earlier.sa_handler != SIG_IGN)
            sigaction(numbers[i], &ours, NULL);
    }
}

/* This handler may start on one thread just as another thread ends the hold. Nobody would then
 * read `held` again, so the handler raises the signal itself, and the usual action takes it. */
static void record_signal(int number)
{
    int seen = 0;
    if (!atomic_compare_exchange_strong_explicit(&held, &seen, number, memory_order_relaxed,
                                                 memory_order_relaxed) &&
        seen == NOT_HOLDING)
        raise(number);
}

void signals_hold(void)
{
    struct sigaction ours = {.sa_handler = record_signal, .sa_flags = SA_RESTART};
    pthread_mutex_lock(&mutex);
    if (holders++ == 0) {
        atomic_store_explicit(&held, 0, memory_order_relaxed);
        for (size_t i = 0; i < NUMBER_COUNT; i++)
            if (sigaction(numbers[i], NULL, &usual_actions[i]) == 0 &&
                usual_actions[i].sa_handler != SIG_IGN)
                sigaction(numbers[i], &ours, &usual_actions[i]);
    }
    pthread_mutex_unlock(&mutex);
}

void signals_release(void)
{
    pthread_mutex_lock(&mutex);
    if (--holders == 0) {
        for (size_t i = 0; i < NUMBER_COUNT; i++) {
            struct sigaction present; /* The console may have installed its own handler since. */
            if (sigaction(numbers[i], NULL, &present) == 0 && present.sa_handler == record_signal)
                sigaction(numbers[i], &usual_actions[i], NULL);
        }
        int number = atomic_exchange_explicit(&held, NOT_HOLDING, memory_order_relaxed);
        if (number)
            raise(number);
    }
    pthread_mutex_unlock(&mutex);
}
