/* paste.h: giving code that was pasted or piped the meaning that it has in a file.
 *
 * If the lines of the backlog are a whole program, they run as one. Otherwise they run a statement
 * or a declaration at a time, as if typed, and the lines after each decide two things: where it
 * ends, and what the names in it refer to if they are not declared yet.
 */
#ifndef VM_TOOLS_REPL_PASTE_H
#define VM_TOOLS_REPL_PASTE_H

#include "bytecode/support/span.h"

/* Call this whenever the backlog has been filled. */
void paste_start(void);

/* Call this before each line that starts a statement or a declaration. If the backlog's code is a
 * whole program, this runs it or reports its errors, empties the backlog, and returns true. */
bool paste_run_program(void);

/* Whether C# that is complete as it stands goes on in the backlog, as with an `else`. */
bool paste_continues(Span csharp);

/* Submits complete C#, or declarations of bytecode. If they do not compile alone but do with the
 * code that follows in the backlog, that is taken and submitted too. */
void paste_submit(const Buffer *code);

#endif
