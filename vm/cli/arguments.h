/* arguments.h: the command line, parsed. */
#ifndef VM_CLI_ARGUMENTS_H
#define VM_CLI_ARGUMENTS_H

#include "vm/runtime.h"

typedef enum { COMMAND_RUN, COMMAND_BUILD, COMMAND_DIS, COMMAND_HELP, COMMAND_VERSION } Command;

typedef struct {
    Command command;
    const char *file;
    const char *output; /* For build. */

    RuntimeOptions runtime; /* All but where the output goes. */
    bool wants_stats;
} Arguments;

extern const char arguments_help[];

/* Returns false for wrong usage, with the reason in `error`, which then has no place. */
bool arguments_parse(int count, char **words, Arguments *arguments, Diagnostic *error);

#endif
