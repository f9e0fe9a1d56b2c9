/* input.h: standard input for the running program, behind Console.ReadLine and Console.ReadKey. */
#ifndef VM_TOOLS_TERMINAL_INPUT_H
#define VM_TOOLS_TERMINAL_INPUT_H

#include "vm/state/runtime.h"

/* The callback for RuntimeOptions.read. A line comes without its line end. Keys come only from a
 * terminal. */
InputResult input_read(InputKind kind, Buffer *line);

#endif
