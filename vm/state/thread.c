/* thread.c: the message for each reason why a thread could not be started. */
#include "vm/state/thread.h"

const char *thread_start_problem(ThreadStartResult result)
{
    static const char *const problems[] = {
        [THREAD_STARTED] = NULL,
        [THREAD_ALREADY_STARTED] = "The thread has already been started.",
        [THREAD_NO_MEMORY] = "There is no memory for another thread.",
        [THREAD_NO_IDS] = "The limit of 2,147,483,647 thread ids has been reached.",
        [THREAD_TOO_MANY] = "The limit of 10,000 live threads has been reached.",
        [THREAD_REFUSED] = "The system refused to start another thread.",
    };
    return problems[result];
}
