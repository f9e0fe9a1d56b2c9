/* translator.h: translating a verified method from stack instructions into ops on slots, which
 * vm/state/code.h describes.
 *
 * There is one interpreter, and two ways to translate for it:
 *
 *   fast    A value is left where it is until something uses it, so `ldloc` and `ldc` mostly
 *           become no op at all.
 *   probed  A PROBE comes before each instruction, and at each PROBE the slots hold exactly the
 *           operand stack of the bytecode. Tools that watch a program use this one.
 */
#ifndef VM_INTERPRETER_TRANSLATOR_H
#define VM_INTERPRETER_TRANSLATOR_H

#include "vm/state/program.h"

/* Fills in `function`. Every type, static, string and method that the method mentions must already
 * have its entry in the program. */
void translate(Program *program, Function *function, const Method *method, Arena *scratch);

#endif
