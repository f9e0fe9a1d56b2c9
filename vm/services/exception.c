/* exception.c: the two passes of exception handling: searching the stack for a catch, and then
 * unwinding to it.
 *
 * Entering a `try` costs nothing at run time. The verifier has recorded which part of which .try
 * each instruction is in, and that is looked at only when something is thrown.
 */
#include "vm/services/exception.h"

#include "gc/heap.h"
#include "vm/inspect/frame.h"
#include "vm/inspect/value_text.h"
#include "vm/state/runtime.h"
#include "vm/threads/output.h"

#define MOST_TRACED_FRAMES 64

/* The first handler in this frame for an exception of this type, or NULL. A handler is a catch, or
 * with `finally_counts`, also a finally. */
static const TryPart *find_handler(const Frame *frame, const Type *type, bool finally_counts)
{
    const Method *method = op_function(frame->op)->method;
    for (const TryPart *part = op_instruction(frame->op)->part; part; part = part->parent) {
        /* Only the first part of a .try is protected by its catches. */
        for (const TryPart *handler = part->next; part->kind == OP_TRY && handler;
             handler = handler->next)
            if (handler->kind == OP_CATCH && type_fits(type, method->code[handler->start].type))
                return handler;
        if (part->finally && finally_counts)
            return part->finally;
    }
    return NULL;
}

/* Stores the ops of the traced frames in the exception. If the heap is full, it gets no trace. */
static void keep_trace(Thread *self, Object *exception, const Value *ops, int32_t count)
{
    const MethodTable *table = program_table(&runtime.program, runtime.program.trace_type);
    Object *trace = count ? heap_new_array(&self->mutator, table, count) : NULL;
    for (int32_t i = 0; trace && i < count; i++)
        cell_store((Cell *)array_elements(trace) + i, ops[i]);
    cell_store(&exception->fields[EXCEPTION_TRACE_FIELD], (Value){.object = trace});
}

static void report_unhandled(Thread *self, Object *exception)
{
    Buffer report = {0};
    buffer_printf(&report, "Unhandled exception in thread %u. ", self->sync.id);
    value_text_write_exception(&report, exception);
    buffer_add_text(&report, exception_field(exception, EXCEPTION_TRACE_FIELD)
                                 ? "\n   --- thrown again ---\n"
                                 : "\n");
    frame_write_stack(&report, self);
    runtime_report_failure(self, &report);
}

/* Looks for a catch, and reports the exception if there is none. It always returns false, which is
 * how a service says that it has thrown. */
static bool first_pass(Thread *self, Object *exception, bool keeps_old_trace)
{
    self->exception = exception;
    Value trace[MOST_TRACED_FRAMES];
    int32_t count = 0;
    for (Frame frame = frame_innermost(self); frame_exists(&frame); frame_to_caller(&frame)) {
        if (count < MOST_TRACED_FRAMES && frame_is_traced(frame.op))
            trace[count++].op = frame.op;
        if (find_handler(&frame, object_type(exception), false)) {
            if (!keeps_old_trace)
                keep_trace(self, exception, trace, count);
            return false;
        }
    }
    if (!keeps_old_trace)
        keep_trace(self, exception, NULL, 0); /* The report prints the live stack instead. */
    report_unhandled(self, exception);
    return false;
}

bool exception_throw(Thread *self, Object *exception)
{
    return first_pass(self, exception, false);
}

bool exception_rethrow(Thread *self, Object *exception)
{
    return first_pass(self, exception, true);
}

bool exception_unwind(Thread *self)
{
    Value exception = {.object = self->exception};
    self->exception = NULL;
    for (Frame frame = frame_innermost(self); frame_exists(&frame); frame_to_caller(&frame)) {
        const TryPart *handler = find_handler(&frame, object_type(exception.object), true);
        if (!handler)
            continue;
        /* A catch starts with the exception as its only operand. A finally is told that an
         * exception started it; see finally_slot. */
        const Function *function = op_function(frame.op);
        if (handler->kind == OP_CATCH) {
            frame.slots[function->operand_slot] = exception;
        } else {
            Value *state = &frame.slots[finally_slot(function->method, handler)];
            state[0].op = NULL;
            state[1] = exception;
        }
        self->fp = frame.slots;
        self->ip = &function->ops[function->position_of[handler->start + 1]];
        return true;
    }
    return false;
}
