/* memory_limit.h: how much memory this process may use. */
#ifndef GC_MEMORY_LIMIT_H
#define GC_MEMORY_LIMIT_H

#include <stddef.h>

/* The least of the machine's memory, the process's resource limits and its container's limit. */
size_t memory_limit_bytes(void);

#endif
