/* read_memory.h: what the debugger needs from the system that POSIX does not give in one way. */
#ifndef VM_TOOLS_DEBUG_READ_MEMORY_H
#define VM_TOOLS_DEBUG_READ_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Copies from any address in this process. Returns false, instead of crashing, for a bad one. */
bool read_memory(uintptr_t address, void *into, size_t size);

#endif
