/* session.c: adds what the user types to the running program, runs it, and waits for the result.
 *
 * prompt_thread.h defines prompt threads and spawned threads, and fragment.h fragments.
 */
#include "vm/tools/repl/session.h"

#include "bytecode/load.h"
#include "bytecode/support/source.h"
#include "vm/builtins/native_check.h"
#include "vm/inspect/described.h"
#include "vm/inspect/report.h"
#include "vm/interpreter/loader.h"
#include "vm/state/thread_list.h"
#include "vm/threads/ending.h"
#include "vm/threads/output.h"
#include "vm/tools/repl/backlog.h"
#include "vm/tools/repl/fragment.h"
#include "vm/tools/repl/io.h"
#include "vm/tools/repl/journal.h"
#include "vm/tools/repl/outbox.h"
#include "vm/tools/repl/replaced.h"
#include "vm/tools/repl/status.h"

/* A thread that a line has spawned gets this long to finish or block before the next line. */
#define SPAWNED_TIMEOUT_MS 200

ReplSession repl;

/* The thread list's lock guards these. */
static PromptThread *program_thread; /* Its line is a whole program, and the latest code run. */
static bool has_program_exited;      /* That program has called Environment.Exit. */
static bool has_called_exit;         /* Some code has called it since the last status. */

static Sources files_read; /* By session_load. Only their names are kept. */

/* Pauses every managed thread, so that the module can be changed and the heap read. */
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

/* Waiting */

void session_print_status(void)
{
    Buffer status = {0}, narration = {0};
    stop_world();
    if (has_called_exit)
        journal_note_exit();
    has_called_exit = false;
    if (has_program_exited && program_thread && program_thread->outcome == LINE_CANCELLED)
        program_thread->outcome = LINE_FINISHED; /* It ended as it meant to. */
    journal_note_outcomes();
    status_write(&status, repl.current, !repl.is_csharp && !repl.is_standalone,
                 repl.is_standalone ? &narration : &status);
    resume_world();
    outbox_flush(); /* What a line printed must come before its status. */
    if (narration.length > 0)
        repl_io.write(STREAM_ERROR, span_in(&narration));
    io_print(span_in(&status));
    buffer_free(&narration);
    buffer_free(&status);
}

bool session_take_interrupt(void)
{
    bool is_interrupted = repl_io.take_interrupt();
    if (is_interrupted)
        backlog_skip(SIZE_MAX);
    return is_interrupted;
}

/* Sleeps briefly, and passes on the program's output. Returns true if running lines should be
 * stopped, because of Ctrl-C or because their output cannot be written. */
static bool poll_user(void)
{
    repl_io.sleep(1);
    outbox_flush();
    return session_take_interrupt() || repl_io.has_output_failed();
}

static void wait_for_prompt_threads(void)
{
    bool is_piped = !repl_io.is_interactive;
    int32_t timeout_ms = repl.is_standalone ? INT32_MAX
                         : is_piped         ? PIPE_TIMEOUT_MS
                                            : INTERACTIVE_TIMEOUT_MS;
    prompt_thread_wait_for_all(repl.current, timeout_ms, is_piped, poll_user);
}

static bool are_spawned_threads_active(void)
{
    thread_list_lock();
    bool are_active = prompt_thread_any_spawned_is_active();
    thread_list_unlock();
    return are_active;
}

void session_wait(int32_t spawned_timeout_ms)
{
    wait_for_prompt_threads();
    bool has_waited = false;
    for (Deadline end = deadline_after(spawned_timeout_ms);
         !deadline_has_passed(end) && are_spawned_threads_active() && !poll_user();)
        has_waited = true;
    if (has_waited) /* A spawned thread may have woken a prompt thread meanwhile. */
        wait_for_prompt_threads();
    session_print_status();
}

/* Adding code */

static bool fail_out_of_memory(Diagnostic *error)
{
    return FAIL(error, PLACE_START, "there is no room in the heap for this");
}

/* Adds declarations to a module. For C#, the first method that is added initializes the new
 * statics, and holds any statements that were typed. */
typedef bool Loader(Module *module, CsharpSession *session, Sources *sources, Diagnostic *error);

static bool load_more(Module *module, CsharpSession *session, Sources *sources, Diagnostic *error)
{
    return load_files(module, session, sources, CSHARP_ADDITION, false, error);
}

static bool load_typed_bytecode(Module *module, CsharpSession *session, Sources *sources,
                                Diagnostic *error)
{
    return load_files(module, session, sources, CSHARP_ADDITION, true, error);
}

static bool load_typed_csharp(Module *module, CsharpSession *session, Sources *sources,
                              Diagnostic *error)
{
    return load_files(module, session, sources, CSHARP_LINE, true, error);
}

/* Adds declarations to the module, and to the running program. `note` is told of any that they
 * replace. The world must be stopped. */
static bool add_code(Loader *load, Sources *sources, Buffer *note, Diagnostic *error)
{
    ModuleMark mark = module_mark(repl.module);
    const struct TypedText *earlier_text = repl.csharp.last_text;
    bool is_added = load(repl.module, &repl.csharp, sources, error) &&
                    native_check(repl.module, mark.methods, NULL, error) &&
                    (loader_load_new(&runtime.program) || fail_out_of_memory(error));
    if (!is_added) {
        module_undo(repl.module, mark);
        return false;
    }
    bool is_csharp = repl.csharp.last_text != earlier_text;
    if (is_csharp)
        journal_add_csharp(&repl.csharp, repl.current);
    else
        journal_add_declarations(span_in(&sources->files.items[0].contents));
    replaced_rename(repl.module, &repl.csharp, mark, is_csharp, note);
    return true;
}

static bool declare(Loader *load, Sources *sources, CodeOptions options)
{
    Diagnostic error;
    Buffer note = {0};
    stop_world();
    bool is_added = add_code(load, sources, &note, &error);
    resume_world();
    io_print(span_in(&note));
    buffer_free(&note);
    if (!is_added && !options.is_trial)
        repl_io.write_errors(sources, &error);
    return is_added;
}

/* Running code. The three start_ functions need the world stopped, and the current thread idle. */

static bool start_fragment(const Method *fragment, Diagnostic *error)
{
    const Function *function = loader_add_fragment(&runtime.program, fragment);
    if (!function)
        return fail_out_of_memory(error);
    prompt_thread_start_line(repl.current, function);
    return true;
}

static bool start_instruction(Span line, Diagnostic *error)
{
    Method *scope = &repl.current->scope;
    ModuleMark mark = module_mark(repl.module);
    uint32_t local_count = scope->locals.count;
    const Method *fragment =
        fragment_of_line(repl.module, scope, line, prompt_thread_stack(repl.current), error);
    if (fragment && start_fragment(fragment, error)) {
        journal_add_instruction(line, fragment, repl.current);
        return true;
    }
    module_undo(repl.module, mark);
    scope->locals.count = local_count;
    return false;
}

/* C# compiles to methods, the first of which holds its statements. The thread calls that one. */
static bool start_csharp(Loader *load, Sources *sources, Buffer *note, Diagnostic *error)
{
    uint32_t first = repl.module->methods.count;
    if (!add_code(load, sources, note, error))
        return false;
    const Method *fragment =
        fragment_of_call(repl.module, &repl.current->scope, repl.module->methods.items[first],
                         prompt_thread_stack(repl.current), error);
    return fragment && start_fragment(fragment, error);
}

/* Runs the text as C#, which `load_csharp` compiles; or if that is NULL, as one instruction.
 * Returns false if the text was refused. */
static bool run(Loader *load_csharp, Sources *sources, CodeOptions options)
{
    Diagnostic error;
    Buffer refusal = {0}, note = {0};
    stop_world();
    /* Spawned threads that are active already may never finish, so we will not wait for them. */
    bool had_spawned = prompt_thread_any_spawned_is_active();
    bool is_busy = repl.current->line != NULL;
    if (is_busy && !options.is_trial)
        status_write_busy(&refusal, repl.current);
    repl.csharp.is_whole_program = options.is_program;
    bool has_started =
        !is_busy &&
        (load_csharp ? start_csharp(load_csharp, sources, &note, &error)
                     : start_instruction(span_in(&sources->files.items[0].contents), &error));
    if (has_started) {
        program_thread = options.is_program ? repl.current : NULL;
        has_program_exited = false;
    }
    resume_world();

    io_print(span_in(&note));
    repl.is_standalone = has_started && options.is_standalone;
    if (has_started)
        session_wait(had_spawned ? 0 : SPAWNED_TIMEOUT_MS);
    else if (is_busy)
        repl_io.write(STREAM_ERROR, span_in(&refusal));
    else if (!options.is_trial)
        repl_io.write_errors(sources, &error);
    if (refusal.failed)
        repl_io.write(STREAM_ERROR, span_of(runtime_no_memory_for_report));
    buffer_free(&refusal);
    buffer_free(&note);
    return has_started;
}

/* Passes text that was typed at the prompt to `use`, which is `declare` or `run`. */
static bool use_typed(bool (*use)(Loader *, Sources *, CodeOptions), Loader *load, Span text,
                      CodeOptions options)
{
    Sources sources = {.name = REPL_FILE_NAME};
    Diagnostic error;
    bool is_copied = sources_add(&sources, REPL_FILE_NAME, text, &error);
    if (!is_copied && !options.is_trial)
        io_report(&error);
    bool is_used = is_copied && use(load, &sources, options);
    sources_free(&sources);
    return is_used;
}

void session_run_instruction(Span line, CodeOptions options)
{
    use_typed(run, NULL, line, options);
}

bool session_submit(Span text, CodeOptions options)
{
    return repl.is_csharp ? use_typed(run, load_typed_csharp, text, options)
                          : use_typed(declare, load_typed_bytecode, text, options);
}

void session_dispose_usings(void)
{
    Buffer line = {0};
    thread_list_lock();
    bool is_busy = repl.current->line != NULL;
    thread_list_unlock();
    if (!is_busy)
        csharp_write_disposals(repl.module, &repl.csharp, &line);
    if (line.length > 0)
        use_typed(run, load_typed_csharp, span_in(&line), (CodeOptions){0});
    buffer_free(&line);
}

bool session_load(const char *path)
{
    Sources sources = {.name = path};
    Diagnostic error;
    bool is_added = false;
    if (!repl_io.read_files(&sources, &error))
        repl_io.write_errors(&sources, &error);
    else if (load_is_csharp(sources.files.items[0].name)) /* It has initializers to run. */
        is_added = run(load_more, &sources, (CodeOptions){0});
    else
        is_added = declare(load_more, &sources, (CodeOptions){0});
    for (size_t i = 0; i < sources.files.count; i++)
        sources_add(&files_read, sources.files.items[i].name, span_of(""), &error);
    sources_free(&sources);
    return is_added;
}

bool session_has_read(const char *path)
{
    for (size_t i = 0; i < files_read.files.count; i++)
        if (repl_io.is_same_file(files_read.files.items[i].name, path))
            return true;
    return false;
}

void session_forget_files(void)
{
    sources_free(&files_read);
    files_read = (Sources){0};
}

/* Threads */

bool session_switch_thread(Span name, Diagnostic *error)
{
    PromptThread *prompt = prompt_thread_first();
    while (prompt && !span_equals(name, prompt->scope.name))
        prompt = prompt->next;
    const char *problem = NULL;
    if (!prompt && !module_check_name((Name){.text = name}, "thread", error))
        return false;
    if (!prompt && !(prompt = prompt_thread_new(name, &problem)))
        return FAIL(error, PLACE_NONE, "%s", problem);
    prompt_thread_wait_for_all(NULL, 0, false, poll_user); /* A new thread must have started. */
    repl.current = prompt;
    repl.debugger.current = prompt->thread->sync.id;
    return true;
}

/* Whether it is running the user's code, and not as a prompt thread. The finalizer thread, and the
 * pool's threads and the timer's while they are idle, will be needed again. */
static bool is_spawned_and_busy(const Thread *thread)
{
    bool is_idle = thread->wait && (thread->wait->kind == WAIT_WORK || described_is_idle(thread));
    return !thread->context && !is_idle;
}

void session_end_program(void)
{
    has_called_exit = true;
    if (!program_thread || runtime.is_ending)
        return;
    has_program_exited = true;
    prompt_thread_cancel(program_thread);
    for (uint32_t i = 0; i < thread_list_count(); i++)
        if (is_spawned_and_busy(thread_list_at(i)))
            thread_abort(thread_list_at(i));
}

void session_forget_program(void)
{
    thread_list_lock();
    program_thread = NULL;
    has_called_exit = false;
    thread_list_unlock();
}

void session_stop_spawned_threads(void)
{
    Buffer list = {0};
    stop_world();
    for (uint32_t i = 0; i < thread_list_count(); i++) {
        Thread *thread = thread_list_at(i);
        /* With the world stopped, the stack of a thread that is not asleep can be read too. */
        if (is_spawned_and_busy(thread) && !described_is_idle(thread)) {
            buffer_printf(&list, "  stopped thread %u (%s); any locks that it held stay held\n",
                          thread->sync.id, report_thread_name(thread).text);
            thread_abort(thread);
        }
    }
    resume_world();
    io_print(list.length ? span_in(&list) : span_of("  no spawned thread is alive\n"));
    buffer_free(&list);
    session_wait(SPAWNED_TIMEOUT_MS);
}
