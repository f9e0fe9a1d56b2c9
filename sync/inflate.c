/* inflate.c: freeze the header, copy it into a block, publish the index. */
#include "sync/inflate.h"

#include "sync/log.h"

/* Sets BUSY and returns the word as it was; or returns an index, if another thread was first. */
static uint32_t freeze(Header *header)
{
    for (;;) {
        uint32_t word = inflate_await_header(header);
        if (header_form(word) == HEADER_INDEX)
            return word;
        /* Acquire pairs with the release of the last thin exit. We pass that on with the index,
         * so the block's first owner sees what the last thin owner wrote. */
        if (atomic_compare_exchange_weak_explicit(header, &word, word | HEADER_BUSY,
                                                  memory_order_acquire, memory_order_relaxed))
            return word;
    }
}

/* Relaxed: no other thread can reach the block until its index is published. */
static void copy_header(SyncBlock *block, uint32_t word)
{
    if (header_form(word) == HEADER_HASH) {
        atomic_store_explicit(&block->hash, word & HEADER_PAYLOAD, memory_order_relaxed);
    } else if (header_thin_owner(word)) {
        atomic_store_explicit(&block->lock.state, LOCK_HELD, memory_order_relaxed);
        atomic_store_explicit(&block->owner, header_thin_owner(word), memory_order_relaxed);
        block->entries = header_thin_entries(word);
    }
}

SyncBlock *inflate(Header *header, const SyncThread *self, InflationCause cause)
{
    SyncBlock *existing = inflated_block(header_load(header));
    if (existing)
        return existing;

    /* The block comes first, so that nobody spins on BUSY while we wait for the table. */
    uint32_t index = sync_table_take(header);
    if (!index)
        return NULL;
    uint32_t word = freeze(header);
    if (header_form(word) == HEADER_INDEX) {
        sync_table_give_back(index);
        return inflated_block(word);
    }

    SyncBlock *block = sync_table_block(index);
    block->cause = cause;
    copy_header(block, word);
    /* We know every bit but the flags (H2), so one XOR swaps the old contents and BUSY for the
     * index and leaves the flags alone (H1). Release pairs with header_load. */
    uint32_t old_bits = (word & ~HEADER_FLAGS) | HEADER_BUSY;
    atomic_fetch_xor_explicit(header, old_bits ^ (HEADER_HASH_OR_INDEX | index),
                              memory_order_release);
    log_tell(LOG_INFLATED, self->id, header, cause); /* The table has counted it. */
    return block;
}
