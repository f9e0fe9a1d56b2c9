/* arena.c: a bump allocator. An arena is a list of chunks, and each allocation takes the next free
 * bytes of the newest chunk. The file also grows a VECTOR, and has arena_guard, which recovers with
 * longjmp when memory runs out. */
#include "bytecode/support/arena.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define CHUNK_BYTES ((size_t)32 * 1024)
#define LARGE_BYTES (CHUNK_BYTES / 4)         /* A larger piece may get a chunk to itself. */
#define HUGE_BYTES  ((size_t)2 * 1024 * 1024) /* The size of a huge page. */
#define FIRST_HUGE  3 /* The chunks of an arena that are huge pages, counting from 1. */
#define LAST_HUGE   5
#define ALIGNMENT   sizeof(uint64_t)

/* To AddressSanitizer a chunk is one allocation, so it would miss an overrun from one piece into
 * the next. Under it we leave a gap after each piece, and mark the gap as out of bounds. */
#ifndef __has_feature
#define __has_feature(name) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
#define GAP_BYTES ALIGNMENT
#else
#define GAP_BYTES                                0
#define ASAN_POISON_MEMORY_REGION(start, size)   ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#endif

typedef struct ArenaChunk {
    struct ArenaChunk *older;
    size_t used, size;
    bool is_huge; /* It is one huge page, from mmap. */
    _Alignas(uint64_t) char bytes[];
} Chunk;

/* Where to jump when memory runs out; NULL outside arena_guard. */
static _Thread_local jmp_buf *innermost_guard;

bool arena_guard(bool (*job)(void *context), void *context, bool *out_of_memory)
{
    jmp_buf *outer = innermost_guard;
    jmp_buf here;
    if (setjmp(here)) {
        innermost_guard = outer;
        *out_of_memory = true;
        return false;
    }
    innermost_guard = &here;
    bool succeeded = job(context);
    innermost_guard = outer;
    *out_of_memory = false;
    return succeeded;
}

/* Returns the chunk. If it is NULL, memory has run out, and this does not return. */
static Chunk *checked(Chunk *chunk)
{
    if (!chunk && innermost_guard)
        longjmp(*innermost_guard, 1);
    if (!chunk)
        abort();
    return chunk;
}

/* Inserts a new chunk into the list, at `link`. */
static Chunk *add_chunk(Chunk **link, size_t size)
{
    Chunk *chunk = checked(calloc(1, sizeof *chunk + size));
    chunk->older = *link;
    chunk->size = size;
    ASAN_POISON_MEMORY_REGION(chunk->bytes, size);
    return *link = chunk;
}

/* The slow path of arena_alloc. Page faults are a good part of the time of a short compilation, so
 * an arena that has filled some chunks takes a few huge pages, each of which faults only once. Then
 * it goes back to malloc, which can reuse what has been freed. */
static __attribute__((noinline)) Chunk *add_chunk_for(Arena *arena, size_t room)
{
    if (room > LARGE_BYTES) /* Its chunk goes second in the list, as the first still has room. */
        return add_chunk(arena->newest ? &arena->newest->older : &arena->newest, room);
    size_t count = ++arena->chunk_count + (arena->starts_huge ? FIRST_HUGE - 1 : 0);
    if (count < FIRST_HUGE || count > LAST_HUGE || GAP_BYTES > 0) /* A sanitizer needs malloc. */
        return add_chunk(&arena->newest, CHUNK_BYTES);
    void *page = mmap(NULL, HUGE_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    Chunk *chunk = checked(page == MAP_FAILED ? NULL : page);
#ifdef MADV_HUGEPAGE
    madvise(page, HUGE_BYTES, MADV_HUGEPAGE); /* If this is refused, small pages will do. */
#endif
    *chunk = (Chunk){arena->newest, .size = HUGE_BYTES - sizeof *chunk, .is_huge = true};
    return arena->newest = chunk;
}

void *arena_alloc(Arena *arena, size_t size)
{
    size_t room = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT + GAP_BYTES;
    Chunk *chunk = arena->newest;
    if (!chunk || room > chunk->size - chunk->used || room > chunk->size / 4)
        chunk = add_chunk_for(arena, room);
    void *piece = chunk->bytes + chunk->used;
    chunk->used += room;
    ASAN_UNPOISON_MEMORY_REGION(piece, size);
    return piece;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size)
{
    void *copy = arena_alloc(arena, size + 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

void *arena_grow(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t size)
{
    *capacity = count ? 2 * count : 2;
    void *larger = arena_alloc(arena, *capacity * size);
    return count ? memcpy(larger, items, count * size) : larger;
}

/* The pointer to the chunk that this piece has to itself, or NULL if it shares one. */
static Chunk **link_to(Arena *arena, const void *piece, size_t size)
{
    for (Chunk **link = &arena->newest; *link && size > LARGE_BYTES; link = &(*link)->older)
        if ((*link)->bytes == piece && !(*link)->is_huge)
            return link;
    return NULL;
}

void *arena_grow_tightly(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t size)
{
    Chunk **link = link_to(arena, items, count * size);
    if (!link)
        return arena_grow(arena, items, count, capacity, size);
    size_t bytes = 2 * size * count;
    Chunk *chunk = *link = checked(realloc(*link, sizeof *chunk + bytes));
    chunk->used = chunk->size = bytes;
    *capacity = 2 * count;
    return chunk->bytes;
}

void arena_discard(Arena *arena, void *piece, size_t size)
{
    Chunk **link = link_to(arena, piece, size);
    if (link) {
        Chunk *chunk = *link;
        *link = chunk->older;
        free(chunk);
    }
}

Arena *arena_nest(Arena *outer)
{
    Arena *inner = ARENA_NEW(outer, Arena);
    inner->next = outer->inner;
    return outer->inner = inner;
}

/* NOLINTNEXTLINE(misc-no-recursion): how deeply arenas nest does not depend on any input. */
void arena_free(Arena *arena)
{
    for (; arena->inner; arena->inner = arena->inner->next)
        arena_free(arena->inner);
    while (arena->newest) {
        Chunk *chunk = arena->newest;
        arena->newest = chunk->older;
        if (chunk->is_huge)
            munmap(chunk, HUGE_BYTES);
        else
            free(chunk);
    }
    arena->chunk_count = 0;
}

void arena_clear(Arena *arena)
{
    Chunk *kept = arena->newest && arena->newest->size == CHUNK_BYTES ? arena->newest : NULL;
    if (kept)
        arena->newest = kept->older;
    arena_free(arena);
    arena->chunk_count = LAST_HUGE; /* A huge page would have to be faulted in after each clear. */
    if (!kept)
        return;
    ASAN_UNPOISON_MEMORY_REGION(kept->bytes, kept->used);
    memset(kept->bytes, 0, kept->used);
    ASAN_POISON_MEMORY_REGION(kept->bytes, kept->used);
    *(arena->newest = kept) = (Chunk){.size = CHUNK_BYTES};
}
