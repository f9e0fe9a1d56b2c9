/* show_locks.c: the commands about sync blocks, events, and who waits for whom. */
#include "sync/inflate.h"
#include "sync/monitor.h"
#include "vm/deadlock.h"
#include "vm/debug/command.h"
#include "vm/debug/cycles.h"
#include "vm/program.h"
#include "vm/roster.h"

/* One line, if any thread is in such a wait. Those that await a pulse are in its order. */
static void write_waiters(Buffer *out, const char *title, const Header *header, WaitKind kind)
{
    const char *separator = title;
    const SyncThread *first = inflated_block(header_load(header))->waiting.first;
    for (const SyncThread *at = first; kind == WAIT_PULSE && at;
         at = at->next == first ? NULL : at->next) {
        buffer_add_text(out, separator);
        report_thread(out, at->id);
        separator = ", ";
    }
    for (uint32_t i = 0; kind == WAIT_LOCK && i < roster_count(); i++) {
        const Wait *wait = roster_at(i)->wait;
        if (wait && wait->kind == WAIT_LOCK && wait->object == header) {
            buffer_add_text(out, separator);
            report_thread(out, roster_at(i)->sync.id);
            separator = ", ";
        }
    }
    buffer_add_text(out, separator == title ? "" : "\n");
}

static void write_owner_columns(Buffer *out, uint32_t id)
{
    const Thread *owner = roster_find(id);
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

/* The number that SOS still shows, from the state word of .NET Framework. */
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
        write_waiters(report->out, "      waiting to enter: ", header, WAIT_LOCK);
    write_waiters(report->out, "      waiting for a pulse: ", header, WAIT_PULSE);
}

static void write_thin_locks(const Report *report)
{
    const char *title = "\nThin locks, which have no sync block:\n%22s %11s %9s %-27s %s\n";
    for (size_t i = 0; i < report->lock_count; i++) {
        uint32_t word = header_load(object_header(report->locks[i].object));
        if (!header_thin_owner(word))
            continue;
        if (title)
            buffer_printf(report->out, title, "", "Header", "Recursion", "Owning Thread Info",
                          "Object");
        title = NULL;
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

/* Handles. A handle's value is the address of its Event. */

static void write_event_state(Buffer *out, Event *event)
{
    buffer_add_text(out, "  Object Specific Information\n    Event Type Auto Reset\n");
    if (!event->manager->view) {
        buffer_add_text(out,
                        "    Backed by an event of the embedder's, whose state only it knows\n");
        return;
    }
    EventView view = event->manager->view(event);
    buffer_printf(out, "    Event is %s\n    Backed by %s\n", view.is_set ? "Set" : "Waiting",
                  view.backing);
}

static void write_event_waiters(Buffer *out, const Event *event)
{
    buffer_add_text(out, "    Waiters:");
    const char *separator = " ";
    for (uint32_t i = 0; i < roster_count(); i++) {
        if (roster_at(i)->wait && roster_at(i)->wait->event == event) {
            buffer_add_text(out, separator);
            report_thread(out, roster_at(i)->sync.id);
            separator = ", ";
        }
    }
    buffer_add_text(out, *separator == ' ' ? " none\n" : "\n");
}

typedef struct {
    Report report;
    uint64_t wanted; /* 0 for every handle. */
    bool with_details;
    size_t count;
} HandleListing;

/* The event is that of sync block `index`; or if that is 0, the thread's own. */
static void list_handle(HandleListing *listing, Event *event, uint32_t index, uint32_t thread)
{
    Buffer *out = listing->report.out;
    if (!event || (listing->wanted && listing->wanted != AS_ADDRESS(event)))
        return;
    listing->count++;
    buffer_printf(out, "Handle " ADDRESS "\n  Type Event\n", AS_ADDRESS(event));
    if (listing->with_details) {
        write_event_state(out, event);
        write_event_waiters(out, event);
    }
    if (index) {
        buffer_printf(out, "  Belongs to sync block %u, the lock of ", index);
        report_object(&listing->report,
                      object_of_header(sync_block_header(sync_table_block(index))));
    } else {
        buffer_add_text(out, "  Belongs to ");
        report_thread(out, thread);
        buffer_add_text(out, ", for Wait, Join and Sleep");
    }
    buffer_add_char(out, '\n');
}

bool show_handle(Call *call)
{
    enum { DETAILS_BIT = 8 }; /* The second operand is a mask, and f is all of it. */
    HandleListing listing = {0};
    uint64_t mask = 0;
    if (!call_is_done(call) && !parse_hex(call_word(call), &listing.wanted))
        return false;
    if (!call_is_done(call) && (!parse_hex(call_word(call), &mask) || !call_is_done(call)))
        return false;
    listing.with_details = mask & DETAILS_BIT;

    listing.report = report_open(call->out);
    for (uint32_t index = 1, total = sync_table_peak(); index <= total; index++)
        list_handle(&listing, lock_event(&sync_table_block(index)->lock), index, 0);
    for (uint32_t i = 0; i < roster_count(); i++)
        list_handle(&listing, roster_at(i)->sync.event, 0, roster_at(i)->sync.id);
    if (!listing.wanted)
        buffer_printf(call->out, "%zu Handles\n", listing.count);
    else if (listing.count == 0)
        buffer_printf(call->out,
                      "%" PRIx64 " is not a handle. '!handle' lists those that there are.\n",
                      listing.wanted);
    report_close(&listing.report);
    return true;
}

/* Who waits for whom */

static bool waits_for_orphan(const Thread *thread)
{
    const Wait *wait = thread->wait;
    uint32_t owner = wait && wait->kind == WAIT_LOCK ? monitor_owner(wait->object) : 0;
    return owner && !roster_find(owner);
}

bool show_cycles(Call *call)
{
    Report report = report_open(call->out);
    size_t count = cycles_write(&report);
    if (count > 0)
        buffer_printf(call->out, "%zu deadlock%s detected.\n", count, count > 1 ? "s" : "");
    else if (roster_count() > 0 && deadlock_is_total())
        buffer_add_text(
            call->out,
            "There is no cycle, but every thread waits with no timeout. '!locks' says for what.\n");
    else
        buffer_add_text(call->out, "No deadlocks detected.\n");
    for (uint32_t i = 0; i < roster_count(); i++) {
        if (waits_for_orphan(roster_at(i))) {
            buffer_add_text(call->out, "\nThis thread waits for an orphaned lock:");
            report_sleeper(&report, roster_at(i));
        }
    }
    report_close(&report);
    return true;
}

bool show_locks(Call *call)
{
    Buffer *out = call->out;
    Report report = report_open(out);
    for (uint32_t i = 0; i < roster_count(); i++) {
        const Thread *thread = roster_at(i);
        report_thread(out, thread->sync.id);
        buffer_add_text(out,
                        report_lock_count(&report, thread->sync.id) ? "\n" : "\n  holds nothing\n");
        report_held_locks(&report, thread->sync.id);
        if (thread->wait) {
            buffer_add_text(out, "  ");
            report_wait(&report, thread->wait);
            buffer_add_char(out, '\n');
        }
    }
    for (size_t i = 0; i < report.lock_count; i++) {
        uint32_t owner = report.locks[i].owner;
        if (owner && !roster_find(owner) && (i == 0 || report.locks[i - 1].owner != owner)) {
            buffer_printf(out, "thread %u has ended, so these locks are orphaned\n", owner);
            report_held_locks(&report, owner);
        }
    }
    report_close(&report);
    return true;
}
