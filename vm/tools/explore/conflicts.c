/* conflicts.c: turning instructions and the event log into accesses, releases and acquires. */
#include "vm/tools/explore/conflicts.h"

#include <stdlib.h>

#include "sync/monitor.h"
#include "vm/inspect/frame.h"
#include "vm/tools/schedule/mix.h"

Tracker tracker;

/* In a program that peeks, all that concerns threads and locks counts as a write to this. */
static char synchronization;

bool tracker_open(void)
{
    const Module *module = runtime.program.module;
    tracker.contested = calloc(module->methods.count, sizeof *tracker.contested);
    for (uint32_t i = 0; tracker.contested && i < module->methods.count; i++) {
        tracker.contested[i] = calloc(module->methods.items[i]->length + 1, sizeof(bool));
        if (!tracker.contested[i])
            return false;
    }
    tracker.peeks = tracker.contests_all;
    return tracker.contested && causality_reset();
}

void tracker_close(void)
{
    for (uint32_t i = 0; tracker.contested && i < runtime.program.module->methods.count; i++)
        free(tracker.contested[i]);
    free(tracker.contested);
    tracker = (Tracker){0};
}

void tracker_perform(const Scheduler *director, const RunListener *audience)
{
    causality_reset();
    tracker.changes = tracker.locks_held = tracker.locked_at = tracker.ended_hash = 0;
    stage.director = director;
    stage.audience = audience;
    run_program_once();
}

static bool *contested_flag(const Op *op)
{
    const Function *function = op_function(op);
    return &tracker.contested[function->method->index][function->instruction_of[op->position]];
}

static void learn(bool *fact)
{
    tracker.lessons += !*fact;
    *fact = true;
}

bool tracker_is_choice(const ScheduledThread *actor)
{
    const Action *action = &actor->action;
    switch (action->kind) {
    case ACTION_NONE:
    case ACTION_CLOCK:
    case ACTION_ASSERT:
    case ACTION_INPUT:
    case ACTION_COLLECTOR:
        return false;
    case ACTION_SLEEP: /* There is another choice when it blocks. */
        return tracker.peeks || (tracker.caveats & CAVEAT_CLOCK);
    case ACTION_START:
    case ACTION_JOIN:
        return tracker.peeks || *contested_flag(actor->thread->ip);
    case ACTION_READ:
    case ACTION_WRITE:
    case ACTION_UPDATE:
        return tracker.contests_all || *contested_flag(actor->thread->ip);
    case ACTION_DRAW:
        return (tracker.peeks && op_instruction(actor->thread->ip)->opcode == OP_HASH) ||
               tracker.contests_all || *contested_flag(actor->thread->ip);
    case ACTION_YIELD:
        return true;
    case ACTION_ENTER: /* To enter a lock that is held is only to block, or to count. */
        return tracker.peeks || monitor_owner(object_header(action->object)) == 0;
    default:
        return tracker.peeks;
    }
}

static void on_conflict(const Access *earlier, const Access *later)
{
    learn(contested_flag(earlier->site));
    learn(contested_flag(later->site));
    if (tracker.races_fail && !(earlier->is_atomic && later->is_atomic) && !stage.is_ended) {
        tracker.race[0] = *earlier;
        tracker.race[1] = *later;
        run_end(VERDICT_RACE);
    }
}

static void track_access(ScheduledThread *self)
{
    const Action *action = &self->action;
    Location *location = causality_locate(action->target.address);
    Access access = {.writes = action->kind != ACTION_READ,
                     .is_atomic = action->is_volatile || action->kind == ACTION_DRAW,
                     .thread_id = self->id,
                     .site = self->thread->ip,
                     .caller = tracker.races_fail ? frame_site(self->thread) : NULL};
    /* The conflict comes first: it was this very acquire that could have come too early. */
    causality_access(&self->past, location, access, on_conflict);
    if (action->is_volatile && action->kind != ACTION_WRITE)
        causality_acquire(&self->past, location);
    if (action->is_volatile && access.writes)
        causality_release(&self->past, location);
    if (access.writes && action_is_access(action))
        self->old_value = target_load(action->target);
}

static void touch_synchronization(ScheduledThread *self)
{
    if (tracker.peeks)
        causality_touch(&self->past, causality_locate(&synchronization), true);
}

/* To join a thread that has not been started is an error. */
static void track_start_or_join(ScheduledThread *self)
{
    const ThreadObject *other = (const ThreadObject *)self->action.object;
    Access access = {
        .writes = self->action.kind == ACTION_START, .is_atomic = true, .site = self->thread->ip};
    causality_access(&self->past, causality_locate(&other->was_started), access, on_conflict);
}

/* The library's timeouts read the clock too, but those may fire at any point anyway. */
static void track_clock(ScheduledThread *self)
{
    const Method *reader = op_function(self->thread->ip)->method;
    uint32_t caveat = reader->flags & METHOD_TIMES_WAITS    ? 0
                      : reader->flags & METHOD_SEEDS_RANDOM ? CAVEAT_RANDOM
                                                            : CAVEAT_CLOCK;
    tracker.lessons += (caveat & ~tracker.caveats) != 0;
    tracker.caveats |= caveat;
    learn(&tracker.reads_clock);
    self->past.hash = mix(self->past.hash, (uint64_t)host.now_ns());
    tracker.changes++;
}

static void interrupt(ScheduledThread *self, const ThreadObject *other)
{
    Location *location = causality_locate(&other->starts_interrupted);
    causality_release(&self->past, location);
    for (uint32_t i = 0; i < fiber_count(); i++)
        if (run_actor_at(i)->id == other->id)
            causality_acquire(&run_actor_at(i)->past, location);
    tracker.changes++;
}

static void on_step(ScheduledThread *self)
{
    const Action *action = &self->action;
    if (causality_is_full()) {
        run_cut();
        return;
    }
    if (action->peeks)
        learn(&tracker.peeks);
    const Instruction *instruction = op_instruction(self->thread->ip);
    if (action_is_access(action) || action->kind == ACTION_DRAW)
        track_access(self);
    else if (action->kind == ACTION_CLOCK)
        track_clock(self);
    else if (action->kind == ACTION_INPUT)
        tracker.caveats |= CAVEAT_INPUT;
    else if (action->kind == ACTION_COLLECTOR)
        tracker.caveats |= CAVEAT_COLLECTOR;
    else if (action->kind != ACTION_YIELD || instruction->opcode == OP_SLEEP)
        touch_synchronization(self);

    if (instruction->opcode == OP_HASH) /* It may change the header. */
        touch_synchronization(self);
    else if (action->kind == ACTION_START || action->kind == ACTION_JOIN)
        track_start_or_join(self);
    else if (action->kind == ACTION_INTERRUPT)
        interrupt(self, (const ThreadObject *)action->object);
}

static void on_stepped(ScheduledThread *self)
{
    const Action *action = &self->action;
    if (action->kind == ACTION_WRITE || action->kind == ACTION_UPDATE) {
        tracker.changes += target_load(action->target) != self->old_value;
    } else if (action->kind == ACTION_JOIN) {
        /* Until the thread has ended, it has released nothing there. */
        Location *end = causality_locate(&((ThreadObject *)action->object)->has_ended);
        causality_touch(&self->past, end, false);
        causality_acquire(&self->past, end);
    }
}

static void end_thread(ScheduledThread *self)
{
    const ThreadObject *object = self->thread->object;
    if (object) {
        Location *end = causality_locate(&object->has_ended);
        causality_touch(&self->past, end, true);
        causality_release(&self->past, end);
    }
    tracker.ended_hash += mix(self->past.hash, self->id);
    tracker.changes++;

    /* If it takes the others with it, then it matters how far they had come. */
    bool is_last = fiber_count() > 1;
    for (uint32_t i = 0; i < fiber_count() && is_last; i++) {
        const ScheduledThread *other = run_actor_at(i);
        is_last = other == self || (other->id != MAIN_THREAD_ID && other->thread->object &&
                                    other->thread->object->is_background);
    }
    if (is_last)
        learn(&tracker.peeks);
}

static void track_lock(ScheduledThread *self, const Header *header, uint64_t entries)
{
    Location *lock = causality_locate(header);
    if (lock->entries == 0) {
        causality_touch(&self->past, lock, true);
        causality_acquire(&self->past, lock);
    } else if (entries == 0) {
        causality_release(&self->past, lock);
    }
    tracker.locks_held += mix((uintptr_t)header, 0) * (entries - lock->entries);
    lock->entries = entries;
    tracker.locked_at = stage.moment;
}

static void on_log(ScheduledThread *self, const LogEntry *entry)
{
    switch (entry->kind) {
    case LOG_THREAD_STARTED: {
        ScheduledThread *child = run_actor_at(fiber_count() - 1);
        causality_begin(&child->past, child->fiber->number, self ? &self->past : NULL);
        if (child->thread->object && child->thread->object->starts_interrupted)
            causality_acquire(&child->past,
                              causality_locate(&child->thread->object->starts_interrupted));
        tracker.changes++;
        break;
    }
    case LOG_THREAD_ENDED:
        end_thread(self);
        break;
    case LOG_ACQUIRED:
    case LOG_RELEASED:
        track_lock(self, entry->object, entry->detail);
        break;
    case LOG_PULSED:
        tracker.changes++;
        break;
    case LOG_WOKEN:
        touch_synchronization(self);
        break;
    default:
        break;
    }
}

const RunListener tracker_audience = {on_step, on_stepped, on_log};
