/* copy.h: copying an array's elements in a scheduled run.
 *
 * MoveElements and CloneArray are one instruction each, but in a plain run another thread can act
 * between any two of their reads and writes. So here each read and each write counts as an
 * instruction, before which the threads may switch. A debugger steps x86's `rep movs` likewise.
 */
#ifndef VM_TOOLS_SCHEDULE_COPY_H
#define VM_TOOLS_SCHEDULE_COPY_H

#include "vm/state/runtime.h"

/* For RuntimeOptions.copy_elements. It copies in the same order as the builtins do. */
bool copy_in_steps(Thread *self, ElementCopy copy);

#endif
