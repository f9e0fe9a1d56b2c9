/* commands.c: the table of the debugger's commands, and the dispatch to them.
 *
 * Below the dispatch are the small commands that choose a thread, ask for the program to run, or
 * concern the debugger itself. The commands that inspect the program are in show_*.c.
 *
 * The names come from the debuggers WinDbg and dotnet-dump. As in WinDbg, the user calls a thread
 * by a number, which is its id minus 1.
 */
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/command.h"
#include "vm/tools/debug/directive_help.h"
#include "vm/tools/debug/native_help.h"
#include "vm/tools/debug/opcode_help.h"
#include "vm/tools/debug/stats.h"

static Command show_buffers, select_thread, for_each_thread, go, step_instruction, step_line,
    step_out, step_back, step_line_back, go_back, pick_thread, quit, detach, show_stats, show_help,
    load_extension, show_chain;

#define MOST_NAMES 3

/* Whether a command may be run on other threads, as in `~*e COMMAND`. It may not if it runs the
 * program, or chooses a thread itself. */
typedef enum { PER_THREAD, NOT_PER_THREAD } ThreadUse;

typedef struct {
    const char *names[MOST_NAMES]; /* Its name, and then any aliases. */
    const char *operands;          /* For `help`, and for the usage message. */
    Command *run;
    ThreadUse thread_use;
    const char *summary; /* For `help`, and for the usage message. */
} Row;

/* To add a command, add its row here. `help` lists the commands in this order. */
/* clang-format off */
static const Row rows[] = {
    {{"!threads", "!t", "clrthreads"}, "", show_threads, PER_THREAD,
     "List the threads: their ids, locks and waits."},
    {{"~", "threads"}, "", show_thread_list, PER_THREAD,
     "List the threads by debugger number; '.' marks the current one."},
    {{"~Ns", "setthread"}, "", select_thread, NOT_PER_THREAD,
     "Make thread N the current one, as in ~1s."},
    {{"~*e"}, "COMMAND", for_each_thread, NOT_PER_THREAD,
     "Run a command on every thread, as in ~*e!clrstack."},
    {{"!clrstack"}, "[-a] [-p] [-l] [-lib] [-all]", show_managed_stack, PER_THREAD,
     "Show the managed stack; -a adds variables, and -lib the library's frames."},
    {{"dv"}, "[/t] [/v] [-lib] [PATTERN]", show_locals, PER_THREAD,
     "Show the method's parameters and locals; /t adds types, and /v addresses."},
    {{"k"}, "", show_native_stack, PER_THREAD,
     "Show the thread's native stack."},
    {{"kb"}, "", show_native_stack_with_arguments, PER_THREAD,
     "The same, with the address of the handle that it waits on."},
    {{"!dumpasync"}, "[-stat]", show_async_methods, PER_THREAD,
     "Show the async methods under way, and what each awaits; -stat counts them."},
    {{"!threadpool", "!tp"}, "", show_thread_pool, PER_THREAD,
     "Show the thread pool: its limits, what its threads run, and its queue."},

    {{"!analyze"}, "", show_analysis, PER_THREAD,
     "Say why the program is stuck or dead, and which command to try next."},
    {{"!syncblk"}, "[-all | INDEX]", show_sync_blocks, PER_THREAD,
     "List the sync blocks in use, with owners and waiters; then the thin locks."},
    {{"!handle"}, "[VALUE [f]]", show_handle, PER_THREAD,
     "List the events, or describe one; f gives every detail."},
    {{"!dlk"}, "", show_cycles, PER_THREAD,
     "Find the cycles of threads that wait for each other."},
    {{"!locks"}, "", show_locks, PER_THREAD,
     "List what each thread holds, and what it waits for."},
    {{"!header"}, "OBJECT", show_header, PER_THREAD,
     "Draw an object's header word, and say why it is so."},

    {{"!dumpobj", "!do"}, "OBJECT", show_object, PER_THREAD,
     "Show an object and its fields."},
    {{"!dumparray", "!da"}, "[-start N] [-length N] [-details] ARRAY", show_array, PER_THREAD,
     "Show an array's elements; -details shows the fields of each."},
    {{"!pe", "!printexception"}, "[-nested] [EXCEPTION]", show_exception, PER_THREAD,
     "Show an exception, or the thread's current one; -nested adds the inner ones."},
    {{"!dumpmt"}, "[-md] MT | OBJECT | CLASS", show_method_table, PER_THREAD,
     "Show a method table; -md lists its virtual methods."},
    {{"!dso", "!dumpstackobjects"}, "", show_stack_objects, PER_THREAD,
     "List the objects that the thread's stack refers to."},
    {{"!dumpheap"}, "[-stat | -short] [-live | -dead] [-type TEXT] [-mt MT] [-thinlock]",
     show_heap, PER_THREAD,
     "List the objects in the heap; -dead lists only the garbage."},
    {{"!gcroot"}, "[-nostacks] OBJECT", show_roots, PER_THREAD,
     "Say why an object is alive: show a path to it from each root."},
    {{"!objsize"}, "OBJECT", show_object_size, PER_THREAD,
     "Add up the sizes of an object and of all that it leads to."},
    {{"!eeheap"}, "[-gc]", show_heap_sizes, PER_THREAD,
     "Show the heap's size, and how much of it is garbage."},
    {{"!finalizequeue", "!fq"}, "[-detail]", show_finalizable, PER_THREAD,
     "Count the objects whose finalizers have yet to run; -detail lists them."},
    {{"dd"}, "ADDRESS [Ln | LAST]", show_words, PER_THREAD,
     "Show memory as 32-bit words; dd gate-4 L1 is a header."},
    {{"dp", "dq"}, "ADDRESS [Ln | LAST]", show_pointers, PER_THREAD,
     "Show memory as pointers."},

    {{"g"}, "", go, NOT_PER_THREAD,
     "Go on, until a breakpoint, a break, a failure, a deadlock or Ctrl-C."},
    {{"t"}, "[-lib]", step_instruction, NOT_PER_THREAD,
     "Run one instruction, alone unless it blocks; -lib enters the library."},
    {{"p"}, "", step_line, NOT_PER_THREAD,
     "Run one line, and any calls in it. Other threads run meanwhile."},
    {{"gu"}, "", step_out, NOT_PER_THREAD,
     "Run until this method returns."},
    {{"t-"}, "[COUNT]", step_back, NOT_PER_THREAD,
     "Under --replay or --seed, go back one instruction, or that many."},
    {{"p-"}, "", step_line_back, NOT_PER_THREAD,
     "Under --replay or --seed, go back one line, over any calls."},
    {{"g-"}, "", go_back, NOT_PER_THREAD,
     "Under --replay or --seed, go back to the last breakpoint, or to the start."},
    {{"!next"}, "N", pick_thread, NOT_PER_THREAD,
     "Under --replay or --seed, leave the schedule, and have thread ~N run next."},
    {{"!buffers"}, "", show_buffers, NOT_PER_THREAD,
     "Under --memory, show the writes that wait, and the old values that can be read."},
    {{"bp"}, "METHOD | FILE:LINE", breakpoint_set, PER_THREAD,
     "Set a breakpoint."},
    {{"ba"}, "[w4] VARIABLE | OBJECT-4", watchpoint_set, PER_THREAD,
     "Break when a field, a static, an element or a header changes."},
    {{"bl"}, "", breakpoint_list, PER_THREAD,
     "List the breakpoints."},
    {{"bc"}, "NUMBER | *", breakpoint_clear, PER_THREAD,
     "Clear a breakpoint, or all."},
    {{"u"}, "[METHOD]", show_code, PER_THREAD,
     "Disassemble from the current instruction, or a whole method."},
    {{"q", "quit", "exit"}, "", quit, PER_THREAD,
     "Quit. A program that was attached to runs on; any other ends."},
    {{".detach", "qd"}, "", detach, PER_THREAD,
     "Quit, and let the program run on."},

    {{"!stats"}, "", show_stats, PER_THREAD,
     "Show the runtime's counters."},
    {{".logopen"}, "[FILE]", log_file_open, NOT_PER_THREAD,
     "Copy the commands and their answers to a file, from now on."},
    {{".logappend"}, "[FILE]", log_file_append, NOT_PER_THREAD,
     "The same, after what the file already has."},
    {{".logclose"}, "", log_file_close, NOT_PER_THREAD,
     "Close the log file."},
    {{"help", "!help", "?"}, "[NAME | opcodes | directives | natives]", show_help, PER_THREAD,
     "Explain a command, an instruction, a directive or a native."},
    {{".loadby", ".load"}, "sos clr", load_extension, PER_THREAD,
     "A WinDbg habit; not needed here."},
    {{".chain"}, "", show_chain, PER_THREAD,
     "List the sets of commands, and the sync manager in use."},
};
/* clang-format on */
#define ROW_COUNT (sizeof rows / sizeof *rows)

const char *debugger_command_name(size_t index)
{
    return index < ROW_COUNT ? rows[index].names[0] : NULL;
}

/* Case does not matter, and a leading "!" may be left out, as in dotnet-dump. The exception is a
 * name of one letter: `!t` and `t` are different commands. */
static bool matches_name(Span word, const char *name)
{
    return span_spells(word, name) ||
           (name[0] == '!' && word.length > 1 && span_spells(word, name + 1));
}

/* Aliases are tried first, so that `threads` means `~`, as in dotnet-dump, and not `!threads`. */
static const Row *find_row(Span word)
{
    for (size_t i = 0; i < ROW_COUNT; i++)
        for (size_t alias = 1; alias < MOST_NAMES && rows[i].names[alias]; alias++)
            if (matches_name(word, rows[i].names[alias]))
                return &rows[i];
    for (size_t i = 0; i < ROW_COUNT; i++)
        if (matches_name(word, rows[i].names[0]))
            return &rows[i];
    return NULL;
}

static bool has_e_at(Span word, size_t at)
{
    return at < word.length && (word.start[at] == 'e' || word.start[at] == 'E');
}

/* Takes the command's name from call->rest. A thread command has no space before its operands, so
 * "~1s" gives the name "~Ns" and leaves "1s", and "~*ek" gives "~*e" and leaves "k". */
static Span take_name(Call *call)
{
    Span word = call_word(call);
    if (word.length < 2 || word.start[0] != '~')
        return word;
    bool is_all = word.start[1] == '*';
    size_t used = !is_all ? 1 : has_e_at(word, 2) ? 3 : 2;
    call->rest = (Span){word.start + used, word.length - used + call->rest.length};
    return span_of(is_all ? "~*e" : "~Ns");
}

bool debugger_knows(Span line)
{
    return find_row(take_name(&(Call){.rest = line})) != NULL;
}

/* Writes the error for an unknown word, and suggests a name that is spelled much like it. */
static void write_unknown(Buffer *out, const char *kind, Span word, bool with_opcodes)
{
    Suggestion suggestion = {.wanted = word};
    for (size_t i = 0; i < ROW_COUNT; i++)
        suggestion_consider(&suggestion, rows[i].names[0]);
    for (Opcode opcode = 0; with_opcodes && opcode < OPCODE_COUNT; opcode++)
        suggestion_consider(&suggestion, opcode_info[opcode].mnemonic);
    for (const DirectiveHelp *at = directive_help; with_opcodes && at->name; at++)
        suggestion_consider(&suggestion, at->name);
    for (const NativeHelp *at = native_help; with_opcodes && at->name; at++)
        suggestion_consider(&suggestion, at->name);
    Diagnostic error;
    diagnostic_set(&error, PLACE_NONE, "Unknown %s '%.*s'", kind, SPAN_ARGS(word));
    suggestion_offer(&suggestion, &error);
    buffer_printf(out, "%s%s 'help' lists them.\n", error.message, suggestion.best ? "" : ".");
}

void command_dispatch(Call *call)
{
    Span name = take_name(call);
    const Row *row = find_row(name);
    if (name.length == 0)
        return;
    if (!row)
        write_unknown(call->out, "command", name, false);
    else if (!row->run(call))
        buffer_printf(call->out, "Usage: %s %s\n  %s\n", row->names[0], row->operands,
                      row->summary);
}

/* Threads */

/* Runs the command in call->rest with thread `id` as the current thread. `with_heading` puts the
 * thread's name first, except for !clrstack, which writes a heading of its own. Returns false if
 * the command is NOT_PER_THREAD. */
static bool run_on_thread(Call *call, uint32_t id, bool with_heading)
{
    Call each = *call;
    const Row *row = find_row(take_name(&(Call){.rest = call->rest}));
    if (row && row->thread_use == NOT_PER_THREAD)
        return false;
    if (with_heading && row && row->run != show_managed_stack) {
        report_thread(call->out, id);
        buffer_add_text(call->out, ":\n");
    }
    uint32_t current = call->debugger->current;
    call->debugger->current = id;
    command_dispatch(&each);
    call->debugger->current = current;
    return true;
}

/* `~Ns` makes thread N the current one. `~Ne COMMAND`, or `~Nk` for short, runs a command on thread
 * N and leaves the current thread as it is. */
static bool select_thread(Call *call)
{
    Span word = call_word(call);
    size_t digits = 0;
    while (digits < word.length && word.start[digits] >= '0' && word.start[digits] <= '9')
        digits++;
    uint32_t number;
    if (!parse_decimal((Span){word.start, digits}, &number))
        return false;
    digits += has_e_at(word, digits);
    call->rest = (Span){word.start + digits, word.length - digits + call->rest.length};
    call_flag(call, "s");

    const Thread *thread = thread_list_find(number + 1);
    if (!thread) {
        buffer_printf(call->out, "There is no thread %u. '~' lists those that there are.\n",
                      number);
    } else if (call_is_done(call)) {
        call->debugger->current = thread->sync.id;
        show_place(call->out, thread);
    } else {
        return run_on_thread(call, thread->sync.id, false);
    }
    return true;
}

static bool for_each_thread(Call *call)
{
    if (call_is_done(call))
        return show_thread_list(call);
    /* An unknown command is dispatched only once, so that its error is not repeated. */
    uint32_t count = debugger_knows(call->rest) ? thread_list_count() : 1;
    for (uint32_t i = 0; i < count && i < thread_list_count(); i++)
        if (!run_on_thread(call, thread_list_at(i)->sync.id, true))
            return false;
    return true;
}

/* Running */

/* A command only asks for the program to run. control_run runs it afterwards. */
static bool request_run(Call *call, RunMode mode)
{
    if (!call_is_done(call))
        return false;
    if (!call->debugger->wants_break)
        buffer_add_text(call->out, "Here each line runs as it is typed. To step or to stop at "
                                   "breakpoints, use 'syncvm debug FILE'.\n");
    else if (mode == RUN_FREELY || (call_can_step(call) && call_thread(call)))
        call->run = mode;
    return true;
}

/* If the run is not deterministic, this writes a message and returns false. */
static bool has_timeline(Call *call)
{
    if (!call->debugger->timeline)
        buffer_add_text(call->out, "That needs a run that can be repeated. Start one with 'syncvm "
                                   "debug --seed=N FILE', or with --replay.\n");
    return call->debugger->timeline != NULL;
}

/* Nothing is undone: the program restarts, and follows the same schedule to an earlier moment,
 * which is a count of the instructions that all threads have run. */
static bool step_back(Call *call)
{
    uint32_t count = 1;
    if (!call_is_done(call) && (!parse_decimal(call_word(call), &count) || !call_is_done(call)))
        return false;
    if (has_timeline(call)) {
        uint64_t now = call->debugger->timeline->now();
        call->moment = now > count ? now - count : 0;
        call->skips_library = !runtime.options.shows_library_frames;
        call->run = RUN_FROM_START;
    }
    return true;
}

static bool request_run_back(Call *call, RunMode mode)
{
    if (!call_is_done(call))
        return false;
    if (has_timeline(call) && call_thread(call))
        call->run = mode;
    return true;
}

static bool step_line_back(Call *call)
{
    return request_run_back(call, RUN_BACK_ONE_LINE);
}

static bool go_back(Call *call)
{
    return request_run_back(call, RUN_BACK_TO_STOP);
}

static bool pick_thread(Call *call)
{
    uint32_t number;
    if (!parse_decimal(call_word(call), &number) || !call_is_done(call))
        return false;
    if (!has_timeline(call))
        return true;
    call->moment = call->debugger->timeline->now();
    if (call->debugger->timeline->pick(number + 1))
        call->run = RUN_FROM_START;
    else
        buffer_printf(call->out,
                      "Thread ~%u cannot run now. 't-' goes back, and '!threads' says "
                      "what each waits for.\n",
                      number);
    return true;
}

static bool show_buffers(Call *call)
{
    if (!call_is_done(call))
        return false;
    if (has_timeline(call))
        call->debugger->timeline->write_buffers(call->out);
    return true;
}

static bool go(Call *call)
{
    return request_run(call, RUN_FREELY);
}

static bool step_instruction(Call *call)
{
    call->skips_library = !call_flag(call, "-lib") && !runtime.options.shows_library_frames;
    return request_run(call, RUN_ONE_INSTRUCTION);
}

static bool step_line(Call *call)
{
    return request_run(call, RUN_ONE_LINE);
}

static bool step_out(Call *call)
{
    return request_run(call, RUN_TO_CALLER);
}

static bool quit(Call *call)
{
    call->debugger->state = DEBUGGER_QUIT;
    return true;
}

static bool detach(Call *call)
{
    call->debugger->state = DEBUGGER_DETACHED;
    return true;
}

/* The debugger itself */

static bool show_stats(Call *call)
{
    runtime_write_stats(call->out);
    return true;
}

static void list_commands(Buffer *out)
{
    for (size_t i = 0; i < ROW_COUNT; i++)
        buffer_printf(out, "  %-10s %s\n", rows[i].names[0], rows[i].summary);
    buffer_add_text(
        out,
        "An OBJECT or ADDRESS is hex, or the name of a static or a local: gate, forks[2], gate-4.\n"
        "'help COMMAND' gives its operands. For bytecode there are 'help opcodes',\n"
        "'help directives' and 'help natives'.\n");
}

static bool show_help(Call *call)
{
    Span word = take_name(call);
    const Row *row = find_row(word);
    Opcode opcode = opcode_named(word);
    if (word.length == 0 || span_spells(word, "commands")) {
        list_commands(call->out);
    } else if (span_spells(word, "opcodes")) {
        for (opcode = 0; opcode < OPCODE_COUNT; opcode++)
            buffer_printf(call->out, "  %-12s %s\n", opcode_info[opcode].mnemonic,
                          opcode_info[opcode].summary);
        buffer_printf(call->out, "  %-12s %s\n", ".lock",
                      "C#'s lock, up to its .end: monenter, .try, .finally, monexit.");
    } else if (span_spells(word, "directives")) {
        directive_list(call->out);
    } else if (span_spells(word, "natives")) {
        native_list(call->out);
    } else if (directive_named(word)) {
        directive_describe(call->out, directive_named(word));
    } else if (opcode != OPCODE_COUNT) {
        opcode_describe(call->out, opcode);
        if (native_named(word))
            native_describe(call->out, native_named(word));
    } else if (row) {
        buffer_printf(call->out, "%s %s\n  %s\n", row->names[0], row->operands, row->summary);
        for (size_t i = 1; i < MOST_NAMES && row->names[i]; i++)
            buffer_printf(call->out, "%s %s", i == 1 ? "  Also spelled:" : "", row->names[i]);
        buffer_add_text(call->out, row->names[1] ? "\n" : "");
    } else if (native_named(word)) {
        native_describe(call->out, native_named(word));
    } else {
        write_unknown(call->out, "command or opcode", word, true);
    }
    return true;
}

static bool load_extension(Call *call)
{
    if (call_is_done(call))
        return false;
    buffer_add_text(call->out, "The SOS commands are built in, so there is nothing to load.\n");
    return true;
}

static bool show_chain(Call *call)
{
    buffer_printf(call->out,
                  "Extension DLL chain:\n"
                  "    sos: built in (!threads, !clrstack, !syncblk, !dumpobj, !dumpheap, ...)\n"
                  "    sosex: built in (!dlk)\n"
                  "    exts: built in (!handle)\n"
                  "    syncvm: built in (!header, !locks, !stats)\n"
                  "Sync manager: %s\n"
                  "Spin rounds: %u\n",
                  host.monitor_events->name, host.spin_rounds);
    return true;
}
