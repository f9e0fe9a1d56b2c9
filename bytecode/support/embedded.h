/* embedded.h: text files that the Makefile builds into the program, as an array for each folder. */
#ifndef BYTECODE_SUPPORT_EMBEDDED_H
#define BYTECODE_SUPPORT_EMBEDDED_H

typedef struct {
    const char *name;          /* NULL in the last of an array. */
    const unsigned char *text; /* It ends in a zero byte. */
} EmbeddedFile;

#endif
