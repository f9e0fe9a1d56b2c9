/* signals.c: blocking a signal would only send it to another thread, so to hold one back we put in
 * a handler that takes a note of it. */
#include "vm/tools/terminal/signals.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>

static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
#define NUMBER_COUNT (sizeof numbers / sizeof *numbers)

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER; /* It guards these two. */
static uint32_t holders;
static struct sigaction usual_actions[NUMBER_COUNT];

/* NOT_HOLDING, 0, or the signal that has come. Relaxed: it carries no other data. */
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

/* On another thread, this may still be starting when the hold ends. Then nobody would read the
 * note, but the usual action is back. */
static void take_note(int number)
{
    int seen = 0;
    if (!atomic_compare_exchange_strong_explicit(&held, &seen, number, memory_order_relaxed,
                                                 memory_order_relaxed) &&
        seen == NOT_HOLDING)
        raise(number);
}

void signals_hold(void)
{
    struct sigaction ours = {.sa_handler = take_note, .sa_flags = SA_RESTART};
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
            struct sigaction present; /* The console may have put in its own meanwhile. */
            if (sigaction(numbers[i], NULL, &present) == 0 && present.sa_handler == take_note)
                sigaction(numbers[i], &usual_actions[i], NULL);
        }
        int number = atomic_exchange_explicit(&held, NOT_HOLDING, memory_order_relaxed);
        if (number)
            raise(number);
    }
    pthread_mutex_unlock(&mutex);
}
