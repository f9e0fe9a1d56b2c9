/* translator.h: verified stack instructions in, ops on slots out. See code.h.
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

/* Fills in the function. Whatever the method mentions must have its place in the program. */
void translate(Program *program, Function *function, const Method *method, Arena *scratch);

#endif
