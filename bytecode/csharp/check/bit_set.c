/* bit_set.c: operations on immutable bit sets. Each copies only the nodes on the path from the root
 * to a change (path copying). A set is a binary tree of 64-bit words; bit_set.h draws it. */
#include "bytecode/csharp/check/bit_set.h"

#define WORD_BITS 64u

const BitSet bit_set_empty = {0, {&bit_set_empty, &bit_set_empty}};
const BitSet bit_set_full = {UINT64_MAX, {&bit_set_full, &bit_set_full}};

static bool nodes_are_equal(const BitSet *a, const BitSet *b)
{
    return a->bits == b->bits && a->children[0] == b->children[0] &&
           a->children[1] == b->children[1];
}

/* Returns a node equal to `wanted`. It reuses `a` or `b` if it can, and otherwise allocates one. */
static const BitSet *reuse_or_allocate(Arena *arena, BitSet wanted, const BitSet *a,
                                       const BitSet *b)
{
    if (nodes_are_equal(&wanted, a))
        return a;
    if (nodes_are_equal(&wanted, b))
        return b;
    BitSet *node = ARENA_NEW(arena, BitSet);
    *node = wanted;
    return node;
}

bool bit_set_has(const BitSet *set, uint32_t number)
{
    for (uint32_t word = number / WORD_BITS; word > 0; word = (word - 1) / 2)
        set = set->children[(word - 1) % 2];
    return set->bits >> (number % WORD_BITS) & 1;
}

static const BitSet *put(Arena *arena, const BitSet *set, uint32_t word, uint64_t mask, bool is_in)
{
    BitSet changed = *set;
    if (word == 0) {
        changed.bits = is_in ? set->bits | mask : set->bits & ~mask;
    } else {
        uint32_t side = (word - 1) % 2;
        changed.children[side] = put(arena, set->children[side], (word - 1) / 2, mask, is_in);
    }
    return reuse_or_allocate(arena, changed, set, set);
}

const BitSet *bit_set_put(Arena *arena, const BitSet *set, uint32_t number, bool is_in)
{
    return put(arena, set, number / WORD_BITS, UINT64_C(1) << (number % WORD_BITS), is_in);
}

/* The union or the intersection. The recursion ends where the two sets share a subtree, or where
 * either is empty or full. */
static const BitSet *combine(Arena *arena, const BitSet *a, const BitSet *b, bool is_union)
{
    const BitSet *identity = is_union ? &bit_set_empty : &bit_set_full;
    const BitSet *absorbing = is_union ? &bit_set_full : &bit_set_empty;
    if (a == b || a == absorbing || b == identity)
        return a;
    if (b == absorbing || a == identity)
        return b;
    BitSet combined = {.bits = is_union ? a->bits | b->bits : a->bits & b->bits};
    for (int side = 0; side < 2; side++)
        combined.children[side] = combine(arena, a->children[side], b->children[side], is_union);
    return reuse_or_allocate(arena, combined, a, b);
}

const BitSet *bit_set_intersection(Arena *arena, const BitSet *a, const BitSet *b)
{
    return combine(arena, a, b, false);
}

const BitSet *bit_set_union(Arena *arena, const BitSet *a, const BitSet *b)
{
    return combine(arena, a, b, true);
}
