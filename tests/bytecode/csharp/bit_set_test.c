/* bit_set_test.c: the shared trees, against plain arrays. */
#include "bytecode/csharp/check/bit_set.h"
#include "tests/support.h"

SUITE(bit_set);

enum { NUMBERS = 1500, SETS = 400 };

Test(bit_set, agrees_with_an_array_and_leaves_older_sets_alone)
{
    static bool expected[SETS][NUMBERS];
    const BitSet *sets[SETS] = {&bit_set_empty, &bit_set_full};
    memset(expected[1], true, NUMBERS);
    Arena arena = {0};
    for (uint32_t i = 2; i < SETS; i++) {
        uint32_t a = i - 2; /* So one line descends from the empty set, and one from the full. */
        uint32_t b = i * 7919 % 401 % i;
        uint32_t number = i * 613 % NUMBERS;
        uint32_t step = i % 15;
        sets[i] = step == 0   ? bit_set_union(&arena, sets[a], sets[b])
                  : step == 4 ? bit_set_intersection(&arena, sets[a], sets[b])
                              : bit_set_put(&arena, sets[a], number, !expected[a][number]);
        for (uint32_t n = 0; n < NUMBERS; n++)
            expected[i][n] = step == 0   ? expected[a][n] || expected[b][n]
                             : step == 4 ? expected[a][n] && expected[b][n]
                                         : expected[a][n] != (n == number);
    }
    uint32_t wrong = 0;
    for (uint32_t i = 0; i < SETS; i++)
        for (uint32_t n = 0; n < NUMBERS; n++)
            wrong += bit_set_has(sets[i], n) != expected[i][n];
    cr_assert_eq(wrong, 0);
    arena_free(&arena);
}

/* flow.c relies on this to see that a summary has stopped changing. */
Test(bit_set, gives_back_a_set_that_does_not_change)
{
    Arena arena = {0};
    const BitSet *one = bit_set_put(&arena, &bit_set_empty, 1000, true);
    const BitSet *two = bit_set_put(&arena, one, 70, true);
    cr_assert_eq(bit_set_put(&arena, two, 1000, true), two);
    cr_assert_eq(bit_set_intersection(&arena, one, two), one);
    cr_assert_eq(bit_set_union(&arena, two, one), two);
    arena_free(&arena);
}
