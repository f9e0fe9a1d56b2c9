/* map.c: a hash table with open addressing and linear probing, kept at most three quarters full. */
#include "bytecode/support/map.h"

#include <string.h>

typedef struct MapEntry {
    const void *scope; /* Any address. It counts as part of the key; see map.h. */
    const void *key;   /* NULL in an unused entry. */
    uint32_t key_size;
    uint32_t hash; /* Comparing this first avoids reading most keys, which would miss the cache. */
    void *value;
} Entry;

/* Mixes in eight bytes at a time, by multiplying. A product's high half depends on all
 * the bits, so that is what is kept. */
static inline uint32_t hash_key(const void *scope, const uint8_t *key, size_t key_size)
{
    const uint64_t multiplier = 0x9e3779b97f4a7c15u; /* 2^64 over the golden ratio. */
    uint64_t hash = (uintptr_t)scope * multiplier, part;
    for (; key_size >= sizeof part; key += sizeof part, key_size -= sizeof part) {
        memcpy(&part, key, sizeof part);
        hash = (hash ^ hash >> 32 ^ part) * multiplier;
    }
    for (part = 0; key_size > 0; key_size--)
        part = part << 8 | *key++;
    return (uint32_t)((hash ^ hash >> 32 ^ part) * multiplier >> 32);
}

/* The entry that has this key, or else the unused one where it belongs. */
static inline Entry *find(const Map *map, const Entry *wanted)
{
    for (size_t i = wanted->hash;; i++) {
        Entry *entry = &map->entries[i & (map->capacity - 1)];
        if (!entry->key || (entry->hash == wanted->hash && entry->scope == wanted->scope &&
                            entry->key_size == wanted->key_size &&
                            memcmp(entry->key, wanted->key, wanted->key_size) == 0))
            return entry;
    }
}

static inline Entry entry_of(const void *scope, const void *key, size_t key_size, void *value)
{
    return (Entry){scope, key, (uint32_t)key_size, hash_key(scope, key, key_size), value};
}

void *map_get(const Map *map, const void *scope, const void *key, size_t key_size)
{
    Entry wanted = entry_of(scope, key, key_size, NULL);
    return map->count ? find(map, &wanted)->value : NULL;
}

static void grow(Map *map, Arena *arena)
{
    Map larger = {.count = map->count, .capacity = map->capacity ? 2 * map->capacity : 8};
    larger.entries = ARENA_ARRAY(arena, Entry, larger.capacity);
    for (size_t i = 0; i < map->capacity; i++) {
        const Entry *entry = &map->entries[i];
        if (entry->key)
            *find(&larger, entry) = *entry;
    }
    arena_discard(arena, map->entries, map->capacity * sizeof(Entry));
    *map = larger;
}

void map_put(Map *map, Arena *arena, const void *scope, const void *key, size_t key_size,
             void *value)
{
    Entry wanted = entry_of(scope, key, key_size, value);
    /* Only a new key may allocate, since module_undo resets keys after memory has run out. */
    if (value && 4 * map->count >= 3 * map->capacity && !(map->count && find(map, &wanted)->key))
        grow(map, arena);
    Entry *entry = find(map, &wanted);
    map->count += !entry->key;
    *entry = wanted;
}
