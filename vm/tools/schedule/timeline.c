/* timeline.c: a seeded or replayed Run, which a debugger can observe, restart and redirect.
 *
 * The top of run.h defines moment, turn and probe, and that of fiber.h defines the root.
 */
#include "vm/tools/schedule/timeline.h"

#include "sync/log.h"
#include "vm/interpreter/interpreter.h"
#include "vm/run.h"
#include "vm/state/thread_list.h"
#include "vm/threads/ending.h"
#include "vm/tools/schedule/replay.h"
#include "vm/tools/schedule/rewind.h"
#include "vm/tools/schedule/seeded.h"
#include "vm/tools/schedule/token.h"

#define STEPS_BETWEEN_VISITS 65536u    /* Visits to the root let the debugger notice a Ctrl-C. */
#define LONGEST_PICKED_TURN  10000000u /* In instructions. */

/* There is one for the process, because neither the runtime's observer nor the debugger's calls
 * have a context. */
static struct {
    RuntimeOptions given; /* With the caller's own `observer` and `write`, which ours wrap. */
    Run run;
    Schedule schedule; /* That of the token, or of timeline_pick. The run follows this first. */
    char *const *arguments; /* The token's, or NULL. */
    Replay replay;
    bool has_seed; /* If so, `after_turns` takes over when the turns run out. */
    uint64_t seed;
    Seeded seeded;
    Scheduler after_turns;
    uint64_t silent_until; /* Output is dropped up to this moment; 0 drops none. */
    uint64_t ended_count;  /* The threads that had ended at the last visit to the root. */
} timeline;

static bool write_unless_silent(void *context, Stream stream, const char *text, size_t length)
{
    return (timeline.silent_until && timeline.run.moment <= timeline.silent_until) ||
           timeline.given.write(context, stream, text, length);
}

/* The debugger's own loop runs in the root (see fiber.h), so it gets to run only when no thread
 * can, or when a thread visits it. It must notice both a Ctrl-C and the end of a stepped thread. */
static bool observe(Thread *self, const Instruction *instruction)
{
    if (timeline.run.moment % STEPS_BETWEEN_VISITS == 0 ||
        timeline.ended_count != log_count(LOG_THREAD_ENDED)) {
        timeline.ended_count = log_count(LOG_THREAD_ENDED);
        fiber_visit_root();
    }
    return timeline.given.observer(self, instruction);
}

static void reset_schedule(void)
{
    Run *run = &timeline.run;
    timeline.after_turns = seeded_scheduler(&timeline.seeded, run, timeline.seed);
    run->scheduler = replay_scheduler(&timeline.replay, run, &timeline.schedule,
                                      timeline.has_seed ? &timeline.after_turns : NULL);
    run_reset(run);
    timeline.ended_count = 0;
}

static bool are_same_words(char *const *a, char *const *b)
{
    for (; *a && *b; a++, b++)
        if (strcmp(*a, *b) != 0)
            return false;
    return !*a && !*b;
}

/* Reads the token, and puts its options in the place of those that the user has given. */
static const char *apply_token(const char *token, const Module *module, RuntimeOptions *options,
                               const MemoryModel *model)
{
    TokenOptions own;
    const char *problem = token_read(token, module, &timeline.schedule, &own);
    timeline.arguments = own.arguments;
    if (problem)
        return problem;
    if (own.arguments && options->arguments && *options->arguments &&
        !are_same_words(own.arguments, options->arguments))
        return "it is for other arguments; leave them out, since the token has its own";
    if (model && *model != own.model)
        return "it is for another memory model; leave out '--memory', since the token names its "
               "own";
    timeline.run.memory.model = own.model;
    options->max_heap_bytes = own.max_heap_bytes ? own.max_heap_bytes : options->max_heap_bytes;
    options->arguments = own.arguments ? own.arguments : options->arguments;
    options->shows_library_frames |= own.shows_library_frames;
    return NULL;
}

const char *timeline_open(RuntimeOptions *options, const Module *module, const char *token,
                          uint64_t seed, const MemoryModel *model)
{
    bool is_debugged = options->observer != NULL;
    timeline.given = *options;
    timeline.has_seed = !token;
    timeline.seed = seed;
    timeline.silent_until = 0;
    timeline.run = (Run){.is_explored = token != NULL,
                         .keeps_schedule = is_debugged,
                         .records_every_keep = token != NULL,
                         .memory.model = model ? *model : MEMORY_SC,
                         .ends_at_failure = token && !is_debugged,
                         .ends_at_lock_cycle = token && !is_debugged};
    run_open(&timeline.run, options);
    if (is_debugged) {
        timeline.run.observer = observe;
        options->write = write_unless_silent;
    }
    /* A token's schedule was found with no input, and a restart could not read its input again. */
    if (token || is_debugged)
        options->read = NULL;
    const char *problem = token ? apply_token(token, module, options, model) : NULL;
    reset_schedule();
    return problem;
}

void timeline_close(void)
{
    free((void *)timeline.arguments);
    timeline.arguments = NULL;
    schedule_free(&timeline.schedule);
    run_close(&timeline.run);
}

/* A Run counts an instruction before the debugger's observer gets to stop at it. */
uint64_t timeline_now(void)
{
    const ScheduledThread *running = fiber_running()->data;
    bool is_before_instruction = !running->fiber->has_ended && !running->thread->wait &&
                                 (running->thread->ip->handler == interpreter_handler(DO_PROBE) ||
                                  running->copy.action.kind != ACTION_NONE);
    return timeline.run.moment - is_before_instruction;
}

bool timeline_pick(uint32_t thread)
{
    if (!run_runnable(thread) || timeline_now() == timeline.run.moment)
        return false;
    const ScheduledThread *running = fiber_running()->data;
    schedule_copy(&timeline.schedule, &timeline.run.schedule);
    timeline.schedule.cycle_start = timeline.schedule.cycle_end = (StepId){0};
    Turns *turns = &timeline.schedule.turns;
    /* `steps` already counts the instruction that the debugger has stopped before. */
    turns->items[turns->count - 1].until = running->steps - 1;
    /* Without a limit, a thread that busy-waits would hold up the one that it is waiting for. */
    Turn picked = {thread, .ends_at_yield = true,
                   .until = run_runnable(thread)->steps + LONGEST_PICKED_TURN};
    MALLOC_VECTOR_PUSH(*turns, picked);
    return true;
}

void timeline_restart(uint64_t moment)
{
    timeline.silent_until = UINT64_MAX; /* For whatever the old run prints as it is ended. */
    runtime_end(0);
    runtime_rewind();
    reset_schedule();
    timeline.silent_until = moment;
    runtime_start_main();
}
