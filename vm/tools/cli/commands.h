/* commands.h: the subcommands that have a file of their own. Each returns the exit status. */
#ifndef VM_TOOLS_CLI_COMMANDS_H
#define VM_TOOLS_CLI_COMMANDS_H

#include "vm/tools/cli/arguments.h"

int run_program(Module *module, const Arguments *arguments);     /* run.c: both run and debug. */
int explore_program(Module *module, const Arguments *arguments); /* verdict.c */
int list_programs(void);                                         /* attach_client.c */
int attach_to_program(const Arguments *arguments);               /* attach_client.c */

#endif
