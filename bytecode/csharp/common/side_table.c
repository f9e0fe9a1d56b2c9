/* side_table.c: keeping each entry of a side table in the hash table that has its lifetime.
 *
 * A *side table* records facts about symbols and types outside their structs; see side_table.h.
 *
 * An entry that can be undone goes in the module's own map of names, so that module_undo removes it
 * together with the declarations that it describes.
 */
#include "bytecode/csharp/common/side_table.h"

/* An entry's key, which has no padding bytes. So it can also be the key in a Map. */
typedef struct {
    const SideTable *table;
    const void *first, *second;
} Key;

/* The entries are in a hash table with separate chaining, as in a Map. It is the busiest one in the
 * compiler. Unlike a Map, it holds its keys itself, and compares them as three addresses. */
typedef struct SideEntry {
    struct SideEntry *next; /* In its bucket. */
    Key key;
    const void *value;
} Entry;

#define FIRST_CAPACITY 32

static inline Entry **bucket_of(const SideEntries *entries, Key key)
{
    const uint64_t multiplier = 0x9e3779b97f4a7c15u; /* 2^64 over the golden ratio. */
    uint64_t hash = ((uintptr_t)key.first + (uintptr_t)key.table) * multiplier;
    hash = (hash ^ hash >> 32 ^ (uintptr_t)key.second) * multiplier;
    return &entries->buckets[hash >> 32 & (entries->capacity - 1)];
}

/* The entry that has this key, or NULL. */
static inline Entry *find(const SideEntries *entries, Key key)
{
    Entry *entry = entries->count ? *bucket_of(entries, key) : NULL;
    while (entry && !(entry->key.first == key.first && entry->key.second == key.second &&
                      entry->key.table == key.table))
        entry = entry->next;
    return entry;
}

static void link_entry(SideEntries *entries, Entry *entry)
{
    Entry **bucket = bucket_of(entries, entry->key);
    entry->next = *bucket;
    *bucket = entry;
}

void side_entries_resize(SideEntries *entries, Arena *arena, size_t capacity)
{
    SideEntries larger = {.count = entries->count, .capacity = capacity};
    larger.buckets = ARENA_ARRAY(arena, Entry *, larger.capacity);
    for (size_t i = 0; i < entries->capacity; i++) {
        for (Entry *entry = entries->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            link_entry(&larger, entry);
        }
    }
    arena_discard(arena, entries->buckets, entries->capacity * sizeof(Entry *));
    *entries = larger;
}

/* A whole program is never undone and then added to: its Compiler is freed when it ends. */
static bool can_be_undone(const Compiler *c, Lifetime lifetime)
{
    return lifetime == UNTIL_UNDO && c->mode != CSHARP_PROGRAM;
}

static void *get_from_module(const Compiler *c, const SideTable *table, const void *first,
                             const void *second)
{
    Key key = {table, first, second};
    return map_get(&c->module->names, first, &key, sizeof key);
}

void *side_table_get(const Compiler *c, const SideTable *table, const void *first,
                     const void *second)
{
    void *value =
        can_be_undone(c, table->lifetime) ? get_from_module(c, table, first, second) : NULL;
    if (value)
        return value;
    const Entry *entry =
        find(table->lifetime == UNTIL_MEMBER_END ? &c->member_entries : &c->entries,
             (Key){table, first, second});
    return entry ? (void *)entry->value : NULL;
}

void side_table_put(Compiler *c, const SideTable *table, Lifetime lifetime, const void *first,
                    const void *second, const void *value)
{
    Key key = {table, first, second};
    if (can_be_undone(c, lifetime)) {
        module_put(c->module, (MapKey){first, arena_copy(c->arena, &key, sizeof key), sizeof key},
                   (void *)value);
        return;
    }
    bool is_scratch = lifetime == UNTIL_MEMBER_END;
    SideEntries *entries = is_scratch ? &c->member_entries : &c->entries;
    Arena *arena = is_scratch ? c->scratch : c->arena;
    Entry *entry = find(entries, key);
    if (!entry) {
        if (entries->count == entries->capacity)
            side_entries_resize(entries, arena,
                                entries->capacity ? 4 * entries->capacity : FIRST_CAPACITY);
        entry = ARENA_NEW(arena, Entry);
        entry->key = key;
        link_entry(entries, entry);
        entries->count++;
    }
    entry->value = value;
}
