/* repl.h: the prompt at which people type bytecode, C# and debugger commands. */
#ifndef VM_TOOLS_REPL_REPL_H
#define VM_TOOLS_REPL_REPL_H

#include "vm/state/runtime.h"

/* Runs until the input ends, and returns the exit status. Unless `keeps_monitor_events`, locks use
 * the events that wake their waiters in order, in place of those in `options`. */
int repl_run(RuntimeOptions options, bool is_csharp, bool keeps_monitor_events);

#endif
