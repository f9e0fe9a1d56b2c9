/* map.h: a hash table in an arena, from a key within a scope to a pointer.
 *
 * A scope is any address. It lets one table hold the fields of every class, say, each class
 * being the scope of its own. Addresses differ from run to run, so a scope also keeps any input
 * from being made of keys that all collide.
 */
#ifndef BYTECODE_SUPPORT_MAP_H
#define BYTECODE_SUPPORT_MAP_H

#include "bytecode/support/arena.h"

typedef struct MapKey {
    const void *scope;
    const void *bytes;
    size_t size;
} MapKey;

/* All zeroes is an empty map. */
typedef struct {
    struct MapEntry *entries;
    size_t count, capacity;
} Map;

/* Returns NULL if there is no such key. */
void *map_get(const Map *map, const void *scope, const void *key, size_t key_size);

/* The key is not copied: its bytes must last as long as the map. A NULL value removes it. */
void map_put(Map *map, Arena *arena, const void *scope, const void *key, size_t key_size,
             void *value);

#endif
