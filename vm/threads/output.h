/* output.h: printing the program's output, and the runtime's reports of failures. All text goes to
 * RuntimeOptions.write; the runtime never writes to a file itself. */
#ifndef VM_THREADS_OUTPUT_H
#define VM_THREADS_OUTPUT_H

#include "vm/state/runtime.h"

/* The line that is added to a report which was cut short for lack of memory. */
extern const char runtime_no_memory_for_report[];

/* Passes the text to RuntimeOptions.write, frees it, and returns whether it was written. It may
 * block, so a running managed thread uses runtime_print instead. */
bool runtime_write(Stream stream, Buffer *text);

/* A running managed thread calls the functions below for itself, with its state saved. */

/* Writes and frees the text, with the thread safe (safepoint.h) meanwhile, so that a full pipe
 * holds up no collection. Returns false if it was not written. A thread that has been told to end
 * writes nothing. */
bool runtime_print(Thread *self, Stream stream, Buffer *text);

/* Gives a debugger, if there is one, the chance to stop here. */
void runtime_trap(Thread *self, Trap trap);

/* Prints and frees the report of a fatal failure, and then lets a debugger stop at it. */
void runtime_report_failure(Thread *self, Buffer *report);

#endif
