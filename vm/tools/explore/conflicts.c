/* conflicts.c: learns where a switch of threads can matter, by looking for accesses in conflict.
 *
 * It turns a run's actions (action.h) and log entries into the accesses, releases and acquires of
 * causality.h. The top of conflicts.h gives the method, and defines choice point and polling.
 *
 * Besides the program's variables, these addresses serve as Locations:
 *
 *     an object's header                 its lock
 *     the byte after that                its queue of threads that wait for a pulse
 *     ThreadObject.was_started           Start writes it, and Join reads it
 *     ThreadObject.has_ended             the thread's end releases it, and Join acquires it
 *     ThreadObject.starts_interrupted    Interrupt releases it, and the target acquires it
 *     the Conflicts itself               the state of all threads and locks, if the program polls
 */
#include "vm/tools/explore/conflicts.h"

#include <stdlib.h>

#include "sync/monitor.h"
#include "vm/inspect/frame.h"
#include "vm/threads/ending.h"
#include "vm/tools/debug/activity.h"
#include "vm/tools/heap/interior.h"
#include "vm/tools/schedule/mix.h"

bool conflicts_open(Conflicts *conflicts)
{
    const Module *module = runtime.program.module;
    bool **methods = conflicts->has_conflicted = calloc(module->methods.count, sizeof *methods);
    for (uint32_t i = 0; methods && i < module->methods.count; i++) {
        methods[i] = calloc(module->methods.items[i]->length + 1, sizeof(bool));
        if (!methods[i])
            return false;
    }
    conflicts->program_polls = conflicts->library_is_polled = conflicts->is_exhaustive;
    conflicts->ignores_hints |= conflicts->is_exhaustive;
    return methods && causality_open(&conflicts->causality);
}

void conflicts_close(Conflicts *conflicts)
{
    bool **methods = conflicts->has_conflicted;
    for (uint32_t i = 0; methods && i < runtime.program.module->methods.count; i++)
        free(methods[i]);
    free(methods);
    causality_close(&conflicts->causality);
    footprints_free(&conflicts->footprints);
}

static void run_once(Run *run, Scheduler scheduler, RunListener listener)
{
    run->scheduler = scheduler;
    run->listener = listener;
    run_program_once(run);
}

void conflicts_run_untracked(Conflicts *conflicts, Scheduler scheduler)
{
    run_once(conflicts->run, scheduler, (RunListener){0});
}

void conflicts_run_with_listener(Conflicts *conflicts, Scheduler scheduler, RunListener listener)
{
    causality_reset(&conflicts->causality);
    footprints_reset(&conflicts->footprints);
    conflicts->changes = conflicts->ended_hash = conflicts->pauses_since_clock_read = 0;
    conflicts->hints.has_worker_returned = conflicts->hints.has_awaited_early = false;
    run_once(conflicts->run, scheduler, listener);
}

void conflicts_run(Conflicts *conflicts, Scheduler scheduler)
{
    conflicts_run_with_listener(conflicts, scheduler, conflicts_listener(conflicts));
}

void conflicts_forget(Conflicts *conflicts)
{
    const Module *module = runtime.program.module;
    for (uint32_t i = 0; i < module->methods.count; i++)
        memset(conflicts->has_conflicted[i], 0, module->methods.items[i]->length * sizeof(bool));
}

/* Choice points */

static bool *conflict_flag(const Conflicts *conflicts, const Op *op)
{
    const Function *function = op_function(op);
    bool *instructions = conflicts->has_conflicted[function->method->index];
    return &instructions[function->instruction_of[op->position]];
}

bool conflicts_is_polled(const Conflicts *conflicts, const ScheduledThread *thread)
{
    if (!conflicts->program_polls || conflicts->library_is_polled)
        return conflicts->program_polls;
    return !action_is_on_lock(&thread->action) || !activity_is_in_library(thread->thread);
}

bool conflicts_wants_held_lock(const ScheduledThread *thread)
{
    const Action *action = &thread->action;
    bool is_in_monitor_wait = action->kind == ACTION_MONITOR && !thread->is_at_probe;
    bool wants_lock = action->kind == ACTION_ENTER || is_in_monitor_wait;
    uint32_t owner = wants_lock ? monitor_owner(object_header(action->object)) : 0;
    return owner != 0 && owner != thread->id;
}

bool conflicts_awaits_task(const Conflicts *conflicts, const ScheduledThread *thread)
{
    /* H1 does not apply if the program could see the thread blocked, or interrupt it. */
    const Hints *hints = &conflicts->hints;
    return hints_is_awaiting(hints, thread) &&
           !(conflicts->library_is_polled && hints->threads[thread->slot].is_known);
}

static bool is_pulse(const ScheduledThread *thread)
{
    Opcode opcode = op_instruction(thread->thread->ip)->opcode;
    return thread->action.kind == ACTION_MONITOR &&
           (opcode == OP_MONPULSE || opcode == OP_MONPULSEALL);
}

/* Whether the action is a pulse, and a thread that waits for it could time out first. */
static bool competes_with_timeout(const ScheduledThread *self)
{
    for (uint32_t i = 0, count = is_pulse(self) ? fiber_count() : 0; i < count; i++) {
        const ScheduledThread *other = run_thread_at(i);
        if (other->action.object == self->action.object &&
            fiber_readiness(other->fiber) == FIBER_MAY_TIME_OUT)
            return true;
    }
    return false;
}

/* Whether the thread's end would stop others, because all of those are background threads. */
static bool ends_program_early(const ScheduledThread *self)
{
    for (uint32_t i = 0; i < fiber_count(); i++) {
        const ScheduledThread *other = run_thread_at(i);
        if (other != self && thread_is_foreground(other->thread))
            return false;
    }
    return fiber_count() > 1;
}

bool conflicts_is_choice_point(const Conflicts *conflicts, const ScheduledThread *thread)
{
    const Action *action = &thread->action;
    const Hints *hints = &conflicts->hints;
    /* The other threads must get the chance to miss the writes that a fence is about to drain. */
    if (memory_has_pending(&conflicts->run->memory, thread->id) && memory_is_fence(thread))
        return true;
    if (hints_hide_action(hints, thread))
        return false;
    if (conflicts_awaits_task(conflicts, thread))
        return !hints_is_wait_over(hints, thread);
    switch (action->kind) {
    case ACTION_NONE:
    case ACTION_FENCE:
    case ACTION_IDENTITY:
    case ACTION_HINT:
    case ACTION_CLOCK:
    case ACTION_ASSERT:
    case ACTION_INPUT:
    case ACTION_COLLECTOR:
        return false;
    case ACTION_SLEEP: /* There is a choice point anyway, when the thread blocks. */
        return conflicts->program_polls || (conflicts->caveats & CAVEAT_CLOCK);
    case ACTION_START:
    case ACTION_JOIN:
        return conflicts->program_polls || *conflict_flag(conflicts, thread->thread->ip);
    case ACTION_READ:
    case ACTION_WRITE:
    case ACTION_UPDATE:
        return conflicts->is_exhaustive || *conflict_flag(conflicts, thread->thread->ip);
    case ACTION_RUNTIME_STATE:
        return (conflicts->program_polls &&
                op_instruction(thread->thread->ip)->opcode == OP_HASH) ||
               conflicts->is_exhaustive || *conflict_flag(conflicts, thread->thread->ip);
    case ACTION_YIELD:
        return true;
    case ACTION_ENTER: /* If the lock is held, the thread either blocks or enters recursively. */
        return monitor_owner(object_header(action->object)) == 0 ||
               conflicts_is_polled(conflicts, thread);
    case ACTION_MONITOR:
        return conflicts_is_polled(conflicts, thread) || competes_with_timeout(thread);
    case ACTION_END: /* Background threads must get the chance to go on, and perhaps to fail. */
        return conflicts->program_polls || ends_program_early(thread);
    default:
        return conflicts->program_polls;
    }
}

static void learn(Conflicts *conflicts, bool *fact)
{
    conflicts->facts_learnt += !*fact;
    *fact = true;
}

static void learn_that_library_is_polled(Conflicts *conflicts)
{
    learn(conflicts, &conflicts->program_polls);
    learn(conflicts, &conflicts->library_is_polled);
}

static void on_conflict(void *context, const Access *earlier, const Access *later)
{
    Conflicts *conflicts = context;
    learn(conflicts, conflict_flag(conflicts, earlier->site));
    learn(conflicts, conflict_flag(conflicts, later->site));
    conflicts->weak_memory_matters |= earlier->may_be_reordered || later->may_be_reordered;
    bool is_race = !(earlier->is_atomic && later->is_atomic);
    if (conflicts->races_fail && is_race && !conflicts->run->is_ended) {
        conflicts->race[0] = *earlier;
        conflicts->race[1] = *later;
        run_end(conflicts->run, VERDICT_RACE);
    }
}

/* Actions */

static ThreadClock *clock_of(Conflicts *conflicts, const ScheduledThread *thread)
{
    return &conflicts->threads[thread->slot].clock;
}

static void add_to_footprint(Conflicts *conflicts, const ScheduledThread *self, Location *location,
                             FootprintKind kind, const Object *container)
{
    if (container || !self->action.is_indirect) {
        location->container = container;
        location->is_container_known = true;
    }
    footprints_add(&conflicts->footprints, self, clock_of(conflicts, self), location, kind);
}

/* The instruction that is to become a choice point if this access is in a conflict. That is its
 * own, except by rule H4 of hints.h: in a method that has METHOD_IS_ONE_STEP, an interlocked access
 * marks the volatile access before it. */
static const Op *site_to_mark(Conflicts *conflicts, const ScheduledThread *self)
{
    ConflictsThread *own = &conflicts->threads[self->slot];
    const Op *site = self->thread->ip;
    if (!self->action.is_volatile || conflicts->ignores_hints ||
        !(op_function(site)->method->flags & METHOD_IS_ONE_STEP))
        return site;
    Opcode opcode = op_instruction(site)->opcode;
    if (opcode != OP_ATOMICADD && opcode != OP_ATOMICSWAP && opcode != OP_ATOMICCAS)
        own->volatile_site = site;
    return own->volatile_site ? own->volatile_site : site;
}

static void track_access(Conflicts *conflicts, const ScheduledThread *self)
{
    const Action *action = &self->action;
    Causality *causality = &conflicts->causality;
    ConflictsThread *own = &conflicts->threads[self->slot];
    Location *location = causality_locate(causality, action->target.address);
    Access access = {.writes = action->kind != ACTION_READ,
                     .is_atomic = action->is_volatile || action->kind == ACTION_RUNTIME_STATE,
                     .may_be_reordered = memory_may_reorder(self),
                     .thread_id = self->id,
                     .site = site_to_mark(conflicts, self),
                     .caller = conflicts->races_fail ? frame_site(self->thread) : NULL};
    /* A thread that waits for a task could not have gone on before the task was complete. */
    if (conflicts_awaits_task(conflicts, self) && hints_is_wait_over(&conflicts->hints, self))
        causality_acquire(causality, &own->clock, location);
    add_to_footprint(conflicts, self, location, access.writes ? FOOTPRINT_WRITE : FOOTPRINT_READ,
                     action->container);
    /* Look for conflicts before acquiring. The acquire orders a volatile read after the write that
     * it saw, which would hide that the read could have come first. */
    causality_access(causality, &own->clock, location, access, on_conflict, conflicts);
    /* Under weak memory a read may miss the last release, so it then acquires nothing. That is safe
     * for the search, where it only adds choice points. But with --races it could report a race
     * that does not exist, so there the read acquires as usual. */
    bool has_missed = conflicts->run->memory.step.is_out_of_date && !conflicts->races_fail;
    if (action->is_volatile && action->kind != ACTION_WRITE && !has_missed)
        causality_acquire(causality, &own->clock, location);
    if (action->is_volatile && access.writes)
        causality_release(causality, &own->clock, location);
    if (access.writes && action_is_access(action))
        own->old_value = target_load(action->target);
}

/* If the program polls, all operations on threads and locks count as writes to one Location. So two
 * schedules that have them in different orders do not get the same hash. */
static void touch_synchronization(Conflicts *conflicts, const ScheduledThread *self)
{
    if (conflicts_is_polled(conflicts, self))
        causality_touch(clock_of(conflicts, self),
                        causality_locate(&conflicts->causality, conflicts), true);
}

/* A pulse and a timeout both take a thread out of the monitor's queue, so their order counts. */
static void touch_wait_queue(Conflicts *conflicts, const ScheduledThread *self,
                             const Header *header)
{
    causality_touch(clock_of(conflicts, self),
                    causality_locate(&conflicts->causality, (const char *)header + 1), true);
}

/* Learns whether the program polls. It can also poll the library's steps, if one lock is both
 * polled and entered by the library, in either order. */
static void track_polling(Conflicts *conflicts, const ScheduledThread *self)
{
    const Action *action = &self->action;
    if (action->sees_waits)
        learn_that_library_is_polled(conflicts);
    else if (action->polls)
        learn(conflicts, &conflicts->program_polls);
    if (!conflicts->program_polls || !action_is_on_lock(action))
        return;
    Location *lock = causality_locate(&conflicts->causality, object_header(action->object));
    lock->is_polled |= action->polls;
    lock->is_locked_by_library |= activity_is_in_library(self->thread);
    if (lock->is_polled && lock->is_locked_by_library)
        learn_that_library_is_polled(conflicts);
}

/* Joining a thread that has not been started throws, so Start and Join can be in conflict. */
static void track_start_or_join(Conflicts *conflicts, const ScheduledThread *self)
{
    const ThreadObject *other = (const ThreadObject *)self->action.object;
    Location *location = causality_locate(&conflicts->causality, &other->was_started);
    Access access = {
        .writes = self->action.kind == ACTION_START, .is_atomic = true, .site = self->thread->ip};
    add_to_footprint(conflicts, self, location, access.writes ? FOOTPRINT_WRITE : FOOTPRINT_READ,
                     self->action.object);
    causality_access(&conflicts->causality, clock_of(conflicts, self), location, access,
                     on_conflict, conflicts);
}

/* A read by which the library times a wait needs no caveat, because the search lets a timeout fire
 * at any point. Nor is it hashed, because it reads the thread's own WaitClock. */
static void track_clock(Conflicts *conflicts, const ScheduledThread *self)
{
    conflicts->changes++;
    if (self->action.times_wait)
        return;
    const Method *reader = op_function(self->thread->ip)->method;
    uint32_t caveat = reader->flags & METHOD_SEEDS_RANDOM ? CAVEAT_RANDOM : CAVEAT_CLOCK;
    conflicts->facts_learnt += (caveat & ~conflicts->caveats) != 0;
    conflicts->caveats |= caveat;
    learn(conflicts, &conflicts->program_reads_clock);
    conflicts->pauses_since_clock_read = 0;
    ThreadClock *clock = clock_of(conflicts, self);
    clock->hash = mix(clock->hash, (uint64_t)host.now_ns());
}

/* A target that is alive acquires at once. One that has yet to start does so in track_start. */
static void track_interrupt(Conflicts *conflicts, const ScheduledThread *self)
{
    const ThreadObject *target = (const ThreadObject *)self->action.object;
    Causality *causality = &conflicts->causality;
    Location *location = causality_locate(causality, &target->starts_interrupted);
    causality_release(causality, clock_of(conflicts, self), location);
    for (uint32_t i = 0; i < fiber_count(); i++)
        if (run_thread_at(i)->id == target->id)
            causality_acquire(causality, clock_of(conflicts, run_thread_at(i)), location);
    conflicts->changes++;
}

static void track_action(Conflicts *conflicts, const ScheduledThread *self)
{
    const Action *action = &self->action;
    track_polling(conflicts, self);
    conflicts->pauses_since_clock_read += action->kind == ACTION_YIELD;
    const Instruction *instruction = op_instruction(self->thread->ip);
    if (action_is_access(action) || action->kind == ACTION_RUNTIME_STATE)
        track_access(conflicts, self);
    else if (action->kind == ACTION_CLOCK)
        track_clock(conflicts, self);
    else if (action->kind == ACTION_INPUT)
        conflicts->caveats |= CAVEAT_INPUT;
    else if (action->kind == ACTION_COLLECTOR)
        conflicts->caveats |= CAVEAT_COLLECTOR;
    else if (action->kind != ACTION_YIELD || instruction->opcode == OP_SLEEP)
        touch_synchronization(conflicts, self); /* Even Sleep(0) can take an interrupt. */

    if (instruction->opcode == OP_HASH) /* It may change the object's header, as locking does. */
        touch_synchronization(conflicts, self);
    else if (instruction->opcode == OP_COLLECT)
        track_access(conflicts, self);
    else if (action->kind == ACTION_START || action->kind == ACTION_JOIN)
        track_start_or_join(conflicts, self);
    else if (action->kind == ACTION_INTERRUPT)
        track_interrupt(conflicts, self);
    else if (is_pulse(self))
        touch_wait_queue(conflicts, self, object_header(action->object));
}

static void before_action(void *context, const ScheduledThread *self)
{
    Conflicts *conflicts = context;
    ActionKind kind = self->action.kind;
    if (causality_is_full(&conflicts->causality)) {
        run_cut_off(conflicts->run);
        return;
    }
    if (kind != ACTION_HINT && kind != ACTION_IDENTITY && kind != ACTION_FENCE &&
        !hints_hide_action(&conflicts->hints, self))
        track_action(conflicts, self);
    bool holds_lock = conflicts->threads[self->slot].locks_held > 0;
    if (!conflicts->ignores_hints)
        conflicts->facts_learnt += hints_follow(&conflicts->hints, self, holds_lock);
}

static void after_action(void *context, const ScheduledThread *self)
{
    Conflicts *conflicts = context;
    const Action *action = &self->action;
    if (action->kind == ACTION_WRITE || action->kind == ACTION_UPDATE) {
        conflicts->changes +=
            target_load(action->target) != conflicts->threads[self->slot].old_value;
    } else if (action->kind == ACTION_JOIN) {
        /* If the join timed out, the other thread has released nothing, so this orders nothing. */
        const ThreadObject *other = (const ThreadObject *)action->object;
        Location *end = causality_locate(&conflicts->causality, &other->has_ended);
        causality_touch(clock_of(conflicts, self), end, false);
        causality_acquire(&conflicts->causality, clock_of(conflicts, self), end);
    }
}

/* Log entries */

/* `parent` is NULL for Main. The new thread is the youngest. */
static void track_start(Conflicts *conflicts, const ScheduledThread *parent)
{
    const ScheduledThread *child = run_thread_at(fiber_count() - 1);
    const ThreadObject *object = child->thread->object;
    Causality *causality = &conflicts->causality;
    ThreadClock *clock = clock_of(conflicts, child);
    causality_begin(causality, clock, child->fiber->number,
                    parent ? clock_of(conflicts, parent) : NULL);
    if (object && object->starts_interrupted)
        causality_acquire(causality, clock,
                          causality_locate(causality, &object->starts_interrupted));
    conflicts->threads[child->slot].locks_held = 0;
    conflicts->threads[child->slot].volatile_site = NULL;
    hints_begin(&conflicts->hints, child, parent);
    conflicts->changes++;
    /* The next start would fail, through no fault of the program. */
    if (fiber_count() == FIBER_LIMIT)
        run_cut_off(conflicts->run);
}

static void track_end(Conflicts *conflicts, const ScheduledThread *self)
{
    const ThreadObject *object = self->thread->object;
    ThreadClock *clock = clock_of(conflicts, self);
    if (object) {
        Location *end = causality_locate(&conflicts->causality, &object->has_ended);
        causality_touch(clock, end, true);
        causality_release(&conflicts->causality, clock, end);
    }
    conflicts->ended_hash += mix(clock->hash, 0);
    conflicts->changes++;

    /* Background threads could be in a cycle of lock waits by now. That is found only if they do
     * block, and the search lets them only in a program that polls (rule C2 of candidates.h). */
    for (uint32_t i = 0, count = ends_program_early(self) ? fiber_count() : 0; i < count; i++)
        if (fiber_readiness(fiber_at(i)) == FIBER_READY &&
            conflicts_wants_held_lock(run_thread_at(i)))
            learn_that_library_is_polled(conflicts);
}

/* `entries` is the lock's new recursion count. Only the first entry acquires, and only the last
 * exit releases. */
static void track_lock(Conflicts *conflicts, const ScheduledThread *self, const Header *header,
                       uint64_t entries)
{
    Causality *causality = &conflicts->causality;
    ThreadClock *clock = clock_of(conflicts, self);
    Location *lock = causality_locate(causality, header);
    bool is_seen = !hints_hide_action(&conflicts->hints, self);
    conflicts->threads[self->slot].locks_held += lock->lock_entries == 0;
    conflicts->threads[self->slot].locks_held -= entries == 0;
    if (is_seen && lock->lock_entries == 0) {
        causality_touch(clock, lock, true);
        causality_acquire(causality, clock, lock);
    } else if (entries == 0) {
        /* Rule H3 of hints.h hides no release: the job may yet go to an older worker. */
        add_to_footprint(conflicts, self, lock, FOOTPRINT_RELEASE, object_of_header(header));
        causality_release(causality, clock, lock);
    }
    lock->lock_entries = entries;
}

static void on_log(void *context, const ScheduledThread *self, const LogEntry *entry)
{
    Conflicts *conflicts = context;
    switch (entry->kind) {
    case LOG_THREAD_STARTED:
        track_start(conflicts, self);
        break;
    case LOG_THREAD_ENDED:
        track_end(conflicts, self);
        break;
    case LOG_ACQUIRED:
    case LOG_RELEASED:
        track_lock(conflicts, self, entry->object, entry->detail);
        break;
    case LOG_PULSED:
        conflicts->changes++;
        break;
    case LOG_COLLECTED: /* From now on, an address that was seen before may be another object's. */
        footprints_forget(&conflicts->footprints, interior_is_unreachable);
        causality_forget(&conflicts->causality, interior_is_unreachable);
        conflicts->changes++;
        break;
    case LOG_WOKEN:
        conflicts->pauses_since_clock_read += entry->detail == SYNC_TIMED_OUT;
        if (entry->detail == SYNC_TIMED_OUT && self->action.kind == ACTION_MONITOR)
            touch_wait_queue(conflicts, self, entry->object);
        touch_synchronization(conflicts, self);
        break;
    default:
        break;
    }
}

RunListener conflicts_listener(Conflicts *conflicts)
{
    return (RunListener){conflicts, before_action, after_action, .on_log = on_log};
}
