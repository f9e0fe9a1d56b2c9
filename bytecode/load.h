/* load.h: the way into bytecode/: a file of any kind in, a verified module out. */
#ifndef BYTECODE_LOAD_H
#define BYTECODE_LOAD_H

#include "bytecode/module.h"

/* `contents` is the file as source_read gave it, and `name` is what messages will call it.
 *
 * Returns a module that the caller frees with module_free, or NULL with `error` filled in.
 * Afterwards `contents` holds the text that the error's place refers to, if there is any. */
Module *load_module(const char *name, Buffer *contents, Diagnostic *error);

#endif
