/* help.h: the text that the REPL prints for `help`. */
#ifndef VM_TOOLS_REPL_HELP_H
#define VM_TOOLS_REPL_HELP_H

#include <stdbool.h>

const char *help_text(bool is_csharp);

#endif
