/* api.c: the functions of the C API, syncvm.h. A handle holds only settings and a module; each
 * syncvm_run opens the runtime and closes it again. */
#include "vm/api.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "bytecode/load.h"
#include "gc/heap.h"
#include "vm/builtins/native_check.h"
#include "vm/run.h"
#include "vm/tools/attach/server.h"

struct syncvm {
    RuntimeOptions options;
    Module *module;
    Native *natives;
    Buffer error;
    syncvm_output *output;
    void *output_context;
    bool allows_attach;
};

/* Whether a handle exists; a process may have only one. Acquire and release order the destruction
 * of one before the creation of the next. */
static atomic_bool exists;

/* Only one thread at a time writes to each stream, so `error` needs no lock. */
static bool write_for_program(void *context, Stream stream, const char *text, size_t length)
{
    syncvm *vm = context;
    if (stream == STREAM_ERROR) {
        buffer_clear(&vm->error); /* The last report is the one that ends the program. */
        buffer_add(&vm->error, text, length);
    }
    syncvm_stream which = stream == STREAM_ERROR ? SYNCVM_DIAGNOSTICS : SYNCVM_OUTPUT;
    return !vm->output || vm->output(vm->output_context, which, text, length);
}

static void run_main(const syncvm *vm)
{
    if (vm->allows_attach ? runtime_start_main_with_attach() : runtime_start_main())
        runtime_finish();
    attach_server_stop();
}

syncvm *syncvm_create(void)
{
    syncvm *vm = malloc(sizeof *vm);
    if (!vm || atomic_exchange_explicit(&exists, true, memory_order_acquire)) {
        free(vm);
        return NULL;
    }
    *vm = (syncvm){.options = {host_native(), .write = write_for_program, .context = vm}};
    return vm;
}

void syncvm_destroy(syncvm *vm)
{
    if (!vm)
        return;
    while (vm->natives) {
        Native *native = vm->natives;
        vm->natives = native->next;
        free(native);
    }
    module_free(vm->module);
    buffer_free(&vm->error);
    free(vm);
    atomic_store_explicit(&exists, false, memory_order_release);
}

const char *syncvm_error(const syncvm *vm)
{
    return vm->error.failed ? "out of memory\n" : buffer_text(&vm->error);
}

/* Sets the text of syncvm_error to `problem`, or clears it for NULL. Returns true only for NULL. */
static bool set_error(syncvm *vm, const char *problem)
{
    buffer_clear(&vm->error);
    if (problem)
        buffer_printf(&vm->error, "%s\n", problem);
    return !problem;
}

/* Makes the sources the handle's program, and frees them. If not `was_read`, `error` says why. */
static bool load(syncvm *vm, Sources *sources, bool was_read, Diagnostic *error)
{
    Module *module = was_read ? load_module(sources, error) : NULL;
    set_error(vm, NULL);
    if (module) {
        module_free(vm->module);
        vm->module = module;
    } else {
        sources_write_errors(&vm->error, sources, error, false);
    }
    sources_free(sources);
    return module != NULL;
}

bool syncvm_load_file(syncvm *vm, const char *path)
{
    Sources sources = {.name = path};
    Diagnostic error;
    return load(vm, &sources, sources_read(&sources, path, &error), &error);
}

bool syncvm_load(syncvm *vm, const char *name, const void *contents, size_t length)
{
    Sources sources = {.name = name};
    Diagnostic error;
    return load(vm, &sources, sources_add(&sources, name, (Span){contents, length}, &error),
                &error);
}

static bool is_runnable(syncvm *vm)
{
    Diagnostic error;
    if (!set_error(vm, vm->module ? NULL : "no program has been loaded"))
        return false;
    if (native_check(vm->module, 0, vm->natives, &error))
        return true;
    diagnostic_write(&vm->error, &error, vm->module->file, (Span){0}, false);
    return false;
}

bool syncvm_run(syncvm *vm, int *status)
{
    int ignored;
    status = status ? status : &ignored;
    *status = STATUS_REFUSED;
    if (!is_runnable(vm))
        return false;

    vm->options.natives = vm->natives;
    sigset_t hosts_mask; /* A run unblocks the signals that the collector and the debugger use. */
    pthread_sigmask(SIG_BLOCK, NULL, &hosts_mask);
    if (runtime_open(vm->module, &vm->options))
        run_main(vm);
    *status = runtime_close();
    pthread_sigmask(SIG_SETMASK, &hosts_mask, NULL);
    if (!runtime.has_failed)
        return set_error(vm, NULL);
    if (vm->error.length == 0) /* The only failure that leaves no report is a refused write. */
        set_error(vm, "the output function refused the program's output");
    return false;
}

void syncvm_set_output(syncvm *vm, syncvm_output *output, void *context)
{
    vm->output = output;
    vm->output_context = context;
}

void syncvm_allow_attach(syncvm *vm)
{
    vm->allows_attach = true;
}

void syncvm_set_max_heap(syncvm *vm, size_t bytes)
{
    vm->options.max_heap_bytes = bytes && bytes < HEAP_SMALLEST_LIMIT ? HEAP_SMALLEST_LIMIT : bytes;
}

void syncvm_set_spin(syncvm *vm, uint32_t rounds)
{
    vm->options.host.spin_rounds = host_spin_rounds(rounds);
}

bool syncvm_register_native(syncvm *vm, const char *name, const char *signature,
                            syncvm_native *function, void *context)
{
    if (!name || !signature || !function)
        return set_error(vm, "a native needs a name, a signature and a function");
    if (native_find(vm->natives, name))
        return set_error(vm, "a native of that name is already registered");
    /* One block holds the Native, then its name, then its signature without spaces. */
    size_t name_size = strlen(name) + 1;
    Native *native = calloc(1, sizeof *native + name_size + strlen(signature) + 1);
    if (!native)
        return set_error(vm, "out of memory");

    char *text = (char *)(native + 1);
    *native =
        (Native){vm->natives, function, context, memcpy(text, name, name_size), text + name_size};
    for (text += name_size; *signature; signature++)
        if (*signature != ' ')
            *text++ = *signature;
    vm->natives = native;
    return set_error(vm, NULL);
}

bool syncvm_set_sync_manager(syncvm *vm, const syncvm_sync_manager *manager)
{
    if (manager && !(manager->create_event && manager->destroy_event && manager->set_event &&
                     manager->wait && manager->alert))
        return set_error(vm, "a sync manager needs all five functions");
    vm->options.host.monitor_events = manager ? api_wrap_manager(manager) : host_managers[0];
    return set_error(vm, NULL);
}
