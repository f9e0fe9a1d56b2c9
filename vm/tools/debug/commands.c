/* commands.c: the one table of commands, and those few that are about the debugger itself. */
#include <string.h>

#include "vm/inspect/stats.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/command.h"

static Command select_thread, for_each_thread, go, step_instruction, step_line, step_out, step_back,
    pick_thread, quit, detach, show_stats, show_help, load_extension, show_chain;

typedef struct {
    const char *name;
    const char *also; /* Other spellings, with spaces between. Each "!" may be left out as well. */
    const char *operands;
    Command *run;
    const char *summary;
} Row;

/* clang-format off */
static const Row rows[] = {
    {"!threads", "!t clrthreads", "", show_threads,
     "List the threads: their ids, locks and waits."},
    {"~", "threads", "", show_thread_list,
     "List the threads by debugger number; '.' marks the current one."},
    {"~Ns", "setthread", "", select_thread,
     "Make thread N the current one, as in ~1s."},
    {"~*e", "", "COMMAND", for_each_thread,
     "Run a command on every thread, as in ~*e!clrstack."},
    {"!clrstack", "", "[-a] [-p] [-l] [-all]", show_managed_stack,
     "Show the managed stack; -a adds parameters, locals and operands."},
    {"k", "", "", show_native_stack,
     "Show the thread's native stack."},
    {"kb", "", "", show_native_stack_with_arguments,
     "The same, with the address of the handle that it waits on."},

    {"!syncblk", "", "[-all | INDEX]", show_sync_blocks,
     "List the sync blocks in use, with owners and waiters; then the thin locks."},
    {"!handle", "", "[VALUE [f]]", show_handle,
     "List the events, or describe one; f gives every detail."},
    {"!dlk", "", "", show_cycles,
     "Find the cycles of threads that wait for each other."},
    {"!locks", "", "", show_locks,
     "List what each thread holds, and what it waits for."},
    {"!header", "", "OBJECT", show_header,
     "Draw an object's header word, and say why it is so."},

    {"!dumpobj", "!do", "OBJECT", show_object,
     "Show an object and its fields."},
    {"!dumpheap", "", "[-stat] [-type TEXT] [-thinlock]", show_heap,
     "List the objects that the program can reach."},
    {"dd", "", "ADDRESS [Ln | LAST]", show_words,
     "Show memory as 32-bit words; dd gate-4 L1 is a header."},
    {"dp", "dq", "ADDRESS [Ln | LAST]", show_pointers,
     "Show memory as pointers."},

    {"g", "", "", go,
     "Go on, until a breakpoint, a break, a failure, a deadlock or Ctrl-C."},
    {"t", "", "", step_instruction,
     "Run one instruction. Other threads stand still unless this one blocks."},
    {"p", "", "", step_line,
     "Run one line, and any calls in it. Other threads run meanwhile."},
    {"gu", "", "", step_out,
     "Run until this method returns."},
    {"t-", "", "[COUNT]", step_back,
     "Under --replay or --seed, go back one instruction, or that many."},
    {"!next", "", "N", pick_thread,
     "Under --replay or --seed, leave the schedule, and have thread ~N run next."},
    {"bp", "", "METHOD | FILE:LINE", breakpoint_set,
     "Set a breakpoint."},
    {"bl", "", "", breakpoint_list,
     "List the breakpoints."},
    {"bc", "", "NUMBER | *", breakpoint_clear,
     "Clear a breakpoint, or all."},
    {"u", "", "[METHOD]", show_code,
     "Disassemble from the current instruction, or a whole method."},
    {"q", "quit exit", "", quit,
     "Quit. A program that was attached to runs on; any other ends."},
    {".detach", "qd", "", detach,
     "Quit, and let the program run on."},

    {"!stats", "", "", show_stats,
     "Show the runtime's counters."},
    {"help", "!help ?", "[COMMAND | OPCODE | opcodes]", show_help,
     "Explain a command or an instruction."},
    {".loadby", ".load", "sos clr", load_extension,
     "A WinDbg habit; not needed here."},
    {".chain", "", "", show_chain,
     "List the sets of commands, and the sync manager in use."},
};
/* clang-format on */
#define ROW_COUNT (sizeof rows / sizeof *rows)

const char *debugger_command_name(size_t index)
{
    return index < ROW_COUNT ? rows[index].name : NULL;
}

static bool is_spelling(Span word, Span spelling)
{
    char text[16] = "";
    memcpy(text, spelling.start, spelling.length);
    return span_spells(word, text) ||
           (text[0] == '!' && text[1] && text[2] && span_spells(word, text + 1));
}

/* The other spellings go first, so that dotnet-dump's `threads` is `~` and not `!threads`. */
static const Row *find_row(Span word)
{
    for (size_t i = 0; i < ROW_COUNT; i++) {
        Span others = span_of(rows[i].also);
        for (Span other; (other = span_take_word(&others)).length > 0;)
            if (is_spelling(word, other))
                return &rows[i];
    }
    for (size_t i = 0; i < ROW_COUNT; i++)
        if (is_spelling(word, span_of(rows[i].name)))
            return &rows[i];
    return NULL;
}

/* A thread command has its operand inside its name. "~1s" is taken as "~Ns" and then "1s", and
 * "~*e!clrstack" as "~*e" and then "!clrstack". */
static Span take_name(Call *call)
{
    Span word = call_word(call);
    if (word.length < 2 || word.start[0] != '~')
        return word;
    bool is_all = word.start[1] == '*';
    size_t used = !is_all ? 1 : word.length > 2 && (word.start[2] | 0x20) == 'e' ? 3 : 2;
    call->rest = (Span){word.start + used, word.length - used + call->rest.length};
    return span_of(is_all ? "~*e" : "~Ns");
}

bool debugger_knows(Span line)
{
    return find_row(take_name(&(Call){.rest = line})) != NULL;
}

static void say_unknown(Buffer *out, const char *kind, Span word, bool with_opcodes)
{
    Suggestion suggestion = {.wanted = word};
    for (size_t i = 0; i < ROW_COUNT; i++)
        suggestion_consider(&suggestion, rows[i].name);
    for (Opcode opcode = 0; with_opcodes && opcode < OPCODE_COUNT; opcode++)
        suggestion_consider(&suggestion, opcode_info[opcode].mnemonic);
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
        say_unknown(call->out, "command", name, false);
    else if (!row->run(call))
        buffer_printf(call->out, "Usage: %s %s\n  %s\n", row->name, row->operands, row->summary);
}

/* Threads */

/* Whether it lets the program run, or chooses a thread itself. */
static bool takes_control(const Row *row)
{
    return row->run == for_each_thread || row->run == select_thread || row->run == go ||
           row->run == step_instruction || row->run == step_line || row->run == step_out ||
           row->run == step_back || row->run == pick_thread;
}

/* Runs the rest of the line with that thread as the current one. Returns false for a command that
 * cannot be used so. */
static bool run_on_thread(Call *call, uint32_t id, bool names_thread)
{
    Call each = *call;
    const Row *row = find_row(take_name(&(Call){.rest = call->rest}));
    if (row && takes_control(row))
        return false;
    if (names_thread && row && row->run != show_managed_stack) { /* That one does so itself. */
        report_thread(call->out, id);
        buffer_add_text(call->out, ":\n");
    }
    uint32_t current = call->debugger->current;
    call->debugger->current = id;
    command_dispatch(&each);
    call->debugger->current = current;
    return true;
}

/* Also ~Ne COMMAND and ~Nk, which leave the current thread as it is. */
static bool select_thread(Call *call)
{
    Span word = call_word(call);
    size_t digits = 0;
    while (digits < word.length && word.start[digits] >= '0' && word.start[digits] <= '9')
        digits++;
    uint32_t number;
    if (!parse_decimal((Span){word.start, digits}, &number))
        return false;
    digits += digits < word.length && (word.start[digits] | 0x20) == 'e';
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
    uint32_t count =
        debugger_knows(call->rest) ? thread_list_count() : 1; /* One complaint will do. */
    for (uint32_t i = 0; i < count && i < thread_list_count(); i++)
        if (!run_on_thread(call, thread_list_at(i)->sync.id, true))
            return false;
    return true;
}

/* Running */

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

static bool has_timeline(Call *call)
{
    if (!call->debugger->timeline)
        buffer_add_text(call->out, "That needs a run that can be repeated. Start one with 'syncvm "
                                   "debug --seed=N FILE', or with --replay.\n");
    return call->debugger->timeline != NULL;
}

static bool step_back(Call *call)
{
    uint32_t count = 1;
    if (!call_is_done(call) && (!parse_decimal(call_word(call), &count) || !call_is_done(call)))
        return false;
    if (has_timeline(call)) {
        uint64_t now = call->debugger->timeline->now();
        call->moment = now > count ? now - count : 0;
        call->run = RUN_AGAIN;
    }
    return true;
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
        call->run = RUN_AGAIN;
    else
        buffer_printf(call->out,
                      "Thread ~%u cannot run now. 't-' goes back, and '!threads' says "
                      "what each waits for.\n",
                      number);
    return true;
}

static bool go(Call *call)
{
    return request_run(call, RUN_FREELY);
}

static bool step_instruction(Call *call)
{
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
        buffer_printf(out, "  %-10s %s\n", rows[i].name, rows[i].summary);
    buffer_add_text(
        out,
        "An OBJECT or ADDRESS is hex, or the name of a static or a local: gate, forks[2], gate-4.\n"
        "'help COMMAND' gives its operands. 'help opcodes' lists the instructions.\n");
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
    } else if (opcode != OPCODE_COUNT) {
        opcode_describe(call->out, opcode);
    } else if (row) {
        buffer_printf(call->out, "%s %s\n  %s\n", row->name, row->operands, row->summary);
        buffer_printf(call->out, *row->also ? "  Also spelled: %s\n" : "%s", row->also);
    } else {
        say_unknown(call->out, "command or opcode", word, true);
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
                  "    sos: built in (!threads, !clrstack, !syncblk, !dumpobj, !dumpheap)\n"
                  "    sosex: built in (!dlk)\n"
                  "    exts: built in (!handle)\n"
                  "    syncvm: built in (!header, !locks, !stats)\n"
                  "Sync manager: %s\n"
                  "Spin rounds: %u\n",
                  host.monitor_events->name, host.spin_rounds);
    return true;
}
