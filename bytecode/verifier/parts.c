/* parts.c: the two helpers that the verifier's files share: refusing an instruction, and
 * pushing a type on a stack. */
#include "bytecode/verifier/parts.h"

#include <stdarg.h>
#include <stdio.h>

#define WORK_PER_NEW_STACK 4u /* A new stack uses memory, so it costs this much work_left. */

void verifier_refuse(Verifier *v, const char *format, ...)
{
    const Instruction *instruction = v->current;
    char reason[sizeof v->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);

    bool is_method_end = instruction == &v->method->code[v->method->length - 1];
    const char *origin = is_method_end            ? " (at '.end')"
                         : instruction->from_lock ? " (in '.lock')"
                                                  : "";
    diagnostic_set(v->error, instruction->place, "'%s'%s %s",
                   opcode_info[instruction->opcode].mnemonic, origin, reason);
}

const Stack *verifier_push(Verifier *v, const Stack *below, const Type *type)
{
    type = type_without_alias(type);
    Stack *stack = map_get(&v->stacks, below, &type, sizeof(const Type *));
    if (!stack) {
        stack = ARENA_NEW(&v->module->arena, Stack);
        *stack = (Stack){type, below, below->depth + 1};
        v->work_left -= WORK_PER_NEW_STACK;
        map_put(&v->stacks, v->scratch, below, &stack->type, sizeof(const Type *), stack);
    }
    return stack;
}
