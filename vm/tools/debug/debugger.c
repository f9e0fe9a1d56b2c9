/* debugger.c: splits each line into commands, runs them, and shows their output. */
#include "vm/tools/debug/debugger.h"

#include <stdio.h>
#include <string.h>

#include "gc/heap.h"
#include "vm/state/thread_list.h"
#include "vm/threads/safepoint.h"
#include "vm/tools/debug/command.h"

bool debugger_open(Debugger *debugger)
{
    debugger->current = 1;
    debugger->tool_thread.resume = host.thread_events->create(NULL);
    return debugger->tool_thread.resume != NULL;
}

void debugger_close(Debugger *debugger)
{
    event_destroy(debugger->tool_thread.resume);
}

void debugger_stop_world(Debugger *debugger)
{
    safepoint_become_running(&debugger->tool_thread);
    safepoint_stop_world(&debugger->tool_thread);
}

void debugger_resume_world(Debugger *debugger)
{
    safepoint_resume_world(&debugger->tool_thread);
    safepoint_become_safe(&debugger->tool_thread);
}

void debugger_resume(Debugger *debugger)
{
    thread_list_lock();
    if (debugger->wants_break)
        control_release(debugger);
    debugger_resume_world(debugger);
    thread_list_unlock();
}

/* Call this without the thread list's lock, because showing text may block. */
static void show_and_free(const Debugger *debugger, Buffer *text)
{
    debugger->show(debugger->context, span_in(text));
    if (text->failed)
        debugger->show(debugger->context, span_of("\n(There is no memory for the rest.)\n"));
    buffer_free(text);
}

static void dispatch(void *call)
{
    command_dispatch(call);
}

/* No collection can start during the command, so no object is freed while it is being read. If the
 * command asks for the program to run, that happens afterwards. */
static void execute_one(Debugger *debugger, Span command)
{
    Buffer out = {0};
    Call call = {.debugger = debugger, .out = &out, .rest = command};
    thread_list_lock();
    collector->between_collections(dispatch, &call);
    if (call.run != RUN_NONE)
        control_run(&call);
    thread_list_unlock();
    show_and_free(debugger, &out);
}

void debugger_execute(Debugger *debugger, Span line)
{
    size_t start = 0;
    for (size_t at = 0; at <= line.length && debugger->state == DEBUGGER_OPEN; at++) {
        bool is_last =
            at == line.length || (at + 1 < line.length && memcmp(line.start + at, "//", 2) == 0);
        if (!is_last && line.start[at] != ';')
            continue;
        execute_one(debugger, (Span){line.start + start, at - start});
        start = at + 1;
        if (is_last)
            return;
    }
}

void debugger_show_place(Debugger *debugger)
{
    Buffer out = {0};
    thread_list_lock();
    const Thread *thread = thread_list_find(debugger->current);
    if (thread)
        show_place(&out, thread);
    thread_list_unlock();
    show_and_free(debugger, &out);
}

Prompt debugger_prompt(const Debugger *debugger)
{
    Prompt prompt;
    snprintf(prompt.text, sizeof prompt.text, "0:%03u> ", debugger_number_of(debugger->current));
    return prompt;
}
