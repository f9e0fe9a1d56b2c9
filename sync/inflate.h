/* inflate.h: moving what a header holds into a sync block.
 *
 * Any thread may inflate any object at any time, even while another thread holds its thin lock.
 * The owner finds out when it next looks at the header, and by then the block names it as owner.
 */
#ifndef SYNC_INFLATE_H
#define SYNC_INFLATE_H

#include "sync/sync_table.h"

typedef enum {
    INFLATED_BY_CONTENTION,
    INFLATED_BY_HASH,
    INFLATED_BY_RECURSION,
    INFLATED_BY_THREAD_ID,
    INFLATED_BY_WAIT,
    INFLATED_BY_PULSE,
    INFLATION_CAUSE_COUNT
} InflationCause;

/* Returns the object's sync block, which it gets now if it has none. Returns NULL, with the
 * header unchanged, if the table cannot grow. */
SyncBlock *inflate(Header *header, const SyncThread *self, InflationCause cause);

/* The block that a header word points to, or NULL if the word is thin or a hash. */
static inline SyncBlock *inflated_block(uint32_t word)
{
    return header_form(word) == HEADER_INDEX ? sync_table_block(word & HEADER_PAYLOAD) : NULL;
}

/* Reads the header, waiting out any inflation that is under way. */
static inline uint32_t inflate_await_header(const Header *header)
{
    uint32_t attempts = 0;
    uint32_t word;
    while ((word = header_load(header)) & HEADER_BUSY)
        spin_back_off(&attempts);
    return word;
}

#endif
