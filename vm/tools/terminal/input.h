/* input.h: standard input for the running program, behind Console.ReadLine and Console.ReadKey. */
#ifndef VM_TOOLS_TERMINAL_INPUT_H
#define VM_TOOLS_TERMINAL_INPUT_H

#include "vm/state/runtime.h"

/* The callback for RuntimeOptions.read. A line comes without its line end. Keys come only from a
 * terminal. */
InputResult input_read(InputKind kind, Buffer *line);

/* The rest are for a debugger that shares standard input with the program. */

/* From now on the program gets only what input_supply gives it, and leaves the descriptor alone.
 * This waits for a read that is under way. If the program was reading from a terminal, what has
 * been typed of its line so far is kept for it. */
void input_suspend(void);
/* Lets it read the descriptor again, and shows the part of a line that was kept. */
void input_resume(void);

/* Adds to what the program has yet to read. */
void input_supply(Span text);
/* While input is suspended, the program finds its end after what has been supplied. */
void input_supply_end(void);
/* Whether the program is waiting for more than it has been given. */
bool input_is_wanted(void);
/* Moves what the program has read ahead, and not asked for, to the end of `out`. */
void input_take_unread(Buffer *out);

#endif
