/* load.h: the way into bytecode/, which turns a file of any kind into a verified module.
 *
 *     .sasm --assembler/--+
 *     .cs   --csharp/-----+--> Module --verifier/--> a module that is safe to run
 *     .sbc  --binary/-----+
 *
 *     support/    arenas, buffers, maps, text and diagnostics; arena.h lists its files
 *     module/     what a program is: its types, methods and instructions
 *     assembler/  reads bytecode as text
 *     binary/     reads .sbc files
 *     verifier/   proves that a method's code is type-safe, so that the runtime need not check
 *     csharp/     the C# compiler and its class library
 *     load.c      chooses among the three readers, and calls the verifier
 *
 * Nothing in bytecode/ runs a program or calls the runtime.
 *
 * The functions below decode the `sources` in place, and an error's place refers to the decoded
 * text. A binary module's contents are left empty. Only C# can be in several files.
 */
#ifndef BYTECODE_LOAD_H
#define BYTECODE_LOAD_H

#include "bytecode/csharp/compiler.h"
#include "bytecode/module/module.h"

/* Returns a whole program, which the caller frees with module_free; or NULL and an error. */
Module *load_module(Sources *sources, Diagnostic *error);

/* A module with only the built-in types, or NULL if there is no memory. */
Module *load_empty_module(void);

/* Whether the name ends in the extension, such as ".cs", ignoring case. */
bool load_has_extension(const char *name, const char *extension);

/* Whether a text file of this name is C#. Any other is bytecode. */
bool load_is_csharp(const char *name);

/* Adds the files' declarations to a module, as the REPL does while its code runs: all of them, or
 * after an error, none. `is_typed` says that the text comes from a prompt, and not from a file. */
bool load_files(Module *module, CsharpSession *session, Sources *sources, CsharpMode mode,
                bool is_typed, Diagnostic *error);

#endif
