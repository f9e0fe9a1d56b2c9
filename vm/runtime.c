/* runtime.c: setting up, handing out text, and tearing down. */
#include "vm/runtime.h"

#include <inttypes.h>

#include "gc/heap.h"
#include "sync/log.h"
#include "sync/sync_table.h"
#include "vm/finalizer.h"
#include "vm/roster.h"
#include "vm/safepoint.h"
#include "vm/watchdog.h"

Runtime runtime;

const char runtime_lost_report[] = "syncvm: out of memory, even for the rest of a report\n";

/* One for each stream, so that a full pipe on one does not hold up a report on the other. */
static pthread_mutex_t output_mutexes[] = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_MUTEX_INITIALIZER};

bool runtime_write(Stream stream, Buffer *text)
{
    pthread_mutex_lock(&output_mutexes[stream]);
    bool written =
        runtime.options.write(runtime.options.context, stream, buffer_text(text), text->length);
    if (text->failed && stream == STREAM_ERROR)
        runtime.options.write(runtime.options.context, stream, runtime_lost_report,
                              sizeof runtime_lost_report - 1);
    pthread_mutex_unlock(&output_mutexes[stream]);
    buffer_free(text);
    return written;
}

typedef struct {
    Stream stream;
    Buffer *text;
    bool was_written;
} Printing;

static void print(void *context)
{
    Printing *printing = context;
    printing->was_written = runtime_write(printing->stream, printing->text);
}

bool runtime_print(Thread *self, Stream stream, Buffer *text)
{
    Printing printing = {stream, text, false};
    if (!sync_thread_has_alert(&self->sync, ALERT_ABORT))
        thread_call_out(self, print, &printing);
    buffer_free(text);
    return printing.was_written;
}

void runtime_trap(Thread *self, Trap trap)
{
    roster_lock();
    if (runtime.on_trap)
        runtime.on_trap(self, trap);
    roster_unlock();
}

void runtime_report_failure(Thread *self, Buffer *report)
{
    log_tell_text(LOG_FAILED, self->sync.id, buffer_text(report));
    runtime_print(self, STREAM_ERROR, report);
    runtime_trap(self, TRAP_FAILURE);
}

static void stop_every_thread(int status, bool has_failed)
{
    if (runtime.is_ending)
        return;
    runtime.is_ending = true;
    runtime.has_failed = has_failed;
    runtime.ending_status = status;
    for (uint32_t i = 0; i < roster_count(); i++)
        sync_thread_raise_alert(&roster_at(i)->sync, ALERT_ABORT);
    for (uint32_t i = 0; i < roster_count(); i++) {
        thread_abort(roster_at(i));
        safepoint_release(roster_at(i));
    }
}

void runtime_end(int status)
{
    roster_lock();
    stop_every_thread(status, true);
    roster_unlock();
}

void runtime_exit(int status)
{
    if (!runtime.options.is_interactive)
        stop_every_thread(status, false);
}

/* Passes for NULL. */
static bool check_start(const char *problem)
{
    if (!problem)
        return true;
    Buffer report = {0};
    buffer_printf(&report, "syncvm: cannot start %s. %s\n", runtime.program.module->file, problem);
    runtime_write(STREAM_ERROR, &report);
    runtime_end(STATUS_FAILED);
    return false;
}

static void forget_threads(void)
{
    roster_lock();
    roster_reset();
    safepoint_reset();
    watchdog_reset();
    roster_unlock();
    finalizer_reset();
}

bool runtime_open(Module *module, const RuntimeOptions *options)
{
    runtime = (Runtime){*options, .program = {module, .is_probed = options->observer != NULL}};
    host = options->host;
    forget_threads();
    heap_open(options->max_heap_bytes);
    bool is_loaded = watchdog_open() && program_catch_up(&runtime.program);
    runtime.loaded = heap_mark();
    return check_start(is_loaded ? NULL : "There is not enough memory to load it.");
}

bool runtime_start_main(void)
{
    const Program *program = &runtime.program;
    const Function *entry = program->functions.items[module_entry(program->module)->index];
    return check_start(thread_start(NULL, entry, NULL, NULL));
}

bool runtime_wait(void)
{
    return watchdog_run();
}

void runtime_finish(void)
{
    while (runtime_wait())
        runtime_end(STATUS_DEADLOCK);
}

void runtime_rewind(void)
{
    runtime_finish();
    forget_threads();
    heap_rewind(runtime.loaded);
    program_rewind(&runtime.program);
    runtime.is_ending = runtime.has_failed = false;
    runtime.result = runtime.ending_status = 0;
}

int runtime_status(void)
{
    return runtime.ending_status;
}

int runtime_close(void)
{
    runtime_finish();
    runtime.blocks_peak = sync_table_peak();
    watchdog_close();
    program_unload(&runtime.program);
    heap_close();
    return runtime_status();
}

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
        {"kernel_waits", LOG_PARKED},
        {"starvations", LOG_STARVING},
        {"contentions", LOG_CONTENDED},
        {"pulses", LOG_PULSED},
        {"collections", LOG_COLLECTED},
    };
    for (size_t i = 0; i < sizeof counters / sizeof *counters; i++) {
        buffer_printf(out, "%s: %" PRIu64 "\n", counters[i].name, log_count(counters[i].kind));
        if (counters[i].kind == LOG_DEFLATED)
            buffer_printf(out, "sync_blocks_peak: %u\n",
                          runtime.program.module ? sync_table_peak() : runtime.blocks_peak);
    }
}
