/* keys.c: works out the history key and the state key of keys.h. */
#include "vm/tools/explore/keys.h"

#include "vm/tools/schedule/mix.h"

/* If the program reads the clock, the time is part of the state. But then a loop that sleeps would
 * never repeat a state, so the time is left out once it has moved this often without being read. A
 * search of such a program is never called complete. */
#define MOST_PAUSES_TIMED 16u

static uint64_t hash_deadline(const ScheduledThread *thread)
{
    return fiber_readiness(thread->fiber) == FIBER_MAY_TIME_OUT ? (uint64_t)thread->fiber->deadline
                                                                : 0;
}

/* What the thread has observed, and how far it has come. Unless the program polls, to be blocked in
 * an Enter is the same as to be just before that Enter. */
static uint64_t hash_history(const Conflicts *conflicts, const ScheduledThread *thread)
{
    bool is_entering = !thread->is_at_probe && thread->action.kind == ACTION_ENTER &&
                       !conflicts_is_polled(conflicts, thread);
    uint64_t steps = is_entering ? thread->steps - 1 : thread->steps;
    bool is_between_instructions = thread->is_at_probe || is_entering;
    uint64_t place = 2 * steps + is_between_instructions; /* The two, packed into one number. */
    uint64_t hash = mix(conflicts->threads[thread->slot].clock.hash, place);
    return conflicts->program_reads_clock ? mix(hash, hash_deadline(thread)) : hash;
}

/* A sum is the same in any order of the threads. */
uint64_t key_of_history(const Conflicts *conflicts)
{
    uint64_t sum =
        conflicts->ended_hash + (conflicts->program_reads_clock ? (uint64_t)host.now_ns() : 0);
    for (uint32_t i = 0; i < fiber_count(); i++)
        sum += hash_history(conflicts, run_thread_at(i));
    return mix(sum, 0) | 1;
}

uint64_t key_of_state(const Conflicts *conflicts, const ChoicePoint *point, uint64_t extra)
{
    Run *run = conflicts->run;
    StateHasher *hasher = &run->hasher;
    bool is_timed = (conflicts->caveats & CAVEAT_CLOCK) &&
                    conflicts->pauses_since_clock_read <= MOST_PAUSES_TIMED;
    state_begin(hasher, &run->memory, conflicts->program_polls);
    for (uint32_t i = 0; i < fiber_count(); i++) {
        const ScheduledThread *thread = run_thread_at(i);
        const HintsThread *hints = &conflicts->hints.threads[thread->slot];
        uint64_t least = hints->hint == HINT_AWAITS ? (uint64_t)hints->least : 0;
        state_add(hasher, least << 8 | (uint64_t)hints->hint << 2 | (uint64_t)hints->is_known << 1 |
                              (conflicts->threads[thread->slot].locks_held > 0));
        if (is_timed)
            state_add(hasher, hash_deadline(thread));
    }
    state_add(hasher, is_timed ? (uint64_t)host.now_ns() : 0);
    state_add(hasher, run->outside_reads << 1 | conflicts->hints.has_worker_returned);
    state_add(hasher, point->is_of_reordering ? point->list[0].thread->id : 0);
    state_add(hasher, extra);
    footprints_hash(&conflicts->footprints, hasher);
    return state_end(hasher);
}
