/* sync_table.h: the table of sync blocks, which an inflated header indexes.
 *
 * The table is a row of chunks. Growing adds a chunk and moves nothing, so a thread that has an
 * index can use it without any lock.
 *
 *     chunks[0] -> indices 0 to 511      (index 0 is never used)
 *     chunks[1] -> indices 512 to 1023, and so on, up to the 26 bits that a header has room for
 *
 * A block does not keep its object alive. The collector sweeps the table for the blocks of dead
 * objects, and takes idle blocks away from live ones. The index freed last is reused first.
 */
#ifndef SYNC_SYNC_TABLE_H
#define SYNC_SYNC_TABLE_H

#include "sync/lock.h"
#include "sync/wait_queue.h"

typedef struct {
    _Alignas(64) Lock lock; /* A block is one cache line, which it shares with no other. */
    _Atomic uint32_t owner; /* A thread's id, or 0. */
    _Atomic uint32_t hash;  /* 0 until somebody asks for one. */
    uint64_t entries;       /* How many times the owner has entered. Only the owner uses it. */
    WaitQueue waiting;      /* Threads in Wait that have had no pulse. */
    /* Threads anywhere in Wait. They leave the lock looking idle, but will come back to it. */
    _Atomic uint32_t in_wait_count;

    union {
        uint32_t cause;     /* An InflationCause, for the debugger. */
        uint32_t next_free; /* While it is not in use. */
    };
    uintptr_t hidden_header; /* Complemented, so that no collector takes it for a reference. */
} SyncBlock;

/* Gives the object a zeroed block, and returns its index; or 0, if memory or indices have run
 * out. It counts as an inflation, but putting the index into the header is the caller's job. */
uint32_t sync_table_take(Header *header);

/* Returns a block whose index never reached the header, and takes back its count. */
void sync_table_give_back(uint32_t index);

#define SYNC_TABLE_CHUNK_SIZE 512u

/* Readers need no atomics here. A chunk is stored before any of its indices is handed out, and
 * an index reaches a reader only through a header, with release and acquire. */
extern SyncBlock **sync_table_chunks;

static inline SyncBlock *sync_table_block(uint32_t index)
{
    return &sync_table_chunks[index / SYNC_TABLE_CHUNK_SIZE][index % SYNC_TABLE_CHUNK_SIZE];
}

/* The header of the block's object, or NULL if the block is free. The object may be dead, so no
 * collection may be under way while the result is used. */
Header *sync_block_header(const SyncBlock *block);

/* Frees the blocks and events of dead objects, even locked ones. Other threads may be running.
 * `is_alive` is called with the table's mutex held. */
void sync_table_sweep(bool (*is_alive)(const Header *header));

/* Takes idle blocks away from their objects, which can then be thin-locked again.
 * Every other thread must be at a safepoint (H3). */
void sync_table_deflate(void);

/* Frees everything, without looking at any object. No other thread may be using sync/. */
void sync_table_clear(void);

/* How many blocks are in use, and the most that ever were. */
uint32_t sync_table_in_use(void);
uint32_t sync_table_peak(void);

#endif
