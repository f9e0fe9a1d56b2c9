/* show_analysis.c: the command `!analyze`, which says why the program is dead or stuck, and which
 * commands to try next.
 *
 * Each explain_ function looks for one cause. If it finds that, it writes a verdict, a line for
 * each thread that is involved, and the advice; and returns true. The surest causes come first.
 */
#include "vm/inspect/deadlock.h"
#include "vm/inspect/described.h"
#include "vm/inspect/value_text.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/threads/ending.h"
#include "vm/tools/debug/activity.h"
#include "vm/tools/debug/command.h"

#define MOST_THREADS_LISTED 6u

typedef bool ThreadTest(const Thread *thread);

static bool reads_input(const Thread *thread)
{
    return activity_is_in_builtin(thread, EFFECT_READS_INPUT);
}

/* False for a thread that only waits to be given work, as in the pool or the REPL. */
static bool is_at_work(const Thread *thread)
{
    if (!thread->ip->position)
        return !runtime.options.is_interactive;
    if (activity_awaits_line(thread))
        return false;
    return !thread->wait || (thread->wait->kind != WAIT_WORK && !described_is_idle(thread));
}

static bool is_running(const Thread *thread)
{
    return is_at_work(thread) && !thread->wait && !reads_input(thread);
}

static bool waits_for_lock(const Thread *thread)
{
    return deadlock_is_stuck(thread) && thread->wait->kind == WAIT_LOCK &&
           deadlock_awaited_by(thread);
}

static bool waits_for_library(const Thread *thread)
{
    return is_at_work(thread) && thread->wait && described_awaited_by(thread);
}

static const Thread *find_thread(ThreadTest *test)
{
    for (uint32_t i = 0; i < thread_list_count(); i++)
        if (test(thread_list_at(i)))
            return thread_list_at(i);
    return NULL;
}

static uint32_t number_of(const Thread *thread)
{
    return debugger_number_of(thread->sync.id);
}

static void write_thread_and_site(Buffer *out, const Thread *thread)
{
    report_thread(out, thread->sync.id);
    const Op *site = frame_site(thread);
    if (site && frame_is_traced(site))
        buffer_printf(out, " at %s:%u", op_function(site)->method->file,
                      op_instruction(site)->place.line);
}

static void write_thread(const Report *report, const Thread *thread)
{
    buffer_add_text(report->out, "  ");
    write_thread_and_site(report->out, thread);
    buffer_add_char(report->out, ' ');
    if (!is_at_work(thread))
        buffer_add_text(report->out, "is idle\n");
    else if (thread->wait)
        report_wait_in_full(report, thread);
    else
        buffer_add_text(report->out, reads_input(thread) ? "waits for input\n" : "can run\n");
}

static void write_omitted(Buffer *out, size_t count)
{
    if (count > MOST_THREADS_LISTED)
        buffer_printf(out, "  and %zu more\n", count - MOST_THREADS_LISTED);
}

static void write_threads(const Report *report, ThreadTest *test)
{
    size_t count = 0;
    for (uint32_t i = 0; i < thread_list_count(); i++)
        if (test(thread_list_at(i)) && ++count <= MOST_THREADS_LISTED)
            write_thread(report, thread_list_at(i));
    write_omitted(report->out, count);
}

/* A failure */

static void write_failure(Buffer *out, const Thread *thread)
{
    const Instruction *at = op_instruction(thread->ip);
    bool is_assertion = at->opcode == OP_ASSERT || activity_is_in_builtin(thread, EFFECT_FAILS);
    buffer_add_text(out, thread->exception ? "Unhandled exception in "
                         : is_assertion    ? "Failed assertion in "
                                           : "Stack overflow in ");
    write_thread_and_site(out, thread);
    buffer_add_text(out, ".\n");
    if (thread->exception) {
        buffer_printf(out, "  %s: ", type_clr_full_name(object_type(thread->exception)).text);
        value_text_write_message(out, thread->exception);
        buffer_add_char(out, '\n');
    }
}

static bool explain_failure(const Report *report, const Debugger *debugger)
{
    Buffer *out = report->out;
    const Thread *thread = thread_list_find(debugger->failed_thread);
    if (!thread)
        return false;
    if (debugger->failure_status == STATUS_DEADLOCK) {
        buffer_add_text(out, "Hang: the program has come back to a state that it was in before.\n");
        write_threads(report, is_at_work);
        buffer_add_text(
            out, "Next: '~*e dv' for what the loops test, and 'p-' to go back through them.\n");
        return true;
    }
    write_failure(out, thread);
    buffer_printf(out, "Next: '~%ue dv' for its variables, and '~%ue !clrstack' for its callers.\n",
                  number_of(thread), number_of(thread));
    if (debugger->timeline)
        buffer_add_text(out, "To find who wrote a wrong value: 'ba VARIABLE', and then 'g-'.\n");
    return true;
}

/* Stuck */

typedef struct {
    const Report *report;
    size_t count;
    uint32_t first_number;
} Cycles;

static void write_first_cycle(void *context, const Thread *const *cycle, size_t length)
{
    Cycles *cycles = context;
    if (cycles->count++ > 0)
        return;
    Buffer *out = cycles->report->out;
    cycles->first_number = number_of(cycle[0]);
    bool is_certain = report_cycle_has_only_locks(cycle, length) || deadlock_is_total();
    buffer_add_text(out,
                    is_certain ? "Deadlock: " : "Deadlock, unless another thread ends a wait: ");
    if (length == 1)
        buffer_add_text(out, "a thread waits for itself.\n");
    else
        buffer_printf(out, "%zu threads wait for each other in a cycle.\n", length);
    for (size_t i = 0; i < length && i < MOST_THREADS_LISTED; i++)
        write_thread(cycles->report, cycle[i]);
    write_omitted(out, length);
}

static bool explain_cycle(const Report *report)
{
    Cycles cycles = {.report = report};
    report->out->failed |= !deadlock_find_cycles(write_first_cycle, &cycles);
    if (cycles.count > 1)
        buffer_printf(report->out, "There are %zu such cycles.\n", cycles.count);
    if (cycles.count > 0)
        buffer_printf(report->out,
                      "Next: '!dlk' for what each holds, and '~%ue !clrstack' for a stack.\n",
                      cycles.first_number);
    return cycles.count > 0;
}

static bool explain_orphan(const Report *report)
{
    if (!find_thread(activity_waits_for_orphan))
        return false;
    buffer_add_text(report->out,
                    "Orphaned lock: its owner has ended, so nothing can release it.\n");
    write_threads(report, activity_waits_for_orphan);
    buffer_add_text(report->out, "Next: '!locks' for all that the owner left locked.\n");
    return true;
}

static bool explain_total_deadlock(const Report *report)
{
    if (!deadlock_is_total())
        return false;
    buffer_add_text(report->out,
                    "Deadlock with no cycle: every thread waits, and none is left to wake them.\n");
    write_threads(report, is_at_work);
    report_likely_causes(report);
    buffer_add_text(
        report->out,
        find_thread(waits_for_library)
            ? "Next: '!dumpasync' for what is suspended, and '~*e !clrstack' for the stacks.\n"
            : "Next: '!syncblk' for who waits for a pulse, and '~*e !clrstack' for the stacks.\n");
    return true;
}

/* There is no cycle, so the chain of waits has an end. */
static bool explain_held_lock(const Report *report)
{
    const Thread *thread = find_thread(waits_for_lock);
    if (!thread)
        return false;
    const Thread *last = thread;
    while (deadlock_is_stuck(last) && deadlock_awaited_by(last))
        last = deadlock_awaited_by(last);
    buffer_add_text(report->out, "Blocked: a lock is held up by ");
    report_thread(report->out, last->sync.id);
    buffer_add_text(report->out, activity_sleeps_indefinitely(last)
                                     ? ", which waits with no timeout.\n"
                                     : ", which may yet go on.\n");
    write_threads(report, waits_for_lock);
    write_thread(report, last);
    buffer_printf(
        report->out,
        "Next: '~%ue !clrstack' for what that thread is doing, and '!syncblk' for the lock.\n",
        number_of(last));
    return true;
}

static void explain_activity(const Report *report)
{
    const Thread *running = find_thread(is_running);
    const Thread *working = find_thread(is_at_work);
    buffer_add_text(report->out, running ? "Nothing has failed, and there is no deadlock.\n"
                                 : find_thread(reads_input) ? "The program is waiting for input.\n"
                                 : working ? "No thread is running: each sleeps or waits.\n"
                                           : "No thread has anything to do.\n");
    write_threads(report, is_at_work);
    if (running)
        buffer_printf(report->out,
                      "Next: '~%ue dv'. If it seems to loop, let it run, and look again for what "
                      "has changed.\n",
                      number_of(running));
    else if (working)
        buffer_add_text(report->out, "Next: '~*e !clrstack' for how each came to wait.\n");
}

bool show_analysis(Call *call)
{
    while (call_flag(call, "-v") || call_flag(call, "-hang")) /* Habits from WinDbg. */
        continue;
    if (!call_is_done(call))
        return false;
    Report report = report_open(call->out);
    if (thread_list_count() == 0)
        buffer_printf(call->out, "The program has ended, with status %d.\n", runtime.ending_status);
    else if (!explain_failure(&report, call->debugger) && !explain_cycle(&report) &&
             !explain_orphan(&report) && !explain_total_deadlock(&report) &&
             !explain_held_lock(&report))
        explain_activity(&report);
    report_close(&report);
    return true;
}
