/* parts.h: what the three steps of the verifier share. */
#ifndef BYTECODE_VERIFIER_PARTS_H
#define BYTECODE_VERIFIER_PARTS_H

#include "bytecode/module/module.h"

typedef struct {
    Module *module;
    Arena *scratch;
    Diagnostic *error;
    Map stacks;                 /* Every Stack made so far; see verifier_push. */
    int64_t work_left;          /* So that no input can keep us busy for long. */
    Method *method;             /* The one being checked, */
    const Instruction *current; /* and where in it. */
} Verifier;

/* Refuses the current instruction. The message goes on from its name: "'add' needs ...". */
PRINTF_LIKE(2) void verifier_refuse(Verifier *v, const char *format, ...);
#define REFUSE(...) (verifier_refuse(__VA_ARGS__), false)

/* Equal stacks are one object, so comparing two stacks is comparing two pointers. */
const Stack *verifier_push(Verifier *v, const Stack *below, const Type *type);

/* Sets each instruction's part and is_target, and checks the rules that need no types. */
bool structure_check(Verifier *v);

/* Checks the current instruction's operand, which must make sense even in unreachable code. */
bool typecheck_operand(Verifier *v);

/* Checks the current instruction against `*stack`, and replaces that with the stack after it.
 *
 * An array instruction may find null where a path not yet followed will bring an array. Until
 * `is_final`, that passes; and `*stack` becomes NULL if what follows depends on the array. */
bool typecheck_instruction(Verifier *v, const Stack **stack, bool is_final);

#endif
