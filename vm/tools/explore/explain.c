/* explain.c: builds the rows of an Explanation, by replaying the schedule twice.
 *
 * A row says what one thread did on one line, in *notes* such as "reads count = 0". A *turn* is a
 * stretch in which one thread runs (see vm/tools/schedule/run.h).
 *
 * A Step is something that could appear in a row: an access, an operation on a lock, a wait. Only
 * the end of a run shows which variables were shared, and how long each turn was. So the first
 * replay just lists the Steps, and select_steps picks the ones to show. The second replay meets the
 * same Steps in the same order, and describes the chosen ones while their values can be read.
 */
#include "vm/tools/explore/explain.h"

#include "sync/monitor.h"
#include "vm/inspect/frame.h"
#include "vm/tools/debug/activity.h"
#include "vm/tools/debug/job.h"
#include "vm/tools/debug/value.h"
#include "vm/tools/debug/value_number.h"
#include "vm/tools/schedule/replay.h"

#define MOST_NOTES 4u /* A row with more shows only its first note and its last. */
#define LOOK_BACK  6u /* A row is a repeat if it equals one of this many rows before it. */

/* Of a long turn, this many Steps are shown from the start and from the end. */
#define TURN_HEAD 16u
#define TURN_TAIL 32u

/* Of a long schedule, the first and last turns are shown, and those near a preemption. */
#define FIRST_TURNS  6u
#define LAST_TURNS   16u
#define NEARBY_TURNS 2u

#define MOST_STEPS_SHOWN 2000u

typedef enum {
    RELEVANT_NEVER,
    RELEVANT_IF_SHARED_AND_WRITTEN, /* Written, that is, since a second thread was started. */
    RELEVANT_IF_SHARED,
    RELEVANT_ALWAYS,
} Relevance;

typedef enum {
    STEP_HIDDEN,
    STEP_SHOWN,
    STEP_ELIDED, /* It stands for a stretch of relevant Steps that there is no room for. */
} Visibility;

typedef struct {
    Relevance relevance;
    size_t turn;
    const Location *location; /* For an access. It is valid until the second replay starts. */
    Visibility visibility;    /* Set by select_steps. */

    /* A decimal is accessed a field at a time, and one Step stands for a run of such accesses. */
    const Object *decimal;
    ActionKind kind;
    uint32_t fields; /* A bit for each field that the run has accessed. */
} Step;

typedef struct {
    Conflicts *conflicts;
    RunListener inner; /* The listener of `conflicts`, to which every call is passed on. */
    const Run *run;
    MALLOC_VECTOR(Step) steps;
    Explanation explanation;

    /* About the present replay */
    bool is_second_replay;
    bool has_second_thread; /* Until one is started, no Step is relevant. */
    size_t next_step;       /* An index into `steps`. */
    size_t next_turn_end;   /* The first turn whose ending has not been described yet. */
    MALLOC_VECTOR(const Object *) jobs; /* By thread id: the job that it was last seen to run. */
} Explainer;

static size_t present_turn(const Explainer *explainer)
{
    return explainer->run->turns.count - 1;
}

/* Rows */

static Row *last_row(const Explanation *explanation)
{
    size_t count = explanation->rows.count;
    return count > 0 ? &explanation->rows.items[count - 1] : NULL;
}

static bool is_same_line(const Op *a, const Op *b)
{
    return a && b && op_instruction(a)->place.line == op_instruction(b)->place.line &&
           strcmp(op_function(a)->method->file, op_function(b)->method->file) == 0;
}

static void drop_last_row_if_repeat(Explanation *explanation)
{
    Row *row = last_row(explanation);
    for (size_t back = 1; row && back <= LOOK_BACK && back < explanation->rows.count; back++) {
        Row *earlier = row - back;
        if (earlier->turn == row->turn && is_same_line(earlier->site, row->site) &&
            strcmp(buffer_text(&earlier->what), buffer_text(&row->what)) == 0) {
            earlier->repeats++;
            buffer_free(&row->what);
            explanation->rows.count--;
            return;
        }
    }
}

/* Does nothing if the note is empty, or the same as the row's last. */
static void append_note(Row *row, const char *note)
{
    Buffer *what = &row->what;
    if (!*note || what->failed || strcmp(buffer_text(what) + row->last_note_start, note) == 0)
        return;
    if (++row->note_count > MOST_NOTES) {
        what->length = row->first_note_end;
        buffer_add_text(what, ", ...");
    }
    buffer_add_text(what, row->note_count > 1 ? ", " : "");
    row->last_note_start = what->length;
    buffer_add_text(what, note);
    if (row->note_count == 1)
        row->first_note_end = what->length;
}

/* Adds the note to the last row, if that is for the same turn and line; otherwise to a new row. */
static void add_note(Explanation *explanation, uint32_t thread, size_t turn, const Op *site,
                     const char *note)
{
    const Row *row = last_row(explanation);
    if (!row || row->turn != turn || !is_same_line(row->site, site)) {
        drop_last_row_if_repeat(explanation);
        if (!MALLOC_VECTOR_PUSH(explanation->rows, (Row){thread, .site = site, .turn = turn}))
            return;
    }
    append_note(last_row(explanation), note);
}

/* If the thread has given way because the search holds it back (hints.h), says that it waits, as it
 * would if it ran on. Returns false for any other thread. */
static bool describe_holding_back(Explainer *explainer, uint32_t id, size_t turn)
{
    const Hints *hints = &explainer->conflicts->hints;
    const ScheduledThread *held = run_runnable(id);
    if (!held || !(hints_is_awaiting(hints, held) || hints_is_resting(hints, held)))
        return false;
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
    for (; explainer->next_turn_end + 1 < explainer->run->turns.count; explainer->next_turn_end++) {
        size_t index = explainer->next_turn_end;
        const Turn *turn = &explainer->run->turns.items[index];
        const Row *row = last_row(&explainer->explanation);
        bool has_row = row && row->turn == index;
        if (has_row && turn->gave_way && describe_holding_back(explainer, turn->thread, index))
            continue;
        if (turn->until != TURN_WHOLE && (has_row || !turn->gave_way))
            add_note(&explainer->explanation, turn->thread, index, NULL,
                     turn->gave_way ? "gives way" : "PREEMPTED");
    }
}

/* Both replays call this at each Step. It returns whether the caller should describe the Step,
 * which is never so in the first replay. */
static bool reach_step(Explainer *explainer, const ScheduledThread *self, Relevance relevance,
                       const Location *location)
{
    size_t turn = present_turn(explainer);
    if (!explainer->is_second_replay) {
        Step step = {explainer->has_second_thread ? relevance : RELEVANT_NEVER, turn, location,
                     .visibility = STEP_HIDDEN};
        MALLOC_VECTOR_PUSH(explainer->steps, step);
        return false;
    }
    if (explainer->next_step == explainer->steps.count) /* The list ran out of memory. */
        return false;
    Visibility visibility = explainer->steps.items[explainer->next_step++].visibility;
    if (visibility == STEP_ELIDED) {
        describe_switches(explainer);
        add_note(&explainer->explanation, self->id, turn, NULL, "steps left out");
    }
    return visibility == STEP_SHOWN;
}

/* Adds the note for a Step, and frees the note. */
static void show_step_at(Explainer *explainer, const ScheduledThread *self, const Op *site,
                         Buffer *note)
{
    describe_switches(explainer);
    add_note(&explainer->explanation, self->id, present_turn(explainer), site, buffer_text(note));
    Row *row = last_row(&explainer->explanation);
    if (row)
        row->name = report_thread_name(self->thread);
    buffer_free(note);
}

/* The same, at the line that the thread is on. */
static void show_step(Explainer *explainer, const ScheduledThread *self, Buffer *note)
{
    show_step_at(explainer, self, frame_site(self->thread), note);
}

/* Describing an access */

/* The field or static that the instruction names, or NULL. */
static const Variable *variable_of(const Instruction *instruction)
{
    OperandKind operand = opcode_info[instruction->opcode].operand;
    return operand == OPERAND_STATIC || operand == OPERAND_FIELD ? instruction->variable : NULL;
}

/* Inside the library, only a plain access that has been in a conflict is shown, as when two threads
 * use one List without a lock. In the program's own code, any access that has been in a conflict is
 * shown, and so is each read of a static whose value can be printed.
 *
 * Structs differ in two ways. To read a struct variable only fetches the hidden object that has its
 * fields, so that is never shown. And one instruction copies every struct of a type, so its
 * conflicts say nothing of the copy at hand, which may be the thread's own. */
static Relevance relevance_of_access(const Conflicts *conflicts, const ScheduledThread *self)
{
    const Action *action = &self->action;
    const Instruction *instruction = op_instruction(self->thread->ip);
    const Variable *variable = variable_of(instruction);
    Relevance if_shared =
        action->kind == ACTION_READ ? RELEVANT_IF_SHARED_AND_WRITTEN : RELEVANT_IF_SHARED;
    bool may_be_copy = variable && variable->owner &&
                       (variable->owner->is_struct || !frame_is_traced(self->thread->ip));
    Relevance if_conflicted = may_be_copy ? if_shared : RELEVANT_ALWAYS;
    bool has_conflicted = conflicts_is_choice_point(conflicts, self);
    if (action->type->is_struct)
        return RELEVANT_NEVER;
    if (activity_is_in_library(self->thread))
        return has_conflicted && !action->is_volatile ? if_conflicted : RELEVANT_NEVER;
    if (variable && (variable->flags & VARIABLE_INTERNAL))
        return RELEVANT_NEVER;
    bool is_printable = !type_is_reference(action->type) || action->type->kind == TYPE_STRING;
    if (instruction->opcode == OP_LDSFLD && is_printable)
        return RELEVANT_ALWAYS;
    return has_conflicted ? if_conflicted : if_shared;
}

/* What the variable will hold after the access, which has yet to happen. The value to store or add
 * is the top operand, except that a compare-and-swap has the expected value above it. */
static int64_t value_after_access(const ScheduledThread *self)
{
    if (self->copy.action.kind == ACTION_WRITE)
        return self->copy.value;
    const Action *action = &self->action;
    Opcode opcode = op_instruction(self->thread->ip)->opcode;
    const Value *top = self->thread->mutator.top;
    int64_t old = target_load(action->target);
    int64_t value =
        action->kind == ACTION_READ ? old : top[opcode == OP_ATOMICCAS ? -2 : -1].integer;
    if (opcode == OP_ATOMICADD)
        value = (int64_t)((uint64_t)old + (uint64_t)value);
    return action->type->kind == TYPE_INT ? (int32_t)value : value;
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

/* In the first replay, makes the newest Step stand for the run of accesses that it continues. A
 * copy's reads and writes take turns, so the run's last Step may be two back. */
static void join_decimal_steps(Explainer *explainer, const ScheduledThread *self)
{
    size_t count = explainer->steps.count;
    if (explainer->is_second_replay || explainer->steps.failed || !accessed_decimal(self))
        return;
    Step *step = &explainer->steps.items[count - 1];
    step->decimal = accessed_decimal(self);
    step->kind = self->action.kind;
    step->fields = 1u << op_instruction(self->thread->ip)->variable->index;
    for (size_t back = 1; back <= 2 && back < count; back++) {
        Step *earlier = step - back;
        if (earlier->decimal == step->decimal && earlier->kind == step->kind &&
            earlier->turn == step->turn && !(earlier->fields & step->fields)) {
            step->fields |= earlier->fields;
            earlier->relevance = RELEVANT_NEVER;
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
    fields[accessed->index].integer = value_after_access(self);
    buffer_add_text(note, " = ");
    value_write_decimal(note, fields);
}

static void write_access(Buffer *note, const ScheduledThread *self)
{
    /* Through a ref, an enum is only an int. The variable itself has its type in the source. */
    const Type *declared = explain_name_variable(note, self->action.target.address);
    buffer_add_text(note, " = ");
    value_write_briefly(note, declared && declared->underlying ? declared : self->action.type,
                        (Value){.integer = value_after_access(self)});
}

static void describe_access(Explainer *explainer, const ScheduledThread *self)
{
    const Action *action = &self->action;
    Location *location = causality_locate(&explainer->conflicts->causality, action->target.address);
    /* The mark is for RELEVANT_IF_SHARED_AND_WRITTEN. */
    location->is_marked |= explainer->has_second_thread && action->kind != ACTION_READ;
    bool is_shown =
        reach_step(explainer, self, relevance_of_access(explainer->conflicts, self), location);
    join_decimal_steps(explainer, self);
    if (!is_shown)
        return;
    Buffer note = {0};
    buffer_add_text(&note, action->kind == ACTION_READ    ? "reads "
                           : action->kind == ACTION_WRITE ? "writes "
                                                          : "atomically sets ");
    if (accessed_decimal(self))
        write_decimal_access(&note, &explainer->steps.items[explainer->next_step - 1], self);
    else
        write_access(&note, self);
    log_tell_text(LOG_REMARK, self->id, buffer_text(&note));
    show_step(explainer, self, &note);
}

/* Describing the other Steps */

typedef enum {
    MONITOR_TAKEN,
    MONITOR_RELEASED,
    MONITOR_NOT_TAKEN,
    MONITOR_PULSED_IN_VAIN,
    MONITOR_AWAITED,
    MONITOR_PULSE_AWAITED,
} MonitorStep;

static const struct {
    const char *verb; /* The object's name follows it. */
    bool names_owner;
} monitor_wordings[] = {
    [MONITOR_TAKEN] = {"takes", false},
    [MONITOR_RELEASED] = {"releases", false},
    [MONITOR_NOT_TAKEN] = {"fails to take", false},
    [MONITOR_PULSED_IN_VAIN] = {"finds no waiter to pulse on", false},
    [MONITOR_AWAITED] = {"waits for", true},
    [MONITOR_PULSE_AWAITED] = {"waits for a pulse on", false},
};

static void describe_monitor_step(Explainer *explainer, const ScheduledThread *self,
                                  MonitorStep step, const Object *object)
{
    /* Of the library's own monitors, only waits are told. Any other use of one shows just the line
     * that called the library, and a pool thread that is between jobs has no such line. */
    bool is_in_library = activity_is_in_library(self->thread);
    bool is_wait = step == MONITOR_AWAITED || step == MONITOR_PULSE_AWAITED;
    bool says_nothing = is_in_library && step != MONITOR_PULSE_AWAITED && !frame_site(self->thread);
    if (!reach_step(explainer, self, says_nothing ? RELEVANT_NEVER : RELEVANT_ALWAYS, NULL))
        return;
    Buffer note = {0};
    if (is_in_library && is_wait) {
        explain_write_library_wait(&note, self->thread, object, step == MONITOR_AWAITED);
    } else if (!is_in_library) {
        buffer_printf(&note, "%s ", monitor_wordings[step].verb);
        explain_name_object(&note, object);
        uint32_t owner = monitor_owner(object_header(object));
        if (monitor_wordings[step].names_owner && owner)
            buffer_printf(&note, " (held by thread %u)", owner);
    }
    show_step(explainer, self, &note);
}

/* `other` is the id of the thread that follows the verb, as in "starts thread 2"; or 0 for none. */
static void describe_thread_step(Explainer *explainer, const ScheduledThread *self,
                                 const char *verb, uint32_t other)
{
    if (!reach_step(explainer, self, RELEVANT_ALWAYS, NULL))
        return;
    Buffer note = {0};
    buffer_printf(&note, other ? "%s thread %u" : "%s", verb, other);
    show_step(explainer, self, &note);
}

static void describe_wait(Explainer *explainer, const ScheduledThread *self, WaitKind kind,
                          const Object *object)
{
    if (kind == WAIT_LOCK)
        describe_monitor_step(explainer, self, MONITOR_AWAITED, object);
    else if (kind == WAIT_PULSE)
        describe_monitor_step(explainer, self, MONITOR_PULSE_AWAITED, object);
    else if (kind == WAIT_JOIN && object)
        describe_thread_step(explainer, self, "waits to join", ((const ThreadObject *)object)->id);
    else if (kind == WAIT_SLEEP)
        describe_thread_step(explainer, self, "sleeps", 0);
}

/* A pool thread has no line of the program's to show for taking a job, so it gets a row for that.
 */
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
    if (!reach_step(explainer, self, RELEVANT_ALWAYS, NULL))
        return;
    Buffer note = {0};
    buffer_add_text(&note, "runs ");
    job_write_name(&note, job);
    show_step_at(explainer, self, NULL, &note);
}

/* An async method that is about to be suspended stores the task that it awaits. */
static void describe_await(Explainer *explainer, const ScheduledThread *self)
{
    const Variable *field = variable_of(op_instruction(self->thread->ip));
    if (self->action.kind != ACTION_WRITE || !field || !described_is_async(field->owner) ||
        field != described_field(field->owner, VARIABLE_DEPENDS_ON))
        return;
    const Object *awaited = self->thread->mutator.top[-1].object;
    if (!awaited || !described_class(object_type(awaited)) ||
        !reach_step(explainer, self, RELEVANT_ALWAYS, NULL))
        return;
    Buffer note = {0};
    buffer_add_text(&note, "awaits ");
    Report report = report_open(&note);
    report_described(&report, described_source_of(awaited), false);
    report_close(&report);
    show_step(explainer, self, &note);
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
    else if (action->kind == ACTION_INTERRUPT)
        describe_thread_step(explainer, self, "interrupts",
                             ((const ThreadObject *)action->object)->id);
    else if (action->kind == ACTION_YIELD)
        describe_thread_step(explainer, self, "yields", 0);
    explainer->inner.before_action(explainer->inner.context, self);
    if (explainer->is_second_replay && explainer->run->verdict == VERDICT_RACE)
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
    if (*object && !heap_has_survived(object_header(*object)))
        *object = NULL;
}

static void forget_dead_objects(Explainer *explainer)
{
    for (size_t i = 0; i < explainer->jobs.count; i++)
        forget_if_dead(&explainer->jobs.items[i]);
    /* join_decimal_steps looks no further back than this. */
    size_t count = explainer->is_second_replay ? 0 : explainer->steps.count;
    for (size_t back = 1; back <= 2 && back <= count; back++)
        forget_if_dead(&explainer->steps.items[count - back].decimal);
}

static void on_log(void *context, const ScheduledThread *self, const LogEntry *entry)
{
    Explainer *explainer = context;
    const Object *object = entry->object ? object_of_header(entry->object) : NULL;
    explainer->inner.on_log(explainer->inner.context, self, entry);
    if (entry->kind == LOG_COLLECTED)
        forget_dead_objects(explainer);
    if (!self || entry->thread == 0)
        return;
    describe_new_job(explainer, self);
    explainer->has_second_thread |= entry->kind == LOG_THREAD_STARTED;
    if (entry->kind == LOG_THREAD_STARTED)
        describe_thread_step(explainer, self, "starts", (uint32_t)entry->detail);
    else if (entry->kind == LOG_THREAD_ENDED)
        describe_thread_step(explainer, self, "ends", 0);
    else if (entry->kind == LOG_ACQUIRED)
        describe_monitor_step(explainer, self, MONITOR_TAKEN, object);
    else if (entry->kind == LOG_RELEASED && entry->detail == 0)
        describe_monitor_step(explainer, self, MONITOR_RELEASED, object);
    else if (entry->kind == LOG_GAVE_UP && entry->detail == SYNC_TIMED_OUT)
        describe_monitor_step(explainer, self, MONITOR_NOT_TAKEN, object);
    else if (entry->kind == LOG_PULSED_NOBODY)
        describe_monitor_step(explainer, self, MONITOR_PULSED_IN_VAIN, object);
    else if (entry->kind == LOG_PULSED)
        describe_thread_step(explainer, self,
                             activity_is_in_library(self->thread) ? "wakes" : "pulses",
                             (uint32_t)entry->detail);
    else if (entry->kind == LOG_PARKED || entry->kind == LOG_SLEPT)
        describe_wait(explainer, self, (WaitKind)entry->detail, object);
    else if (entry->kind == LOG_WOKEN && entry->detail == SYNC_TIMED_OUT)
        describe_thread_step(explainer, self, object ? "times out" : "wakes", 0);
    else if (entry->kind == LOG_WOKEN && entry->detail == SYNC_ALERTED)
        describe_thread_step(explainer, self, "is interrupted", 0);
}

static void on_cycle(void *context, const ScheduledThread *self)
{
    Explainer *explainer = context;
    if (explainer->is_second_replay)
        report_cycle(&explainer->explanation.cycle_report, self->thread);
}

/* Selecting the Steps to show */

static bool is_turn_shown(const Turns *turns, size_t turn)
{
    bool is_shown = turn < FIRST_TURNS || turn + LAST_TURNS >= turns->count;
    for (size_t near = turn - NEARBY_TURNS; !is_shown && near <= turn + NEARBY_TURNS; near++)
        is_shown = turn_was_preempted(&turns->items[near]);
    return is_shown;
}

static bool is_relevant(const Step *step)
{
    const Location *location = step->location;
    return step->relevance == RELEVANT_ALWAYS ||
           (step->relevance == RELEVANT_IF_SHARED && location->is_shared) ||
           (step->relevance == RELEVANT_IF_SHARED_AND_WRITTEN && location->is_shared &&
            location->is_marked);
}

/* Goes backwards, a turn at a time, so that if there are too many Steps, the last ones are kept. */
static void select_steps(Explainer *explainer)
{
    Step *steps = explainer->steps.items;
    size_t shown_count = 0;
    bool is_eliding = false;
    for (size_t end = explainer->steps.count, start; end > 0; end = start) {
        size_t turn = steps[end - 1].turn;
        size_t relevant_count = 0;
        for (start = end; start > 0 && steps[start - 1].turn == turn; start--)
            relevant_count += is_relevant(&steps[start - 1]);
        for (size_t i = end, rank = relevant_count; i-- > start;) {
            if (!is_relevant(&steps[i]))
                continue;
            rank--; /* The relevant Steps of this turn that come before this one. */
            bool is_shown = is_turn_shown(&explainer->run->turns, turn) &&
                            (rank < TURN_HEAD || rank + TURN_TAIL >= relevant_count) &&
                            shown_count++ < MOST_STEPS_SHOWN;
            steps[i].visibility = is_shown ? STEP_SHOWN : is_eliding ? STEP_HIDDEN : STEP_ELIDED;
            is_eliding = !is_shown;
        }
    }
}

static void replay_turns(Explainer *explainer, const Turns *turns)
{
    Conflicts *conflicts = explainer->conflicts;
    Replay replay;
    explainer->has_second_thread = false;
    MALLOC_VECTOR_CLEAR(explainer->jobs);
    conflicts->causality.keeps_forgotten = !explainer->is_second_replay; /* For Step.location. */
    conflicts_run_with_listener(
        conflicts, replay_scheduler(&replay, conflicts->run, turns, NULL),
        (RunListener){explainer, before_action, after_action, on_log, on_cycle});
}

Explanation explain_schedule(Conflicts *conflicts, const Turns *turns, LogListener *trace_listener)
{
    Run *run = conflicts->run;
    Explainer explainer = {conflicts, conflicts_listener(conflicts), .run = run};
    replay_turns(&explainer, turns);
    select_steps(&explainer);
    explainer.is_second_replay = true;
    run->trace_listener = trace_listener;
    replay_turns(&explainer, turns);
    run->trace_listener = NULL;

    if (run->verdict == VERDICT_ASSERTION || run->verdict == VERDICT_EXCEPTION) {
        size_t last = present_turn(&explainer);
        describe_switches(&explainer);
        add_note(&explainer.explanation, run->turns.items[last].thread, last, run->failed_at,
                 run->verdict == VERDICT_ASSERTION ? "THE ASSERTION FAILS" : "THROWS");
    }
    MALLOC_VECTOR_FREE(explainer.steps);
    MALLOC_VECTOR_FREE(explainer.jobs);
    return explainer.explanation;
}

void explain_free(Explanation *explanation)
{
    for (size_t i = 0; i < explanation->rows.count; i++)
        buffer_free(&explanation->rows.items[i].what);
    MALLOC_VECTOR_FREE(explanation->rows);
    buffer_free(&explanation->raced_variable);
    buffer_free(&explanation->cycle_report);
}
