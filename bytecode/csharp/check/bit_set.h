/* bit_set.h: an immutable set of small numbers (a persistent data structure).
 *
 * flow.c keeps a set for every path that it has yet to finish. With plain arrays of bits, the cost
 * would grow as the square of a method's length. Here a set is a tree, and a set that is made from
 * another shares all the nodes in which they do not differ. So a copy is free, and combining two
 * sets takes time only for their differences.
 *
 * Each node holds one word of 64 bits. The root has word 0. Any other word w is under the child
 * with index (w - 1) % 2, where it counts as word (w - 1) / 2. So the words are placed like this:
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

/* Each of these two nodes is its own children, so it stands for an infinite tree. */
extern const BitSet bit_set_empty, bit_set_full;

bool bit_set_has(const BitSet *set, uint32_t number);

/* These never change a set. If the result equals the first set, they return that same pointer. */
const BitSet *bit_set_put(Arena *arena, const BitSet *set, uint32_t number, bool is_in);
const BitSet *bit_set_intersection(Arena *arena, const BitSet *a, const BitSet *b);
const BitSet *bit_set_union(Arena *arena, const BitSet *a, const BitSet *b);

#endif
