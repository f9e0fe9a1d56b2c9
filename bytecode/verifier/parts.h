/* parts.h: what the verifier's three steps share: its state, and the functions by which they call
 * each other. verifier.h describes the steps. */
#ifndef BYTECODE_VERIFIER_PARTS_H
#define BYTECODE_VERIFIER_PARTS_H

#include "bytecode/module/module.h"

typedef struct {
    Module *module;
    Arena *scratch;
    Diagnostic *error;
    Map stacks;                 /* Every Stack made so far; see verifier_push. */
    int64_t work_left;          /* A budget of steps, so that no input can take long. */
    Method *method;             /* The method that is being checked. */
    const Instruction *current; /* The instruction that is being checked. */
} Verifier;

/* Refuses the current instruction. The message goes on from its name: "'add' needs ...". */
REPORTS_ERROR(2) void verifier_refuse(Verifier *v, const char *format, ...);
#define REFUSE(...) (verifier_refuse(__VA_ARGS__), false)

/* Returns the stack that has `type` on top of `below`. Stacks are interned: equal ones are one
 * object, so comparing two stacks is comparing two pointers. */
const Stack *verifier_push(Verifier *v, const Stack *below, const Type *type);

/* Checks what the module says of interfaces, which the checks of code then rely on. */
bool interfaces_check(const Module *module, Diagnostic *error);

/* Sets each instruction's part and is_target, and checks the rules that need no types. */
bool structure_check(Verifier *v);

/* Checks the current instruction's operand, which must make sense even in unreachable code. */
bool typecheck_operand(Verifier *v);

/* Checks the current instruction against `*stack`, and replaces that with the stack after it.
 *
 * An array instruction may find the type null where a path that has not been followed yet will
 * bring an array. Until `is_final`, that is allowed; and `*stack` becomes NULL if the result would
 * depend on the array's type.
 */
bool typecheck_instruction(Verifier *v, const Stack **stack, bool is_final);

#endif
