/* exception.c: the two passes. Code that does not throw pays nothing for its catches: the
 * verifier has noted which part of which .try each instruction is in. */
#include "vm/exception.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "bytecode/unicode.h"
#include "gc/heap.h"
#include "vm/allocate.h"
#include "vm/frame.h"
#include "vm/runtime.h"
#include "vm/text.h"

#define MOST_TRACED_FRAMES    64
#define MOST_INNER_EXCEPTIONS 16 /* A script can make them a circle. */

/* The first handler in this frame for an exception of this type, or NULL. */
static const Part *find_handler(const Frame *frame, const Type *type, bool finally_counts)
{
    const Method *method = op_function(frame->op)->method;
    for (const Part *part = op_instruction(frame->op)->part; part; part = part->parent) {
        /* Only the first part of a .try is protected by its catches. */
        for (const Part *handler = part->next; part->kind == OP_TRY && handler;
             handler = handler->next)
            if (handler->kind == OP_CATCH && type_fits(type, method->code[handler->start].type))
                return handler;
        if (part->finally && finally_counts)
            return part->finally;
    }
    return NULL;
}

static Object *field_of(const Object *exception, int field)
{
    return cell_load(&exception->fields[field]).object;
}

/* With no room for a trace, the exception goes without. */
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
    exception_describe(&report, exception);
    buffer_add_text(
        &report, field_of(exception, EXCEPTION_TRACE_FIELD) ? "\n   --- thrown again ---\n" : "\n");
    frame_write_stack(&report, self);
    runtime_report_failure(self, &report);
}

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
        keep_trace(self, exception, NULL, 0); /* The live stack says more. */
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

bool exception_raise_saying(Thread *self, ExceptionKind kind, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    utf8_mend_end(text);

    /* If either fails, OutOfMemoryException has been thrown instead. */
    Object *message = allocate_string(self, span_of(text));
    const Type *type = module_exception(runtime.program.module, kind);
    Object *exception = message ? allocate_object(self, type) : NULL;
    if (!exception)
        return false;
    cell_store(&exception->fields[EXCEPTION_MESSAGE_FIELD], (Value){.object = message});
    return exception_throw(self, exception);
}

bool exception_raise(Thread *self, ExceptionKind kind)
{
    return exception_raise_saying(self, kind, "%s",
                                  module_exception(runtime.program.module, kind)->default_message);
}

bool exception_raise_bad_index(Thread *self, const Object *array, int64_t index)
{
    if (!array)
        return exception_raise(self, EXCEPTION_NULL_REFERENCE);
    return exception_raise_saying(self, EXCEPTION_INDEX_OUT_OF_RANGE,
                                  "Index %" PRId64 " is outside %s of length %" PRId64 ".", index,
                                  object_type(array)->kind == TYPE_STRING ? "a string" : "an array",
                                  array_length(array));
}

bool exception_unwind(Thread *self)
{
    Value exception = {.object = self->exception};
    self->exception = NULL;
    for (Frame frame = frame_innermost(self); frame_exists(&frame); frame_to_caller(&frame)) {
        const Part *handler = find_handler(&frame, object_type(exception.object), true);
        if (!handler)
            continue;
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

void exception_write_message(Buffer *out, const Object *exception)
{
    const Type *type = object_type(exception);
    const Object *message = field_of(exception, EXCEPTION_MESSAGE_FIELD);
    if (message)
        text_write_string(out, message);
    else if (type->default_message)
        buffer_add_text(out, type->default_message);
    else
        buffer_printf(out, "Exception of type '%s' was thrown.", type_clr_full_name(type).text);
}

static void write_type_and_message(Buffer *out, const Object *exception)
{
    const Object *message = field_of(exception, EXCEPTION_MESSAGE_FIELD);
    buffer_add_text(out, type_clr_full_name(object_type(exception)).text);
    buffer_add_text(out, !message || array_length(message) > 0 ? ": " : "");
    exception_write_message(out, exception);
}

void exception_write_trace(Buffer *out, const Object *exception)
{
    const Object *trace = field_of(exception, EXCEPTION_TRACE_FIELD);
    for (int64_t i = 0; trace && i < array_length(trace); i++) {
        buffer_add_char(out, '\n');
        frame_write_place(out, cell_load((const Cell *)array_elements(trace) + i).op);
    }
}

void exception_describe(Buffer *out, const Object *exception)
{
    const Object *chain[MOST_INNER_EXCEPTIONS];
    int count = 0;
    for (; exception && count < MOST_INNER_EXCEPTIONS;
         exception = field_of(exception, EXCEPTION_INNER_FIELD)) {
        buffer_add_text(out, count > 0 ? "\n ---> " : "");
        write_type_and_message(out, exception);
        chain[count++] = exception;
    }
    while (count-- > 0) {
        exception_write_trace(out, chain[count]);
        buffer_add_text(out, count > 0 ? "\n   --- End of inner exception stack trace ---" : "");
    }
}
