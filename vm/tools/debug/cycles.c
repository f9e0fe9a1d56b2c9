/* cycles.c: a thread waits for at most one other, so from each thread there is just one path. */
#include "vm/tools/debug/cycles.h"

#include <stdlib.h>

#include "vm/inspect/deadlock.h"
#include "vm/state/thread_list.h"

static void write_cycle(const Report *report, const Thread *first)
{
    buffer_add_text(report->out, "*DEADLOCK DETECTED*\n");
    const Thread *thread = first;
    do {
        report_thread(report->out, thread->sync.id);
        buffer_add_text(report->out, " -> ");
    } while ((thread = deadlock_awaited_by(thread)) != first);
    report_thread(report->out, first->sync.id);
    buffer_add_char(report->out, '\n');
    do
        report_sleeper(report, thread);
    while ((thread = deadlock_awaited_by(thread)) != first);
    buffer_add_char(report->out, '\n');
}

size_t cycles_write(const Report *report)
{
    /* For each thread, which walk first came to it. A walk that meets its own trail has found a
     * new circle; one that meets an earlier walk's has nothing to add. */
    uint32_t *walk_of = calloc(thread_list_count() + 1, sizeof *walk_of);
    report->out->failed |= !walk_of;
    size_t count = 0;
    for (uint32_t walk = 1; walk_of && walk <= thread_list_count(); walk++) {
        const Thread *at = thread_list_at(walk - 1);
        for (; at && !walk_of[thread_list_position(at->sync.id)]; at = deadlock_awaited_by(at))
            walk_of[thread_list_position(at->sync.id)] = walk;
        if (at && walk_of[thread_list_position(at->sync.id)] == walk) {
            write_cycle(report, at);
            count++;
        }
    }
    free(walk_of);
    return count;
}
