/* analyze_test.c: the verdicts of `!analyze`, and the log that `.logopen` keeps. */
#include "tests/support.h"

SUITE(analyze);

static const char *analysis_of(const char *file)
{
    return strstr(run_syncvm("debug", "-c", "g", "-c", "!analyze -v", file).output, "> !analyze");
}

static const char *analysis_of_main(const char *code)
{
    return analysis_of(scratch_script(text_of(".method void main()\n%s\n.end", code)));
}

Test(analyze, names_a_failure_and_its_line)
{
    assert_in_order(analysis_of_main("ldnull\nthrow"),
                    WORDS("Unhandled exception in thread 1 (main) at ", "script.sasm:3.\n",
                          "  System.NullReferenceException: ", "Next: '~0e dv'"));
    assert_contains(analysis_of_main("ldc false\nassert"), "Failed assertion in thread 1");
    assert_contains(
        analysis_of(scratch_text("a.cs", "System.Diagnostics.Debug.Assert(args.Length > 0);")),
        "Failed assertion in thread 1");
    assert_contains(
        analysis_of_main(text_of("%scall main", text_numbered(".local int n%1$d\n", 200))),
        "Stack overflow in thread 1");
}

Test(analyze, names_the_threads_of_a_cycle_as_dlk_does)
{
    const char *text =
        run_syncvm("debug", "-c", "g; !analyze; !dlk", "examples/deadlock.sasm").output;
    const char *verdict = strstr(text, "Deadlock: 2 threads wait for each other in a cycle.\n");
    cr_assert_not_null(verdict, "%s", text);
    const char *wait = strstr(verdict, "waits to enter");
    assert_in_order(verdict, WORDS("Next: '!dlk'", "*DEADLOCK DETECTED*",
                                   text_of("%.*s", (int)strcspn(wait, "\n"), wait)));
}

Test(analyze, tells_an_orphaned_lock_from_a_lost_pulse_and_from_a_task_that_never_ends)
{
    assert_in_order(
        analysis_of(scratch_script(".method void take()\nldc \"a\"\nmonenter\n.end\n"
                                   ".method void main()\nspawn take\njoin\ncall take\n.end")),
        WORDS("Orphaned lock", "held by thread 2, which ended", "Next: '!locks'"));
    assert_in_order(analysis_of_main("ldc \"a\"\ndup\nmonenter\nldc -1\nmonwait\npop"),
                    WORDS("Deadlock with no cycle", "waits for a pulse", "Next: '!syncblk'"));
    assert_in_order(
        analysis_of(scratch_text("a.cs", "await new TaskCompletionSource<int>().Task;")),
        WORDS("Deadlock with no cycle", "Next: '!dumpasync'"));
}

Test(analyze, finds_nothing_wrong_at_a_break)
{
    assert_in_order(analysis_of_main("break"),
                    WORDS("Nothing has failed", "script.sasm:2 can run"));
}

Test(analyze, names_the_hang_of_a_replay)
{
    const char *file = "tests/vm/tools/explore/programs/hang_in_a_script.sasm";
    const char *token = word_after(run_syncvm("explore", file).output, "--replay=");
    assert_contains(run_syncvm("debug", "--replay", token, "-c", "g; !analyze", file).output,
                    "Hang: ");
}

Test(analyze, the_log_has_what_was_shown_while_it_was_open)
{
    const char *log = scratch_path("my log");
    const char *script = scratch_script(".method void main()\n.end");
    const char *typed = text_of("bl\n.logopen \"%s\"\n!threads\n.logclose\n~\n.logclose\n"
                                ".logappend \"%s\"\ndv\n.logopen \"%s\"\n.logopen \"%s/no\"\n",
                                log, log, script, log);
    const char *shown = child_fed(typed, WORDS("debug", script)).output;
    assert_in_order(shown,
                    WORDS("No log file is open", "the name of a program", "Not a directory"));
    const char *first = strstr(shown, "Opened log file");
    const char *second = strstr(first + 1, "Opened log file");
    cr_assert_str_eq(text_of("%s0:000> \n", read_file(log)),
                     text_of("%.*s%s", (int)(strstr(first, "Closed the") - first), first, second));
}
