/* api.h: what api.c, which implements the C API (syncvm.h), needs from api_sync_manager.c. */
#ifndef VM_API_H
#define VM_API_H

#include "sync/event.h"
#include "vm/syncvm.h"

/* Returns a SyncManager that passes each call on to the C host's. It keeps a copy of `manager`. */
const SyncManager *api_wrap_manager(const syncvm_sync_manager *manager);

#endif
