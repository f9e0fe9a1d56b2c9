/* stats.c: writing the counts that the event log (sync/log.h) keeps, under the names that --stats
 * shows. */
#include "vm/tools/debug/stats.h"

#include <inttypes.h>

#include "sync/log.h"
#include "sync/sync_table.h"
#include "vm/state/runtime.h"

void runtime_write_stats(Buffer *out)
{
    static const struct {
        const char *name;
        LogKind kind;
    } counters[] = {
        {"threads", LOG_THREAD_STARTED},
        {"inflations", LOG_INFLATED},
        {"deflations", LOG_DEFLATED},
        {"sync_blocks_freed", LOG_BLOCK_FREED},
        {"events_created", LOG_EVENT_CREATED},
        {"events_closed", LOG_EVENT_CLOSED},
        {"spin_acquires", LOG_SPIN_WON},
        /* sync/ calls a sleep on an event "parking". */
        {"kernel_waits", LOG_PARKED},
        {"starvations", LOG_STARVING},
        {"contentions", LOG_CONTENDED},
        {"pulses", LOG_PULSED},
        {"collections", LOG_COLLECTED},
    };
    bool is_runtime_open = runtime.program.module != NULL;
    for (size_t i = 0; i < sizeof counters / sizeof *counters; i++) {
        buffer_printf(out, "%s: %" PRIu64 "\n", counters[i].name, log_count(counters[i].kind));
        if (counters[i].kind == LOG_DEFLATED)
            buffer_printf(out, "sync_blocks_peak: %u\n",
                          is_runtime_open ? sync_table_peak() : runtime.blocks_peak);
    }
}
