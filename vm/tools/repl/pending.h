/* pending.h: code that takes several lines to type, such as a .method or a C# block.
 *
 * Its lines are collected until it is complete, and then passed to the session together.
 */
#ifndef VM_TOOLS_REPL_PENDING_H
#define VM_TOOLS_REPL_PENDING_H

#include "bytecode/support/span.h"

/* Whether any lines have been collected. */
bool pending_has_lines(void);

/* Takes a line of code, in the session's language. Code that is complete is declared or run, and
 * any other is kept. */
void pending_add_line(Span line);

/* Passes on the collected lines as they are. If they are incomplete, the user gets an error. */
void pending_submit(void);

void pending_discard(void);

#endif
