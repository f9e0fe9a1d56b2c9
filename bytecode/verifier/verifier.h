/* verifier.h: the verifier, which proves before anything runs that a module cannot misuse memory.
 *
 * The interpreter keeps no types at run time: a slot is 64 bits, and an instruction takes them for
 * whatever it expects. That is safe only because the verifier has followed every path through the
 * code and found that each instruction gets what it expects, every time.
 *
 * It trusts nothing about a method's code, whoever produced it, and works in three steps:
 *
 *   structure.c  the .try blocks nest, and no jump breaks into or out of one;
 *   verifier.c   follows the paths, to find the types on the stack at each instruction;
 *   typecheck.c  says what one instruction does to those types, or why it cannot have them.
 *
 * Before those, interfaces.c checks that each type may implement what it claims to.
 *
 * What it learns stays in the module for the runtime: see the fields marked "Verifier" in module.h.
 */
#ifndef BYTECODE_VERIFIER_VERIFIER_H
#define BYTECODE_VERIFIER_VERIFIER_H

#include "bytecode/module/module.h"

/* Checks the interfaces, and the methods from the `first` on. `scratch` is for temporary memory. */
bool verify_methods(Module *module, uint32_t first, Arena *scratch, Diagnostic *error);

/* Checks one line of the REPL. `start` is the stack that the line before it left, or NULL for an
 * empty one. */
bool verify_fragment(Module *module, Method *fragment, const Stack *start, Arena *scratch,
                     Diagnostic *error);

/* Checks that there is a main, and that it is fit to start a program. */
bool verify_entry(const Module *module, Diagnostic *error);

#endif
