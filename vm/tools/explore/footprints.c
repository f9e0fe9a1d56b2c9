/* footprints.c: keeps the list of accesses that footprints.h describes. */
#include "vm/tools/explore/footprints.h"

#include "vm/tools/heap/interior.h"
#include "vm/tools/schedule/mix.h"

/* Beyond this many, one entry stands for all the rest of a block. It has the hash of all that its
 * thread has observed, so it is equal only in runs that have the same history. */
#define MOST_ENTRIES 4096u

typedef struct FootprintEntry {
    Location *location; /* NULL in an entry that stands for many. */
    uint64_t hash;      /* Of the thread, the instruction, the kind, and the releases before it. */
    uint32_t number, time; /* The thread's number, and its own time then; see causality.h. */
} FootprintEntry;

void footprints_reset(Footprints *footprints)
{
    MALLOC_VECTOR_CLEAR(footprints->entries);
    footprints->is_block_new = false;
    footprints->segment = 1;
}

void footprints_free(Footprints *footprints)
{
    MALLOC_VECTOR_FREE(footprints->entries);
}

void footprints_switch(Footprints *footprints, bool begins_block)
{
    footprints->is_block_new = begins_block;
    footprints->segment++;
}

/* Drops the entries that happen before the new block, which include the thread's own. By now the
 * thread has the lock, or the pulse, that the block begins with. */
static void begin_block(Footprints *footprints, ThreadClock *clock)
{
    size_t kept = 0;
    for (size_t i = 0; i < footprints->entries.count; i++) {
        FootprintEntry entry = footprints->entries.items[i];
        if (!causality_happens_before(entry.number, entry.time, clock))
            footprints->entries.items[kept++] = entry;
    }
    footprints->entries.count = kept;
    footprints->is_block_new = false;
    clock->block_time = clock->vector.times[clock->number];
}

void footprints_add(Footprints *footprints, const ScheduledThread *self, ThreadClock *clock,
                    Location *location, FootprintKind kind)
{
    if (footprints->is_block_new)
        begin_block(footprints, clock);
    uint32_t time = clock->vector.times[clock->number];
    size_t count = footprints->entries.count;
    FootprintEntry *last = count > 0 ? &footprints->entries.items[count - 1] : NULL;
    if (last && last->time != time)
        footprints->segment++;
    if (kind != FOOTPRINT_RELEASE && location->last_segments[kind] == footprints->segment)
        return;
    if (kind != FOOTPRINT_RELEASE)
        location->last_segments[kind] = footprints->segment;

    uint64_t hash = mix((uintptr_t)self->thread->ip + kind,
                        (uint64_t)self->stable_id << 32 | (time - clock->block_time));
    FootprintEntry entry = {location, hash, clock->number, time};
    if (last && count >= MOST_ENTRIES)
        entry = (FootprintEntry){NULL, mix(clock->hash, self->steps), clock->number, time};
    if (last && !entry.location && !last->location && last->number == entry.number)
        *last = entry;
    else
        MALLOC_VECTOR_PUSH(footprints->entries, entry);
}

void footprints_forget(Footprints *footprints, bool (*is_gone)(const void *address))
{
    size_t kept = 0;
    for (size_t i = 0; i < footprints->entries.count; i++) {
        FootprintEntry entry = footprints->entries.items[i];
        if (!entry.location || !is_gone(entry.location->address))
            footprints->entries.items[kept++] = entry;
    }
    footprints->entries.count = kept;
}

/* A sum is the same in any order of the threads. Garbage can have no more conflicts. */
void footprints_hash(const Footprints *footprints, StateHasher *hasher)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < footprints->entries.count && hasher->words <= STATE_MOST_WORDS; i++) {
        const FootprintEntry *entry = &footprints->entries.items[i];
        Location *location = entry->location;
        if (location && !location->is_container_known) {
            location->container = interior_search(location->address, &hasher->words);
            location->is_container_known = true;
        }
        uint64_t position = location ? state_position(location->container, location->address) : 1;
        sum += position ? mix(entry->hash, position) : 0;
    }
    hasher->words += footprints->entries.count;
    state_add(hasher, sum);
}
