/* run.h: running a program, from loading it to its exit status. This is the way into vm/.
 *
 * vm/ runs a verified module. Its folders build on each other in this order:
 *
 *     state/        the structures of a running program
 *     inspect/      reading them: stacks, values, the heap and the wait-for graph
 *     threads/      waiting, safepoints, output, and ending the program
 *     services/     the instructions that are C functions; allocation and exceptions
 *     builtins/     the native methods that the C# library stands on
 *     interpreter/  the loader, the translator and the loop
 *
 * syncvm.h is the C API on top of this file. tools/ has the debugger, the REPL, the command line
 * and the rest of what is not the runtime proper; make/ has the build's rules.
 *
 * A process can run one program after another. The runtime never prints or exits by itself: all
 * text goes to RuntimeOptions.write. However a program ends, every managed thread has stopped when
 * runtime_close returns.
 */
#ifndef VM_RUN_H
#define VM_RUN_H

#include "vm/state/runtime.h"

/* One thread makes these calls, in this order. The first two return false if they have reported a
 * problem and ended the program. Call runtime_close in any case. */

/* Loads a verified module that has passed native_check. */
bool runtime_open(Module *module, const RuntimeOptions *options);
bool runtime_start_main(void);
/* In place of runtime_start_main, to let `syncvm attach` reach the program. Then attach_server_stop
 * must be called before runtime_close. */
bool runtime_start_main_with_attach(void);
/* Blocks until every thread has ended, and returns false; or until they deadlock, and then prints
 * the report and returns true. That happens at most once. */
bool runtime_wait(void);
/* Blocks until every thread has ended. If they deadlock, it ends them. */
void runtime_finish(void);
/* Does runtime_finish, frees the program and its heap, and returns the exit status. */
int runtime_close(void);

/* Makes thread ids and the like start afresh, as runtime_open does. No thread may be alive. */
void runtime_forget_threads(void);

#endif
