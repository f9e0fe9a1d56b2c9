/* show_code.c: where a thread is, and the instructions around it. */
#include "bytecode/disassembler.h"
#include "vm/debug/command.h"
#include "vm/debug/value.h"
#include "vm/runtime.h"

#define LINES_SHOWN 8u

void show_place(Buffer *out, const Thread *thread)
{
    Frame frame = frame_innermost(thread);
    report_thread(out, thread->sync.id);
    if (!frame_exists(&frame)) {
        buffer_add_text(out, " has run nothing yet\n");
        return;
    }
    const Method *method = op_function(frame.op)->method;
    if (method->is_fragment && op_instruction(frame.op)->opcode == OP_RET) {
        buffer_add_text(out, " is idle\n");
        return;
    }
    buffer_printf(out, " in %s (%s:%u)\n  => ", method->name, method->file,
                  op_instruction(frame.op)->place.line);
    disassemble_instruction(out, op_instruction(frame.op));
    buffer_add_text(out, op_instruction(frame.op)->from_lock ? "  ; part of a .lock" : "");
    buffer_add_text(out, "\n  stack: ");
    value_write_operands(out, &frame);
    if (thread->wait) {
        Report report = report_open(out);
        buffer_add_text(out, "\n  ");
        report_wait(&report, thread->wait);
        report_close(&report);
    }
    buffer_add_char(out, '\n');
}

static void write_code(Buffer *out, const Method *method, uint32_t first, uint32_t count,
                       const Instruction *current)
{
    buffer_printf(out, "%s (%s):\n", method->name, method->file);
    for (uint32_t i = first; i < method->length && i - first < count; i++) {
        const Instruction *instruction = &method->code[i];
        buffer_printf(out, "%2s L%-4u line %-5u ", instruction == current ? "=>" : "", i,
                      instruction->place.line);
        disassemble_instruction(out, instruction);
        buffer_add_char(out, '\n');
    }
}

bool show_code(Call *call)
{
    Name name = {.text = call_word(call)};
    if (!call_is_done(call))
        return false;
    const Thread *thread = call_thread(call);
    const Op *op = thread && thread->ip->position ? thread->ip : NULL;
    const Instruction *current = op ? op_instruction(op) : NULL;

    Diagnostic error;
    const Method *method =
        name.text.length ? module_find_method(runtime.program.module, name, &error) : NULL;
    if (method)
        write_code(call->out, method, 0, method->length, current);
    else if (name.text.length)
        buffer_printf(call->out, "%s\n", error.message);
    else if (op)
        write_code(call->out, op_function(op)->method,
                   (uint32_t)(current - op_function(op)->method->code), LINES_SHOWN, current);
    return method || name.text.length || op;
}
