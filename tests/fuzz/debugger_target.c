/* debugger_target.c: fuzzes the debugger's commands, on a program that has stopped with locks held.
 *
 * The output of each command must be whole lines, and a command that does not run the program must
 * not change it. The session is like that of `debug --seed`, so it is deterministic. It opens no
 * socket and writes no file.
 */
#include <string.h>

#include "bytecode/load.h"
#include "bytecode/support/source.h"
#include "tests/fuzz/target.h"
#include "vm/run.h"
#include "vm/threads/ending.h"
#include "vm/tools/debug/debugger.h"
#include "vm/tools/explore/explain.h"
#include "vm/tools/schedule/run.h"
#include "vm/tools/schedule/timeline.h"

#define MOST_LINE_BYTES 200u /* For the whole input. Longer inputs would only be slower. */

typedef struct {
    const char *path, *commands_to_stop;
    Module *module;
} Debuggee;

static Debuggee debuggees[] = {{"tests/vm/tools/debug/bank.sasm", "g", NULL},
                               {"tests/fuzz/bank.cs", "bp Bank.Report; g", NULL}};

static bool has_restarted;

static void restart(uint64_t moment)
{
    has_restarted = true;
    timeline_restart(moment);
}

static void keep_answer(void *answers, Span text)
{
    REQUIRE(text.length == 0 || text.start[text.length - 1] == '\n', "an unfinished line: %.*s",
            (int)text.length, text.start);
    span_write(answers, text);
}

static bool never_break(void *context)
{
    (void)context;
    return false;
}

static bool drop_text(void *context, Stream stream, const char *text, size_t length)
{
    (void)context, (void)stream, (void)text, (void)length;
    return true;
}

/* Runs the lines and returns their output. Each line is copied to a block of its own size, so that
 * AddressSanitizer notices a read past its end. */
static Buffer ask(Debugger *debugger, Span lines)
{
    Buffer answers = {0};
    debugger->context = &answers;
    do {
        Span line = span_take_until(&lines, "\n");
        Arena arena = {0};
        if (line.length > 0)
            line.start = memcpy(arena_alloc(&arena, line.length), line.start, line.length);
        debugger_execute(debugger, line);
        arena_free(&arena);
    } while (span_take_char(&lines, '\n'));
    debugger->context = NULL;
    return answers;
}

/* Compares the program's state before and after the commands. Returns false, and does not compare,
 * if they ran the program or ended the session. */
static bool check_commands(Debugger *debugger, Span lines)
{
    Span inspection = span_of("!dumpheap; !eeheap; !fq; ~*e !dso; ~*e !pe; !syncblk -all; !locks; "
                              "!clrstack -a -all; !stats");
    Buffer before = ask(debugger, inspection);
    uint64_t moment = run_current()->moment;
    has_restarted = false;
    Buffer answers = ask(debugger, lines);
    Buffer after = ask(debugger, inspection);
    bool has_only_inspected =
        debugger->state == DEBUGGER_OPEN && run_current()->moment == moment && !has_restarted;
    if (has_only_inspected)
        require_same(&before, &after, "looking at a program must not change it");
    buffer_free(&before);
    buffer_free(&answers);
    buffer_free(&after);
    return has_only_inspected;
}

static bool check_session(const Debuggee *debuggee, Span lines)
{
    Module *module = debuggee->module;
    static const Timeline timeline = {timeline_now, timeline_pick, restart, explain_write_buffers};
    RuntimeOptions options = {
        .max_heap_bytes = (size_t)1024 * 1024, .write = drop_text, .observer = debugger_observe};
    Debugger debugger = {keep_answer, never_break, .timeline = &timeline, .forbids_files = true};
    timeline_open(&options, module, NULL, 1, NULL);
    REQUIRE(runtime_open(module, &options) && runtime_start_main() && debugger_open(&debugger),
            "cannot start %s", module->file);
    debugger_stop(&debugger);
    Buffer output = ask(&debugger, span_of(debuggee->commands_to_stop));
    REQUIRE(debugger.state == DEBUGGER_OPEN && !debugger.failure_status, "%s",
            buffer_text(&output));
    buffer_free(&output);

    bool has_only_inspected = check_commands(&debugger, lines);

    runtime_end(0);
    debugger_resume(&debugger);
    debugger_close(&debugger);
    runtime_close();
    timeline_close();
    return has_only_inspected;
}

static bool check_lines(Span input)
{
    input.length = input.length < MOST_LINE_BYTES ? input.length : MOST_LINE_BYTES;
    Debuggee *debuggee = &debuggees[input.length % (sizeof debuggees / sizeof *debuggees)];
    if (!debuggee->module) {
        Sources sources = {.name = debuggee->path};
        Diagnostic error;
        if (sources_read(&sources, debuggee->path, &error))
            debuggee->module = load_module(&sources, &error);
        REQUIRE(debuggee->module, "%s: %s", debuggee->path, error.message);
        sources_free(&sources);
    }
    return check_session(debuggee, input);
}

/* The fuzzer's first inputs: each command, alone and with operands of every kind. */
static void gather_commands(Seeds *seeds)
{
    static const char *const endings[] = {"",
                                          " 1",
                                          " 0 f",
                                          " *",
                                          " -all",
                                          " -a -p -l",
                                          " -stat -type Vault -thinlock",
                                          " bank",
                                          " bank.vaults[1].gold",
                                          " hashed-4 L2",
                                          " bank.name bank.name+0x10",
                                          " main",
                                          " Bank.NewVault",
                                          " bank.sasm:20; t- 90; g",
                                          " opcodes",
                                          " ldloc // why",
                                          " sos clr",
                                          "\n~2s; gu; p\n~*e!clrstack",
                                          "; t- 30; !next 0; ~1e u"};
    for (size_t i = 0; debugger_command_name(i); i++) {
        for (size_t j = 0; j < sizeof endings / sizeof *endings; j++) {
            Buffer line = {0};
            buffer_printf(&line, "%s%s", debugger_command_name(i), endings[j]);
            seeds_add(seeds, span_in(&line));
            buffer_free(&line);
        }
    }
}

const FuzzTarget debugger_target = {"debugger", check_lines, gather_commands, 5000};
