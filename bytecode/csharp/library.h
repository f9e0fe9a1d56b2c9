/* library.h: the text of the files in library/, which the Makefile builds into the program. */
#ifndef BYTECODE_CSHARP_LIBRARY_H
#define BYTECODE_CSHARP_LIBRARY_H

typedef struct {
    const char *name;
    const unsigned char *text; /* It ends in a zero byte. */
} LibraryFile;

/* The last has no name. */
extern const LibraryFile library_files[];

#endif
