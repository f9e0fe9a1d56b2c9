/* precise.c: finalizers and weak references for the mark-and-sweep collector.
 *
 * Each is an entry in a list outside the heap. The lists are in the order of the program's calls,
 * and never of addresses, so one schedule runs its finalizers in the same order on every machine.
 */
#include "vm/tools/heap/precise.h"

#include <stdlib.h>

#include "sync/log.h"
#include "sync/sync_table.h"
#include "vm/state/runtime.h"
#include "vm/tools/heap/interior.h"
#include "vm/tools/heap/listing.h"

typedef struct Entry {
    struct Entry *next;
    Object *object;
    /* A weak reference loses its target once the target's mark is less than this. So a long one,
     * which tracks resurrection, keeps a target that is KEPT_FOR_FINALIZER. */
    Mark least_mark;
} Entry;

static PreciseSettings settings;
static Tracer tracer;
static const Object *rewind_point; /* The newest object that a rewind keeps, or NULL. */
static bool is_unnoticed;          /* What must_go_unnoticed said of the present collection. */

static Entry *registered; /* These have a finalizer, and have not yet been found unreachable. */
static Entry *ready;      /* These have been, and wait for the finalizer thread. */
static Entry *weak_references;

static bool push(Entry **list, Object *object, Mark least_mark)
{
    Entry *entry = malloc(sizeof *entry);
    if (!entry)
        return false;
    *entry = (Entry){*list, object, least_mark};
    *list = entry;
    return true;
}

/* Removes the first entry and returns its object; or NULL, if there is none. */
static Object *pop(Entry **list)
{
    Entry *entry = *list;
    if (!entry)
        return NULL;
    Object *object = entry->object;
    *list = entry->next;
    free(entry);
    return object;
}

/* The Tracer: the steps of a collection */

static void mark_each(const Entry *list)
{
    for (; list; list = list->next)
        mark_sweep_mark(list->object);
}

static void mark_roots(void)
{
    is_unnoticed = settings.must_go_unnoticed();
    log_tell(LOG_COLLECTING, 0, NULL, 0);
    settings.mark_roots();
    mark_each(ready);
    if (is_unnoticed)
        mark_each(registered);
}

static void mark_fields(const Object *object)
{
    if (object->table->holds_references)
        settings.mark_fields(object);
    else if (is_unnoticed && object->table == &runtime.program.weak_table)
        mark_sweep_mark(collector->weak_target(object));
}

static void mark_finalizable(void)
{
    for (Entry **link = &registered, *entry; (entry = *link) != NULL;) {
        if (mark_sweep_mark_of(entry->object) == REACHABLE) {
            link = &entry->next;
        } else {
            *link = entry->next;
            entry->next = ready;
            ready = entry;
        }
    }
    mark_each(ready);
}

static void clear_weak_references(void)
{
    for (Entry **link = &weak_references, *entry; (entry = *link) != NULL;) {
        if (mark_sweep_mark_of(entry->object) == UNMARKED) {
            pop(link);
            continue;
        }
        const Object *target = collector->weak_target(entry->object);
        if (target && mark_sweep_mark_of(target) < entry->least_mark)
            cell_store(&entry->object->fields[0], (Value){0});
        link = &entry->next;
    }
}

static bool has_survived(const Header *header)
{
    return mark_sweep_mark_of(object_of_header(header)) != UNMARKED;
}

static void forget_dead(void)
{
    clear_weak_references();
    sync_table_sweep(has_survived);
    /* The tools listen for this, to forget what they know of dead objects. Unlike log_record,
     * log_tell leaves GC.CollectionCount as it is. */
    (is_unnoticed ? log_tell : log_record)(LOG_COLLECTED, 0, NULL, sync_table_in_use());
    interior_end_collection();
}

/* The Collector */

static void open_heap(size_t limit_bytes)
{
    mark_sweep_open(&tracer, limit_bytes);
}

static void set_rewind_point(void)
{
    rewind_point = mark_sweep_older(NULL);
}

static void rewind_heap(void)
{
    while (pop(&registered) || pop(&ready) || pop(&weak_references))
        continue;
    mark_sweep_rewind(rewind_point);
}

static void close_heap(void)
{
    rewind_point = NULL;
    rewind_heap();
}

static void *new_block(size_t size, bool holds_references)
{
    (void)holds_references;
    return mark_sweep_allocate(size);
}

static bool register_finalizable(Object *object)
{
    return push(&registered, object, UNMARKED);
}

static bool has_finalizable(void)
{
    return ready != NULL;
}

static Object *take_finalizable(void)
{
    return pop(&ready);
}

static Object *new_weak(const MethodTable *table, Object *target, bool is_long)
{
    Object *weak = never_free_collector.new_weak(table, target, is_long);
    Mark least_mark = is_long ? KEPT_FOR_FINALIZER : REACHABLE;
    return weak && push(&weak_references, weak, least_mark) ? weak : NULL;
}

/* Whatever is not about collecting, the never-freeing collector already does. */
static const Collector *make_collector(void)
{
    static Collector own;
    own = never_free_collector;
    own.open_heap = open_heap;
    own.close_heap = close_heap;
    own.set_rewind_point = set_rewind_point;
    own.rewind_heap = rewind_heap;
    own.new_block = new_block;
    own.collect = mark_sweep_collect;
    own.heap_bytes = own.used_bytes = mark_sweep_total_bytes;
    own.has_survived = has_survived;
    own.register_finalizable = register_finalizable;
    own.has_finalizable = has_finalizable;
    own.take_finalizable = take_finalizable;
    own.new_weak = new_weak;
    return &own;
}

const Collector *precise_collector(PreciseSettings given)
{
    settings = given;
    tracer =
        (Tracer){mark_roots, mark_fields, mark_finalizable, forget_dead, given.torture_interval};
    return make_collector();
}

/* The Listing */

static bool list_cells(CellVisitor *visit, void *context)
{
    for (const Object *each = mark_sweep_older(NULL); each; each = mark_sweep_older(each))
        visit(context, each, mark_sweep_size_of(each));
    return true;
}

static void list_finalizable(FinalizableVisitor *visit, void *context)
{
    for (const Entry *entry = registered; entry; entry = entry->next)
        visit(context, entry->object, false);
    for (const Entry *entry = ready; entry; entry = entry->next)
        visit(context, entry->object, true);
}

const Listing precise_listing = {
    .description = "precise mark-and-sweep",
    .frees = true,
    .list_cells = list_cells,
    .list_finalizable = list_finalizable,
};
