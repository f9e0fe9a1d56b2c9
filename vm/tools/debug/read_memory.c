/* read_memory.c: reads memory at an address that may be invalid.
 *
 * The bytes are written to a pipe and read back. So it is the kernel that reads the address, and
 * where our own load would have crashed, `write` just fails with EFAULT.
 */
#include "vm/tools/debug/read_memory.h"

#include <unistd.h>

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
