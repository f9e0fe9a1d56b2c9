/* schedule.c: counting, copying and freeing the parts of a Schedule. */
#include "vm/tools/schedule/schedule.h"

uint32_t schedule_preemptions(const Schedule *schedule)
{
    uint32_t count = 0;
    for (size_t i = 0; i < schedule->turns.count; i++)
        count += turn_was_preempted(&schedule->turns.items[i]);
    return count;
}

uint32_t schedule_reorderings(const Schedule *schedule)
{
    uint32_t count = 0;
    for (size_t i = 0; i < schedule->reorderings.count; i++) {
        ReorderingKind kind = schedule->reorderings.items[i].kind;
        count += kind != REORDER_DRAIN && kind != REORDER_KEEP;
    }
    return count;
}

void schedule_copy(Schedule *to, const Schedule *from)
{
    MALLOC_VECTOR_CLEAR(to->turns);
    MALLOC_VECTOR_CLEAR(to->reorderings);
    for (size_t i = 0; i < from->turns.count; i++)
        MALLOC_VECTOR_PUSH(to->turns, from->turns.items[i]);
    for (size_t i = 0; i < from->reorderings.count; i++)
        MALLOC_VECTOR_PUSH(to->reorderings, from->reorderings.items[i]);
    to->cycle_start = from->cycle_start;
    to->cycle_end = from->cycle_end;
}

void schedule_free(Schedule *schedule)
{
    MALLOC_VECTOR_FREE(schedule->turns);
    MALLOC_VECTOR_FREE(schedule->reorderings);
    *schedule = (Schedule){0};
}
