/* save.h: the command `:save FILE`. */
#ifndef VM_TOOLS_REPL_SAVE_H
#define VM_TOOLS_REPL_SAVE_H

#include "bytecode/support/diagnostic.h"

/* Writes the session's code as a program, in the language that the file's name says, and tells the
 * user of anything that is missing from it. */
bool save_session(const char *path, Diagnostic *error);

#endif
