/* read_memory.c: the two questions of process.h. */
#include "vm/tools/debug/read_memory.h"

#include <unistd.h>

/* The kernel does the reading, into a pipe, and answers EFAULT where we would have crashed. */
bool read_memory(uintptr_t address, void *into, size_t size)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    bool was_read = write(ends[1], (const void *)address, size) == (ssize_t)size &&
                    read(ends[0], into, size) == (ssize_t)size;
    close(ends[0]);
    close(ends[1]);
    return was_read;
}
