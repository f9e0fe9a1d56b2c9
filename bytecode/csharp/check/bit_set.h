/* bit_set.h: a set of small numbers that never changes once it is made.
 *
 * flow.c keeps a set for every path that it has yet to finish. Were those arrays of bits, a long
 * method would cost the square of its length. Here a set is a tree, and one that is made from
 * another shares all but the few nodes in which they differ. So a copy is free, and to combine two
 * takes time only for their differences.
 *
 * Each node holds one word of 64 bits. The root has word 0, and the rest are dealt out in turn:
 *
 *                 0
 *           1           2
 *        3     5     4     6
 */
#ifndef BYTECODE_CSHARP_CHECK_BIT_SET_H
#define BYTECODE_CSHARP_CHECK_BIT_SET_H

#include "bytecode/support/arena.h"

typedef struct BitSet {
    uint64_t bits;
    const struct BitSet *children[2];
} BitSet;

/* Each is its own children, so it goes on for ever. */
extern const BitSet bit_set_empty, bit_set_full;

bool bit_set_has(const BitSet *set, uint32_t number);

/* Each of these gives back its first set if that already is the answer. */
const BitSet *bit_set_put(Arena *arena, const BitSet *set, uint32_t number, bool is_in);
const BitSet *bit_set_intersection(Arena *arena, const BitSet *a, const BitSet *b);
const BitSet *bit_set_union(Arena *arena, const BitSet *a, const BitSet *b);

#endif
