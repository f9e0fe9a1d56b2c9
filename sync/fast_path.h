/* fast_path.h: entering and exiting, where nobody has to wait: one CAS each.
 *
 * These are inline, since a call would cost about as much as they do. They do not tell the event
 * log of an entry or an exit, so while it has a listener, use monitor.h alone. That is built on
 * them.
 */
#ifndef SYNC_FAST_PATH_H
#define SYNC_FAST_PATH_H

#include "sync/inflate.h"

/* A block's owner is relaxed. The lock only asks "is it me?", and only that thread can make the
 * answer change. (An inflater writes it too, but before it publishes the block.) To anyone else it
 * is a hint, unless the owner has stopped and a mutex has ordered the two. */
static inline uint32_t block_owner(const SyncBlock *block)
{
    return atomic_load_explicit(&block->owner, memory_order_relaxed);
}

static inline void block_set_owner(SyncBlock *block, uint32_t owner, uint64_t entries)
{
    atomic_store_explicit(&block->owner, owner, memory_order_relaxed);
    block->entries = entries;
}

/* Entering. The first two return how many entries the thread now has, or 0 if they fail. */

static inline uint32_t thin_try_enter(Header *header, uint32_t word, const SyncThread *self)
{
    uint32_t next;
    if (header_is_blank(word) && self->id <= HEADER_OWNER)
        next = word | self->id;
    else if (header_thin_owner(word) == self->id && !(word & HEADER_BUSY) &&
             (word & HEADER_REENTRIES) != HEADER_REENTRIES)
        next = word + HEADER_ONE_REENTRY;
    else
        return 0;
    /* Acquire pairs with the release in thin_try_exit: we see what the last owner wrote. */
    bool has_entered = atomic_compare_exchange_strong_explicit(
        header, &word, next, memory_order_acquire, memory_order_relaxed);
    return has_entered ? header_thin_entries(next) : 0;
}

static inline uint64_t block_try_enter(SyncBlock *block, const SyncThread *self)
{
    if (!lock_try_acquire(&block->lock))
        return block_owner(block) == self->id ? ++block->entries : 0;
    block_set_owner(block, self->id, 1);
    return 1;
}

/* False does not mean that the lock is held; monitor_enter has the last word. */
static inline __attribute__((always_inline)) bool monitor_enter_fast(Header *header,
                                                                     const SyncThread *self)
{
    uint32_t word = header_load(header);
    if (header_form(word) == HEADER_INDEX)
        return block_try_enter(sync_table_block(word & HEADER_PAYLOAD), self) > 0;
    return thin_try_enter(header, word, self) > 0;
}

/* Exiting. It never deflates: another thread may have read the index and be about to use it. */

/* For the owner. It fails if a rival is inflating the lock, or a flag has changed. */
static inline bool thin_try_exit(Header *header, uint32_t word)
{
    if (word & HEADER_BUSY)
        return false; /* H2 in header.h: only the inflater may change a busy word. */
    /* Release pairs with the acquire in thin_try_enter, or in the inflater's freeze. */
    return atomic_compare_exchange_strong_explicit(header, &word, header_after_thin_exit(word),
                                                   memory_order_release, memory_order_relaxed);
}

/* For the owner: gives up all of its entries. */
static inline void block_release(SyncBlock *block, SyncThread *self, const Header *header)
{
    block_set_owner(block, 0, 0);
    lock_release(&block->lock, self, header);
    if (self->to_wake)
        sync_thread_flush_wakeups(self);
}

/* False does not mean that the thread is not the owner; monitor_exit has the last word. */
static inline bool monitor_exit_fast(Header *header, SyncThread *self)
{
    uint32_t word = header_load(header);
    if (header_form(word) != HEADER_INDEX)
        return header_thin_owner(word) == self->id && thin_try_exit(header, word);
    SyncBlock *block = sync_table_block(word & HEADER_PAYLOAD);
    if (block_owner(block) != self->id)
        return false;
    if (--block->entries == 0)
        block_release(block, self, header);
    return true;
}

#endif
