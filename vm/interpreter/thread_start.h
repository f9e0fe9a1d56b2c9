/* thread_start.h: starting a managed thread. It is in this folder because the two depend on each
 * other: a new thread runs the interpreter, and the interpreter's `spawn` starts a thread. */
#ifndef VM_INTERPRETER_THREAD_START_H
#define VM_INTERPRETER_THREAD_START_H

#include "vm/services/services.h"

/* Starts a thread that calls the function with these arguments. `object` is the
 * program's Thread for it. The main thread has neither that nor a `starter`. */
ThreadStartResult thread_start(const Thread *starter, const Function *function,
                               const Value *arguments, ThreadObject *object);

/* Starts a thread that runs a tool's code, which may call the interpreter. It has no frames at
 * first. The name must outlive it. */
ThreadStartResult thread_start_for_tool(const char *name, bool (*body)(Thread *self),
                                        void *context);

/* The services for `spawn` and `start`. */
extern Service *const start_services[OPCODE_COUNT];

#endif
