/* sync_table_test.c: growing, sweeping and reusing. */
#include "tests/sync/fixture.h"

SYNC_SUITE(sync_table);

#define MANY 5000

static Header words[MANY + 1];

static uint32_t inflate_word(size_t number)
{
    cr_assert_not_null(inflate(&words[number], me, INFLATED_BY_PULSE));
    return words[number] & HEADER_PAYLOAD;
}

Test(sync_table, grows_without_moving_or_sharing_a_block)
{
    cr_assert_eq(inflate_word(1), 1);
    const SyncBlock *first = sync_table_block(1);
    for (uint32_t i = 1; i <= MANY; i++) {
        cr_assert_eq(inflate_word(i), i);
        sync_table_block(i)->entries = i;
    }
    cr_assert_eq(sync_table_block(1), first);
    for (uint32_t i = 1; i <= MANY; i++)
        cr_assert_eq(sync_table_block(i)->entries, i);
    cr_assert(sync_table_in_use() == MANY && sync_table_peak() == MANY);
}

static bool is_not_13_to_16(const Header *header)
{
    return header < &words[13] || header > &words[16];
}

Test(sync_table, reuses_the_index_freed_last_first)
{
    for (size_t i = 1; i <= 20; i++)
        inflate_word(i);
    sync_table_sweep(is_not_13_to_16);
    cr_assert_eq(sync_table_in_use(), 16);
    cr_assert(log_count(LOG_INFLATED) == 20 && log_count(LOG_BLOCK_FREED) == 4);
    for (uint32_t i = 0; i < 4; i++)
        cr_assert_eq(inflate_word(100 + i), 16 - i);
    cr_assert_eq(inflate_word(200), 21);
}

Test(sync_table, a_dead_object_gives_up_its_block_and_event_even_if_locked)
{
    enter(&words[13], me);
    hash_of(&words[13], me);
    cr_assert_eq(monitor_enter(&words[13], thread_with_id(2), 1), SYNC_TIMED_OUT);
    sync_table_sweep(is_not_13_to_16);
    cr_assert_eq(log_count(LOG_EVENT_CLOSED), 1);

    cr_assert_eq(inflate_word(1), 1);
    const SyncBlock *reused = sync_table_block(1);
    cr_assert(!reused->lock.state && !reused->lock.event && !reused->owner && !reused->hash);
}
