/* show_locks.c: the commands that show who holds and awaits each lock: !syncblk, !dlk, !locks. */
#include "sync/monitor.h"
#include "sync/sync_table.h"
#include "vm/inspect/deadlock.h"
#include "vm/state/program.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/activity.h"
#include "vm/tools/debug/command.h"
#include "vm/tools/debug/cycles.h"

static void write_lock_waiters(Buffer *out, const Header *header)
{
    size_t count = 0;
    for (uint32_t i = 0; i < thread_list_count(); i++) {
        const Wait *wait = thread_list_at(i)->wait;
        if (wait && wait->kind == WAIT_LOCK && wait->object == header) {
            buffer_add_text(out, count++ ? ", " : "      waiting to enter: ");
            report_thread(out, thread_list_at(i)->sync.id);
        }
    }
    buffer_add_text(out, count ? "\n" : "");
}

/* The wait queue is a circular list, in the order in which the threads will be pulsed. */
static void write_pulse_waiters(Buffer *out, const SyncThread *first)
{
    for (const SyncThread *at = first; at; at = at->next == first ? NULL : at->next) {
        buffer_add_text(out, at == first ? "      waiting for a pulse: " : ", ");
        report_thread(out, at->id);
    }
    buffer_add_text(out, first ? "\n" : "");
}

static void write_owner_columns(Buffer *out, uint32_t id)
{
    const Thread *owner = thread_list_find(id);
    if (owner)
        buffer_printf(out, ADDRESS " %6" PRIx64 " %3u", AS_ADDRESS(owner), owner->system_id,
                      debugger_number_of(id));
    else
        buffer_printf(out, ADDRESS " %10s", AS_ADDRESS(NULL), id ? "orphaned" : "none");
}

static void write_lock_names(const Report *report, const Object *object, uint32_t owner)
{
    buffer_printf(report->out, " " ADDRESS " %s\n      object: ", AS_ADDRESS(object),
                  type_clr_full_name(object_type(object)).text);
    report_name(report, object);
    if (owner) {
        buffer_add_text(report->out, "\n      owner: ");
        report_thread(report->out, owner);
    }
    buffer_add_char(report->out, '\n');
}

/* The MonitorHeld column of SOS, WinDbg's .NET extension: 1 if the lock is held, plus 2 for each
 * thread waiting to enter. In .NET Framework, that number was the lock's whole state word. */
static uint32_t monitor_held(const SyncBlock *block)
{
    uint32_t state = lock_state(&block->lock);
    return (state & LOCK_HELD) + 2 * (state / LOCK_ONE_WAITER);
}

static void write_block(const Report *report, uint32_t index)
{
    const SyncBlock *block = sync_table_block(index);
    const Header *header = sync_block_header(block);
    uint32_t owner = monitor_owner(header);
    buffer_printf(report->out, "%5u " ADDRESS " %11u %9" PRIu64 " ", index, AS_ADDRESS(block),
                  monitor_held(block), block->entries);
    write_owner_columns(report->out, owner);
    write_lock_names(report, object_of_header(header), owner);
    if (monitor_held(block) > 1)
        write_lock_waiters(report->out, header);
    write_pulse_waiters(report->out, block->waiting.first);
}

static void write_thin_locks(const Report *report)
{
    size_t count = 0;
    for (size_t i = 0; i < report->lock_count; i++) {
        uint32_t word = header_load(object_header(report->locks[i].object));
        if (!header_thin_owner(word))
            continue;
        if (count++ == 0)
            buffer_printf(report->out,
                          "\nThin locks, which have no sync block:\n%22s %11s %9s %-27s %s\n", "",
                          "Header", "Recursion", "Owning Thread Info", "Object");
        buffer_printf(report->out, "%25s %08x %9u ", "", word, header_thin_entries(word));
        write_owner_columns(report->out, header_thin_owner(word));
        write_lock_names(report, report->locks[i].object, header_thin_owner(word));
    }
}

bool show_sync_blocks(Call *call)
{
    bool shows_all = call_flag(call, "-all");
    uint32_t only = 0;
    if (!call_is_done(call) && (!parse_decimal(call_word(call), &only) || !call_is_done(call)))
        return false;
    if (only && (only > sync_table_peak() || !sync_block_header(sync_table_block(only)))) {
        buffer_printf(call->out, "Sync block %u is not in use.\n", only);
        return true;
    }

    Report report = report_open(call->out);
    buffer_printf(call->out, "Index %16s MonitorHeld Recursion %-27s SyncBlock Owner\n",
                  "SyncBlock", "Owning Thread Info");
    uint32_t total = sync_table_peak();
    for (uint32_t index = 1; index <= total; index++) {
        const SyncBlock *block = sync_table_block(index);
        bool is_busy = monitor_held(block) > 0 || block->waiting.first;
        if (sync_block_header(block) && (only ? index == only : shows_all || is_busy))
            write_block(&report, index);
    }
    buffer_printf(call->out,
                  "-----------------------------\nTotal           %u\nFree            %u\n", total,
                  total - sync_table_in_use());
    write_thin_locks(&report);
    report_close(&report);
    return true;
}

/* Who waits for whom */

bool show_cycles(Call *call)
{
    Report report = report_open(call->out);
    size_t count = cycles_write(&report);
    if (count > 0)
        buffer_printf(call->out, "%zu deadlock%s detected.\n", count, count > 1 ? "s" : "");
    else if (thread_list_count() > 0 && deadlock_is_total())
        buffer_add_text(
            call->out,
            "There is no cycle, but every thread waits with no timeout. '!locks' says for what.\n");
    else
        buffer_add_text(call->out, "No deadlocks detected.\n");
    if (deadlock_is_total())
        report_likely_causes(&report);
    for (uint32_t i = 0; i < thread_list_count(); i++) {
        if (activity_waits_for_orphan(thread_list_at(i))) {
            buffer_add_text(call->out, "\nThis thread waits for an orphaned lock:");
            report_sleeper(&report, thread_list_at(i));
        }
    }
    report_close(&report);
    return true;
}

bool show_locks(Call *call)
{
    Buffer *out = call->out;
    Report report = report_open(out);
    for (uint32_t i = 0; i < thread_list_count(); i++) {
        const Thread *thread = thread_list_at(i);
        report_thread(out, thread->sync.id);
        buffer_add_text(out,
                        report_lock_count(&report, thread->sync.id) ? "\n" : "\n  holds nothing\n");
        report_held_locks(&report, thread->sync.id);
        if (thread->wait) {
            buffer_add_text(out, "  ");
            report_wait_in_full(&report, thread);
        }
    }
    /* report.locks is sorted by owner, so this lists each ended owner once. */
    for (size_t i = 0; i < report.lock_count; i++) {
        uint32_t owner = report.locks[i].owner;
        if (owner && !thread_list_find(owner) && (i == 0 || report.locks[i - 1].owner != owner)) {
            buffer_printf(out, "thread %u has ended, so these locks are orphaned\n", owner);
            report_held_locks(&report, owner);
        }
    }
    report_close(&report);
    return true;
}
