/* output.h: writing to descriptors and files. A write returns 0, or the errno of a failure. */
#ifndef VM_TOOLS_TERMINAL_OUTPUT_H
#define VM_TOOLS_TERMINAL_OUTPUT_H

#include "bytecode/support/span.h"

/* Nothing is buffered, so there is nothing to flush, however the process ends. */
int output_write(int descriptor, const char *bytes, size_t length);

/* The first failure to write to standard output, or to standard error after `2>&1`; or 0. */
int output_problem(void);

/* Writes a whole file. If that fails, or the process is ended meanwhile, any file that had the name
 * is still as it was. A device, a pipe or one of our standard streams is simply written to. */
int output_replace_file(const char *path, Span contents);

/* What can be known to stand in the way of that, before there is anything to write. */
int output_check_file(const char *path);

/* Whether both paths lead to one file. */
bool output_is_same_file(const char *a, const char *b);

#endif
