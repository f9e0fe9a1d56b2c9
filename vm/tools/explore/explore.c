/* explore.c: the main loop of a search, which shares the work between three kinds of run.
 *
 * The *systematic* runs of search.h try every schedule in turn, and the *random* ones of random.h
 * sample them. A *plain* run lets the threads go round-robin, with a time slice. It shows how long
 * a schedule may take. If it is cut off, then ever longer ones are tried, so that a long program
 * gets to its end at least once.
 *
 * They share the work by counting instructions, not seconds. So a program gives the same schedules
 * in the same order on every machine, and the clock only decides when to stop. explore.h maps the
 * folder.
 */
#include "vm/tools/explore/explore.h"

#include <stdlib.h>

#include "bytecode/csharp/common/words.h"
#include "vm/inspect/frame.h"
#include "vm/run.h"
#include "vm/tools/explore/lasso.h"
#include "vm/tools/explore/random.h"
#include "vm/tools/explore/shrink.h"
#include "vm/tools/schedule/mix.h"
#include "vm/tools/schedule/replay.h"
#include "vm/tools/schedule/token.h"

/* A step is one instruction. */
#define LOWEST_STEP_LIMIT   UINT64_C(100000)  /* On a schedule that is not plain. */
#define FIRST_PLAIN_STEPS   UINT64_C(1000000) /* The limit on the first plain run. */
#define PLAIN_GROWTH        32u               /* Each later one may be this many times as long. */
#define LIMIT_IN_PLAIN_RUNS 10u /* Any other schedule may be as long as this many plain runs. */
#define PLAIN_SHARE         16u /* A plain run waits until others have run 1/16 of its limit. */

#define HEAD_START_STEPS   UINT64_C(100000)  /* Systematic steps, before any random one. */
#define SEARCH_SHARE       2u                /* Then, systematic steps for each random one. */
#define LEAST_RANDOM_STEPS UINT64_C(5000000) /* Run after a search that has left something out. */
#define LEAST_UNFAIR_STEPS UINT64_C(5000000) /* For unfair schedules, which may never run out. */

#define FIRST_CYCLE_EDGES 64u   /* Cycles are looked for at this many edges, and as that doubles. */
#define SMALL_GRAPH_EDGES 4096u /* Below this, a cycle waits until all its edges are taken. */
#define MOST_UNCONFIRMED  8u    /* Each such look gives up after this many cycles. */
#define PROGRESS_NS       (100 * NS_PER_MS)
#define SHRINK_GRACE_NS   (250 * NS_PER_MS) /* Shrinking gets this long, even if time is up. */

/* All the state of one search. */
typedef struct Explorer {
    const ExploreOptions *options;
    Findings *findings;
    int64_t (*real_now_ns)(void); /* The Host's own clock is virtual. */
    int64_t start_ns, next_progress_ns;
    double seconds_allowed;

    Run run;
    uint64_t facts_at_restart; /* Conflicts.facts_learnt, when the search last started afresh. */
    uint64_t search_steps, unfair_steps, random_steps;
    uint64_t next_plain_steps; /* The limit on the next plain run; 0 if none is needed. */
    size_t next_cycle_edges;   /* The size of the graph at which to look for cycles again. */
    uint32_t last_cost;        /* That of the last edge taken. */
    uint32_t unconfirmed_cycles;
    bool has_finished_search; /* No systematic run is left, and no hang has been found. */

    Buffer output;    /* The last systematic run's, if `on_output` wants it. */
    Schedule failure; /* The simplest failing schedule so far. */

    Conflicts conflicts;
    Candidates candidates;
    Search search;
    RandomSampler sampler;
} Explorer;

static bool capture_text(void *context, Stream stream, const char *text, size_t length)
{
    Explorer *explorer = context;
    if (stream == STREAM_ERROR) {
        run_note_error(&explorer->run, (Span){text, length});
    } else if (explorer->options->on_output) {
        buffer_add(&explorer->output, text, length);
        /* Runs that have printed different things must both get to their ends. */
        explorer->search.extra_key += mix_text(0, text, length);
    }
    return true;
}

static bool has_time_left(void *context)
{
    Explorer *explorer = context;
    const ExploreOptions *options = explorer->options;
    Findings *findings = explorer->findings;
    int64_t now_ns = explorer->real_now_ns();
    findings->seconds = (double)(now_ns - explorer->start_ns) / NS_PER_SECOND;
    findings->was_stopped |= findings->seconds >= explorer->seconds_allowed;
    if (now_ns >= explorer->next_progress_ns && options->on_progress) {
        findings->was_stopped |= !options->on_progress(options->context, findings);
        explorer->next_progress_ns = now_ns + PROGRESS_NS;
    }
    return !findings->was_stopped;
}

/* Keeps the last run's schedule, if it is the first to fail. */
static void record_verdict(Explorer *explorer)
{
    const Run *run = &explorer->run;
    if (explorer->findings->verdict == VERDICT_CLEAN && run->verdict != VERDICT_CLEAN) {
        explorer->findings->verdict = run->verdict;
        schedule_copy(&explorer->failure, &run->schedule);
    }
}

static void record_run(Explorer *explorer)
{
    Findings *findings = explorer->findings;
    const Run *run = &explorer->run;
    findings->schedules++;
    findings->cut_off_schedules += run->was_cut_off;
    if (run->was_cut_off && run->moment > findings->longest_cut_off)
        findings->longest_cut_off = run->moment;
    record_verdict(explorer);
}

/* The systematic search */

static void restart_search(Explorer *explorer)
{
    explorer->search.has_filled_graph = !search_restart(&explorer->search);
    explorer->facts_at_restart = explorer->conflicts.facts_learnt;
    explorer->next_cycle_edges = FIRST_CYCLE_EDGES;
    explorer->unfair_steps = explorer->unconfirmed_cycles = explorer->last_cost = 0;
    explorer->has_finished_search = false;
}

/* A fact that any run has learnt adds choice points, so the graph is out of date. */
static void restart_if_outdated(Explorer *explorer)
{
    if (explorer->conflicts.facts_learnt != explorer->facts_at_restart)
        restart_search(explorer);
}

static LassoAnswer check_lasso(void *context, const Lasso *lasso)
{
    Explorer *explorer = context;
    CycleState state = lasso_check(&explorer->search, lasso);
    record_verdict(explorer);
    explorer->findings->is_livelock = state == CYCLE_HANGS && lasso->has_way_out;
    explorer->unconfirmed_cycles += state == CYCLE_NOT_CONFIRMED;
    if (explorer->findings->verdict != VERDICT_CLEAN || explorer->findings->was_stopped ||
        explorer->unconfirmed_cycles == MOST_UNCONFIRMED)
        return LASSO_STOP;
    return state == CYCLE_HARMLESS ? LASSO_HARMLESS : LASSO_UNKNOWN;
}

/* A program that relies on the collector is not checked. A loop that waits for a finalizer, or for
 * a weak reference to clear, seems to hang here but would end in a real run. */
static void look_for_hang(Explorer *explorer)
{
    Search *search = &explorer->search;
    bool is_whole = search_is_complete(search);
    /* To tell a livelock from a cycle that has no way out is worth a little more searching. */
    bool needs_all_taken =
        !explorer->has_finished_search && search->graph.edges.count < SMALL_GRAPH_EDGES;
    explorer->unconfirmed_cycles = 0;
    explorer->next_cycle_edges = 2 * search->graph.edges.count;
    if (search->has_merged && !(explorer->conflicts.caveats & CAVEAT_COLLECTOR))
        search->has_filled_graph |=
            !cycles_find(&search->graph, is_whole, needs_all_taken, check_lasso, explorer);
}

/* Unfair schedules get as much work as the fair ones have had. */
static bool is_systematic_run_left(Explorer *explorer)
{
    uint32_t cost = search_next_cost(&explorer->search);
    uint64_t allowed = LEAST_UNFAIR_STEPS + explorer->search_steps / 2;
    return cost < COST_UNFAIR || (cost == COST_UNFAIR && explorer->unfair_steps < allowed);
}

static void run_systematic(Explorer *explorer)
{
    const ExploreOptions *options = explorer->options;
    const Run *run = &explorer->run;
    explorer->last_cost = search_next_cost(&explorer->search);
    buffer_clear(&explorer->output);
    explorer->search.extra_key = 0;
    search_run(&explorer->search);
    explorer->search_steps += run->moment;
    explorer->unfair_steps += explorer->last_cost == COST_UNFAIR ? run->moment : 0;
    record_run(explorer);
    if (options->on_output && !run->was_ended_early)
        options->on_output(options->context, span_in(&explorer->output));
}

static void advance_search(Explorer *explorer)
{
    explorer->has_finished_search = !is_systematic_run_left(explorer);
    if (explorer->has_finished_search ||
        explorer->search.graph.edges.count >= explorer->next_cycle_edges)
        look_for_hang(explorer);
    else
        run_systematic(explorer);
}

/* Plain and random runs */

static void run_plain(Explorer *explorer, uint64_t most_steps)
{
    Replay replay;
    Schedule no_turns = {0};
    explorer->run.most_steps = most_steps;
    conflicts_run(&explorer->conflicts, replay_scheduler(&replay, &explorer->run, &no_turns, NULL));
}

/* Makes a plain run, and sets the other schedules' step limit by its length. While no plain run has
 * ended, most schedules will not either, and the lowest limit wastes least time on them. */
static void measure_plain_run(Explorer *explorer)
{
    const Run *run = &explorer->run;
    uint64_t most_steps = explorer->next_plain_steps;
    run_plain(explorer, most_steps);
    record_run(explorer);
    /* One that ran out of something other than steps would do so again. */
    explorer->next_plain_steps =
        run->was_cut_off && run->moment == most_steps ? PLAIN_GROWTH * most_steps : 0;
    if (run->verdict != VERDICT_CLEAN)
        return;
    if (!run->was_cut_off && !explorer->findings->was_stopped &&
        LIMIT_IN_PLAIN_RUNS * run->moment > explorer->candidates.step_limit) {
        explorer->candidates.step_limit = LIMIT_IN_PLAIN_RUNS * run->moment;
        restart_search(explorer);
    }
}

static void run_random(Explorer *explorer)
{
    uint64_t seed = explorer->findings->random_schedules++;
    candidates_run(&explorer->candidates, random_strategy(&explorer->sampler, seed));
    explorer->random_steps += explorer->run.moment;
    record_run(explorer);
}

/* The main loop */

static bool has_searched_all(Explorer *explorer)
{
    return explorer->has_finished_search && search_is_complete(&explorer->search);
}

/* Returns false if nothing is left that is worth running. */
static bool run_next(Explorer *explorer)
{
    bool allows_random = !explorer->options->on_output;
    bool is_finished = explorer->has_finished_search;
    uint64_t other_steps = explorer->search_steps + explorer->random_steps;
    if (has_searched_all(explorer))
        return false;
    if (explorer->next_plain_steps &&
        (is_finished || other_steps > explorer->next_plain_steps / PLAIN_SHARE))
        measure_plain_run(explorer);
    else if (allows_random &&
             (is_finished ? explorer->random_steps < LEAST_RANDOM_STEPS
                          : explorer->search_steps >
                                HEAD_START_STEPS + SEARCH_SHARE * explorer->random_steps))
        run_random(explorer);
    else if (!is_finished)
        advance_search(explorer);
    else
        return false;
    return true;
}

static void look_for_failure(Explorer *explorer)
{
    explorer->candidates.step_limit = LOWEST_STEP_LIMIT;
    explorer->next_plain_steps = FIRST_PLAIN_STEPS;
    measure_plain_run(explorer);
    /* A plain run does not follow hints.h, so it may have met conflicts that the search never will.
     * Those would only add choice points. */
    const Hints *hints = &explorer->conflicts.hints;
    if (explorer->run.verdict == VERDICT_CLEAN &&
        (hints->has_awaited_early || hints->has_worker_returned))
        conflicts_forget(&explorer->conflicts);
    restart_search(explorer);
    while (explorer->findings->verdict == VERDICT_CLEAN && has_time_left(explorer) &&
           run_next(explorer))
        restart_if_outdated(explorer);
}

static void describe_coverage(Explorer *explorer)
{
    Findings *findings = explorer->findings;
    Search *search = &explorer->search;
    uint32_t cost = search_next_cost(search);
    /* A run that was stopped part-way may have been the last of its cost. */
    if (findings->was_stopped && explorer->last_cost < cost)
        cost = explorer->last_cost;
    findings->coverage = search_has_gaps(search)               ? COVERED_SAMPLE
                         : cost == COST_NONE                   ? COVERED_ALL
                         : cost == COST_UNFAIR                 ? COVERED_FAIR
                         : cost > 0 && !search->has_long_paths ? COVERED_UP_TO_BOUND
                                                               : COVERED_SAMPLE;
    findings->bound = cost - 1;
    findings->used_symmetry = search->has_symmetry;
    findings->has_filled_graph = search->has_filled_graph;
    findings->has_unconfirmed_cycle = explorer->unconfirmed_cycles > 0;
    findings->is_complete =
        findings->coverage == COVERED_ALL && !findings->has_unconfirmed_cycle &&
        !(explorer->conflicts.caveats & (CAVEAT_CLOCK | CAVEAT_RANDOM | CAVEAT_COLLECTOR));
}

/* Failures */

static void shrink(Explorer *explorer)
{
    Run *run = &explorer->run;
    /* A trial that misses the end of a hang's cycle never ends. */
    run->most_steps =
        run->moment +
        (run->verdict == VERDICT_HANG ? run->moment : explorer->candidates.step_limit);
    shrink_failure(&explorer->conflicts, &explorer->failure);
}

/* A random run may have been first to a failure that needs fewer preemptions than shrinking leaves.
 * So the systematic search goes on while its edges cost less than that, for a tenth of
 * SHRINK_STEPS. That is skipped if a single schedule could take more than SHRINK_STEPS. */
static void simplify_failure(Explorer *explorer)
{
    Findings *findings = explorer->findings;
    const Schedule *failure = &explorer->failure;
    double grace = findings->seconds + (double)SHRINK_GRACE_NS / NS_PER_SECOND;
    explorer->seconds_allowed =
        grace > explorer->seconds_allowed ? grace : explorer->seconds_allowed;
    shrink(explorer);
    restart_if_outdated(explorer);
    uint64_t end = explorer->search_steps + SHRINK_STEPS / 10;
    if (findings->verdict == VERDICT_HANG || explorer->candidates.step_limit > SHRINK_STEPS)
        return;
    while (explorer->search_steps < end && has_time_left(explorer) &&
           is_systematic_run_left(explorer) &&
           search_next_cost(&explorer->search) < schedule_cost(failure)) {
        run_systematic(explorer);
        if (explorer->run.verdict == findings->verdict) {
            shrink(explorer);
            break;
        }
        restart_if_outdated(explorer);
    }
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
    findings->preemptions = schedule_preemptions(&explorer->failure);
    findings->reorderings = schedule_reorderings(&explorer->failure);
    token_write(&findings->token, &explorer->failure, explorer->options->model, &runtime.options,
                runtime.program.module);
    explorer->run.most_steps = 0; /* This schedule is known to end. */
    findings->explanation = explain_schedule(&explorer->conflicts, &explorer->failure,
                                             trace_listener, explorer->options->shows_all_steps);
    if (findings->verdict == VERDICT_RACE) { /* The runtime itself reports nothing for a race. */
        buffer_printf(message, "Data race on %s. Nothing orders these two accesses:\n",
                      buffer_text(&explanation->raced_variable));
        write_racing_access(message, &explorer->conflicts.race[0]);
        write_racing_access(message, &explorer->conflicts.race[1]);
        if (trace_listener)
            trace_listener(&(LogEntry){LOG_FAILED, .text = buffer_text(message)});
    } else {
        span_write(message, span_trimmed(span_in(&explorer->run.failure_report)));
        buffer_add_char(message, '\n');
    }
}

/* Opening and closing */

static bool open_explorer(Explorer *explorer, Module *module, RuntimeOptions runtime_options)
{
    explorer->run = (Run){.may_go_on = has_time_left,
                          .context = explorer,
                          .is_explored = true,
                          .keeps_schedule = true,
                          .ends_at_failure = true,
                          .ends_at_lock_cycle = true,
                          .ends_at_stall = true,
                          .memory.model = explorer->options->model};
    explorer->candidates.conflicts = &explorer->conflicts;
    explorer->search.candidates = &explorer->candidates;
    explorer->search.has_no_keys = explorer->options->is_exhaustive;
    explorer->search.graph.most_nodes =
        explorer->options->most_states ? explorer->options->most_states : GRAPH_MOST_NODES;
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
    *findings = (Findings){.model = options->model, .explorer = explorer};
    if (!explorer)
        return false;
    explorer->options = options;
    explorer->findings = findings;
    explorer->real_now_ns = host_native().now_ns;
    explorer->start_ns = explorer->real_now_ns();
    explorer->next_progress_ns = explorer->start_ns + PROGRESS_NS;
    explorer->seconds_allowed = options->seconds;
    if (!open_explorer(explorer, module, runtime_options))
        return false;

    look_for_failure(explorer);
    findings->states = explorer->search.graph.nodes.count - 1;
    if (findings->verdict != VERDICT_CLEAN) {
        simplify_failure(explorer);
        describe_failure(explorer);
    } else {
        describe_coverage(explorer);
    }
    if (findings->verdict == VERDICT_CLEAN && options->trace_listener) {
        explorer->run.trace_listener = options->trace_listener;
        explorer->run.may_go_on = NULL;
        run_plain(explorer, explorer->candidates.step_limit);
    }
    findings->caveats =
        explorer->conflicts.caveats | (explorer->run.memory.has_reached_limit ? CAVEAT_BUFFERS : 0);
    findings->weak_memory_matters = explorer->conflicts.weak_memory_matters;
    findings->seconds = (double)(explorer->real_now_ns() - explorer->start_ns) / NS_PER_SECOND;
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
    schedule_free(&explorer->failure);
    free(explorer);
    findings->explorer = NULL;
}
