/* plain_writes.c: a hash table by address, with linear probing. */
#include "tests/lock/plain_writes.h"

#include "tests/lock/checker.h"
#include "vm/tools/schedule/mix.h"

#define SLOT_COUNT 2048u

typedef struct {
    uint64_t generation; /* If this is not the present generation, the slot is empty. */
    uintptr_t word;
    bool is_removed; /* The slot stays in use, so that a probe goes on past it. */
    PlainWrite write;
} Slot;

static Slot slots[SLOT_COUNT];
static uint64_t generation = 1;

void plain_writes_reset(void)
{
    generation++;
}

/* The word's slot, or the empty one that it would get. */
static Slot *slot_for(uintptr_t address)
{
    uintptr_t word = address / PLAIN_WORD_BYTES;
    uint64_t start = mix(0, word);
    for (uint32_t probes = 0; probes < SLOT_COUNT; probes++) {
        Slot *slot = &slots[(start + probes) % SLOT_COUNT];
        if (slot->generation != generation || slot->word == word)
            return slot;
    }
    checker_fail("the table of plain writes is full");
}

void plain_writes_record(uintptr_t address, PlainWrite write)
{
    *slot_for(address) = (Slot){generation, address / PLAIN_WORD_BYTES, .write = write};
}

void plain_writes_remove(uintptr_t address)
{
    slot_for(address)->is_removed = true;
}

const PlainWrite *plain_writes_find(uintptr_t address)
{
    const Slot *slot = slot_for(address);
    return slot->generation == generation && !slot->is_removed ? &slot->write : NULL;
}
