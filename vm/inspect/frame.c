/* frame.c: writing stack traces, and finding the frame that belongs to the program's own code. */
#include "vm/inspect/frame.h"

#include "vm/state/runtime.h"

/* A long trace shows only this many lines from each of its ends. */
#define INNERMOST_SHOWN 40u
#define OUTERMOST_SHOWN 10u
#define FEWEST_REPEATS  4u

bool frame_is_traced(const Op *op)
{
    return op_instruction(op)->place.line != 0;
}

const Op *frame_site(const Thread *thread)
{
    for (Frame frame = frame_innermost(thread); frame_exists(&frame); frame_to_caller(&frame))
        if (!method_is_library(op_function(frame.op)->method) && frame_is_traced(frame.op))
            return frame.op;
    return NULL;
}

static bool is_hidden(const Op *op)
{
    return !frame_is_traced(op) || (op_function(op)->method->flags & METHOD_IS_HIDDEN);
}

bool frame_is_folded(const Thread *thread, Frame frame)
{
    if (runtime.options.shows_library_frames || !method_is_library(op_function(frame.op)->method))
        return false;
    if (is_hidden(frame.op))
        return true;
    for (frame_to_caller(&frame); frame_exists(&frame); frame_to_caller(&frame))
        if (!is_hidden(frame.op))
            return method_is_library(op_function(frame.op)->method);
    return frame_site(thread) != NULL;
}

void frame_write_place(Buffer *out, const Op *op)
{
    const Method *method = op_function(op)->method;
    Span name = name_as_written(method->name);
    buffer_printf(out, "   at %.*s (%s:%u)", (int)name.length, name.start, method->file,
                  op_instruction(op)->place.line);
}

static Frame skip_folded(const Thread *thread, Frame frame)
{
    while (frame_exists(&frame) && frame_is_folded(thread, frame))
        frame_to_caller(&frame);
    return frame;
}

/* Moves to the frame that gets the next line of a trace, and returns how many frames it passed.
 * That is 1, unless FEWEST_REPEATS or more in a row are at the same op, as in a recursion. */
static size_t skip_run(const Thread *thread, Frame *frame)
{
    Frame next = *frame;
    size_t count = 0;
    for (; frame_exists(&next) && next.op == frame->op; count++)
        frame_to_caller(&next);
    if (count < FEWEST_REPEATS) {
        next = *frame;
        frame_to_caller(&next);
        count = 1;
    }
    *frame = skip_folded(thread, next);
    return count;
}

void frame_write_stack(Buffer *out, const Thread *thread)
{
    Frame first = skip_folded(thread, frame_innermost(thread));
    size_t runs = 0;
    for (Frame frame = first; frame_exists(&frame); skip_run(thread, &frame))
        runs++;

    size_t hidden = 0;
    Frame frame = first;
    for (size_t run = 0; run < runs; run++) {
        const Op *op = frame.op;
        size_t count = skip_run(thread, &frame);
        if (run >= INNERMOST_SHOWN && run + OUTERMOST_SHOWN < runs) {
            hidden += count;
            continue;
        }
        if (!frame_is_traced(op))
            continue;
        if (hidden)
            buffer_printf(out, "   ... %zu more frames ...\n", hidden);
        hidden = 0;
        frame_write_place(out, op);
        buffer_printf(out, count > 1 ? ", repeated %zu times\n" : "\n", count);
    }
}
