/* allocation.c: the list of calloc blocks, newest first. */
#include "gc/allocation.h"

#include <stdlib.h>

/* Both relaxed. Anything stronger would order threads that the program has not ordered, and so
 * hide races from ThreadSanitizer. The list is read only once those threads have ended. */
static _Atomic(Allocation *) newest;
static _Atomic size_t total_bytes;

size_t allocation_total_bytes(void)
{
    return atomic_load_explicit(&total_bytes, memory_order_relaxed);
}

Allocation *allocation_newest(void)
{
    return atomic_load_explicit(&newest, memory_order_relaxed);
}

void *allocation_new(size_t size, size_t limit_bytes)
{
    size_t cell_count = (size + sizeof(Cell) - 1) / sizeof(Cell);
    size = cell_count * sizeof(Cell);
    bool fits = allocation_total_bytes() + size <= limit_bytes;
    Allocation *allocation = fits ? calloc(1, sizeof *allocation + size) : NULL;
    if (!allocation)
        return NULL;
    allocation->cell_count = (uint32_t)cell_count;
    atomic_fetch_add_explicit(&total_bytes, size, memory_order_relaxed);
    allocation->older = atomic_exchange_explicit(&newest, allocation, memory_order_relaxed);
    return allocation + 1;
}

HeapMark heap_mark(void)
{
    return (HeapMark){allocation_newest(), allocation_total_bytes()};
}

static void set_list(HeapMark list)
{
    atomic_store_explicit(&newest, list.newest, memory_order_relaxed);
    atomic_store_explicit(&total_bytes, list.bytes, memory_order_relaxed);
}

void allocation_sweep(bool (*keeps)(Allocation *allocation))
{
    HeapMark kept = {.newest = allocation_newest()};
    for (Allocation **link = &kept.newest, *allocation; (allocation = *link) != NULL;) {
        if (keeps(allocation)) {
            kept.bytes += allocation_size(allocation);
            link = &allocation->older;
        } else {
            *link = allocation->older;
            free(allocation);
        }
    }
    set_list(kept);
}

void allocation_rewind(HeapMark mark)
{
    for (Allocation *allocation = allocation_newest(), *older; allocation != mark.newest;
         allocation = older) {
        older = allocation->older;
        free(allocation);
    }
    set_list(mark);
}
