/* run_target.c: the fuzz target that runs programs. Any program that verifies must be safe to run,
 * and must do the same whether it is translated with probes or without.
 *
 * Only code with probes can be stopped at a step limit, so that translation runs first. If threads
 * switch only when one blocks, the schedule does not depend on the probes. So a program that ends
 * within the limit must also end in the fast translation, with the same output and status.
 */
#include <string.h>

#include "tests/fuzz/target.h"
#include "vm/builtins/native_check.h"
#include "vm/run.h"
#include "vm/tools/schedule/seeded.h"

#define MOST_STEPS        20000u
#define MOST_HEAP_BYTES   ((size_t)1024 * 1024)
#define MOST_OUTPUT_BYTES ((size_t)64 * 1024)

static bool keep_text(void *context, Stream stream, const char *text, size_t length)
{
    Buffer *transcript = context;
    /* A report of a deadlock has addresses, which differ from run to run. */
    const char *address = stream == STREAM_ERROR ? memmem(text, length, "0x", 2) : NULL;
    buffer_add(transcript, text, address ? (size_t)(address - text) : length);
    return transcript->length < MOST_OUTPUT_BYTES;
}

/* An observer that enforces the step limit, but never switches threads. */
static bool count_step(Thread *self, const Instruction *instruction)
{
    (void)self, (void)instruction;
    Run *run = run_current();
    run->was_cut_off |= ++run->moment > MOST_STEPS;
    return !run->was_cut_off;
}

static ScheduledThread *next_in_turn(void *context)
{
    (void)context;
    return run_round_robin_next();
}

/* Returns all that the program wrote, followed by its status. `run` is left with the results. */
static Buffer run_module(Run *run, Module *module, Scheduler scheduler,
                         bool (*observer)(Thread *, const Instruction *))
{
    Buffer transcript = {0};
    RuntimeOptions options = {
        .max_heap_bytes = MOST_HEAP_BYTES, .write = keep_text, .context = &transcript};
    *run = (Run){scheduler, .most_steps = MOST_STEPS, .ends_at_stall = true};
    run_open(run, &options);
    if (!scheduler.on_probe) /* Otherwise the run's own observer is needed, to call that. */
        options.observer = observer;
    if (runtime_open(module, &options))
        run_program_once(run);
    int status = runtime_close();
    run_close(run);
    buffer_printf(&transcript, "\nstatus %d\n", status);
    return transcript;
}

/* Returns whether the program ended in time, so that the two translations could be compared. */
static bool check_runs(Module *module, uint64_t seed)
{
    Run run;
    Scheduler in_turn = {.on_block = next_in_turn};
    Buffer probed = run_module(&run, module, in_turn, count_step);
    bool has_ended = !run.was_cut_off;
    if (log_count(LOG_THREAD_STARTED) > 1) { /* It has threads, so it must be safe to preempt. */
        Seeded seeded;
        Buffer preempted = run_module(&run, module, seeded_scheduler(&seeded, &run, seed), NULL);
        buffer_free(&preempted);
    }
    if (has_ended) {
        Buffer fast = run_module(&run, module, in_turn, NULL);
        require_same(&probed, &fast, "the probed and the fast translation must agree");
        buffer_free(&fast);
    }
    buffer_free(&probed);
    return has_ended;
}

static bool check_program(Span input)
{
    bool is_assembly = input.length > 0 && memmem(input.start, input.length, ".method", 7);
    Module *module = load_input(is_assembly ? "input.sasm" : "input.cs", input);
    Diagnostic error;
    bool was_compared =
        module && native_check(module, 0, NULL, &error) && check_runs(module, input.length);
    module_free(module);
    return was_compared;
}

static void gather_programs(Seeds *seeds)
{
    seeds_add_samples(seeds, ".sasm");
    seeds_add_samples(seeds, ".cs");
}

const FuzzTarget run_target = {"run", check_program, gather_programs, 2000};

/* The same check, on only the scripts that ask most of the verifier. Their mutants swap one type or
 * method for another, which the verifier must refuse wherever it would be unsafe. */
static void gather_subtle_scripts(Seeds *seeds)
{
    static const char *const words[] = {".interface", ".alias", ".filter", "MoveElements"};
    Seeds all = {0};
    seeds_add_samples(&all, ".sasm");
    for (uint32_t i = 0; i < all.inputs.count; i++) {
        Span script = all.inputs.items[i];
        bool is_subtle = false;
        for (size_t word = 0; word < sizeof words / sizeof *words; word++)
            is_subtle |=
                memmem(script.start, script.length, words[word], strlen(words[word])) != NULL;
        if (is_subtle)
            seeds_add(seeds, script);
    }
    arena_free(&all.arena);
}

const FuzzTarget verifier_target = {"verifier", check_program, gather_subtle_scripts, 5000};
