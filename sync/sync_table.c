/* sync_table.c: handing out sync blocks and taking them back. */
#include "sync/sync_table.h"

#include <stdlib.h>

#include "sync/log.h"

#define CHUNK_COUNT (HEADER_PAYLOAD / SYNC_TABLE_CHUNK_SIZE + 1)

/* Made once, and kept. It is a megabyte, of which few programs touch more than one page. */
SyncBlock **sync_table_chunks;

/* The collector takes this mutex to sweep, so its holder must never call the collector. */
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static uint32_t highest_index; /* Grows only when all lower ones are in use, so it is the peak. */
static uint32_t first_free;
static _Atomic uint32_t in_use; /* Changed under the mutex; relaxed, as readers want an estimate. */

Header *sync_block_header(const SyncBlock *block)
{
    return block->hidden_header ? (Header *)~block->hidden_header : NULL;
}

static void count_in_use(uint32_t count)
{
    atomic_store_explicit(&in_use, count, memory_order_relaxed);
}

static uint32_t take_unused_index(void)
{
    if (!sync_table_chunks)
        sync_table_chunks = calloc(CHUNK_COUNT, sizeof(SyncBlock *));
    if (!sync_table_chunks || highest_index == HEADER_PAYLOAD)
        return 0;
    SyncBlock **chunk = &sync_table_chunks[(highest_index + 1) / SYNC_TABLE_CHUNK_SIZE];
    if (!*chunk)
        *chunk = aligned_alloc(_Alignof(SyncBlock), SYNC_TABLE_CHUNK_SIZE * sizeof(SyncBlock));
    if (!*chunk)
        return 0;
    *sync_table_block(++highest_index) = (SyncBlock){.next_free = 0};
    return highest_index;
}

uint32_t sync_table_take(Header *header)
{
    pthread_mutex_lock(&mutex);
    uint32_t index = first_free ? first_free : take_unused_index();
    if (index) {
        SyncBlock *block = sync_table_block(index);
        first_free = block->next_free;
        block->hidden_header = ~(uintptr_t)header;
        count_in_use(sync_table_in_use() + 1);
        log_add_under_mutex(LOG_INFLATED, 1);
    }
    pthread_mutex_unlock(&mutex);
    return index;
}

static void free_block(uint32_t index)
{
    SyncBlock *block = sync_table_block(index);
    Event *event = lock_event(&block->lock);
    if (event) {
        event_destroy(event);
        log_record(LOG_EVENT_CLOSED, 0, NULL, index);
    }
    *block = (SyncBlock){.next_free = first_free};
    first_free = index;
    count_in_use(sync_table_in_use() - 1);
}

void sync_table_give_back(uint32_t index)
{
    pthread_mutex_lock(&mutex);
    free_block(index);
    log_add_under_mutex(LOG_INFLATED, -1);
    pthread_mutex_unlock(&mutex);
}

void sync_table_sweep(bool (*is_alive)(const Header *header))
{
    pthread_mutex_lock(&mutex);
    for (uint32_t index = 1; index <= highest_index; index++) {
        const Header *header = sync_block_header(sync_table_block(index));
        if (header && !is_alive(header)) {
            free_block(index);
            log_add_under_mutex(LOG_BLOCK_FREED, 1);
            log_tell(LOG_BLOCK_FREED, 0, NULL, index);
        }
    }
    pthread_mutex_unlock(&mutex);
}

/* A hash or an event makes a block what the CLR calls precious: the object keeps it for life.
 * Relaxed, here and in sync_table_deflate: the safepoint orders us with every other thread. */
static bool is_idle(const SyncBlock *block)
{
    return lock_state(&block->lock) == 0 && !lock_event(&block->lock) &&
           atomic_load_explicit(&block->hash, memory_order_relaxed) == 0 &&
           atomic_load_explicit(&block->in_wait_count, memory_order_relaxed) == 0;
}

void sync_table_deflate(void)
{
    pthread_mutex_lock(&mutex);
    for (uint32_t index = 1; index <= highest_index; index++) {
        SyncBlock *block = sync_table_block(index);
        Header *header = sync_block_header(block);
        if (header && is_idle(block)) {
            atomic_fetch_and_explicit(header, HEADER_FLAGS, memory_order_relaxed);
            free_block(index);
            log_record(LOG_DEFLATED, 0, header, index);
        }
    }
    pthread_mutex_unlock(&mutex);
}

void sync_table_clear(void)
{
    pthread_mutex_lock(&mutex);
    for (uint32_t index = 1; index <= highest_index; index++)
        event_destroy(lock_event(&sync_table_block(index)->lock));
    for (uint32_t chunk = 0; highest_index && chunk <= highest_index / SYNC_TABLE_CHUNK_SIZE;
         chunk++) {
        free(sync_table_chunks[chunk]);
        sync_table_chunks[chunk] = NULL;
    }
    highest_index = first_free = 0;
    count_in_use(0);
    pthread_mutex_unlock(&mutex);
}

uint32_t sync_table_in_use(void)
{
    return atomic_load_explicit(&in_use, memory_order_relaxed);
}

uint32_t sync_table_peak(void)
{
    pthread_mutex_lock(&mutex);
    uint32_t peak = highest_index;
    pthread_mutex_unlock(&mutex);
    return peak;
}
