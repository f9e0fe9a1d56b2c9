/* load.h: the way into bytecode/: a file of any kind in, verified declarations out.
 *
 * `contents` is a file as source_read gave it, and `name` is what messages will call it.
 * Afterwards `contents` holds the text that an error's place refers to, if there is any.
 */
#ifndef BYTECODE_LOAD_H
#define BYTECODE_LOAD_H

#include "bytecode/csharp/compiler.h"
#include "bytecode/module/module.h"

/* Returns a whole program, which the caller frees with module_free; or NULL and an error. */
Module *load_module(const char *name, Buffer *contents, Diagnostic *error);

/* A module with only the built-in types, or NULL if there is no memory. */
Module *load_empty_module(void);

/* Whether the name ends in this, such as ".cs", in either case. */
bool load_has_extension(const char *name, const char *extension);

/* Whether a text file of this name is C#. Any other is bytecode. */
bool load_is_csharp(const char *name);

/* Adds the file's declarations: all of them, or after an error, none. After C#, the first method
 * that was added must be run. */
bool load_more(Module *module, CsharpSession *session, const char *name, Buffer *contents,
               Diagnostic *error);

/* The same, for C# that was typed at a prompt.  */
bool load_csharp_line(Module *module, CsharpSession *session, const char *name, Buffer *contents,
                      Diagnostic *error);

/* Returns one line as a verified fragment that starts on this stack, or NULL and an error.
 * `scope` is a method with no code, which keeps the locals from one line to the next. */
const Method *load_fragment(Module *module, Method *scope, Span line, const Stack *stack,
                            Diagnostic *error);

#endif
