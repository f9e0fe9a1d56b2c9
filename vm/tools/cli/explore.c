/* explore.c: the `syncvm explore` command. It starts a search, shows its progress, and prints the
 * findings in words or as JSON.
 *
 * The search runs the program under many schedules, or interleavings of its threads, to find one
 * that fails. vm/tools/explore/explore.h describes it, and the fields of Findings.
 */
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "bytecode/support/unicode.h"
#include "vm/tools/cli/commands.h"
#include "vm/tools/cli/tracing.h"
#include "vm/tools/explore/explore.h"
#include "vm/tools/terminal/messages.h"
#include "vm/tools/terminal/output.h"
#include "vm/tools/trace/json.h"
#include "vm/tools/trace/trace.h"

#define ERASE_LINE "\r\x1b[K"

#define STATUS_INCOMPLETE 4 /* With --strict. */

static const char *const verdict_words[] = {
    [VERDICT_DEADLOCK] = "a deadlock",
    [VERDICT_ASSERTION] = "a failed assertion",
    [VERDICT_EXCEPTION] = "an unhandled exception",
    [VERDICT_RACE] = "a data race",
    [VERDICT_HANG] = "a hang",
};

static const struct {
    Caveat bit;
    const char *key, *words;
    const char *advice; /* NULL if a search can be complete all the same. */
} caveats[] = {
    {CAVEAT_CLOCK, "clock",
     "The program reads the clock, which is virtual here. Other timings were not tried.",
     "Try it without Stopwatch, DateTime.Now and the like."},
    {CAVEAT_RANDOM, "random",
     "Random gives the same numbers each time here. Others were not tried.",
     "Try giving Random a seed."},
    {CAVEAT_COLLECTOR, "collector",
     "Only GC.Collect runs finalizers and clears weak references here. Other moments were not "
     "tried.",
     "Try it without finalizers and weak references."},
    {CAVEAT_INPUT, "input", "The program reads input, and is given none here.", NULL},
    {CAVEAT_BUFFERS, "buffers",
     "The model's buffers filled up, so no reordering past more than 64 writes was tried.", NULL},
};
#define CAVEAT_COUNT (sizeof caveats / sizeof *caveats)

/* Global, so that the signal handler can reach it. Relaxed, since it publishes no other data. */
static atomic_bool is_interrupted;

static void note_interrupt(int number)
{
    (void)number;
    atomic_store_explicit(&is_interrupted, true, memory_order_relaxed);
}

typedef enum { PROGRESS_HIDDEN, PROGRESS_IN_WORDS, PROGRESS_AS_JSON } ProgressStyle;

static bool on_progress(void *context, const Findings *so_far)
{
    const ProgressStyle *style = context;
    Buffer line = {0};
    if (*style == PROGRESS_IN_WORDS)
        buffer_printf(&line, ERASE_LINE "%.1f s: %" PRIu64 " schedules so far", so_far->seconds,
                      so_far->schedules);
    else if (*style == PROGRESS_AS_JSON)
        buffer_printf(&line, "{\"schedules\": %" PRIu64 ", \"seconds\": %.1f}\n", so_far->schedules,
                      so_far->seconds);
    messages_write(&line);
    return !atomic_load_explicit(&is_interrupted, memory_order_relaxed);
}

static const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/* The findings in words */

static void write_how_far(Buffer *out, const Findings *findings)
{
    uint32_t bound = findings->bound;
    if (findings->coverage == COVERED_ALL)
        buffer_add_text(
            out, "Covered: every order of the threads, but only as far as the model goes.\n");
    else if (findings->coverage == COVERED_FAIR)
        buffer_add_text(
            out, "Covered: every schedule in which no thread spins or retries for long while "
                 "another waits to run.\n");
    else if (findings->coverage == COVERED_UP_TO_BOUND)
        buffer_printf(out,
                      "Covered: every fair schedule with at most %u preemption%s%s%s; and %" PRIu64
                      " random ones.\n",
                      bound, plural(bound),
                      findings->model == MEMORY_SC ? "" : " and reorderings in all",
                      findings->used_symmetry ? ", counting alike threads as one" : "",
                      findings->random_schedules);
    else
        buffer_add_text(out, "Covered: only a sample of the schedules.\n");
    if (findings->cut_off_schedules > 0 && findings->coverage != COVERED_ALL)
        buffer_printf(out,
                      "Cut off: %" PRIu64 " schedule%s that had not ended after up to %" PRIu64
                      " instructions. The program may be long, or never end.\n",
                      findings->cut_off_schedules, plural(findings->cut_off_schedules),
                      findings->longest_cut_off);
    if (findings->has_filled_graph)
        buffer_add_text(out, "The search has no room for more states.\n");
    if (findings->has_unconfirmed_cycle)
        buffer_add_text(
            out, "Some states seem to go round for ever, but no run confirmed that as a hang.\n");
}

static void write_advice(Buffer *out, const Findings *findings)
{
    for (size_t i = 0; i < CAVEAT_COUNT && findings->coverage == COVERED_ALL; i++) {
        if ((findings->caveats & caveats[i].bit) && caveats[i].advice) {
            buffer_printf(out, "%s\n", caveats[i].advice);
            return;
        }
    }
    if (findings->coverage == COVERED_FAIR)
        buffer_add_text(
            out, "Try it without counting the rounds of a spin loop, so that its states repeat.\n");
    else
        buffer_printf(out, "Try fewer threads or rounds, and no count that grows for ever%s.\n",
                      findings->was_stopped && !findings->has_filled_graph
                          ? "; or a longer '--time=SECONDS'"
                          : "");
}

/* When no failure was found, says which schedules the search covered. Only a complete search may
 * begin with the words "No failure", which people take to mean that the program is right. */
static void write_coverage(Buffer *out, const Findings *findings)
{
    uint64_t count = findings->schedules;
    if (findings->is_complete) {
        buffer_printf(
            out,
            "No failure in all %" PRIu64
            " schedule%s (%.2f s). Any other only comes to the same states in another order.\n",
            count, plural(count), findings->seconds);
        return;
    }
    buffer_printf(out,
                  "Incomplete search: %" PRIu64
                  " schedule%s tried (%.2f s). Nothing failed, but another might.\n",
                  count, plural(count), findings->seconds);
    write_how_far(out, findings);
    write_advice(out, findings);
}

static void write_weak_memory(Buffer *out, const Findings *findings)
{
    if (findings->model != MEMORY_SC)
        buffer_printf(out, "Reads and writes were reordered as '--memory=%s' allows.\n",
                      memory_model_names[findings->model]);
    else if (findings->weak_memory_matters)
        buffer_add_text(
            out, "Weak memory could change this, since threads share a variable without a lock. "
                 "Try '--memory=x86' and '--memory=arm'.\n");
    else if (findings->is_complete)
        buffer_add_text(out, "Weak memory cannot change this, since locks or the like order all "
                             "that the threads share.\n");
    else
        buffer_add_text(out, "Weak memory could not have changed the schedules that were tried.\n");
}

static void write_caveats(Buffer *out, uint32_t set)
{
    for (size_t i = 0; i < CAVEAT_COUNT; i++)
        if (set & caveats[i].bit)
            buffer_printf(out, "%s\n", caveats[i].words);
}

/* Writes a file name so that it can be pasted into a shell as one argument, whatever is in it. */
static void write_quoted(Buffer *out, const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./";
    const char *quote = word[strspn(word, plain)] ? "'" : "";
    Buffer visible = {0};
    utf8_add_visibly(&visible, word);
    buffer_add_text(out, quote);
    for (const char *at = buffer_text(&visible); *at; at++)
        buffer_printf(out, *at == '\'' ? "'\\%c'" : "%c", *at);
    buffer_add_text(out, quote);
    buffer_free(&visible);
}

static void write_file_option(Buffer *out, const char *option, const char *file)
{
    buffer_printf(out, "%s=", option);
    write_quoted(out, file);
    buffer_add_char(out, ' ');
}

static void write_words(Buffer *out, const Findings *findings, const Arguments *arguments)
{
    if (findings->verdict == VERDICT_CLEAN) {
        write_coverage(out, findings);
        write_caveats(out, findings->caveats);
        if (!arguments->races_fail)
            buffer_add_text(out, "To look for data races too, add '--races'.\n");
        write_weak_memory(out, findings);
        return;
    }
    buffer_printf(out, "Found %s in %" PRIu64 " schedule%s (%.2f s). This one has %u preemption%s",
                  verdict_words[findings->verdict], findings->schedules,
                  plural(findings->schedules), findings->seconds, findings->preemptions,
                  plural(findings->preemptions));
    buffer_printf(out, findings->model == MEMORY_SC ? ":\n\n" : " and %u reordering%s:\n\n",
                  findings->reorderings, plural(findings->reorderings));
    explain_write_table(out, &findings->explanation);
    buffer_printf(out, "\n%s\n", buffer_text(&findings->message));
    if (findings->is_livelock)
        buffer_add_text(
            out,
            "This is a livelock: another order of these steps leads out of the cycle. So a real\n"
            "run may well get out in the end, but nothing in the program makes sure of that.\n\n");
    if (findings->explanation.cure.length > 0)
        buffer_printf(out,
                      "%sOr use a lock around every use of the shared variables. Other reorderings "
                      "may\nremain, so explore it again after the change.\n\n",
                      buffer_text(&findings->explanation.cure));
    write_caveats(out, findings->caveats);
    if (findings->verdict == VERDICT_RACE) /* A race need not make a plain replay fail. */
        buffer_add_text(out, "To step through this schedule:\n  syncvm debug");
    else
        buffer_add_text(
            out, "To see it again ('debug' in place of 'run' steps through it):\n  syncvm run");
    buffer_printf(out, " --replay=%s ", buffer_text(&findings->token));
    for (size_t i = 0; i < arguments->also_count; i++)
        write_file_option(out, "--also", arguments->also[i]);
    if (arguments->harness)
        write_file_option(out, "--harness", arguments->harness);
    buffer_add_text(out, arguments->file[0] == '-' ? "-- " : "");
    write_quoted(out, arguments->file);
    buffer_add_char(out, '\n');
}

/* The findings as JSON */

static json_t *json_step(const Row *row)
{
    json_t *step = json_pack("{s:i,s:o}", "thread", (int)row->thread, "what",
                             json_text(span_of(buffer_text(&row->what))));
    if (*row->name.text)
        json_object_set_new(step, "name", json_text(span_of(row->name.text)));
    json_add_place(step, row->site);
    if (row->site) {
        Buffer source = {0};
        explain_write_source(&source, row->site);
        json_object_set_new(step, "source", json_text(span_of(buffer_text(&source))));
        buffer_free(&source);
    }
    return step;
}

/* The sentences that say how far an incomplete search has come, and what any has left untried. */
static json_t *json_notes(const Findings *findings)
{
    Buffer lines = {0};
    if (findings->verdict == VERDICT_CLEAN && !findings->is_complete)
        write_how_far(&lines, findings);
    write_caveats(&lines, findings->caveats);
    json_t *notes = json_array();
    for (Span rest = span_in(&lines); rest.length > 0; span_take_char(&rest, '\n'))
        json_array_append_new(notes, json_text(span_take_until(&rest, "\n")));
    buffer_free(&lines);
    return notes;
}

static void write_json(Buffer *out, const Findings *findings)
{
    json_t *result =
        json_pack("{s:s,s:b,s:I,s:I,s:f}", "verdict", verdict_names[findings->verdict], "complete",
                  findings->is_complete, "schedules", (json_int_t)findings->schedules, "cut_off",
                  (json_int_t)findings->cut_off_schedules, "seconds", findings->seconds);
    json_object_set_new(result, "states", json_integer((json_int_t)findings->states));
    json_object_set_new(result, "memory", json_string(memory_model_names[findings->model]));
    json_object_set_new(result, "weak_memory_matters", json_boolean(findings->weak_memory_matters));
    json_t *keys = json_array();
    for (size_t i = 0; i < CAVEAT_COUNT; i++)
        if (findings->caveats & caveats[i].bit)
            json_array_append_new(keys, json_string(caveats[i].key));
    json_object_set_new(result, "caveats", keys);
    json_object_set_new(result, "notes", json_notes(findings));
    if (findings->verdict == VERDICT_HANG)
        json_object_set_new(result, "livelock", json_boolean(findings->is_livelock));
    if (findings->verdict != VERDICT_CLEAN) {
        json_t *steps = json_array();
        for (size_t i = 0; i < findings->explanation.rows.count; i++)
            json_array_append_new(steps, json_step(&findings->explanation.rows.items[i]));
        json_object_set_new(result, "replay", json_string(buffer_text(&findings->token)));
        json_object_set_new(result, "preemptions", json_integer(findings->preemptions));
        json_object_set_new(result, "reorderings", json_integer(findings->reorderings));
        json_object_set_new(result, "message", json_text(span_in(&findings->message)));
        if (findings->explanation.cure.length > 0)
            json_object_set_new(result, "cure", json_text(span_in(&findings->explanation.cure)));
        json_object_set_new(result, "steps", steps);
    }
    char *text = json_dumps(result, JSON_REAL_PRECISION(6));
    buffer_printf(out, "%s\n", text ? text : "");
    out->failed |= !text;
    free(text);
    json_decref(result);
}

static void save_trace(const Findings *findings)
{
    Buffer ending = {0};
    if (findings->verdict == VERDICT_CLEAN)
        buffer_add_text(&ending, "The search found no failure. This is one of the schedules.");
    else
        buffer_printf(&ending, "The search found %s in this schedule, which has %u preemption%s.",
                      verdict_words[findings->verdict], findings->preemptions,
                      plural(findings->preemptions));
    tracing_save(buffer_text(&ending));
    buffer_free(&ending);
}

int explore_program(Module *module, const Arguments *arguments)
{
    /* The first Ctrl-C ends the search. The handler is then reset, so a second ends the process. */
    struct sigaction earlier;
    if (sigaction(SIGINT, NULL, &earlier) == 0 && earlier.sa_handler != SIG_IGN)
        sigaction(SIGINT,
                  &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = (int)SA_RESETHAND},
                  NULL);
    ProgressStyle style = arguments->wants_progress ? PROGRESS_AS_JSON
                          : isatty(STDERR_FILENO)   ? PROGRESS_IN_WORDS
                                                    : PROGRESS_HIDDEN;

    ExploreOptions options = {.seconds = arguments->seconds,
                              .races_fail = arguments->races_fail,
                              .shows_all_steps = arguments->shows_all_steps,
                              .model = arguments->model,
                              .trace_listener = arguments->is_traced ? trace_listen : NULL,
                              .context = &style,
                              .on_progress = on_progress};
    Findings findings;
    Buffer text = {0};
    text.failed = !explore(module, arguments->runtime, &options, &findings);
    if (style == PROGRESS_IN_WORDS)
        output_write(STDERR_FILENO, ERASE_LINE, strlen(ERASE_LINE));
    if (arguments->wants_json)
        write_json(&text, &findings);
    else
        write_words(&text, &findings, arguments);

    int problem = text.failed ? ENOMEM : output_write(STDOUT_FILENO, text.bytes, text.length);
    int status = findings.verdict != VERDICT_CLEAN               ? STATUS_FAILED
                 : arguments->is_strict && !findings.is_complete ? STATUS_INCOMPLETE
                                                                 : 0;
    buffer_free(&text);
    save_trace(&findings);
    explore_close(&findings);
    if (problem)
        messages_cannot(problem == ENOMEM ? "explore" : "write the output", strerror(problem));
    return problem ? STATUS_REFUSED : status;
}
