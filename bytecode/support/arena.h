/* arena.h: memory that is handed out piece by piece and freed all at once.
 *
 * Nothing in an arena needs cleaning up, so a function that finds bad input can simply return.
 * For the same reason, running out of memory can jump straight out to arena_guard, and no
 * caller of arena_alloc has to check for NULL.
 *
 * bytecode/support/ holds the general-purpose code that C lacks. It knows nothing of bytecode:
 *
 *     arena          this allocator, and VECTOR, a growing array in an arena
 *     map            a hash table in an arena
 *     malloc_vector  a growing array in memory from malloc
 *     buffer         a growing string of bytes
 *     span           a view of part of a string
 *     unicode        UTF-8 and UTF-16
 *     escape         backslash escapes in quoted text
 *     number         numbers to and from text
 *     diagnostic     error messages with a place in a file; suggestion.c adds "did you mean"
 *     source         reading and decoding a source file
 */
#ifndef BYTECODE_SUPPORT_ARENA_H
#define BYTECODE_SUPPORT_ARENA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zeroes is an empty arena. */
typedef struct Arena {
    struct ArenaChunk *newest;
    size_t chunk_count;  /* Not counting those that a large piece has to itself. */
    struct Arena *inner; /* The first of the arenas that arena_nest has made in this one. */
    struct Arena *next;  /* The next arena that is nested in the same outer one. */
    bool starts_huge;    /* It is sure to grow large, so its first chunk may be a huge page. */
} Arena;

/* Calls `job`, and returns its result. If an arena cannot grow meanwhile, abandons the job,
 * sets `*out_of_memory` and returns false. Outside any guard, running out of memory aborts. */
bool arena_guard(bool (*job)(void *context), void *context, bool *out_of_memory);

/* Returns zeroed memory, aligned to 8 bytes. It never returns NULL. */
void *arena_alloc(Arena *arena, size_t size);
/* The copy is followed by a zero byte, so a copy of text is a C string. */
void *arena_copy(Arena *arena, const void *bytes, size_t size);
/* Frees one piece early, if it is large enough for that to matter. */
void arena_discard(Arena *arena, void *piece, size_t size);
/* Frees everything in the arena, which is then empty and can be used again. */
void arena_free(Arena *arena);
/* The same, but it keeps one chunk for what is allocated next. */
void arena_clear(Arena *arena);
/* Returns a new arena that is freed along with `outer`, and may also be freed sooner. */
Arena *arena_nest(Arena *outer);

#define ARENA_NEW(arena, type)          ((type *)arena_alloc(arena, sizeof(type)))
#define ARENA_ARRAY(arena, type, count) ((type *)arena_alloc(arena, sizeof(type) * (size_t)(count)))

/* A growing array in an arena. All zeroes is an empty one, and a push may move its items. */
#define VECTOR(type)              \
    struct {                      \
        type *items;              \
        uint32_t count, capacity; \
    }

#define VECTOR_PUSH(arena, vector, ...) VECTOR_PUSH_WITH(arena_grow, arena, vector, __VA_ARGS__)

/* VECTOR_PUSH leaves the old array in the arena when the items move. This frees it, which halves
 * the memory of a very long vector. So no pointer into the vector may be kept across a push. */
#define VECTOR_PUSH_TIGHT(arena, vector, ...) \
    VECTOR_PUSH_WITH(arena_grow_tightly, arena, vector, __VA_ARGS__)

#define VECTOR_PUSH_WITH(grow, arena, vector, ...)                                          \
    ((vector).items = (vector).count < (vector).capacity                                    \
                          ? (vector).items                                                  \
                          : grow(arena, (vector).items, (vector).count, &(vector).capacity, \
                                 sizeof *(vector).items),                                   \
     (vector).items[(vector).count] = (__VA_ARGS__), (void)(vector).count++)

#define VECTOR_LAST(vector) ((vector).items[(vector).count - 1])

/* For the macros above. Each takes a full array, and returns a larger one with its items. */
void *arena_grow(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t size);
void *arena_grow_tightly(Arena *arena, void *items, uint32_t count, uint32_t *capacity,
                         size_t size);

#endif
