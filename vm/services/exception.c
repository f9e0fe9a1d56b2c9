/* exception.c: the two passes of exception handling: searching the stack for a catch, and then
 * unwinding to it.
 *
 * Entering a `try` costs nothing at run time. The verifier has recorded which part of which .try
 * each instruction is in, and that is looked at only when something is thrown.
 *
 * A filter uses its method's locals, but the frames above that method's must stay in place. So it
 * runs in a copy of the frame, on top of the stack, and the locals are copied back when it ends.
 * No ref points to a local, so nothing can tell.
 *
 *     | the filter's method | ... | the method that threw | exception, HandlerSearch | the copy |
 */
#include "vm/services/exception.h"

#include <string.h>

#include "gc/heap.h"
#include "vm/inspect/frame.h"
#include "vm/inspect/value_text.h"
#include "vm/state/runtime.h"
#include "vm/threads/output.h"
#include "vm/threads/poll.h"

#define MOST_TRACED_FRAMES 64

/* The first handler in this frame for an exception of this type, or NULL. A handler is a catch or a
 * filter, or with `finally_counts`, also a finally. The first `*declined` filters that fit are
 * passed over, and counted off. */
static const TryPart *find_handler(const Frame *frame, const Type *type, int64_t *declined,
                                   bool finally_counts)
{
    const Method *method = op_function(frame->op)->method;
    for (const TryPart *part = op_instruction(frame->op)->part; part; part = part->parent) {
        /* Only the first part of a .try is protected by its catches. */
        for (const TryPart *handler = part->next; part->kind == OP_TRY && handler;
             handler = handler->next) {
            bool fits =
                handler->kind != OP_FINALLY && type_fits(type, method->code[handler->start].type);
            if (fits && (handler->kind == OP_CATCH || *declined == 0))
                return handler;
            *declined -= fits;
            if (handler->kind == OP_FILTER)
                handler = handler->next; /* Its catch is passed over with it. */
        }
        if (part->finally && finally_counts)
            return part->finally;
    }
    return NULL;
}

/* Stores in the exception the ops of the traced frames, from the innermost to the one whose slots
 * are `last`. If that is NULL, or the heap is full, it gets no trace. Folded frames are left out,
 * but the last stays if the trace would otherwise be empty. */
static void keep_trace(Thread *self, const Value *last)
{
    if (self->search.keeps_old_trace)
        return;
    Value ops[MOST_TRACED_FRAMES];
    int32_t count = 0;
    for (Frame frame = frame_innermost(self);
         last && frame_exists(&frame) && frame.slots >= last && count < MOST_TRACED_FRAMES;
         frame_to_caller(&frame))
        if (frame_is_traced(frame.op) &&
            (!frame_is_folded(self, frame) || (frame.slots == last && count == 0)))
            ops[count++] = (Value){.op = frame.op};

    const MethodTable *table = program_table(&runtime.program, runtime.program.trace_type);
    Object *trace = count ? heap_new_array(&self->mutator, table, count) : NULL;
    for (int32_t i = 0; trace && i < count; i++)
        cell_store((Cell *)array_elements(trace) + i, ops[i]);
    cell_store(&self->exception->fields[EXCEPTION_TRACE_FIELD], (Value){.object = trace});
}

static void report_unhandled(Thread *self, Object *exception)
{
    Buffer report = {0};
    buffer_printf(&report, "Unhandled exception in thread %u. ", self->sync.id);
    value_text_write_exception(
        &report, exception, exception == self->exception_with_text ? self->unhandled_text : NULL);
    self->exception_with_text = self->unhandled_text = NULL;
    /* The library throws again what an async Main has thrown, and its own stack adds nothing. */
    bool has_trace = exception_field(exception, EXCEPTION_TRACE_FIELD) != NULL;
    buffer_add_text(&report, has_trace && frame_site(self) ? "\n   --- thrown again ---\n" : "\n");
    if (!has_trace || frame_site(self))
        frame_write_stack(&report, self);
    runtime_report_failure(self, &report);
}

/* Looks for a catch or a filter from this frame outwards, and reports the exception if there is
 * none. It always returns false, which is how a service says that it has thrown. */
static bool first_pass(Thread *self, Frame frame)
{
    HandlerSearch *search = &self->search;
    for (; frame_exists(&frame); frame_to_caller(&frame), search->declined_in_frame = 0) {
        if (frame_is_filter(&frame)) /* No exception gets past a filter that is running. */
            return false;
        int64_t declined = search->declined_in_frame;
        const TryPart *handler =
            find_handler(&frame, object_type(self->exception), &declined, false);
        if (handler) {
            keep_trace(self, frame.slots);
            search->filter = handler->kind == OP_FILTER ? handler : NULL;
            search->op = frame.op;
            search->frame = frame.slots - self->mutator.stack;
            return false;
        }
    }
    keep_trace(self, NULL); /* The report prints the live stack instead. */
    report_unhandled(self, self->exception);
    return false;
}

static bool start_search(Thread *self, Object *exception, bool keeps_old_trace)
{
    self->exception = exception;
    self->search = (HandlerSearch){.keeps_old_trace = keeps_old_trace};
    return first_pass(self, frame_innermost(self));
}

bool exception_throw(Thread *self, Object *exception)
{
    return start_search(self, exception, false);
}

bool exception_rethrow(Thread *self, Object *exception)
{
    return start_search(self, exception, true);
}

/* Hands the exception to a part, in the frame with these slots. A catch or a filter starts with it
 * as the only operand. A finally is told that an exception started it; see finally_slot. */
static bool enter_handler(Thread *self, const Function *function, Value *slots, const TryPart *part)
{
    if (part->kind == OP_FINALLY) {
        Value *state = &slots[finally_slot(function->method, part)];
        state[0].integer = -self->search.declined;
        state[1] = (Value){.object = self->exception};
    } else {
        slots[function->operand_slot] = (Value){.object = self->exception};
    }
    self->exception = NULL;
    self->fp = slots;
    self->ip = &function->ops[function->position_of[part->start + 1]];
    return true;
}

static bool start_filter(Thread *self)
{
    const HandlerSearch *search = &self->search;
    const Function *function = op_function(search->op);
    int32_t in_use = op_function(self->ip)->operand_slot;
    self->mutator.top = self->fp + in_use;
    if (!thread_prepare_call(self, in_use + FILTER_SAVED_SLOTS + function->frame_size)) {
        self->exception = NULL;
        return false;
    }
    Value *saved = self->fp + in_use;
    Value *copy = saved + FILTER_SAVED_SLOTS;
    saved[0] = (Value){.object = self->exception};
    memcpy(saved + 1, search, sizeof *search);
    memcpy(copy, self->mutator.stack + search->frame, (size_t)function->return_slot * sizeof *copy);
    copy[function->return_slot] = (Value){.op = self->ip};
    return enter_handler(self, function, copy, search->filter);
}

bool exception_end_filter(Thread *self, bool accepts)
{
    HandlerSearch *search = &self->search;
    const Value *saved = self->fp - FILTER_SAVED_SLOTS;
    self->exception = saved[0].object;
    memcpy(search, saved + 1, sizeof *search);
    search->filter = NULL;
    Frame owner = {search->op, .slots = self->mutator.stack + search->frame};
    memcpy(owner.slots, self->fp, op_function(owner.op)->method->locals.count * sizeof(Value));

    Frame thrower = frame_innermost(self);
    frame_to_caller(&thrower);
    self->ip = thrower.op;
    self->fp = thrower.slots;
    self->mutator.top = thrower.top;
    if (accepts)
        return false;
    search->declined++;
    search->declined_in_frame++;
    return first_pass(self, owner);
}

bool exception_unwind(Thread *self)
{
    Frame frame = frame_innermost(self);
    while (!self->search.filter && frame_exists(&frame)) {
        if (frame_is_filter(&frame)) {
            /* An exception that escapes from a filter is dropped, and the filter has said no. */
            self->ip = frame.op;
            self->fp = frame.slots;
            exception_end_filter(self, false);
            frame = frame_innermost(self);
            continue;
        }
        const TryPart *handler =
            find_handler(&frame, object_type(self->exception), &self->search.declined, true);
        if (handler)
            return enter_handler(self, op_function(frame.op), frame.slots,
                                 handler->kind == OP_FILTER ? handler->next : handler);
        frame_to_caller(&frame);
    }
    if (self->search.filter)
        return start_filter(self);
    self->exception = NULL;
    return false;
}
