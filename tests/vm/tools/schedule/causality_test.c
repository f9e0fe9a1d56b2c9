/* causality_test.c: forgetting the Locations of objects that have died. */
#include "vm/tools/schedule/causality.h"

#include "tests/support.h"

SUITE(causality);

static char dying[1000], lasting;

static bool is_dying(const void *address)
{
    return address != &lasting;
}

static void count_conflict(void *count, const Access *earlier, const Access *later)
{
    (void)earlier, (void)later;
    ++*(int *)count;
}

Test(causality, a_forgotten_location_starts_afresh_and_its_memory_is_used_again)
{
    Causality causality;
    cr_assert(causality_open(&causality));
    causality_reset(&causality);
    ThreadClock clocks[2];
    causality_begin(&causality, &clocks[0], 0, NULL);
    causality_begin(&causality, &clocks[1], 1, NULL);
    Location *kept = causality_locate(&causality, &lasting);

    int conflicts = 0;
    size_t bytes_after_first_round = 0;
    for (int round = 0; round < 10; round++) {
        ThreadClock *clock = &clocks[round % 2];
        for (size_t i = 0; i < sizeof dying; i++) {
            Location *location = causality_locate(&causality, &dying[i]);
            for (int writes = 0; writes < 2; writes++)
                causality_access(&causality, clock, location, (Access){.writes = writes},
                                 count_conflict, &conflicts);
            causality_release(&causality, clock, location);
        }
        causality_forget(&causality, is_dying);
        if (round == 0)
            bytes_after_first_round = causality.used_bytes;
    }

    cr_assert_eq(conflicts, 0);
    cr_assert_eq(causality.used_bytes, bytes_after_first_round);
    cr_assert_eq(causality_locate(&causality, &lasting), kept);
    causality_close(&causality);
}
