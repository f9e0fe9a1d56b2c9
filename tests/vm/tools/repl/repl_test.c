/* repl_test.c: the REPL through a pipe, where the same lines must always give the same text. */
#include "tests/support.h"

SUITE(repl);

#define GATE ".static object gate\nnewobj object\nstsfld gate\n"

/* Pipes the lines to the REPL, which must then exit with status 0. */
static Child type(const char *lines)
{
    Child child = child_fed(lines, WORDS(NULL));
    cr_assert_eq(child.status, 0, "status %d: %s", child.status, child.errors);
    return child;
}

/* The output for these lines, with addresses masked. Lines about spinning are left out, since a
 * machine with one CPU does not spin. */
static const char *transcript_of(const char *lines)
{
    Child child = type(lines);
    cr_assert_str_empty(child.errors);
    Buffer transcript = {0};
    char *rest;
    for (char *line = strtok_r(child.output, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        if (!strstr(line, " spun 30 rounds in vain"))
            buffer_printf(&transcript, "%s\n", with_addresses_masked(line));
    return text_kept(&transcript);
}

Test(repl, one_person_plays_both_sides_of_a_contention)
{
    const char *lines = GATE "ldsfld gate\nmonenter\n:thread b\nldsfld gate\nmonenter\n"
                             ":thread main\nldsfld gate\nmonexit\n";
    const char *transcript =
        "  stack: object@0xADDRESS\n"
        "  stack: empty\n"
        "  stack: gate=object@0xADDRESS\n"
        "  gate: free -> thin lock, thread 1 (header 00000001)\n"
        "  stack: empty\n"
        "  stack: gate=object@0xADDRESS\n"
        "  gate inflated to sync block 1 (header 08000001): a thread had to wait for it, and a "
        "header has no room for an event\n"
        "  event created for gate: an auto-reset event, made on first need\n"
        "  b is asleep on the event of gate\n"
        "  b is blocked: it waits to enter gate (object at 0xADDRESS), held by thread 1 (main)\n"
        "  stack: gate=object@0xADDRESS\n"
        "  main released gate (header 08000001)\n"
        "  main set the event of gate\n"
        "  b woke\n"
        "  b owns gate (header 08000001)\n"
        "  stack: empty\n"
        "  b finished its line; stack: empty\n";
    for (int round = 0; round < 10; round++)
        cr_assert_str_eq(transcript_of(lines), transcript);
}

Test(repl, threads_that_wake_together_always_go_on_in_the_same_order)
{
    const char *wait = "ldsfld gate\nmonenter\nldsfld gate\nldc -1\nmonwait\n";
    const char *leave = "ldsfld gate\nmonexit\n";
    const char *lines =
        text_of(GATE ":thread a\n%s:thread b\n%s:thread c\n%s"
                     ":thread main\nldsfld gate\nmonenter\nldsfld gate\nmonpulseall\n%s"
                     ":thread a\n%s:thread b\n%s",
                wait, wait, wait, leave, leave, leave);
    const char *transcript = transcript_of(lines);
    assert_in_order(transcript,
                    WORDS("main pulsed a", "main pulsed c", "a finished its line; stack: true",
                          "b finished its line; stack: true", "c finished its line; stack: true"));
    for (int round = 0; round < 15; round++)
        cr_assert_str_eq(transcript_of(lines), transcript);
}

Test(repl, the_steps_that_help_gives_lead_to_an_inflated_lock)
{
    const char *help = strstr(type("help\n").output, "in turn:\n\n") + strlen("in turn:\n\n");
    Buffer lines = {0};
    for (; *help != '\n'; help += strcspn(help, "\n") + 1) { /* Cut off each step's remark. */
        size_t length = strcspn(help, "\n");
        buffer_printf(&lines, "%.*s\n", (int)(length < 25 ? length : 25), help);
    }
    assert_in_order(
        transcript_of(text_kept(&lines)),
        WORDS("gate inflated to sync block 1", "Inflated to sync block 1", "b owns gate"));
}

Test(repl, help_is_drawn_from_the_tables)
{
    const char *text =
        type("help opcodes\nhelp MONWAIT\nhelp stelem\nhelp !syncblk\nhelp monentr\n").output;
    for (Opcode opcode = 0; opcode < OPCODE_COUNT; opcode++)
        assert_contains(text, opcode_info[opcode].summary);
    assert_in_order(text, WORDS("pops object milliseconds; pushes bool",
                                "pops array int value; pushes nothing", "!syncblk [-all | INDEX]",
                                "did you mean 'monenter'?"));
}

Test(repl, declarations_span_lines_and_stay)
{
    const char *transcript = transcript_of(
        ".class Pair\n  .field int left ; a comment\n\n.end\n"
        ".method int twice(int n)\n.try\nleave out\n.finally\n.end\nout: ldloc n\ndup\nadd\n.end\n"
        "ldc 1.5\n.local Pair p\nnewobj Pair\nstloc p\n.local long later\n"
        "ldloc p\nldc 21\ncall twice\nstfld Pair.left\nldloc p\nldfld Pair.left\nldloc later\n");
    assert_contains(transcript, "  stack: 1.5, 42, 0L\n");
}

Test(repl, each_thread_has_a_stack_and_locals_of_its_own)
{
    assert_in_order(
        transcript_of(
            ".local int n\ninc n\nldc 'a'\n:thread b\n.local string n\nthreadid\nldloc n\n"
            ":thread main\nldloc n\n:thread\n"),
        WORDS("stack: 2, null\n", "stack: 'a', 1\n", "* main (thread 1)\n  b (thread 2)\n"));
}

Test(repl, no_mistake_ends_it_or_loses_anything)
{
    static const char *const mistakes[][2] = {
        {"monentr", "did you mean 'monenter'?"},
        {"monenter", "needs an object reference, but found int"},
        {"ldc \"open", "unterminated string"},
        {"here: nop", "belongs in a .method"},
        {"br here", "belongs in a .method"},
        {".lock", "belongs in a .method"},
        {"ret", "belongs in a .method"},
        {".end", "nothing to close"},
        {".local int n", "duplicate local"},
        {".local int fresh extra", "end of the line"},
        {".class Exception\n.end", "it is already built in"},
        {".method void fresh()\nadd\n.end", "<repl>:2:1: error: 'add' needs 2 values"},
        {".class Fresh\n.field int a\n.field nonesuch b\n.end", "unknown type"},
        {".native void absent()", "not registered"},
        {"div", "DivideByZeroException"},
        {".method void deep()\ncall deep\n.end\ncall deep", "Stack overflow"},
        {"ldc false\nassert\npop", "Assertion failed"},
        {".method void bad()\nldnull\nthrow\n.end\nspawn bad\njoin",
         "Unhandled exception in thread 2"},
        {":load no-such.sasm", "cannot open"},
        {":thread 9", "cannot name a thread"},
        {":frobnicate", "unknown command"},
    };
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
        Child child = type(
            text_of(".static int kept\nldc 3\nstsfld kept\n.local int n\ninc n\nldc 7\nldc 0\n%s\n"
                    ".local int fresh\n.class Fresh\n.end\n.method void fresh()\n.end\nldsfld "
                    "kept\nldloc n\n",
                    mistakes[i][0]));
        assert_contains(child.errors, mistakes[i][1]);
        cr_assert_leq(count_of(child.errors, "error:"), 1, "%s", child.errors);
        assert_contains(child.output, "  stack: 7, 0, 3, 1\n");
    }
}

Test(repl, a_declaration_that_is_never_closed_is_refused)
{
    Child child = type(".method void f()\n.method int g()\nldc 4\n.end\ncall g\n.class A\n");
    cr_assert_eq(count_of(child.errors, "is never closed"), 2, "%s", child.errors);
    cr_assert_str_eq(child.output, "  stack: 4\n");
}

Test(repl, an_old_type_can_be_given_an_interface_and_then_an_implementation)
{
    const char *lines = ".interface I\n.end\n.method int f(I i) virtual\nldc 1\n.end\n"
                        ".method int g(object o)\nldc 2\n.end\n"
                        ".implement string : I\nldc \"s\"\ncallvirt f\n"
                        ".implement string : f with g\nldc \"s\"\ncallvirt f\n";
    assert_contains(transcript_of(lines), "stack: 1, 2\n");
}

Test(repl, a_refused_implement_line_leaves_no_trace)
{
    Child child = type(".interface I : Exception\n.end\n.implement string : I\n"
                       ".class SystemException : I\n.end\n"
                       "ldc \"s\"\nisinst I\nnewobj FormatException\nisinst SystemException\n");
    cr_assert_eq(count_of(child.errors, "error: "), 2, "%s", child.errors);
    cr_assert_eq(count_of(child.errors, "only a subclass of Exception can"), 2);
    assert_contains(child.output, "stack: null, FormatException@");
    cr_assert_eq(count_of(child.output, "null, null"), 0);
}

Test(repl, a_blocked_thread_refuses_code_and_says_what_it_waits_for)
{
    Child child =
        type(GATE "ldsfld gate\nmonenter\nldsfld gate\nldc -1\nmonwait\nldc 99\n!locks\n");
    assert_in_order(child.errors,
                    WORDS("main is blocked: it waits for a pulse on gate", "was not run"));
    cr_assert(!strstr(child.output, "99\n"));
    assert_contains(child.output, "thread 1 (main)\n  holds nothing\n  waits for a pulse on gate");
}

Test(repl, a_deadlock_is_explained_once_and_the_rest_goes_on)
{
    const char *transcript =
        transcript_of("ldc \"A\"\nmonenter\n:thread b\nldc \"B\"\nmonenter\nldc \"A\"\nmonenter\n"
                      ":thread main\nldc \"B\"\nmonenter\n:thread c\nldc 5\nprint\n");
    assert_in_order(
        transcript,
        WORDS("*DEADLOCK DETECTED*\nthread 1 (main) -> thread 2 (b) -> thread 1 (main)", "\n5\n"));
    cr_assert_eq(count_of(transcript, "DEADLOCK"), 1);
}

Test(repl, a_line_that_will_end_by_itself_is_waited_for)
{
    assert_in_order(transcript_of(".method void slow()\nldc 30\nsleep\nldc \"done\"\nprint\n.end\n"
                                  "spawn slow\njoin\nldc 20\nsleep\nldc \"x\"\ndup\nmonenter\nldc "
                                  "20\nmonwait\nspawn slow\n"),
                    WORDS("done\n", "main woke: its time is up", "stack: false\n", "done\n"));
}

Test(repl, a_long_timed_wait_gives_the_prompt_back_so_that_another_thread_can_end_it)
{
    assert_in_order(
        transcript_of("ldc \"x\"\ndup\nmonenter\nldc 3600000\nmonwait\n:thread b\nldc "
                      "\"x\"\ndup\ndup\nmonenter\nmonpulse\nmonexit\n~0s\nnot\n"),
        WORDS("main is blocked", "main finished its line; stack: true", "stack: false"));
}

Test(repl, loads_scripts_and_modules_beside_what_it_has)
{
    const char *module = scratch_path("counter.sbc");
    run_syncvm("build", "examples/counter.sasm", "-o", module);
    for (const char *const *file = WORDS("examples/counter.sasm", module); *file; file++) {
        Child child = type(
            text_of(".static int mine\n.method void own()\n.end\n:load %s\ncall main\n:load %s\n"
                    "call main\nldsfld shared\nldfld Counter.value\n",
                    *file, *file));
        assert_in_order(child.output, WORDS("methods: 2", "200000\n", "Counter is declared again",
                                            "methods: 2", "stack: 200000\n"));
        cr_assert_str_empty(child.errors);
    }
}

Test(repl, still_runs_lines_when_the_heap_is_full)
{
    need_real_collector();
    Child child = child_fed(":load tests/vm/scripts/full_heap.sasm\ncall fill\nldc 6\nldc 7\nmul\n",
                            WORDS("--max-heap=4M"));
    cr_assert_str_empty(child.errors);
    assert_contains(child.output, "stack: 42\n");
}

Test(repl, a_collection_keeps_what_is_on_an_idle_threads_stack)
{
    assert_in_order(
        transcript_of("ldc \"ke\"\nldc \"pt\"\nconcat\ndup\nmonenter\ndup\nmonpulse\ndup\nmonexit\n"
                      ":thread b\ncollect\n:thread main\nnop\n"),
        WORDS("inflated to sync block 1", "deflated: sync block 1 was idle (header 00000000)",
              "stack: \"kept\"\n"));
}
