/* map.h: a hash table in an arena, from a key within a scope to a pointer.
 *
 * A scope is any address, and equal keys in different scopes are different entries. For example,
 * one table holds the fields of all classes, with each field's class as its scope. Addresses differ
 * from run to run, so the scope also acts as a random seed: no input can be built so that all its
 * keys collide.
 */
#ifndef BYTECODE_SUPPORT_MAP_H
#define BYTECODE_SUPPORT_MAP_H

#include "bytecode/support/arena.h"

/* A key with its scope, for a caller that has to remember it. */
typedef struct MapKey {
    const void *scope;
    const void *bytes;
    size_t size;
} MapKey;

/* All zeroes is an empty map. */
typedef struct {
    struct MapEntry **buckets;
    size_t count, capacity; /* Of entries, and of buckets. */
} Map;

/* Returns NULL if there is no such key. */
void *map_get(const Map *map, const void *scope, const void *key, size_t key_size);

/* The key is not copied: its bytes must last as long as the map. A NULL value removes a key
 * that is in the map. Returns the value that the key had, or NULL. */
void *map_put(Map *map, Arena *arena, const void *scope, const void *key, size_t key_size,
              void *value);

/* Gives the map this many buckets, which must be a power of two. A map grows by itself, but one
 * that is sure to be large is spared some moves if it starts so. */
void map_resize(Map *map, Arena *arena, size_t capacity);

#endif
