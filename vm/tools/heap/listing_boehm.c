/* listing_boehm.c: listing what is in Boehm's heap.
 *
 * Boehm can list only the cells that the last collection marked. Any other cell has either been
 * handed out since then, or was freed by that collection. The cell itself does not say which,
 * because Boehm *sweeps lazily*: it leaves a page as it is until it next allocates from that page.
 * So we record what has been handed out since the last collection. A thread gets small cells a list
 * at a time, all from one page that Boehm has just swept, so one record serves for the whole page.
 *
 * Nor can Boehm list the objects that have finalizers, so we keep a copy of its lists.
 *
 * The records are in memory from malloc, which keeps no object alive. They change only under the
 * mutex that gc/collector_boehm.c holds to allocate or to collect.
 */
#define GC_THREADS
#define GC_NO_THREAD_REDIRECTS
#include <gc/gc.h>
#include <gc/gc_mark.h>

#include "bytecode/support/malloc_vector.h"
#include "vm/state/runtime.h"
#include "vm/tools/heap/address_order.h"
#include "vm/tools/heap/listing.h"

#define PAGE_BYTES 4096u /* The least that Boehm uses. */
/* Boehm first collects when its first 64 KB are full, which a few lines at a prompt can do. Under
 * the REPL and the debugger the heap starts larger, so that garbage lasts until it is looked at. */
#define WATCHED_HEAP_BYTES ((size_t)1024 * 1024)

typedef MALLOC_VECTOR(uintptr_t) Addresses;

static Addresses pages;      /* Since the last collection: one cell of each page in use; */
static Addresses blocks;     /* and the cells that were handed out one by one. */
static Addresses registered; /* Objects that no collection has yet found unreachable. */
static Addresses ready;      /* Those that one has, including the ones in `taken`. */
static Addresses taken;      /* The finalizer thread has taken these. */
/* Sorted: the cells of an earlier runtime, as before the REPL's :reset, that have yet to be freed.
 * They look like objects, but their method tables and sync blocks are gone. */
static Addresses leftovers;

static GC_on_collection_event_proc earlier_handler; /* The runtime's own. Ours calls it. */

/* gc/collector_boehm.c calls this for each change; see boehm_listener. */
static void record(HeapChange change, const void *memory_or_object)
{
    static Addresses *const lists[] = {[GAVE_CELLS] = &pages,
                                       [GAVE_BLOCK] = &blocks,
                                       [REGISTERED_FINALIZABLE] = &registered,
                                       [GAVE_FINALIZABLE] = &taken};
    (void)MALLOC_VECTOR_PUSH(*lists[change], (uintptr_t)memory_or_object);
}

/* Removes from `ready` what is in `taken`. Usually that is everything. */
static void forget_taken(void)
{
    if (taken.count >= ready.count) {
        MALLOC_VECTOR_CLEAR(ready);
    } else if (taken.count > 0) {
        qsort(ready.items, ready.count, sizeof(uintptr_t), compare_addresses);
        qsort(taken.items, taken.count, sizeof(uintptr_t), compare_addresses);
        size_t kept = 0;
        for (size_t i = 0, next_taken = 0; i < ready.count; i++) {
            if (next_taken < taken.count && taken.items[next_taken] == ready.items[i])
                next_taken++;
            else
                ready.items[kept++] = ready.items[i];
        }
        ready.count = kept;
    }
    MALLOC_VECTOR_CLEAR(taken);
}

/* At GC_EVENT_RECLAIM_START, what the roots lead to has been marked, and Boehm is about to queue
 * each registered object that has not. */
static void on_collection_event(GC_EventType event)
{
    if (event == GC_EVENT_RECLAIM_START) {
        MALLOC_VECTOR_CLEAR(pages);
        MALLOC_VECTOR_CLEAR(blocks);
        forget_taken();
        size_t kept = 0;
        for (size_t i = 0; i < registered.count; i++) {
            uintptr_t object = registered.items[i];
            if (GC_is_marked((const void *)(object - OBJECT_PREFIX_BYTES)))
                registered.items[kept++] = object;
            else
                (void)MALLOC_VECTOR_PUSH(ready, object);
        }
        registered.count = kept;
    } else if (event == GC_EVENT_RECLAIM_END) {
        size_t kept = 0;
        for (size_t i = 0; i < leftovers.count; i++)
            if (GC_base((void *)leftovers.items[i]) &&
                GC_is_marked((const void *)leftovers.items[i]))
                leftovers.items[kept++] = leftovers.items[i];
        leftovers.count = kept;
    }
    earlier_handler(event);
}

typedef struct {
    CellVisitor *visit;
    void *context;
} Visit;

static void visit_cell(void *cell, size_t size, void *context)
{
    const Visit *visit = context;
    uintptr_t address = (uintptr_t)cell;
    if (leftovers.count > 0 &&
        bsearch(&address, leftovers.items, leftovers.count, sizeof address, compare_addresses))
        return;
    visit->visit(visit->context, (const Object *)((char *)cell + OBJECT_PREFIX_BYTES), size);
}

/* Visits the cells of the page that this one is in. Those that are marked have been visited. */
static void visit_page(uintptr_t one_cell, Visit *visit)
{
    size_t size = GC_size((const void *)one_cell);
    uintptr_t start = one_cell - one_cell % PAGE_BYTES / size * size;
    for (uintptr_t at = start; at / PAGE_BYTES == one_cell / PAGE_BYTES; at += size)
        if (GC_base((void *)at) == (void *)at && !GC_is_marked((const void *)at))
            visit_cell((void *)at, size, visit);
}

static bool list_cells(CellVisitor *visitor, void *context)
{
    Visit visit = {visitor, context};
    GC_enumerate_reachable_objects_inner(visit_cell, &visit);
    for (size_t i = 0; i < pages.count; i++)
        visit_page(pages.items[i], &visit);
    for (size_t i = 0; i < blocks.count; i++)
        visit_cell((void *)blocks.items[i], GC_size((const void *)blocks.items[i]), &visit);
    return !leftovers.failed && !pages.failed && !blocks.failed && !registered.failed &&
           !ready.failed && !taken.failed;
}

static void list_finalizable(FinalizableVisitor *visit, void *context)
{
    forget_taken();
    for (size_t i = 0; i < registered.count; i++)
        visit(context, (const Object *)registered.items[i], false);
    for (size_t i = 0; i < ready.count; i++)
        visit(context, (const Object *)ready.items[i], true);
}

static void add_leftover(void *addresses, const Object *object, size_t size)
{
    (void)size;
    (void)MALLOC_VECTOR_PUSH(*(Addresses *)addresses, (uintptr_t)object - OBJECT_PREFIX_BYTES);
}

/* Whatever an earlier runtime has left in the heap is not to be listed. */
static void open_listing(void)
{
    Addresses found = {0};
    MALLOC_VECTOR_FREE(leftovers);
    if (runtime.options.is_interactive && earlier_handler)
        list_cells(add_leftover, &found);
    if (found.count > 0)
        qsort(found.items, found.count, sizeof(uintptr_t), compare_addresses);
    leftovers = found;
    MALLOC_VECTOR_FREE(pages);
    MALLOC_VECTOR_FREE(blocks);
    MALLOC_VECTOR_FREE(registered);
    MALLOC_VECTOR_FREE(ready);
    MALLOC_VECTOR_FREE(taken);
    boehm_listener = record;
    if (runtime.options.is_interactive || runtime.options.observer)
        GC_expand_hp(WATCHED_HEAP_BYTES);
    if (!earlier_handler) {
        earlier_handler = GC_get_on_collection_event();
        GC_set_on_collection_event(on_collection_event);
    }
}

const Listing boehm_listing = {
    .description = "Boehm, conservative mark-and-sweep",
    .frees = true,
    .is_conservative = true,
    .open = open_listing,
    .list_cells = list_cells,
    .list_finalizable = list_finalizable,
};
