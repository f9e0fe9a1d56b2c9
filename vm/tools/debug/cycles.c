/* cycles.c: writes the cycles in the wait-for graph, as the debugger's !dlk and the REPL show them.
 */
#include "vm/tools/debug/cycles.h"

#include "vm/inspect/deadlock.h"

typedef struct {
    const Report *report;
    size_t count;
} Cycles;

static void write_cycle(void *context, const Thread *const *cycle, size_t length)
{
    Cycles *cycles = context;
    const Report *report = cycles->report;
    bool is_certain = report_cycle_has_only_locks(cycle, length) || deadlock_is_total();
    buffer_add_text(report->out,
                    is_certain
                        ? "*DEADLOCK DETECTED*\n"
                        : "*DEADLOCK DETECTED*, unless another thread ends one of these waits\n");
    report_cycle_line(report, cycle, length);
    for (size_t i = 0; i < length; i++)
        report_sleeper(report, cycle[i]);
    buffer_add_char(report->out, '\n');
    cycles->count++;
}

size_t cycles_write(const Report *report)
{
    Cycles cycles = {report, 0};
    report->out->failed |= !deadlock_find_cycles(write_cycle, &cycles);
    return cycles.count;
}
