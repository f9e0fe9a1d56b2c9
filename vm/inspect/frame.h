/* frame.h: walking a thread's managed stack, from the innermost call outwards.
 *
 * The thread must be the caller, with its state saved, or be safe.
 */
#ifndef VM_INSPECT_FRAME_H
#define VM_INSPECT_FRAME_H

#include "vm/state/thread.h"

typedef struct {
    const Op *op; /* What the frame is doing: in all but the innermost, a CALL. */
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

static inline void frame_to_caller(Frame *frame)
{
    const Op *call = frame->slots[op_function(frame->op)->return_slot].op;
    *frame = (Frame){call, frame->slots - call->c, frame->slots};
}

/* False in code that stands for no line of source, which stack traces leave out. */
bool frame_is_traced(const Op *op);

/* Where the thread is in the program's own code, outside the library; or NULL. */
const Op *frame_site(const Thread *thread);

/* Whether it is busy with the library's own locks and variables, which the program never names. */
bool frame_is_in_library_internals(const Thread *thread);

/* One line of a stack trace, without its newline: "   at METHOD (FILE:LINE)". */
void frame_write_place(Buffer *out, const Op *op);

/* A line for each frame. Repeats are folded, and the middle of a very deep stack is left out. */
void frame_write_stack(Buffer *out, const Thread *thread);

#endif
