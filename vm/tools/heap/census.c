/* census.c: listing the objects, sorting them by address, and marking those that are alive.
 *
 * A reference is never followed as a pointer here. It is looked up in the sorted list, so a dead
 * object's fields can be read safely, whatever they hold.
 */
#include "vm/tools/heap/census.h"

#include <string.h>

#include "vm/inspect/heap_walk.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/tools/heap/address_order.h"
#include "vm/tools/heap/listing.h"

#define DIGIT_BITS   11u /* For the radix sort. */
#define DIGIT_VALUES (1u << DIGIT_BITS)

static bool is_interrupted(const Census *census)
{
    return census->is_interrupted && census->is_interrupted(census->context);
}

size_t census_size_of(const Object *object)
{
    const MethodTable *table = object->table;
    return table->size +
           (table->element_size ? (size_t)array_length(object) * table->element_size : 0);
}

/* Finding */

/* Binary search: how many objects start at or below the address, counting from their padding. */
static size_t count_up_to(const Census *census, uintptr_t address)
{
    size_t low = 0;
    for (size_t high = census->entries.count; low < high;) {
        size_t middle = (low + high) / 2;
        if ((uintptr_t)census->entries.items[middle].object - OBJECT_PREFIX_BYTES <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

size_t census_find(const Census *census, const void *address)
{
    size_t count = count_up_to(census, (uintptr_t)address);
    return count > 0 && census->entries.items[count - 1].object == address ? count - 1
                                                                           : CENSUS_NONE;
}

size_t census_find_around(const Census *census, const void *address)
{
    size_t count = count_up_to(census, (uintptr_t)address);
    const Object *object = count > 0 ? census->entries.items[count - 1].object : NULL;
    uintptr_t offset = (uintptr_t)address - (uintptr_t)object + OBJECT_PREFIX_BYTES;
    return object && offset < census_size_of(object) ? count - 1 : CENSUS_NONE;
}

size_t census_target(const Census *census, const Reference *reference)
{
    const Object *address = reference->value.object;
    if (!address)
        return CENSUS_NONE;
    return reference->type->kind == TYPE_REF ? census_find_around(census, address)
                                             : census_find(census, address);
}

/* Listing */

typedef struct {
    Census *census;
    MALLOC_VECTOR(uintptr_t) tables; /* The address of every method table, sorted. */
} Lister;

static void add_object(Census *census, const Object *object)
{
    (void)MALLOC_VECTOR_PUSH(census->entries,
                             (CensusEntry){object, .is_hidden = object_type(object)->is_struct});
}

/* A cell holds an object if it has a method table where one belongs, and room for the rest. The
 * padding of an object is zero, where a free cell has its link to the next. */
static void add_if_object(void *context, const Object *object, size_t cell_size)
{
    const Lister *lister = context;
    uintptr_t table = cell_size >= OBJECT_SIZE(0) ? (uintptr_t)object->table : 0;
    if (!table || !bsearch(&table, lister->tables.items, lister->tables.count, sizeof table,
                           compare_addresses))
        return;
    uint32_t padding;
    memcpy(&padding, (const char *)object - OBJECT_PREFIX_BYTES, sizeof padding);
    if (padding == 0 && object->table->size <= cell_size &&
        (!object->table->element_size || (uint64_t)array_length(object) <= INT32_MAX) &&
        census_size_of(object) <= cell_size)
        add_object(lister->census, object);
}

static bool list_objects(Census *census)
{
    const Program *program = &runtime.program;
    Lister lister = {.census = census};
    for (uint32_t i = 0; i < program->tables.count; i++)
        (void)MALLOC_VECTOR_PUSH(lister.tables, (uintptr_t)program->tables.items[i]);
    bool has_tables = MALLOC_VECTOR_PUSH(lister.tables, (uintptr_t)&program->weak_table);
    if (has_tables) {
        qsort(lister.tables.items, lister.tables.count, sizeof(uintptr_t), compare_addresses);
        census->lacks_garbage = !listing->list_cells(add_if_object, &lister);
    }
    MALLOC_VECTOR_FREE(lister.tables);
    return has_tables && !census->entries.failed;
}

static size_t digit_of(const CensusEntry *entry, unsigned shift)
{
    return ((uintptr_t)entry->object >> shift) % DIGIT_VALUES;
}

/* A radix sort, lowest digit first, which then drops any repeats. Unlike qsort it can stop
 * part-way. Most addresses share their high digits, and those need no pass. */
static bool sort_entries(Census *census)
{
    size_t count = census->entries.count;
    CensusEntry *entries = census->entries.items;
    uintptr_t differing_bits = 0;
    for (size_t i = 0; i < count; i++)
        differing_bits |= (uintptr_t)entries[i].object ^ (uintptr_t)entries[0].object;
    CensusEntry *sorted = malloc((count + 1) * sizeof *sorted);
    bool goes_on = sorted != NULL;
    for (unsigned shift = 0; goes_on && shift < 64 && differing_bits >> shift;
         shift += DIGIT_BITS) {
        size_t starts[DIGIT_VALUES + 1] = {0};
        for (size_t i = 0; i < count; i++)
            starts[digit_of(&entries[i], shift) + 1]++;
        for (size_t digit = 1; digit < DIGIT_VALUES; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < count; i++)
            sorted[starts[digit_of(&entries[i], shift)]++] = entries[i];
        memcpy(entries, sorted, count * sizeof *entries);
        goes_on = !is_interrupted(census);
    }
    free(sorted);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || entries[kept - 1].object != entries[i].object)
            entries[kept++] = entries[i];
    census->entries.count = kept;
    return goes_on;
}

/* Whatever the collector has lost track of, the objects that the program can reach are listed. */
static bool add_reachable(Census *census)
{
    HeapWalk walk = heap_walk_all();
    for (size_t i = 0; i < heap_walk_count(&walk); i++)
        add_object(census, heap_walk_object(&walk, i));
    bool has_all = !walk.reached.failed && !census->entries.failed;
    heap_walk_free(&walk);
    return has_all;
}

/* Roots */

typedef struct {
    RootVisitor *visit;
    void *context;
    Root root;
} RootVisit;

static bool offer_root(void *context, const Reference *reference)
{
    const RootVisit *visit = context;
    visit->visit(visit->context, &(Root){reference, visit->root.thread, visit->root.frame});
    return true;
}

void census_visit_roots(RootVisitor *visit, void *context)
{
    references_in_statics(offer_root, &(RootVisit){visit, context, {0}});
    references_in_constants(offer_root, &(RootVisit){visit, context, {0}});
    for (uint32_t i = 0; i < thread_list_count(); i++) {
        const Thread *thread = thread_list_at(i);
        for (Frame frame = frame_innermost(thread); frame_exists(&frame); frame_to_caller(&frame))
            references_in_frame(&frame, offer_root,
                                &(RootVisit){visit, context, {NULL, thread, &frame}});
        references_in_thread(thread, offer_root, &(RootVisit){visit, context, {.thread = thread}});
    }
}

/* Marking */

typedef struct {
    Census *census;
    MALLOC_VECTOR(size_t) unscanned; /* Objects that are reached, but whose fields are not yet. */
    bool has_dangling;
} Marker;

static bool mark(void *context, const Reference *reference)
{
    Marker *marker = context;
    size_t index = census_target(marker->census, reference);
    if (index == CENSUS_NONE) {
        marker->has_dangling |= reference->value.object != NULL;
        return true;
    }
    CensusEntry *entry = &marker->census->entries.items[index];
    bool is_typed = reference->via != VIA_RUNTIME && reference->type->kind != TYPE_REF;
    if (is_typed && !reference->type->is_struct)
        entry->is_hidden = false; /* It is a boxed struct. */
    if (!entry->is_reached)
        entry->is_reached = MALLOC_VECTOR_PUSH(marker->unscanned, index);
    return true;
}

static void mark_root(void *marker, const Root *root)
{
    mark(marker, root->reference);
}

static ReachResult scan(Marker *marker)
{
    const Census *census = marker->census;
    for (size_t done = 1; marker->unscanned.count > 0; done++) {
        if (done % CENSUS_POLL_INTERVAL == 0 && is_interrupted(census))
            break;
        size_t index = marker->unscanned.items[--marker->unscanned.count];
        references_in_object(census->entries.items[index].object, mark, marker);
    }
    bool is_done = marker->unscanned.count == 0 && !marker->unscanned.failed;
    MALLOC_VECTOR_FREE(marker->unscanned);
    return !is_done ? REACH_ABANDONED : marker->has_dangling ? REACH_DANGLING : REACH_DONE;
}

ReachResult census_reach(Census *census)
{
    Marker marker = {.census = census};
    for (size_t i = 0; i < census->entries.count; i++)
        if (census->entries.items[i].is_reached)
            (void)MALLOC_VECTOR_PUSH(marker.unscanned, i);
    return scan(&marker);
}

static void note_finalizable(void *context, const Object *object, bool is_ready)
{
    Marker *marker = context;
    size_t index = census_find(marker->census, object);
    if (index == CENSUS_NONE)
        return;
    CensusEntry *entry = &marker->census->entries.items[index];
    entry->is_ready |= is_ready;
    entry->is_registered |= !is_ready;
    if (is_ready && !entry->is_reached)
        entry->is_reached = MALLOC_VECTOR_PUSH(marker->unscanned, index);
}

/* Marks as a collection does: first from the roots, and then from the finalizer's queue. */
static bool find_liveness(Census *census)
{
    CensusEntry *entries = census->entries.items;
    Marker marker = {.census = census};
    census_visit_roots(mark_root, &marker);
    if (scan(&marker) == REACH_ABANDONED)
        return false;
    for (size_t i = 0; i < census->entries.count; i++)
        entries[i].liveness = entries[i].is_reached ? OBJECT_LIVE : OBJECT_DEAD;

    if (listing->list_finalizable)
        listing->list_finalizable(note_finalizable, &marker);
    if (scan(&marker) == REACH_ABANDONED)
        return false;
    for (size_t i = 0; i < census->entries.count; i++) {
        if (entries[i].is_reached && entries[i].liveness == OBJECT_DEAD)
            entries[i].liveness = OBJECT_KEPT_FOR_FINALIZER;
        entries[i].is_reached = false;
    }
    return true;
}

bool census_take(Census *census)
{
    return list_objects(census) && (!census->lacks_garbage || add_reachable(census)) &&
           sort_entries(census) && find_liveness(census);
}

void census_free(Census *census)
{
    MALLOC_VECTOR_FREE(census->entries);
}
