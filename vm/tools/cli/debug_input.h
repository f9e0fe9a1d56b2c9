/* debug_input.h: where a debugger's commands come from: the -c options, or else standard input. */
#ifndef VM_TOOLS_CLI_DEBUG_INPUT_H
#define VM_TOOLS_CLI_DEBUG_INPUT_H

#include "vm/tools/cli/arguments.h"

/* Gets the next command, or returns false if there are no more. `*position` counts the -c options
 * that have been used, and starts at 0. The console must be open. A command that is not typed at a
 * terminal is written out after the prompt, as if it had been. */
bool debug_input_next(const Arguments *arguments, size_t *position, const char *prompt,
                      Buffer *line);

#endif
