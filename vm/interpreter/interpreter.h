/* interpreter.h: the one loop that runs translated code.
 *
 * vm/interpreter/ takes a verified module and runs it.
 *
 *     loader.h        makes the module's tables, statics and strings, and calls the translator
 *     translator.h    turns stack instructions into ops on slots (vm/state/code.h)
 *     virtual.h       builds the tables of virtual methods
 *     interpreter.c   runs the ops; steps.h says what each simple op does
 *     thread_start.h  starts a thread, which then runs that loop
 */
#ifndef VM_INTERPRETER_INTERPRETER_H
#define VM_INTERPRETER_INTERPRETER_H

#include "vm/state/thread.h"

/* Runs the thread from its `ip` and `fp`. Returns true at a FINISH: its first method has returned,
 * with any result in fp[0]. Returns false if it has failed or has been aborted. */
bool interpret(Thread *self);

/* What Op.handler must hold for an op of this kind. */
uintptr_t interpreter_handler(OpKind kind);

#endif
