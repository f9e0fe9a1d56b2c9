/* loader.h: the loader, which makes a verified module ready to run by filling in a Program
 * (vm/state/program.h). */
#ifndef VM_INTERPRETER_LOADER_H
#define VM_INTERPRETER_LOADER_H

#include "vm/state/program.h"

/* Loads the declarations of program->module that are not loaded yet: at first all, and in the REPL
 * the new ones. No managed thread may be running. Returns false, with nothing added, if memory runs
 * out. */
bool loader_load_new(Program *program);

/* As loader_load_new, and also translates one line of the REPL. Returns NULL if memory runs out. */
const Function *loader_add_fragment(Program *program, const Method *fragment);

void loader_unload(Program *program);

#endif
