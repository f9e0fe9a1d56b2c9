/* native.h: calling the embedder's C functions from a script. */
#ifndef VM_SERVICES_NATIVE_H
#define VM_SERVICES_NATIVE_H

#include "vm/services/services.h"
#include "vm/syncvm.h"

typedef struct Native {
    struct Native *next;
    syncvm_native *function;
    void *context;
    const char *name;
    const char *signature; /* With no spaces: "int(int,int)". */
} Native;

const Native *native_find(const Native *list, const char *name);

/* The service for a `call` of a .native. */
Service native_call;

#endif
