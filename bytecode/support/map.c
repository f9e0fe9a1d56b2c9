/* map.c: a hash table with separate chaining: each bucket is a linked list of entries. There are
 * at least as many buckets as entries, so a search reads about one entry. */
#include "bytecode/support/map.h"

#include <string.h>

#define FIRST_CAPACITY 16

typedef struct MapEntry {
    struct MapEntry *next; /* In its bucket. */
    const void *scope;     /* Any address. It counts as part of the key; see map.h. */
    const void *key;
    uint32_t key_size;
    uint32_t hash; /* Comparing this first avoids reading most keys, which would miss the cache. */
    void *value;
} Entry;

/* Packs up to eight bytes into a word, with no loop. The two reads may overlap, but they cover all
 * the bytes, so two keys of one size give the same word only if they are equal. */
static inline uint64_t pack(const uint8_t *bytes, size_t size)
{
    uint32_t head, tail;
    if (size < sizeof head)
        return size ? (uint32_t)(bytes[0] << 16 | bytes[size / 2] << 8 | bytes[size - 1]) : 0;
    memcpy(&head, bytes, sizeof head);
    memcpy(&tail, bytes + size - sizeof tail, sizeof tail);
    return (uint64_t)head << 32 | tail;
}

/* Mixes in eight bytes at a time, by multiplying. A product's high half depends on all
 * the bits, so that is what is kept. */
static inline uint32_t hash_key(const void *scope, const uint8_t *key, size_t key_size)
{
    const uint64_t multiplier = 0x9e3779b97f4a7c15u; /* 2^64 over the golden ratio. */
    uint64_t hash = ((uintptr_t)scope + key_size) * multiplier, part;
    for (; key_size > sizeof part; key += sizeof part, key_size -= sizeof part) {
        memcpy(&part, key, sizeof part);
        hash = (hash ^ hash >> 32 ^ part) * multiplier;
    }
    hash = (hash ^ hash >> 32 ^ pack(key, key_size)) * multiplier;
    return (uint32_t)((hash ^ hash >> 32) * multiplier >> 32);
}

static inline bool are_equal(const uint8_t *a, const uint8_t *b, size_t size)
{
    return size <= sizeof(uint64_t) ? pack(a, size) == pack(b, size) : memcmp(a, b, size) == 0;
}

/* The entry that has this key, or NULL. */
static inline Entry *find(const Map *map, uint32_t hash, MapKey key)
{
    Entry *entry = map->count ? map->buckets[hash & (map->capacity - 1)] : NULL;
    while (entry && !(entry->hash == hash && entry->scope == key.scope &&
                      entry->key_size == key.size && are_equal(entry->key, key.bytes, key.size)))
        entry = entry->next;
    return entry;
}

void *map_get(const Map *map, const void *scope, const void *key, size_t key_size)
{
    const Entry *entry = find(map, hash_key(scope, key, key_size), (MapKey){scope, key, key_size});
    return entry ? entry->value : NULL;
}

static void link_entry(Map *map, Entry *entry)
{
    Entry **bucket = &map->buckets[entry->hash & (map->capacity - 1)];
    entry->next = *bucket;
    *bucket = entry;
}

void map_resize(Map *map, Arena *arena, size_t capacity)
{
    Map larger = {.count = map->count, .capacity = capacity};
    larger.buckets = ARENA_ARRAY(arena, Entry *, larger.capacity);
    for (size_t i = 0; i < map->capacity; i++) {
        for (Entry *entry = map->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            link_entry(&larger, entry);
        }
    }
    arena_discard(arena, map->buckets, map->capacity * sizeof(Entry *));
    *map = larger;
}

void *map_put(Map *map, Arena *arena, const void *scope, const void *key, size_t key_size,
              void *value)
{
    uint32_t hash = hash_key(scope, key, key_size);
    Entry *entry = find(map, hash, (MapKey){scope, key, key_size});
    void *replaced = entry ? entry->value : NULL;
    /* Only a new key may allocate, since module_undo resets keys after memory has run out. */
    if (entry) {
        *entry = (Entry){entry->next, scope, key, (uint32_t)key_size, hash, value};
    } else if (value) {
        if (map->count == map->capacity)
            map_resize(map, arena, map->capacity ? 4 * map->capacity : FIRST_CAPACITY);
        entry = ARENA_NEW(arena, Entry);
        *entry = (Entry){NULL, scope, key, (uint32_t)key_size, hash, value};
        link_entry(map, entry);
        map->count++;
    }
    return replaced;
}
