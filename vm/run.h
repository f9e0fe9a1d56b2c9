/* run.h: a program's run, from start to end. This is the way into vm/. */
#ifndef VM_RUN_H
#define VM_RUN_H

#include "vm/state/runtime.h"

/* A run is these calls, in this order and from one thread. The first two return false if they have
 * reported a problem and ended the program; runtime_close is due in any case. */

/* Loads a verified module, whose natives have been checked. */
bool runtime_open(Module *module, const RuntimeOptions *options);
bool runtime_start_main(void);
/* Returns false once every thread has ended; or true, once, when it has reported a deadlock. */
bool runtime_wait(void);
/* Waits until every thread has ended, and ends them at a deadlock. */
void runtime_finish(void);
/* Finishes, and returns the exit status. */
int runtime_close(void);

/* Under a deterministic host, this finishes, and makes all as it was after runtime_open. */
void runtime_rewind(void);

#endif
