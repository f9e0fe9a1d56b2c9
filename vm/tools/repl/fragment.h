/* fragment.h: a *fragment* is a small method that holds one line of bytecode, and starts on the
 * operand stack that the line before it left.
 *
 * `scope` is a method outside the module, which keeps the locals from one line to the next. Each
 * function returns a fragment that is verified for `stack`; or else NULL and an error, and then the
 * module is as it was.
 */
#ifndef VM_TOOLS_REPL_FRAGMENT_H
#define VM_TOOLS_REPL_FRAGMENT_H

#include "bytecode/module/module.h"

const Method *fragment_of_line(Module *module, Method *scope, Span line, const Stack *stack,
                               Diagnostic *error);

/* The fragment only calls `callee`. */
const Method *fragment_of_call(Module *module, Method *scope, const Method *callee,
                               const Stack *stack, Diagnostic *error);

#endif
