/* malloc_vector.c: doubles the memory of a MALLOC_VECTOR when it is full. */
#include "bytecode/support/malloc_vector.h"

#define FIRST_CAPACITY 16u

void *malloc_vector_make_room(void *items, size_t count, size_t *capacity, size_t item_size,
                              bool *failed)
{
    if (*failed || count < *capacity)
        return items;
    size_t wanted = count ? 2 * count : FIRST_CAPACITY;
    void *larger = realloc(items, wanted * item_size);
    *failed = !larger;
    if (!larger)
        return items;
    *capacity = wanted;
    return larger;
}
