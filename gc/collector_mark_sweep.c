/* collector_mark_sweep.c: mark whatever the roots lead to, and then sweep away the rest.
 *
 * An object that has been marked, but whose fields have not, waits on the list `unscanned`. The
 * textbooks call such objects gray. A list takes the place of recursion, which a long chain of
 * objects would overflow, and it is linked through the objects, so marking needs no memory.
 *
 * Start reading at mark_sweep_collect, which is one whole collection.
 */
#include "gc/collector_mark_sweep.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "gc/allocation.h"
#include "gc/collector.h"
#include "sync/log.h"
#include "sync/sync_table.h"

#define LEAST_BYTES_BETWEEN_COLLECTIONS ((size_t)1024 * 1024)
#define POISON                          0xdb

/* Allocation.mark. Between collections, every object is UNMARKED. A freed one is marked POISON. */
enum { UNMARKED, KEPT_FOR_FINALIZER, REACHABLE };
/* Allocation.weakness. A weak reference has its target in field 0. A short one loses the target
 * once that is unreachable, and a long one only once it is freed, which is after its finalizer. */
enum { NOT_WEAK, WEAK_SHORT, WEAK_LONG };

typedef struct Finalizable {
    struct Finalizable *next;
    Object *object;
} Finalizable;

static const Tracer *tracer;
static size_t limit;
static size_t surviving_bytes; /* After the last collection. */
static uint64_t allocation_count, requested_bytes;
static Finalizable *registered; /* These objects have not yet been found unreachable. */
static Finalizable *ready;      /* These have, and wait for the finalizer thread. */

/* About the collection that is under way */
static uint8_t present_mark;
static Allocation *unscanned;
static const Allocation **by_address; /* Every object, sorted; or NULL until that is needed. */
static size_t by_address_count;

/* Finding an object from an address inside it. A ref to a field or an element is such an address.
 */

static int compare_addresses(const void *left, const void *right)
{
    uintptr_t a = (uintptr_t) * (const Allocation *const *)left;
    uintptr_t b = (uintptr_t) * (const Allocation *const *)right;
    return (a > b) - (a < b);
}

static void sort_by_address(void)
{
    size_t count = 0;
    for (const Allocation *each = allocation_newest(); each; each = each->older)
        count++;
    by_address = calloc(count + 1, sizeof(Allocation *));
    by_address_count = 0;
    for (const Allocation *each = allocation_newest(); each && by_address; each = each->older)
        by_address[by_address_count++] = each;
    if (by_address)
        qsort(by_address, count, sizeof(Allocation *), compare_addresses);
}

/* 0 if the address lies in the object, negative if it is below, and positive if it is above. */
static int compare_with_object(const void *address, const void *entry)
{
    const Allocation *allocation = *(const Allocation *const *)entry;
    uintptr_t start = (uintptr_t)(allocation + 1);
    return (uintptr_t)address < start ? -1
                                      : (uintptr_t)address - start >= allocation_size(allocation);
}

/* Returns NULL if the address is in no object, as that of a static is not. */
static const Allocation *find(const void *address)
{
    if (!by_address)
        sort_by_address();
    if (by_address) {
        const Allocation **found = bsearch(address, by_address, by_address_count,
                                           sizeof(Allocation *), compare_with_object);
        return found ? *found : NULL;
    }
    const Allocation *each = allocation_newest(); /* There was no memory to sort them in. */
    while (each && compare_with_object(address, &each) != 0)
        each = each->older;
    return each;
}

/* Marking */

void mark_sweep_mark(const Object *object)
{
    Allocation *allocation = object ? allocation_of(object) : NULL;
    assert(!allocation || allocation->mark != POISON);
    if (!allocation || allocation->mark != UNMARKED)
        return;
    allocation->mark = present_mark;
    allocation->next_unscanned = unscanned;
    unscanned = allocation;
}

void mark_sweep_mark_interior(const void *address)
{
    const Allocation *allocation = find(address);
    if (allocation)
        mark_sweep_mark(allocation_object(allocation));
}

static void mark_finalizables(const Finalizable *list)
{
    for (; list; list = list->next)
        mark_sweep_mark(list->object);
}

/* Marks everything that the marked objects lead to. */
static void scan(bool follows_weak_references)
{
    while (unscanned) {
        const Allocation *allocation = unscanned;
        unscanned = allocation->next_unscanned;
        const Object *object = allocation_object(allocation);
        if (object->table->holds_references)
            tracer->mark_fields(object);
        else if (allocation->weakness != NOT_WEAK && follows_weak_references)
            mark_sweep_mark(collector->weak_target(object));
    }
}

/* Finalizers and weak references */

static bool register_finalizable(Object *object)
{
    Finalizable *entry = malloc(sizeof *entry);
    if (entry) {
        *entry = (Finalizable){registered, object};
        registered = entry;
    }
    return entry != NULL;
}

static void move_unreachable_to_ready(void)
{
    for (Finalizable **link = &registered, *entry; (entry = *link) != NULL;) {
        if (allocation_of(entry->object)->mark == REACHABLE) {
            link = &entry->next;
        } else {
            *link = entry->next;
            entry->next = ready;
            ready = entry;
        }
    }
}

static Object *take_first(Finalizable **list)
{
    Finalizable *entry = *list;
    if (!entry)
        return NULL;
    Object *object = entry->object;
    *list = entry->next;
    free(entry);
    return object;
}

static bool has_finalizable(void)
{
    return ready != NULL;
}

static Object *take_finalizable(void)
{
    return take_first(&ready);
}

static Object *new_weak(const MethodTable *table, Object *target, bool is_long)
{
    Object *weak = never_free_collector.new_weak(table, target, is_long);
    if (weak)
        allocation_of(weak)->weakness = is_long ? WEAK_LONG : WEAK_SHORT;
    return weak;
}

static void clear_weak_references(void)
{
    for (const Allocation *each = allocation_newest(); each; each = each->older) {
        Object *weak = allocation_object(each);
        const Object *target = each->weakness != NOT_WEAK ? collector->weak_target(weak) : NULL;
        uint8_t least_mark = each->weakness == WEAK_LONG ? KEPT_FOR_FINALIZER : REACHABLE;
        if (target && allocation_of(target)->mark < least_mark)
            cell_store(&weak->fields[0], (Value){0});
    }
}

/* Sweeping */

static bool has_survived(const Header *header)
{
    return allocation_of(object_of_header(header))->mark != UNMARKED;
}

bool mark_sweep_is_unreachable(const void *address)
{
    const Allocation *allocation = find(address);
    return allocation && allocation->mark != REACHABLE;
}

/* Returns whether the object survives, and leaves it ready for the next collection if so. */
static bool unmark(Allocation *allocation)
{
    bool survives = allocation->mark != UNMARKED;
    allocation->mark = survives ? UNMARKED : POISON;
    if (!survives && tracer->torture_interval)
        memset(allocation + 1, POISON, allocation_size(allocation));
    return survives;
}

void mark_sweep_collect(void)
{
    bool is_unnoticed = tracer->must_go_unnoticed();
    log_tell(LOG_COLLECTING, 0, NULL, 0);

    /* Mark what the program can reach. If it must not notice this collection, that includes every
     * object with a finalizer, and the targets of weak references. */
    present_mark = REACHABLE;
    tracer->mark_roots();
    mark_finalizables(ready);
    if (is_unnoticed)
        mark_finalizables(registered);
    scan(is_unnoticed);

    /* A finalizer will use its object, and whatever that leads to, so these cannot be freed yet. */
    present_mark = KEPT_FOR_FINALIZER;
    move_unreachable_to_ready();
    mark_finalizables(ready);
    scan(false);

    /* Whatever refers to a dead object must forget it before it is freed. That includes the tools,
     * which listen to the log. Unlike log_record, log_tell leaves GC.CollectionCount as it is. */
    clear_weak_references();
    sync_table_sweep(has_survived);
    (is_unnoticed ? log_tell : log_record)(LOG_COLLECTED, 0, NULL, sync_table_in_use());
    allocation_sweep(unmark);
    surviving_bytes = allocation_total_bytes();
    free(by_address);
    by_address = NULL;
}

/* Allocating */

/* A collection takes time in proportion to the heap. To wait until that has doubled keeps the cost
 * for each allocated byte constant. */
static bool is_collection_due(size_t size)
{
    size_t total = allocation_total_bytes() + size;
    return total > limit || total > 2 * surviving_bytes + LEAST_BYTES_BETWEEN_COLLECTIONS ||
           (tracer->torture_interval && ++allocation_count % tracer->torture_interval == 0);
}

static void *new_block(size_t size, bool holds_references)
{
    (void)holds_references;
    requested_bytes += size;
    if (is_collection_due(size))
        mark_sweep_collect();
    return allocation_new(size, limit);
}

uint64_t mark_sweep_requested_bytes(void)
{
    return requested_bytes;
}

static void rewind_heap(HeapMark mark)
{
    while (take_first(&registered) || take_first(&ready))
        continue;
    allocation_rewind(mark);
    surviving_bytes = 0;
    allocation_count = requested_bytes = 0;
}

static void open_heap(size_t limit_bytes)
{
    limit = limit_bytes;
}

/* Whatever is not about collecting, the never-freeing collector already does. */
const Collector *mark_sweep_collector(const Tracer *given)
{
    static Collector own;
    tracer = given;
    own = never_free_collector;
    own.open_heap = open_heap;
    own.rewind_heap = rewind_heap;
    own.new_block = new_block;
    own.collect = mark_sweep_collect;
    own.has_survived = has_survived;
    own.register_finalizable = register_finalizable;
    own.has_finalizable = has_finalizable;
    own.take_finalizable = take_finalizable;
    own.new_weak = new_weak;
    return &own;
}
