/* arena_test.c: an arena that has grown large, and so has gone on to huge pages. */
#include "bytecode/support/arena.h"
#include "tests/support.h"

SUITE(arena);

#define PIECE_COUNT 400

/* Every tenth piece is too large for an ordinary chunk. */
static size_t size_of_piece(int index)
{
    return index % 10 == 9 ? 100000 : 8000;
}

static bool is_filled_with(const unsigned char *piece, size_t size, int byte)
{
    return piece[0] == byte && memcmp(piece, piece + 1, size - 1) == 0;
}

Test(arena, pieces_start_as_zeroes_and_outlast_the_discarding_of_others)
{
    Arena arena = {0};
    for (int round = 0; round < 2; round++) {
        unsigned char *pieces[PIECE_COUNT];
        for (int i = 0; i < PIECE_COUNT; i++) {
            pieces[i] = arena_alloc(&arena, size_of_piece(i));
            cr_assert(is_filled_with(pieces[i], size_of_piece(i), 0), "piece %d", i);
            memset(pieces[i], i % 255 + 1, size_of_piece(i));
        }
        for (int i = 1; i < PIECE_COUNT; i += 2)
            arena_discard(&arena, pieces[i], size_of_piece(i));
        for (int i = 0; i < PIECE_COUNT; i += 2)
            cr_assert(is_filled_with(pieces[i], size_of_piece(i), i % 255 + 1), "piece %d", i);
        arena_clear(&arena);
    }
    arena_free(&arena);
}
