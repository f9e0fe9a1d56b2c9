/* debug_streams_test.c: the arguments and the piped input of a program under `debug` or `explore`.
 */
#include "tests/support.h"

SUITE(debug_streams);

static const char *echo_program(void)
{
    return scratch_text("echo.cs",
                        "for (string line; (line = Console.ReadLine()) != null;) Got(line);\n"
                        "void Got(string line) => Console.WriteLine($\"got [{line}]\");");
}

Test(debug_streams, piped_commands_go_to_the_debugger_and_other_lines_to_the_program)
{
    Child child = child_fed("<first\nbp Got\ng\n!threads\nsecond\n// why\nbc 0; g\n<q\n<\nlast",
                            WORDS("debug", echo_program()));
    assert_in_order(child.output,
                    WORDS("Breakpoint 0 hit", "ThreadCount", "Unknown command 'second'",
                          "got [first]\ngot [q]\ngot []\ngot [last]\nThe program has ended"));

    child = child_fed("bp Got\ng\n!threads\none\nbc 0; g\ntwo\n", WORDS("debug", echo_program()));
    assert_in_order(child.output, WORDS("Breakpoint 0 hit", "ThreadCount",
                                        "got [one]\ngot [two]\nThe program has ended"));
}

Test(debug_streams, all_the_input_is_the_programs_after_detach_or_with_c)
{
    assert_contains(child_fed(".detach\nq\nk", WORDS("debug", echo_program())).output,
                    "got [q]\ngot [k]\n");
    assert_contains(child_fed("q\n<k\n", WORDS("debug", echo_program(), "-c", "g")).output,
                    "got [q]\ngot [<k]\n");
}

Test(debug_streams, what_the_program_has_read_ahead_reaches_the_debugger_of_its_deadlock)
{
    const char *file = scratch_text("a.cs", "Console.WriteLine(Console.ReadLine() + \"!\");\n"
                                            "lock (args) Monitor.Wait(args);");
    assert_in_order(child_fed("mine\n!threads\n", WORDS("run", "--on-deadlock=debug", file)).output,
                    WORDS("mine!\n", "ThreadCount"));
}

Test(debug_streams, plain_words_and_all_after_two_dashes_are_the_programs_arguments)
{
    const char *file = scratch_text("a.cs", "Console.WriteLine($\"[{string.Join('|', args)}]\");");
    assert_contains(run_syncvm("debug", file, "a", "-5", "-c", "g", "", "--", "-c", "--").output,
                    "[a|-5||-c|--]\n");
    assert_contains(run_syncvm("debug", file, "-c", "g").output, "[]\n");
    Child refused = run_syncvm("debug", file, "-v");
    cr_assert_eq(refused.status, 2);
    assert_contains(refused.errors, "put '--' before it");
}

Test(debug_streams, a_token_carries_the_arguments)
{
    const char *file =
        scratch_text("a.cs", "if (args.Length > 0) throw new Exception(string.Join('|', args));");
    cr_assert_eq(run_syncvm("explore", file, "--races").status, 0);
    Child found = run_syncvm("explore", file, "caf\xc3\xa9 1", "--races", "", "--", "-x");
    const char *token = word_after(found.output, "--replay=");
    const char *message = "System.Exception: caf\xc3\xa9 1||-x\n";
    assert_contains(found.output, message);
    assert_contains(run_syncvm("run", "--replay", token, file).errors, message);
    assert_contains(run_syncvm("run", "--replay", token, file, "caf\xc3\xa9 1", "", "-x").errors,
                    message);
    cr_assert_eq(
        count_of(run_syncvm("debug", "--replay", token, file, "-c", "g; g-; g").errors, message),
        2);
    assert_contains(run_syncvm("run", "--replay", token, file, "other").errors,
                    "it is for other arguments");
}
