/* never_free.c: a collector that collects nothing.
 *
 * It is for real threads under the sanitizers. Each object is a calloc block of its own, so
 * AddressSanitizer knows its bounds. No thread is ever frozen by a signal, which ThreadSanitizer
 * cannot survive. Garbage counts against the heap limit for good.
 *
 * precise.c builds its Collector from this one, and replaces only some of the functions. The others
 * serve both, which is why they allocate through `collector->new_block`.
 */
#include <pthread.h>
#include <stdlib.h>

#include "gc/heap.h"
#include "sync/log.h"
#include "sync/sync_table.h"
#include "vm/tools/heap/listing.h"

/* Stands before each object, so that they can all be found. */
typedef struct Block {
    _Alignas(Cell) struct Block *older;
} Block;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static size_t limit;

/* Both relaxed. Anything stronger would order threads that the program has not ordered, and so
 * hide races from ThreadSanitizer. The list is read only while those threads are stopped. */
static _Atomic(Block *) newest;
static _Atomic size_t total_bytes;

static void open_heap(size_t limit_bytes)
{
    limit = limit_bytes;
}

static void close_heap(void)
{
    Block *block = atomic_exchange_explicit(&newest, NULL, memory_order_relaxed);
    while (block) {
        Block *older = block->older;
        free(block);
        block = older;
    }
    atomic_store_explicit(&total_bytes, 0, memory_order_relaxed);
}

static size_t heap_bytes(void)
{
    return atomic_load_explicit(&total_bytes, memory_order_relaxed);
}

static void attach_thread(void)
{
}

static void detach_thread(void)
{
}

static void while_blocked(void (*wait)(void *context), void *context)
{
    wait(context);
}

static void between_collections(void (*look)(void *context), void *context)
{
    pthread_mutex_lock(&mutex);
    look(context);
    pthread_mutex_unlock(&mutex);
}

static void *new_roots(size_t size)
{
    return calloc(1, size);
}

static void free_roots(void *roots)
{
    free(roots);
}

static void *new_block(size_t size, bool holds_references)
{
    (void)holds_references;
    Block *block = heap_bytes() + size <= limit ? calloc(1, sizeof *block + size) : NULL;
    if (!block)
        return NULL;
    atomic_fetch_add_explicit(&total_bytes, size, memory_order_relaxed);
    block->older = atomic_exchange_explicit(&newest, block, memory_order_relaxed);
    return block + 1;
}

static void *new_cells(size_t size)
{
    return collector->new_block(size, true);
}

static bool register_finalizable(Object *object)
{
    (void)object;
    return true;
}

static bool has_finalizable(void)
{
    return false;
}

static Object *take_finalizable(void)
{
    return NULL;
}

static Object *new_weak(const MethodTable *table, Object *target, bool is_long)
{
    (void)is_long;
    void *memory = collector->new_block(table->size, false);
    Object *weak = memory ? mutator_make_object(memory, table) : NULL;
    if (weak)
        cell_store(&weak->fields[0], (Value){.object = target});
    return weak;
}

static Object *weak_target(const Object *weak)
{
    return cell_load(&weak->fields[0]).object;
}

static void collect(void)
{
    log_tell(LOG_COLLECTING, 0, NULL, 0);
    log_record(LOG_COLLECTED, 0, NULL, sync_table_in_use());
}

static bool has_survived(const Header *header)
{
    (void)header;
    return true;
}

const Collector never_free_collector = {
    .open_heap = open_heap,
    .close_heap = close_heap,
    .new_cells = new_cells,
    .new_block = new_block,
    .collect = collect,
    .heap_bytes = heap_bytes,
    .used_bytes = heap_bytes,
    .has_survived = has_survived,
    .attach_thread = attach_thread,
    .detach_thread = detach_thread,
    .while_blocked = while_blocked,
    .between_collections = between_collections,
    .new_roots = new_roots,
    .free_roots = free_roots,
    .register_finalizable = register_finalizable,
    .has_finalizable = has_finalizable,
    .take_finalizable = take_finalizable,
    .new_weak = new_weak,
    .weak_target = weak_target,
};

static bool list_cells(CellVisitor *visit, void *context)
{
    const Block *block = atomic_load_explicit(&newest, memory_order_relaxed);
    for (; block; block = block->older)
        visit(context, (const Object *)((const char *)(block + 1) + OBJECT_PREFIX_BYTES), SIZE_MAX);
    return true;
}

const Listing never_free_listing = {
    .description = "none, since this build is for the sanitizers: nothing is freed or finalized",
    .list_cells = list_cells,
};
