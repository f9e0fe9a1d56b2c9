/* candidates.c: works out which threads `syncvm explore` should try next, by the rules C1 to C5 of
 * candidates.h.
 *
 * Each thread runs on a *fiber*, one at a time. A *probe* is the pause before an instruction, and a
 * *moment* is a count of the instructions run so far. A program *polls* if it can ask how far
 * another thread has come, as with TryEnter or IsAlive. A *choice point* is a place where the
 * search may switch threads, and the *candidates* are the threads worth trying there.
 */
#include "vm/tools/explore/candidates.h"

#include "sync/monitor.h"
#include "vm/inspect/deadlock.h"
#include "vm/tools/schedule/mix.h"

#define FREE_YIELDS       8u  /* C4 ignores this many, so a few sleeps or retries force no order. */
#define CHOICES_PER_YIELD 32u /* This many choice points with nothing changed count as a yield. */

/* Rule C3 samples the state once in STEPS_PER_SAMPLE instructions. A large state is slow to hash,
 * so each word of it adds STEPS_PER_WORD to the gap. Even so, a schedule that reaches its step
 * limit has had about FEWEST_SAMPLES. */
#define STEPS_PER_SAMPLE 1024u
#define STEPS_PER_WORD   4u
#define FEWEST_SAMPLES   8u

static CandidatesThread *data_of(Candidates *candidates, const ScheduledThread *thread)
{
    return &candidates->threads[thread->slot];
}

/* Rule C1: run a thread at once if its next steps are invisible to the others. */

/* Three kinds of thread have such steps: one that has yet to begin; one that was held back until a
 * task was complete, which it now is; and one whose Join is over, unless the program polls, and so
 * could see that the thread has stopped waiting. */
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

/* The thread whose lock this one needs next, or that it is joining; or NULL. */
static const ScheduledThread *awaited_by(const ScheduledThread *thread)
{
    const Thread *joined = thread->thread->wait ? deadlock_awaited_by(thread->thread) : NULL;
    uint32_t id = conflicts_wants_held_lock(thread)
                      ? monitor_owner(object_header(thread->action.object))
                  : joined ? joined->sync.id
                           : 0;
    for (uint32_t i = 0; id && i < fiber_count(); i++)
        if (run_thread_at(i)->id == id)
            return run_thread_at(i);
    return NULL;
}

/* Whether the thread's wait for a lock would be part of a cycle of waits. Then it is not skipped
 * but run at once, since the watchdog sees a deadlock only among threads that have blocked. */
static bool would_block_in_cycle(const Conflicts *conflicts, const ScheduledThread *thread)
{
    if (fiber_readiness(thread->fiber) != FIBER_READY || !would_only_block(conflicts, thread))
        return false;
    const ScheduledThread *other = awaited_by(thread);
    for (uint32_t length = 1; other && other != thread && length < fiber_count(); length++)
        other = awaited_by(other);
    return other == thread;
}

/* Rules H1 and H2 of hints.h. */
static bool is_held_back(const Conflicts *conflicts, const ScheduledThread *thread)
{
    const Hints *hints = &conflicts->hints;
    if (conflicts_awaits_task(conflicts, thread))
        return !hints_is_wait_over(hints, thread);
    return hints_is_resting(hints, thread) && !hints_may_workers_return(hints);
}

/* Rule C3: make a choice point in a loop that has none. */

/* A thread that has not run for more instructions than this is starved. It is usually as long as
 * two round-robin runs of the program. */
static uint64_t starvation_limit(const Candidates *candidates)
{
    return candidates->step_limit / 5;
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

static void restart_loop_detector(Candidates *candidates)
{
    uint64_t now = candidates->conflicts->run->moment;
    candidates->loop = (LoopDetector){now, now + STEPS_PER_SAMPLE, .samples_per_save = 1};
}

/* Takes a sample, and returns whether it equals the saved one. Which state is sampled next depends
 * only on this one, so if the run goes round a cycle, the samples do too. A sample that has
 * repeated stays saved, so that the next round has its choice point at the same state. */
static bool has_state_repeated(Candidates *candidates, const ScheduledThread *self)
{
    Run *run = candidates->conflicts->run;
    LoopDetector *loop = &candidates->loop;
    state_begin(&run->hasher, &run->memory, false);
    state_add(&run->hasher, mix(self->id, run->outside_reads));
    uint64_t hash = state_end(&run->hasher);
    uint64_t more = STEPS_PER_WORD * run->hasher.words,
             most = candidates->step_limit / FEWEST_SAMPLES;
    loop->next_sample_at =
        run->moment + STEPS_PER_SAMPLE + (hash != 0 && more > most ? most : more);
    if (hash != 0 && hash == loop->saved_hash) {
        loop->samples_per_save = UINT64_MAX;
        return true;
    }
    if (++loop->samples_since_saved == loop->samples_per_save) {
        loop->saved_hash = hash;
        loop->samples_since_saved = 0;
        loop->samples_per_save *= 2;
    }
    return false;
}

static bool needs_choice_in_loop(Candidates *candidates, const ScheduledThread *self)
{
    uint64_t now = candidates->conflicts->run->moment;
    if (!self->has_looped || now < candidates->loop.next_sample_at)
        return false;
    return has_state_repeated(candidates, self) ||
           (now - candidates->loop.started_at > starvation_limit(candidates) &&
            now - least_recently_run()->ran_at > starvation_limit(candidates));
}

/* Rule C4: be fair to a thread that is waiting to run. */

/* Call this at each of the thread's choice points. A thread has *given way* if it has yielded more
 * than FREE_YIELDS times while nothing has changed that could end a spin loop. */
static void count_yields(Candidates *candidates, const ScheduledThread *self, bool yields)
{
    const Conflicts *conflicts = candidates->conflicts;
    CandidatesThread *data = data_of(candidates, self);
    if (data->changes_seen != conflicts->changes)
        data->idle_choices = data->idle_yields = 0;
    data->changes_seen = conflicts->changes;
    yields |= ++data->idle_choices % CHOICES_PER_YIELD == 0;
    if (yields && ++data->idle_yields > FREE_YIELDS && !candidates->strategy.ignores_yields)
        data->gave_way_at = conflicts->run->moment;
}

/* The candidate that has waited longest is always fair. If it is starved, no other is. Otherwise a
 * candidate is unfair if it has given way since that one last ran. */
static void mark_unfair_candidates(Candidates *candidates)
{
    Candidate *list = candidates->list;
    const ScheduledThread *longest = list[0].thread;
    for (uint32_t i = 1; i < candidates->count; i++)
        longest = list[i].thread->ran_at < longest->ran_at ? list[i].thread : longest;
    bool is_starved =
        candidates->conflicts->run->moment - longest->ran_at > starvation_limit(candidates);
    for (uint32_t i = 0; i < candidates->count; i++)
        list[i].is_unfair =
            list[i].thread != longest &&
            (is_starved || data_of(candidates, list[i].thread)->gave_way_at > longest->ran_at);
}

/* Rule C5: one of several similar threads can stand for them all. */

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

static bool is_symmetric(Candidates *candidates, const Candidate *candidate, uint32_t usual_count)
{
    uint64_t class = data_of(candidates, candidate->thread)->symmetry_class;
    for (uint32_t i = 0; class && !candidates->strategy.ignores_symmetry && i < usual_count; i++)
        if (data_of(candidates, candidates->list[i].thread)->symmetry_class == class)
            return true;
    return false;
}

/* Choosing a thread */

static void add_candidate(Candidates *candidates, ScheduledThread *thread)
{
    candidates->list[candidates->count++] = (Candidate){thread, .name = thread->stable_id};
}

/* Lists the threads that pass C2, in the order that gives the simplest schedules: round-robin from
 * the thread that was chosen last, and then any that would have to time out. */
static void list_candidates(Candidates *candidates)
{
    const Conflicts *conflicts = candidates->conflicts;
    uint32_t count = fiber_count();
    uint32_t first = 0;
    while (first < count && fiber_at(first)->number < candidates->last_chosen_number)
        first++;
    bool has_timeouts = false;
    candidates->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        ScheduledThread *thread = run_thread_at((first + i) % count);
        Readiness readiness = fiber_readiness(thread->fiber);
        has_timeouts |= readiness == FIBER_MAY_TIME_OUT;
        if (readiness == FIBER_READY && !would_only_block(conflicts, thread) &&
            !is_held_back(conflicts, thread))
            add_candidate(candidates, thread);
    }
    /* C2 does not apply to these: a wait that times out ends, even if the lock is still held. */
    for (uint32_t i = 0; i < count && has_timeouts; i++)
        if (fiber_readiness(fiber_at((first + i) % count)) == FIBER_MAY_TIME_OUT)
            add_candidate(candidates, run_thread_at((first + i) % count));
}

/* Moves the unfair and the symmetric candidates to the end, and counts the others. */
static uint32_t put_usual_first(Candidates *candidates)
{
    uint32_t usual_count = 0, unusual_count = 0;
    mark_unfair_candidates(candidates);
    for (uint32_t i = 0; i < candidates->count; i++) {
        Candidate candidate = candidates->list[i];
        candidate.is_symmetric = is_symmetric(candidates, &candidate, usual_count);
        if (candidate.is_unfair || candidate.is_symmetric)
            candidates->unusual[unusual_count++] = candidate;
        else
            candidates->list[usual_count++] = candidate;
    }
    memcpy(&candidates->list[usual_count], candidates->unusual, unusual_count * sizeof(Candidate));
    return usual_count;
}

/* If the thread that was chosen last could go on, to choose any other is a preemption. */
static void mark_preemptions(Candidates *candidates)
{
    const ScheduledThread *first = candidates->list[0].thread;
    bool could_go_on = first == candidates->last_chosen &&
                       first->fiber->number == candidates->last_chosen_number &&
                       first->is_at_probe && first->action.kind != ACTION_YIELD;
    /* A worker that was held back could have returned earlier, with no preemption. */
    for (uint32_t i = 0; i < candidates->count; i++)
        could_go_on &= !hints_is_resting(&candidates->conflicts->hints, candidates->list[i].thread);
    for (uint32_t i = 1; i < candidates->count; i++)
        candidates->list[i].is_preemption = could_go_on;
}

static const Candidate *ask_strategy(Candidates *candidates, ChoicePoint point)
{
    point.list = candidates->list;
    point.count = candidates->count;
    uint32_t index = candidates->strategy.choose(candidates->strategy.context, &point);
    if (index == CHOICE_END_RUN)
        run_end(candidates->conflicts->run, VERDICT_CLEAN);
    if (point.count > 1)
        restart_loop_detector(candidates);
    return &candidates->list[index == CHOICE_END_RUN ? 0 : index];
}

static ScheduledThread *choose_thread(Candidates *candidates, bool is_in_loop)
{
    Conflicts *conflicts = candidates->conflicts;
    conflicts->run->switch_gives_way = false;
    for (uint32_t i = 0, count = fiber_count(); i < count; i++) {
        ScheduledThread *thread = run_thread_at(i);
        if (has_invisible_steps(conflicts, thread)) {
            bool ignores_arguments = candidates->strategy.ignores_arguments;
            data_of(candidates, thread)->symmetry_class =
                thread->steps == 0 ? symmetry_class_of(thread->thread, ignores_arguments) : 0;
            conflicts->run->switch_is_eager = true;
            footprints_switch(&conflicts->footprints, false);
            return thread;
        }
    }
    list_candidates(candidates);
    for (uint32_t i = 0; candidates->count < fiber_count() && i < fiber_count(); i++)
        if (would_block_in_cycle(conflicts, run_thread_at(i)))
            return run_thread_at(i);
    /* With no candidate, the threads that C2 skipped run after all, one after another. They must
     * block, for the watchdog to find the deadlock. */
    ScheduledThread *chosen =
        candidates->count > 0 ? candidates->list[0].thread : least_recently_run();
    if (!chosen)
        return NULL;
    if (candidates->count > 1 || (candidates->count == 1 && is_in_loop)) {
        ChoicePoint point = {.usual_count = put_usual_first(candidates), .is_in_loop = is_in_loop};
        mark_preemptions(candidates);
        chosen = ask_strategy(candidates, point)->thread;
    }
    CandidatesThread *data = data_of(candidates, chosen);
    data->symmetry_class = data->gave_way_at = 0;
    candidates->last_chosen = chosen;
    candidates->last_chosen_number = chosen->fiber->number;
    footprints_switch(&conflicts->footprints, true);
    return chosen;
}

/* The Scheduler */

static ScheduledThread *on_probe(void *context, ScheduledThread *self)
{
    Candidates *candidates = context;
    const Conflicts *conflicts = candidates->conflicts;
    Run *run = conflicts->run;
    bool is_in_loop = needs_choice_in_loop(candidates, self);
    /* Most instructions have no action, so that is tested here, without a call. */
    if (!is_in_loop &&
        (self->action.kind == ACTION_NONE || !conflicts_is_choice_point(conflicts, self)))
        return self;
    CandidatesThread *data = data_of(candidates, self);
    bool yields = self->action.kind == ACTION_YIELD;
    count_yields(candidates, self, yields);
    data->gave_way_at = is_in_loop ? run->moment : data->gave_way_at;
    ScheduledThread *next = choose_thread(candidates, is_in_loop);
    bool waits = is_held_back(conflicts, self) || hints_is_resting(&conflicts->hints, self);
    run->switch_gives_way =
        next != self && (run->switch_gives_way || yields || waits || data->gave_way_at);
    return next;
}

/* A wait that the thread could come straight back from, such as a sleep, counts as a yield. */
static ScheduledThread *on_block(void *context)
{
    Candidates *candidates = context;
    const Fiber *fiber = fiber_running();
    if (fiber && fiber_readiness(fiber) != FIBER_BLOCKED)
        count_yields(candidates, fiber->data, true);
    return choose_thread(candidates, false);
}

/* Under weak memory. Only an access that has been in a conflict is worth reordering, and only just
 * before a choice point can it matter that a write drains. After a drain, there is a new choice. */
static void on_step(void *context, ScheduledThread *self)
{
    Candidates *candidates = context;
    Run *run = candidates->conflicts->run;
    if (self->action.kind == ACTION_NONE || !conflicts_is_choice_point(candidates->conflicts, self))
        return;
    Reordering possible[MOST_REORDERINGS];
    const Reordering *chosen;
    do {
        uint32_t count = memory_list_reorderings(&run->memory, self, possible);
        for (uint32_t i = 0; i <= count; i++)
            candidates->list[i] = (Candidate){self, i, .reordering = i ? &possible[i - 1] : NULL};
        candidates->count = count + 1;
        ChoicePoint point = {.usual_count = count + 1, .is_of_reordering = true};
        chosen = count > 0 ? ask_strategy(candidates, point)->reordering : NULL;
    } while (chosen && run_reorder(run, self, *chosen) && chosen->kind == REORDER_DRAIN);
    if (memory_may_reorder(self) || self->action.kind == ACTION_UPDATE)
        run_reorder(run, self, (Reordering){.kind = REORDER_KEEP});
}

static void on_start(void *context, const ScheduledThread *thread)
{
    Candidates *candidates = context;
    *data_of(candidates, thread) = (CandidatesThread){0};
    if (candidates->strategy.on_start)
        candidates->strategy.on_start(candidates->strategy.context, thread);
}

void candidates_run(Candidates *candidates, Strategy strategy)
{
    Run *run = candidates->conflicts->run;
    candidates->strategy = strategy;
    candidates->last_chosen = NULL;
    candidates->last_chosen_number = 0;
    run->moment = 0;
    run->most_steps = candidates->step_limit;
    restart_loop_detector(candidates);
    conflicts_run(candidates->conflicts,
                  (Scheduler){candidates, on_probe, on_block, on_start,
                              run->memory.model == MEMORY_SC ? NULL : on_step});
}

uint32_t candidates_find(const ChoicePoint *point, uint32_t name)
{
    for (uint32_t i = 0; i < point->count; i++)
        if (point->list[i].name == name)
            return i;
    return CHOICE_END_RUN;
}
