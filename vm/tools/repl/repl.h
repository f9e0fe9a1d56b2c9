/* repl.h: the prompt at which people type bytecode, C# and debugger commands.
 *
 * vm/tools/repl/ is the REPL (read-eval-print loop). It never touches a terminal: all its input and
 * output go through callbacks, so any front end can use it. Each file calls only those below it:
 *
 *     repl            starts the runtime, and reads one line after another
 *     prompt_command  runs `:thread`, `help`, the debugger's commands and the like
 *     save            `:save`
 *     help            the text of `help`
 *     pending         collects code that takes several lines
 *     paste           looks at the lines to come, so that pasted code means what it does in a file
 *     recognize       tells a command from code
 *     session         adds code to the running program, runs it, and waits for it
 *     fragment        makes a line of bytecode into a small method
 *     replaced        renames what has been declared again, and says what still uses it
 *     journal         the record of the code that has been accepted
 *     backlog         the lines that have arrived, and have yet to run
 *     status          the report after each line: the stack, and which threads are blocked
 *     prompt_thread   the managed threads that run the lines, one for each `:thread`
 *     narrator        describes what the locks did, from the event log
 *     outbox          carries the program's output to the REPL's own thread
 *     io              the front end's callbacks
 */
#ifndef VM_TOOLS_REPL_REPL_H
#define VM_TOOLS_REPL_REPL_H

#include "vm/tools/repl/io.h"

/* Runs until the input ends or the user quits. Returns false if there were too few threads or too
 * little memory to start. Either way, the caller must then call repl_close.
 *
 * Unless `keeps_monitor_events`, locks use events that wake their waiters in order, in place of the
 * kind that `options` names. */
bool repl_run(const ReplIo *io, RuntimeOptions options, bool is_csharp, bool keeps_monitor_events);

/* Ends the program's threads, waits for them, and frees everything. */
void repl_close(void);

/* Adds each word that Tab may offer, with a newline after it. Call it only from within `read`. */
void repl_list_words(Buffer *words);

#endif
