/* explain_memory.c: describes weak memory (vm/tools/schedule/memory.h) in the program's own terms.
 */
#include "vm/inspect/frame.h"
#include "vm/tools/debug/value.h"
#include "vm/tools/explore/explain.h"

/* In the table */

bool explain_is_reordered(const Memory *memory)
{
    return memory_step_reordering(memory) || memory->step.is_out_of_date ||
           memory_write_waits(memory);
}

void explain_write_reordering(Buffer *note, const Memory *memory)
{
    uint32_t chosen = memory_step_reordering(memory);
    buffer_add_text(note, chosen & 1u << REORDER_DELAY   ? " INTO ITS BUFFER"
                          : chosen & 1u << REORDER_STALE ? " (STALE)"
                          : chosen & 1u << REORDER_HOIST ? " and HOISTS the read out of the loop"
                          : memory_write_waits(memory)   ? " into its buffer"
                          : memory->step.covered.type    ? " (hoisted)"
                          : memory->step.is_out_of_date  ? " (STALE: a write is in a buffer)"
                                                         : "");
}

void explain_write_drain(Buffer *note, const PendingWrite *write, uint32_t running)
{
    explain_write_value(note, write->held);
    buffer_printf(note,
                  write->by.thread == running ? " DRAINS into memory" : " DRAINS from thread %u",
                  write->by.thread);
}

/* Writes "the read of x at line 7". */
static void write_access(Buffer *out, bool is_read, const void *address, const Op *site)
{
    buffer_add_text(out, is_read ? "read of " : "write to ");
    explain_name_variable(out, address);
    if (site) {
        buffer_add_text(out, " at line ");
        explain_write_place(out, site);
    }
}

const PendingWrite *explain_overtaken_write(const Memory *memory, const ScheduledThread *self)
{
    const PendingWrite *overtaken = NULL;
    for (uint32_t i = 0; i < memory->pending_count - memory->step.is_buffered; i++) {
        const PendingWrite *write = &memory->pending[i];
        if (write->by.thread == self->id &&
            write->held.target.address == self->action.target.address)
            return NULL;
        if (write->by.thread == self->id && write->is_delayed)
            overtaken = write;
    }
    return self->action.kind == ACTION_WRITE && memory_write_waits(memory) ? NULL : overtaken;
}

void explain_add_cure(Buffer *cure, const Memory *memory, const ScheduledThread *self,
                      const PendingWrite *overtaken)
{
    uint32_t chosen = memory_step_reordering(memory);
    bool is_read = self->action.kind == ACTION_READ;
    Buffer line = {0};
    buffer_add_text(&line, "The ");
    write_access(&line, is_read, self->action.target.address, frame_site(self->thread));
    if (chosen & 1u << REORDER_HOIST) {
        buffer_add_text(&line, " is made once for the whole loop.\n"
                               "  Make the variable volatile, or use Volatile.Read.\n");
    } else if (overtaken) {
        buffer_add_text(&line, " overtakes the ");
        write_access(&line, false, overtaken->held.target.address, overtaken->site);
        buffer_add_text(&line, is_read ? ".\n  Put Thread.MemoryBarrier() just before the read. "
                                         "'volatile' is not enough.\n"
                                       : ".\n  Make the later write volatile, or put "
                                         "Thread.MemoryBarrier() just before it.\n");
    } else if (chosen & 1u << REORDER_STALE) {
        buffer_add_text(
            &line, " gives an old value.\n  Put Thread.MemoryBarrier() just before it; or if it "
                   "relies on a flag that\n  was read earlier, make that flag volatile.\n");
    } else {
        buffer_clear(&line);
    }
    if (!strstr(buffer_text(cure), buffer_text(&line)))
        buffer_add_text(cure, buffer_text(&line));
    buffer_free(&line);
}

/* In the debugger */

/* Ends the line with what the other threads see. */
static void write_value_in_memory(Buffer *out, HeldValue held)
{
    buffer_add_text(out, "; memory has ");
    value_write_briefly(out, held.type, (Value){.integer = target_load(held.target)});
    buffer_add_char(out, '\n');
}

static void write_pending(Buffer *out, const PendingWrite *write)
{
    if (!write->held.type) {
        buffer_add_text(out, "  buffered: the release of ");
        explain_name_object(out, object_of_header(write->held.target.address));
        buffer_add_char(out, '\n');
        return;
    }
    buffer_add_text(out, "  buffered: ");
    explain_write_value(out, write->held);
    if (write->site) {
        buffer_add_text(out, ", from line ");
        explain_write_place(out, write->site);
    }
    write_value_in_memory(out, write->held);
}

static void write_thread_view(Buffer *out, const Memory *memory, uint32_t id)
{
    for (uint32_t i = 0; i < memory->pending_count; i++)
        if (memory->pending[i].by.thread == id)
            write_pending(out, &memory->pending[i]);
    for (uint32_t i = 0; i < memory->old_count; i++) {
        if (!memory_may_read_old(&memory->old[i], id))
            continue;
        buffer_add_text(out, "  may still read: ");
        explain_write_value(out, memory->old[i].held);
        write_value_in_memory(out, memory->old[i].held);
    }
    for (uint32_t i = 0; i < memory->hoisted_count; i++) {
        if (memory->hoisted[i].thread != id)
            continue;
        buffer_add_text(out, "  hoisted out of its loop: ");
        explain_write_value(out, memory->hoisted[i].held);
        write_value_in_memory(out, memory->hoisted[i].held);
    }
}

void explain_write_buffers(Buffer *out)
{
    const Memory *memory = &run_current()->memory;
    if (memory->model == MEMORY_SC) {
        buffer_add_text(out, "Every thread sees each write at once. For store buffers, start with "
                             "--memory=x86 or --memory=arm.\n");
        return;
    }
    for (uint32_t i = 0; i < fiber_count(); i++) {
        Buffer view = {0};
        write_thread_view(&view, memory, run_thread_at(i)->id);
        report_thread(out, run_thread_at(i)->id);
        buffer_printf(out, "\n%s",
                      view.length > 0 ? buffer_text(&view) : "  no write is waiting\n");
        buffer_free(&view);
    }
}
