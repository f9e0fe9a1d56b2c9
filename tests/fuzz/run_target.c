/* run_target.c: whatever verifies must be safe to run, and do the same in both translations.
 *
 * Only probed code can count its steps. But if fibers switch only when one blocks, the schedule
 * does not depend on the probes. So a program that ends within the budget must end in the fast
 * translation too, and in the same way.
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

static bool count_step(Thread *self, const Instruction *instruction)
{
    (void)self, (void)instruction;
    stage.was_cut |= ++stage.moment > MOST_STEPS;
    return !stage.was_cut;
}

/* Returns all that it wrote, and then its status. */
static Buffer perform(Module *module, const Scheduler *director,
                      bool (*observer)(Thread *, const Instruction *))
{
    Buffer transcript = {0};
    RuntimeOptions options = {
        .max_heap_bytes = MOST_HEAP_BYTES, .write = keep_text, .context = &transcript};
    stage = (Run){director, .most_steps = MOST_STEPS, .ends_at_stall = true};
    run_prepare(&options);
    options.observer = observer;
    if (runtime_open(module, &options))
        run_program_once();
    int status = runtime_close();
    buffer_printf(&transcript, "\nstatus %d\n", status);
    return transcript;
}

static bool check_runs(Module *module, uint64_t seed)
{
    static const Scheduler in_turn = {.on_block = run_usual_next};
    Buffer probed = perform(module, &in_turn, count_step);
    bool has_ended = !stage.was_cut;
    if (log_count(LOG_THREAD_STARTED) > 1) { /* Then it must also be safe to preempt. */
        Buffer preempted = perform(module, seeded_scheduler(seed), run_observe);
        buffer_free(&preempted);
    }
    if (has_ended) {
        Buffer fast = perform(module, &in_turn, NULL);
        require_same(&probed, &fast, "the probed and the fast translation must agree");
        buffer_free(&fast);
    }
    buffer_free(&probed);
    return has_ended;
}

static bool check_program(Span input)
{
    bool is_script = input.length > 0 && memmem(input.start, input.length, ".method", 7);
    Module *module = load_input(is_script ? "input.sasm" : "input.cs", input);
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
