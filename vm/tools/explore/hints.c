/* hints.c: follows the hints that the class library gives, for the rules of hints.h. */
#include "vm/tools/explore/hints.h"

static bool is_before(const Hints *hints, const ScheduledThread *thread, Hint hint, ActionKind kind)
{
    return hints->threads[thread->slot].hint == hint && thread->action.kind == kind;
}

bool hints_is_awaiting(const Hints *hints, const ScheduledThread *thread)
{
    return is_before(hints, thread, HINT_AWAITS, ACTION_READ) && thread->action.is_volatile;
}

bool hints_is_wait_over(const Hints *hints, const ScheduledThread *thread)
{
    return target_load(thread->action.target) >= hints->threads[thread->slot].least;
}

bool hints_is_resting(const Hints *hints, const ScheduledThread *thread)
{
    return is_before(hints, thread, HINT_RESTS, ACTION_ENTER) &&
           hints->pool_view != POOL_NUMBERS_SEEN;
}

bool hints_may_workers_return(const Hints *hints)
{
    for (uint32_t i = 0; hints->pool_view != POOL_UNSEEN && i < fiber_count(); i++)
        if (is_before(hints, run_thread_at(i), HINT_QUEUES, ACTION_ENTER))
            return true;
    return false;
}

void hints_begin(Hints *hints, const ScheduledThread *thread, const ScheduledThread *parent)
{
    bool is_main_or_worker = !parent || hints->threads[parent->slot].hint == HINT_QUEUES;
    hints->threads[thread->slot] = (HintsThread){.is_known = !is_main_or_worker};
}

/* Records a hint, and returns how much of the pool it shows the program to see. */
static PoolView take_hint(HintsThread *own, const Value *arguments, bool holds_lock)
{
    int64_t hint = arguments[0].integer;
    if (hint == HINT_COUNTS_WORKERS)
        return POOL_NUMBERS_SEEN;
    if (hint == HINT_TELLS_WORKERS_APART)
        return POOL_WORKERS_SEEN;
    own->hint = (Hint)hint;
    own->least = arguments[1].integer;
    bool differs_from_new = hint == HINT_RESTS && (own->is_known || holds_lock);
    return differs_from_new ? POOL_WORKERS_SEEN : POOL_UNSEEN;
}

bool hints_follow(Hints *hints, const ScheduledThread *self, bool holds_lock)
{
    HintsThread *own = &hints->threads[self->slot];
    bool returns = is_before(hints, self, HINT_RESTS, ACTION_ENTER);
    hints->has_worker_returned |= returns;
    own->is_known |= self->action.kind == ACTION_IDENTITY;
    bool awaits = hints_is_awaiting(hints, self);
    hints->has_awaited_early |= awaits && !hints_is_wait_over(hints, self);
    if (returns || awaits)
        own->hint = HINT_NONE;
    if (self->action.kind != ACTION_HINT)
        return false;
    PoolView view = take_hint(own, self->thread->mutator.top - 2, holds_lock);
    if (view <= hints->pool_view)
        return false;
    hints->pool_view = view;
    return true;
}
