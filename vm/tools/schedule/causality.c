/* causality.c: vector clocks, the threads' hashes, and the test for two accesses in conflict.
 *
 * A *Location* is a variable, a lock or anything else that threads share, and is kept in a hash
 * table by its address. causality.h explains the clocks, the hashes and conflicts.
 *
 * A search resets all this for each of its many short runs, so a reset takes constant time. Every
 * allocation comes from one block, and each bucket records the generation that it was filled in.
 * Within a run, the memory of a forgotten Location goes onto free lists, and is used again.
 */
#include "vm/tools/schedule/causality.h"

#include <stdlib.h>
#include <string.h>

#include "vm/tools/schedule/mix.h"

#define MEMORY_BYTES    ((size_t)256 * 1024 * 1024) /* A page that is never used costs nothing. */
#define RESERVE_BYTES   (MEMORY_BYTES / 16)         /* Far more than one instruction needs. */
#define BUCKET_COUNT    ((size_t)1 << 18)
#define SHORTEST_VECTOR 2u /* It has room for the link of a free list. */

typedef struct LocationBucket {
    uint64_t generation; /* If this is not the present generation, the bucket is empty. */
    Location *first;
} LocationBucket;

bool causality_open(Causality *causality)
{
    *causality = (Causality){.memory = malloc(MEMORY_BYTES),
                             .buckets = calloc(BUCKET_COUNT, sizeof(LocationBucket))};
    return causality->memory && causality->buckets;
}

void causality_close(Causality *causality)
{
    free(causality->memory);
    free(causality->buckets);
    *causality = (Causality){0};
}

void causality_reset(Causality *causality)
{
    causality->generation++;
    causality->used_bytes = 0;
    causality->newest = NULL;
    memset(&causality->spare, 0, sizeof causality->spare);
}

bool causality_is_full(const Causality *causality)
{
    return causality->used_bytes > MEMORY_BYTES - RESERVE_BYTES;
}

/* Takes a block from the free list for its size, or failing that, a new one. */
static void *allocate_zeroed(Causality *causality, void **spare, size_t size)
{
    void *block = *spare;
    if (block) {
        memcpy(spare, block, sizeof *spare);
    } else {
        block = causality->memory + causality->used_bytes;
        causality->used_bytes +=
            (size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
    }
    return memset(block, 0, size);
}

static void free_block(void **spare, void *block)
{
    memcpy(block, spare, sizeof *spare);
    *spare = block;
}

/* Locations */

static LocationBucket *bucket_for(const Causality *causality, const void *address)
{
    return &causality->buckets[mix(0, (uintptr_t)address) % BUCKET_COUNT];
}

Location *causality_locate(Causality *causality, const void *address)
{
    LocationBucket *bucket = bucket_for(causality, address);
    if (bucket->generation != causality->generation)
        *bucket = (LocationBucket){.generation = causality->generation};
    Location *location = bucket->first;
    while (location && location->address != address)
        location = location->next;
    if (!location) {
        location = allocate_zeroed(causality, &causality->spare.locations, sizeof *location);
        location->address = address;
        location->next = bucket->first;
        location->older = causality->newest;
        bucket->first = causality->newest = location;
    }
    return location;
}

/* The free list for vectors of this length, which is a power of 2. */
static void **spare_vectors(Causality *causality, uint32_t length)
{
    return &causality->spare.vectors[__builtin_ctz(length)];
}

static void free_vector(Causality *causality, VectorClock vector)
{
    if (vector.length > 0)
        free_block(spare_vectors(causality, vector.length), vector.times);
}

static void free_location(Causality *causality, Location *location)
{
    for (Access *read = location->reads, *next; read; read = next) {
        next = read->next;
        free_block(&causality->spare.accesses, read);
    }
    free_vector(causality, location->released);
    location->reads = NULL;
    location->released = (VectorClock){0};
    if (!causality->keeps_forgotten)
        free_block(&causality->spare.locations, location);
}

void causality_forget(Causality *causality, bool (*is_gone)(const void *address))
{
    for (Location **link = &causality->newest, *location; (location = *link) != NULL;) {
        if (!is_gone(location->address)) {
            link = &location->older;
            continue;
        }
        *link = location->older;
        Location **in_bucket = &bucket_for(causality, location->address)->first;
        while (*in_bucket != location)
            in_bucket = &(*in_bucket)->next;
        *in_bucket = location->next;
        free_location(causality, location);
    }
}

/* Vector clocks */

static void lengthen(Causality *causality, VectorClock *vector, uint32_t length)
{
    if (length <= vector->length)
        return;
    uint32_t room = SHORTEST_VECTOR;
    while (room < length)
        room *= 2;
    uint32_t *times =
        allocate_zeroed(causality, spare_vectors(causality, room), room * sizeof *times);
    if (vector->length > 0)
        memcpy(times, vector->times, vector->length * sizeof *times);
    free_vector(causality, *vector);
    *vector = (VectorClock){times, room};
}

/* Raises each time in `vector` to the one in `other`. */
static void merge(Causality *causality, VectorClock *vector, const VectorClock *other)
{
    /* Zeroes at the end need no room. */
    uint32_t length = other->length;
    while (length > vector->length && other->times[length - 1] == 0)
        length--;
    lengthen(causality, vector, length);
    for (uint32_t i = 0; i < length; i++)
        if (vector->times[i] < other->times[i])
            vector->times[i] = other->times[i];
}

void causality_begin(Causality *causality, ThreadClock *clock, uint32_t number, ThreadClock *parent)
{
    *clock = (ThreadClock){.number = number};
    lengthen(causality, &clock->vector, number + 1);
    if (parent) {
        merge(causality, &clock->vector, &parent->vector);
        parent->vector.times[parent->number]++;
        parent->hash = mix(parent->hash, 1); /* The 1 and 2 only make the hashes differ. */
        clock->hash = mix(parent->hash, 2);
    }
    clock->vector.times[number] = 1;
}

void causality_release(Causality *causality, ThreadClock *clock, Location *location)
{
    merge(causality, &location->released, &clock->vector);
    clock->vector.times[clock->number]++; /* The release does not cover the thread's later steps. */
}

void causality_acquire(Causality *causality, ThreadClock *clock, const Location *location)
{
    merge(causality, &clock->vector, &location->released);
}

/* Accesses */

/* A read depends on the last write. A write depends on that, and on the reads in between. */
void causality_touch(ThreadClock *clock, Location *location, bool writes)
{
    clock->hash = mix(clock->hash, location->hash + (writes ? location->readers_hash : 0));
    if (writes) {
        location->hash = clock->hash;
        location->readers_hash = 0;
    } else {
        location->readers_hash += clock->hash; /* A sum is the same in any order of the readers. */
    }
}

static bool happens_before(const Access *access, const ThreadClock *clock)
{
    return access->time == 0 || causality_happens_before(access->number, access->time, clock);
}

void causality_access(Causality *causality, ThreadClock *clock, Location *location, Access access,
                      ConflictHandler *on_conflict, void *context)
{
    causality_touch(clock, location, access.writes);
    access.number = clock->number;
    access.time = clock->vector.times[clock->number];
    location->is_shared |= location->write.time && location->write.number != clock->number;
    if (!happens_before(&location->write, clock))
        on_conflict(context, &location->write, &access);

    /* A thread has separate entries for plain and atomic reads, so that neither hides the other. */
    Access *own_read = NULL;
    for (Access *read = location->reads; read; read = read->next) {
        location->is_shared |= read->number != clock->number;
        if (access.writes && !happens_before(read, clock))
            on_conflict(context, read, &access);
        if (read->number == clock->number && read->is_atomic == access.is_atomic)
            own_read = read;
    }
    if (access.writes) {
        location->write = access;
        for (Access *read = location->reads; read; read = read->next)
            read->time = 0; /* The entry stays in the list only to be reused. */
    } else if (own_read) {
        access.next = own_read->next;
        *own_read = access;
    } else {
        access.next = location->reads;
        location->reads = allocate_zeroed(causality, &causality->spare.accesses, sizeof access);
        *location->reads = access;
    }
}
