/* shrink.c: replays a failing schedule with parts left out, and keeps the simplest that fails.
 *
 * A schedule is a list of turns (vm/tools/schedule/run.h), and shrink.h gives the method.
 */
#include "vm/tools/explore/shrink.h"

#include "vm/tools/schedule/replay.h"

typedef struct {
    Conflicts *conflicts;
    Verdict verdict;
    Turns *failure;
    uint64_t steps; /* The work done so far: instructions run, and turns copied. */
} Shrinker;

static bool is_simpler(const Turns *turns, const Turns *than)
{
    uint32_t own = turns_preemptions(turns);
    uint32_t other = turns_preemptions(than);
    return own != other ? own < other : turns->count < than->count;
}

/* Replays `turns`, and frees them. Returns whether that gave a simpler failure. What is kept is the
 * schedule that the replay really took, which may skip some of the turns and add others. */
static bool try_turns(Shrinker *shrinker, Turns *turns)
{
    Run *run = shrinker->conflicts->run;
    Replay replay;
    conflicts_run(shrinker->conflicts, replay_scheduler(&replay, run, turns, NULL));
    shrinker->steps += run->moment + turns->count;
    MALLOC_VECTOR_FREE(*turns);
    bool is_better =
        run->verdict == shrinker->verdict && is_simpler(&run->turns, shrinker->failure);
    if (is_better)
        turns_copy(shrinker->failure, &run->turns);
    return is_better;
}

/* Tries the failure without `count` turns, starting at `first`. If `count` is 0, it leaves out no
 * turn, but lets turn `first` run on until its thread blocks or ends. */
static bool try_without(Shrinker *shrinker, size_t first, size_t count)
{
    Turns turns = {0};
    for (size_t i = 0; i < shrinker->failure->count; i++) {
        Turn turn = shrinker->failure->items[i];
        turn.until = i == first && count == 0 ? TURN_WHOLE : turn.until;
        if (i < first || i >= first + count)
            MALLOC_VECTOR_PUSH(turns, turn);
    }
    return try_turns(shrinker, &turns);
}

/* The search gives a thread an eager turn as soon as it is started (rule C1 in candidates.h), which
 * looks like a preemption. This tries the last run with each thread left until it is needed. */
static void try_without_eager_turns(Shrinker *shrinker)
{
    const Turns *last_run = &shrinker->conflicts->run->turns;
    Turns without_any = {0};
    Turns with_whole_ones = {0}; /* A thread may have ended in such a turn, and have no other. */
    for (size_t i = 0; i < last_run->count; i++) {
        Turn turn = last_run->items[i];
        if (!turn.is_eager)
            MALLOC_VECTOR_PUSH(without_any, turn);
        if (!turn.is_eager || turn.until == TURN_WHOLE)
            MALLOC_VECTOR_PUSH(with_whole_ones, turn);
    }
    try_turns(shrinker, &without_any);
    try_turns(shrinker, &with_whole_ones);
}

/* Calls try_without for each block of `count` turns. Returns whether the failure got simpler. */
static bool try_without_each_block(Shrinker *shrinker, size_t count)
{
    const Turns *failure = shrinker->failure;
    bool has_shrunk = false;
    for (size_t first = 0; first < failure->count && shrinker->steps < SHRINK_STEPS;) {
        bool changes_nothing = count == 0 && failure->items[first].until == TURN_WHOLE;
        if (!changes_nothing && try_without(shrinker, first, count))
            has_shrunk = true;
        else
            first += count ? count : 1;
    }
    return has_shrunk;
}

void shrink_failure(Conflicts *conflicts, Turns *failure)
{
    Shrinker shrinker = {conflicts, conflicts->run->verdict, .failure = failure};
    try_without_eager_turns(&shrinker);
    for (bool has_shrunk = true; has_shrunk;) {
        has_shrunk = false;
        for (size_t count = failure->count; count > 0; count /= 2)
            has_shrunk |= try_without_each_block(&shrinker, count);
        has_shrunk |= try_without_each_block(&shrinker, 0);
    }
}
