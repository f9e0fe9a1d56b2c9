/* candidates.c: choice.h has the rules C1 to C5. */
#include "vm/tools/explore/candidates.h"

#include "sync/monitor.h"
#include "vm/inspect/deadlock.h"
#include "vm/tools/explore/conflicts.h"
#include "vm/tools/schedule/mix.h"

#define FREE_YIELDS     8u  /* So a few sleeps or retries order nothing. */
#define BARREN_CHOICES  32u /* So many in a row, with nothing changed, count as a yield. */
#define MOST_IDLE_SLOTS 512 /* A deeper stack is not compared. */

static const Strategy *strategy;
static ScheduledThread *incumbent; /* The last to be chosen, not counting C1. */
static uint32_t incumbent_number;
static uint64_t next_patrol;
static ScheduledThread *options[FIBER_LIMIT];
static uint32_t option_count;

/* C1 */

static bool is_unseen(const ScheduledThread *actor)
{
    const Wait *wait = actor->thread->wait;
    if (actor->is_at_probe || fiber_readiness(actor->fiber) != FIBER_READY)
        return false;
    return actor->steps == 0 || (!tracker.peeks && wait && wait->kind == WAIT_JOIN);
}

/* C2 */

static bool would_block(const ScheduledThread *actor)
{
    const Action *action = &actor->action;
    bool is_in_wait = action->kind == ACTION_MONITOR && !actor->is_at_probe;
    bool wants_lock = action->kind == ACTION_ENTER || is_in_wait;
    uint32_t owner = wants_lock ? monitor_owner(object_header(action->object)) : 0;
    if (owner == 0 || owner == actor->id)
        return false;
    /* To block can be seen by one who peeks; to wake and block again cannot. */
    const Wait *wait = actor->thread->wait;
    return !tracker.peeks || (wait && wait->kind == WAIT_LOCK && deadlock_is_stuck(actor->thread));
}

/* C3 */

static uint64_t world(void)
{
    return mix(tracker.changes, tracker.locks_held) | 1;
}

/* If the thread has been just here before, with the same stack in the same world,
 * then it will only come here again. */
static void leave_footstep(ScheduledThread *self)
{
    const Mutator *mutator = &self->thread->mutator;
    if (self->changes_seen != tracker.changes)
        self->footstep_count = self->barren_yields = 0;
    self->changes_seen = tracker.changes;
    if (mutator->top - mutator->stack > MOST_IDLE_SLOTS)
        return;
    uint64_t footstep = mix(world(), (uintptr_t)self->thread->ip);
    for (const Value *slot = mutator->stack; slot < mutator->top; slot++)
        footstep = mix(footstep, (uint64_t)slot->integer);

    self->idle_in = 0;
    for (uint32_t i = 0; i < self->footstep_count && i < ACTOR_FOOTSTEPS; i++)
        if (self->footsteps[i] == footstep)
            self->idle_in = world();
    self->footsteps[self->footstep_count++ % ACTOR_FOOTSTEPS] = footstep;
}

static bool is_idle(const ScheduledThread *actor)
{
    return actor->idle_in == world() &&
           (actor->is_at_probe || fiber_readiness(actor->fiber) == FIBER_MAY_TIME_OUT);
}

/* C4 */

/* The steps for which a thread may be passed over: those of two plain runs. */
static uint64_t longest_wait(void)
{
    return stage.most_steps / 5;
}

static void note_yield(ScheduledThread *self)
{
    if (++self->barren_yields > FREE_YIELDS && !strategy->is_lenient)
        self->gave_way_at = stage.moment;
}

static void drop_the_unfair(void)
{
    const ScheduledThread *longest = options[0];
    for (uint32_t i = 1; i < option_count; i++)
        longest = options[i]->ran_at < longest->ran_at ? options[i] : longest;
    bool is_starved = stage.moment - longest->ran_at > longest_wait();
    uint32_t kept = 0;
    for (uint32_t i = 0; i < option_count; i++)
        if (options[i] == longest || (!is_starved && options[i]->gave_way_at <= longest->ran_at))
            options[kept++] = options[i];
    if (kept < option_count)
        strategy->leave_gap(GAP_LASTING);
    option_count = kept;
}

/* C5 */

/* Its class and its fields. Those of a class type are left to `inner`, if there is one. */
static uint64_t likeness(const Object *object, uint64_t (*inner)(const Object *object))
{
    uint64_t hash = object_type(object)->index;
    for (const Type *type = object_type(object); type; type = type->base) {
        for (uint32_t i = 0; i < type->fields.count; i++) {
            const Variable *field = type->fields.items[i];
            Value value = cell_load(&object->fields[program_field_position(field)]);
            bool goes_in = inner && field->type->kind == TYPE_CLASS && value.object;
            if (goes_in || !strategy->ignores_arguments)
                hash = mix(hash, goes_in ? inner(value.object) : (uint64_t)value.integer);
        }
    }
    return hash;
}

/* Each thread has a job and a delegate of its own, even where they are all the same. */
static uint64_t delegate_likeness(const Object *delegate)
{
    return strategy->ignores_arguments ? object_type(delegate)->index : likeness(delegate, NULL);
}

/* Of a thread that has yet to run: its first method, and what that is given. */
static uint64_t kind_of(const Thread *thread)
{
    uint64_t kind = (uintptr_t)thread->start[0].function;
    const Object *job = thread->object ? cell_load(&thread->object->job).object : NULL;
    if (job)
        return mix(kind, likeness(job, delegate_likeness)) | 1;
    for (const Value *slot = thread->mutator.stack; slot < thread->mutator.top; slot++)
        kind = mix(kind, strategy->ignores_arguments ? 0 : (uint64_t)slot->integer);
    return kind | 1;
}

static void drop_the_alike(void)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < option_count; i++) {
        uint32_t twin = 0;
        while (twin < kept && (!options[i]->kind || options[twin]->kind != options[i]->kind))
            twin++;
        if (twin == kept)
            options[kept++] = options[i];
    }
    if (kept < option_count)
        strategy->leave_gap(GAP_SYMMETRY);
    option_count = kept;
}

/* Choosing */

/* A thread that is blocked in an Enter is no further on than one that is about to try it. */
static uint64_t state_of(const ScheduledThread *actor)
{
    bool is_entering = !tracker.peeks && !actor->is_at_probe && actor->action.kind == ACTION_ENTER;
    uint64_t place = 2 * (actor->steps - is_entering) + (actor->is_at_probe || is_entering);
    uint64_t state = mix(actor->past.hash + actor->id, 2 * place + is_idle(actor));
    bool has_deadline = tracker.reads_clock && fiber_readiness(actor->fiber) == FIBER_MAY_TIME_OUT;
    return has_deadline ? mix(state, (uint64_t)actor->fiber->deadline) : state;
}

/* They are in the order that asks least of a reader: the incumbent, and on round from it; and those
 * that would have to time out come last. Returns the state. */
static uint64_t list_options(void)
{
    uint32_t count = fiber_count();
    uint32_t first = 0;
    while (first < count && fiber_at(first)->number < incumbent_number)
        first++;
    uint64_t state = tracker.ended_hash + (tracker.reads_clock ? (uint64_t)host.now_ns() : 0);
    bool has_timeouts = false;
    option_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        ScheduledThread *actor = run_actor_at((first + i) % count);
        Readiness readiness = fiber_readiness(actor->fiber);
        state += state_of(actor);
        has_timeouts |= readiness == FIBER_MAY_TIME_OUT;
        if (readiness == FIBER_READY && !would_block(actor) && !is_idle(actor))
            options[option_count++] = actor;
    }
    for (uint32_t i = 0; i < count && has_timeouts; i++) {
        ScheduledThread *actor = run_actor_at((first + i) % count);
        if (fiber_readiness(actor->fiber) == FIBER_MAY_TIME_OUT && !is_idle(actor))
            options[option_count++] = actor;
    }
    return state;
}

/* With no option, those that can only block do so, for the deadlock detector to find. The idle ones
 * run too, each in its turn, since one may be in the middle of something that another waits for. */
static ScheduledThread *last_resort(void)
{
    ScheduledThread *chosen = NULL;
    for (uint32_t i = 0; i < fiber_count(); i++) {
        ScheduledThread *actor = run_actor_at(i);
        if (fiber_readiness(actor->fiber) != FIBER_BLOCKED &&
            (!chosen || actor->ran_at < chosen->ran_at))
            chosen = actor;
    }
    return chosen;
}

static ScheduledThread *choose(void)
{
    for (uint32_t i = 0; i < fiber_count(); i++) {
        ScheduledThread *actor = run_actor_at(i);
        if (is_unseen(actor)) {
            stage.next_is_aside = true;
            actor->kind = actor->steps == 0 ? kind_of(actor->thread) : 0;
            return actor;
        }
    }
    uint64_t state = list_options();
    if (option_count > 1)
        drop_the_unfair();
    if (option_count > 1 && strategy->uses_symmetry)
        drop_the_alike();

    ScheduledThread *chosen = NULL;
    bool could_go_on = option_count > 0 && options[0] == incumbent &&
                       incumbent->fiber->number == incumbent_number && incumbent->is_at_probe &&
                       incumbent->action.kind != ACTION_YIELD;
    if (option_count > 0) {
        uint32_t way =
            strategy->choose((Fork){option_count, could_go_on ? incumbent->id : 0, state}, options);
        if (way == SEARCH_COVERED)
            run_end(VERDICT_CLEAN);
        chosen = options[way == SEARCH_COVERED ? 0 : way];
    } else if (!(chosen = last_resort())) {
        return NULL;
    }
    if (tracker.locked_at > chosen->ran_at) /* A lock may have been held just when it looked. */
        chosen->footstep_count = 0;
    incumbent = chosen;
    incumbent_number = chosen->fiber->number;
    chosen->kind = chosen->gave_way_at = 0;
    return chosen;
}

static ScheduledThread *on_probe(ScheduledThread *self)
{
    bool is_patrol = stage.moment >= next_patrol; /* For a loop that has no choice in it. */
    if (is_patrol)
        next_patrol = stage.moment + longest_wait();
    else if (!tracker_is_choice(self))
        return self;
    if (is_patrol && !tracker_is_choice(self)) {
        ScheduledThread *starved = last_resort();
        if (stage.moment - starved->ran_at <= longest_wait())
            return self;
        strategy->leave_gap(GAP_LASTING);
        stage.next_gives_way = true;
        return starved;
    }

    leave_footstep(self);
    bool yields = self->action.kind == ACTION_YIELD;
    if (yields || self->footstep_count % BARREN_CHOICES == BARREN_CHOICES - 1)
        note_yield(self);
    ScheduledThread *next = choose();
    stage.next_gives_way = next != self && (yields || is_idle(self) || self->gave_way_at);
    return next;
}

static ScheduledThread *on_block(void)
{
    const Fiber *fiber = fiber_running();
    if (fiber && fiber_readiness(fiber) != FIBER_BLOCKED) {
        leave_footstep(fiber->actor);
        note_yield(fiber->actor);
    }
    return choose();
}

const Scheduler *choice_director(const Strategy *new_strategy)
{
    static const Scheduler director = {on_probe, on_block};
    strategy = new_strategy;
    incumbent = NULL;
    incumbent_number = 0;
    next_patrol = longest_wait();
    return &director;
}
