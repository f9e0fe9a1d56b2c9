/* cycles.c: finds the cycles in the wait-for graph.
 *
 * A thread waits for at most one other thread, so only one path leads on from each. Following the
 * path from every thread in turn finds all the cycles, and visits each thread once.
 */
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
    /* For each thread, the number of the first walk that reached it, or 0. A walk that comes back
     * to one of its own threads has found a new cycle. If it meets an earlier walk, it can stop. */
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
