/* run.c: `syncvm run` and `syncvm debug`, which run a program on our own standard streams. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "vm/run.h"
#include "vm/threads/ending.h"
#include "vm/tools/attach/server.h"
#include "vm/tools/cli/commands.h"
#include "vm/tools/cli/debug_input.h"
#include "vm/tools/cli/shared_input.h"
#include "vm/tools/cli/tracing.h"
#include "vm/tools/debug/completion.h"
#include "vm/tools/debug/debugger.h"
#include "vm/tools/debug/stats.h"
#include "vm/tools/debug/watchpoint.h"
#include "vm/tools/explore/explain.h"
#include "vm/tools/schedule/timeline.h"
#include "vm/tools/terminal/console.h"
#include "vm/tools/terminal/input.h"
#include "vm/tools/terminal/messages.h"
#include "vm/tools/terminal/output.h"
#include "vm/tools/terminal/signals.h"
#include "vm/tools/trace/trace.h"

/* No line is being typed while the program runs, so this need not go through the console. */
static bool write_program_output(void *unused, Stream stream, const char *text, size_t length)
{
    (void)unused;
    if (stream == STREAM_OUTPUT)
        return !output_problem() && output_write(STDOUT_FILENO, text, length) == 0;
    bool is_written = output_write(STDERR_FILENO, text, length) == 0;
    /* The runtime ignores a failed write to standard error. But after `2>&1 | head` that stream is
     * the closed output pipe too, and a program that prints in a loop would never end. */
    if (!is_written && output_problem())
        runtime_end(STATUS_FAILED);
    return is_written;
}

/* Debugging in this terminal */

static void show(void *unused, Span text)
{
    (void)unused;
    shared_input_stop_serving();
    console_write(STDOUT_FILENO, text);
}

static bool wants_break(void *unused)
{
    (void)unused;
    shared_input_serve_program();
    return console_take_interrupt();
}

static void list_words(Buffer *words)
{
    const Module *module = runtime.program.module;
    completion_add_debugger(words, module);
    for (uint32_t i = 0; i < module->methods.count; i++)
        completion_add_variables(words, &module->methods.items[i]->locals);
}

/* Stops the program with `stop`, and runs the debugger's commands. If the user detaches, the
 * program runs on. Otherwise it ends, with `status_on_quit` unless it has already failed. */
static void debug_in_console(const Arguments *arguments, void (*stop)(Debugger *),
                             int status_on_quit)
{
    /* With --replay or --seed the run can be repeated, which lets the debugger step backwards. */
    static const Timeline timeline = {timeline_now, timeline_pick, timeline_restart,
                                      explain_write_buffers};
    Debugger debugger = {.show = show, .wants_break = wants_break};
    if (host.is_deterministic && arguments->command == COMMAND_DEBUG)
        debugger.timeline = &timeline;
    if (!console_open(list_words) || !debugger_open(&debugger)) {
        runtime_end(messages_cannot("start the debugger", "memory or descriptors have run out"));
        return;
    }
    if (arguments->command_count == 0)
        shared_input_open();
    stop(&debugger);
    if (console_is_terminal() && arguments->command_count == 0)
        show(NULL, span_of("The program is stopped. 'help' lists the commands.\n"));
    debugger_show_place(&debugger);

    Buffer line = {0};
    for (size_t position = 0; debugger.state == DEBUGGER_OPEN;) {
        Prompt prompt = debugger_prompt(&debugger);
        if (!debug_input_next(arguments, &position, prompt.text, &line))
            debugger.state = DEBUGGER_QUIT;
        else if (!shared_input_forward(span_in(&line)))
            debugger_execute(&debugger, span_in(&line));
        else if (!runtime.options.read)
            show(NULL,
                 span_of("The program gets no input here, since the run must be repeatable.\n"));
    }
    buffer_free(&line);
    if (debugger.state == DEBUGGER_QUIT)
        runtime_end(debugger.failure_status ? debugger.failure_status : status_on_quit);
    else if (debugger.state == DEBUGGER_DETACHED)
        shared_input_close();
    console_close();
    debugger_resume(&debugger);
    debugger_close(&debugger);
}

/* Running */

/* Removes the attach socket, has any trace saved, and then lets the signal end the process.
 *
 * While the trace is being saved, a second Ctrl-C ends the process at once. Other signals keep this
 * handler, because the `timeout` command sends its signal twice. */
static void handle_fatal_signal(int number)
{
    attach_server_unlink();
    bool is_saving = tracing_save_and_raise(number);
    if (!is_saving || number == SIGINT)
        signal(number, SIG_DFL);
    if (!is_saving)
        raise(number);
}

static void save_trace(int status)
{
    char ending[64];
    snprintf(ending, sizeof ending, "The run ended with exit status %d.", status);
    tracing_save(ending);
}

static void run_to_end(const Arguments *arguments)
{
    bool allows_attach = arguments->allows_attach && !host.is_deterministic;
    signals_catch(handle_fatal_signal);
    if (arguments->is_traced)
        log_listener = trace_listen;
    bool has_started = allows_attach ? runtime_start_main_with_attach() : runtime_start_main();
    if (has_started && runtime_wait()) { /* The program has deadlocked. */
        tracing_save("The run ended in a deadlock.");
        if (arguments->on_deadlock == ON_DEADLOCK_DEBUG)
            debug_in_console(arguments, debugger_stop, STATUS_DEADLOCK);
        if (arguments->on_deadlock != ON_DEADLOCK_WAIT)
            runtime_end(STATUS_DEADLOCK);
        /* With --on-deadlock=wait, this blocks, and `syncvm attach` can still connect. */
        runtime_finish();
    }
    attach_server_stop();
    runtime_finish();
    save_trace(runtime.ending_status);
}

int run_program(Module *module, const Arguments *arguments)
{
    RuntimeOptions options = arguments->runtime;
    options.write = write_program_output;
    options.read = input_read;
    options.observer = arguments->command == COMMAND_DEBUG ? debugger_observe : NULL;
    const char *token_problem =
        arguments->replay || arguments->has_seed
            ? timeline_open(&options, module, arguments->replay, arguments->seed,
                            arguments->has_model ? &arguments->model : NULL)
            : NULL;
    if (token_problem) {
        timeline_close();
        messages_cannot("replay that token", token_problem);
        return STATUS_REFUSED;
    }
    if (!options.host.is_deterministic) { /* Otherwise all its threads are fibers of this one. */
        output_allow_cancelling();
        options.cancel_writes = output_cancel;
    }
    if (arguments->command == COMMAND_DEBUG)
        watchpoint_listen();
    if (runtime_open(module, &options)) {
        if (arguments->command == COMMAND_RUN)
            run_to_end(arguments);
        else if (runtime_start_main())
            debug_in_console(arguments, debugger_stop_at_start, 0);
    }
    int status = runtime_close();
    timeline_close();

    status = messages_check_output(status);
    if (arguments->wants_stats) {
        Buffer stats = {0};
        runtime_write_stats(&stats);
        if (!messages_write(&stats) && status == 0)
            status = STATUS_FAILED;
    }
    return status;
}
