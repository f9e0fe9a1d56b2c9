/* system_limits.c: asking the system. Where there are no control groups, their files are simply not
 * found.
 *
 * Each line of /proc/self/cgroup names a group that the process is in. In version 1 of control
 * groups, each *controller* has a tree of its own, and a line is like "4:cpu,cpuacct:/a/b". Version
 * 2 has one tree for all, and the line "0::/a/b".
 */
#include "vm/state/system_limits.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "sync/system.h"

#define PATH_BYTES 1024

static void lower_to(uint64_t *limit, uint64_t bound)
{
    if (bound > 0 && bound < *limit)
        *limit = bound;
}

/* The number at that position, from 0, in a file of one line. A missing file gives 0, and so do
 * "max" and "-1", which mean that there is no limit. */
static uint64_t read_number(const char *folder, const char *name, int position)
{
    char text[2 * PATH_BYTES];
    snprintf(text, sizeof text, "%s/%s", folder, name);
    FILE *file = fopen(text, "r");
    if (!file)
        return 0;
    char *rest = fgets(text, sizeof text, file);
    fclose(file);
    long long number = 0;
    for (int i = 0; rest && i <= position; i++)
        number = strtoll(rest, &rest, 10);
    return number > 0 ? (uint64_t)number : 0;
}

/* The limit that one group sets, or 0. It may use `quota` microseconds of CPU in each `period`. */
static uint64_t limit_of_group(const char *folder, Resource resource, bool is_version_1)
{
    if (resource == RESOURCE_MEMORY_BYTES)
        return read_number(folder, is_version_1 ? "memory.limit_in_bytes" : "memory.max", 0);
    uint64_t quota = read_number(folder, is_version_1 ? "cpu.cfs_quota_us" : "cpu.max", 0);
    uint64_t period = is_version_1 ? read_number(folder, "cpu.cfs_period_us", 0)
                                   : read_number(folder, "cpu.max", 1);
    return period ? (quota + period - 1) / period : 0;
}

static bool list_has(char *list, const char *wanted)
{
    char *rest;
    for (char *item = strtok_r(list, ",", &rest); item; item = strtok_r(NULL, ",", &rest))
        if (strcmp(item, wanted) == 0)
            return true;
    return false;
}

static void apply_cgroup_line(uint64_t *limit, const char *root, Resource resource, char *line)
{
    char *controllers = strchr(line, ':');
    char *group = controllers ? strchr(++controllers, ':') : NULL;
    if (!group)
        return;
    *group++ = '\0';
    group[strcspn(group, "\n")] = '\0';
    bool is_version_1 = *controllers != '\0';
    const char *tree = !is_version_1 ? "" : resource == RESOURCE_CPUS ? "cpu" : "memory";
    if (is_version_1 && !list_has(controllers, tree))
        return;
    /* A group is also bound by every group above it. */
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        char folder[PATH_BYTES];
        snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s%s", root, tree, group);
        lower_to(limit, limit_of_group(folder, resource, is_version_1));
    }
}

uint64_t system_limits_of_container(const char *root, Resource resource)
{
    uint64_t limit = UINT64_MAX;
    char text[PATH_BYTES / 2];
    snprintf(text, sizeof text, "%s/proc/self/cgroup", root);
    FILE *groups = fopen(text, "r");
    if (!groups)
        return limit;
    while (fgets(text, sizeof text, groups))
        apply_cgroup_line(&limit, root, resource, text);
    fclose(groups);
    return limit;
}

size_t system_limits_memory_bytes(void)
{
    uint64_t limit = SIZE_MAX;
    long pages = sysconf(_SC_PHYS_PAGES);
    if (pages > 0)
        lower_to(&limit, (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE));
    struct rlimit bounds;
    if (getrlimit(RLIMIT_AS, &bounds) == 0)
        lower_to(&limit, bounds.rlim_cur);
    if (getrlimit(RLIMIT_DATA, &bounds) == 0)
        lower_to(&limit, bounds.rlim_cur);
    lower_to(&limit, system_limits_of_container("", RESOURCE_MEMORY_BYTES));
    return (size_t)limit;
}

uint32_t system_limits_cpus(void)
{
    /* Relaxed: it publishes nothing else, and threads that race here each work the answer out. */
    static _Atomic uint32_t known;
    uint64_t count = atomic_load_explicit(&known, memory_order_relaxed);
    if (count == 0) {
        count = (uint64_t)system_usable_cpus();
        lower_to(&count, system_limits_of_container("", RESOURCE_CPUS));
        atomic_store_explicit(&known, (uint32_t)count, memory_order_relaxed);
    }
    return (uint32_t)count;
}
