/* ring.h: a ring buffer of fixed size that also keeps its first items.
 *
 *     +---------------------------+--------------------------------------------+
 *     | head: never overwritten   | tail: the newest item replaces the oldest  |
 *     +---------------------------+--------------------------------------------+
 */
#ifndef VM_TOOLS_TRACE_RING_H
#define VM_TOOLS_TRACE_RING_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *items;
    size_t item_size;
    size_t capacity; /* The head has room for this many items, and so has the tail. */
    size_t head_count;
    size_t added_to_tail; /* It includes the items that have since been overwritten. */
} Ring;

/* Returns false if there is no memory. */
bool ring_open(Ring *ring, size_t item_size, size_t capacity);
void ring_close(Ring *ring);

/* Returns a slot for the caller to fill with a new item. The slot is in the head if `prefers_head`
 * and the head has room, and otherwise in the tail. It is all zeroes, or else it still holds the
 * item that is being replaced, so that the caller can release what that item refers to. */
void *ring_add(Ring *ring, bool prefers_head);

/* Items are indexed through the head, and then through the tail from its oldest item on. */
size_t ring_count(const Ring *ring);
void *ring_at(const Ring *ring, size_t index);

#endif
