/* host_native.c: the native host, made of pthreads and the monotonic clock. */
#include "sync/host.h"

#include <sched.h>

#include "sync/system.h"

/* Managed frames live elsewhere and the interpreter never recurses, so this can be small. */
#define NATIVE_STACK_BYTES  ((size_t)256 * 1024)
#define DEFAULT_SPIN_ROUNDS 30u

#ifdef __linux__
const SyncManager *const host_managers[] = {&futex_manager, &eventfd_manager, &condvar_manager,
                                            NULL};
#else
const SyncManager *const host_managers[] = {&condvar_manager, NULL};
#endif

static int64_t native_now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

/* Tells the core that this is a spin loop, so that it favours its other hardware thread. */
static void relax_cpu(void)
{
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("yield");
#endif
}

/* A pause instruction takes ten times longer on some CPUs than on others. The CLR calibrates
 * it; we watch the clock, which Linux lets us read without a system call. */
static void native_pause(int64_t length_ns)
{
    int64_t end = native_now_ns() + length_ns;
    do
        relax_cpu();
    while (native_now_ns() < end);
}

static void native_yield(void)
{
    sched_yield();
}

static bool native_start_thread(void *(*body)(void *), void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_attr_setstacksize(&attributes, NATIVE_STACK_BYTES);
    pthread_t thread;
    bool started = pthread_create(&thread, &attributes, body, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

uint32_t host_spin_rounds(uint32_t wanted)
{
    return system_usable_cpus() > 1 ? wanted : 0;
}

Host host_native(void)
{
    return (Host){
        .monitor_events = host_managers[0],
        .thread_events = host_managers[0],
        .spin_rounds = host_spin_rounds(DEFAULT_SPIN_ROUNDS),
        .now_ns = native_now_ns,
        .pause = native_pause,
        .yield = native_yield,
        .start_thread = native_start_thread,
    };
}
