/* replaced.h: what happens to a declaration when a later one takes its name.
 *
 * The old one stays in the module, since old code calls it and old objects are of its class. It is
 * renamed, as from F to F_old1, so that listings and stack traces can tell the two apart.
 */
#ifndef VM_TOOLS_REPL_REPLACED_H
#define VM_TOOLS_REPL_REPLACED_H

#include "bytecode/csharp/compiler.h"

/* Renames what the code that was added since `mark` has replaced, and writes a note for the user on
 * what still uses it. The world must be stopped. */
void replaced_rename(Module *module, CsharpSession *csharp, ModuleMark mark, bool is_csharp,
                     Buffer *note);

#endif
