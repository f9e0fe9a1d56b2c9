/* output.h: the program's output, and the runtime's reports of failures. */
#ifndef VM_THREADS_OUTPUT_H
#define VM_THREADS_OUTPUT_H

#include "vm/state/runtime.h"

/* What follows a report that there was no memory to finish. */
extern const char runtime_no_memory_for_report[];

/* Hands the text to `write`, and frees it. */
bool runtime_write(Stream stream, Buffer *text);

/* The rest are for a running thread, with its state saved. */

/* As runtime_write. Returns false if the thread must end, and once aborted, it writes nothing. */
bool runtime_print(Thread *self, Stream stream, Buffer *text);

/* Gives a debugger, if there is one, the chance to stop here. */
void runtime_trap(Thread *self, Trap trap);

/* Prints the report, and then traps. */
void runtime_report_failure(Thread *self, Buffer *report);

#endif
