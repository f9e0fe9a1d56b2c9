/* embedded.h: text files that the Makefile builds into the program, as an array for each folder. */
#ifndef BYTECODE_CSHARP_COMMON_EMBEDDED_H
#define BYTECODE_CSHARP_COMMON_EMBEDDED_H

#include <stdbool.h>

typedef struct {
    const char *name;             /* NULL marks the end of the array. */
    const unsigned char *text;    /* The file's contents, followed by a zero byte. */
    const unsigned char *outline; /* Likewise, of a C# file: its unindented lines of code. */
    bool has_extensions;          /* It is a C# file that declares an extension method. */
} EmbeddedFile;

#endif
