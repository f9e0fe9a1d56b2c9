/* read_memory.h: reads memory at an address that the user has typed, which may be invalid. */
#ifndef VM_TOOLS_DEBUG_READ_MEMORY_H
#define VM_TOOLS_DEBUG_READ_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Copies a few bytes from any address in this process. If they cannot be read, it returns false
 * instead of crashing. */
bool read_memory(uintptr_t address, void *into, size_t size);

#endif
