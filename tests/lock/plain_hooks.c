/* plain_hooks.c: how the lock check sees the plain reads and writes of sync/.
 *
 * With -fsanitize=thread, gcc and clang put a call before each access to memory that could be
 * shared. The lock check compiles sync/ with that option, but links these functions in place of
 * ThreadSanitizer's. There are none for atomic operations, so one that atomics.h has not redefined
 * fails to link.
 *
 * For the assignment of a whole struct, gcc reports a range, and a recent clang calls the hook for
 * memset or memcpy. clang 14 calls the C library instead, so there the check does not see it.
 */
#include <string.h>

#include "tests/lock/checker.h"
#include "tests/lock/memory.h"

static void check_read(const void *address, size_t size)
{
    if (!memory_plain_read((Place){address, size}))
        checker_fail("a plain read, after the last step, may miss another thread's write");
}

static void check_write(const void *address, size_t size)
{
    if (!memory_plain_write((Place){address, size}))
        checker_fail("a plain write, after the last step, may be undone by a buffered one");
}

/* Only the compiler calls a hook, so no header declares it. */
#define HOOK(name, parameters, body) \
    void __tsan_##name parameters;   \
    void __tsan_##name parameters    \
    {                                \
        body;                        \
    }

#define HOOKS_FOR_SIZE(size)                                               \
    HOOK(read##size, (void *address), check_read(address, size))           \
    HOOK(write##size, (void *address), check_write(address, size))         \
    HOOK(unaligned_read##size, (void *address), check_read(address, size)) \
    HOOK(unaligned_write##size, (void *address), check_write(address, size))

HOOKS_FOR_SIZE(1)
HOOKS_FOR_SIZE(2)
HOOKS_FOR_SIZE(4)
HOOKS_FOR_SIZE(8)
HOOKS_FOR_SIZE(16)
HOOK(read_range, (void *address, size_t size), check_read(address, size))
HOOK(write_range, (void *address, size_t size), check_write(address, size))

void *__tsan_memset(void *to, int byte, size_t size);
void *__tsan_memset(void *to, int byte, size_t size)
{
    check_write(to, size);
    return memset(to, byte, size);
}

void *__tsan_memcpy(void *to, const void *from, size_t size);
void *__tsan_memcpy(void *to, const void *from, size_t size)
{
    check_read(from, size);
    check_write(to, size);
    return memcpy(to, from, size);
}

/* The check has no use for these, but the compiler calls them too. */
HOOK(init, (void), (void)0)
HOOK(func_entry, (void *caller), (void)caller)
HOOK(func_exit, (void), (void)0)
