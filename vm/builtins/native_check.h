/* native_check.h: checking, before a run, that every .native has a function. */
#ifndef VM_BUILTINS_NATIVE_CHECK_H
#define VM_BUILTINS_NATIVE_CHECK_H

#include "vm/services/native.h"

/* Checks that each .native from method `first` on is built in or in the list, with the types that
 * it declares. */
bool native_check(const Module *module, uint32_t first, const Native *list, Diagnostic *error);

#endif
