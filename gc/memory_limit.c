/* memory_limit.c: asking the system. Where there are no control groups, their files are simply
 * not found. */
#include "gc/memory_limit.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static void lower_to(size_t *limit, uint64_t bound)
{
    if (bound > 0 && bound < *limit)
        *limit = bound;
}

/* The file holds a number, or "max", which reads as 0. */
static void obey_file(size_t *limit, const char *root, const char *group, const char *name)
{
    char text[1024];
    snprintf(text, sizeof text, "%s%s/%s", root, group, name);
    FILE *file = fopen(text, "r");
    if (!file)
        return;
    if (fgets(text, sizeof text, file))
        lower_to(limit, strtoull(text, NULL, 10));
    fclose(file);
}

/* A group is also bound by every group above it. */
static void obey_group(size_t *limit, const char *root, char *group, const char *name)
{
    group[strcspn(group, "\n")] = '\0';
    for (char *slash = group; slash;) {
        obey_file(limit, root, group, name);
        slash = strrchr(group, '/');
        if (slash)
            *slash = '\0';
    }
}

static void obey_control_groups(size_t *limit)
{
    FILE *groups = fopen("/proc/self/cgroup", "r");
    if (!groups)
        return;
    char line[512];
    while (fgets(line, sizeof line, groups)) {
        char *version_1 = strstr(line, ":memory:");
        if (version_1)
            obey_group(limit, "/sys/fs/cgroup/memory", version_1 + strlen(":memory:"),
                       "memory.limit_in_bytes");
        else if (strncmp(line, "0::", 3) == 0)
            obey_group(limit, "/sys/fs/cgroup", line + 3, "memory.max");
    }
    fclose(groups);
}

size_t memory_limit_bytes(void)
{
    size_t limit = SIZE_MAX;
    long pages = sysconf(_SC_PHYS_PAGES);
    if (pages > 0)
        lower_to(&limit, (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE));
    struct rlimit bounds;
    if (getrlimit(RLIMIT_AS, &bounds) == 0)
        lower_to(&limit, bounds.rlim_cur);
    if (getrlimit(RLIMIT_DATA, &bounds) == 0)
        lower_to(&limit, bounds.rlim_cur);
    obey_control_groups(&limit);
    return limit;
}
