/* activity.h: what a thread is doing, as several of the tools need to ask. */
#ifndef VM_TOOLS_DEBUG_ACTIVITY_H
#define VM_TOOLS_DEBUG_ACTIVITY_H

#include "vm/builtins/builtin.h"
#include "vm/state/thread.h"

/* Whether the thread is working on the class library's private locks and variables, such as those
 * inside a SemaphoreSlim. A method such as Monitor.Enter counts as part of its caller. */
bool activity_is_in_library(const Thread *thread);

/* Whether it is in a class of the library's that no program can name, such as the one that hands
 * work to the finalizer thread. */
bool activity_is_hidden(const Thread *thread);

/* Whether only another thread can wake it: it waits with no timeout (deadlock_is_stuck), or is in
 * Sleep(Infinite). The thread list must be locked. */
bool activity_sleeps_indefinitely(const Thread *thread);

/* Whether the thread, whose state must be saved, is inside a builtin that has this effect. */
bool activity_is_in_builtin(const Thread *thread, BuiltinEffect effect);

/* Whether it waits for an *orphaned* lock: one whose owner has ended without releasing it. */
bool activity_waits_for_orphan(const Thread *thread);

/* Whether it is a thread of the REPL that has come to the end of the last line typed for it. */
bool activity_awaits_line(const Thread *thread);

#endif
