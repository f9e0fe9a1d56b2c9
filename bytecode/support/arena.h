/* arena.h: memory that is handed out piece by piece and freed all at once.
 *
 * Nothing in an arena needs cleaning up, so a function that finds bad input can simply return.
 * For the same reason, running out of memory can jump straight out of the whole job, and no
 * caller of arena_alloc has to check for NULL.
 */
#ifndef BYTECODE_SUPPORT_ARENA_H
#define BYTECODE_SUPPORT_ARENA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zeroes is an empty arena. */
typedef struct Arena {
    struct ArenaChunk *newest;
    struct Arena *inner, *next; /* See arena_nest. */
} Arena;

/* Calls `job`, and returns its result. If an arena cannot grow meanwhile, abandons the job,
 * sets `*out_of_memory` and returns false. Outside a job, that aborts the process. */
bool arena_guard(bool (*job)(void *context), void *context, bool *out_of_memory);

/* Zeroed, and aligned for any of our types. */
void *arena_alloc(Arena *arena, size_t size);
/* The copy is followed by a zero byte, so a copy of text is a C string. */
void *arena_copy(Arena *arena, const void *bytes, size_t size);
/* Frees one piece early, if it is large enough for that to matter. */
void arena_discard(Arena *arena, void *piece, size_t size);
/* Leaves it empty, and ready for use. */
void arena_free(Arena *arena);
/* A new arena, which can be freed sooner than `outer`, but at the latest goes with it. */
Arena *arena_nest(Arena *outer);

#define ARENA_NEW(arena, type)          ((type *)arena_alloc(arena, sizeof(type)))
#define ARENA_ARRAY(arena, type, count) ((type *)arena_alloc(arena, sizeof(type) * (size_t)(count)))

/* A growing array in an arena. All zeroes is an empty one, and a push may move its items. */
#define VECTOR(type)              \
    struct {                      \
        type *items;              \
        uint32_t count, capacity; \
    }

#define VECTOR_PUSH(arena, vector, ...) \
    VECTOR_PUSH_WITH(arena_make_room, arena, vector, __VA_ARGS__)

/* The same, but items that have moved leave no copy behind, which halves the cost of a very long
 * vector. So no pointer into it may be kept across a push. */
#define VECTOR_PUSH_TIGHT(arena, vector, ...) \
    VECTOR_PUSH_WITH(arena_make_tight_room, arena, vector, __VA_ARGS__)

#define VECTOR_PUSH_WITH(make_room, arena, vector, ...)                                    \
    ((vector).items = make_room(arena, (vector).items, (vector).count, &(vector).capacity, \
                                sizeof *(vector).items),                                   \
     (vector).items[(vector).count] = (__VA_ARGS__), (void)(vector).count++)

#define VECTOR_LAST(vector) ((vector).items[(vector).count - 1])

void *arena_make_room(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t size);
void *arena_make_tight_room(Arena *arena, void *items, uint32_t count, uint32_t *capacity,
                            size_t size);

#endif
