/* collection.c: taking a census (vm/tools/heap/census.h) before a collection and another after it,
 * and describing the difference.
 *
 * No object's address may be left in a C variable here while the collector runs, or Boehm would
 * keep that object. So each census is taken in a function of its own.
 */
#include "vm/tools/debug/collection.h"

#include "sync/log.h"
#include "vm/inspect/value_text.h"
#include "vm/state/runtime.h"
#include "vm/tools/debug/heap_command.h"
#include "vm/tools/heap/listing.h"

#define MOST_COLLECTIONS 4u
#define MOST_TYPES       4u
#define MOST_SYNC_BLOCKS 4u

/* What must be remembered of an object, since it cannot be read once it has been freed. */
typedef struct {
    const Object *object;
    const Type *type;
    size_t bytes;
    uint32_t sync_block; /* Its index, or 0. */
    bool is_hidden;
} Remembered;

typedef struct {
    MALLOC_VECTOR(Remembered) dead; /* Before the collection. Only these can be freed by it. */
    Census after;
    bool has_failed; /* For lack of memory. */
    Buffer *out;
} Comparison;

/* For collection_has_kept: the dead objects that outlived a collection, and its number. */
static MALLOC_VECTOR(const Object *) kept;
static uint64_t kept_by;

static void remember_dead(void *context)
{
    Comparison *comparison = context;
    Census before = {0};
    comparison->has_failed = !census_take(&before);
    for (size_t i = 0; !comparison->has_failed && i < before.entries.count; i++) {
        const CensusEntry *entry = &before.entries.items[i];
        const Object *object = entry->object;
        if (entry->liveness != OBJECT_DEAD)
            continue;
        uint32_t word = header_load(object_header(object));
        uint32_t sync_block = header_form(word) == HEADER_INDEX ? word & HEADER_PAYLOAD : 0;
        comparison->has_failed = !MALLOC_VECTOR_PUSH(
            comparison->dead, (Remembered){object, object_type(object), census_size_of(object),
                                           sync_block, entry->is_hidden});
    }
    census_free(&before);
}

/* Writes a line such as "LABEL: 5 Node, 1 string (184 bytes)", with the types that take the most
 * room first; or nothing, if there are no objects. It frees the statistics. */
static void write_group(Buffer *out, const char *label, Statistics *group)
{
    statistics_sort(group);
    if (group->total.count > 0) {
        buffer_printf(out, "    %s: ", label);
        size_t others = group->total.count;
        for (size_t i = 0; i < group->type_count && i < MOST_TYPES; i++) {
            const Tally *tally = &group->by_type[group->type_count - 1 - i];
            buffer_printf(out, "%s%zu %s", i > 0 ? ", " : "", tally->count,
                          value_text_type_name(tally->type).text);
            others -= tally->count;
        }
        if (others > 0)
            buffer_printf(out, ", and %zu more", others);
        buffer_printf(out, " (%zu bytes)\n", group->total.bytes);
    }
    statistics_free(group);
}

static bool was_freed(const Comparison *comparison, const Remembered *dead)
{
    return census_find(&comparison->after, dead->object) == CENSUS_NONE;
}

static void write_freed(const Comparison *comparison)
{
    Statistics freed = {0};
    for (size_t i = 0; i < comparison->dead.count; i++) {
        const Remembered *dead = &comparison->dead.items[i];
        if (was_freed(comparison, dead))
            statistics_add(&freed, dead->type, dead->bytes, dead->is_hidden);
    }
    if (freed.total.count == 0)
        buffer_add_text(comparison->out, "    nothing was freed\n");
    write_group(comparison->out, "died", &freed);
}

static int compare_sync_blocks(const void *left, const void *right)
{
    uint32_t a = ((const Remembered *)left)->sync_block;
    uint32_t b = ((const Remembered *)right)->sync_block;
    return (a > b) - (a < b);
}

/* This overwrites comparison->dead with those that have lost a sync block. */
static void write_sync_blocks(Comparison *comparison)
{
    Remembered *owners = comparison->dead.items;
    size_t count = 0;
    for (size_t i = 0; i < comparison->dead.count; i++)
        if (owners[i].sync_block && was_freed(comparison, &owners[i]))
            owners[count++] = owners[i];
    if (count > 0)
        qsort(owners, count, sizeof *owners, compare_sync_blocks);
    for (size_t i = 0; i < count && i < MOST_SYNC_BLOCKS; i++)
        buffer_printf(comparison->out, "    sync block %u was freed with its %s\n",
                      owners[i].sync_block, value_text_type_name(owners[i].type).text);
    if (count > MOST_SYNC_BLOCKS)
        buffer_printf(comparison->out, "    ... and %zu more sync blocks\n",
                      count - MOST_SYNC_BLOCKS);
}

static void write_unreachable_survivors(const Comparison *comparison)
{
    Statistics waiting = {0};
    Statistics suppressed = {0};
    Statistics needed = {0};
    Statistics kept_by_mistake = {0};
    for (size_t i = 0; i < comparison->after.entries.count; i++) {
        const CensusEntry *entry = &comparison->after.entries.items[i];
        if (entry->is_ready) {
            bool skips = header_load(object_header(entry->object)) & HEADER_SKIP_FINALIZER;
            statistics_add_entry(skips ? &suppressed : &waiting, entry);
        } else if (entry->liveness == OBJECT_KEPT_FOR_FINALIZER) {
            statistics_add_entry(&needed, entry);
        } else if (entry->liveness == OBJECT_DEAD) {
            statistics_add_entry(&kept_by_mistake, entry);
            (void)MALLOC_VECTOR_PUSH(kept, entry->object);
        }
    }
    Buffer *out = comparison->out;
    write_group(out, "waiting for the finalizer thread", &waiting);
    write_group(out, "queued, but with the finalizer suppressed", &suppressed);
    write_group(out, "kept because a queued object leads there", &needed);
    write_group(out,
                listing->is_conservative ? "dead, but kept by a conservative root"
                                         : "dead, but held by a read or a write under way",
                &kept_by_mistake);
}

static void write_difference(void *context)
{
    Comparison *comparison = context;
    if (comparison->has_failed || !census_take(&comparison->after)) {
        buffer_add_text(comparison->out, "    there is no memory to work out what it did\n");
        return;
    }
    write_freed(comparison);
    write_unreachable_survivors(comparison);
    write_sync_blocks(comparison);
}

bool collection_is_asked_for(const Thread *self)
{
    return self->ip->position && op_instruction(self->ip)->opcode == OP_COLLECT;
}

void collection_run(CollectionReport *report)
{
    bool is_described = ++report->count <= MOST_COLLECTIONS;
    Comparison comparison = {.out = &report->text};
    if (is_described && listing->frees)
        collector->between_collections(remember_dead, &comparison);
    heap_collect();
    if (!is_described)
        return;
    MALLOC_VECTOR_FREE(kept);
    kept_by = log_count(LOG_COLLECTED);
    buffer_add_text(&report->text, "  the heap was collected\n");
    if (listing->frees)
        collector->between_collections(write_difference, &comparison);
    else
        buffer_add_text(&report->text,
                        "    nothing was freed, since this build is for the sanitizers\n");
    MALLOC_VECTOR_FREE(comparison.dead);
    census_free(&comparison.after);
}

void collection_write(Buffer *out, CollectionReport *report)
{
    buffer_add_text(out, buffer_text(&report->text));
    if (report->count > MOST_COLLECTIONS)
        buffer_printf(out, "  ... and %zu more collections\n", report->count - MOST_COLLECTIONS);
    buffer_free(&report->text);
    *report = (CollectionReport){0};
}

bool collection_has_kept(const Object *object)
{
    for (size_t i = 0; kept_by == log_count(LOG_COLLECTED) && i < kept.count; i++)
        if (kept.items[i] == object)
            return true;
    return false;
}
