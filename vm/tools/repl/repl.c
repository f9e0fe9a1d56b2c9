/* repl.c: the prompt. Each line is a command, part of a declaration, or an instruction to run.
 *
 * The module and the program grow while their threads live, so that is done with the world stopped.
 */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "bytecode/assembler/assembler.h"
#include "bytecode/csharp/compiler.h"
#include "bytecode/load.h"
#include "bytecode/support/source.h"
#include "vm/builtins/native_check.h"
#include "vm/inspect/report.h"
#include "vm/interpreter/loader.h"
#include "vm/run.h"
#include "vm/state/thread_list.h"
#include "vm/threads/ending.h"
#include "vm/tools/debug/completion.h"
#include "vm/tools/debug/debugger.h"
#include "vm/tools/repl/help.h"
#include "vm/tools/repl/narrator.h"
#include "vm/tools/repl/outbox.h"
#include "vm/tools/repl/repl.h"
#include "vm/tools/repl/status.h"
#include "vm/tools/terminal/console.h"
#include "vm/tools/terminal/messages.h"
#include "vm/tools/terminal/output.h"

#define INPUT_NAME "<repl>"

/* How long a wait that may yet end by itself holds up the next line. A person can see it end
 * later; a transcript would be out of step from there on. */
#define TERMINAL_PATIENCE_MS 1000
#define PIPE_PATIENCE_MS     5000
/* A thread that a line has spawned gets this long to finish or block before the next line. */
#define HEAD_START_MS 200

static struct {
    Module *module;
    CsharpSession csharp;
    Debugger debugger;
    Seat *seat;           /* The one that is being typed to. */
    Buffer declaration;   /* The lines so far of one that is not yet closed. */
    uint32_t open_blocks; /* In bytecode. */
    bool is_csharp;
} repl;

static void show(void *unused, Span text)
{
    (void)unused;
    console_write(STDOUT_FILENO, text);
}

static void stop_world(void)
{
    debugger_stop(&repl.debugger);
    thread_list_lock();
}

static void resume_world(void)
{
    thread_list_unlock();
    debugger_resume(&repl.debugger);
}

static void tell_news(void)
{
    Buffer news = {0};
    stop_world();
    news_write(&news, repl.seat, !repl.is_csharp);
    resume_world();
    outbox_deliver(); /* What a line printed comes before its stack. */
    show(NULL, span_in(&news));
    buffer_free(&news);
}

static bool pass_time(void)
{
    console_nap(1);
    outbox_deliver();
    return console_take_interrupt() || output_problem();
}

static void await_seats(void)
{
    bool is_terminal = console_is_terminal();
    seat_settle(repl.seat, is_terminal ? TERMINAL_PATIENCE_MS : PIPE_PATIENCE_MS, !is_terminal,
                pass_time);
}

static bool are_spawned_threads_active(void)
{
    thread_list_lock();
    bool are_active = seat_others_are_active();
    thread_list_unlock();
    return are_active;
}

/* Waits for the seats, gives spawned threads a while to come to rest too, and tells the news. */
static void settle(int32_t spawned_patience_ms)
{
    await_seats();
    bool has_waited = false;
    for (Deadline end = deadline_after(spawned_patience_ms);
         !deadline_has_passed(end) && are_spawned_threads_active() && !pass_time();)
        has_waited = true;
    if (has_waited)
        await_seats();
    tell_news();
}

/* Code */

static bool say_out_of_memory(Diagnostic *error)
{
    return FAIL(error, PLACE_START, "there is no room in the heap for this");
}

typedef bool Loader(Module *module, CsharpSession *session, const char *name, Buffer *contents,
                    Diagnostic *error);

/* The world must be stopped. */
static bool add_code(Loader *load, const char *name, Buffer *contents, Diagnostic *error)
{
    ModuleMark mark = module_mark(repl.module);
    bool is_added = load(repl.module, &repl.csharp, name, contents, error) &&
                    native_check(repl.module, mark.methods, NULL, error) &&
                    (loader_load_new(&runtime.program) || say_out_of_memory(error));
    if (!is_added)
        module_undo(repl.module, mark);
    return is_added;
}

static bool declare(Loader *load, const char *name, Buffer *contents)
{
    Diagnostic error;
    stop_world();
    bool is_added = add_code(load, name, contents, &error);
    resume_world();
    if (!is_added)
        messages_write_diagnostic(name, &error, span_in(contents));
    return is_added;
}

static bool start_instruction(Span line, const Method *callee, Diagnostic *error)
{
    Method *scope = &repl.seat->scope;
    ModuleMark mark = module_mark(repl.module);
    uint32_t local_count = scope->locals.count;
    const Method *fragment =
        callee ? load_call_fragment(repl.module, scope, callee, seat_stack(repl.seat), error)
               : load_fragment(repl.module, scope, line, seat_stack(repl.seat), error);
    if (!fragment)
        return false;
    const Function *function = loader_add_fragment(&runtime.program, fragment);
    if (function) {
        seat_give_line(repl.seat, function);
        return true;
    }
    module_undo(repl.module, mark);
    scope->locals.count = local_count;
    return say_out_of_memory(error);
}

/* C# becomes methods, and the line that the seat runs is a call of the first. */
static bool start_csharp(Loader *load, const char *name, Buffer *text, Diagnostic *error)
{
    uint32_t first = repl.module->methods.count;
    if (!add_code(load, name, text, error))
        return false;
    return start_instruction((Span){0}, repl.module->methods.items[first], error);
}

/* `load` is for C#, and NULL for an instruction. */
static bool run(Loader *load, const char *name, Buffer *text)
{
    Diagnostic error;
    Buffer refusal = {0};
    stop_world();
    bool had_spawned = seat_others_are_active(); /* Then they may well run for good. */
    bool is_busy = repl.seat->line != NULL;
    if (is_busy)
        news_write_busy(&refusal, repl.seat);
    bool has_started = !is_busy && (load ? start_csharp(load, name, text, &error)
                                         : start_instruction(span_in(text), NULL, &error));
    resume_world();

    if (has_started)
        settle(had_spawned ? 0 : HEAD_START_MS);
    else if (is_busy)
        messages_write(&refusal);
    else
        messages_write_diagnostic(name, &error, span_in(text));
    return has_started;
}

static void finish_declaration(void)
{
    if (repl.declaration.length == 0)
        return;
    Diagnostic error;
    repl.declaration.bytes[--repl.declaration.length] = '\0'; /* Its last newline. */
    if (strchr(repl.declaration.bytes, '\n'))
        console_remember(repl.declaration.bytes);
    if (!source_check(&repl.declaration, &error))
        messages_write_diagnostic(INPUT_NAME, &error, (Span){0});
    else if (repl.is_csharp)
        run(load_typed_csharp, INPUT_NAME, &repl.declaration);
    else
        declare(load_typed_bytecode, INPUT_NAME, &repl.declaration);
    buffer_free(&repl.declaration);
    repl.open_blocks = 0;
}

static void continue_csharp(Span line)
{
    if (repl.declaration.length == 0 && span_trimmed(line).length == 0)
        return;
    span_write(&repl.declaration, line);
    buffer_add_char(&repl.declaration, '\n');
    if (repl.declaration.length > SOURCE_MAX_BYTES ||
        !csharp_is_unfinished(span_in(&repl.declaration)))
        finish_declaration();
}

static void continue_declaration(Span line, LineKind kind)
{
    if (kind == LINE_OPENS_DECLARATION)
        finish_declaration(); /* One that is still open is refused, and does not swallow this. */
    span_write(&repl.declaration, line);
    buffer_add_char(&repl.declaration, '\n');
    repl.open_blocks += kind == LINE_OPENS_DECLARATION || kind == LINE_OPENS_BLOCK;
    repl.open_blocks -= kind == LINE_CLOSES;
    if (repl.open_blocks == 0)
        finish_declaration();
}

/* Commands */

static void list_seats(void)
{
    Buffer list = {0};
    thread_list_lock();
    for (const Seat *seat = seat_first(); seat; seat = seat->next)
        buffer_printf(&list, "%c %s (thread %u)%s\n", seat == repl.seat ? '*' : ' ',
                      seat->scope.name, seat->thread->sync.id, seat->line ? ", blocked" : "");
    thread_list_unlock();
    show(NULL, span_in(&list));
    buffer_free(&list);
}

static bool switch_seat(Span name, Diagnostic *error)
{
    Seat *seat = seat_first();
    while (seat && !span_equals(name, seat->scope.name))
        seat = seat->next;
    const char *problem = NULL;
    if (!seat && !module_check_name((Name){.text = name}, "thread", error))
        return false;
    if (!seat && !(seat = seat_new(name, &problem)))
        return FAIL(error, PLACE_NONE, "%s", problem);
    seat_settle(NULL, 0, false, pass_time);
    repl.seat = seat;
    repl.debugger.current = seat->thread->sync.id;
    return true;
}

static void load_file(Span name)
{
    Buffer path = {0};
    Buffer contents = {0};
    Diagnostic error;
    bool is_quoted = name.length > 1 && name.start[0] == '"' && name.start[name.length - 1] == '"';
    buffer_add(&path, name.start + is_quoted, name.length - (is_quoted ? 2 : 0));
    ModuleMark before = module_mark(repl.module);
    if (!source_read(buffer_text(&path), &contents, &error)) {
        messages_write_diagnostic(buffer_text(&path), &error, (Span){0});
    } else if (load_is_csharp(buffer_text(&path))
                   ? run(load_more, buffer_text(&path), &contents)
                   : declare(load_more, buffer_text(&path), &contents)) {
        buffer_clear(&contents);
        buffer_printf(&contents, "  loaded; methods: %u, statics: %u\n",
                      repl.module->methods.count - before.methods,
                      repl.module->statics.count - before.statics);
        show(NULL, span_in(&contents));
    }
    buffer_free(&contents);
    buffer_free(&path);
}

static void stop_spawned_threads(void)
{
    Buffer told = {0};
    stop_world();
    for (uint32_t i = 0; i < thread_list_count(); i++) {
        Thread *thread = thread_list_at(i);
        bool is_idle_finalizer = thread->wait && thread->wait->kind == WAIT_WORK;
        if (!thread->context && !is_idle_finalizer) { /* A seat has a context. */
            buffer_printf(&told, "  stopped thread %u (%s); any locks that it held stay held\n",
                          thread->sync.id, report_thread_name(thread).text);
            thread_abort(thread);
        }
    }
    resume_world();
    show(NULL, told.length ? span_in(&told) : span_of("  no spawned thread is alive\n"));
    buffer_free(&told);
    settle(HEAD_START_MS);
}

static bool obey_colon_command(Span word, Span operand, Diagnostic *error)
{
    if (span_spells(word, ":thread") && operand.length > 0)
        return switch_seat(operand, error);
    if (span_spells(word, ":load") && operand.length == 0)
        return FAIL(error, PLACE_NONE, "':load' needs the name of a file");
    if (span_spells(word, ":csharp") || span_spells(word, ":asm")) {
        finish_declaration();
        repl.is_csharp = span_spells(word, ":csharp");
        return true;
    }

    if (span_spells(word, ":thread"))
        list_seats();
    else if (span_spells(word, ":load"))
        load_file(operand);
    else if (span_spells(word, ":stop"))
        stop_spawned_threads();
    else if (span_spells(word, ":quit") || span_spells(word, ":q"))
        repl.debugger.state = DEBUGGER_QUIT;
    else if (span_spells(word, ":help"))
        show(NULL, span_of(repl_help(repl.is_csharp)));
    else
        return FAIL(error, PLACE_NONE, "unknown command '%.*s'; 'help' lists them",
                    SPAN_ARGS(word));
    return true;
}

static void obey_debugger_command(Span line)
{
    debugger_stop(&repl.debugger);
    debugger_execute(&repl.debugger, line);
    debugger_resume(&repl.debugger);
    for (Seat *seat = seat_first(); seat; seat = seat->next) /* ~Ns is as good as :thread. */
        if (seat->thread->sync.id == repl.debugger.current)
            repl.seat = seat;
}

/* The line up to any comment. */
static Span without_comment(Span line)
{
    size_t length = 0;
    while (length < line.length && line.start[length] != ';' &&
           strncmp(line.start + length, " //", 3) != 0)
        length++;
    return (Span){line.start, length};
}

/* `!done`, `~mask`, `t.Start()`, `k` and a continued `: b` are all C#, if they can be. */
static bool is_surely_command(Span line, Span word)
{
    if (*word.start == ':')
        return repl.declaration.length == 0 ||
               (word.length > 1 && word.length == span_take_until(&word, "(;").length);
    Span name = word;
    bool is_marked = span_take_char(&name, '!') || span_take_char(&name, '~');
    bool is_about_threads =
        *word.start == '~' && (name.length == 0 || *name.start == '*' ||
                               (*name.start <= '9' && name.start[name.length - 1] == 's'));
    bool looks_like_code = memchr(line.start, '=', line.length) ||
                           memchr(line.start, '(', line.length) ||
                           module_find_static(repl.module, (Name){.text = name}, NULL);
    return repl.declaration.length == 0 &&
           (is_about_threads || (*word.start != '~' && debugger_knows(word) && !looks_like_code &&
                                 (is_marked || !memchr(line.start, ';', line.length))));
}

/* Returns false if the line is no command. Inside a declaration, only those that start with a
 * mark are: a bare word there is code. */
static bool obey_command(Span line)
{
    Span rest = without_comment(line);
    Span word = span_take_word(&rest);
    Span operand = span_trimmed(rest);
    bool may_be_bare = repl.open_blocks == 0 && opcode_named(word) == OPCODE_COUNT;
    Diagnostic error;
    if (word.length == 0 || (repl.is_csharp && !is_surely_command(line, word)))
        return false;
    if (*word.start == ':') {
        if (!obey_colon_command(word, operand, &error))
            messages_write_diagnostic(INPUT_NAME, &error, (Span){0});
    } else if (may_be_bare && span_spells(word, "help") &&
               (operand.length == 0 || (strchr(":.", *operand.start) && !debugger_knows(operand) &&
                                        opcode_named(operand) == OPCODE_COUNT))) {
        show(NULL, span_of(repl_help(repl.is_csharp)));
    } else if (strchr("!~", *word.start) || (may_be_bare && debugger_knows(word))) {
        obey_debugger_command(without_comment(line));
    } else {
        return false;
    }
    return true;
}

static void take_line(Buffer *line)
{
    Diagnostic error;
    if (line->length > 0 && !(source_check(line, &error) && source_decode(line, &error))) {
        messages_write_diagnostic(INPUT_NAME, &error, (Span){0});
        return;
    }
    Span text = span_in(line);
    LineKind kind = assembler_classify(text);
    if (obey_command(text))
        return;
    if (repl.is_csharp)
        continue_csharp(text);
    else if (repl.open_blocks > 0 || kind == LINE_DECLARES || kind == LINE_OPENS_DECLARATION)
        continue_declaration(text, kind);
    else if (kind != LINE_BLANK)
        run(NULL, INPUT_NAME, line);
}

/* The loop */

static void take_interrupt(ConsoleEvent event)
{
    bool was_declaring = repl.declaration.length > 0;
    buffer_free(&repl.declaration);
    repl.open_blocks = 0;
    if (event == CONSOLE_CLEARED || was_declaring)
        return;
    thread_list_lock();
    bool is_busy = repl.seat->line != NULL;
    bool has_spawned = seat_others_are_active();
    seat_cancel(repl.seat);
    thread_list_unlock();
    if (is_busy)
        settle(0);
    else if (has_spawned)
        show(NULL,
             span_of("  ':stop' stops the threads that your code has started. Ctrl-D quits.\n"));
}

static void take_wakeup(void)
{
    outbox_deliver();
    thread_list_lock();
    bool has_news = news_is_waiting();
    thread_list_unlock();
    if (has_news)
        tell_news();
}

static void converse(void)
{
    if (console_is_terminal())
        show(NULL, span_of("syncvm " SYNCVM_VERSION
                           ". Type 'help' to get started, and Ctrl-D to quit.\n"));
    Buffer line = {0};
    Buffer prompt = {0};
    ConsoleEvent event = CONSOLE_LINE;
    while (event != CONSOLE_END && repl.debugger.state == DEBUGGER_OPEN && !output_problem()) {
        buffer_clear(&prompt);
        buffer_printf(&prompt, "%s> ", repl.declaration.length ? "..." : repl.seat->scope.name);
        event = console_read(buffer_text(&prompt), &line);
        if (event == CONSOLE_LINE)
            take_line(&line);
        else if (event == CONSOLE_WOKEN)
            take_wakeup();
        else if (event != CONSOLE_END)
            take_interrupt(event);
    }
    finish_declaration();
    if (event == CONSOLE_END && !console_is_terminal())
        settle(PIPE_PATIENCE_MS);
    buffer_free(&line);
    buffer_free(&prompt);
}

static void list_words(Buffer *words)
{
    buffer_add_text(words, ":thread\n:load\n:stop\n:quit\n:csharp\n:asm\nopcodes\ncommands\n");
    if (repl.is_csharp)
        csharp_list_words(repl.module, &repl.csharp, words);
    completion_add_types(words, repl.module);
    if (!repl.is_csharp)
        completion_add_bytecode(words);
    completion_add_debugger(words, repl.module);
    completion_add_variables(words, &repl.seat->scope.locals);
    for (const Seat *seat = seat_first(); seat; seat = seat->next)
        buffer_printf(words, "%s\n", seat->scope.name);
}

int repl_run(RuntimeOptions options, bool is_csharp, bool keeps_monitor_events)
{
    options.is_interactive = true;
    options.write = outbox_put;
    /* These wake their sleepers in exactly the order in which they came. */
    options.host.thread_events = &condvar_manager;
    if (!keeps_monitor_events)
        options.host.monitor_events = &condvar_manager;

    repl.is_csharp = is_csharp;
    repl.debugger.show = show;
    repl.module = load_empty_module();
    if (!repl.module || !console_open(list_words))
        return messages_cannot("start the REPL", "memory or descriptors have run out");
    Diagnostic error;
    bool is_ready = runtime_open(repl.module, &options) && narrator_open() &&
                    debugger_open(&repl.debugger) && switch_seat(span_of("main"), &error);
    if (is_ready)
        converse();

    console_close();
    outbox_close();
    runtime_end(0);
    runtime_finish();
    narrator_close();
    debugger_close(&repl.debugger);
    runtime_close();
    seat_free_all();
    module_free(repl.module);
    return is_ready ? messages_check_output(0)
                    : messages_cannot("start the REPL", "memory or threads have run out");
}
