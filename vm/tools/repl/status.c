/* status.c: each thing is said once. */
#include "vm/tools/repl/status.h"

#include "vm/inspect/deadlock.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/cycles.h"
#include "vm/tools/debug/value.h"
#include "vm/tools/repl/narrator.h"

static size_t known_cycles;

static bool is_newly_blocked(const Seat *seat)
{
    return seat->line && seat->thread->wait && seat->told_wait != seat->wait_number;
}

/* A seat that keeps dozing off in a loop is not news each time. */
bool news_is_waiting(void)
{
    for (const Seat *seat = seat_first(); seat; seat = seat->next)
        if (seat->outcome != LINE_NO_NEWS ||
            (is_newly_blocked(seat) && deadlock_is_stuck(seat->thread)))
            return true;
    return false;
}

static void write_outcome(Buffer *out, const Seat *seat, bool is_current, bool shows_stack)
{
    if (is_current && !shows_stack && seat->outcome != LINE_CANCELLED)
        return;
    buffer_add_text(out, "  ");
    if (seat->outcome == LINE_CANCELLED)
        buffer_printf(out, "%s was stopped, and ran no finallys", seat->scope.name);
    else if (!is_current)
        buffer_printf(out,
                      seat->outcome == LINE_FINISHED ? "%s finished its line" : "%s's line failed",
                      seat->scope.name);
    if (!shows_stack) {
        buffer_add_char(out, '\n');
        return;
    }
    buffer_add_text(out, seat->outcome == LINE_CANCELLED || !is_current ? "; " : "");
    buffer_add_text(out, seat->outcome == LINE_FINISHED ? "stack: " : "stack, as before: ");
    Frame frame = frame_innermost(seat->thread);
    if (frame_exists(&frame))
        value_write_operands(out, &frame);
    else
        buffer_add_text(out, "empty");
    buffer_add_char(out, '\n');
}

static void write_blocked(const Report *report, const Seat *seat)
{
    buffer_printf(report->out, "%s is blocked: it ", seat->scope.name);
    report_wait(report, seat->thread->wait);
    buffer_add_char(report->out, '\n');
}

static void write_new_cycles(const Report *report)
{
    Buffer text = {0};
    Report aside = *report;
    aside.out = &text;
    size_t count = cycles_write(&aside);
    if (count > known_cycles)
        buffer_printf(
            report->out,
            "%sTo break the deadlock, press Ctrl-C at the prompt of one of these threads.\n",
            buffer_text(&text));
    known_cycles = count;
    buffer_free(&text);
}

static bool anyone_waits(void)
{
    for (uint32_t i = 0; i < thread_list_count(); i++)
        if (thread_list_at(i)->wait)
            return true;
    return false;
}

void news_write(Buffer *out, const Seat *current, bool shows_stacks)
{
    /* Naming objects takes a walk of the whole heap, which most lines can do without. */
    bool needs_names = narrator_has_news() || anyone_waits();
    Report report = needs_names ? report_open(out) : (Report){.out = out};
    narrator_tell(&report);
    for (Seat *seat = seat_first(); seat; seat = seat->next) {
        if (seat->outcome != LINE_NO_NEWS)
            write_outcome(out, seat, seat == current, shows_stacks);
        seat->outcome = LINE_NO_NEWS;
        if (is_newly_blocked(seat)) {
            buffer_add_text(out, "  ");
            write_blocked(&report, seat);
            seat->told_wait = seat->wait_number;
        }
    }
    write_new_cycles(&report);
    report_close(&report);
}

void news_write_busy(Buffer *out, const Seat *seat)
{
    if (seat->thread->wait) {
        Report report = report_open(out);
        write_blocked(&report, seat);
        report_close(&report);
    } else {
        buffer_printf(out, "%s is still running its last line\n", seat->scope.name);
    }
    buffer_add_text(out, "So this line was not run. ':thread NAME' switches to another thread; "
                         "Ctrl-C stops the wait.\n");
}
