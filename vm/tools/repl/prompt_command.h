/* prompt_command.h: the REPL's own commands, such as `:thread` and `help`, and the debugger's. */
#ifndef VM_TOOLS_REPL_PROMPT_COMMAND_H
#define VM_TOOLS_REPL_PROMPT_COMMAND_H

#include "bytecode/support/span.h"

/* If the line is a command, runs it and returns true. Returns false if it is code, or blank. */
bool prompt_command_run(Span line);

/* For completion: adds the commands that start with a colon, and the topics of `help`. */
void prompt_command_list_words(Buffer *words);

#endif
