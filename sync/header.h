/* header.h: the 32-bit word in front of every object, laid out as in .NET 10.
 *
 * Most objects are never locked or hashed, and most locks are never contended, so one word does
 * for nearly all of them. It takes one of three forms:
 *
 *             31  29   28    27  26  25    22 21          16 15               0
 *            +-------+------+---+---+--------+--------------+------------------+
 *     thin   | flags | BUSY | 0 | 0 |    0   | entries - 1  | owner, 0 if free |
 *            +-------+------+---+---+--------+--------------+------------------+
 *     hash   | flags | BUSY | 1 | 1 |               hash code                  |
 *            +-------+------+---+---+------------------------------------------+
 *     index  | flags | BUSY | 1 | 0 |      index in the sync-block table       |
 *            +-------+------+---+---+------------------------------------------+
 *
 * An object that needs more room than that is *inflated*: it gets a sync block.
 *
 * H1  Every change is an atomic read-modify-write that keeps the flags. Even the owner of a thin
 *     lock cannot simply store to the word, for another thread may be inflating it.
 * H2  While BUSY is set, one thread is moving the word's contents into a sync block, and nobody
 *     else changes the low 28 bits.
 * H3  An index stays until every thread is at a safepoint, so a running thread that has read one
 *     can rely on it.
 */
#ifndef SYNC_HEADER_H
#define SYNC_HEADER_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef _Atomic uint32_t Header;

#define HEADER_FLAGS          0xe0000000u /* Not the lock's business. */
#define HEADER_SKIP_FINALIZER 0x40000000u
#define HEADER_GC_RESERVED    0x20000000u
#define HEADER_BUSY           0x10000000u /* The CLR's "header spin lock". */
#define HEADER_HASH_OR_INDEX  0x08000000u
#define HEADER_IS_HASH        0x04000000u
#define HEADER_PAYLOAD        0x03ffffffu /* The hash or the index. */
#define HEADER_REENTRIES      0x003f0000u
#define HEADER_ONE_REENTRY    0x00010000u
#define HEADER_OWNER          0x0000ffffu

typedef enum { HEADER_THIN, HEADER_HASH, HEADER_INDEX } HeaderForm;

static inline HeaderForm header_form(uint32_t word)
{
    if (!(word & HEADER_HASH_OR_INDEX))
        return HEADER_THIN;
    return word & HEADER_IS_HASH ? HEADER_HASH : HEADER_INDEX;
}

/* Unlocked, unhashed, and not being inflated. */
static inline bool header_is_blank(uint32_t word)
{
    return (word & ~HEADER_FLAGS) == 0;
}

/* The id of the thread that holds a thin lock; 0 if the word is anything else. */
static inline uint32_t header_thin_owner(uint32_t word)
{
    return header_form(word) == HEADER_THIN ? word & HEADER_OWNER : 0;
}

/* How many times the owner of a thin lock has entered it. */
static inline uint32_t header_thin_entries(uint32_t word)
{
    return (word & HEADER_REENTRIES) / HEADER_ONE_REENTRY + 1;
}

static inline uint32_t header_after_thin_exit(uint32_t word)
{
    return word & HEADER_REENTRIES ? word - HEADER_ONE_REENTRY : word & HEADER_FLAGS;
}

/* Acquire pairs with the release that publishes an index: whoever sees the index sees a
 * finished sync block behind it. */
static inline uint32_t header_load(const Header *header)
{
    return atomic_load_explicit(header, memory_order_acquire);
}

#endif
