/* rewind.h: putting the heap back as it was after loading, to run one program many times. */
#ifndef VM_TOOLS_HEAP_REWIND_H
#define VM_TOOLS_HEAP_REWIND_H

#include "vm/state/program.h"

/* heap_rewind frees what a run has made. This undoes its changes to what the loader had made: the
 * statics, the literals' headers, and the exception that is kept for when memory runs out. */
void rewind_loaded_objects(Program *program);

#endif
