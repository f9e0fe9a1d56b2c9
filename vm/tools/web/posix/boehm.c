/* boehm.c: shows Boehm's collector the roots that it cannot find in WebAssembly.
 *
 * Here the collector is built without threads, and does not scan the stack, so this file supplies
 * the functions for threads that it lacks. No green thread runs while another collects: a time
 * slice ends only at a poll, and no thread polls or waits while it holds a mutex that a collection
 * needs. So none has to be frozen, and registering one takes no work.
 */
#define GC_THREADS
#define GC_NO_THREAD_REDIRECTS
#include <gc/gc.h>
#include <gc/gc_inline.h>
#include <gc/gc_mark.h>

#include "vm/tools/web/posix/green_thread.h"

/* The linker puts these at the two ends of the static variables. */
extern char statics_start[] __asm__("__global_base"), statics_end[] __asm__("__data_end");

static void push_stacks(void)
{
    green_thread_scan_all(GC_push_all_eager);
}

/* gc/collector_boehm.c calls this once, when it has set the collector up. */
void GC_allow_register_threads(void)
{
    GC_add_roots(statics_start, statics_end);
    GC_set_push_other_roots(push_stacks);
}

int GC_register_my_thread(const struct GC_stack_base *base)
{
    (void)base;
    return GC_SUCCESS;
}

int GC_unregister_my_thread(void)
{
    return GC_SUCCESS;
}

int GC_thread_is_registered(void)
{
    return true;
}

/* Without threads, every free list is global. */
void *GC_malloc_kind_global(size_t size, int kind)
{
    return GC_malloc_kind(size, kind);
}

/* It uses no signals. */
int GC_get_suspend_signal(void)
{
    return -1;
}

int GC_get_thr_restart_signal(void)
{
    return -1;
}
