/* explore.c: the two strategies share what the tracker learns, and the time. */
#include "vm/tools/explore/explore.h"

#include "vm/inspect/frame.h"
#include "vm/run.h"
#include "vm/tools/explore/conflicts.h"
#include "vm/tools/explore/random.h"
#include "vm/tools/schedule/replay.h"

#define REPORT_WARNING "syncvm: warning: "

#define FEWEST_STEPS      UINT64_C(100000) /* The limit on a schedule is between these two. */
#define MOST_STEPS        UINT64_C(100000000)
#define ENDLESS_STEPS     UINT64_C(20000000) /* A first run as long as this may well never end. */
#define HIGHEST_BOUND     3u                 /* The pass after this one has none. */
#define HEAD_START_STEPS  UINT64_C(100000)   /* Before chance gets its turns. */
#define LAST_CHANCE_STEPS UINT64_C(5000000)
#define SEARCH_SHARE      2u                 /* Its steps for each of chance's. */
#define SIMPLIFY_STEPS    UINT64_C(10000000) /* The effort for each way to simplify a failure. */
#define PROGRESS_NS       (100 * NS_PER_MS)

static const ExploreOptions *options;
static Findings *findings;
static Search search;
static Strategy systematic;
static uint64_t lessons_at_restart, search_steps, chance_steps;
static Buffer output, last_error, failure;
static int64_t (*real_now_ns)(void);

static bool keep_text(void *context, Stream stream, const char *text, size_t length)
{
    (void)context;
    if (stream == STREAM_ERROR && !stage.is_ended) {
        buffer_clear(&last_error); /* A failure's report comes in one piece, and last. */
        buffer_add(&last_error, text, length);
    } else if (stream == STREAM_OUTPUT && options->on_output) {
        buffer_add(&output, text, length);
    }
    return true;
}

static void perform(const Scheduler *director)
{
    buffer_clear(&output);
    tracker_perform(director, &tracker_audience);
}

/* Each thread runs until it must wait. */
static void perform_plainly(void)
{
    static const Buffer no_turns;
    perform(replay_scheduler(&no_turns, NULL));
}

/* Failures */

static bool is_simpler(const Buffer *turns, const Buffer *than)
{
    uint32_t own = turns_preemptions(turns);
    uint32_t other = turns_preemptions(than);
    return own != other ? own < other : turn_count(turns) < turn_count(than);
}

/* Plays the turns, and frees them. If that fails in the same way but more simply, it is kept. */
static bool try_turns(Buffer *turns, uint64_t *effort)
{
    perform(replay_scheduler(turns, NULL));
    *effort += stage.moment + turn_count(turns);
    buffer_free(turns);
    bool is_better = stage.verdict == findings->verdict && is_simpler(&stage.turns, &failure);
    if (is_better)
        turns_copy(&failure, &stage.turns);
    return is_better;
}

/* The failure without `count` of its turns; or for 0, with one of them left to run on. */
static bool try_without(size_t first, size_t count, uint64_t *effort)
{
    Buffer turns = {0};
    for (size_t i = 0; i < turn_count(&failure); i++) {
        Turn turn = *turn_at(&failure, i);
        turn.until = i == first && count == 0 ? TURN_WHOLE : turn.until;
        if (i < first || i >= first + count)
            buffer_add(&turns, &turn, sizeof turn);
    }
    return try_turns(&turns, effort);
}

/* The last run, with each thread left until it is needed. */
static void try_without_asides(uint64_t *effort)
{
    Buffer turns[2] = {{0}};
    for (size_t i = 0; i < turn_count(&stage.turns); i++) {
        const Turn *turn = turn_at(&stage.turns, i);
        if (!turn->is_aside)
            buffer_add(&turns[0], turn, sizeof *turn);
        if (!turn->is_aside || turn->until == TURN_WHOLE) /* The thread may have ended in it. */
            buffer_add(&turns[1], turn, sizeof *turn);
    }
    try_turns(&turns[0], effort);
    try_turns(&turns[1], effort);
}

/* Call this straight after a run that has failed. */
static void shrink_failure(void)
{
    uint64_t effort = 0;
    try_without_asides(&effort);
    for (bool has_shrunk = true; has_shrunk;) {
        has_shrunk = false;
        for (size_t count = turn_count(&failure);; count /= 2) {
            for (size_t first = 0; first < turn_count(&failure) && effort < SIMPLIFY_STEPS;) {
                bool is_pointless = count == 0 && turn_at(&failure, first)->until == TURN_WHOLE;
                if (!is_pointless && try_without(first, count, &effort))
                    has_shrunk = true;
                else
                    first += count ? count : 1;
            }
            if (count == 0)
                break;
        }
    }
}

static void write_access(Buffer *out, const Access *access)
{
    const Op *site = access->caller ? access->caller : access->site;
    buffer_printf(out, "  thread %u %s it%s\n", access->thread_id,
                  access->writes ? "writes" : "reads", access->is_atomic ? ", atomically" : "");
    frame_write_place(out, site);
    buffer_add_text(out, ": ");
    explain_write_source(out, site);
    buffer_add_char(out, '\n');
}

static void describe_failure(void)
{
    findings->story = explain_schedule(&failure, options->listener);
    findings->preemptions = turns_preemptions(&failure);
    replay_write_token(&findings->token, &failure, runtime.program.module);
    if (findings->verdict != VERDICT_RACE) {
        /* In a plain run, a cycle among some of the threads is only warned of. */
        const char *text = buffer_text(&last_error);
        size_t skipped = strstr(text, REPORT_WARNING) == text ? strlen(REPORT_WARNING) : 0;
        span_write(&findings->message,
                   span_trimmed((Span){text + skipped, last_error.length - skipped}));
        buffer_add_char(&findings->message, '\n');
        return;
    }
    buffer_printf(&findings->message, "Data race on %s. Nothing orders these two accesses:\n",
                  buffer_text(&findings->story.raced));
    write_access(&findings->message, &tracker.race[0]);
    write_access(&findings->message, &tracker.race[1]);
    if (options->listener)
        options->listener(&(LogEntry){LOG_FAILED, .text = buffer_text(&findings->message)});
}

/* The strategies */

static uint32_t choose_in_order(Fork fork, ScheduledThread *const *actors)
{
    (void)actors;
    return search_choose(&search, fork);
}

static void leave_gap(Gap gap)
{
    search_leave_gap(&search, gap);
}

static void restart_search(void)
{
    systematic = (Strategy){choose_in_order, leave_gap, .uses_symmetry = !options->is_exhaustive};
    search.skips_no_state = options->is_exhaustive;
    search.variant = systematic.uses_symmetry;
    search_restart(&search, options->is_exhaustive ? SEARCH_UNBOUNDED : 0);
    lessons_at_restart = tracker.lessons;
    findings->passes = 0;
    findings->used_symmetry = findings->has_searched_all = false;
}

/* Whatever the tracker learns, in any run, makes new choices. Returns whether it has learnt any. */
static bool restart_if_outdated(void)
{
    bool is_outdated = tracker.lessons != lessons_at_restart;
    if (is_outdated)
        restart_search();
    return is_outdated;
}

static void start_next_pass(void)
{
    uint32_t gaps = search.gaps;
    if (search.bound != SEARCH_UNBOUNDED) {
        findings->passes = search.bound + 1;
        findings->used_symmetry = gaps & GAP_SYMMETRY;
    }
    if (!(gaps & (GAP_BOUND | GAP_SYMMETRY))) {
        findings->has_searched_all = true;
        findings->is_complete = gaps == 0;
        findings->has_gaps = gaps != 0;
    } else if (gaps & GAP_BOUND && search.bound < HIGHEST_BOUND) {
        search_start_pass(&search, search.bound + 1);
    } else {
        search.variant = systematic.uses_symmetry = false;
        search_start_pass(&search, SEARCH_UNBOUNDED);
    }
}

static void count_schedule(void)
{
    findings->schedules++;
    findings->cut_schedules += stage.was_cut;
    if (findings->verdict == VERDICT_CLEAN && stage.verdict != VERDICT_CLEAN) {
        findings->verdict = stage.verdict;
        turns_copy(&failure, &stage.turns);
    }
}

static void search_once(void)
{
    perform(choice_director(&systematic));
    search_steps += stage.moment;
    count_schedule();
    if (options->on_output && !stage.was_ended_early)
        options->on_output(span_in(&output));
    if (stage.was_cut)
        search_leave_gap(&search, GAP_LASTING);
    if (!restart_if_outdated() && !search_advance(&search))
        start_next_pass();
}

static void gamble_once(void)
{
    perform(choice_director(chance_strategy(findings->random_schedules++)));
    chance_steps += stage.moment;
    count_schedule();
    restart_if_outdated();
}

/* A schedule may be ten times as long as a plain run. If that does not end, nor will most. */
static void set_step_limit(void)
{
    stage.most_steps = ENDLESS_STEPS;
    perform_plainly();
    count_schedule();
    uint64_t limit = stage.was_cut ? 0 : 10 * stage.moment;
    findings->most_steps = limit < FEWEST_STEPS ? FEWEST_STEPS
                           : limit > MOST_STEPS ? MOST_STEPS
                                                : limit;
    stage.most_steps = findings->most_steps;
}

static void look_for_failure(int64_t start)
{
    int64_t next_progress = start + PROGRESS_NS;
    while (findings->verdict == VERDICT_CLEAN && !findings->is_complete) {
        int64_t now = real_now_ns();
        findings->seconds = (double)(now - start) / NS_PER_SECOND;
        if (findings->seconds >= options->seconds)
            return;
        if (now >= next_progress && options->on_progress && !options->on_progress(findings))
            return;
        next_progress = now >= next_progress ? now + PROGRESS_NS : next_progress;

        /* Chance may yet stumble on some of what the search left out as unfair. */
        if (findings->has_searched_all && (options->on_output || chance_steps > LAST_CHANCE_STEPS))
            return;
        if (findings->has_searched_all ||
            (!options->on_output && search_steps > HEAD_START_STEPS + SEARCH_SHARE * chance_steps))
            gamble_once();
        else
            search_once();
    }
}

/* Chance may have been first to a failure that the search can reach with fewer preemptions. */
static void simplify_failure(void)
{
    shrink_failure();
    restart_if_outdated();
    uint64_t end = search_steps + SIMPLIFY_STEPS / 10 + 2 * stage.most_steps;
    while (search_steps < end && !findings->has_searched_all &&
           search.bound < turns_preemptions(&failure)) {
        search_once();
        if (stage.verdict == findings->verdict) {
            shrink_failure();
            break;
        }
    }
    findings->is_complete = false;
}

bool explore(Module *module, RuntimeOptions runtime_options, const ExploreOptions *given,
             Findings *result)
{
    options = given;
    findings = result;
    *findings = (Findings){0};
    search_steps = chance_steps = 0;
    real_now_ns = host_native().now_ns;
    int64_t start = real_now_ns();

    stage = (Run){
        .keeps_turns = true, .ends_at_failure = true, .ends_at_cycle = true, .ends_at_stall = true};
    tracker = (Tracker){.races_fail = options->races_fail, .contests_all = options->is_exhaustive};
    runtime_options.write = keep_text;
    runtime_options.read = NULL;
    run_prepare(&runtime_options);
    if (!runtime_open(module, &runtime_options) || !tracker_open())
        return false;

    set_step_limit();
    restart_search();
    look_for_failure(start);
    if (findings->verdict != VERDICT_CLEAN) {
        simplify_failure();
        describe_failure();
    } else if (options->listener) {
        stage.listener = options->listener;
        perform_plainly();
    }
    findings->caveats = tracker.caveats;
    findings->is_complete &= !(tracker.caveats & (CAVEAT_CLOCK | CAVEAT_COLLECTOR));
    findings->seconds = (double)(real_now_ns() - start) / NS_PER_SECOND;
    return true;
}

void explore_close(Findings *done)
{
    explain_free(&done->story);
    buffer_free(&done->token);
    buffer_free(&done->message);
    buffer_free(&output);
    buffer_free(&last_error);
    buffer_free(&failure);
    buffer_free(&stage.turns);
    search_free(&search);
    tracker_close();
    log_listener = NULL;
    runtime_close();
}
