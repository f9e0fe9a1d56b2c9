/* ring.c: one block of memory, of which a short run touches only the start. */
#include "vm/tools/trace/ring.h"

#include <stdlib.h>

bool reel_open(Reel *reel, size_t item_size, size_t room)
{
    *reel = (Reel){calloc(2 * room, item_size), item_size, .room = room};
    return reel->items != NULL;
}

void reel_close(Reel *reel)
{
    free(reel->items);
    *reel = (Reel){0};
}

static void *place(const Reel *reel, size_t position)
{
    return reel->items + position * reel->item_size;
}

void *reel_add(Reel *reel, bool is_early)
{
    if (is_early && reel->in_head < reel->room)
        return place(reel, reel->in_head++);
    return place(reel, reel->room + reel->ever_in_ring++ % reel->room);
}

static size_t in_ring(const Reel *reel)
{
    return reel->ever_in_ring < reel->room ? reel->ever_in_ring : reel->room;
}

size_t reel_count(const Reel *reel)
{
    return reel->in_head + in_ring(reel);
}

void *reel_at(const Reel *reel, size_t index)
{
    if (index < reel->in_head)
        return place(reel, index);
    size_t oldest = reel->ever_in_ring - in_ring(reel);
    return place(reel, reel->room + (oldest + index - reel->in_head) % reel->room);
}
