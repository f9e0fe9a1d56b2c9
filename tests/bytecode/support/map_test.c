/* map_test.c: the hash table, with keys of each size that it hashes and compares in its own way. */
#include "bytecode/support/map.h"
#include "tests/support.h"

SUITE(map);

#define LONGEST_KEY 40

/* The key is `size` letters, all "a" but for a "b" at `position`, if that is inside it. */
static const char *key_of(Arena *arena, size_t size, size_t position)
{
    char *key = memset(arena_alloc(arena, size + 1), 'a', size);
    if (position < size)
        key[position] = 'b';
    return key;
}

Test(map, keys_differ_by_their_scope_their_size_or_any_one_byte)
{
    static char values[LONGEST_KEY][LONGEST_KEY];
    Arena arena = {0};
    Map map = {0};
    for (size_t size = 0; size < LONGEST_KEY; size++)
        for (size_t at = 0; at <= size; at++)
            cr_assert_null(
                map_put(&map, &arena, &map, key_of(&arena, size, at), size, &values[size][at]));
    for (size_t size = 0; size < LONGEST_KEY; size++) {
        for (size_t at = 0; at <= size; at++) {
            cr_assert_eq(map_get(&map, &map, key_of(&arena, size, at), size), &values[size][at]);
            cr_assert_null(map_get(&map, &arena, key_of(&arena, size, at), size));
        }
    }
    arena_free(&arena);
}

Test(map, putting_a_key_again_returns_the_value_that_it_replaces)
{
    int first, second;
    Arena arena = {0};
    Map map = {0};
    map_put(&map, &arena, &map, "key", 3, &first);
    cr_assert_eq(map_put(&map, &arena, &map, "key", 3, &second), &first);
    cr_assert_eq(map_put(&map, &arena, &map, "key", 3, NULL), &second);
    cr_assert_null(map_get(&map, &map, "key", 3));
    arena_free(&arena);
}
