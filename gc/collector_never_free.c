/* collector_never_free.c: a collector that collects nothing, for sanitizer builds.
 *
 * Each object is a calloc block of its own, so AddressSanitizer knows its bounds, and no thread
 * is ever frozen by a signal, which ThreadSanitizer cannot survive. Garbage counts against the
 * heap limit for good.
 */
#include <pthread.h>
#include <stdlib.h>

#include "gc/collector.h"
#include "sync/log.h"
#include "sync/sync_table.h"

/* Stands before each object, so that collector_close can find them all. */
typedef struct Allocation {
    struct Allocation *older;
} Allocation;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static size_t limit;

/* Both relaxed. Anything stronger would order threads that the program has not ordered, and so
 * hide races from ThreadSanitizer. The list is read only once those threads have ended. */
static _Atomic(Allocation *) newest;
static _Atomic size_t used_bytes;

void collector_open(size_t limit_bytes)
{
    limit = limit_bytes;
    atomic_store_explicit(&used_bytes, 0, memory_order_relaxed);
}

void collector_close(void)
{
    Allocation *allocation = atomic_exchange_explicit(&newest, NULL, memory_order_relaxed);
    while (allocation) {
        Allocation *older = allocation->older;
        free(allocation);
        allocation = older;
    }
}

void heap_attach_thread(void)
{
}

void heap_detach_thread(void)
{
}

void heap_while_blocked(void (*wait)(void *context), void *context)
{
    wait(context);
}

void heap_between_collections(void (*look)(void *context), void *context)
{
    pthread_mutex_lock(&mutex);
    look(context);
    pthread_mutex_unlock(&mutex);
}

void *heap_new_roots(size_t size)
{
    return calloc(1, size);
}

void heap_free_roots(void *roots)
{
    free(roots);
}

void *collector_new_block(size_t size, bool holds_references)
{
    (void)holds_references;
    if (collector_heap_bytes() + size > limit)
        return NULL;
    Allocation *allocation = calloc(1, sizeof *allocation + size);
    if (!allocation)
        return NULL;
    atomic_fetch_add_explicit(&used_bytes, size, memory_order_relaxed);
    allocation->older = atomic_exchange_explicit(&newest, allocation, memory_order_relaxed);
    return allocation + 1;
}

void *collector_new_cells(size_t size)
{
    return collector_new_block(size, true);
}

bool heap_register_finalizable(Object *object)
{
    (void)object;
    return true;
}

bool heap_has_finalizable(void)
{
    return false;
}

Object *heap_take_finalizable(void)
{
    return NULL;
}

Object *heap_new_weak(const MethodTable *table, Object *target, bool is_long)
{
    (void)is_long;
    void *memory = collector_new_block(table->size, false);
    Object *weak = memory ? mutator_make_object(memory, table) : NULL;
    if (weak)
        cell_store(&weak->fields[0], (Value){.object = target});
    return weak;
}

Object *heap_weak_target(const Object *weak)
{
    return cell_load(&weak->fields[0]).object;
}

void collector_collect(void)
{
    log_record(LOG_COLLECTED, 0, NULL, sync_table_in_use());
}

size_t collector_heap_bytes(void)
{
    return atomic_load_explicit(&used_bytes, memory_order_relaxed);
}
