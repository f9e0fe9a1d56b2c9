/* reverse.c: follows a repeated run, for the last stop or the last start of a line in it. */
#include "vm/tools/debug/reverse.h"

#include "vm/tools/heap/mark_sweep.h"

ReverseSearch reverse_start(RunMode mode, uint64_t present, const Thread *thread,
                            const Object *async_call)
{
    return (ReverseSearch){mode,
                           present,
                           .thread = thread->sync.id,
                           .frame = debugger_frame_offset(thread),
                           .is_in_library = thread->ip->position && !thread->wait &&
                                            method_is_library(op_function(thread->ip)->method),
                           .async_serial = async_call ? mark_sweep_serial_of(async_call) : 0};
}

void reverse_see_stop(ReverseSearch *search, uint64_t moment)
{
    search->has_stop = true;
    search->last_stop = moment;
}

/* As for `p`, a jump backwards starts a line anew. */
static void advance(CallProgress *call, const Instruction *next, uint64_t moment)
{
    if (!call->last || next->place.line != call->last->place.line || next <= call->last)
        call->line_start = moment;
    call->last = next;
}

/* Forgets the calls that are deeper than this frame, since they have returned. Returns the
 * innermost that is left, or NULL. */
static CallProgress *return_to(ReverseSearch *search, ptrdiff_t frame)
{
    while (search->calls.count > 0 && search->calls.items[search->calls.count - 1].frame > frame)
        search->calls.count--;
    return search->calls.count > 0 ? &search->calls.items[search->calls.count - 1] : NULL;
}

void reverse_see_instruction(ReverseSearch *search, uint64_t moment, const Thread *thread,
                             const Instruction *instruction, const Object *async_call)
{
    if (search->mode == RUN_BACK_TO_STOP) {
        /* A `break` stops the program just after its own moment, which may be the present stop. */
        if (breakpoint_at(instruction) >= 0 ||
            (instruction->opcode == OP_BREAK && moment + 1 < search->present))
            reverse_see_stop(search, moment);
        return;
    }
    bool has_line = instruction->place.line &&
                    (search->is_in_library || !method_is_library(op_function(thread->ip)->method));
    if (has_line && async_call && mark_sweep_serial_of(async_call) == search->async_serial)
        advance(&search->async_call, instruction, moment);
    if (thread->sync.id != search->thread)
        return;
    ptrdiff_t frame = debugger_frame_offset(thread);
    CallProgress *call = return_to(search, frame);
    if (has_line && call && call->frame == frame)
        advance(call, instruction, moment);
    else if (has_line)
        MALLOC_VECTOR_PUSH(search->calls, (CallProgress){frame, instruction, moment});
}

bool reverse_finish(ReverseSearch *search, uint64_t *moment)
{
    const CallProgress *call =
        search->async_call.last ? &search->async_call : return_to(search, search->frame);
    bool is_found = search->has_stop || (call && !search->calls.failed);
    if (is_found)
        *moment = search->has_stop ? search->last_stop : call->line_start;
    MALLOC_VECTOR_FREE(search->calls);
    return is_found;
}
