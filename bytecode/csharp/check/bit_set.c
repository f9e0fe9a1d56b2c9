/* bit_set.c: each operation copies the path to what it changes, and nothing else. */
#include "bytecode/csharp/check/bit_set.h"

#define WORD_BITS 64u

const BitSet bit_set_empty = {0, {&bit_set_empty, &bit_set_empty}};
const BitSet bit_set_full = {UINT64_MAX, {&bit_set_full, &bit_set_full}};

static bool are_alike(const BitSet *a, const BitSet *b)
{
    return a->bits == b->bits && a->children[0] == b->children[0] &&
           a->children[1] == b->children[1];
}

/* A node like `wanted`: if possible, one of the two that it was made from. */
static const BitSet *share(Arena *arena, BitSet wanted, const BitSet *a, const BitSet *b)
{
    if (are_alike(&wanted, a))
        return a;
    if (are_alike(&wanted, b))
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
    return share(arena, changed, set, set);
}

const BitSet *bit_set_put(Arena *arena, const BitSet *set, uint32_t number, bool is_in)
{
    return put(arena, set, number / WORD_BITS, UINT64_C(1) << (number % WORD_BITS), is_in);
}

static const BitSet *combine(Arena *arena, const BitSet *a, const BitSet *b, bool is_union)
{
    const BitSet *neutral = is_union ? &bit_set_empty : &bit_set_full;
    const BitSet *decisive = is_union ? &bit_set_full : &bit_set_empty;
    if (a == b || a == decisive || b == neutral)
        return a;
    if (b == decisive || a == neutral)
        return b;
    BitSet both = {.bits = is_union ? a->bits | b->bits : a->bits & b->bits};
    for (int side = 0; side < 2; side++)
        both.children[side] = combine(arena, a->children[side], b->children[side], is_union);
    return share(arena, both, a, b);
}

const BitSet *bit_set_intersection(Arena *arena, const BitSet *a, const BitSet *b)
{
    return combine(arena, a, b, false);
}

const BitSet *bit_set_union(Arena *arena, const BitSet *a, const BitSet *b)
{
    return combine(arena, a, b, true);
}
