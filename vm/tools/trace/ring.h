/* ring.h: a list of fixed size, which keeps its first items and its last.
 *
 *     +---------------------+----------------------------------+
 *     | head: filled once   | ring: the newest replace the oldest
 *     +---------------------+----------------------------------+
 */
#ifndef VM_TOOLS_TRACE_RING_H
#define VM_TOOLS_TRACE_RING_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *items;
    size_t item_size, room; /* The head has room for this many, and so has the ring. */
    size_t in_head, ever_in_ring;
} Reel;

/* Returns false if there is no memory. */
bool reel_open(Reel *reel, size_t item_size, size_t room);
void reel_close(Reel *reel);

/* The place for another item: in the head if it is early and there is room, and otherwise in the
 * ring. The place is all zeroes, or else still holds the item that it pushes out. */
void *reel_add(Reel *reel, bool is_early);

/* The head, and then the ring from its oldest on. */
size_t reel_count(const Reel *reel);
void *reel_at(const Reel *reel, size_t index);

#endif
