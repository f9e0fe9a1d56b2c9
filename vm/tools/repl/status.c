/* status.c: writes the report that follows a line. Each outcome, wait and deadlock appears once.
 *
 * A line's outcome is how it ended. prompt_thread.h describes the threads that run the lines.
 */
#include "vm/tools/repl/status.h"

#include "vm/inspect/deadlock.h"
#include "vm/inspect/described.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/cycles.h"
#include "vm/tools/debug/value.h"
#include "vm/tools/repl/narrator.h"

static size_t known_cycles; /* How many deadlocks there were at the last report. */

static bool is_newly_blocked(const PromptThread *prompt)
{
    return prompt->line && prompt->thread->wait && prompt->reported_wait != prompt->wait_number;
}

bool status_has_changed(void)
{
    /* Only a wait with no timeout counts. Otherwise a line that sleeps in a loop would interrupt
     * the user's typing each time round. */
    for (const PromptThread *prompt = prompt_thread_first(); prompt; prompt = prompt->next)
        if (prompt->outcome != LINE_NO_OUTCOME ||
            (is_newly_blocked(prompt) && deadlock_is_stuck(prompt->thread)))
            return true;
    return false;
}

static void write_outcome(Buffer *out, const PromptThread *prompt, bool is_current,
                          bool shows_stack)
{
    if (is_current && !shows_stack && prompt->outcome != LINE_CANCELLED)
        return;
    buffer_add_text(out, "  ");
    if (prompt->outcome == LINE_CANCELLED)
        buffer_printf(out, "%s was stopped, and ran no finallys", prompt->scope.name);
    else if (!is_current)
        buffer_printf(
            out, prompt->outcome == LINE_FINISHED ? "%s finished its line" : "%s's line failed",
            prompt->scope.name);
    if (!shows_stack) {
        buffer_add_char(out, '\n');
        return;
    }
    buffer_add_text(out, prompt->outcome == LINE_CANCELLED || !is_current ? "; " : "");
    buffer_add_text(out, prompt->outcome == LINE_FINISHED ? "stack: " : "stack, as before: ");
    Frame frame = frame_innermost(prompt->thread);
    if (frame_exists(&frame))
        value_write_operands(out, &frame);
    else
        buffer_add_text(out, "empty");
    buffer_add_char(out, '\n');
}

static void write_blocked(const Report *report, const PromptThread *prompt)
{
    buffer_printf(report->out, "%s is blocked: it ", prompt->scope.name);
    report_wait_in_full(report, prompt->thread);
}

static void write_new_cycles(const Report *report)
{
    Buffer text = {0};
    Report into_text = *report;
    into_text.out = &text;
    size_t count = cycles_write(&into_text);
    if (count > known_cycles)
        buffer_printf(
            report->out,
            "%sTo break the deadlock, press Ctrl-C at the prompt of one of these threads.\n",
            buffer_text(&text));
    known_cycles = count;
    buffer_free(&text);
}

/* Threads that only wait for work, as the pool's do, are never reported. */
static bool any_thread_waits(void)
{
    for (uint32_t i = 0; i < thread_list_count(); i++) {
        const Thread *thread = thread_list_at(i);
        if (thread->wait && thread->wait->kind != WAIT_WORK && !described_is_idle(thread))
            return true;
    }
    return false;
}

void status_forget(void)
{
    known_cycles = 0;
}

void status_write(Buffer *out, const PromptThread *current, bool shows_stacks,
                  Buffer *narration_out)
{
    /* Naming objects takes a walk of the whole heap, which most lines can do without. */
    bool needs_names = narrator_has_events() || any_thread_waits();
    Report report = needs_names ? report_open(out) : (Report){.out = out};
    Report narration = report;
    narration.out = narration_out;
    narrator_write(&narration);
    for (PromptThread *prompt = prompt_thread_first(); prompt; prompt = prompt->next) {
        if (prompt->outcome != LINE_NO_OUTCOME)
            write_outcome(out, prompt, prompt == current, shows_stacks);
        prompt->outcome = LINE_NO_OUTCOME;
        if (is_newly_blocked(prompt)) {
            buffer_add_text(out, "  ");
            write_blocked(&report, prompt);
            prompt->reported_wait = prompt->wait_number;
        }
    }
    write_new_cycles(&report);
    report_close(&report);
}

void status_write_busy(Buffer *out, const PromptThread *prompt)
{
    if (prompt->thread->wait) {
        Report report = report_open(out);
        write_blocked(&report, prompt);
        report_close(&report);
    } else {
        buffer_printf(out, "%s is still running its last line\n", prompt->scope.name);
    }
    buffer_add_text(out, "So this line was not run. ':thread NAME' switches to another thread; "
                         "Ctrl-C stops the wait.\n");
}
