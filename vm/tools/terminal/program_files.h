/* program_files.h: finding and reading the files that make up a program.
 *
 * A folder is a C# program by the .NET SDK's rules: its .cs files and those below it, except in its
 * own bin/ and obj/, and in any folder whose name starts with a dot.
 */
#ifndef VM_TOOLS_TERMINAL_PROGRAM_FILES_H
#define VM_TOOLS_TERMINAL_PROGRAM_FILES_H

#include "bytecode/module/module.h"
#include "bytecode/support/source.h"

/* Reads the file or the folder `sources->name`, then the files in `also`, and then `harness` unless
 * that is NULL. A folder is read in the order of its names' bytes. A file that several paths lead
 * to is read once. */
bool program_files_read(Sources *sources, const char *const *also, size_t also_count,
                        const char *harness, Diagnostic *error);

/* As load_module, but it also takes several scripts. They are loaded in order, as by the REPL's
 * :load, so each can use what those before it declare, and the last `main` is the entry point.
 * A program with a harness must start there, and must have no way to end before that does. */
Module *program_files_load(Sources *sources, Diagnostic *error);

/* Whether the path is a folder that holds a C# program. */
bool program_files_is_program_folder(const char *path);

/* Whether the path leads to one of the files. */
bool program_files_include(const Sources *sources, const char *path);

#endif
