/* candidates.c: works out which threads `syncvm explore` should try next, by the rules C1 to C5 of
 * candidates.h.
 *
 * Each thread runs on a *fiber*, one at a time. A *probe* is the pause before an instruction, and a
 * *moment* is a count of the instructions run so far. A program *polls* if it can ask how far
 * another thread has come, as with TryEnter or IsAlive. A *choice point* is a place where the
 * search may switch threads, and the *candidates* are the threads worth trying there.
 */
#include "vm/tools/explore/candidates.h"

#include "vm/inspect/deadlock.h"
#include "vm/tools/schedule/mix.h"

#define FREE_YIELDS       8u  /* C4 ignores this many, so a few sleeps or retries force no order. */
#define CHOICES_PER_YIELD 32u /* This many choice points with nothing changed count as a yield. */
#define MOST_HASHED_SLOTS 512 /* C3 does not look for a loop in a stack deeper than this. */

static CandidatesThread *data_of(Candidates *candidates, const ScheduledThread *thread)
{
    return &candidates->threads[thread->slot];
}

static void note_omission(const Candidates *candidates, Omission omission)
{
    if (candidates->strategy.on_omission)
        candidates->strategy.on_omission(candidates->strategy.context, omission);
}

/* Rule C1: run a thread at once if its next steps are invisible to the others. */

/* That holds for a thread that has yet to begin. It also holds for one whose Join is over, unless
 * the program polls, and so could see that the thread has stopped waiting; and for one that was
 * held back until a task was complete, which it now is. */
static bool has_invisible_steps(const Conflicts *conflicts, const ScheduledThread *thread)
{
    if (thread->is_at_probe)
        return conflicts_awaits_task(conflicts, thread) &&
               hints_is_wait_over(&conflicts->hints, thread);
    if (fiber_readiness(thread->fiber) != FIBER_READY)
        return false;
    const Wait *wait = thread->thread->wait;
    return thread->steps == 0 || (!conflicts->program_polls && wait && wait->kind == WAIT_JOIN);
}

/* Rule C2: skip a thread that would only block on a lock that is held, or that is held back. */

static bool would_only_block(const Conflicts *conflicts, const ScheduledThread *thread)
{
    if (!conflicts_wants_held_lock(thread))
        return false;
    /* A program that polls can tell that this thread has started to wait, so the thread stays a
     * candidate. Once it is waiting, to wake it only to block again changes nothing. */
    const Wait *wait = thread->thread->wait;
    return !conflicts_is_polled(conflicts, thread) ||
           (wait && wait->kind == WAIT_LOCK && deadlock_is_stuck(thread->thread));
}

/* Rules H1 and H2 of hints.h. */
static bool is_held_back(const Conflicts *conflicts, const ScheduledThread *thread)
{
    const Hints *hints = &conflicts->hints;
    if (conflicts_awaits_task(conflicts, thread))
        return !hints_is_wait_over(hints, thread);
    return hints_is_resting(hints, thread) && !hints_may_workers_return(hints);
}

/* Rule C3: skip a thread that is spinning. */

/* Stands for all that a spin loop could be waiting on. It is never 0. */
static uint64_t shared_state(const Conflicts *conflicts)
{
    return mix(conflicts->changes, conflicts->locks_hash) | 1;
}

/* What a thread remembers outside its stack: its statics, and how far it has come in a copy. */
static uint64_t hash_off_stack(const ScheduledThread *self)
{
    const CopyStep *copy = &self->copy;
    uint64_t hash = mix((uintptr_t)self->thread->statics, copy->action.kind);
    hash = mix(hash, (uintptr_t)copy->action.target.address);
    return mix(mix(hash, (uintptr_t)copy->target), (uint64_t)copy->value);
}

/* If the thread has been at this instruction before, with the same stack and the same shared state,
 * then it is spinning: to run it would only bring it here again. */
static void record_loop_state(Candidates *candidates, const ScheduledThread *self)
{
    const Conflicts *conflicts = candidates->conflicts;
    const Mutator *mutator = &self->thread->mutator;
    CandidatesThread *data = data_of(candidates, self);
    if (data->changes_seen != conflicts->changes)
        data->loop_hash_count = data->idle_yields = 0;
    data->changes_seen = conflicts->changes;
    if (mutator->top - mutator->stack > MOST_HASHED_SLOTS)
        return;
    uint64_t shared = shared_state(conflicts);
    uint64_t loop_hash = mix(mix(shared, (uintptr_t)self->thread->ip), hash_off_stack(self));
    for (const Value *slot = mutator->stack; slot < mutator->top; slot++)
        loop_hash = mix(loop_hash, (uint64_t)slot->integer);

    data->spins_in = 0;
    for (uint32_t i = 0; i < data->loop_hash_count && i < LOOP_HASHES; i++)
        if (data->loop_hashes[i] == loop_hash)
            data->spins_in = shared;
    data->loop_hashes[data->loop_hash_count++ % LOOP_HASHES] = loop_hash;
}

/* A thread that another has woken from a wait is not spinning, whatever it did before. */
static bool is_spinning(const Candidates *candidates, const ScheduledThread *thread)
{
    uint64_t spins_in = candidates->threads[thread->slot].spins_in;
    return spins_in && spins_in == shared_state(candidates->conflicts) &&
           (thread->is_at_probe || fiber_readiness(thread->fiber) == FIBER_MAY_TIME_OUT);
}

/* Rule C4: be fair to a thread that is waiting to run. */

/* A thread that has not run for more instructions than this is starved. The step limit is usually
 * as long as ten plain runs of the program, so this is as long as two. */
static uint64_t starvation_limit(const Run *run)
{
    return run->most_steps / 5;
}

static void count_yield(Candidates *candidates, const ScheduledThread *self)
{
    CandidatesThread *data = data_of(candidates, self);
    if (++data->idle_yields > FREE_YIELDS && !candidates->strategy.ignores_yields)
        data->gave_way_at = candidates->run->moment;
}

/* The candidate that has waited longest always stays. If it is starved, no other does. Otherwise a
 * candidate is dropped if it has given way since that one last ran. */
static void drop_unfair_candidates(Candidates *candidates)
{
    ScheduledThread **list = candidates->list;
    const ScheduledThread *longest = list[0];
    for (uint32_t i = 1; i < candidates->count; i++)
        longest = list[i]->ran_at < longest->ran_at ? list[i] : longest;
    const Run *run = candidates->run;
    bool is_starved = run->moment - longest->ran_at > starvation_limit(run);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < candidates->count; i++)
        if (list[i] == longest ||
            (!is_starved && data_of(candidates, list[i])->gave_way_at <= longest->ran_at))
            list[kept++] = list[i];
    if (kept < candidates->count)
        note_omission(candidates, OMITTED_PERMANENTLY);
    candidates->count = kept;
}

/* Rule C5: keep only one of several similar threads. */

typedef uint64_t ObjectHasher(const Object *object, bool ignores_arguments);

/* Hashes an object's class and its fields. If there is a `hash_inner`, a field that refers to an
 * instance of a class counts as what that function gives, and not as an address. */
static uint64_t hash_fields(const Object *object, bool ignores_arguments, ObjectHasher *hash_inner)
{
    uint64_t hash = object_type(object)->index;
    for (const Type *type = object_type(object); type; type = type->base) {
        for (uint32_t i = 0; i < type->fields.count; i++) {
            const Variable *field = type->fields.items[i];
            Value value = cell_load(&object->fields[program_field_position(field)]);
            if (hash_inner && field->type->kind == TYPE_CLASS && value.object)
                hash = mix(hash, hash_inner(value.object, ignores_arguments));
            else if (!ignores_arguments)
                hash = mix(hash, (uint64_t)value.integer);
        }
    }
    return hash;
}

static uint64_t hash_delegate(const Object *delegate, bool ignores_arguments)
{
    return ignores_arguments ? object_type(delegate)->index : hash_fields(delegate, false, NULL);
}

/* Hashes the first method and the arguments of a thread that has yet to run. It is never 0.
 *
 * A C# thread's argument is a job object that refers to a delegate. Even threads that do the same
 * have separate jobs and delegates, so those two are compared by their contents. */
static uint64_t symmetry_class_of(const Thread *thread, bool ignores_arguments)
{
    uint64_t hash = (uintptr_t)thread->start[0].function;
    const Object *job = thread->object ? cell_load(&thread->object->job).object : NULL;
    if (job)
        return mix(hash, hash_fields(job, ignores_arguments, hash_delegate)) | 1;
    for (const Value *slot = thread->mutator.stack; slot < thread->mutator.top; slot++)
        hash = mix(hash, ignores_arguments ? 0 : (uint64_t)slot->integer);
    return hash | 1;
}

static void drop_symmetric_candidates(Candidates *candidates)
{
    ScheduledThread **list = candidates->list;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < candidates->count; i++) {
        uint64_t class = data_of(candidates, list[i])->symmetry_class;
        bool is_duplicate = false;
        for (uint32_t j = 0; class && j < kept && !is_duplicate; j++)
            is_duplicate = data_of(candidates, list[j])->symmetry_class == class;
        if (!is_duplicate)
            list[kept++] = list[i];
    }
    if (kept < candidates->count)
        note_omission(candidates, OMITTED_BY_SYMMETRY);
    candidates->count = kept;
}

/* Choosing */

/* One thread's share of ChoicePoint.state: what it has observed, and how far it has come. Unless
 * the program polls, to be blocked in an Enter is the same as to be just before that Enter. */
static uint64_t hash_thread(const Candidates *candidates, const ScheduledThread *thread)
{
    const Conflicts *conflicts = candidates->conflicts;
    bool is_entering = !thread->is_at_probe && thread->action.kind == ACTION_ENTER &&
                       !conflicts_is_polled(conflicts, thread);
    uint64_t steps = is_entering ? thread->steps - 1 : thread->steps;
    bool is_between_instructions = thread->is_at_probe || is_entering;
    uint64_t place = 2 * steps + is_between_instructions; /* The two, packed into one number. */
    uint64_t hash = mix(conflicts->threads[thread->slot].clock.hash,
                        2 * place + is_spinning(candidates, thread));
    bool deadline_matters =
        conflicts->program_reads_clock && fiber_readiness(thread->fiber) == FIBER_MAY_TIME_OUT;
    return deadline_matters ? mix(hash, (uint64_t)thread->fiber->deadline) : hash;
}

/* Lists the threads that pass C2 and C3, and returns the hash of the program's state.
 *
 * The search tries candidates in this order, so it is the one that gives the simplest schedules:
 * round-robin from the thread that was chosen last, and then any that would have to time out. */
static uint64_t list_candidates(Candidates *candidates)
{
    const Conflicts *conflicts = candidates->conflicts;
    uint32_t count = fiber_count();
    uint32_t first = 0;
    while (first < count && fiber_at(first)->number < candidates->last_chosen_number)
        first++;
    uint64_t state =
        conflicts->ended_hash + (conflicts->program_reads_clock ? (uint64_t)host.now_ns() : 0);
    bool has_timeouts = false;
    candidates->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        ScheduledThread *thread = run_thread_at((first + i) % count);
        Readiness readiness = fiber_readiness(thread->fiber);
        state += hash_thread(candidates, thread);
        has_timeouts |= readiness == FIBER_MAY_TIME_OUT;
        if (readiness == FIBER_READY && !would_only_block(conflicts, thread) &&
            !is_held_back(conflicts, thread) && !is_spinning(candidates, thread))
            candidates->list[candidates->count++] = thread;
    }
    /* C2 does not apply to these: a wait that times out ends, even if the lock is still held. */
    for (uint32_t i = 0; i < count && has_timeouts; i++) {
        ScheduledThread *thread = run_thread_at((first + i) % count);
        if (fiber_readiness(thread->fiber) == FIBER_MAY_TIME_OUT &&
            !is_spinning(candidates, thread))
            candidates->list[candidates->count++] = thread;
    }
    return state;
}

/* Of the threads that can run, the one that has not run for longest; or NULL. */
static ScheduledThread *least_recently_run(void)
{
    ScheduledThread *chosen = NULL;
    for (uint32_t i = 0; i < fiber_count(); i++) {
        ScheduledThread *thread = run_thread_at(i);
        if (fiber_readiness(thread->fiber) != FIBER_BLOCKED &&
            (!chosen || thread->ran_at < chosen->ran_at))
            chosen = thread;
    }
    return chosen;
}

static ScheduledThread *ask_strategy(Candidates *candidates, uint64_t state)
{
    const ScheduledThread *first = candidates->list[0];
    bool could_go_on = first == candidates->last_chosen &&
                       first->fiber->number == candidates->last_chosen_number &&
                       first->is_at_probe && first->action.kind != ACTION_YIELD;
    /* A worker that was held back could have returned earlier, with no preemption. */
    const Conflicts *conflicts = candidates->conflicts;
    for (uint32_t i = 0; i < candidates->count; i++)
        could_go_on &= !hints_is_resting(&conflicts->hints, candidates->list[i]);
    /* Equal states may have different thread ids, so the running thread is known by its hash. */
    uint32_t running = could_go_on ? (uint32_t)hash_thread(candidates, first) | 1 : 0;
    ChoicePoint point = {candidates->count, running, state};
    uint32_t index =
        candidates->strategy.choose(candidates->strategy.context, point, candidates->list);
    if (index == SEARCH_COVERED)
        run_end(candidates->run, VERDICT_CLEAN);
    return candidates->list[index == SEARCH_COVERED ? 0 : index];
}

static ScheduledThread *choose_thread(Candidates *candidates)
{
    for (uint32_t i = 0, count = fiber_count(); i < count; i++) {
        ScheduledThread *thread = run_thread_at(i);
        if (has_invisible_steps(candidates->conflicts, thread)) {
            bool ignores_arguments = candidates->strategy.ignores_arguments;
            data_of(candidates, thread)->symmetry_class =
                thread->steps == 0 ? symmetry_class_of(thread->thread, ignores_arguments) : 0;
            candidates->run->switch_is_eager = true;
            return thread;
        }
    }
    uint64_t state = list_candidates(candidates);
    if (candidates->count > 1)
        drop_unfair_candidates(candidates);
    if (candidates->count > 1 && candidates->strategy.uses_symmetry)
        drop_symmetric_candidates(candidates);

    /* With no candidate, the threads that C2 and C3 skipped run after all, one after another. Those
     * that can only block must do so, for the watchdog to find the deadlock. A spinning one may be
     * part-way through something that another is waiting for, such as holding a lock. */
    ScheduledThread *chosen =
        candidates->count > 0 ? ask_strategy(candidates, state) : least_recently_run();
    if (!chosen)
        return NULL;

    /* If other threads have used a lock since this one last ran, its loop may have gone round only
     * because that lock was held. Its earlier states then do not prove that it is spinning. */
    CandidatesThread *data = data_of(candidates, chosen);
    if (candidates->conflicts->locks_changed_at > chosen->ran_at)
        data->loop_hash_count = 0;
    data->symmetry_class = data->gave_way_at = 0;
    candidates->last_chosen = chosen;
    candidates->last_chosen_number = chosen->fiber->number;
    return chosen;
}

/* The Scheduler */

/* Rule C4, for a loop that has no choice point in it and would otherwise keep the CPU for ever. */
static ScheduledThread *check_fairness(Candidates *candidates, ScheduledThread *self)
{
    Run *run = candidates->run;
    ScheduledThread *longest = least_recently_run();
    if (run->moment - longest->ran_at <= starvation_limit(run))
        return self;
    note_omission(candidates, OMITTED_PERMANENTLY);
    run->switch_gives_way = true;
    return longest;
}

static ScheduledThread *on_choice_point(Candidates *candidates, ScheduledThread *self)
{
    const CandidatesThread *data = data_of(candidates, self);
    record_loop_state(candidates, self);
    bool yields = self->action.kind == ACTION_YIELD;
    if (yields || data->loop_hash_count % CHOICES_PER_YIELD == CHOICES_PER_YIELD - 1)
        count_yield(candidates, self);
    ScheduledThread *next = choose_thread(candidates);
    bool waits = is_held_back(candidates->conflicts, self) ||
                 hints_is_resting(&candidates->conflicts->hints, self);
    candidates->run->switch_gives_way =
        next != self && (yields || waits || is_spinning(candidates, self) || data->gave_way_at);
    return next;
}

static ScheduledThread *on_probe(void *context, ScheduledThread *self)
{
    Candidates *candidates = context;
    const Run *run = candidates->run;
    bool is_check_due = run->moment >= candidates->next_fairness_check;
    if (is_check_due)
        candidates->next_fairness_check = run->moment + starvation_limit(run);
    /* Most instructions have no action, so that is tested here, without a call. */
    if (self->action.kind != ACTION_NONE && conflicts_is_choice_point(candidates->conflicts, self))
        return on_choice_point(candidates, self);
    return is_check_due ? check_fairness(candidates, self) : self;
}

/* A wait that the thread could come straight back from, such as a sleep, counts as a yield. */
static ScheduledThread *on_block(void *context)
{
    Candidates *candidates = context;
    const Fiber *fiber = fiber_running();
    if (fiber && fiber_readiness(fiber) != FIBER_BLOCKED) {
        record_loop_state(candidates, fiber->data);
        count_yield(candidates, fiber->data);
    }
    return choose_thread(candidates);
}

static void on_start(void *context, const ScheduledThread *thread)
{
    Candidates *candidates = context;
    *data_of(candidates, thread) = (CandidatesThread){0};
    if (candidates->strategy.on_start)
        candidates->strategy.on_start(candidates->strategy.context, thread);
}

Scheduler candidates_scheduler(Candidates *candidates, const Conflicts *conflicts,
                               Strategy strategy)
{
    candidates->run = conflicts->run;
    candidates->conflicts = conflicts;
    candidates->strategy = strategy;
    candidates->last_chosen = NULL;
    candidates->last_chosen_number = 0;
    candidates->next_fairness_check = starvation_limit(conflicts->run);
    return (Scheduler){candidates, on_probe, on_block, on_start};
}
