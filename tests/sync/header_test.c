/* header_test.c: the header's transitions. The words are those seen on .NET 10. */
#include "tests/sync/fixture.h"

SYNC_SUITE(header);

#define FIRST_BLOCK 0x08000001u

static Header word;

Test(header, a_thin_lock_counts_64_entries_and_the_65th_inflates)
{
    enter(&word, me);
    assert_word(word, 0x00000001);
    enter(&word, me);
    assert_word(word, 0x00010001);
    for (int entries = 2; entries < 64; entries++)
        enter(&word, me);
    assert_word(word, 0x003f0001);
    sync_table_deflate();
    assert_word(word, 0x003f0001);

    enter(&word, me);
    assert_word(word, FIRST_BLOCK);
    for (int entries = 65; entries > 0; entries--)
        leave(&word, me);
    cr_assert_eq(monitor_exit(&word, me), SYNC_NOT_OWNER);
    assert_word(word, FIRST_BLOCK);
    sync_table_deflate();
    assert_word(word, 0);
}

Test(header, a_hash_moves_to_a_block_when_the_object_is_locked_and_stays)
{
    uint32_t hash = hash_of(&word, me);
    cr_assert(hash != 0 && hash <= HEADER_PAYLOAD);
    assert_word(word, 0x0c000000 | hash);

    cr_assert_eq(monitor_owner(&word), 0);
    cr_assert_eq(monitor_exit(&word, me), SYNC_NOT_OWNER);
    assert_word(word, 0x0c000000 | hash);

    cr_assert_eq(monitor_enter(&word, me, 0), SYNC_OK);
    leave(&word, me);
    sync_table_deflate();
    assert_word(word, FIRST_BLOCK);
    cr_assert_eq(hash_of(&word, me), hash);
}

Test(header, another_thread_can_hash_a_held_lock_and_the_owner_keeps_it)
{
    enter(&word, me);
    enter(&word, me);
    uint32_t hash = hash_of(&word, thread_with_id(2));
    assert_word(word, FIRST_BLOCK);
    cr_assert_eq(monitor_owner(&word), 1);
    cr_assert_eq(block_of(&word)->entries, 2);
    cr_assert_eq(hash_of(&word, me), hash);
}

Test(header, wait_and_pulse_inflate_even_when_they_fail)
{
    Header other = 0;
    cr_assert_eq(monitor_wait(&word, me, 0), SYNC_NOT_OWNER);
    cr_assert_eq(monitor_pulse(&other, me), SYNC_NOT_OWNER);
    assert_word(word, FIRST_BLOCK);
    assert_word(other, FIRST_BLOCK + 1);
}

Test(header, an_uncontended_wait_makes_no_event_so_the_block_deflates)
{
    enter(&word, me);
    cr_assert_eq(monitor_wait(&word, me, 0), SYNC_TIMED_OUT);
    cr_assert_eq(monitor_wait(&word, me, 2), SYNC_TIMED_OUT);
    cr_assert_eq(monitor_pulse_all(&word, me), SYNC_OK);
    leave(&word, me);
    sync_table_deflate();
    assert_word(word, 0);
}

Test(header, only_an_attempt_that_would_wait_inflates_and_then_for_life)
{
    SyncThread *rival = thread_with_id(2);
    enter(&word, me);
    cr_assert_eq(monitor_enter(&word, rival, 0), SYNC_TIMED_OUT);
    cr_assert_eq(monitor_exit(&word, rival), SYNC_NOT_OWNER);
    assert_word(word, 0x00000001);

    cr_assert_eq(monitor_enter(&word, rival, 1), SYNC_TIMED_OUT);
    leave(&word, me);
    sync_table_deflate();
    assert_word(word, FIRST_BLOCK);
}

Test(header, sixteen_bits_hold_thread_65535_but_not_65536)
{
    SyncThread *last = thread_with_id(65535);
    SyncThread *beyond = thread_with_id(65536);
    enter(&word, last);
    assert_word(word, 0x0000ffff);
    leave(&word, last);

    cr_assert_eq(monitor_exit(&word, beyond), SYNC_NOT_OWNER);
    enter(&word, beyond);
    assert_word(word, FIRST_BLOCK);
    cr_assert_eq(monitor_owner(&word), 65536);
}

Test(header, every_change_keeps_the_flags)
{
    word = HEADER_SKIP_FINALIZER;
    enter(&word, me);
    assert_word(word, 0x40000001);
    leave(&word, me);
    assert_word(word, 0x40000000);
    monitor_pulse(&word, me);
    sync_table_deflate();
    assert_word(word, 0x40000000);
    enter(&word, me);
    hash_of(&word, me);
    assert_word(word, 0x48000001);
}

static void let_the_owner_exit(int64_t length_ns)
{
    (void)length_ns;
    leave(&word, me);
}

Test(header, contention_that_ends_during_the_spin_leaves_the_lock_thin)
{
    host.spin_rounds = 30;
    host.pause = let_the_owner_exit;
    enter(&word, me);
    enter(&word, thread_with_id(2));
    assert_word(word, 0x00000002);
    cr_assert_eq(log_count(LOG_SPIN_WON), 1);
}

static void finish_the_inflation(void)
{
    assert_word(word, HEADER_BUSY | 1);
    word = 1;
    inflate(&word, me, INFLATED_BY_CONTENTION);
}

Test(header, an_exit_that_meets_bit_28_waits_and_then_finds_the_block)
{
    host.spin_rounds = 0;
    host.yield = finish_the_inflation;
    word = HEADER_BUSY | 1;
    leave(&word, me);
    assert_word(word, FIRST_BLOCK);
    assert_word(state_of(&word), 0);
}
