/* job.h: which job a pool thread is running, and what the program would call that job.
 *
 * A *job* is an item of the thread pool's queue: a task, a callback, or the next step of an async
 * method. vm/inspect/described.h says how the class library marks these for the tools.
 */
#ifndef VM_TOOLS_DEBUG_JOB_H
#define VM_TOOLS_DEBUG_JOB_H

#include "vm/inspect/described.h"

/* The job that the library has given this thread, from the moment that the thread takes it off the
 * queue; or NULL. If the stack is too deep to search quickly, this returns `known`, which is to be
 * the last answer for the same thread. */
const Object *job_of(const Thread *thread, const Object *known);

/* Writes "the task Shop.Load", "the async method Shop.Save" or "the callback Shop.Tick". */
void job_write_name(Buffer *out, const Object *job);

/* A C# thread begins and ends in a method of the library's. This names one that has yet to run for
 * the program's method that it will call, so that it has that name from first to last. */
void job_name_thread(Thread *thread);

#endif
