/* watch_test.c: looking at variables with `dv`, watching them with `ba`, and going back with `p-`
 * and `g-`. */
#include "tests/support.h"

SUITE(watch);

#define ACCOUNT "tests/vm/tools/debug/account.cs"

static const char *debugged(const char *commands, const char *const *words)
{
    Child child = child_fed(commands, words);
    cr_assert_eq(child.status, 0, "%s", child.errors);
    return child.output;
}

#define ON_THREADS(commands, file) debugged(commands, WORDS("debug", file))
#define ON_SEED(commands, file)    debugged(commands, WORDS("debug", "--seed=1", file))

Test(watch, a_line_with_a_lambda_has_a_breakpoint_in_each_method)
{
    assert_in_order(ON_THREADS("bp 5\ng\ng\n", ACCOUNT),
                    WORDS(" 0 e Program.Main (", " 1 e Program.Main.lambda (",
                          "Breakpoint 0 hit\nthread 1", "Breakpoint 1 hit\nthread 2"));
}

Test(watch, dv_shows_the_values_that_the_stack_has)
{
    const char *text =
        ON_THREADS("bp 16\ng\ndv\ndv /t d*\ndv nothing\ndv /x\ndv /v n\n!clrstack -p\n", ACCOUNT);
    assert_in_order(text, WORDS("dv\n              n = -4\n        doubled = -8\n0:000>",
                                "d*\nint doubled = -8\n0:000>", "no such parameter", "Usage: dv"));
    assert_contains(text, text_of("n (0x%s) = -4\n", word_after(text, "dv /v n\n")));
}

Test(watch, ba_stops_after_each_change_in_the_thread_that_made_it)
{
    const char *text =
        ON_THREADS("bp 6\ng\nba account.Balance\nba w4 gate-4\nba counts[1]\n"
                   "ba account.Owner\ng\ndd gate-4 L1\ng\n!do account\nbc 2\ng\ng\nbl\ng\n",
                   ACCOUNT);
    assert_in_order(
        text, WORDS("Breakpoint 2 hit\n", "gate: 00000000 -> 00000002\n  changed by thread 2",
                    "0:001> dd", "  00000002\n", "Breakpoint 1 hit\n  account.Balance: 0 -> 5\n",
                    "account.cs:5)\n", " 5 Balance", "counts[1]: 0 -> -16\n  changed by thread 1",
                    "account.cs:8)\n", "account.Owner: null -> \"ann\"",
                    " 1 e w8 account.Balance, now 5\n 3 e w4 counts[1], now -16\n",
                    "4\nThe program has ended"));
}

Test(watch, ba_refuses_what_it_cannot_watch)
{
    assert_in_order(
        ON_THREADS("bp 6\ng\nba 1234\nba account+3\nba total\nba counts[3]\nba gate[0]\nba ]\n"
                   "ba account.Pair\nba account.Nothing\nba r4 gate\nba x gate\nba\nbl\n",
                   ACCOUNT),
        WORDS("1234 is no header", "is no header", "'total' is not in the heap", "names no element",
              "names no element", "is not a hex number", "is a struct", "names a field that",
              "only for a change", "Usage: ba", "Usage: ba", "account.cs:6)\n0:000> \n"));
}

Test(watch, ba_sees_every_change_of_racing_threads_by_itself)
{
    const char *script = scratch_script(
        ".static int count\n.method void add()\n.local int i\n"
        "again: ldsflda count\nldc 1\natomicadd\npop\ninc i\nldloc i\nldc 20\nblt again\n.end\n"
        ".method void main()\nspawn add\nspawn add\nspawn add\njoin\njoin\njoin\n.end");
    const char *text = ON_THREADS(text_of("ba count\n%s", text_repeated("g\n", 61)), script);
    for (int i = 0; i < 60; i++)
        assert_contains(text, text_of("count: %d -> %d\n", i, i + 1));
    for (int id = 2; id <= 4; id++)
        cr_assert_eq(count_of(text, text_of("changed by thread %d", id)), 20);
}

Test(watch, ba_sees_the_inflation_by_a_thread_that_then_blocks)
{
    assert_in_order(
        ON_THREADS("bp rival\ng\nba gate-4\ng\n", "examples/contention.sasm"),
        WORDS("header of gate: 00000001 -> 08000001\n  changed by thread 2", "=> monenter"));
}

Test(watch, ba_does_not_keep_its_object_alive)
{
    const char *script =
        scratch_script(".static object gate\n.method void main()\nnewobj object\n"
                       "stsfld gate\nbreak\nldnull\nstsfld gate\ncollect\nbreak\n.end");
    assert_in_order(ON_SEED("g\nba gate-4\ng\nbl\ng-\nbl\ng-\nbl\n", script),
                    WORDS("has been collected", "script.sasm:5)", "now 00000000",
                          "This is the start", "not been made yet"));
}

Test(watch, p_minus_goes_back_over_calls_and_awaits_and_out_to_the_caller)
{
    const char *text =
        ON_SEED(text_of("bp 24\ng\nbc *\n%sdv\n", text_repeated("p-\n", 7)), ACCOUNT);
    assert_in_order(text, WORDS(":24)", "> p-", ":23)", "> p-", ":22)", "> p-", ":21)", "> p-",
                                ":10)", "> p-", ":9)", "> p-", ":8)", "> p-", ":7)", "total = 0"));
    assert_in_order(
        ON_SEED("p-\nbp Twice\ng\ng\np-\n", ACCOUNT),
        WORDS("no earlier line", ":2)", "p-\nthread 1 (main) in Program.Main (", ":8)"));
}

Test(watch, p_minus_undoes_p)
{
    const char *text = ON_SEED("bp 8\ng\nbc 0\n!stats\np\np\np-\np-\n!stats\n", ACCOUNT);
    const char *before = strstr(text, "Breakpoint 0 hit\n") + strlen("Breakpoint 0 hit\n");
    const char *place = text_of("%.*s", (int)(strstr(before, "0:000>") - before), before);
    assert_contains(text, text_of("p-\n%s0:000> !stats", place));
}

Test(watch, g_minus_goes_back_through_the_stops_that_g_would_make)
{
    const char *text =
        ON_SEED("bp 11\ng\nba account.Balance\nbp Twice\ng-\ndv n\ng-\ndv n\ng-\ng-\ng\nbc *\ng\n",
                ACCOUNT);
    assert_in_order(text,
                    WORDS("g-\nBreakpoint 2 hit", "n = -8", "g-\nBreakpoint 2 hit", "n = -4",
                          "g-\nBreakpoint 1 hit\n  account.Balance: 0 -> 5\n  changed by thread 2",
                          "This is the start.\n", ":2)", "g\nBreakpoint 1 hit",
                          "4\nThe program has ended"));
}

Test(watch, going_back_needs_a_run_that_can_be_repeated)
{
    cr_assert_eq(count_of(ON_THREADS("p-\ng-\n", ACCOUNT), "needs a run that can be repeated"), 2);
}

Test(watch, dv_shows_the_variables_of_the_repl)
{
    const char *text = debugged("var x = 3;\nvar s = $\"{x}!\";\ndv /t\n", WORDS("--csharp"));
    cr_assert_str_eq(text, "int x = 3\nstring s = \"3!\"\n");
}
