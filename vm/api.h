/* api.h: the structure behind the `syncvm *` handle of the C API (syncvm.h), for the two files that
 * implement that API. */
#ifndef VM_API_H
#define VM_API_H

#include "vm/services/native.h"
#include "vm/state/runtime.h"

struct syncvm {
    RuntimeOptions options;
    Module *module;
    Native *natives;
    Buffer error;
    syncvm_output *output;
    void *output_context;
    bool allows_attach;
};

/* Returns a SyncManager that passes each call on to the C host's. It keeps a copy of `manager`. */
const SyncManager *api_wrap_manager(const syncvm_sync_manager *manager);

#endif
