/* mix.h: hashing and random numbers that are the same on every machine. */
#ifndef VM_TOOLS_SCHEDULE_MIX_H
#define VM_TOOLS_SCHEDULE_MIX_H

#include <stddef.h>
#include <stdint.h>

/* Folds a number into a hash. The constants are SplitMix64's. */
static inline uint64_t mix(uint64_t hash, uint64_t number)
{
    uint64_t bits = (hash ^ (hash >> 29)) * UINT64_C(0xbf58476d1ce4e5b9) + number +
                    UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 31)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 32);
}

static inline uint64_t mix_text(uint64_t hash, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = mix(hash, (uint8_t)text[i]);
    return hash;
}

/* Advances `state`, and returns a pseudo-random number from 0 to limit - 1. Any state will do. */
static inline uint64_t random_below(uint64_t *state, uint64_t limit)
{
    *state += UINT64_C(0x9e3779b97f4a7c15);
    return mix(*state, 0) % limit;
}

#endif
