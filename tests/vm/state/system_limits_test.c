/* system_limits_test.c: a process's limits, with a scratch folder in place of /proc and /sys. */
#include <sys/resource.h>
#include <sys/stat.h>

#include "tests/support.h"
#include "vm/state/system_limits.h"

SUITE(system_limits);

/* Writes a scratch file, and makes its folders first. */
static void put(const char *name, const char *text)
{
    for (const char *slash = name; (slash = strchr(slash + 1, '/')) != NULL;)
        mkdir(scratch_path(text_of("%.*s", (int)(slash - name), name)), 0700);
    scratch_text(name, text);
}

static uint64_t limit_of(Resource resource)
{
    return system_limits_of_container(scratch_path(""), resource);
}

Test(system_limits, in_version_2_the_tightest_group_counts_and_a_part_of_a_cpu_is_rounded_up)
{
    cr_assert_eq(limit_of(RESOURCE_CPUS), UINT64_MAX);
    put("proc/self/cgroup", "0::/outer/inner\n");
    put("sys/fs/cgroup/outer/inner/cpu.max", "max 100000\n");
    put("sys/fs/cgroup/outer/inner/memory.max", "max\n");
    cr_assert_eq(limit_of(RESOURCE_CPUS), UINT64_MAX);
    cr_assert_eq(limit_of(RESOURCE_MEMORY_BYTES), UINT64_MAX);

    put("sys/fs/cgroup/cpu.max", "800000 100000\n");
    put("sys/fs/cgroup/outer/cpu.max", "125000 50000\n");
    put("sys/fs/cgroup/memory.max", "5000000000\n");
    cr_assert_eq(limit_of(RESOURCE_CPUS), 3);
    cr_assert_eq(limit_of(RESOURCE_MEMORY_BYTES), 5000000000);
}

Test(system_limits, in_version_1_each_controller_has_a_group_of_its_own)
{
    put("proc/self/cgroup", "5:cpuset:/other\n4:cpu,cpuacct:/a\n3:memory:/b\nnonsense\n");
    put("sys/fs/cgroup/cpu/other/cpu.cfs_quota_us", "100000\n");
    put("sys/fs/cgroup/cpu/other/cpu.cfs_period_us", "100000\n");
    put("sys/fs/cgroup/cpu/a/cpu.cfs_quota_us", "-1\n");
    put("sys/fs/cgroup/cpu/a/cpu.cfs_period_us", "100000\n");
    cr_assert_eq(limit_of(RESOURCE_CPUS), UINT64_MAX);

    put("sys/fs/cgroup/cpu/a/cpu.cfs_quota_us", "200000\n");
    put("sys/fs/cgroup/memory/b/memory.limit_in_bytes", "4096\n");
    cr_assert_eq(limit_of(RESOURCE_CPUS), 2);
    cr_assert_eq(limit_of(RESOURCE_MEMORY_BYTES), 4096);
}

Test(system_limits, the_processs_own_limit_on_memory_counts)
{
    need_real_collector(); /* A sanitizer has reserved far more than this already. */
    rlim_t limit = (rlim_t)200 * 1024 * 1024;
    cr_assert_eq(setrlimit(RLIMIT_DATA, &(struct rlimit){limit, limit}), 0);
    cr_assert_eq(system_limits_memory_bytes(), limit);
}
