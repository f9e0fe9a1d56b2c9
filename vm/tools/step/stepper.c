/* stepper.c: a Scheduler that follows a token for some steps, lets one chosen thread take another,
 * and then takes a snapshot. stepper.h defines step and prologue. */
#include "vm/tools/step/stepper.h"

#include "bytecode/csharp/common/words.h"
#include "vm/inspect/frame.h"
#include "vm/run.h"
#include "vm/threads/ending.h"
#include "vm/tools/debug/activity.h"
#include "vm/tools/debug/job.h"
#include "vm/tools/explore/explain.h"
#include "vm/tools/schedule/timeline.h"
#include "vm/tools/schedule/token.h"
#include "vm/tools/step/notes.h"
#include "vm/tools/step/snapshot.h"

#define LISTED_STEPS      100u       /* The last ones. To describe a step walks the heap. */
#define MOST_INSTRUCTIONS 30000000u  /* In the whole run. */
#define LONGEST_STEP      1000000u   /* In instructions. The library may be in an endless loop. */
#define MOST_OUTPUT_BYTES (1u << 20) /* The rest is dropped. */

typedef struct {
    const ScheduledThread *thread; /* NULL between steps, and in a prologue. */
    uint32_t id;
    ThreadName name;
    const Op *site; /* Its line, or NULL if it has not been on one of the program's. */
    uint64_t start; /* The moment. */
    /* Where it has done something that another thread could notice; or NULL. */
    const Op *acted_at;
    const void *reference_read; /* The last variable from which it has read a reference. */
    Buffer notes;
} Step;

typedef struct {
    StepRequest request;
    Run *run;
    Scheduler replay;
    bool has_left_token;                /* From here on, it is we who choose the threads. */
    bool is_past_prologue[FIBER_LIMIT]; /* By slot. */
    Step step;
    uint64_t count; /* Of the steps that have ended. */

    json_t *steps, *snapshot;
    bool has_stopped; /* Where it was asked to, and not at the program's end. */
    StepProblem problem;
    Buffer token;
    Buffer output;       /* From both streams. */
    size_t report_start; /* In `output`, of the last write to standard error. */
} Stepper;

/* Steps */

static bool is_listed(const Stepper *stepper)
{
    return stepper->step.thread && stepper->count + LISTED_STEPS >= stepper->request.at;
}

static bool is_on_own_line(const Thread *thread)
{
    return !method_is_library(op_function(thread->ip)->method) && frame_is_traced(thread->ip);
}

static bool can_be_noticed(const Action *action)
{
    return action->kind != ACTION_NONE && action->kind <= ACTION_SLEEP &&
           action->kind != ACTION_RUNTIME_STATE && !action->is_internal;
}

/* Most reads of a reference only fetch an object to use, as with the `gate` of `lock (gate)`. Such
 * a read gets no step of its own, unless the line goes on to use that variable again, or to store
 * a reference. */
static bool reads_reference(const Action *action)
{
    return action->kind == ACTION_READ && type_is_reference(action->type) &&
           action->type->kind != TYPE_STRING;
}

static bool stores_reference(const ScheduledThread *self)
{
    return self->action.kind != ACTION_READ && type_is_reference(self->action.type) &&
           !activity_is_in_library(self->thread);
}

/* Whether the step must end before the thread's next instruction. */
static bool is_step_over(const Stepper *stepper, const ScheduledThread *self)
{
    const Step *step = &stepper->step;
    const Action *action = &self->action;
    if (is_on_own_line(self->thread) &&
        (self->has_looped || !explain_is_same_line(step->site, self->thread->ip)))
        return true;
    if (action->kind == ACTION_YIELD || stepper->run->moment - step->start > LONGEST_STEP)
        return true;
    if (!can_be_noticed(action))
        return false;
    if (step->reference_read && action_is_access(action) &&
        (action->target.address == step->reference_read || stores_reference(self)))
        return true;
    return step->acted_at && step->acted_at != frame_site(self->thread);
}

static void begin_step(Stepper *stepper, const ScheduledThread *thread)
{
    if (!stepper->is_past_prologue[thread->slot])
        return;
    stepper->step = (Step){thread, thread->id, .site = frame_site(thread->thread),
                           .start = stepper->run->moment};
    if (is_listed(stepper))
        stepper->step.name = report_thread_name(thread->thread);
}

static void end_step(Stepper *stepper)
{
    Step *step = &stepper->step;
    if (is_listed(stepper)) {
        json_t *entry = json_pack(
            "{s:I,s:i,s:o,s:o}", "at", (json_int_t)stepper->count + 1, "thread", (int)step->id,
            "name", json_text(span_of(step->name.text)), "what", json_text(span_in(&step->notes)));
        json_add_place(entry, step->site);
        json_array_append_new(stepper->steps, entry);
    }
    stepper->count += step->thread != NULL;
    buffer_free(&step->notes);
    step->thread = NULL;
}

/* Stopping */

/* Call this while the threads are still where they have stopped. Only the first call counts. */
static void take_snapshot(Stepper *stepper)
{
    end_step(stepper);
    if (!stepper->snapshot)
        stepper->snapshot = snapshot_take();
}

/* `self` is the thread that is at a probe, or NULL. */
static ScheduledThread *stop(Stepper *stepper, ScheduledThread *self)
{
    take_snapshot(stepper);
    stepper->has_stopped = true;
    Turns *turns = &stepper->run->schedule.turns;
    if (self && turns->count > 0)
        turns->items[turns->count - 1].until = self->steps;
    run_end(stepper->run, VERDICT_CLEAN);
    return self;
}

/* The Scheduler */

static ScheduledThread *find_prologue(const Stepper *stepper)
{
    for (uint32_t i = 0; i < fiber_count(); i++)
        if (!stepper->is_past_prologue[run_thread_at(i)->slot] &&
            fiber_readiness(fiber_at(i)) == FIBER_READY)
            return run_thread_at(i);
    return NULL;
}

/* No step is under way. Returns the thread that goes on: `planned`, if that is the token's choice
 * and more steps are wanted. `self` is as for stop. */
static ScheduledThread *choose(Stepper *stepper, ScheduledThread *self, ScheduledThread *planned)
{
    StepRequest *request = &stepper->request;
    ScheduledThread *next = planned;
    if (stepper->count < request->at || (planned && !stepper->is_past_prologue[planned->slot])) {
        next = planned ? planned : self;
    } else if (request->next) {
        next = run_runnable(request->next);
        if (!next)
            stepper->problem =
                (StepProblem){"take that step", "there is no such thread, or it is blocked"};
        stepper->has_left_token = true;
        stepper->run->switch_gives_way = false;
        request->next = 0;
        request->at++;
    } else {
        /* This shows each thread that the step has started at its first line. */
        next = stepper->has_left_token ? find_prologue(stepper) : NULL;
    }
    if (!next)
        return stop(stepper, self);
    begin_step(stepper, next);
    return next;
}

static ScheduledThread *on_probe(void *context, ScheduledThread *self)
{
    Stepper *stepper = context;
    StepRequest *request = &stepper->request;
    ScheduledThread *planned =
        stepper->has_left_token ? NULL : stepper->replay.on_probe(stepper->replay.context, self);
    bool *is_past_prologue = &stepper->is_past_prologue[self->slot];
    bool is_over = *is_past_prologue ? is_step_over(stepper, self) : is_on_own_line(self->thread);
    *is_past_prologue |= is_over;
    if (!is_over && (!planned || planned == self))
        return self;
    /* The token cuts this step short, but the person has chosen the same thread to go on. Without
     * that switch it is all one step, as a replay of the new token will count it. */
    if (!is_over && stepper->step.thread && stepper->count + 1 == request->at &&
        request->next == self->id) {
        stepper->has_left_token = true;
        request->next = 0;
        return self;
    }
    end_step(stepper);
    return choose(stepper, self, planned);
}

static ScheduledThread *on_block(void *context)
{
    Stepper *stepper = context;
    if (fiber_running())
        stepper->is_past_prologue[fiber_running()->slot] = true;
    end_step(stepper);
    if (!run_round_robin_next()) {
        take_snapshot(stepper);
        return NULL;
    }
    ScheduledThread *planned =
        stepper->has_left_token ? NULL : stepper->replay.on_block(stepper->replay.context);
    return choose(stepper, NULL, planned);
}

static void on_start(void *context, const ScheduledThread *thread)
{
    Stepper *stepper = context;
    stepper->is_past_prologue[thread->slot] = false;
    job_name_thread(thread->thread);
}

static void on_step(void *context, ScheduledThread *self)
{
    Stepper *stepper = context;
    Run *run = stepper->run;
    if (!stepper->has_left_token && stepper->replay.on_step)
        stepper->replay.on_step(stepper->replay.context, self);
    /* A person chooses only threads, so no write stays in a store buffer. */
    if (stepper->has_left_token)
        run_drain_all(run, self);
    if (run->is_ended) /* It has found a hang. */
        take_snapshot(stepper);
}

/* The RunListener */

static void before_action(void *context, const ScheduledThread *self)
{
    Stepper *stepper = context;
    const Action *action = &self->action;
    if (can_be_noticed(action) && reads_reference(action))
        stepper->step.reference_read = is_on_own_line(self->thread) ? action->target.address : NULL;
    else if (can_be_noticed(action))
        stepper->step.acted_at = frame_site(self->thread);
    if (is_listed(stepper))
        notes_add_action(&stepper->step.notes, self, &stepper->run->memory);
}

static void after_action(void *context, const ScheduledThread *self)
{
    (void)context, (void)self;
}

static void on_log(void *context, const ScheduledThread *self, const LogEntry *entry)
{
    Stepper *stepper = context;
    if (entry->kind == LOG_FAILED)
        take_snapshot(stepper);
    else if (self && entry->thread != 0 && is_listed(stepper))
        notes_add_log_entry(&stepper->step.notes, self->thread, entry);
}

static void on_lock_cycle(void *context, const ScheduledThread *self)
{
    (void)self;
    take_snapshot(context);
}

static void on_drain(void *context, const PendingWrite *write)
{
    Stepper *stepper = context;
    if (is_listed(stepper) && write->is_delayed)
        notes_add_drain(&stepper->step.notes, write, stepper->step.id);
}

static bool capture_text(void *context, Stream stream, const char *text, size_t length)
{
    Stepper *stepper = context;
    if (stepper->run->is_ended)
        return true;
    if (stepper->output.length > MOST_OUTPUT_BYTES) {
        if (stream == STREAM_OUTPUT)
            return true;
        stepper->output.length = MOST_OUTPUT_BYTES; /* This may be the report of a failure. */
    }
    if (stream == STREAM_ERROR) {
        stepper->report_start = stepper->output.length;
        run_note_error(stepper->run, (Span){text, length});
    }
    buffer_add(&stepper->output, text, length);
    return true;
}

/* A run */

/* A failure's report is printed in one piece, and last. This moves it out of the output. */
static json_t *take_ending(Stepper *stepper)
{
    const Run *run = stepper->run;
    Buffer message = {0};
    if (run->was_cut_off) {
        buffer_add_text(&message, "The run is too long or too large to step through any further.");
    } else if (run->verdict != VERDICT_CLEAN) {
        span_write(&message, span_in(&run->failure_report));
        stepper->output.length = stepper->report_start;
    } else if (run->was_ended_early) {
        buffer_add_text(&message,
                        "The program does not end, but none of its threads will ever wake.");
    } else {
        buffer_printf(&message, "The program has ended, with status %d.", runtime.ending_status);
    }
    json_t *ending =
        json_pack("{s:s,s:o}", "verdict", run->was_cut_off ? "long" : verdict_names[run->verdict],
                  "message", json_text(span_trimmed(span_in(&message))));
    buffer_free(&message);
    return ending;
}

static void write_result(Buffer *out, Stepper *stepper)
{
    Run *run = stepper->run;
    take_snapshot(stepper);
    if (stepper->has_left_token) {
        buffer_clear(&stepper->token);
        token_write(&stepper->token, &run->schedule, run->memory.model, &runtime.options,
                    runtime.program.module);
    }
    json_t *ending = stepper->has_stopped ? NULL : take_ending(stepper);
    json_t *result =
        json_pack("{s:s,s:I,s:s,s:O,s:I,s:o}", "replay", buffer_text(&stepper->token), "at",
                  (json_int_t)stepper->count, "memory", memory_model_names[run->memory.model],
                  "steps", stepper->steps, "earlier_steps",
                  (json_int_t)(stepper->count - json_array_size(stepper->steps)), "output",
                  json_text(span_in(&stepper->output)));
    json_object_update(result, stepper->snapshot);
    if (ending)
        json_object_set_new(result, "ending", ending);
    json_write(out, result);
    buffer_add_char(out, '\n');
}

static void run_and_write(Buffer *out, Stepper *stepper, Module *module, RuntimeOptions options)
{
    const StepRequest *request = &stepper->request;
    options.write = capture_text;
    options.context = stepper;
    if (request->token)
        buffer_add_text(&stepper->token, request->token);
    else
        token_write(&stepper->token, &(Schedule){0}, request->model ? *request->model : MEMORY_SC,
                    &options, module);
    const char *token_problem =
        timeline_open(&options, module, buffer_text(&stepper->token), 0, request->model);
    if (token_problem)
        stepper->problem = (StepProblem){"replay that token", token_problem};

    Run *run = stepper->run = run_current();
    stepper->replay = run->scheduler;
    run->scheduler = (Scheduler){stepper, on_probe, on_block, on_start, on_step};
    run->listener = (RunListener){stepper, before_action, after_action, on_log, on_lock_cycle};
    run->memory.on_drain = on_drain;
    run->memory.context = stepper;
    run->keeps_schedule = run->ends_at_stall = true;
    run->most_steps = MOST_INSTRUCTIONS;
    if (!token_problem) {
        if (runtime_open(module, &options)) {
            run_program_once(run);
            write_result(out, stepper);
        } else {
            stepper->problem = (StepProblem){"start the program", "memory has run out"};
        }
        runtime_close();
    }
    timeline_close();
}

/* Leaves in `request->at` the number of steps that were taken. */
static StepProblem run_once(Buffer *out, Module *module, RuntimeOptions options,
                            StepRequest *request)
{
    Stepper *stepper = calloc(1, sizeof *stepper);
    if (!stepper)
        return (StepProblem){"start the program", "memory has run out"};
    stepper->request = *request;
    stepper->steps = json_array();
    run_and_write(out, stepper, module, options);
    StepProblem problem = stepper->problem;
    if (!problem.reason && request->next && stepper->request.next)
        problem = (StepProblem){"take that step", "the run has ended before that"};
    request->at = stepper->count;
    json_decref(stepper->steps);
    json_decref(stepper->snapshot);
    buffer_free(&stepper->token);
    buffer_free(&stepper->output);
    free(stepper);
    return problem;
}

StepProblem stepper_run(Buffer *out, Module *module, RuntimeOptions options, StepRequest request)
{
    uint64_t wanted = request.at;
    StepProblem problem = run_once(out, module, options, &request);
    if (problem.reason || request.at >= wanted)
        return problem;
    /* The run has ended sooner. Only now do we know which steps are its last ones. */
    buffer_clear(out);
    request.at++;
    return run_once(out, module, options, &request);
}
