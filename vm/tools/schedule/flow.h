/* flow.h: what can be told from the program's code without running it: which locals are still
 * needed, and what kind of loop a jump closes. A method is analysed when it is first asked about.
 *
 * A *back edge* is a jump to an earlier instruction, or to itself. Its *loop* is the instructions
 * from its target to the jump.
 */
#ifndef VM_TOOLS_SCHEDULE_FLOW_H
#define VM_TOOLS_SCHEDULE_FLOW_H

#include "vm/state/code.h"

/* Frees what has been worked out. Call it when the runtime has been closed. */
void flow_close(void);

/* Whether any of the program's own methods, and not the library's, has this instruction. */
bool flow_program_uses(Opcode opcode);

/* Has a bit for each of the first 64 locals, which is clear if the local is *dead* before this op:
 * it will be set again before its value is used. */
uint64_t flow_live_locals(const Op *op);

static inline bool flow_is_jump(Opcode opcode)
{
    return (opcode >= OP_BEQ && opcode <= OP_BRFALSE) || opcode == OP_LEAVE;
}

bool flow_is_back_edge(const Op *op);

/* Whether the op is the back edge of one of the program's own loops, and that loop has no way out:
 * it has no jump out, no return, no throw that a catch around it is ready for, and no call of a
 * method that has METHOD_ENDS_LOOP. */
bool flow_closes_endless_loop(const Op *op);

typedef struct {
    const Instruction *first, *last; /* Both are NULL for no loop. */
} Loop;

/* The outermost loop around the op, in its method, out of which a JIT may *hoist* a plain read:
 * make it once, and use that value in every round. Such a loop has no volatile read, fence, lock,
 * wait or output in it, nor in anything that it calls. */
Loop flow_hoisting_loop(const Op *op);

#endif
