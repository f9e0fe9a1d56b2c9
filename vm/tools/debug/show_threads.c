/* show_threads.c: the commands that show threads and their stacks: !threads, ~, !clrstack, k, kb.
 */
#include <unistd.h>

#include "sync/log.h"
#include "vm/inspect/described.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/command.h"
#include "vm/tools/debug/native_stack.h"
#include "vm/tools/debug/value.h"

#define MOST_FRAMES 200u

/* The columns follow SOS, WinDbg's .NET extension. DBG is the thread's number in the debugger, and
 * OSID the system's id for it. GC Mode is Preemptive if the thread is blocked, so that a collection
 * need not wait for it, and otherwise Cooperative. */
bool show_threads(Call *call)
{
    Buffer *out = call->out;
    Report report = report_open(out);
    buffer_printf(out, "ThreadCount:      %u\nDeadThread:       %u\nHosted Runtime:   %s\n",
                  thread_list_count(), (uint32_t)log_count(LOG_THREAD_ENDED),
                  host.monitor_events->is_embedders ? "yes" : "no");
    buffer_printf(
        out, "%66s\n DBG   ID     OSID ThreadOBJ        State         GC Mode     Count Name\n",
        "Lock");
    for (uint32_t i = 0; i < thread_list_count(); i++) {
        const Thread *thread = thread_list_at(i);
        uint32_t id = thread->sync.id;
        buffer_printf(out, "%4u %4u %8" PRIx64 " " ADDRESS " %-13s %-11s %5zu %s",
                      debugger_number_of(id), id, thread->system_id, AS_ADDRESS(thread),
                      thread->wait ? "WaitSleepJoin" : "Running",
                      thread->wait ? "Preemptive" : "Cooperative", report_lock_count(&report, id),
                      report_thread_name(thread).text);
        if (thread->wait) {
            buffer_add_text(out, ": ");
            report_wait(&report, thread);
        }
        buffer_add_char(out, '\n');
    }
    report_close(&report);
    return true;
}

bool show_thread_list(Call *call)
{
    for (uint32_t i = 0; i < thread_list_count(); i++) {
        const Thread *thread = thread_list_at(i);
        buffer_printf(call->out, "%c %3u  Id: %x.%" PRIx64 "  \"%s\"\n",
                      thread->sync.id == call->debugger->current ? '.' : ' ',
                      debugger_number_of(thread->sync.id), (unsigned)getpid(), thread->system_id,
                      report_thread_name(thread).text);
    }
    return true;
}

/* Enter, Wait, Join and Sleep are instructions here, so they have no frame. For a thread that is
 * blocked in one, this returns the method that .NET would show on top of the stack, or NULL. */
static const char *method_waited_in(const Thread *thread)
{
    if (!thread->wait)
        return NULL;
    switch (op_instruction(thread->ip)->opcode) {
    case OP_MONENTER:
        return "Monitor.Enter(System.Object)";
    case OP_MONTRYENTER:
        return "Monitor.TryEnter(System.Object, Int32)";
    case OP_MONWAIT:
        return "Monitor.Wait(System.Object, Int32)";
    case OP_JOIN:
        return "Thread.Join()";
    case OP_SLEEP:
        return "Thread.Sleep(Int32)";
    default: /* It is blocked in a method of the class library, which has a frame of its own. */
        return NULL;
    }
}

/* Writes the locals from index `first` up to `end`, with `title` before the first one that is
 * shown. */
static void write_variables(Buffer *out, const char *title, const Frame *frame, uint32_t first,
                            uint32_t end)
{
    const Variables *locals = &op_function(frame->op)->method->locals;
    for (uint32_t i = first; i < end; i++) {
        Span name = name_as_written(locals->items[i]->name);
        if ((locals->items[i]->flags & (VARIABLE_GENERATED | VARIABLE_LOCK_OBJECT)) ==
            VARIABLE_GENERATED)
            continue; /* Hide the compiler's temporaries, except the object of a `lock`. */
        buffer_printf(out, "%s        %.*s (0x" ADDRESS ") = ", title, (int)name.length, name.start,
                      AS_ADDRESS(&frame->slots[i]));
        title = "";
        TypedValue local = value_of_local(frame, i);
        value_write(out, local.type, local.value);
        buffer_add_char(out, '\n');
    }
}

/* What the flags of !clrstack ask for. */
typedef struct {
    bool parameters, locals, library_frames;
} Details;

static void write_frame(Buffer *out, const Frame *frame, Details with)
{
    const Method *method = op_function(frame->op)->method;
    Span name = name_as_written(method->name);
    buffer_printf(out, ADDRESS " " ADDRESS " %.*s(", AS_ADDRESS(frame->slots),
                  AS_ADDRESS(frame->op), SPAN_ARGS(name));
    const char *separator = "";
    for (uint32_t i = 0; i < method->parameter_count; i++) {
        const Variable *parameter = method->locals.items[i];
        const Type *type = parameter->type;
        if (parameter->flags & VARIABLE_INTERNAL)
            continue;
        buffer_printf(out, "%s%s", separator,
                      type_name(type->is_cell ? type->fields.items[0]->type : type).text);
        separator = ", ";
    }
    buffer_printf(out, frame_is_traced(frame->op) ? ") [%s:%u]\n" : ") [%s]\n", method->file,
                  op_instruction(frame->op)->place.line);
    if (with.parameters)
        write_variables(out, "    PARAMETERS:\n", frame, 0, method->parameter_count);
    if (with.locals)
        write_variables(out, "    LOCALS:\n", frame, method->parameter_count, method->locals.count);
    if (with.parameters && with.locals) {
        buffer_add_text(out, "    STACK: ");
        value_write_operands(out, frame);
        buffer_add_char(out, '\n');
    }
}

static void write_managed_stack(Buffer *out, const Thread *thread, Details with)
{
    buffer_printf(out, "OS Thread Id: 0x%" PRIx64 " (%u)\n%16s %16s Call Site\n", thread->system_id,
                  debugger_number_of(thread->sync.id), "Child SP", "IP");
    if (method_waited_in(thread) &&
        (with.library_frames || !frame_is_folded(thread, frame_innermost(thread))))
        buffer_printf(out, ADDRESS " " ADDRESS " System.Threading.%s\n",
                      AS_ADDRESS(thread->mutator.top), AS_ADDRESS(thread->ip),
                      method_waited_in(thread));
    size_t count = 0;
    for (Frame frame = frame_innermost(thread); frame_exists(&frame); frame_to_caller(&frame))
        if ((with.library_frames || !frame_is_folded(thread, frame)) && ++count <= MOST_FRAMES)
            write_frame(out, &frame, with);
    if (count > MOST_FRAMES)
        buffer_printf(out, "... and %zu more frames\n", count - MOST_FRAMES);
    /* An async Main is on no stack while it is suspended, so this says where it is. */
    if (thread->wait && !frame_site(thread) && described_awaited_by(thread)) {
        Report report = report_open(out);
        buffer_add_text(out, "  The thread ");
        report_wait_in_full(&report, thread);
        report_close(&report);
    }
}

bool show_managed_stack(Call *call)
{
    Details with = {0};
    bool is_for_all = false;
    while (!call_is_done(call)) {
        if (call_flag(call, "-a"))
            with.parameters = with.locals = true;
        else if (call_flag(call, "-p"))
            with.parameters = true;
        else if (call_flag(call, "-l"))
            with.locals = true;
        else if (call_flag(call, "-lib"))
            with.library_frames = true;
        else if (call_flag(call, "-all"))
            is_for_all = true;
        else
            return false;
    }
    for (uint32_t i = 0; is_for_all && i < thread_list_count(); i++)
        write_managed_stack(call->out, thread_list_at(i), with);
    const Thread *thread = is_for_all ? NULL : call_thread(call);
    if (thread)
        write_managed_stack(call->out, thread, with);
    return true;
}

static bool write_native_stack(Call *call, bool with_arguments)
{
    const Thread *thread = call_is_done(call) ? call_thread(call) : NULL;
    if (thread)
        native_stack_write(call->out, thread, with_arguments);
    return call_is_done(call);
}

bool show_native_stack(Call *call)
{
    return write_native_stack(call, false);
}

bool show_native_stack_with_arguments(Call *call)
{
    return write_native_stack(call, true);
}
