/* hash.c: the first hash to be stored wins.
 *
 * Its CASes are relaxed: a hash is only a number, and guards no other memory.
 */
#include "sync/hash.h"

#include "sync/inflate.h"
#include "sync/log.h"

uint32_t hash_of(Header *header, SyncThread *self)
{
    uint32_t word;
    while (header_is_blank(word = inflate_await_header(header))) {
        uint32_t hash = sync_thread_next_hash(self);
        uint32_t hashed = word | HEADER_HASH_OR_INDEX | HEADER_IS_HASH | hash;
        if (atomic_compare_exchange_strong_explicit(header, &word, hashed, memory_order_relaxed,
                                                    memory_order_relaxed)) {
            log_tell(LOG_HASHED, self->id, header, hash);
            return hash;
        }
    }
    if (header_form(word) == HEADER_HASH)
        return word & HEADER_PAYLOAD;

    SyncBlock *block = inflate(header, self, INFLATED_BY_HASH);
    if (!block)
        return 0;
    uint32_t stored = atomic_load_explicit(&block->hash, memory_order_relaxed);
    if (stored)
        return stored;
    uint32_t hash = sync_thread_next_hash(self);
    if (!atomic_compare_exchange_strong_explicit(&block->hash, &stored, hash, memory_order_relaxed,
                                                 memory_order_relaxed))
        return stored;
    log_tell(LOG_HASHED, self->id, header, hash);
    return hash;
}
