/* explore.c: the main loop of a search, which alternates between systematic and random schedules.
 *
 * The two strategies share the work by counting instructions, not seconds. So a program gives the
 * same schedules in the same order on every machine, and the clock only decides when to stop.
 *
 * A *plain* run lets the threads go round-robin. A *pass* is one sweep of the systematic search
 * (search.h), which may be limited to schedules with a few preemptions. explore.h maps the folder.
 */
#include "vm/tools/explore/explore.h"

#include <stdlib.h>

#include "vm/inspect/frame.h"
#include "vm/run.h"
#include "vm/tools/explore/random.h"
#include "vm/tools/explore/shrink.h"
#include "vm/tools/schedule/replay.h"

/* A step is one instruction. The limit on a schedule's steps lies between the first two. */
#define LOWEST_STEP_LIMIT  UINT64_C(100000)
#define HIGHEST_STEP_LIMIT UINT64_C(100000000)
#define FIRST_RUN_STEPS    UINT64_C(20000000) /* A longer first run is taken to be endless. */

#define HIGHEST_BOUND      3u                /* The pass after this one has no preemption bound. */
#define HEAD_START_STEPS   UINT64_C(100000)  /* Systematic steps, before any random one. */
#define SEARCH_SHARE       2u                /* Then, systematic steps for each random one. */
#define LEAST_RANDOM_STEPS UINT64_C(5000000) /* Run after passes that were incomplete. */
#define PROGRESS_NS        (100 * NS_PER_MS)

/* All the state of one search. */
typedef struct Explorer {
    const ExploreOptions *options;
    Findings *findings;
    int64_t (*real_now_ns)(void); /* The Host's own clock is virtual. */

    Run run;
    Search search;
    bool uses_symmetry;        /* In the search's present pass. */
    uint64_t facts_at_restart; /* Conflicts.facts_learnt, when the search last started afresh. */
    uint64_t search_steps, random_steps;

    Buffer output;     /* The last systematic run's, if `on_output` wants it. */
    Buffer last_error; /* The last text that a run wrote to its error stream. */
    Turns failure;     /* The simplest failing schedule so far. */

    Conflicts conflicts;
    Candidates candidates;
    RandomSampler sampler;
} Explorer;

static bool capture_text(void *context, Stream stream, const char *text, size_t length)
{
    Explorer *explorer = context;
    if (stream == STREAM_ERROR && !explorer->run.is_ended) {
        buffer_clear(&explorer->last_error); /* A failure's report comes in one piece, and last. */
        buffer_add(&explorer->last_error, text, length);
    } else if (stream == STREAM_OUTPUT && explorer->options->on_output) {
        buffer_add(&explorer->output, text, length);
    }
    return true;
}

/* Running one schedule */

/* With no turns to follow, the threads go round-robin, much as they would on one CPU. */
static void run_plain(Explorer *explorer)
{
    Turns no_turns = {0};
    Replay replay;
    conflicts_run(&explorer->conflicts, replay_scheduler(&replay, &explorer->run, &no_turns, NULL));
}

static void run_strategy(Explorer *explorer, Strategy strategy)
{
    conflicts_run(&explorer->conflicts,
                  candidates_scheduler(&explorer->candidates, &explorer->conflicts, strategy));
}

/* Adds the last run to the Findings, and keeps its schedule if it is the first to fail. */
static void record_run(Explorer *explorer)
{
    Findings *findings = explorer->findings;
    const Run *run = &explorer->run;
    findings->schedules++;
    findings->cut_off_schedules += run->was_cut_off;
    if (findings->verdict == VERDICT_CLEAN && run->verdict != VERDICT_CLEAN) {
        findings->verdict = run->verdict;
        turns_copy(&explorer->failure, &run->turns);
    }
}

/* A schedule may be ten times as long as a plain run. If the plain run does not end, then most
 * schedules will not either, and the lowest limit wastes least time on them. */
static void set_step_limit(Explorer *explorer)
{
    Run *run = &explorer->run;
    run->most_steps = FIRST_RUN_STEPS;
    run_plain(explorer);
    record_run(explorer);
    /* A plain run ignores hints, and so meets conflicts that the search never will. */
    const Hints *hints = &explorer->conflicts.hints;
    if (run->verdict == VERDICT_CLEAN && (hints->has_awaited_early || hints->has_worker_returned))
        conflicts_forget(&explorer->conflicts);
    uint64_t limit = run->was_cut_off ? 0 : 10 * run->moment;
    run->most_steps = limit < LOWEST_STEP_LIMIT    ? LOWEST_STEP_LIMIT
                      : limit > HIGHEST_STEP_LIMIT ? HIGHEST_STEP_LIMIT
                                                   : limit;
    explorer->findings->most_steps = run->most_steps;
}

/* The passes of the systematic search */

static void restart_search(Explorer *explorer)
{
    bool is_exhaustive = explorer->options->is_exhaustive;
    explorer->search.has_no_cache = is_exhaustive;
    explorer->search.variant = explorer->uses_symmetry = !is_exhaustive;
    search_restart(&explorer->search, is_exhaustive ? SEARCH_UNBOUNDED : 0);
    explorer->facts_at_restart = explorer->conflicts.facts_learnt;
    explorer->findings->passes = 0;
    explorer->findings->used_symmetry = explorer->findings->has_searched_all = false;
}

/* A fact that any run has learnt adds choice points, so the tree that was being searched is out of
 * date. Returns whether the search had to restart. */
static bool restart_if_outdated(Explorer *explorer)
{
    bool is_outdated = explorer->conflicts.facts_learnt != explorer->facts_at_restart;
    if (is_outdated)
        restart_search(explorer);
    return is_outdated;
}

/* The passes have the preemption bounds 0 to HIGHEST_BOUND, and use symmetry reduction. A last pass
 * has neither. The search ends after the first pass in which those two have left nothing out. */
static void finish_pass(Explorer *explorer)
{
    Findings *findings = explorer->findings;
    Search *search = &explorer->search;
    uint32_t omissions = search->omissions;
    if (search->bound != SEARCH_UNBOUNDED) {
        findings->passes = search->bound + 1;
        findings->used_symmetry = omissions & OMITTED_BY_SYMMETRY;
    }
    if (!(omissions & (OMITTED_BY_BOUND | OMITTED_BY_SYMMETRY))) {
        findings->has_searched_all = true;
        findings->is_complete = omissions == 0;
        findings->has_omissions = omissions != 0;
    } else if (omissions & OMITTED_BY_BOUND && search->bound < HIGHEST_BOUND) {
        search_start_pass(search, search->bound + 1);
    } else {
        search->variant = explorer->uses_symmetry = false;
        search_start_pass(search, SEARCH_UNBOUNDED);
    }
}

/* The two strategies */

static uint32_t choose_in_order(void *search, ChoicePoint point, ScheduledThread *const *threads)
{
    (void)threads;
    return search_choose(search, point);
}

static void note_omission(void *search, Omission omission)
{
    search_note_omission(search, omission);
}

static void run_systematic(Explorer *explorer)
{
    const ExploreOptions *options = explorer->options;
    const Run *run = &explorer->run;
    buffer_clear(&explorer->output);
    run_strategy(explorer, (Strategy){&explorer->search, choose_in_order, note_omission,
                                      .uses_symmetry = explorer->uses_symmetry});
    explorer->search_steps += run->moment;
    record_run(explorer);
    if (options->on_output && !run->was_ended_early)
        options->on_output(options->context, span_in(&explorer->output));
    if (run->was_cut_off)
        search_note_omission(&explorer->search, OMITTED_PERMANENTLY);
    if (!restart_if_outdated(explorer) && !search_advance(&explorer->search))
        finish_pass(explorer);
}

static void run_random(Explorer *explorer)
{
    uint64_t seed = explorer->findings->random_schedules++;
    run_strategy(explorer, random_strategy(&explorer->sampler, seed));
    explorer->random_steps += explorer->run.moment;
    record_run(explorer);
    restart_if_outdated(explorer);
}

static void look_for_failure(Explorer *explorer, int64_t start_ns)
{
    const ExploreOptions *options = explorer->options;
    Findings *findings = explorer->findings;
    bool allows_random = !options->on_output;
    int64_t next_progress_ns = start_ns + PROGRESS_NS;
    while (findings->verdict == VERDICT_CLEAN && !findings->is_complete) {
        int64_t now_ns = explorer->real_now_ns();
        findings->seconds = (double)(now_ns - start_ns) / NS_PER_SECOND;
        if (findings->seconds >= options->seconds)
            return;
        if (now_ns >= next_progress_ns) {
            if (options->on_progress && !options->on_progress(options->context, findings))
                return;
            next_progress_ns = now_ns + PROGRESS_NS;
        }

        if (findings->has_searched_all) {
            /* The search has left out some schedules, which a random run may yet come upon. */
            if (!allows_random || explorer->random_steps > LEAST_RANDOM_STEPS)
                return;
            run_random(explorer);
        } else if (allows_random && explorer->search_steps >
                                        HEAD_START_STEPS + SEARCH_SHARE * explorer->random_steps) {
            run_random(explorer);
        } else {
            run_systematic(explorer);
        }
    }
}

/* Failures */

/* A random run may have been first to a failure that needs fewer preemptions than shrinking leaves.
 * So the systematic search goes on for a while, as long as its bound is below that number.
 * It gets a tenth of the steps that shrinking gets, and enough for two whole schedules besides. */
static void simplify_failure(Explorer *explorer)
{
    Findings *findings = explorer->findings;
    shrink_failure(&explorer->conflicts, &explorer->failure);
    restart_if_outdated(explorer);
    uint64_t end = explorer->search_steps + SHRINK_STEPS / 10 + 2 * explorer->run.most_steps;
    while (explorer->search_steps < end && !findings->has_searched_all &&
           explorer->search.bound < turns_preemptions(&explorer->failure)) {
        run_systematic(explorer);
        if (explorer->run.verdict == findings->verdict) {
            shrink_failure(&explorer->conflicts, &explorer->failure);
            break;
        }
    }
    findings->is_complete = false;
}

static void write_racing_access(Buffer *out, const Access *access)
{
    const Op *site = access->caller ? access->caller : access->site;
    buffer_printf(out, "  thread %u %s it%s\n", access->thread_id,
                  access->writes ? "writes" : "reads", access->is_atomic ? ", atomically" : "");
    frame_write_place(out, site);
    buffer_add_text(out, ": ");
    explain_write_source(out, site);
    buffer_add_char(out, '\n');
}

static void describe_failure(Explorer *explorer)
{
    Findings *findings = explorer->findings;
    LogListener *trace_listener = explorer->options->trace_listener;
    const Explanation *explanation = &findings->explanation;
    Buffer *message = &findings->message;
    findings->explanation = explain_schedule(&explorer->conflicts, &explorer->failure,
                                             trace_listener, explorer->options->shows_all_steps);
    findings->preemptions = turns_preemptions(&explorer->failure);
    replay_write_token(&findings->token, &explorer->failure, runtime.program.module);
    if (findings->verdict == VERDICT_RACE) { /* The runtime itself reports nothing for a race. */
        buffer_printf(message, "Data race on %s. Nothing orders these two accesses:\n",
                      buffer_text(&explanation->raced_variable));
        write_racing_access(message, &explorer->conflicts.race[0]);
        write_racing_access(message, &explorer->conflicts.race[1]);
        if (trace_listener)
            trace_listener(&(LogEntry){LOG_FAILED, .text = buffer_text(message)});
    } else {
        /* What the runtime printed for a cycle calls it a warning, but here it is a failure. */
        bool is_cycle = explanation->cycle_report.length > 0;
        const Buffer *report = is_cycle ? &explanation->cycle_report : &explorer->last_error;
        span_write(message, span_trimmed(span_in(report)));
        buffer_add_char(message, '\n');
    }
}

/* Opening and closing */

static bool open_explorer(Explorer *explorer, Module *module, RuntimeOptions runtime_options)
{
    explorer->run = (Run){.is_explored = true,
                          .keeps_turns = true,
                          .ends_at_failure = true,
                          .ends_at_cycle = true,
                          .ends_at_stall = true};
    explorer->conflicts.run = &explorer->run;
    explorer->conflicts.races_fail = explorer->options->races_fail;
    explorer->conflicts.is_exhaustive = explorer->options->is_exhaustive;
    explorer->conflicts.ignores_hints = explorer->options->ignores_hints;
    runtime_options.write = capture_text;
    runtime_options.read = NULL;
    runtime_options.context = explorer;
    run_open(&explorer->run, &runtime_options);
    return runtime_open(module, &runtime_options) && conflicts_open(&explorer->conflicts);
}

bool explore(Module *module, RuntimeOptions runtime_options, const ExploreOptions *options,
             Findings *findings)
{
    Explorer *explorer = calloc(1, sizeof *explorer);
    *findings = (Findings){.explorer = explorer};
    if (!explorer)
        return false;
    explorer->options = options;
    explorer->findings = findings;
    explorer->real_now_ns = host_native().now_ns;
    int64_t start_ns = explorer->real_now_ns();
    if (!open_explorer(explorer, module, runtime_options))
        return false;

    set_step_limit(explorer);
    restart_search(explorer);
    look_for_failure(explorer, start_ns);
    if (findings->verdict != VERDICT_CLEAN) {
        simplify_failure(explorer);
        describe_failure(explorer);
    } else if (options->trace_listener) {
        explorer->run.trace_listener = options->trace_listener;
        run_plain(explorer);
    }
    findings->caveats = explorer->conflicts.caveats;
    findings->is_complete &= !(findings->caveats & (CAVEAT_CLOCK | CAVEAT_COLLECTOR));
    findings->seconds = (double)(explorer->real_now_ns() - start_ns) / NS_PER_SECOND;
    return true;
}

void explore_close(Findings *findings)
{
    Explorer *explorer = findings->explorer;
    if (!explorer)
        return;
    explain_free(&findings->explanation);
    buffer_free(&findings->token);
    buffer_free(&findings->message);
    conflicts_close(&explorer->conflicts);
    runtime_close();
    run_close(&explorer->run);
    search_free(&explorer->search);
    buffer_free(&explorer->output);
    buffer_free(&explorer->last_error);
    MALLOC_VECTOR_FREE(explorer->failure);
    free(explorer);
    findings->explorer = NULL;
}
