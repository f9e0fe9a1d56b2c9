/* system_limits.h: how much memory and how many CPUs this process may use. On Linux, a container
 * sets its limits through *control groups*, which the kernel shows as files. */
#ifndef VM_STATE_SYSTEM_LIMITS_H
#define VM_STATE_SYSTEM_LIMITS_H

#include <stddef.h>
#include <stdint.h>

/* The least of the machine's memory, the process's resource limits and its container's limit. */
size_t system_limits_memory_bytes(void);

/* The CPUs that the process may run on, but no more than its container's share of CPU time, rounded
 * up. As in .NET, it is worked out once. */
uint32_t system_limits_cpus(void);

typedef enum { RESOURCE_MEMORY_BYTES, RESOURCE_CPUS } Resource;

/* The container's limit alone, or UINT64_MAX if it has none. `root` goes before /proc and /sys, and
 * is "" except in a test. */
uint64_t system_limits_of_container(const char *root, Resource resource);

#endif
