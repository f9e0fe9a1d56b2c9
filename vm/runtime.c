/* runtime.c: setting up, handing out text, and tearing down. */
#include "vm/runtime.h"

#include <inttypes.h>

#include "gc/heap.h"
#include "sync/log.h"
#include "sync/sync_table.h"
#include "vm/roster.h"
#include "vm/safepoint.h"
#include "vm/watchdog.h"

Runtime runtime;

/* One for each stream, so that a full pipe on one does not hold up a report on the other. */
static pthread_mutex_t output_mutexes[] = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_MUTEX_INITIALIZER};

bool runtime_write(Stream stream, Buffer *text)
{
    pthread_mutex_lock(&output_mutexes[stream]);
    bool written =
        runtime.options.write(runtime.options.context, stream, buffer_text(text), text->length);
    pthread_mutex_unlock(&output_mutexes[stream]);
    buffer_free(text);
    return written;
}

bool runtime_print(Thread *self, Stream stream, Buffer *text)
{
    roster_lock();
    bool is_ending = runtime.is_ending;
    safepoint_leave(self);
    roster_unlock();

    bool written = !is_ending && runtime_write(stream, text);
    buffer_free(text);

    roster_lock();
    safepoint_return(self);
    roster_unlock();
    return written;
}

void runtime_end(int status)
{
    roster_lock();
    if (!runtime.is_ending) {
        runtime.is_ending = true;
        runtime.ending_status = status;
        for (uint32_t i = 0; i < roster_count(); i++)
            sync_thread_raise_alert(&roster_at(i)->sync, ALERT_ABORT);
        for (uint32_t i = 0; i < roster_count(); i++) {
            sync_thread_alert(&roster_at(i)->sync, ALERT_ABORT);
            thread_set_stack_limit(roster_at(i), 0);
        }
    }
    roster_unlock();
}

/* Returns NULL, or why the program could not be started. */
static const char *start(Module *module)
{
    if (!watchdog_open() ||
        !program_load(&runtime.program, module, runtime.options.observer != NULL))
        return "There is not enough memory to load it.";
    return thread_start(NULL, &runtime.program.functions[module_entry(module)->index], NULL, NULL);
}

int runtime_run(Module *module, const RuntimeOptions *options)
{
    runtime = (Runtime){.options = *options};
    host = options->host;
    roster_lock();
    roster_reset();
    roster_unlock();
    heap_open(options->max_heap_bytes);

    const char *problem = start(module);
    if (problem) {
        Buffer report = {0};
        buffer_printf(&report, "syncvm: cannot start %s. %s\n", module->file, problem);
        runtime_write(STREAM_ERROR, &report);
        runtime_end(STATUS_FAILED);
    } else {
        watchdog_run();
    }

    runtime.blocks_peak = sync_table_peak();
    watchdog_close();
    program_unload(&runtime.program);
    heap_close();
    return runtime.is_ending ? runtime.ending_status : runtime.result;
}

void runtime_write_stats(Buffer *out)
{
    static const struct {
        const char *name;
        LogKind kind;
    } counters[] = {
        {"threads", LOG_THREAD_STARTED},       {"inflations", LOG_INFLATED},
        {"deflations", LOG_DEFLATED},          {"sync_blocks_freed", LOG_BLOCK_FREED},
        {"events_created", LOG_EVENT_CREATED}, {"events_closed", LOG_EVENT_CLOSED},
        {"spin_acquires", LOG_SPIN_WON},       {"kernel_waits", LOG_PARKED},
        {"starvations", LOG_STARVING},         {"pulses", LOG_PULSED},
        {"collections", LOG_COLLECTED},
    };
    for (size_t i = 0; i < sizeof counters / sizeof *counters; i++) {
        buffer_printf(out, "%s: %" PRIu64 "\n", counters[i].name, log_count(counters[i].kind));
        if (counters[i].kind == LOG_DEFLATED)
            buffer_printf(out, "sync_blocks_peak: %u\n", runtime.blocks_peak);
    }
}
