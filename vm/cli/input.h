/* input.h: standard input, for a program that reads it. */
#ifndef VM_CLI_INPUT_H
#define VM_CLI_INPUT_H

#include "vm/runtime.h"

/* For RuntimeOptions.read. A line comes without its line end. Keys come only from a terminal. */
InputResult input_read(InputKind kind, Buffer *line);

#endif
