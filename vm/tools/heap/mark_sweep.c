/* mark_sweep.c: mark whatever the roots lead to, and then sweep away the rest. Start
 * reading at mark_sweep_collect, which is one whole collection.
 *
 * Each object is a calloc block of its own, and all are on one list, newest first.
 *
 *     +------------+---------+--------+--------------+--------
 *     | Allocation | padding | header | method table | fields ...
 *     +------------+---------+--------+--------------+--------
 *
 * An object that has been marked, but whose fields have not, waits on the list `unscanned`. The
 * textbooks call such objects gray. A list takes the place of recursion, which a long chain of
 * objects would overflow, and it is linked through the objects, so marking needs no memory.
 */
#include "vm/tools/heap/mark_sweep.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define LEAST_BYTES_BETWEEN_COLLECTIONS ((size_t)1024 * 1024)
#define POISON                          0xdb

typedef struct Allocation {
    _Alignas(Cell) struct Allocation *older;
    struct Allocation *next_unscanned;
    uint32_t cell_count; /* The size of what follows, in units of a Cell. */
    Mark mark;
    uint64_t serial;
} Allocation;

static const Tracer *tracer;
static Allocation *newest;
static size_t total_bytes, limit;
static size_t surviving_bytes; /* After the last collection. */
static uint64_t allocation_count, requested_bytes, last_serial;

/* About the collection that is under way */
static Mark present_mark;
static Allocation *unscanned;

static size_t size_of(const Allocation *allocation)
{
    return allocation->cell_count * sizeof(Cell);
}

static const Object *object_in(const Allocation *allocation)
{
    return (const Object *)((const char *)(allocation + 1) + OBJECT_PREFIX_BYTES);
}

static Allocation *allocation_of(const Object *object)
{
    return (Allocation *)((char *)object - OBJECT_PREFIX_BYTES) - 1;
}

const Object *mark_sweep_older(const Object *object)
{
    const Allocation *older = object ? allocation_of(object)->older : newest;
    return older ? object_in(older) : NULL;
}

size_t mark_sweep_size_of(const Object *object)
{
    return size_of(allocation_of(object));
}

uint64_t mark_sweep_serial_of(const Object *object)
{
    return allocation_of(object)->serial;
}

/* Marking */

Mark mark_sweep_mark_of(const Object *object)
{
    Mark mark = allocation_of(object)->mark;
    assert(mark <= REACHABLE); /* Or the object has been freed, and torture has overwritten it. */
    return mark;
}

void mark_sweep_mark(const Object *object)
{
    if (!object || mark_sweep_mark_of(object) != UNMARKED)
        return;
    Allocation *allocation = allocation_of(object);
    allocation->mark = present_mark;
    allocation->next_unscanned = unscanned;
    unscanned = allocation;
}

/* Gives this mark to the objects that `mark_first` chooses, and to all that those lead to. */
static void mark_from(void (*mark_first)(void), Mark mark)
{
    present_mark = mark;
    mark_first();
    while (unscanned) {
        const Allocation *allocation = unscanned;
        unscanned = allocation->next_unscanned;
        tracer->mark_fields(object_in(allocation));
    }
}

/* Sweeping */

/* Takes the allocation that `link` points to off the list, and frees it. */
static void free_at(Allocation **link)
{
    Allocation *allocation = *link;
    *link = allocation->older;
    total_bytes -= size_of(allocation);
    if (tracer->torture_interval)
        memset(allocation, POISON, sizeof *allocation + size_of(allocation));
    /* Without this, the compiler may drop the memset, as a write to memory that is then freed. */
    atomic_signal_fence(memory_order_seq_cst);
    free(allocation);
}

static void sweep(void)
{
    for (Allocation **link = &newest; *link;) {
        if ((*link)->mark == UNMARKED) {
            free_at(link);
        } else {
            (*link)->mark = UNMARKED;
            link = &(*link)->older;
        }
    }
}

void mark_sweep_collect(void)
{
    mark_from(tracer->mark_roots, REACHABLE);
    /* A finalizer will use its object, and whatever that leads to, so these cannot be freed yet. */
    mark_from(tracer->mark_finalizable, KEPT_FOR_FINALIZER);
    tracer->forget_dead();
    sweep();
    surviving_bytes = total_bytes;
}

/* Allocating */

void mark_sweep_open(const Tracer *given, size_t limit_bytes)
{
    tracer = given;
    limit = limit_bytes;
}

/* A collection takes time in proportion to the heap. To wait until that has doubled keeps the cost
 * for each allocated byte constant. */
static bool is_collection_due(size_t size)
{
    size_t total = total_bytes + size;
    return total > limit || total > 2 * surviving_bytes + LEAST_BYTES_BETWEEN_COLLECTIONS ||
           (tracer->torture_interval && ++allocation_count % tracer->torture_interval == 0);
}

void *mark_sweep_allocate(size_t size)
{
    size_t cell_count = (size + sizeof(Cell) - 1) / sizeof(Cell);
    size = cell_count * sizeof(Cell);
    requested_bytes += size;
    if (is_collection_due(size))
        mark_sweep_collect();
    Allocation *allocation =
        total_bytes + size <= limit ? calloc(1, sizeof *allocation + size) : NULL;
    if (!allocation)
        return NULL;
    *allocation = (Allocation){newest, .cell_count = (uint32_t)cell_count, .serial = ++last_serial};
    newest = allocation;
    total_bytes += size;
    return allocation + 1;
}

uint64_t mark_sweep_requested_bytes(void)
{
    return requested_bytes;
}

size_t mark_sweep_total_bytes(void)
{
    return total_bytes;
}

void mark_sweep_rewind(const Object *last_kept)
{
    while (newest && object_in(newest) != last_kept)
        free_at(&newest);
    surviving_bytes = 0;
    allocation_count = requested_bytes = 0;
    last_serial = newest ? newest->serial : 0;
}
