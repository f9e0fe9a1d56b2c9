/* help.h: what `help` says at the prompt. */
#ifndef VM_TOOLS_REPL_HELP_H
#define VM_TOOLS_REPL_HELP_H

#include <stdbool.h>

const char *repl_help(bool is_csharp);

#endif
