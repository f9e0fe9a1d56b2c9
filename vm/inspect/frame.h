/* frame.h: walking a thread's managed stack, from the innermost call outwards.
 *
 * vm/inspect/ reads the structures of vm/state/ and describes them. It runs none of the program's
 * code and allocates no objects, so the debugger, the reports of failures and the other tools can
 * all share it.
 *
 *     frame.h          stacks, and stack traces
 *     value_text.h     values and exceptions as text
 *     references.h     where the references are, in a frame or an object
 *     heap_walk.h      every reachable object, and a name for each
 *     thread_static.h  a thread's own copies of statics
 *     described.h      the semaphore, task or the like that a thread waits for, and who holds it
 *     deadlock.h       the wait-for graph: who waits for whom
 *     report.h         the wording of a deadlock report
 *
 * A stack can be walked only while it keeps still. So the thread must be the caller itself, with
 * its state saved, or be stopped at a safepoint (vm/threads/safepoint.h).
 */
#ifndef VM_INSPECT_FRAME_H
#define VM_INSPECT_FRAME_H

#include "vm/state/thread.h"

typedef struct {
    const Op *op; /* The op that the frame is at. In a caller, a CALL; under a filter, a throw. */
    Value *slots;
    const Value *top; /* The end of the slots that it is using. */
} Frame;

static inline Frame frame_innermost(const Thread *thread)
{
    return (Frame){thread->ip, thread->fp, thread->mutator.top};
}

/* False once the walk has passed the thread's first method. */
static inline bool frame_exists(const Frame *frame)
{
    return frame->op->position != 0;
}

/* Below a filter's frame are the exception and its HandlerSearch; see vm/services/exception.c. */
#define FILTER_SAVED_SLOTS ((int32_t)(1 + sizeof(HandlerSearch) / sizeof(Value)))

static inline bool frame_is_filter(const Frame *frame)
{
    const TryPart *part = op_instruction(frame->op)->part;
    return part && part->kind == OP_FILTER;
}

/* A frame's return address is the caller's CALL op, and that op's `c` says how far into the
 * caller's frame this one starts. A filter's is the op that threw, whose operands are gone. */
static inline void frame_to_caller(Frame *frame)
{
    const Op *call = frame->slots[op_function(frame->op)->return_slot].op;
    if (frame_is_filter(frame)) {
        Value *top = frame->slots - FILTER_SAVED_SLOTS;
        *frame = (Frame){call, top - op_function(call)->operand_slot, top};
    } else {
        *frame = (Frame){call, frame->slots - call->c, frame->slots};
    }
}

/* Whether stack traces show this op. They leave out generated code, which has no source line. */
bool frame_is_traced(const Op *op);

/* The innermost op that is in the program's own code and not the library's; or NULL. It is where
 * the user would say that the thread is. */
const Op *frame_site(const Thread *thread);

/* Whether stacks leave out this frame because it is inside the class library. Of library frames in
 * a row they show only the outermost, which is the method that the program called; and none of
 * those that started the thread, unless the stack has nothing else. Generated code and methods that
 * have METHOD_IS_HIDDEN do not count, since no program calls those by name. */
bool frame_is_folded(const Thread *thread, Frame frame);

/* One line of a stack trace, without its newline: "   at METHOD (FILE:LINE)". */
void frame_write_place(Buffer *out, const Op *op);

/* Writes a stack trace, a line for each frame. A recursion takes one line, and the middle of a
 * very deep stack is left out. */
void frame_write_stack(Buffer *out, const Thread *thread);

#endif
