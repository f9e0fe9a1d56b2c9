/* timeline.c: the stage, with a debugger's observer behind the director. */
#include "vm/tools/schedule/timeline.h"

#include "vm/interpreter/interpreter.h"
#include "vm/run.h"
#include "vm/state/thread_list.h"
#include "vm/threads/ending.h"
#include "vm/tools/schedule/replay.h"
#include "vm/tools/schedule/seeded.h"

#define STEPS_BETWEEN_VISITS 65536u    /* For the debugger to look for a Ctrl-C. */
#define LONGEST_PICKED_TURN  10000000u /* In steps. */

static RuntimeOptions given;
static Buffer script;
static bool has_seed;
static uint64_t seed, silent_until;
static uint32_t ended_count;

static bool write_unless_silent(void *context, Stream stream, const char *text, size_t length)
{
    return (silent_until && stage.moment <= silent_until) ||
           given.write(context, stream, text, length);
}

static bool observe(Thread *self, const Instruction *instruction)
{
    if (!run_observe(self, instruction))
        return false;
    if (stage.moment % STEPS_BETWEEN_VISITS == 0 || ended_count != thread_list_ended_count()) {
        ended_count = thread_list_ended_count();
        fiber_visit_root();
    }
    return given.observer(self, instruction);
}

static void set_stage(void)
{
    stage.director = replay_scheduler(&script, has_seed ? seeded_scheduler(seed) : NULL);
    run_reset();
    ended_count = 0;
}

const char *timeline_open(RuntimeOptions *options, const Module *module, const char *token,
                          uint64_t first_seed)
{
    given = *options;
    has_seed = !token;
    seed = first_seed;
    bool is_debugged = given.observer != NULL;
    stage = (Run){.keeps_turns = is_debugged, .ends_at_cycle = token && !is_debugged};
    run_prepare(options);
    if (is_debugged) {
        options->observer = observe;
        options->write = write_unless_silent;
    }
    if (token || is_debugged)
        options->read = NULL; /* As when it was explored; and input cannot be read twice. */
    set_stage();
    return token ? replay_read_token(&script, token, module) : NULL;
}

void timeline_close(void)
{
    buffer_free(&script);
    buffer_free(&stage.turns);
}

/* The stage has already counted the instruction that the debugger is looking at. */
uint64_t timeline_now(void)
{
    const ScheduledThread *running = fiber_running()->actor;
    bool is_before_instruction = !running->fiber->has_ended && !running->thread->wait &&
                                 running->thread->ip->handler == interpreter_handler(DO_PROBE);
    return stage.moment - is_before_instruction;
}

bool timeline_pick(uint32_t thread)
{
    if (!run_runnable(thread) || timeline_now() == stage.moment)
        return false;
    turns_copy(&script, &stage.turns);
    const ScheduledThread *running = fiber_running()->actor;
    turn_at(&script, turn_count(&script) - 1)->until = running->steps - 1;
    /* A thread that polls never blocks, and must not hold up the one that it waits for. */
    Turn picked = {thread, .until = run_runnable(thread)->steps + LONGEST_PICKED_TURN,
                   .ends_at_yield = true};
    buffer_add(&script, &picked, sizeof picked);
    return true;
}

void timeline_restart(uint64_t moment)
{
    silent_until = UINT64_MAX;
    runtime_end(0);
    runtime_rewind();
    set_stage();
    silent_until = moment;
    runtime_start_main();
}
