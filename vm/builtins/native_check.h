/* native_check.h: checking, before a module runs, that every `.native` in it has a C function. */
#ifndef VM_BUILTINS_NATIVE_CHECK_H
#define VM_BUILTINS_NATIVE_CHECK_H

#include "vm/services/native.h"

/* Checks the methods from index `first` on. Each .native must be a builtin or be in the host's
 * `list`, with exactly the types that it declares. */
bool native_check(const Module *module, uint32_t first, const Native *list, Diagnostic *error);

#endif
