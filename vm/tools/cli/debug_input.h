/* debug_input.h: where a debugger's commands come from: the -c options, or else standard input. */
#ifndef VM_TOOLS_CLI_DEBUG_INPUT_H
#define VM_TOOLS_CLI_DEBUG_INPUT_H

#include "vm/tools/cli/arguments.h"

/* Gets the next command, or returns false if there are no more. `*position` starts at 0. The
 * console must be open. Off a terminal, it shows the prompt and the command as if typed there. */
bool debug_input_next(const Arguments *arguments, size_t *position, const char *prompt,
                      Buffer *line);

#endif
