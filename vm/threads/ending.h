/* ending.h: when a program ends: with its last foreground thread, or at a failure. */
#ifndef VM_THREADS_ENDING_H
#define VM_THREADS_ENDING_H

#include "vm/state/thread.h"

/* Makes every thread stop where it is, without running its finallys. The first status counts. */
void runtime_end(int status);

/* The exit status, once every thread has ended. */
int runtime_status(void);

/* As runtime_end, but the program has not failed. The thread list must be locked. */
void runtime_exit(int status);

/* Makes the thread leave the interpreter, wherever it is, without running its finallys.
 * The thread list must be locked. */
void thread_abort(Thread *thread);

/* A program ends with its last thread that is not in the background. The thread list must be
 * locked. */
void thread_set_background(ThreadObject *object, bool is_background);

/* Call these as a thread starts and as it ends. The thread list must be locked. */
void ending_add_thread(const Thread *thread);
void ending_remove_thread(const Thread *thread);

#endif
