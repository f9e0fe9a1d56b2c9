/* explain.c: the first playing lists the happenings, and the second tells of those that matter.
 *
 * It takes two because only the end of a run shows which variables were shared.
 */
#include "vm/tools/explore/explain.h"

#include "sync/monitor.h"
#include "vm/inspect/frame.h"
#include "vm/tools/explore/conflicts.h"
#include "vm/tools/schedule/replay.h"

#define MOST_NOTES      4u  /* In a row. */
#define LOOK_BACK       6u  /* The rows within which a repeat is noticed. */
#define TURN_HEAD       16u /* The happenings told at the start of a long turn, and at its end. */
#define TURN_TAIL       32u
#define FIRST_TURNS     6u /* Of many turns, these are told, and those around a preemption. */
#define LAST_TURNS      16u
#define NEARBY_TURNS    2u
#define MOST_HAPPENINGS 2000u

typedef enum { TELL_NO, TELL_IF_CHANGING, TELL_IF_SHARED, TELL_YES, TELL_AS_GAP } Telling;

typedef struct {
    Telling telling;
    size_t turn;
    Location *location;
} Happening;

static Buffer happenings;
static size_t next_happening;
static Explanation *story; /* NULL in the first playing. */
static size_t turns_told;
static bool has_company;

static Happening *happening_at(size_t index)
{
    return (Happening *)happenings.bytes + index;
}

static size_t happening_count(void)
{
    return happenings.length / sizeof(Happening);
}

/* Rows */

static Row *last_row(void)
{
    return explain_length(story) > 0 ? explain_row(story, explain_length(story) - 1) : NULL;
}

static bool is_same_line(const Op *a, const Op *b)
{
    return a && b && op_function(a)->method->file == op_function(b)->method->file &&
           op_instruction(a)->place.line == op_instruction(b)->place.line;
}

static void drop_if_repeat(void)
{
    Row *row = last_row();
    for (size_t back = 1; row && back <= LOOK_BACK && back < explain_length(story); back++) {
        Row *earlier = row - back;
        if (earlier->turn == row->turn && is_same_line(earlier->site, row->site) &&
            strcmp(buffer_text(&earlier->what), buffer_text(&row->what)) == 0) {
            earlier->repeats++;
            buffer_free(&row->what);
            story->rows.length -= sizeof(Row);
            return;
        }
    }
}

static void add_note(uint32_t thread, size_t turn, const Op *site, const char *note)
{
    Row *row = last_row();
    if (!row || row->turn != turn || !is_same_line(row->site, site)) {
        drop_if_repeat();
        buffer_add(&story->rows, &(Row){thread, .site = site, .turn = turn}, sizeof(Row));
        if (story->rows.failed)
            return;
        row = last_row();
    }
    size_t length = strlen(note);
    bool is_repeat = row->what.length >= length &&
                     strcmp(buffer_text(&row->what) + row->what.length - length, note) == 0;
    if (is_repeat)
        return;
    if (++row->note_count > MOST_NOTES) { /* The first and the last say most. */
        row->what.length = strcspn(row->what.bytes, ",");
        buffer_add_text(&row->what, ", ...");
    }
    buffer_printf(&row->what, "%s%s", row->what.length ? ", " : "", note);
}

static void tell_of_switches(void)
{
    for (; turns_told + 1 < turn_count(&stage.turns); turns_told++) {
        const Turn *turn = turn_at(&stage.turns, turns_told);
        bool was_told = last_row() && last_row()->turn == turns_told;
        if (turn->until != TURN_WHOLE && (was_told || !turn->gave_way))
            add_note(turn->thread, turns_told, NULL, turn->gave_way ? "gives way" : "PREEMPTED");
    }
}

/* Returns whether this happening is to be told now. */
static bool happens(const ScheduledThread *self, Telling telling, Location *location)
{
    size_t turn = turn_count(&stage.turns) - 1;
    if (!story) {
        buffer_add(&happenings, &(Happening){has_company ? telling : TELL_NO, turn, location},
                   sizeof(Happening));
        return false;
    }
    telling =
        next_happening < happening_count() ? happening_at(next_happening++)->telling : TELL_NO;
    if (telling == TELL_AS_GAP) {
        tell_of_switches();
        add_note(self->id, turn, NULL, "steps left out");
    }
    return telling == TELL_YES;
}

/* Frees the note. */
static void tell(const ScheduledThread *self, const Op *site, Buffer *note)
{
    tell_of_switches();
    add_note(self->id, turn_count(&stage.turns) - 1, site, buffer_text(note));
    if (last_row())
        last_row()->name = report_thread_name(self->thread);
    buffer_free(note);
}

/* The happenings */

/* Whether it reads or writes a variable that only the compiler and the library know of. */
static bool accesses_internal_variable(const Instruction *instruction)
{
    OperandKind operand = opcode_info[instruction->opcode].operand;
    return (operand == OPERAND_STATIC || operand == OPERAND_FIELD) &&
           (instruction->variable->flags & VARIABLE_INTERNAL);
}

static Telling telling_of_access(const ScheduledThread *self)
{
    const Action *action = &self->action;
    bool is_contested = tracker_is_choice(self);
    if (frame_is_in_library_internals(self->thread))
        return is_contested && !action->is_volatile ? TELL_YES : TELL_NO;
    if (accesses_internal_variable(op_instruction(self->thread->ip)))
        return TELL_NO;
    if (is_contested)
        return TELL_YES;
    bool is_plain_static = op_instruction(self->thread->ip)->opcode == OP_LDSFLD &&
                           (!type_is_reference(action->type) || action->type->kind == TYPE_STRING);
    return is_plain_static               ? TELL_YES
           : action->kind != ACTION_READ ? TELL_IF_SHARED
                                         : TELL_IF_CHANGING;
}

static void tell_of_access(const ScheduledThread *self)
{
    const Action *action = &self->action;
    Location *location = causality_locate(action->target.address);
    Telling telling = telling_of_access(self);
    location->is_marked |= has_company && action->kind != ACTION_READ;
    if (!happens(self, telling, location))
        return;
    Opcode opcode = op_instruction(self->thread->ip)->opcode;
    const Value *top = self->thread->mutator.top;
    int64_t old = target_load(action->target);
    int64_t value =
        action->kind == ACTION_READ ? old : top[opcode == OP_ATOMICCAS ? -2 : -1].integer;
    if (opcode == OP_ATOMICADD)
        value = (int64_t)((uint64_t)old + (uint64_t)value);

    Buffer note = {0};
    buffer_add_text(&note, action->kind == ACTION_READ    ? "reads "
                           : action->kind == ACTION_WRITE ? "writes "
                                                          : "atomically sets ");
    explain_name_variable(&note, action->target.address);
    buffer_add_text(&note, " = ");
    explain_write_value(&note, action->type,
                        action->type->kind == TYPE_INT ? (int32_t)value : value);
    log_tell_text(LOG_REMARK, self->id, buffer_text(&note));
    tell(self, frame_site(self->thread), &note);
}

static void tell_of_lock(const ScheduledThread *self, const char *verb, const Object *object,
                         bool has_owner)
{
    if (!happens(self, TELL_YES, NULL))
        return;
    Buffer note = {0};
    if (frame_is_in_library_internals(self->thread)) {
        buffer_add_text(&note, strncmp(verb, "waits", strlen("waits")) == 0 ? "waits" : "");
    } else {
        buffer_printf(&note, "%s ", verb);
        explain_name_object(&note, object);
        if (has_owner && monitor_owner(object_header(object)))
            buffer_printf(&note, " (held by thread %u)", monitor_owner(object_header(object)));
    }
    tell(self, frame_site(self->thread), &note);
}

/* `thread` is the object of the verb, or 0 for none. */
static void tell_in_words(const ScheduledThread *self, const char *words, uint32_t thread)
{
    if (!happens(self, TELL_YES, NULL))
        return;
    Buffer note = {0};
    buffer_printf(&note, thread ? "%s thread %u" : "%s", words, thread);
    tell(self, frame_site(self->thread), &note);
}

static void on_step(ScheduledThread *self)
{
    if (action_is_access(&self->action))
        tell_of_access(self);
    else if (self->action.kind == ACTION_INTERRUPT)
        tell_in_words(self, "interrupts", ((const ThreadObject *)self->action.object)->id);
    else if (self->action.kind == ACTION_YIELD)
        tell_in_words(self, "yields", 0);
    tracker_audience.on_step(self);
    if (story && stage.verdict == VERDICT_RACE)
        explain_name_variable(&story->raced, self->action.target.address);
}

static void tell_of_wait(const ScheduledThread *self, WaitKind kind, const Object *object)
{
    if (kind == WAIT_LOCK)
        tell_of_lock(self, "waits for", object, true);
    else if (kind == WAIT_PULSE)
        tell_of_lock(self, "waits for a pulse on", object, false);
    else if (kind == WAIT_JOIN && object)
        tell_in_words(self, "waits to join", ((const ThreadObject *)object)->id);
    else if (kind == WAIT_SLEEP)
        tell_in_words(self, "sleeps", 0);
}

static void on_log(ScheduledThread *self, const LogEntry *entry)
{
    const Object *object = entry->object ? object_of_header(entry->object) : NULL;
    tracker_audience.on_log(self, entry);
    if (!self)
        return;
    has_company |= entry->kind == LOG_THREAD_STARTED;
    if (entry->kind == LOG_THREAD_STARTED)
        tell_in_words(self, "starts", (uint32_t)entry->detail);
    else if (entry->kind == LOG_THREAD_ENDED)
        tell_in_words(self, "ends", 0);
    else if (entry->kind == LOG_ACQUIRED)
        tell_of_lock(self, "takes", object, false);
    else if (entry->kind == LOG_RELEASED && entry->detail == 0)
        tell_of_lock(self, "releases", object, false);
    else if (entry->kind == LOG_GAVE_UP && entry->detail == SYNC_TIMED_OUT)
        tell_of_lock(self, "fails to take", object, false);
    else if (entry->kind == LOG_PULSED_NOBODY)
        tell_of_lock(self, "finds no waiter to pulse on", object, false);
    else if (entry->kind == LOG_PULSED)
        tell_in_words(self, frame_is_in_library_internals(self->thread) ? "wakes" : "pulses",
                      (uint32_t)entry->detail);
    else if (entry->kind == LOG_PARKED || entry->kind == LOG_SLEPT)
        tell_of_wait(self, (WaitKind)entry->detail, object);
    else if (entry->kind == LOG_WOKEN && entry->detail == SYNC_TIMED_OUT)
        tell_in_words(self, object ? "times out" : "wakes", 0);
    else if (entry->kind == LOG_WOKEN && entry->detail == SYNC_ALERTED)
        tell_in_words(self, "is interrupted", 0);
}

/* Choosing what to tell */

static bool is_turn_told(size_t turn)
{
    size_t count = turn_count(&stage.turns);
    bool is_told = turn < FIRST_TURNS || turn + LAST_TURNS >= count;
    for (size_t near = turn - NEARBY_TURNS; !is_told && near <= turn + NEARBY_TURNS; near++)
        is_told = turn_was_preempted(turn_at(&stage.turns, near));
    return is_told;
}

static bool matters(const Happening *happening)
{
    const Location *location = happening->location;
    return happening->telling == TELL_YES ||
           (happening->telling == TELL_IF_SHARED && location->is_shared) ||
           (happening->telling == TELL_IF_CHANGING && location->is_shared && location->is_marked);
}

/* It goes backwards, so that if there is too much, the end is what is kept. */
static void choose_happenings(void)
{
    size_t told = 0;
    bool is_in_gap = false;
    for (size_t end = happening_count(), start; end > 0; end = start) {
        size_t turn = happening_at(end - 1)->turn;
        size_t count = 0;
        for (start = end; start > 0 && happening_at(start - 1)->turn == turn; start--)
            count += matters(happening_at(start - 1));
        for (size_t i = end, rank = count; i-- > start;) {
            Happening *happening = happening_at(i);
            if (!matters(happening)) {
                happening->telling = TELL_NO;
                continue;
            }
            rank--;
            bool is_told = is_turn_told(turn) && (rank < TURN_HEAD || rank + TURN_TAIL >= count) &&
                           told++ < MOST_HAPPENINGS;
            happening->telling = is_told ? TELL_YES : is_in_gap ? TELL_NO : TELL_AS_GAP;
            is_in_gap = !is_told;
        }
    }
}

static void play(const Buffer *turns)
{
    static RunListener audience;
    audience = (RunListener){on_step, tracker_audience.on_stepped, on_log};
    next_happening = turns_told = 0;
    has_company = false;
    tracker_perform(replay_scheduler(turns, NULL), &audience);
}

Explanation explain_schedule(const Buffer *turns, LogListener *listener)
{
    Explanation told = {0};
    story = NULL;
    play(turns);
    choose_happenings();
    story = &told;
    stage.listener = listener;
    play(turns);
    stage.listener = NULL;

    size_t last = turn_count(&stage.turns) - 1;
    if (stage.verdict == VERDICT_ASSERTION || stage.verdict == VERDICT_EXCEPTION) {
        tell_of_switches();
        add_note(turn_at(&stage.turns, last)->thread, last, stage.failed_at,
                 stage.verdict == VERDICT_ASSERTION ? "THE ASSERTION FAILS" : "THROWS");
    }
    story = NULL;
    buffer_free(&happenings);
    return told;
}

void explain_free(Explanation *told)
{
    for (size_t i = 0; i < explain_length(told); i++)
        buffer_free(&explain_row(told, i)->what);
    buffer_free(&told->rows);
    buffer_free(&told->raced);
}
