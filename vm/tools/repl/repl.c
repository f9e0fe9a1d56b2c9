/* repl.c: starts and ends the REPL, and holds the loop that reads its lines. */
#include "vm/tools/repl/repl.h"

#include "bytecode/load.h"
#include "vm/run.h"
#include "vm/state/thread_list.h"
#include "vm/syncvm.h"
#include "vm/threads/ending.h"
#include "vm/tools/debug/completion.h"
#include "vm/tools/repl/backlog.h"
#include "vm/tools/repl/journal.h"
#include "vm/tools/repl/narrator.h"
#include "vm/tools/repl/outbox.h"
#include "vm/tools/repl/paste.h"
#include "vm/tools/repl/pending.h"
#include "vm/tools/repl/prompt_command.h"
#include "vm/tools/repl/session.h"
#include "vm/tools/repl/status.h"

/* Ctrl-C at the prompt discards what has been typed. If nothing has, it stops the line in which the
 * current thread is blocked. */
static void handle_interrupt(bool has_cleared_line)
{
    bool had_pending_lines = pending_has_lines();
    pending_discard();
    if (has_cleared_line || had_pending_lines)
        return;
    thread_list_lock();
    bool is_busy = repl.current->line != NULL;
    bool has_spawned = prompt_thread_any_spawned_is_active();
    prompt_thread_cancel(repl.current);
    thread_list_unlock();
    if (is_busy)
        session_wait(0);
    else if (has_spawned)
        io_print(
            span_of("  ':stop' stops the threads that your code has started. Ctrl-D quits.\n"));
}

/* Another thread has printed something, finished its line or blocked, while we waited for input. */
static void handle_wakeup(void)
{
    outbox_flush();
    thread_list_lock();
    bool has_changed = status_has_changed();
    thread_list_unlock();
    if (has_changed)
        session_print_status();
}

/* Returns false at the end of the input. */
static bool read_lines(void)
{
    Buffer prompt = {0};
    Diagnostic error;
    buffer_printf(&prompt, "%s> ", pending_has_lines() ? "..." : repl.current->scope.name);
    ReadResult result = backlog_fill(buffer_text(&prompt), &error);
    buffer_free(&prompt);
    if (result == READ_LINE)
        paste_start();
    else if (result == READ_REFUSED)
        io_report(&error);
    else if (result == READ_WOKEN)
        handle_wakeup();
    else if (result == READ_CLEARED || result == READ_INTERRUPT)
        handle_interrupt(result == READ_CLEARED);
    return result != READ_END;
}

static void run_next_line(void)
{
    repl.is_standalone = false;
    if (!pending_has_lines() && paste_run_program())
        return;
    /* The code that reads a line expects a zero byte after it, so it gets a copy. */
    Buffer line = {0};
    span_write(&line, backlog_take_line());
    if (!prompt_command_run(span_in(&line)))
        pending_add_line(span_in(&line));
    buffer_free(&line);
}

/* Returns at the end of the input, or after `:quit` or `:reset`. */
static void read_and_run_lines(void)
{
    bool has_input = true;
    while (has_input && repl.debugger.state == DEBUGGER_OPEN && !repl.wants_reset &&
           !repl_io.has_output_failed()) {
        if (backlog_lines().length > 0)
            run_next_line();
        else
            has_input = read_lines();
    }
    if (repl.wants_reset)
        pending_discard();
    pending_submit();
    if (!has_input && !repl_io.is_interactive)
        session_wait(PIPE_TIMEOUT_MS); /* Spawned threads may have more to print. */
    session_dispose_usings();
}

void repl_list_words(Buffer *words)
{
    prompt_command_list_words(words);
    if (repl.is_csharp)
        csharp_list_words(repl.module, &repl.csharp, words);
    completion_add_types(words, repl.module);
    if (!repl.is_csharp)
        completion_add_bytecode(words);
    completion_add_debugger(words, repl.module);
    completion_add_variables(words, &repl.current->scope.locals);
    for (const PromptThread *prompt = prompt_thread_first(); prompt; prompt = prompt->next)
        buffer_printf(words, "%s\n", prompt->scope.name);
}

static void print_for_debugger(void *unused, Span text)
{
    (void)unused;
    io_print(text);
}

static bool is_command_interrupted(void *unused)
{
    (void)unused;
    return session_take_interrupt();
}

static bool open_session(const RuntimeOptions *options, bool is_csharp)
{
    repl = (ReplSession){.is_csharp = is_csharp,
                         .debugger.show = print_for_debugger,
                         .debugger.is_interrupted = is_command_interrupted};
    repl.module = load_empty_module();
    outbox_open();
    status_forget();
    Diagnostic error;
    return repl.module && runtime_open(repl.module, options) && narrator_open() &&
           debugger_open(&repl.debugger) && session_switch_thread(span_of("main"), &error);
}

bool repl_run(const ReplIo *io, RuntimeOptions options, bool is_csharp, bool keeps_monitor_events)
{
    options.is_interactive = true;
    options.write = outbox_put;
    options.on_exit = session_end_program;
    /* A condvar event wakes its sleepers in exactly the order in which they came, which helps the
     * same lines to give the same output. */
    options.host.thread_events = &condvar_manager;
    if (!keeps_monitor_events)
        options.host.monitor_events = &condvar_manager;

    repl_io = *io;
    bool is_ready = open_session(&options, is_csharp);
    if (is_ready && repl_io.is_interactive)
        io_print(span_of("syncvm " SYNCVM_VERSION
                         ". Type 'help' to get started, and Ctrl-D to quit.\n"));
    while (is_ready) {
        read_and_run_lines();
        if (!repl.wants_reset)
            break;
        if (repl.debugger.log)
            io_print(span_of("  the log file is closed; '.logappend' opens it again\n"));
        repl_close();
        is_ready = open_session(&options, repl.is_csharp);
        paste_start();
        if (is_ready)
            io_print(span_of("  reset: all declarations, objects and threads are gone\n"));
    }
    backlog_free();
    session_forget_files();
    return is_ready;
}

void repl_close(void)
{
    if (!repl.module) /* Then nothing else was opened. */
        return;
    outbox_close();
    session_forget_program();
    runtime_end(0);
    runtime_finish();
    narrator_close();
    debugger_close(&repl.debugger);
    runtime_close();
    journal_clear();
    prompt_thread_free_all();
    module_free(repl.module);
}
