/* shared_input.h: divides standard input between the debugger and the program that it debugs.
 *
 * On a terminal, time decides: what is typed at the prompt is the debugger's, and what is typed
 * while the program runs and reads is the program's. Lines that are piped or pasted all arrive at
 * once, so there the text decides: a command is the debugger's, and any other line is the program's
 * if the program asks for input before the debugger has come to that line. A line that starts with
 * "<" is always the program's.
 *
 * None of this applies if the commands come from -c, since all the input is then the program's.
 * Only the console's thread calls these.
 */
#ifndef VM_TOOLS_CLI_SHARED_INPUT_H
#define VM_TOOLS_CLI_SHARED_INPUT_H

#include "bytecode/support/span.h"

/* Call this just after console_open. The debugger gets what the program has read ahead. */
void shared_input_open(void);
/* If the program is to run on without the debugger, call this just before console_close. The
 * program gets what the debugger has read ahead. */
void shared_input_close(void);

/* Call this every so often while the program runs. */
void shared_input_serve_program(void);
/* Call this once it has stopped, before the user is told so. */
void shared_input_stop_serving(void);

/* If the line starts with "<", gives the rest of it to the program and returns true. */
bool shared_input_forward(Span line);

#endif
