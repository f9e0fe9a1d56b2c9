/* allocation.h: a heap in which each object is a calloc block of its own, and all are on one list.
 * The never-freeing collector and the mark-and-sweep one both keep their objects here.
 *
 *     +------------+---------+--------+--------------+--------
 *     | Allocation | padding | header | method table | fields ...
 *     +------------+---------+--------+--------------+--------
 *
 * AddressSanitizer knows the bounds of such a block, and notices its use after it has been freed.
 */
#ifndef GC_ALLOCATION_H
#define GC_ALLOCATION_H

#include "gc/heap.h"

typedef struct Allocation {
    _Alignas(Cell) struct Allocation *older;
    uint32_t cell_count; /* The size of what follows, in units of a Cell. */
    /* The rest starts as zero, and belongs to collector_mark_sweep.c. */
    uint8_t mark, weakness;
    struct Allocation *next_unscanned;
} Allocation;

/* Zeroed memory for one object, or NULL if it would pass the limit. Any thread may call this. */
void *allocation_new(size_t size, size_t limit_bytes);
size_t allocation_total_bytes(void);

/* For the rest, no other thread may be allocating. */

Allocation *allocation_newest(void);
/* Frees each allocation for which `keeps` returns false. */
void allocation_sweep(bool (*keeps)(Allocation *allocation));
/* Frees those that were made since the mark. The older ones must all still exist. */
void allocation_rewind(HeapMark mark);

static inline size_t allocation_size(const Allocation *allocation)
{
    return allocation->cell_count * sizeof(Cell);
}

static inline Object *allocation_object(const Allocation *allocation)
{
    return (Object *)((char *)(allocation + 1) + OBJECT_PREFIX_BYTES);
}

static inline Allocation *allocation_of(const Object *object)
{
    return (Allocation *)((char *)object - OBJECT_PREFIX_BYTES) - 1;
}

#endif
