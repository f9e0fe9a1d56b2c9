/* explain_prune.c: the rules that hide Steps, so that a failure's table fits on a lecture slide.
 * The *slice* is the Steps that the failure may depend on (explain_select.c).
 *
 * Some rules always apply, and the rest only while the table is too long; prune_slice, at the end,
 * gives their order.
 */
#include "vm/tools/explore/explain_selection.h"

#include "vm/tools/heap/address_order.h"

#define SLIDE_LINES   23u /* By count_table_lines, which ignores that source may be wrapped. */
#define NOTES_IN_LINE 2u  /* About this many fit. */
#define MOST_WRITERS  8u  /* Of a long streak's writing instructions, this many are shown. */
#define SHORT_LOOP    4u  /* Up to this many Steps at one instruction are all shown. */

/* A *streak* is one thread's accesses to one variable, with no other thread's between them. One of
 * up to this length is shown whole. The second limit is for a streak with interlocked operations,
 * since in an ABA problem the values in between are the point. */
#define SHORT_STREAK        4u
#define SHORT_ATOMIC_STREAK 12u

/* A needed Step stays. */
static void hide(Step *step)
{
    step->is_shown &= step->is_needed;
}

static bool is_take_or_release(const Step *step)
{
    return step->kind == STEP_TAKE || step->kind == STEP_RELEASE;
}

size_t count_table_lines(const Selection *selection)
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

/* Rules that always apply */

static bool could_explain_failure(const Selection *selection, const Step *step)
{
    bool is_wanted = selection->subjects[step->subject].is_wanted;
    if (step_is_access(step)) {
        /* A variable that has been in a conflict may be unchanged only because the writer is late.
         * The library has too many of those to show. */
        bool is_changing = step->location->is_shared && step->location->is_written;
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
        if (!is_in_slice(selection, step) || !could_explain_failure(selection, step))
            hide(step);
    }
}

typedef struct {
    Step *end; /* The variable's next Step, or NULL. */
    bool is_long;
    const Step *last, *last_write;
    const Step *leading_read; /* The first read since the write before the last, if any. */
} Streak;

static Streak find_streak(Step *first)
{
    Streak streak = {.end = first};
    const Step *read = NULL;
    uint32_t count = 0, short_count = SHORT_STREAK;
    for (; streak.end && streak.end->thread == first->thread; streak.end = streak.end->next) {
        if (!streak.end->is_shown)
            continue;
        count++;
        streak.last = streak.end;
        short_count = streak.last->kind == STEP_UPDATE ? SHORT_ATOMIC_STREAK : short_count;
        if (streak.last->kind == STEP_READ) {
            read = read ? read : streak.last;
        } else {
            streak.last_write = streak.last;
            streak.leading_read = read;
            read = NULL;
        }
    }
    streak.is_long = count > short_count;
    return streak;
}

/* Keeps the first and the last access, the first write by each instruction, and the last write with
 * the read that led to it. */
static void prune_streak(Step *first, Streak streak)
{
    const Op *writers[MOST_WRITERS];
    uint32_t writer_count = 0;
    const Step *skipped = NULL; /* Since the last shown Step: a write if any, or else a read. */
    for (Step *step = first; step != streak.end; step = step->next) {
        bool is_new_writer = step->kind != STEP_READ && writer_count < MOST_WRITERS;
        for (uint32_t i = 0; is_new_writer && i < writer_count; i++)
            is_new_writer = writers[i] != step->site;
        if (is_new_writer)
            writers[writer_count++] = step->site;
        else if (step != first && step != streak.leading_read && step != streak.last_write &&
                 step != streak.last)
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

static void prune_long_streaks(Selection *selection)
{
    for (uint32_t i = 1; i < selection->subject_count; i++) {
        for (Step *step = selection->subjects[i].first; step && step_is_access(step);) {
            Streak streak = find_streak(step);
            if (streak.is_long)
                prune_streak(step, streak);
            step = streak.end;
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

void prune_repeated_lines(Selection *selection)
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

void prune_double_reads(Selection *selection)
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

/* Rules for a table that is still too long */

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

/* Of the library's accesses, as inside a Dictionary, describes only those that are needed, and
 * the writes to their variables. The others still show the line that called the library. */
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
                                  : address_order(a->site, b->site);
}

static int compare_by_instruction_and_time(const void *left, const void *right)
{
    const Step *a = *(Step *const *)left, *b = *(Step *const *)right;
    int order = compare_by_instruction(a, b);
    return order ? order : address_order(a, b);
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
static void prune_locks_that_worked(Selection *selection)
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

void prune_slice(Selection *selection)
{
    static void (*const further_rules[])(Selection *) = {prune_loops, prune_scheduling,
                                                         prune_library_details, prune_known_values,
                                                         prune_locks_that_worked};
    prune_to_slice(selection);
    prune_long_streaks(selection);
    for (size_t i = 0;; i++) {
        prune_lock_pairs(selection);
        prune_repeated_lines(selection);
        prune_idle_threads(selection);
        prune_empty_jobs(selection);
        if (i == sizeof further_rules / sizeof *further_rules ||
            count_table_lines(selection) <= SLIDE_LINES)
            return;
        further_rules[i](selection);
    }
}
