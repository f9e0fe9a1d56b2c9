/* ring.c: a ring buffer that also keeps its first items.
 *
 * The *head* keeps the first items, and the *tail* the latest. They are the halves of one block,
 * which the system gives real memory only where it is touched, so a short run costs little.
 */
#include "vm/tools/trace/ring.h"

#include <stdlib.h>

bool ring_open(Ring *ring, size_t item_size, size_t capacity)
{
    *ring = (Ring){calloc(2 * capacity, item_size), item_size, .capacity = capacity};
    return ring->items != NULL;
}

void ring_close(Ring *ring)
{
    free(ring->items);
    *ring = (Ring){0};
}

static void *slot_at(const Ring *ring, size_t position)
{
    return ring->items + position * ring->item_size;
}

void *ring_add(Ring *ring, bool prefers_head)
{
    if (prefers_head && ring->head_count < ring->capacity)
        return slot_at(ring, ring->head_count++);
    return slot_at(ring, ring->capacity + ring->added_to_tail++ % ring->capacity);
}

static size_t tail_count(const Ring *ring)
{
    return ring->added_to_tail < ring->capacity ? ring->added_to_tail : ring->capacity;
}

size_t ring_count(const Ring *ring)
{
    return ring->head_count + tail_count(ring);
}

void *ring_at(const Ring *ring, size_t index)
{
    if (index < ring->head_count)
        return slot_at(ring, index);
    size_t oldest = ring->added_to_tail - tail_count(ring);
    return slot_at(ring, ring->capacity + (oldest + index - ring->head_count) % ring->capacity);
}
