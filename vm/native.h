/* native.h: calling the embedder's C functions from a script. */
#ifndef VM_NATIVE_H
#define VM_NATIVE_H

#include "vm/services.h"
#include "vm/syncvm.h"

typedef struct Native {
    struct Native *next;
    syncvm_native *function;
    void *context;
    const char *name;
    const char *signature; /* With no spaces: "int(int,int)". */
} Native;

const Native *native_find(const Native *list, const char *name);

/* Checks that each .native from method `first` on is built in or in the list, with the types that
 * it declares. */
bool native_check(const Module *module, uint32_t first, const Native *list, Diagnostic *error);

/* The service for a `call` of a .native. */
Service native_call;

#endif
