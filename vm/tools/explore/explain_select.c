/* explain_select.c: chooses the Steps that a failure needs, so that its table fits on a slide.
 *
 * Some Steps are *needed* from the outset: the last ones of the thread that fails, the waits of a
 * deadlock, the cycle of a hang, the reorderings of weak memory, and those on both sides of a
 * preemption. A *backward slice* adds what they may depend on. Locals are not tracked, so a
 * thread's Step is taken to depend on all that it has read before. A read depends on every write to
 * its variable, since a write that was overwritten, or that came too late, is often the bug.
 *
 * The slice is then pruned. Some rules always apply, and the rest only while the table is too long.
 * A Step is in the table for as long as its `is_shown` stays true.
 */
#include "vm/tools/explore/explain_steps.h"

#define SLIDE_LINES      23u /* By count_lines, which does not know what source is wrapped. */
#define NOTES_IN_LINE    2u  /* About so many fit. */
#define MOST_SLIDE_STEPS 80u /* If the rules leave more than this, the least interesting go. */
#define NEEDED_IN_ROW    4u  /* How many Steps before a needed one, on its line, are looked at. */
#define MOST_CYCLE_STEPS 16u
#define MOST_WRITERS     8u /* Of the instructions that write in a long run, so many are shown. */
#define SHORT_LOOP       4u /* So many Steps of a thread at one instruction are all shown. */

/* So many accesses by one thread to one variable are all shown. The second limit is for a run with
 * interlocked operations, since in an ABA problem the values in between are the point. */
#define SHORT_RUN        4u
#define SHORT_ATOMIC_RUN 12u

/* What is known of a variable or a lock. */
typedef struct {
    Step *first;    /* Its Steps are linked from this one. */
    bool is_wanted; /* A Step of the slice reads the variable, or waits for the lock. */

    /* Of a lock, during prune_lock_pairs */
    Step *take; /* The Step that took it, while it is held. */
    bool is_waited_for;
} Subject;

typedef struct {
    Step *slice_end; /* The thread's Steps up to this one are in the slice. NULL for none. */
    Step *seen;      /* For a pass over the list to keep one of the thread's Steps in. */
} ThreadFacts;

typedef struct {
    Steps *steps;
    Step *first, *end; /* The list. */
    Subject *subjects; /* By Step.subject. Number 0 stands for no location. */
    uint32_t subject_count;
    ThreadFacts *threads; /* By id. */
    uint32_t thread_count;
    Step **sorted; /* Room for a pointer to each Step. */
    /* No read leads up to the failure. Its cause may be the order of threads, or the time. */
    bool has_unknown_cause;
} Selection;

static void hide(Step *step)
{
    step->is_shown &= step->is_needed;
}

static bool is_take_or_release(const Step *step)
{
    return step->kind == STEP_TAKE || step->kind == STEP_RELEASE;
}

static Step **seen_of(const Selection *selection, uint32_t thread)
{
    return &selection->threads[thread].seen;
}

static void clear_seen(Selection *selection)
{
    for (uint32_t i = 0; i < selection->thread_count; i++)
        selection->threads[i].seen = NULL;
}

/* Estimates the lines that the table would have now. */
static size_t count_lines(const Selection *selection)
{
    const size_t heading = 3, failure = 1;
    size_t lines = heading + failure + schedule_preemptions(&selection->steps->run->schedule);
    const Step *last = NULL;
    uint32_t notes = 0; /* In the present row. */
    for (const Step *step = selection->first; step < selection->end; step++) {
        if (!step->is_shown)
            continue;
        if (!last || !step_shares_row(last, step)) {
            lines += step->site != NULL;
            notes = 0;
        }
        lines += step->detail == DETAIL_FULL && notes++ % NOTES_IN_LINE == 0;
        last = step;
    }
    return lines;
}

/* Setting up */

static int compare_addresses(const void *a, const void *b)
{
    return ((uintptr_t)a > (uintptr_t)b) - ((uintptr_t)a < (uintptr_t)b);
}

static int compare_by_location(const void *left, const void *right)
{
    const Step *a = *(Step *const *)left, *b = *(Step *const *)right;
    return a->location != b->location ? compare_addresses(a->location, b->location)
                                      : compare_addresses(a, b);
}

/* Numbers the subjects, and links the Steps of each. */
static void link_subjects(Selection *selection)
{
    size_t count = 0;
    for (Step *step = selection->first; step < selection->end; step++)
        if (step->location)
            selection->sorted[count++] = step;
    qsort((void *)selection->sorted, count, sizeof(Step *), compare_by_location);
    selection->subject_count = 1;
    for (size_t i = 0; i < count; i++) {
        Step *step = selection->sorted[i];
        if (i > 0 && selection->sorted[i - 1]->location == step->location)
            selection->sorted[i - 1]->next = step;
        else
            selection->subjects[selection->subject_count++].first = step;
        step->subject = selection->subject_count - 1;
    }
}

/* Returns false if there is not enough memory. close_selection is due in any case. */
static bool open_selection(Selection *selection, Steps *steps)
{
    size_t count = steps->list.count;
    *selection = (Selection){steps, steps->list.items, .end = steps->list.items + count};
    uint32_t last_id = 0;
    for (const Step *step = selection->first; step < selection->end; step++) {
        last_id = step->thread > last_id ? step->thread : last_id;
        last_id = step->other > last_id ? step->other : last_id;
    }
    selection->thread_count = last_id + 1;
    selection->threads = calloc(selection->thread_count, sizeof(ThreadFacts));
    selection->subjects = calloc(count + 1, sizeof(Subject));
    selection->sorted = (Step **)calloc(count, sizeof(Step *));
    return selection->threads && selection->subjects && selection->sorted;
}

static void close_selection(Selection *selection)
{
    free(selection->threads);
    free(selection->subjects);
    free((void *)selection->sorted);
}

/* The Steps that are needed */

/* Marks the Step, and the accesses just before it on its line, such as a wait's condition. */
static void need_with_row(const Selection *selection, Step *last)
{
    last->is_needed = true;
    uint32_t count = 0;
    for (Step *step = last; step > selection->first && count < NEEDED_IN_ROW;) {
        step--;
        bool is_earlier_round =
            step->site == last->site && step->subject == last->subject && step->kind == last->kind;
        if (is_earlier_round || !step_shares_row(step, last))
            return;
        if (step->is_shown && step->detail == DETAIL_FULL) {
            step->is_needed |= step_is_access(step);
            count++;
        }
    }
}

/* The thread that runs last is the one that fails. Its last read is the likeliest cause. A take
 * just before the failure is needed too, or it would be pruned for guarding nothing. */
static void need_failure(Selection *selection)
{
    const Run *run = selection->steps->run;
    uint32_t thread = run->schedule.turns.items[run->schedule.turns.count - 1].thread;
    for (Step *step = selection->end; step > selection->first;) {
        if ((--step)->thread != thread)
            continue;
        if (!selection->threads[thread].slice_end)
            selection->threads[thread].slice_end = step;
        if (!step->is_shown || step->detail != DETAIL_FULL || !step->site)
            continue;
        if (step->kind == STEP_READ) {
            need_with_row(selection, step);
            return;
        }
        step->is_needed |= step + 1 == selection->end && step->kind == STEP_TAKE;
    }
    selection->has_unknown_cause = true;
}

/* A thread is stuck if its last Step is a wait. A join and an await are put into the slice but are
 * not needed, because the one is seldom the cause, and the other may have come to an end. */
static void need_deadlock(Selection *selection)
{
    clear_seen(selection);
    for (Step *step = selection->end; step > selection->first;) {
        ThreadFacts *thread = &selection->threads[(--step)->thread];
        if (!step->is_shown)
            continue;
        bool is_stuck = !thread->seen && step_is_wait(step);
        thread->seen = step;
        if (is_stuck && step->kind != STEP_WAIT_TO_JOIN)
            need_with_row(selection, step);
        if (!thread->slice_end && (is_stuck || step->kind == STEP_AWAIT))
            thread->slice_end = step;
    }
}

/* A long cycle has only its first Steps marked, and the rules decide on the rest. */
static void need_cycle(Selection *selection)
{
    uint32_t count = 0;
    for (Step *step = selection->first; step < selection->end; step++) {
        if (!step->is_in_cycle || !step->is_shown)
            continue;
        selection->threads[step->thread].slice_end = step;
        step->is_needed |= count++ < MOST_CYCLE_STEPS;
    }
}

/* Marks the last Step before each preemption, and the same thread's first Step after it. The
 * latter does not matter if the preemption only lets a new thread go first. */
static void need_preemptions(Selection *selection)
{
    const Turn *turns = selection->steps->run->schedule.turns.items;
    clear_seen(selection);
    for (Step *step = selection->first; step < selection->end; step++) {
        Step **before = seen_of(selection, step->thread);
        if (!step->is_shown)
            continue;
        if (*before && (*before)->turn != step->turn &&
            turn_was_preempted(&turns[(*before)->turn])) {
            (*before)->is_needed |= (*before)->site != NULL;
            step->is_needed |=
                step->site && step->kind != STEP_WAIT_TO_JOIN && (*before)->kind != STEP_START;
        }
        *before = step;
    }
    for (uint32_t i = 0; i < selection->thread_count; i++) {
        Step *last = *seen_of(selection, i);
        if (last && last->site && turn_was_preempted(&turns[last->turn]))
            last->is_needed = true;
    }
}

/* A thread may have read a variable just before a needed write to it, and have taken a wrong turn
 * that leaves the others waiting. Nothing that is stuck depends on that read, so it is marked here.
 */
static void need_early_reads(Selection *selection)
{
    for (uint32_t i = 1; i < selection->subject_count; i++)
        for (Step *step = selection->subjects[i].first; step->next; step = step->next)
            step->is_needed |= step->kind == STEP_READ && step->is_shown && step->has_conflicted &&
                               step->next->kind == STEP_WRITE && step->next->is_needed &&
                               step->next->thread != step->thread;
}

/* The slice */

static bool is_in_slice(const Selection *selection, const Step *step)
{
    const Step *end = selection->threads[step->thread].slice_end;
    return end && step <= end;
}

/* Whether the Step affects a thread, a variable or a lock that the slice depends on. */
static bool affects_slice(const Selection *selection, const Step *step)
{
    if (step->kind == STEP_START || step->kind == STEP_WAKE_OTHER) {
        const Step *end = selection->threads[step->other].slice_end;
        return end && step < end;
    }
    bool has_effect = step->kind == STEP_WRITE || step->kind == STEP_UPDATE ||
                      step->kind == STEP_TAKE || step->kind == STEP_PULSE_NOBODY;
    return has_effect && selection->subjects[step->subject].is_wanted;
}

static bool depends_on_subject(const Step *step)
{
    return step->kind == STEP_READ || step->kind == STEP_UPDATE ||
           step->kind == STEP_FAIL_TO_TAKE || step->kind == STEP_WAIT_FOR_PULSE ||
           (step->kind == STEP_WAIT_FOR_LOCK && step->is_needed);
}

/* Goes backwards over the list, again and again until the slice stops growing. If the list may
 * lack a link between threads, then every thread is taken. */
static void find_slice(Selection *selection)
{
    bool takes_all = selection->steps->has_dropped || selection->has_unknown_cause;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (Step *step = selection->end; step > selection->first;) {
            step--;
            if (!is_in_slice(selection, step)) {
                if (!step->is_needed && !takes_all && !affects_slice(selection, step))
                    continue;
                selection->threads[step->thread].slice_end = step;
                has_grown = true;
            }
            Subject *subject = &selection->subjects[step->subject];
            if (step->location && depends_on_subject(step) && !subject->is_wanted)
                subject->is_wanted = has_grown = true;
        }
    }
}

/* Pruning */

/* Whether a Step of the slice could help to explain the failure. */
static bool plays_part(const Selection *selection, const Step *step)
{
    bool is_wanted = selection->subjects[step->subject].is_wanted;
    if (step_is_access(step)) {
        /* A variable that has been in a conflict may be unchanged only because the writer is late.
         * The library has too many of those to show. */
        bool is_changing = step->location->is_shared && step->location->is_marked;
        return is_wanted && (is_changing || (step->has_conflicted && !step->is_in_library));
    }
    if (step->kind == STEP_PULSE_NOBODY)
        return is_wanted;
    return step->site || step->kind == STEP_NEW_JOB || step_is_wait(step);
}

/* A release is left to prune_lock_pairs. A thread's end says why another thread runs next. */
static void prune_to_slice(Selection *selection)
{
    for (Step *step = selection->first; step < selection->end; step++) {
        if (step->kind == STEP_RELEASE || step->kind == STEP_END)
            continue;
        if (!is_in_slice(selection, step) || !plays_part(selection, step))
            hide(step);
    }
}

/* One thread's accesses to one variable, with no other thread's between them. */
typedef struct {
    Step *end; /* The variable's next Step, or NULL. */
    bool is_long;
    const Step *last, *last_write;
    const Step *leading_read; /* The first read since the write before the last, if any. */
} AccessRun;

static AccessRun find_run(Step *first)
{
    AccessRun run = {.end = first};
    const Step *read = NULL;
    uint32_t count = 0, short_count = SHORT_RUN;
    for (; run.end && run.end->thread == first->thread; run.end = run.end->next) {
        if (!run.end->is_shown)
            continue;
        count++;
        run.last = run.end;
        short_count = run.last->kind == STEP_UPDATE ? SHORT_ATOMIC_RUN : short_count;
        if (run.last->kind == STEP_READ) {
            read = read ? read : run.last;
        } else {
            run.last_write = run.last;
            run.leading_read = read;
            read = NULL;
        }
    }
    run.is_long = count > short_count;
    return run;
}

/* Keeps the first and the last access, the first write by each instruction, and the last write with
 * the read that led to it. */
static void prune_run(Step *first, AccessRun run)
{
    const Op *writers[MOST_WRITERS];
    uint32_t writer_count = 0;
    const Step *skipped = NULL; /* Since the last shown Step: a write if any, or else a read. */
    for (Step *step = first; step != run.end; step = step->next) {
        bool is_new_writer = step->kind != STEP_READ && writer_count < MOST_WRITERS;
        for (uint32_t i = 0; is_new_writer && i < writer_count; i++)
            is_new_writer = writers[i] != step->site;
        if (is_new_writer)
            writers[writer_count++] = step->site;
        else if (step != first && step != run.leading_read && step != run.last_write &&
                 step != run.last)
            hide(step);

        if (!step->is_shown) {
            skipped = skipped && skipped->kind != STEP_READ ? skipped : step;
            continue;
        }
        bool repeats_read = skipped && step->kind == STEP_READ && skipped->site == step->site;
        if (!step->gap && (repeats_read || (skipped && skipped->kind != STEP_READ)))
            step->gap = GAP_REPEATS;
        skipped = NULL;
    }
}

static void prune_long_runs(Selection *selection)
{
    for (uint32_t i = 1; i < selection->subject_count; i++) {
        for (Step *step = selection->subjects[i].first; step && step_is_access(step);) {
            AccessRun run = find_run(step);
            if (run.is_long)
                prune_run(step, run);
            step = run.end;
        }
    }
}

/* Hides a take, the takes inside it, and its release if `release` is not NULL. */
static void hide_lock_pair(Step *take, const Step *release)
{
    for (Step *step = take; step && (!release || step <= release); step = step->next)
        if (is_take_or_release(step))
            hide(step);
}

/* A take and its release are shown together, if they guard a shown Step or keep another thread out.
 * The release that begins a Monitor.Wait guards that wait. */
static void prune_lock_pairs(Selection *selection)
{
    clear_seen(selection);
    for (uint32_t i = 0; i < selection->subject_count; i++)
        selection->subjects[i].take = NULL;
    for (Step *step = selection->first; step < selection->end; step++) {
        Subject *lock = &selection->subjects[step->subject];
        Step **last_shown = seen_of(selection, step->thread);
        if (step->kind == STEP_TAKE && !lock->take) {
            lock->take = step;
            lock->is_waited_for = false;
        } else if (step->kind == STEP_RELEASE && lock->take) {
            const Step *next = step->next;
            bool begins_wait = next && next->is_shown && next->kind == STEP_WAIT_FOR_PULSE;
            bool has_purpose = lock->is_waited_for || lock->take->is_needed || begins_wait ||
                               (*last_shown && *last_shown > lock->take);
            if (step->is_needed || (has_purpose && lock->take->is_shown))
                lock->take->is_shown = step->is_shown = true;
            else
                hide_lock_pair(lock->take, step);
            lock->take = NULL;
        } else if (step->kind == STEP_RELEASE && !is_in_slice(selection, step)) {
            hide(step);
        } else if (step->kind == STEP_WAIT_FOR_LOCK || step->kind == STEP_FAIL_TO_TAKE) {
            lock->is_waited_for |= step->is_shown;
        }
        if (step->is_shown && (step->kind != STEP_TAKE || step->is_needed))
            *last_shown = step;
    }
}

/* Whether the Step only says why the threads ran in the order that they did. */
static bool is_scheduling(const Step *step)
{
    return step->kind == STEP_START || step->kind == STEP_END || step->kind == STEP_PAUSE ||
           step->kind == STEP_NEW_JOB || step->kind == STEP_WAIT_TO_JOIN ||
           step->kind == STEP_WAIT_FOR_LOCK || (step_is_wait(step) && !step->site);
}

/* Sets each thread's `seen` to a shown Step that is more than scheduling, if it has one. A thread
 * that fails counts as having one. */
static void find_active_threads(Selection *selection)
{
    clear_seen(selection);
    for (Step *step = selection->first; step < selection->end; step++)
        if (step->is_shown && (step->is_needed || !is_scheduling(step)))
            *seen_of(selection, step->thread) = step;
    const Run *run = selection->steps->run;
    uint32_t last = run->schedule.turns.items[run->schedule.turns.count - 1].thread;
    if (selection->has_unknown_cause && last < selection->thread_count)
        *seen_of(selection, last) = selection->threads[last].slice_end;
}

static bool is_stuck_in_join(const Selection *selection, const Step *step)
{
    Verdict verdict = selection->steps->run->verdict;
    return (verdict == VERDICT_DEADLOCK || verdict == VERDICT_HANG) &&
           step->kind == STEP_WAIT_TO_JOIN && step == selection->threads[step->thread].slice_end;
}

/* Hides the threads that do nothing that is shown, and the Steps that start or join them. */
static void prune_idle_threads(Selection *selection)
{
    find_active_threads(selection);
    for (Step *step = selection->first; selection->has_unknown_cause && step < selection->end;
         step++)
        if (step->is_shown && step->site && step->kind == STEP_PAUSE)
            *seen_of(selection, step->thread) = step;
    for (Step *step = selection->first; step < selection->end; step++) {
        uint32_t about = step->other ? step->other : step->thread;
        if (is_scheduling(step) && !*seen_of(selection, about) &&
            !is_stuck_in_join(selection, step))
            hide(step);
    }
}

/* Hides the start of a job in which nothing is shown. */
static void prune_empty_jobs(Selection *selection)
{
    clear_seen(selection);
    for (Step *step = selection->end; step > selection->first;) {
        Step **later = seen_of(selection, (--step)->thread);
        if (step->kind == STEP_NEW_JOB) {
            if (!*later && !selection->has_unknown_cause)
                hide(step);
            *later = NULL;
        } else if (step->is_shown && step->site) {
            *later = step;
        }
    }
}

/* Of several Steps that would show nothing but the same line, one is enough. */
static void prune_repeated_lines(Selection *selection)
{
    const Step *last = NULL;
    for (Step *step = selection->first; step < selection->end; step++) {
        if (!step->is_shown)
            continue;
        if (step->detail == DETAIL_LINE && last && last->detail == DETAIL_LINE &&
            step_shares_row(last, step))
            step->is_shown = false;
        else
            last = step;
    }
}

/* Two reads in a row of one variable, as in `i * i`, would give the same note twice. */
static void prune_double_reads(Selection *selection)
{
    const Step *last = NULL;
    for (Step *step = selection->first; step < selection->end; step++) {
        if (!step->is_shown || step->detail != DETAIL_FULL)
            continue;
        if (last && last->kind == STEP_READ && step->kind == STEP_READ && !last->is_needed &&
            last->subject == step->subject && last->site != step->site &&
            step_shares_row(last, step))
            hide(step);
        last = step;
    }
}

/* Pruning a table that is still too long */

/* A start stays if its line is shown anyway. A join that is part of a deadlock stays too. */
static void prune_scheduling(Selection *selection)
{
    find_active_threads(selection);
    const Step *later = NULL;
    for (Step *step = selection->end; step > selection->first;) {
        step--;
        bool stays = step->kind == STEP_NEW_JOB ||
                     (step->kind == STEP_START && later && step_shares_row(step, later)) ||
                     (is_stuck_in_join(selection, step) && *seen_of(selection, step->thread));
        if (is_scheduling(step) && !stays)
            hide(step);
        later = step->is_shown ? step : later;
    }
}

/* Of the library's accesses, as inside a Dictionary, tells only those that are needed, and the
 * writes to their variables. The others still show the line that called the library. */
static void prune_library_details(Selection *selection)
{
    for (uint32_t i = 1; i < selection->subject_count; i++) {
        bool is_needed = false;
        for (const Step *step = selection->subjects[i].first; step; step = step->next)
            is_needed |= step->is_needed;
        for (Step *step = selection->subjects[i].first; step; step = step->next)
            if (step->is_in_library && step->site && step->detail == DETAIL_FULL &&
                !step->is_needed && (step->kind == STEP_READ || !is_needed))
                step->detail = DETAIL_LINE;
    }
}

/* Hides a read of the value that the same thread has just been shown to read or write. */
static void prune_known_values(Selection *selection)
{
    for (uint32_t i = 1; i < selection->subject_count; i++) {
        const Step *known = NULL;
        for (Step *step = selection->subjects[i].first; step; step = step->next) {
            if (step->kind == STEP_READ && step->detail == DETAIL_FULL && known &&
                known->thread == step->thread && known->turn == step->turn)
                hide(step);
            else if (step->is_shown || step->kind != STEP_READ)
                known = step->is_shown ? step : NULL;
        }
    }
}

static int compare_by_instruction(const Step *a, const Step *b)
{
    return a->thread != b->thread ? (a->thread > b->thread) - (a->thread < b->thread)
           : a->kind != b->kind   ? (a->kind > b->kind) - (a->kind < b->kind)
                                  : compare_addresses(a->site, b->site);
}

static int compare_by_instruction_and_time(const void *left, const void *right)
{
    const Step *a = *(Step *const *)left, *b = *(Step *const *)right;
    int order = compare_by_instruction(a, b);
    return order ? order : compare_addresses(a, b);
}

/* Of many Steps that a thread takes at one instruction, keeps the first and the last two. A call of
 * the library counts as one instruction, so the accesses that it makes are passed over here. */
static void prune_loops(Selection *selection)
{
    Step **sorted = selection->sorted;
    size_t count = 0;
    for (Step *step = selection->first; step < selection->end; step++)
        if (step->is_shown && !is_take_or_release(step) && step->kind != STEP_NEW_JOB &&
            !(step->is_in_library && step_is_access(step) && step->detail == DETAIL_FULL))
            sorted[count++] = step;
    qsort((void *)sorted, count, sizeof(Step *), compare_by_instruction_and_time);
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && compare_by_instruction(sorted[start], sorted[end]) == 0)
            end++;
        if (end - start <= SHORT_LOOP)
            continue;
        for (size_t i = start + 1; i + 2 < end; i++)
            hide(sorted[i]);
        if (!sorted[end - 2]->gap)
            sorted[end - 2]->gap = GAP_REPEATS;
    }
}

/* If the accesses that are shown are free of conflicts, the locks have done their job, and say
 * little. Each lock goes altogether or not at all, or a thread would seem to have forgotten it. */
static void prune_sound_locks(Selection *selection)
{
    for (const Step *step = selection->first; step < selection->end; step++)
        if (step->is_shown && step->has_conflicted && step->detail == DETAIL_FULL)
            return;
    for (uint32_t i = 1; i < selection->subject_count; i++) {
        bool stays = false;
        for (const Step *step = selection->subjects[i].first; step; step = step->next)
            stays |= (step->is_needed && is_take_or_release(step)) ||
                     (step->is_shown &&
                      (step->kind == STEP_WAIT_FOR_LOCK || step->kind == STEP_FAIL_TO_TAKE));
        if (!stays)
            hide_lock_pair(selection->subjects[i].first, NULL);
    }
}

/* The whole selection */

static void select_needed(Selection *selection)
{
    static void (*const further_rules[])(Selection *) = {prune_loops, prune_scheduling,
                                                         prune_library_details, prune_known_values,
                                                         prune_sound_locks};
    Verdict verdict = selection->steps->run->verdict;
    link_subjects(selection);
    prune_double_reads(selection); /* Before a line can make both of them needed. */
    need_cycle(selection);
    if (verdict == VERDICT_DEADLOCK || verdict == VERDICT_HANG)
        need_deadlock(selection);
    else if (verdict == VERDICT_ASSERTION || verdict == VERDICT_EXCEPTION)
        need_failure(selection);
    need_preemptions(selection);
    if (verdict == VERDICT_DEADLOCK || verdict == VERDICT_HANG)
        need_early_reads(selection);
    find_slice(selection);

    prune_to_slice(selection);
    prune_long_runs(selection);
    for (size_t i = 0;; i++) {
        prune_lock_pairs(selection);
        prune_repeated_lines(selection);
        prune_idle_threads(selection);
        prune_empty_jobs(selection);
        if (i == sizeof further_rules / sizeof *further_rules ||
            count_lines(selection) <= SLIDE_LINES)
            return;
        further_rules[i](selection);
    }
}

static size_t count_notes(const Selection *selection)
{
    size_t count = 0;
    for (const Step *step = selection->first; step < selection->end; step++)
        count += step->is_shown && step->detail == DETAIL_FULL;
    return count;
}

void steps_select(Steps *steps, bool shows_all)
{
    if (steps->list.count == 0)
        return;
    Selection selection;
    bool can_slice = open_selection(&selection, steps) && !shows_all;
    for (Step *step = selection.first; step < selection.end; step++)
        step->is_shown = step->is_needed || (step->detail != DETAIL_NONE && step_is_relevant(step));
    size_t most = EXPLAIN_MOST_STEPS;
    if (can_slice) {
        size_t full_size = count_lines(&selection) + count_notes(&selection);
        select_needed(&selection);
        steps->has_left_out |= count_lines(&selection) + count_notes(&selection) < full_size;
        most = MOST_SLIDE_STEPS;
        for (const Step *step = selection.first; step < selection.end; step++)
            most += step->is_needed && most < EXPLAIN_MOST_STEPS;
    } else {
        prune_repeated_lines(&selection);
    }
    close_selection(&selection);
    steps_keep_shown(steps);
    steps_keep_most_interesting(steps, most);
}
