/* run.c: setting up the runtime for a program, starting its main thread, and tearing everything
 * down afterwards. */
#include "vm/run.h"

#include "gc/heap.h"
#include "sync/sync_table.h"
#include "vm/interpreter/loader.h"
#include "vm/interpreter/thread_start.h"
#include "vm/state/system_limits.h"
#include "vm/state/thread_list.h"
#include "vm/threads/ending.h"
#include "vm/threads/finalizer.h"
#include "vm/threads/output.h"
#include "vm/threads/safepoint.h"
#include "vm/threads/watchdog.h"
#include "vm/tools/attach/server.h"
#include "vm/tools/heap/listing.h"

/* Returns true if `problem` is NULL. Otherwise it reports the problem and ends the program. */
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

void runtime_forget_threads(void)
{
    thread_list_lock();
    thread_list_reset();
    safepoint_reset();
    watchdog_reset();
    thread_list_unlock();
    finalizer_reset();
}

bool runtime_open(Module *module, const RuntimeOptions *options)
{
    runtime = (Runtime){*options, .program = {module, .is_probed = options->observer != NULL}};
    host = options->host;
    runtime_forget_threads();
    size_t limit = options->max_heap_bytes;
    heap_open(limit ? limit : system_limits_memory_bytes() / 2, options->precise_collector);
    listing_open();
    bool is_loaded = watchdog_open() && loader_load_new(&runtime.program);
    heap_set_rewind_point();
    return check_start(is_loaded ? NULL : "There is not enough memory to load it.");
}

bool runtime_start_main(void)
{
    const Program *program = &runtime.program;
    const Function *entry = program->functions.items[module_entry(program->module)->index];
    return check_start(thread_start_problem(thread_start(NULL, entry, NULL, NULL)));
}

bool runtime_start_main_with_attach(void)
{
    attach_server_listen();
    bool has_started = runtime_start_main();
    if (has_started)
        attach_server_serve();
    return has_started;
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

int runtime_close(void)
{
    runtime_finish();
    runtime.blocks_peak = sync_table_peak();
    watchdog_close();
    loader_unload(&runtime.program);
    heap_close();
    return runtime.ending_status;
}
