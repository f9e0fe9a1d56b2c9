/* explain_select.c: chooses the Steps that a failure needs, so that its table fits on a slide.
 *
 * Some Steps are *needed* from the outset: the last ones of the thread that fails, the waits of a
 * deadlock, the cycle of a hang, the reorderings of weak memory, and those on both sides of a
 * preemption. A *backward slice* adds what they may depend on. Locals are not tracked, so a
 * thread's Step is taken to depend on all that it has read before. A read depends on every write to
 * its variable, since a write that was overwritten, or that came too late, is often the bug.
 *
 * explain_prune.c then hides the Steps outside the slice, and those in it that say little.
 */
#include "vm/tools/explore/explain_selection.h"

#include "vm/tools/heap/address_order.h"

#define MOST_SLIDE_STEPS 80u /* If pruning leaves more than this, the least interesting go. */
#define NEEDED_IN_ROW    4u  /* How many Steps before a needed one, on its line, are looked at. */
#define MOST_CYCLE_STEPS 16u /* How many Steps of a hang's cycle are needed. */

/* Setting up */

static int compare_by_location(const void *left, const void *right)
{
    const Step *a = *(Step *const *)left, *b = *(Step *const *)right;
    return a->location != b->location ? address_order(a->location, b->location)
                                      : address_order(a, b);
}

/* A *subject* is a variable or a lock. This numbers them, and links the Steps of each. */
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

/* The whole selection */

static void select_needed(Selection *selection)
{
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
    prune_slice(selection);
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
        size_t full_size = count_table_lines(&selection) + count_notes(&selection);
        select_needed(&selection);
        steps->has_left_out |= count_table_lines(&selection) + count_notes(&selection) < full_size;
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
