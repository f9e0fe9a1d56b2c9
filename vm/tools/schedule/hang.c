/* hang.c: follows one round of a cycle, and finds the threads that are stuck in it. The top of
 * hang.h defines cycle, fair and stuck. */
#include "vm/tools/schedule/hang.h"

#include "vm/inspect/described.h"
#include "vm/inspect/report.h"
#include "vm/state/thread_list.h"
#include "vm/threads/ending.h"
#include "vm/threads/output.h"
#include "vm/tools/schedule/run.h"

/* A loop that reads the clock or the input may be waiting for a change there. So the count of such
 * reads goes into the hash, which then never repeats. */
uint64_t hang_hash_state(Run *run)
{
    state_begin(&run->hasher, &run->memory, true);
    state_add(&run->hasher, run->outside_reads);
    return state_end(&run->hasher);
}

static void begin_records(void)
{
    for (uint32_t i = 0; i < fiber_count(); i++) {
        ScheduledThread *thread = run_thread_at(i);
        thread->cycle = (CycleRecord){.steps_at_start = scheduled_completed_steps(thread),
                                      .endless_rounds_at_start = thread->endless_rounds};
    }
}

void hang_begin_cycle(Run *run, const ScheduledThread *self)
{
    run->cycle = (Cycle){CYCLE_UNDER_WAY, .hash_at_start = hang_hash_state(run)};
    run->schedule.cycle_start = scheduled_next_step(self);
    begin_records();
}

void hang_observe(Run *run)
{
    run->cycle.had_empty_buffers |= run->memory.pending_count == 0;
    run->cycle.had_stale_read |= run->memory.step.stale_write.thread != 0;
    for (uint32_t i = 0; i < fiber_count(); i++)
        run_thread_at(i)->cycle.could_run |= fiber_readiness(fiber_at(i)) != FIBER_BLOCKED;
}

/* Keeps the outermost loop that the thread goes round. That is in the lowest frame; and within one
 * frame, an outer loop's back edge comes later in the code. */
void hang_note_loop(ScheduledThread *self, const Op *edge)
{
    CycleRecord *record = &self->cycle;
    ptrdiff_t frame = scheduled_frame_slot(self);
    if (record->back_edge &&
        (frame > record->loop_frame || (frame == record->loop_frame && edge <= record->back_edge)))
        return;
    bool is_in_program = !method_is_library(op_function(edge)->method) && frame_is_traced(edge);
    record->back_edge = edge;
    record->loop_site = is_in_program ? edge : frame_site(self->thread);
    record->loop_frame = frame;
}

/* Who is stuck */

static bool has_run(const ScheduledThread *thread)
{
    return scheduled_completed_steps(thread) != thread->cycle.steps_at_start;
}

static bool is_in_endless_loop(const ScheduledThread *thread)
{
    return thread->endless_rounds != thread->cycle.endless_rounds_at_start;
}

/* Whether the thread is waiting for `other` to end, or to finish a task. */
static bool awaits_end_of(const ScheduledThread *thread, const ScheduledThread *other)
{
    const Wait *wait = has_run(thread) ? NULL : thread->thread->wait;
    if (wait && wait->kind == WAIT_JOIN)
        return object_of_header(wait->object) == (const Object *)other->thread->object;
    Dependencies all;
    described_list_dependencies(&all, wait ? described_awaited_by(thread->thread) : NULL);
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i].object && described_is_running(other->thread, all.items[i].object))
            return true;
    return false;
}

/* Marks those in an endless loop or in Sleep(Infinite), and then any that wait for a marked one. */
static void find_threads_meant_to_last(void)
{
    for (uint32_t i = 0; i < fiber_count(); i++) {
        ScheduledThread *thread = run_thread_at(i);
        const Wait *wait = thread->thread->wait;
        thread->cycle.is_meant_to_last =
            is_in_endless_loop(thread) || (wait && wait->kind == WAIT_SLEEP &&
                                           wait->deadline == DEADLINE_NEVER && !has_run(thread));
    }
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (uint32_t i = 0; i < fiber_count(); i++) {
            ScheduledThread *thread = run_thread_at(i);
            for (uint32_t j = 0; j < fiber_count() && !thread->cycle.is_meant_to_last; j++)
                if (run_thread_at(j)->cycle.is_meant_to_last &&
                    awaits_end_of(thread, run_thread_at(j)))
                    has_grown = thread->cycle.is_meant_to_last = true;
        }
    }
}

static bool is_stuck(const ScheduledThread *thread)
{
    return thread_is_foreground(thread->thread) && !thread->cycle.is_meant_to_last;
}

/* The report */

static void write_thread(const Report *report, const ScheduledThread *thread)
{
    Buffer *out = report->out;
    const Op *site = thread->cycle.loop_site;
    if (!has_run(thread)) {
        report_sleeper(report, thread->thread);
        return;
    }
    buffer_add_char(out, '\n');
    report_thread(out, thread->id);
    buffer_add_char(out, '\n');
    report_held_locks(report, thread->id);
    if (site) {
        buffer_printf(out, "  goes round the loop at %s:%u, %s\n", op_function(site)->method->file,
                      op_instruction(site)->place.line,
                      is_in_endless_loop(thread) ? "which is meant to run for ever"
                                                 : "and never takes its way out");
    }
    frame_write_stack(out, thread->thread);
}

/* Returns false, and writes nothing, if no thread is stuck. */
static bool report_hang(const char *what_happens)
{
    Buffer text = {0};
    uint32_t stuck_count = 0;
    thread_list_lock();
    find_threads_meant_to_last();
    for (uint32_t i = 0; i < fiber_count(); i++) {
        if (!is_stuck(run_thread_at(i)))
            continue;
        buffer_printf(&text, stuck_count++ ? " and " : "syncvm: hang: %s, with ", what_happens);
        report_thread(&text, run_thread_at(i)->id);
    }
    if (stuck_count > 0) {
        buffer_add_text(&text, " stuck\n");
        Report report = report_open(&text);
        for (uint32_t i = 0; i < fiber_count(); i++)
            if (!described_is_idle(run_thread_at(i)->thread))
                write_thread(&report, run_thread_at(i));
        report_likely_causes(&report);
        report_close(&report);
    }
    thread_list_unlock();
    if (stuck_count > 0) {
        log_tell_text(LOG_DEADLOCKED, 0, buffer_text(&text));
        runtime_write(STREAM_ERROR, &text);
    }
    return stuck_count > 0;
}

static bool is_confirmed(Run *run)
{
    const Cycle *cycle = &run->cycle;
    for (uint32_t i = 0; i < fiber_count(); i++)
        if (run_thread_at(i)->cycle.could_run && !has_run(run_thread_at(i)))
            return false;
    return cycle->had_empty_buffers && !cycle->had_stale_read && cycle->hash_at_start != 0 &&
           cycle->hash_at_start == hang_hash_state(run);
}

void hang_end_cycle(Run *run, const ScheduledThread *self)
{
    run->schedule.cycle_end = scheduled_next_step(self);
    run->cycle.state = !is_confirmed(run)                              ? CYCLE_NOT_CONFIRMED
                       : report_hang("the same steps repeat for ever") ? CYCLE_HANGS
                                                                       : CYCLE_HARMLESS;
    if (run->cycle.state == CYCLE_HANGS) {
        runtime_trap(self->thread, TRAP_HANG);
        run_end(run, VERDICT_HANG);
    } else if (run->most_steps) {
        run_end(run, VERDICT_CLEAN); /* Only a search sets a limit, and it has its answer. */
    }
}

bool hang_report_stall(void)
{
    begin_records();
    return report_hang("every thread sleeps for ever");
}
