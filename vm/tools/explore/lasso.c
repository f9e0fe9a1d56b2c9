/* lasso.c: follows a lasso's edges to record a schedule, and replays that with its cycle marked.
 *
 * The search skips a thread that could only block (rule C2 of candidates.h). But a real cycle is
 * fair only if that thread has blocked. So each such *bystander* gets a turn just before the cycle.
 */
#include "vm/tools/explore/lasso.h"

#include "vm/tools/schedule/mix.h"
#include "vm/tools/schedule/replay.h"

/* The graph takes some states to be equal that hang.h tells apart, such as a thread that is blocked
 * on a lock and one that is about to be. So the real state may come round only after a round or
 * two. The last round is there only so that the run gets to the instruction that starts it. */
#define ROUNDS 4u

/* For shorten_cycle */
#define MOST_LOOP_HEADS   256u
#define MOST_TRIALS       8u
#define LONGEST_SHORTENED 500000u /* In instructions. A longer run is too slow to try again. */

/* A point in a recorded run at which a cycle might start or end. */
typedef struct {
    StepId next_step;
    size_t turn_count; /* So far. */
    uint64_t until;    /* Where the last of those turns has come to. */
} Position;

typedef struct {
    const Search *search;
    const Lasso *lasso;
    Path stem;
    size_t depth; /* The edges that have been followed. */
    Position round_starts[ROUNDS];
    Turns bystanders;
    Schedule recorded, trial;
} Check;

static Conflicts *conflicts_of(const Check *check)
{
    return check->search->candidates->conflicts;
}

static Position position_before(const Run *run, const ScheduledThread *next)
{
    const ScheduledThread *running = fiber_running()->data;
    return (Position){scheduled_next_step(next), run->schedule.turns.count,
                      running->is_at_probe ? running->steps : TURN_WHOLE};
}

/* Recording */

static void note_bystanders(Check *check)
{
    for (uint32_t i = 0; i < fiber_count(); i++) {
        const ScheduledThread *thread = run_thread_at(i);
        if (fiber_readiness(thread->fiber) == FIBER_READY &&
            !(search_actor_of(thread) & check->lasso->acted))
            MALLOC_VECTOR_PUSH(check->bystanders, (Turn){thread->id, .until = TURN_WHOLE});
    }
}

static uint32_t follow_lasso(void *context, const ChoicePoint *point)
{
    Check *check = context;
    Run *run = conflicts_of(check)->run;
    const Path *stem = &check->stem, *cycle = &check->lasso->cycle;
    bool is_in_cycle = check->depth >= stem->count;
    size_t position = is_in_cycle ? check->depth - stem->count : check->depth;
    check->depth++;
    if (is_in_cycle && position == ROUNDS * cycle->count)
        return CHOICE_END_RUN;

    EdgeId id = is_in_cycle ? cycle->items[position % cycle->count] : stem->items[position];
    const Edge *edge = graph_edge(&check->search->graph, id);
    uint32_t index = candidates_find(point, edge->name);
    run->most_steps = run->moment + check->search->candidates->step_limit;
    run->switch_gives_way = is_in_cycle || edge->gives_way;
    if (is_in_cycle && position == 0)
        note_bystanders(check);
    if (is_in_cycle && position % cycle->count == 0 && index != CHOICE_END_RUN)
        check->round_starts[position / cycle->count] =
            position_before(run, point->list[index].thread);
    return index;
}

/* Replaying */

/* Makes the trial the recorded schedule with this cycle. It interrupts the turn that is under way
 * at the start of the cycle, to let the bystanders block. */
static void make_trial(Check *check, Position start, Position end)
{
    Turns *turns = &check->trial.turns;
    schedule_copy(&check->trial, &check->recorded);
    check->trial.cycle_start = start.next_step;
    check->trial.cycle_end = end.next_step;
    MALLOC_VECTOR_CLEAR(*turns);
    for (size_t i = 0; i < check->recorded.turns.count; i++) {
        Turn turn = check->recorded.turns.items[i];
        bool is_split = i + 1 == start.turn_count && check->bystanders.count > 0;
        if (is_split)
            MALLOC_VECTOR_PUSH(*turns, (Turn){turn.thread, .gave_way = true, .until = start.until});
        for (size_t j = 0; is_split && j < check->bystanders.count; j++)
            MALLOC_VECTOR_PUSH(*turns, check->bystanders.items[j]);
        if (!is_split || start.until != TURN_WHOLE)
            MALLOC_VECTOR_PUSH(*turns, turn);
    }
}

static bool hangs(Check *check, Position start, Position end)
{
    Conflicts *conflicts = conflicts_of(check);
    Replay replay;
    make_trial(check, start, end);
    conflicts_run(conflicts, replay_scheduler(&replay, conflicts->run, &check->trial, NULL));
    return conflicts->run->verdict == VERDICT_HANG;
}

/* Making the cycle shorter. Where a loop has no choice point, the graph has a node only every so
 * many rounds of it (rule C3 of candidates.h), although the state may repeat in each. */

/* The points at which a thread has just jumped backwards, and their states. */
typedef struct {
    Replay replay; /* First, so that the Scheduler's context is this struct too. */
    void (*replay_step)(void *context, ScheduledThread *self);
    bool skips_stem; /* Those before the cycle are left out. */
    size_t count;
    Position positions[MOST_LOOP_HEADS];
    uint64_t hashes[MOST_LOOP_HEADS];
} LoopHeads;

static void note_loop_head(void *context, ScheduledThread *self)
{
    LoopHeads *all = context;
    Run *run = all->replay.run;
    if (self->has_looped && all->count < MOST_LOOP_HEADS &&
        (!all->skips_stem || run->cycle.state == CYCLE_UNDER_WAY)) {
        all->positions[all->count] = position_before(run, self);
        all->hashes[all->count++] = mix(hang_hash_state(run), self->id);
    }
    all->replay_step(context, self);
}

/* Tries the first few repeats of a state in `failure`, or just in its cycle. Returns whether one of
 * them is a hang too. */
static bool has_shorter_cycle(Check *check, Schedule *failure, bool skips_stem)
{
    Conflicts *conflicts = conflicts_of(check);
    LoopHeads all = {.skips_stem = skips_stem};
    Scheduler scheduler = replay_scheduler(&all.replay, conflicts->run, failure, NULL);
    all.replay_step = scheduler.on_step;
    scheduler.on_step = note_loop_head;
    conflicts_run(conflicts, scheduler);
    schedule_copy(&check->recorded, &conflicts->run->schedule);

    uint32_t trials = 0;
    for (size_t last = 1; last < all.count && trials < MOST_TRIALS; last++) {
        size_t after_first = last;
        while (after_first > 0 && all.hashes[after_first - 1] != all.hashes[last])
            after_first--;
        trials += after_first > 0;
        if (after_first > 0 && hangs(check, all.positions[after_first - 1], all.positions[last]))
            return true;
    }
    return false;
}

/* Call this straight after a run that has hung. The time limit is lifted meanwhile, since a run
 * that it ended would leave the Run without that hang. */
static void shorten_cycle(Check *check)
{
    Conflicts *conflicts = conflicts_of(check);
    Run *run = conflicts->run;
    bool (*may_go_on)(void *context) = run->may_go_on;
    Schedule failure = {0};
    Replay replay;
    schedule_copy(&failure, &run->schedule);
    run->may_go_on = NULL;
    run->most_steps = 2 * run->moment;
    if (!has_shorter_cycle(check, &failure, false) && !has_shorter_cycle(check, &failure, true))
        conflicts_run(conflicts, replay_scheduler(&replay, run, &failure, NULL));
    run->may_go_on = may_go_on;
    schedule_free(&failure);
}

CycleState lasso_check(const Search *search, const Lasso *lasso)
{
    /* Which rounds' starts to take for the ends of the cycle, simplest first. */
    static const uint32_t attempts[][2] = {{0, 1}, {1, 2}, {2, 3}, {1, 3}};
    Check check = {search, lasso, .depth = 1}; /* Every run starts on GRAPH_FIRST_EDGE. */
    Run *run = conflicts_of(&check)->run;
    graph_path_to(&search->graph, lasso->last_of_stem, &check.stem);
    candidates_run(search->candidates, (Strategy){&check, .choose = follow_lasso});
    schedule_copy(&check.recorded, &run->schedule);

    run->most_steps = run->moment + search->candidates->step_limit;
    for (size_t i = 0; i < sizeof attempts / sizeof *attempts; i++) {
        Position start = check.round_starts[attempts[i][0]],
                 end = check.round_starts[attempts[i][1]];
        if (run->verdict != VERDICT_CLEAN || run->cycle.state == CYCLE_HARMLESS ||
            !end.next_step.thread)
            break;
        /* The bystanders must have blocked before the state can settle. */
        start.turn_count = check.round_starts[0].turn_count;
        start.until = check.round_starts[0].until;
        if (hangs(&check, start, end) && run->moment < LONGEST_SHORTENED)
            shorten_cycle(&check);
    }
    schedule_free(&check.recorded);
    schedule_free(&check.trial);
    MALLOC_VECTOR_FREE(check.stem);
    MALLOC_VECTOR_FREE(check.bystanders);
    CycleState state = run->cycle.state;
    return state == CYCLE_HANGS || state == CYCLE_HARMLESS ? state : CYCLE_NOT_CONFIRMED;
}
