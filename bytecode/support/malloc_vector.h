/* malloc_vector.h: a growing array of any type, in memory from malloc.
 *
 * An arena's VECTOR jumps out to arena_guard when memory runs out, which the runtime and its
 * tools cannot allow. This vector, like a Buffer, drops what it cannot hold and sets `failed`.
 */
#ifndef BYTECODE_SUPPORT_MALLOC_VECTOR_H
#define BYTECODE_SUPPORT_MALLOC_VECTOR_H

#include <stdbool.h>
#include <stdlib.h>

/* All zeroes is an empty one, and a push may move its items. */
#define MALLOC_VECTOR(type)     \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
        bool failed;            \
    }

/* Evaluates to false, and adds nothing, if memory has run out now or earlier. */
#define MALLOC_VECTOR_PUSH(vector, ...)                                                           \
    ((vector).items = malloc_vector_make_room((vector).items, (vector).count, &(vector).capacity, \
                                              sizeof *(vector).items, &(vector).failed),          \
     (vector).failed ? false                                                                      \
                     : ((vector).items[(vector).count] = (__VA_ARGS__), (vector).count++, true))

/* Both of these empty the vector. CLEAR keeps its memory for reuse. */
#define MALLOC_VECTOR_CLEAR(vector) ((vector).count = 0, (void)((vector).failed = false))
#define MALLOC_VECTOR_FREE(vector)                                       \
    (free((vector).items), (vector).items = NULL, (vector).capacity = 0, \
     MALLOC_VECTOR_CLEAR(vector))

/* For MALLOC_VECTOR_PUSH. */
void *malloc_vector_make_room(void *items, size_t count, size_t *capacity, size_t item_size,
                              bool *failed);

#endif
