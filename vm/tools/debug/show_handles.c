/* show_handles.c: the command `!handle`, which lists the auto-reset events that threads sleep on.
 *
 * On Windows a program refers to such an event by a handle. Here a handle's value is the address of
 * the Event. A sync block has an event once its lock has had a waiter, and each thread has its own.
 */
#include "sync/sync_table.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/command.h"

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
    size_t count = 0;
    for (uint32_t i = 0; i < thread_list_count(); i++) {
        if (thread_list_at(i)->wait && thread_list_at(i)->wait->event == event) {
            buffer_add_text(out, count++ ? ", " : " ");
            report_thread(out, thread_list_at(i)->sync.id);
        }
    }
    buffer_add_text(out, count ? "\n" : " none\n");
}

typedef struct {
    Report report;
    uint64_t wanted; /* 0 for every handle. */
    bool with_details;
    size_t count;
} HandleListing;

/* The event belongs to sync block `index`; or if `index` is 0, to the thread with this id. */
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
    enum { DETAILS_BIT = 8 }; /* As in WinDbg, the second operand is a hex mask, such as f. */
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
    for (uint32_t i = 0; i < thread_list_count(); i++)
        list_handle(&listing, thread_list_at(i)->sync.event, 0, thread_list_at(i)->sync.id);
    if (!listing.wanted)
        buffer_printf(call->out, "%zu Handles\n", listing.count);
    else if (listing.count == 0)
        buffer_printf(call->out,
                      "%" PRIx64 " is not a handle. '!handle' lists those that there are.\n",
                      listing.wanted);
    report_close(&listing.report);
    return true;
}
