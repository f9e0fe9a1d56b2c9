/* signal.c: handlers for signals. The only signal that ever comes is SIGINT, for Ctrl-C. */
#include <signal.h>

#include "vm/tools/web/posix/browser.h"

static struct sigaction actions[NSIG];

int sigaction(int number, const struct sigaction *action, struct sigaction *earlier)
{
    if (earlier)
        *earlier = actions[number];
    if (action)
        actions[number] = *action;
    return 0;
}

sighandler_t signal(int number, sighandler_t handler)
{
    struct sigaction earlier;
    sigaction(number, &(struct sigaction){.sa_handler = handler}, &earlier);
    return earlier.sa_handler;
}

int raise(int number)
{
    sighandler_t handler = actions[number].sa_handler;
    if (actions[number].sa_flags & (int)SA_RESETHAND)
        signal(number, SIG_DFL);
    if (handler == SIG_DFL)
        browser_die_of_signal();
    else if (handler != SIG_IGN)
        handler(number);
    return 0;
}

/* syncvm signals a thread only to end a write that has blocked, and here none does. */
int pthread_kill(pthread_t thread, int number)
{
    (void)thread, (void)number;
    return 0;
}
