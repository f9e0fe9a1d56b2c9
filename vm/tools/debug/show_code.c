/* show_code.c: the command `u`, and the summary of a thread's position that follows each stop. */
#include <stdlib.h>

#include "vm/state/thread_list.h"
#include "vm/tools/debug/activity.h"
#include "vm/tools/debug/command.h"
#include "vm/tools/debug/value.h"
#include "vm/tools/write/disassembler.h"

#define INSTRUCTIONS_SHOWN 8u /* By `u` with no operand. */

void show_place(Buffer *out, const Thread *thread)
{
    Frame frame = frame_innermost(thread);
    report_thread(out, thread->sync.id);
    if (!frame_exists(&frame)) {
        buffer_add_text(out, " has run nothing yet\n");
        return;
    }
    const Method *method = op_function(frame.op)->method;
    if (activity_awaits_line(thread)) {
        buffer_add_text(out, " is idle\n");
        return;
    }
    uint32_t line = op_instruction(frame.op)->place.line;
    Span name = name_as_written(method->name);
    buffer_printf(out, line ? " in %.*s (%s:%u)\n" : " in %.*s (%s)\n", SPAN_ARGS(name),
                  method->file, line);
    disassemble_source_line(out, method, line, 2);
    buffer_add_text(out, "  => ");
    disassemble_instruction(out, op_instruction(frame.op));
    buffer_add_text(out, op_instruction(frame.op)->from_lock ? "  ; part of a .lock" : "");
    buffer_add_text(out, "\n  stack: ");
    value_write_operands(out, &frame);
    if (thread->wait) {
        Report report = report_open(out);
        buffer_add_text(out, "\n  ");
        report_wait(&report, thread);
        report_close(&report);
    }
    buffer_add_char(out, '\n');
}

/* Disassembles up to `count` instructions from index `first`, and marks index `current`. */
static void write_code(Buffer *out, const Method *method, uint32_t first, uint32_t count,
                       uint32_t current)
{
    buffer_printf(out, "%s (%s):\n", method->name, method->file);
    for (uint32_t i = first; i < method->length && i - first < count; i++) {
        if (i == first || method->code[i].place.line != method->code[i - 1].place.line)
            disassemble_source_line(out, method, method->code[i].place.line, 3);
        buffer_printf(out, "%2s L%-4u line %-5u ", i == current ? "=>" : "", i,
                      method->code[i].place.line);
        disassemble_instruction(out, &method->code[i]);
        buffer_add_char(out, '\n');
    }
}

bool show_code(Call *call)
{
    Span name = call_word(call);
    const Thread *thread = thread_list_find(call->debugger->current);
    /* The position is 0 if the thread has run nothing yet. */
    const Function *running = thread && thread->ip->position ? op_function(thread->ip) : NULL;
    uint32_t current = running ? running->instruction_of[thread->ip->position] : 0;
    if (!call_is_done(call) || (name.length == 0 && !running))
        return false;
    if (name.length == 0) {
        write_code(call->out, running->method, current, INSTRUCTIONS_SHOWN, current);
        return true;
    }

    FoundMethods found = call_methods(call, name);
    for (size_t i = 0; i < found.count; i++)
        write_code(call->out, found.items[i], 0, found.items[i]->length,
                   running && running->method == found.items[i] ? current : UINT32_MAX);
    MALLOC_VECTOR_FREE(found);
    return true;
}
