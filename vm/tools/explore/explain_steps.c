/* explain_steps.c: keeps the list of a schedule's Steps within a limit. */
#include "vm/tools/explore/explain_steps.h"

#define MOST_STEPS_LISTED ((size_t)1 << 17) /* They take about 12 MB. */
#define EARLY_STEPS       16u               /* Of each line. */
#define SWITCH_STEPS      16u               /* On each side of a switch that is no preemption. */
#define NEARBY_SHARE      16u /* Near a preemption means within this fraction of the Steps kept. */
#define MOST_NEARBY_STEPS 256u

typedef enum {
    INTEREST_NONE_YET, /* The Step is on data that is private so far, or is the library's. */
    INTEREST_ORDINARY,
    INTEREST_NEAR_SWITCH,
    INTEREST_EARLY, /* Even if private so far: it may be a lone write that is read later. */
    INTEREST_NEAR_PREEMPTION,
    INTEREST_NEAR_END,
    INTEREST_NEEDED,
    INTEREST_COUNT
} Interest;

bool step_is_relevant(const Step *step)
{
    return step->relevance == RELEVANT_ALWAYS ||
           (step->location->is_shared &&
            (step->relevance == RELEVANT_IF_SHARED || step->location->is_written));
}

bool step_shares_row(const Step *a, const Step *b)
{
    return a->turn == b->turn && explain_is_same_line(a->site, b->site);
}

static bool could_be_shown(const Step *step)
{
    return step->detail != DETAIL_NONE && step_is_relevant(step);
}

/* Raises the interest of `reach` Steps before the index, and of as many from it on. */
static void raise_around(Steps *steps, size_t index, size_t reach, Interest interest)
{
    for (size_t i = index > reach ? index - reach : 0; i < index + reach && i < steps->list.count;
         i++)
        if (steps->list.items[i].interest < interest)
            steps->list.items[i].interest = (uint8_t)interest;
}

static void rate_steps(Steps *steps, size_t most)
{
    Step *items = steps->list.items;
    size_t count = steps->list.count;
    for (size_t i = 0; i < count; i++)
        items[i].interest = items[i].is_needed          ? INTEREST_NEEDED
                            : items[i].is_early         ? INTEREST_EARLY
                            : could_be_shown(&items[i]) ? INTEREST_ORDINARY
                                                        : INTEREST_NONE_YET;
    raise_around(steps, count, most / 4, INTEREST_NEAR_END);

    /* A preemption has two ends: where the thread stops, and where it goes on. So this takes the
     * first and the last Steps of the turn that was preempted, and of the two turns after it. */
    size_t reach =
        most / NEARBY_SHARE < MOST_NEARBY_STEPS ? most / NEARBY_SHARE : MOST_NEARBY_STEPS;
    for (size_t i = 1; i < count; i++) {
        size_t turn = items[i - 1].turn;
        if (turn == items[i].turn)
            continue;
        raise_around(steps, i, SWITCH_STEPS, INTEREST_NEAR_SWITCH);
        for (size_t back = 0; back <= 2 && back <= turn; back++)
            if (turn_was_preempted(&steps->run->schedule.turns.items[turn - back]))
                raise_around(steps, i, reach, INTEREST_NEAR_PREEMPTION);
    }
}

void steps_keep_shown(Steps *steps)
{
    size_t kept = 0;
    bool lacks_room = false;
    for (size_t i = 0; i < steps->list.count; i++) {
        Step step = steps->list.items[i];
        lacks_room |= step.gap == GAP_NO_ROOM;
        if (step.is_shown) {
            step.gap = lacks_room ? GAP_NO_ROOM : step.gap;
            steps->list.items[kept++] = step;
            lacks_room = false;
        }
    }
    steps->list.count = kept;
}

void steps_keep_most_interesting(Steps *steps, size_t most)
{
    if (steps->list.count <= most)
        return;
    rate_steps(steps, most);
    size_t excess = steps->list.count - most;
    for (Interest interest = 0; interest < INTEREST_COUNT; interest++) {
        for (size_t i = 0; i < steps->list.count && excess > 0; i++) {
            Step *step = &steps->list.items[i];
            if (step->interest != interest)
                continue;
            excess--;
            step->is_shown = false;
            step->gap = could_be_shown(step) ? GAP_NO_ROOM : step->gap;
            steps->has_left_out |= step->detail == DETAIL_FULL;
        }
    }
    steps->has_dropped = true;
    steps_keep_shown(steps);
}

void steps_add(Steps *steps, Step step)
{
    if (steps->list.count == MOST_STEPS_LISTED)
        steps_keep_most_interesting(steps, MOST_STEPS_LISTED / 2);
    uint32_t line = step.site ? op_instruction(step.site)->place.line : 0;
    step.is_early =
        step.detail != DETAIL_NONE && steps->line_counts[line % STEP_LINE_BUCKETS]++ < EARLY_STEPS;
    step.is_shown = true;
    MALLOC_VECTOR_PUSH(steps->list, step);
}
