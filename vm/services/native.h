/* native.h: calling a function that a C host has registered, for a script's `.native` method. */
#ifndef VM_SERVICES_NATIVE_H
#define VM_SERVICES_NATIVE_H

#include "vm/services/services.h"
#include "vm/syncvm.h"

/* One function that was passed to syncvm_register_native, in a linked list. */
typedef struct Native {
    struct Native *next;
    syncvm_native *function;
    void *context;
    const char *name;
    const char *signature; /* With no spaces: "int(int,int)". */
} Native;

/* Returns NULL if the list has no function of that name. */
const Native *native_find(const Native *list, const char *name);

/* The service for a `call` of a .native. */
Service native_call;

#endif
