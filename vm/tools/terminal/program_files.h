/* program_files.h: finding and reading the files that make up a program.
 *
 * A folder is a C# program by the .NET SDK's rules: its .cs files and those below it, except in its
 * own bin/ and obj/, and in any folder whose name starts with a dot.
 */
#ifndef VM_TOOLS_TERMINAL_PROGRAM_FILES_H
#define VM_TOOLS_TERMINAL_PROGRAM_FILES_H

#include "bytecode/support/source.h"

/* Reads the file or the folder `sources->name`, and then the C# files in `also`. A folder is read
 * in the order of its names' bytes. A file that several paths lead to is read once. */
bool program_files_read(Sources *sources, const char *const *also, size_t also_count,
                        Diagnostic *error);

/* Whether the path is a folder that holds a C# program. */
bool program_files_is_program_folder(const char *path);

/* Whether the path leads to one of the files. */
bool program_files_include(const Sources *sources, const char *path);

#endif
