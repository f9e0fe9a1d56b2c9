/* causality.c: it all lives in one block of memory, so to forget it costs nothing. */
#include "vm/tools/schedule/causality.h"

#include <stdlib.h>
#include <string.h>

#include "vm/tools/schedule/mix.h"

#define MEMORY_BYTES  ((size_t)256 * 1024 * 1024) /* A page that is never used costs nothing. */
#define RESERVE_BYTES (MEMORY_BYTES / 16)         /* Far more than one instruction needs. */
#define BUCKET_COUNT  ((size_t)1 << 18)

typedef struct {
    uint64_t generation; /* If it is not the present one, the bucket is empty. */
    Location *first;
} Bucket;

static char *memory;
static size_t used;
static uint64_t generation;
static Bucket *buckets; /* The collector would scan a static array in every run, explored or not. */

bool causality_reset(void)
{
    generation++;
    used = 0;
    memory = memory ? memory : malloc(MEMORY_BYTES);
    buckets = buckets ? buckets : calloc(BUCKET_COUNT, sizeof *buckets);
    return memory && buckets;
}

bool causality_is_full(void)
{
    return used > MEMORY_BYTES - RESERVE_BYTES;
}

static void *allocate(size_t size)
{
    void *block = memset(memory + used, 0, size);
    used += (size + sizeof(void *) - 1) / sizeof(void *) * sizeof(void *);
    return block;
}

Location *causality_locate(const void *address)
{
    size_t bucket = mix(0, (uintptr_t)address) % BUCKET_COUNT;
    if (buckets[bucket].generation != generation) {
        buckets[bucket].generation = generation;
        buckets[bucket].first = NULL;
    }
    Location *location = buckets[bucket].first;
    while (location && location->address != address)
        location = location->next;
    if (!location) {
        location = allocate(sizeof *location);
        location->address = address;
        location->next = buckets[bucket].first;
        buckets[bucket].first = location;
    }
    return location;
}

/* Clocks */

static void lengthen(Clock *clock, uint32_t length)
{
    if (length <= clock->length)
        return;
    length = length > 2 * clock->length ? length : 2 * clock->length;
    uint32_t *times = allocate(length * sizeof *times);
    if (clock->length > 0)
        memcpy(times, clock->times, clock->length * sizeof *times);
    *clock = (Clock){times, length};
}

static void catch_up(Clock *clock, const Clock *other)
{
    uint32_t length = other->length;
    while (length > clock->length && other->times[length - 1] == 0)
        length--;
    lengthen(clock, length);
    for (uint32_t i = 0; i < length; i++)
        if (clock->times[i] < other->times[i])
            clock->times[i] = other->times[i];
}

void causality_begin(Past *past, uint32_t number, Past *parent)
{
    *past = (Past){.number = number};
    lengthen(&past->clock, number + 1);
    if (parent) {
        catch_up(&past->clock, &parent->clock);
        parent->clock.times[parent->number]++;
        parent->hash = mix(parent->hash, 1);
        past->hash = mix(parent->hash, 2);
    }
    past->clock.times[number] = 1;
}

void causality_release(Past *past, Location *location)
{
    catch_up(&location->released, &past->clock);
    past->clock.times[past->number]++; /* What it does from now on is not covered. */
}

void causality_acquire(Past *past, const Location *location)
{
    catch_up(&past->clock, &location->released);
}

/* Accesses */

void causality_touch(Past *past, Location *location, bool writes)
{
    past->hash = mix(past->hash, location->hash + (writes ? location->readers_hash : 0));
    if (writes) {
        location->hash = past->hash;
        location->readers_hash = 0;
    } else {
        location->readers_hash += past->hash; /* A sum is the same in any order. */
    }
}

static bool comes_after(const Past *past, const Access *access)
{
    return access->time == 0 || (access->number < past->clock.length &&
                                 access->time <= past->clock.times[access->number]);
}

void causality_access(Past *past, Location *location, Access access,
                      void (*on_conflict)(const Access *earlier, const Access *later))
{
    causality_touch(past, location, access.writes);
    access.number = past->number;
    access.time = past->clock.times[past->number];
    location->is_shared |= location->write.time && location->write.number != past->number;
    if (!comes_after(past, &location->write))
        on_conflict(&location->write, &access);

    Access *own = NULL;
    for (Access *read = location->reads; read; read = read->next) {
        location->is_shared |= read->number != past->number;
        if (access.writes && !comes_after(past, read))
            on_conflict(read, &access);
        if (read->number == past->number && read->is_atomic == access.is_atomic)
            own = read;
    }
    if (access.writes) {
        location->write = access;
        for (Access *read = location->reads; read; read = read->next)
            read->time = 0; /* It is kept only for its memory. */
    } else if (own) {
        access.next = own->next;
        *own = access;
    } else {
        access.next = location->reads;
        *(location->reads = allocate(sizeof access)) = access;
    }
}
