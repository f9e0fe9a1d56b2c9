/* output.h: writing to descriptors and files. A write returns 0, or the errno of a failure. */
#ifndef VM_CLI_OUTPUT_H
#define VM_CLI_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>

/* Nothing is buffered, so there is nothing to flush, however the process ends. */
int output_write(int descriptor, const char *bytes, size_t length);

/* Writes a whole file. If that fails, any file that had the name is still as it was. */
int output_replace_file(const char *path, const char *bytes, size_t length);

/* Whether both paths lead to one file. */
bool output_is_same_file(const char *a, const char *b);

#endif
