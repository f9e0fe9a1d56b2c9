/* debugger.c: splits each line into commands, runs them, and shows their output. */
#include "vm/tools/debug/debugger.h"

#include <stdio.h>
#include <string.h>

#include "gc/heap.h"
#include "vm/state/thread_list.h"
#include "vm/threads/safepoint.h"
#include "vm/tools/debug/command.h"

#define PIECE_BYTES        16384u
#define WIPED_STACK_BYTES  32768u
#define NO_MEMORY_FOR_REST "\n(There is no memory for the rest.)\n"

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
        debugger->show(debugger->context, span_of(NO_MEMORY_FOR_REST));
    buffer_free(text);
}

/* Shows and frees a command's output. A long one goes out in pieces of whole lines, so that Ctrl-C
 * can stop it. */
static void show_in_pieces(Call *call)
{
    const Debugger *debugger = call->debugger;
    Span rest = span_in(call->out);
    while (rest.length > PIECE_BYTES && !call_is_interrupted(call)) {
        size_t length = PIECE_BYTES;
        while (length < rest.length && rest.start[length - 1] != '\n')
            length++;
        debugger->show(debugger->context, (Span){rest.start, length});
        rest = (Span){rest.start + length, rest.length - length};
    }
    if (!call->is_interrupted)
        debugger->show(debugger->context, rest);
    if (call->out->failed)
        debugger->show(debugger->context, span_of(NO_MEMORY_FOR_REST));
    buffer_free(call->out);
}

static void dispatch(void *call)
{
    command_dispatch(call);
}

/* No collection can start during the command, so no object is freed while it is being read. If the
 * command asks for the program to run, that happens afterwards. Returns false if the user has
 * interrupted it. */
static __attribute__((noinline)) bool execute_one(Debugger *debugger, Span command)
{
    Buffer out = {0};
    Call call = {.debugger = debugger, .out = &out, .rest = command};
    thread_list_lock();
    collector->between_collections(dispatch, &call);
    if (call.run != RUN_NONE)
        control_run(&call);
    thread_list_unlock();
    show_in_pieces(&call);
    if (call.is_interrupted)
        debugger->show(debugger->context, span_of("Interrupted.\n"));
    return !call.is_interrupted;
}

/* Boehm scans this thread's C stack too. The addresses that a command has left below the stack
 * pointer would turn up in later frames, and so to look at garbage would keep it alive. */
static __attribute__((noinline)) void wipe_stack(void)
{
    volatile uintptr_t stale[WIPED_STACK_BYTES / sizeof(uintptr_t)];
    for (size_t i = 0; i < sizeof stale / sizeof *stale; i++)
        stale[i] = 0;
}

void debugger_execute(Debugger *debugger, Span line)
{
    size_t start = 0;
    for (size_t at = 0; at <= line.length && debugger->state == DEBUGGER_OPEN; at++) {
        bool is_last =
            at == line.length || (at + 1 < line.length && memcmp(line.start + at, "//", 2) == 0);
        if (!is_last && line.start[at] != ';')
            continue;
        bool has_finished = execute_one(debugger, (Span){line.start + start, at - start});
        wipe_stack();
        start = at + 1;
        if (is_last || !has_finished)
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
