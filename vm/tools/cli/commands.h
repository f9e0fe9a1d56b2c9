/* commands.h: the subcommands that main.c dispatches to.
 *
 * vm/tools/cli/ is the syncvm program. It parses the command line, and connects the runtime and the
 * other tools to vm/tools/terminal/:
 *
 *     main           loads the file and chooses the subcommand; `build` and `dis`
 *     arguments      the options, and the text of --help
 *     run            `run` and `debug`
 *     explore        `explore`
 *     step           `step`
 *     listing        `dis --json`
 *     repl           `syncvm` with no file
 *     attach_client  `ps` and `attach`
 *     debug_input    the commands for `debug` and `attach`, from -c or standard input
 *     shared_input   divides standard input between the debugger and the program
 *     tracing        writes the files of --trace
 *     syncvm.bash    completion of the command line, for bash
 */
#ifndef VM_TOOLS_CLI_COMMANDS_H
#define VM_TOOLS_CLI_COMMANDS_H

#include "vm/tools/cli/arguments.h"

/* Each of these returns the exit status. */
int run_program(Module *module, const Arguments *arguments);     /* run.c */
int explore_program(Module *module, const Arguments *arguments); /* explore.c */
int step_program(Module *module, const Arguments *arguments);    /* step.c */
int run_repl(const Arguments *arguments);                        /* repl.c */
int list_programs(void);                                         /* attach_client.c */
int attach_to_program(const Arguments *arguments);               /* attach_client.c */

#endif
