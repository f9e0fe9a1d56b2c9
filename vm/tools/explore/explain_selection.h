/* explain_selection.h: the state of choosing the Steps for a failure's table. explain_select.c
 * finds the *slice*, the Steps that the failure may depend on, and explain_prune.c then cuts it
 * down. A Step is in the table for as long as its `is_shown` stays true.
 */
#ifndef VM_TOOLS_EXPLORE_EXPLAIN_SELECTION_H
#define VM_TOOLS_EXPLORE_EXPLAIN_SELECTION_H

#include "vm/tools/explore/explain_steps.h"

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
    Step *seen;      /* Scratch: a Step of the thread's that the present pass has met. */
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

static inline Step **seen_of(const Selection *selection, uint32_t thread)
{
    return &selection->threads[thread].seen;
}

static inline void clear_seen(Selection *selection)
{
    for (uint32_t i = 0; i < selection->thread_count; i++)
        selection->threads[i].seen = NULL;
}

static inline bool is_in_slice(const Selection *selection, const Step *step)
{
    const Step *end = selection->threads[step->thread].slice_end;
    return end && step <= end;
}

/* explain_prune.c */

/* Estimates the lines that the table would have now. */
size_t count_table_lines(const Selection *selection);

/* Two reads in a row of one variable, as in `i * i`, would give the same note twice. */
void prune_double_reads(Selection *selection);

/* Of several Steps that would show nothing but the same line, one is enough. */
void prune_repeated_lines(Selection *selection);

/* Hides what is outside the slice, and then prunes until the table fits or no rule is left. */
void prune_slice(Selection *selection);

#endif
