/* loader.h: making a verified module ready to run. */
#ifndef VM_INTERPRETER_LOADER_H
#define VM_INTERPRETER_LOADER_H

#include "vm/state/program.h"

/* Loads whatever its verified module has that it does not have yet. No managed thread may be
 * running. Returns false, with nothing added, if memory runs out. */
bool loader_load_new(Program *program);

/* Catches up, and translates the fragment. Returns NULL if memory runs out. */
const Function *loader_add_fragment(Program *program, const Method *fragment);

void loader_unload(Program *program);

/* Undoes what a run has done to the statics, and to the objects that the loader made. */
void loader_rewind(Program *program);

#endif
