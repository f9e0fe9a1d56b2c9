/* debugger.c: splits each line into commands, runs them, and shows their output. */
#include "vm/tools/debug/debugger.h"

#include <stdio.h>
#include <string.h>

#include "bytecode/csharp/common/words.h"
#include "gc/heap.h"
#include "vm/state/thread_list.h"
#include "vm/threads/safepoint.h"
#include "vm/tools/debug/command.h"

#define PIECE_BYTES        16384u /* Of output, between two checks for Ctrl-C. */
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
    log_file_drop(debugger);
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

static void show_and_log(Debugger *debugger, Span text)
{
    debugger->show(debugger->context, text);
    log_file_write(debugger, text);
}

/* Call this without the thread list's lock, because showing text may block. */
static void show_and_free(Debugger *debugger, Buffer *text)
{
    show_and_log(debugger, span_in(text));
    if (text->failed)
        show_and_log(debugger, span_of(NO_MEMORY_FOR_REST));
    buffer_free(text);
}

/* Shows and frees a command's output. A long one goes out in pieces of whole lines, so that Ctrl-C
 * can stop it. */
static void show_in_pieces(Call *call)
{
    Debugger *debugger = call->debugger;
    Span rest = span_in(call->out);
    while (rest.length > PIECE_BYTES && !call_is_interrupted(call)) {
        size_t length = PIECE_BYTES;
        while (length < rest.length && rest.start[length - 1] != '\n')
            length++;
        show_and_log(debugger, (Span){rest.start, length});
        rest = (Span){rest.start + length, rest.length - length};
    }
    if (!call->is_interrupted)
        show_and_log(debugger, rest);
    if (call->out->failed)
        show_and_log(debugger, span_of(NO_MEMORY_FOR_REST));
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
        show_and_log(debugger, span_of("Interrupted.\n"));
    return !call.is_interrupted;
}

/* Zeroes the C stack below this frame. Boehm scans this thread's stack too, and the addresses that
 * a command has left there would turn up in later frames. Then a dead object that the user had
 * looked at would be kept alive. */
static __attribute__((noinline)) void wipe_stack(void)
{
    volatile uintptr_t stale[WIPED_STACK_BYTES / sizeof(uintptr_t)];
    for (size_t i = 0; i < sizeof stale / sizeof *stale; i++)
        stale[i] = 0;
}

static bool starts_comment(Span line, size_t at)
{
    return at + 1 < line.length && memcmp(line.start + at, "//", 2) == 0;
}

bool debugger_accepts(Span line)
{
    Span first = {line.start, 0};
    while (first.length < line.length && line.start[first.length] != ';' &&
           !starts_comment(line, first.length))
        first.length++;
    return span_trimmed(first).length == 0 || debugger_knows(first);
}

void debugger_execute(Debugger *debugger, Span line)
{
    log_file_write(debugger, span_of(debugger_prompt(debugger).text));
    log_file_write(debugger, line);
    log_file_write(debugger, span_of("\n"));
    size_t start = 0;
    for (size_t at = 0; at <= line.length && debugger->state == DEBUGGER_OPEN; at++) {
        bool is_last = at == line.length || starts_comment(line, at);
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
