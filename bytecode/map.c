/* map.c: open addressing with linear probing, never more than half full. */
#include "bytecode/map.h"

#include <string.h>

typedef struct MapEntry {
    const void *scope;
    const void *key; /* NULL in an unused entry. */
    size_t key_size;
    void *value;
} Entry;

/* FNV-1a, with the high half folded in because only the low bits choose an entry. */
static size_t hash_key(const void *scope, const uint8_t *key, size_t key_size)
{
    const uint64_t prime = 0x100000001b3u;
    uint64_t hash = (0xcbf29ce484222325u ^ (uintptr_t)scope) * prime;
    for (size_t i = 0; i < key_size; i++)
        hash = (hash ^ key[i]) * prime;
    return hash ^ (hash >> 32);
}

/* The entry that has this key, or else the unused one where it belongs. */
static Entry *find(const Map *map, const void *scope, const void *key, size_t key_size)
{
    for (size_t i = hash_key(scope, key, key_size);; i++) {
        Entry *entry = &map->entries[i & (map->capacity - 1)];
        if (!entry->key || (entry->scope == scope && entry->key_size == key_size &&
                            memcmp(entry->key, key, key_size) == 0))
            return entry;
    }
}

void *map_get(const Map *map, const void *scope, const void *key, size_t key_size)
{
    return map->count ? find(map, scope, key, key_size)->value : NULL;
}

static void grow(Map *map, Arena *arena)
{
    Map larger = {.count = map->count, .capacity = map->capacity ? 2 * map->capacity : 8};
    larger.entries = ARENA_ARRAY(arena, Entry, larger.capacity);
    for (size_t i = 0; i < map->capacity; i++) {
        const Entry *entry = &map->entries[i];
        if (entry->key)
            *find(&larger, entry->scope, entry->key, entry->key_size) = *entry;
    }
    *map = larger;
}

void map_put(Map *map, Arena *arena, const void *scope, const void *key, size_t key_size,
             void *value)
{
    if (value && 2 * map->count >= map->capacity)
        grow(map, arena);
    Entry *entry = find(map, scope, key, key_size);
    map->count += !entry->key;
    *entry = (Entry){scope, key, key_size, value};
}
