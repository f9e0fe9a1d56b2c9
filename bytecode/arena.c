/* arena.c: a list of chunks, of which only the newest has room. */
#include "bytecode/arena.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#define CHUNK_BYTES ((size_t)32 * 1024)
#define ALIGNMENT   sizeof(uint64_t)

typedef struct ArenaChunk {
    struct ArenaChunk *older;
    size_t used, size;
    _Alignas(uint64_t) char bytes[];
} Chunk;

static _Thread_local jmp_buf *way_out;

bool arena_guard(bool (*job)(void *context), void *context, bool *out_of_memory)
{
    jmp_buf *outer = way_out;
    jmp_buf here;
    if (setjmp(here)) {
        way_out = outer;
        *out_of_memory = true;
        return false;
    }
    way_out = &here;
    bool succeeded = job(context);
    way_out = outer;
    *out_of_memory = false;
    return succeeded;
}

static Chunk *add_chunk(Chunk **link, size_t size)
{
    Chunk *chunk = calloc(1, sizeof *chunk + size);
    if (!chunk && way_out)
        longjmp(*way_out, 1);
    if (!chunk)
        abort();
    chunk->older = *link;
    chunk->size = size;
    return *link = chunk;
}

void *arena_alloc(Arena *arena, size_t size)
{
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    Chunk *chunk = arena->newest;
    if (size > CHUNK_BYTES / 4) /* It gets a chunk to itself, behind the one that has room. */
        chunk = add_chunk(chunk ? &chunk->older : &arena->newest, size);
    else if (!chunk || size > chunk->size - chunk->used)
        chunk = add_chunk(&arena->newest, CHUNK_BYTES);
    void *piece = chunk->bytes + chunk->used;
    chunk->used += size;
    return piece;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size)
{
    void *copy = arena_alloc(arena, size + 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

void *arena_make_room(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    *capacity = count ? 2 * count : 4;
    void *larger = arena_alloc(arena, *capacity * size);
    return count ? memcpy(larger, items, count * size) : larger;
}

void arena_free(Arena *arena)
{
    while (arena->newest) {
        Chunk *chunk = arena->newest;
        arena->newest = chunk->older;
        free(chunk);
    }
}
