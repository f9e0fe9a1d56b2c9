/* explain.c: builds the rows of an Explanation, by replaying the schedule twice.
 *
 * A row says what one thread did on one line, in *notes* such as "reads count = 0". A *turn* is a
 * stretch in which one thread runs (see vm/tools/schedule/run.h).
 *
 * Only the end of a run shows which variables were shared, and what the failure depends on. So the
 * first replay just lists the Steps (explain_steps.h), and steps_select picks the ones to show. The
 * second replay meets the same Steps in the same order, and describes the chosen ones while their
 * values can be read.
 */
#include "vm/tools/explore/explain.h"

#include "vm/inspect/frame.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/activity.h"
#include "vm/tools/debug/job.h"
#include "vm/tools/debug/value.h"
#include "vm/tools/debug/value_number.h"
#include "vm/tools/explore/explain_memo.h"
#include "vm/tools/explore/explain_wording.h"
#include "vm/tools/schedule/replay.h"

typedef struct {
    Conflicts *conflicts;
    RunListener inner; /* The listener of `conflicts`, to which every call is passed on. */
    const Run *run;
    Steps steps;
    Explanation explanation;

    /* About the present replay */
    bool is_second_replay;
    bool has_second_thread;   /* Until one is started, no Step is listed. */
    bool has_shown_cycle;     /* The start of a hang's cycle has been marked. */
    StepId last_overtaken[2]; /* By a write, and by a read; see newly_overtaken_write. */
    uint64_t steps_met;
    size_t next_step;     /* In the second replay, the index in `steps` of the next one to show. */
    size_t next_turn_end; /* The first turn whose ending has not been described yet. */
    ThreadName failing_name;            /* Of the thread that fails, which may have no other row. */
    MALLOC_VECTOR(const Object *) jobs; /* By thread id: the job that it was last seen to run. */
} Explainer;

static size_t present_turn(const Explainer *explainer)
{
    return explainer->run->schedule.turns.count - 1;
}

/* Rows */

static Row *last_row(const Explanation *explanation)
{
    size_t count = explanation->rows.count;
    return count > 0 ? &explanation->rows.items[count - 1] : NULL;
}

static bool continues_last_row(const Explanation *explanation, size_t turn, const Op *site)
{
    const Row *row = last_row(explanation);
    return row && row->turn == turn && explain_is_same_line(row->site, site);
}

/* Adds the note to the last row, if that is for the same turn and line; otherwise to a new row. */
static void add_note(Explanation *explanation, uint32_t thread, size_t turn, const Op *site,
                     const char *note)
{
    if (!continues_last_row(explanation, turn, site) &&
        !MALLOC_VECTOR_PUSH(explanation->rows, (Row){thread, .site = site, .turn = turn}))
        return;
    Buffer *what = &last_row(explanation)->what;
    buffer_add_text(what, *note && what->length > 0 ? ", " : "");
    buffer_add_text(what, note);
}

/* If the thread has given way because the search holds it back (hints.h), says that it waits, as it
 * would if it ran on. Returns false for any other thread. */
static bool describe_holding_back(Explainer *explainer, uint32_t id, size_t turn)
{
    const Hints *hints = &explainer->conflicts->hints;
    const ScheduledThread *held = run_runnable(id);
    if (!held || !(hints_is_awaiting(hints, held) || hints_is_resting(hints, held)))
        return false;
    if (hints_is_resting(hints, held) && !explainer->explanation.shows_all_steps)
        return true; /* That a pool thread is idle explains no failure. */
    Buffer note = {0};
    explain_write_library_wait(&note, held->thread, NULL, false);
    add_note(&explainer->explanation, id, turn, frame_site(held->thread), buffer_text(&note));
    buffer_free(&note);
    return true;
}

/* Adds a row for each turn that has ended early since the last call. A preemption is always shown,
 * but giving way only if the turn has a row. */
static void describe_switches(Explainer *explainer)
{
    for (; explainer->next_turn_end + 1 < explainer->run->schedule.turns.count;
         explainer->next_turn_end++) {
        size_t index = explainer->next_turn_end;
        const Turn *turn = &explainer->run->schedule.turns.items[index];
        const Row *row = last_row(&explainer->explanation);
        bool has_row = row && row->turn == index;
        if (has_row && turn->gave_way && describe_holding_back(explainer, turn->thread, index))
            continue;
        if (turn->until != TURN_WHOLE && (has_row || !turn->gave_way))
            add_note(&explainer->explanation, turn->thread, index, NULL,
                     turn->gave_way ? "gives way" : "PREEMPTED");
    }
}

/* Both replays call this at each Step, with what they know of it; this fills in who takes it, when
 * and where. If the caller is to describe the Step, which is never so in the first replay, it
 * returns the Step as the list has it. Otherwise it returns NULL. */
static const Step *reach_step(Explainer *explainer, const ScheduledThread *self, Step step)
{
    Steps *steps = &explainer->steps;
    if (!explainer->has_second_thread)
        return NULL;
    step.number = explainer->steps_met++;
    if (explainer->is_second_replay) {
        bool is_shown = explainer->next_step < steps->list.count &&
                        steps->list.items[explainer->next_step].number == step.number;
        return is_shown ? &steps->list.items[explainer->next_step++] : NULL;
    }
    step.thread = self->id;
    step.is_in_cycle = explainer->run->cycle.state == CYCLE_UNDER_WAY;
    step.turn = present_turn(explainer);
    step.site =
        step.kind == STEP_NEW_JOB || step.kind == STEP_DRAIN ? NULL : frame_site(self->thread);
    if (step.detail == DETAIL_LINE && !step.site) /* As in a pool thread that is between jobs. */
        step.detail = DETAIL_NONE;
    steps_add(steps, step);
    return NULL;
}

/* Adds the note for a Step, and frees the note. */
static void show_step(Explainer *explainer, const ScheduledThread *self, const Step *step,
                      Buffer *note)
{
    Explanation *explanation = &explainer->explanation;
    describe_switches(explainer);
    if (step->is_in_cycle && !explainer->has_shown_cycle)
        add_note(explanation, self->id, step->turn, NULL, "FROM HERE, IT REPEATS FOR EVER");
    explainer->has_shown_cycle = step->is_in_cycle;
    if (step->gap == GAP_NO_ROOM && !continues_last_row(explanation, step->turn, step->site))
        add_note(explanation, self->id, step->turn, NULL, "steps left out");
    else if (step->gap && note->length > 0)
        add_note(explanation, self->id, step->turn, step->site, "...");
    add_note(explanation, self->id, step->turn, step->site, buffer_text(note));
    Row *row = last_row(explanation);
    if (row)
        row->name = report_thread_name(self->thread);
    buffer_free(note);
}

/* Describing an access */

/* The field or static that the instruction names, or NULL. */
static const Variable *variable_of(const Instruction *instruction)
{
    OperandKind operand = opcode_info[instruction->opcode].operand;
    return operand == OPERAND_STATIC || operand == OPERAND_FIELD ? instruction->variable : NULL;
}

/* Decides how much the table says of an access, and when it is relevant.
 *
 * Inside the library, only a plain access that has been in a conflict is described, as when two
 * threads use one List without a lock. One that is made under a lock shows just the line. In the
 * program's own code, any access that has been in a conflict is relevant, and so is each read of a
 * static whose value can be printed.
 *
 * A struct's field is an exception. All structs of a type are copied by the same generated code, so
 * a conflict there may have been on another struct than this one, which may be the thread's own. */
static Step step_of_access(const Conflicts *conflicts, const ScheduledThread *self)
{
    const Action *action = &self->action;
    const Instruction *instruction = op_instruction(self->thread->ip);
    const Variable *variable = variable_of(instruction);
    bool is_read = action->kind == ACTION_READ;
    Step step = {is_read                        ? STEP_READ
                 : action->kind == ACTION_WRITE ? STEP_WRITE
                                                : STEP_UPDATE,
                 is_read ? RELEVANT_IF_SHARED_AND_WRITTEN : RELEVANT_IF_SHARED,
                 .is_in_library = activity_is_in_library(self->thread),
                 .has_conflicted = conflicts_is_choice_point(conflicts, self)};
    bool may_be_copy = variable && variable->owner &&
                       (variable->owner->is_struct || !frame_is_traced(self->thread->ip));
    bool is_printable = !type_is_reference(action->type) || action->type->kind == TYPE_STRING;
    if (step.is_in_library && (!step.has_conflicted || action->is_volatile))
        step.detail = conflicts->threads[self->slot].locks_held ? DETAIL_LINE : DETAIL_NONE;
    else if (!step.is_in_library && variable && (variable->flags & VARIABLE_INTERNAL))
        step.detail = DETAIL_NONE;
    else if ((step.has_conflicted && !may_be_copy) ||
             (!step.is_in_library && instruction->opcode == OP_LDSFLD && is_printable))
        step.relevance = RELEVANT_ALWAYS;
    return step;
}

/* The decimal whose field the thread is about to read or write, or NULL. */
static const Object *accessed_decimal(const ScheduledThread *self)
{
    const Variable *field = variable_of(op_instruction(self->thread->ip));
    if (!field || !field->owner || !value_is_decimal(field->owner))
        return NULL;
    return self->thread->mutator.top[self->action.kind == ACTION_READ ? -1 : -2].object;
}

#define ALL_DECIMAL_FIELDS ((1u << DECIMAL_FIELD_COUNT) - 1)

/* A decimal is accessed a field at a time, but should get one note. So in the first replay, this
 * hides the Step for the field before, and lets the newest stand for both. When a decimal is
 * copied, reads and writes alternate, so that earlier Step may be two back. */
static void join_decimal_steps(Explainer *explainer, const ScheduledThread *self)
{
    size_t count = explainer->steps.list.count;
    if (explainer->is_second_replay || count == 0 || explainer->steps.list.failed ||
        !accessed_decimal(self))
        return;
    Step *step = &explainer->steps.list.items[count - 1];
    step->decimal = accessed_decimal(self);
    step->fields = 1u << op_instruction(self->thread->ip)->variable->index;
    for (size_t back = 1; back <= 2 && back < count; back++) {
        Step *earlier = step - back;
        if (earlier->decimal == step->decimal && earlier->kind == step->kind &&
            earlier->turn == step->turn && !(earlier->fields & step->fields)) {
            step->fields |= earlier->fields;
            earlier->detail = DETAIL_NONE;
            return;
        }
    }
}

/* Writes "total = 1.5m"; or "part of total", if the Step does not cover all the fields. */
static void write_decimal_access(Buffer *note, const Step *step, const ScheduledThread *self)
{
    const Variable *accessed = op_instruction(self->thread->ip)->variable;
    buffer_add_text(note, step->fields == ALL_DECIMAL_FIELDS ? "" : "part of ");
    explain_name_variable(note, self->action.target.address);
    if (step->fields != ALL_DECIMAL_FIELDS)
        return;
    Value fields[DECIMAL_FIELD_COUNT];
    for (uint32_t i = 0; i < DECIMAL_FIELD_COUNT; i++)
        fields[i] = value_of_field(accessed_decimal(self), accessed->owner->fields.items[i]).value;
    fields[accessed->index].integer = explain_value_after_access(self);
    buffer_add_text(note, " = ");
    value_write_decimal(note, fields);
}

/* A fence belongs before the first read, and before the first write, that overtakes a delayed write
 * and that another thread can see. Returns that delayed write, if this access is such a first. */
static const PendingWrite *newly_overtaken_write(Explainer *explainer, const ScheduledThread *self,
                                                 const Step *access)
{
    const PendingWrite *write = explain_overtaken_write(&explainer->run->memory, self);
    StepId *known = &explainer->last_overtaken[access->kind == STEP_READ];
    if (!write || !access->has_conflicted || self->action.is_internal ||
        step_id_equals(*known, write->by))
        return NULL;
    *known = write->by;
    return write;
}

static void describe_access(Explainer *explainer, const ScheduledThread *self)
{
    const Action *action = &self->action;
    /* To read a struct variable only fetches the hidden object that has its fields. */
    if (action->type->is_struct)
        return;
    Location *location = causality_locate(&explainer->conflicts->causality, action->target.address);
    location->is_written |= explainer->has_second_thread && action->kind != ACTION_READ;
    Step access = step_of_access(explainer->conflicts, self);
    access.location = location;
    const Memory *memory = &explainer->run->memory;
    const PendingWrite *overtaken = newly_overtaken_write(explainer, self, &access);
    if (overtaken || memory_step_reordering(memory) ||
        (explain_is_reordered(memory) && access.detail == DETAIL_FULL)) {
        access.is_needed = true;
        access.detail = DETAIL_FULL;
    }
    const Step *step = reach_step(explainer, self, access);
    join_decimal_steps(explainer, self);
    if (!step)
        return;
    Buffer note = {0};
    if (step->detail == DETAIL_FULL) {
        buffer_printf(&note, "%s ", explain_access_verb(action->kind));
        if (accessed_decimal(self))
            write_decimal_access(&note, step, self);
        else
            explain_write_value(
                &note, (HeldValue){action->target, action->type, explain_value_after_access(self)});
        explain_write_reordering(&note, memory);
        explain_add_cure(&explainer->explanation.cure, memory, self, overtaken);
        log_tell_text(LOG_REMARK, self->id, buffer_text(&note));
    }
    show_step(explainer, self, step, &note);
}

/* In the first replay, marks the two accesses of the race that the thread has just completed. */
static void need_racing_steps(Explainer *explainer, const ScheduledThread *self)
{
    for (int which = 0; which < 2; which++) {
        const Access *access = &explainer->conflicts->race[which];
        for (size_t i = explainer->steps.list.count; i-- > 0;) {
            Step *step = &explainer->steps.list.items[i];
            if (step_is_access(step) && step->location->address == self->action.target.address &&
                step->thread == access->thread_id && (step->kind != STEP_READ) == access->writes) {
                step->is_needed = true;
                step->detail = DETAIL_FULL;
                break;
            }
        }
    }
}

/* A write that waited only behind another drains with that one, and gets no row. */
static void on_drain(void *context, const PendingWrite *write)
{
    Explainer *explainer = context;
    const ScheduledThread *self = fiber_running()->data;
    if (!write->is_delayed || explainer->run->is_ended || runtime.is_ending ||
        self->fiber->has_ended)
        return;
    const Step *step = reach_step(explainer, self, (Step){STEP_DRAIN, .is_needed = true});
    if (!step)
        return;
    Buffer note = {0};
    explain_write_drain(&note, write, self->id);
    log_tell_text(LOG_REMARK, write->by.thread, buffer_text(&note));
    show_step(explainer, self, step, &note);
}

/* Describing the other Steps */

static void describe_monitor_step(Explainer *explainer, const ScheduledThread *self,
                                  const Operation *operation)
{
    StepKind kind = operation->kind;
    /* Of the library's own monitors, only waits are described. Any other use of one shows just the
     * line that called the library. */
    Step use = {kind, .is_in_library = activity_is_in_library(self->thread)};
    if (!use.is_in_library)
        use.location =
            causality_locate(&explainer->conflicts->causality, object_header(operation->monitor));
    else if (kind == STEP_WAIT_FOR_PULSE && described_is_idle(self->thread))
        use.kind = STEP_IDLE;
    else if (!step_is_wait(&use) || (kind == STEP_WAIT_FOR_LOCK && !frame_site(self->thread)))
        use = (Step){STEP_OTHER, .detail = DETAIL_LINE, .is_in_library = true};
    const Step *step = reach_step(explainer, self, use);
    if (!step)
        return;
    Buffer note = {0};
    if (!step->is_in_library || step->detail == DETAIL_FULL)
        explain_write_operation(&note, self->thread, operation);
    show_step(explainer, self, step, &note);
}

static void describe_operation(Explainer *explainer, const ScheduledThread *self,
                               const Operation *operation)
{
    if (operation->monitor) {
        describe_monitor_step(explainer, self, operation);
        return;
    }
    const Step *step =
        reach_step(explainer, self, (Step){operation->kind, .other = operation->other});
    if (!step)
        return;
    Buffer note = {0};
    explain_write_operation(&note, self->thread, operation);
    show_step(explainer, self, step, &note);
}

/* No line of the program shows that a pool thread takes a job, so that gets a row. */
static void describe_new_job(Explainer *explainer, const ScheduledThread *self)
{
    while (explainer->jobs.count <= self->id)
        if (!MALLOC_VECTOR_PUSH(explainer->jobs, NULL))
            return;
    const Object *known = explainer->jobs.items[self->id];
    const Object *job = job_of(self->thread, known);
    if (!job && described_is_idle(self->thread))
        explainer->jobs.items[self->id] = NULL;
    if (!job || job == known || !frame_site(self->thread))
        return;
    explainer->jobs.items[self->id] = job;
    const Step *step = reach_step(explainer, self, (Step){.kind = STEP_NEW_JOB});
    if (!step)
        return;
    Buffer note = {0};
    buffer_add_text(&note, "runs ");
    job_write_name(&note, job);
    show_step(explainer, self, step, &note);
}

/* An async method that is about to be suspended stores the task that it awaits. */
static void describe_await(Explainer *explainer, const ScheduledThread *self)
{
    const Variable *field = variable_of(op_instruction(self->thread->ip));
    if (self->action.kind != ACTION_WRITE || !field || !described_is_async(field->owner) ||
        field != described_field(field->owner, VARIABLE_DEPENDS_ON))
        return;
    const Object *awaited = self->thread->mutator.top[-1].object;
    if (!awaited || !described_class(object_type(awaited)))
        return;
    const Step *step = reach_step(explainer, self, (Step){.kind = STEP_AWAIT});
    if (!step)
        return;
    Buffer note = {0};
    buffer_add_text(&note, "awaits ");
    Report report = report_open(&note);
    report_described(&report, described_source_of(awaited), false);
    report_close(&report);
    show_step(explainer, self, step, &note);
}

/* The RunListener */

static void before_action(void *context, const ScheduledThread *self)
{
    Explainer *explainer = context;
    const Action *action = &self->action;
    if (explainer->is_second_replay) /* While the threads are still where their turns ended. */
        describe_switches(explainer);
    describe_new_job(explainer, self);
    describe_await(explainer, self);
    if (action_is_access(action))
        describe_access(explainer, self);
    Operation operation = explain_operation_of_action(action);
    if (operation.verb)
        describe_operation(explainer, self, &operation);
    explainer->inner.before_action(explainer->inner.context, self);
    if (explainer->run->verdict != VERDICT_RACE)
        return;
    if (!explainer->is_second_replay)
        need_racing_steps(explainer, self);
    else
        explain_name_variable(&explainer->explanation.raced_variable, action->target.address);
}

static void after_action(void *context, const ScheduledThread *self)
{
    const Explainer *explainer = context;
    explainer->inner.after_action(explainer->inner.context, self);
}

/* A new object may get a dead one's address, and must not be taken for it. */
static void forget_if_dead(const Object **object)
{
    if (*object && !collector->has_survived(object_header(*object)))
        *object = NULL;
}

static void forget_dead_objects(Explainer *explainer)
{
    explain_memo_forget_dead();
    for (size_t i = 0; i < explainer->jobs.count; i++)
        forget_if_dead(&explainer->jobs.items[i]);
    /* join_decimal_steps looks no further back than this. */
    size_t count = explainer->is_second_replay ? 0 : explainer->steps.list.count;
    for (size_t back = 1; back <= 2 && back <= count; back++)
        forget_if_dead(&explainer->steps.list.items[count - back].decimal);
}

static void on_log(void *context, const ScheduledThread *self, const LogEntry *entry)
{
    Explainer *explainer = context;
    explainer->inner.on_log(explainer->inner.context, self, entry);
    if (entry->kind == LOG_COLLECTED)
        forget_dead_objects(explainer);
    if (self && entry->kind == LOG_FAILED)
        explainer->failing_name = report_thread_name(self->thread);
    if (!self || entry->thread == 0)
        return;
    describe_new_job(explainer, self);
    if (entry->kind == LOG_THREAD_STARTED)
        job_name_thread(thread_list_find((uint32_t)entry->detail));
    explainer->has_second_thread |= entry->kind == LOG_THREAD_STARTED;
    Operation operation = explain_operation_of_log(self->thread, entry);
    if (operation.verb)
        describe_operation(explainer, self, &operation);
}

/* The two replays */

static void replay_schedule(Explainer *explainer, Schedule *schedule)
{
    Conflicts *conflicts = explainer->conflicts;
    Replay replay;
    explainer->has_second_thread = false;
    explainer->steps_met = 0;
    explainer->last_overtaken[0] = explainer->last_overtaken[1] = (StepId){0};
    MALLOC_VECTOR_CLEAR(explainer->jobs);
    conflicts->causality.keeps_forgotten = !explainer->is_second_replay; /* For Step.location. */
    conflicts_run_with_listener(
        conflicts, replay_scheduler(&replay, conflicts->run, schedule, NULL),
        (RunListener){explainer, before_action, after_action, .on_log = on_log});
}

Explanation explain_schedule(Conflicts *conflicts, Schedule *schedule, LogListener *trace_listener,
                             bool shows_all_steps)
{
    Run *run = conflicts->run;
    Explainer explainer = {conflicts, conflicts_listener(conflicts), .run = run, .steps.run = run};
    run->memory.on_drain = on_drain;
    run->memory.context = &explainer;
    replay_schedule(&explainer, schedule);
    steps_select(&explainer.steps, shows_all_steps);
    explainer.explanation.shows_all_steps = shows_all_steps;
    explainer.explanation.has_left_out = explainer.steps.has_left_out;
    explainer.is_second_replay = true;
    run->trace_listener = trace_listener;
    explain_memo_open();
    replay_schedule(&explainer, schedule);
    explain_memo_close();
    run->trace_listener = NULL;
    run->memory.on_drain = NULL;

    if (run->verdict == VERDICT_ASSERTION || run->verdict == VERDICT_EXCEPTION) {
        size_t last = present_turn(&explainer);
        describe_switches(&explainer);
        add_note(&explainer.explanation, run->schedule.turns.items[last].thread, last,
                 run->failed_at,
                 run->verdict == VERDICT_ASSERTION ? "THE ASSERTION FAILS" : "THROWS");
        Row *row = last_row(&explainer.explanation);
        if (row && !*row->name.text)
            row->name = explainer.failing_name;
    }
    MALLOC_VECTOR_FREE(explainer.steps.list);
    MALLOC_VECTOR_FREE(explainer.jobs);
    return explainer.explanation;
}

void explain_free(Explanation *explanation)
{
    for (size_t i = 0; i < explanation->rows.count; i++)
        buffer_free(&explanation->rows.items[i].what);
    MALLOC_VECTOR_FREE(explanation->rows);
    buffer_free(&explanation->raced_variable);
    buffer_free(&explanation->cure);
}
