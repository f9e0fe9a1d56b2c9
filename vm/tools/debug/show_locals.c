/* show_locals.c: the command `dv`, which shows the variables of the method that a thread is in. */
#include <fnmatch.h>

#include "vm/inspect/value_text.h"
#include "vm/state/runtime.h"
#include "vm/tools/debug/activity.h"
#include "vm/tools/debug/command.h"
#include "vm/tools/debug/value.h"

typedef struct {
    bool shows_types, shows_addresses, stays_in_library;
    Buffer pattern; /* As for the shell's file names. */
} Request;

static bool read_request(Call *call, Request *request)
{
    for (;;) {
        if (call_flag(call, "/t"))
            request->shows_types = true;
        else if (call_flag(call, "/v"))
            request->shows_addresses = true;
        else if (call_flag(call, "-lib"))
            request->stays_in_library = true;
        else
            break;
    }
    Span pattern = call_is_done(call) ? span_of("*") : call_word(call);
    span_write(&request->pattern, pattern);
    return call_is_done(call) && !strchr("/-", *pattern.start);
}

/* The innermost frame of the program's own code; or if there is none, the innermost of all. */
static Frame find_frame(const Thread *thread, bool stays_in_library)
{
    Frame frame = frame_innermost(thread);
    while (!stays_in_library && frame_exists(&frame) &&
           method_is_library(op_function(frame.op)->method))
        frame_to_caller(&frame);
    return frame_exists(&frame) ? frame : frame_innermost(thread);
}

/* Returns whether the variable is one to show. */
static bool write_variable(Buffer *out, const Variable *variable, TypedValue held,
                           const void *address, const Request *request)
{
    DeclaredName name = declared_name(variable->name);
    if ((variable->flags & (VARIABLE_GENERATED | VARIABLE_IN_LIBRARY)) ||
        fnmatch(buffer_text(&request->pattern), name.text, 0) != 0)
        return false;
    if (request->shows_addresses)
        buffer_printf(out, ADDRESS " ", AS_ADDRESS(address));
    if (request->shows_types)
        buffer_printf(out, "%s %s = ", value_text_type_name(held.type).text, name.text);
    else
        buffer_printf(out, "%15s = ", name.text);
    value_write(out, held.type, held.value);
    buffer_add_char(out, '\n');
    return true;
}

static bool write_locals(Buffer *out, const Frame *frame, const Request *request)
{
    const Variables *locals = &op_function(frame->op)->method->locals;
    bool has_any = false;
    for (uint32_t i = 0; i < locals->count; i++)
        has_any |= write_variable(out, locals->items[i], value_of_local(frame, i), &frame->slots[i],
                                  request);
    return has_any;
}

static bool is_declared_again(const Variables *statics, uint32_t index)
{
    Span name = name_as_written(statics->items[index]->name);
    for (uint32_t i = index + 1; i < statics->count; i++) {
        Span later = name_as_written(statics->items[i]->name);
        if (later.length == name.length && memcmp(later.start, name.start, name.length) == 0)
            return true;
    }
    return false;
}

/* The variables that are declared at the REPL's prompt are statics. */
static bool write_statics(Buffer *out, const Request *request)
{
    const Variables *statics = &runtime.program.module->statics;
    bool has_any = false;
    for (uint32_t i = 0; i < runtime.program.statics.count; i++) {
        const Variable *variable = statics->items[i];
        const Cell *cell = runtime.program.statics.items[i];
        if (!(variable->flags & VARIABLE_INTERNAL) && !is_declared_again(statics, i))
            has_any |= write_variable(out, variable, (TypedValue){variable->type, cell_load(cell)},
                                      cell, request);
    }
    return has_any;
}

static void write_variables(Buffer *out, const Thread *thread, const Request *request)
{
    Frame frame = find_frame(thread, request->stays_in_library);
    bool is_at_prompt =
        frame_exists(&frame) ? activity_awaits_line(thread) : runtime.options.is_interactive;
    bool has_any = is_at_prompt && write_statics(out, request);
    has_any |= frame_exists(&frame) && write_locals(out, &frame, request);
    if (!has_any)
        buffer_printf(out, "There is no %sparameter or local here.\n",
                      span_equals(span_in(&request->pattern), "*") ? "" : "such ");
}

bool show_locals(Call *call)
{
    Request request = {0};
    bool is_valid = read_request(call, &request);
    const Thread *thread = is_valid ? call_thread(call) : NULL;
    if (thread)
        write_variables(call->out, thread, &request);
    buffer_free(&request.pattern);
    return is_valid;
}
