/* ending.h: ending the program. As in .NET, it ends when its last foreground thread does, when it
 * calls Environment.Exit, or when any thread fails. Every thread that is left is then aborted. */
#ifndef VM_THREADS_ENDING_H
#define VM_THREADS_ENDING_H

#include "vm/state/thread.h"

/* Ends the program as a failure: every thread stops where it is, without running its finallys. It
 * does not wait for them. If the program is already ending, the earlier status stays. */
void runtime_end(int status);

/* As runtime_end, but with no failure; in the REPL, nothing. The thread list must be locked. */
void runtime_exit(int status);

/* Makes the thread leave the interpreter, wherever it is, without running its finallys.
 * The thread list must be locked. */
void thread_abort(Thread *thread);

/* Whether the thread keeps the program alive. */
bool thread_is_foreground(const Thread *thread);

/* Sets Thread.IsBackground. If that leaves no foreground thread, the program ends. The thread list
 * must be locked. */
void thread_set_background(ThreadObject *object, bool is_background);

/* These keep the count of foreground threads. Call them as a thread starts and as it ends, with the
 * thread list locked. */
void ending_add_thread(const Thread *thread);
void ending_remove_thread(const Thread *thread);

#endif
