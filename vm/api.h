/* api.h: what is behind the handle of syncvm.h, for the files that implement it. */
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

/* The sync manager that passes each call on to the embedder's, which it keeps a copy of. */
const SyncManager *api_wrap_manager(const syncvm_sync_manager *manager);

#endif
