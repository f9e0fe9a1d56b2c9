/* thread.c: why a thread could not be started. */
#include "vm/state/thread.h"

const char thread_no_memory[] = "There is no memory for another thread.";
const char thread_no_ids[] = "The limit of 2,147,483,647 thread ids has been reached.";
const char thread_already_started[] = "The thread has already been started.";
