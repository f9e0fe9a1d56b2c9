/* report_test.c: what the runtime says when a program fails, word for word. */
#include <unistd.h>

#include "tests/support.h"

SUITE(report);

/* Standard error, without the script's folder or any address. */
static const char *masked(const char *errors)
{
    const char *folder = scratch_path("");
    Buffer text = {0};
    for (const char *next; (next = strstr(errors, folder)) != NULL; errors = next + strlen(folder))
        buffer_add(&text, errors, (size_t)(next - errors));
    buffer_add_text(&text, errors);
    return with_addresses_masked(text_kept(&text));
}

static void check_report(const char *script, int status, const char *report)
{
    const char *source = scratch_script(script);
    const char *binary = scratch_path("built.sbc");
    cr_assert_str_empty(run_syncvm("build", source, "-o", binary).errors);
    for (const char *const *file = WORDS(source, binary); *file; file++) {
        Child child = run_syncvm("run", *file);
        cr_assert_str_eq(masked(child.errors), report);
        cr_assert_eq(child.status, status);
    }
}

Test(report, of_an_unhandled_exception_gives_each_frames_file_and_line)
{
    check_report(".method int pick(int[] a)\nldloc a\nldc 5\nldelem\n.end\n"
                 ".method void main()\nldc 2\nnewarr int\ncall pick\nprint\n.end",
                 1,
                 "Unhandled exception in thread 1. System.IndexOutOfRangeException: "
                 "Index 5 is outside an array of length 2.\n"
                 "   at pick (script.sasm:4)\n"
                 "   at main (script.sasm:9)\n");
}

Test(report, of_an_inner_exception_says_where_that_was_thrown)
{
    check_report(
        ".method void fail()\nnewobj TimeoutException\ndup\nldc \"late\"\n"
        "stfld Exception.Message\nthrow\n.end\n"
        ".class Outer : Exception\n.end\n"
        ".method void main()\n.local Outer e\nnewobj Outer\nstloc e\n.try\ncall fail\n"
        ".catch Exception\nldloc e\nswap\nstfld Outer.InnerException\nldloc e\nthrow\n.end\n.end",
        1,
        "Unhandled exception in thread 1. Outer: Exception of type 'Outer' was thrown.\n"
        " ---> System.TimeoutException: late\n"
        "   at fail (script.sasm:6)\n"
        "   at main (script.sasm:15)\n"
        "   --- End of inner exception stack trace ---\n"
        "   at main (script.sasm:21)\n");
}

Test(report, of_a_failed_assertion_gives_its_message)
{
    check_report(".method void main()\nldc false\nassert \"100%s sure\"\n.end", 1,
                 "Assertion failed in thread 1. 100%s sure\n   at main (script.sasm:3)\n");
}

Test(report, of_a_stack_overflow_is_short)
{
    Child direct = run_syncvm("run", scratch_script(".method void main()\ncall main\n.end"));
    assert_contains(masked(direct.errors),
                    "Stack overflow in thread 1.\n   at main (script.sasm:2), repeated ");
    Child mutual = run_syncvm("run", scratch_script(".method void main()\ncall f\n.end\n"
                                                    ".method void f()\ncall main\n.end"));
    assert_contains(mutual.errors, " more frames ...\n");
    cr_assert(mutual.status == 1 && count_of(mutual.errors, "\n") == 52, "%s", mutual.errors);
}

#define AWAIT_BLOCKED ".method void await(Thread t)\na: yield\nldloc t\nblocked\nbrfalse a\n.end\n"

Test(report, of_a_deadlock_names_every_lock_thin_ones_too)
{
    check_report(
        ".class Bank\n.field object[] vaults\n.end\n.static Bank bank\n"
        ".method object vault()\nldsfld bank\nldfld Bank.vaults\nldc 1\nldelem\n.end\n"
        ".method void leaver()\ncall vault\nmonenter\n.end\n"
        ".method void enterer()\nldc \"sign\"\nmonenter\ncall vault\nmonenter\n.end\n"
        ".method void waiter()\n.local int[] bell\nldc 0\nnewarr int\nstloc bell\n"
        "ldloc bell\nmonenter\nldloc bell\nldc -1\nmonwait\npop\n.end\n"
        ".method void main()\nnewobj Bank\ndup\nstsfld bank\nldc 2\nnewarr object\n"
        "dup\nldc 1\nnewobj object\nstelem\nstfld Bank.vaults\n"
        "spawn leaver\njoin\nspawn enterer\npop\nspawn waiter\njoin\n.end",
        3,
        "syncvm: deadlock: no thread can ever run again\n"
        "\nthread 1 (main)\n"
        "  waits to join thread 4 (waiter)\n"
        "   at main (script.sasm:49)\n"
        "\nthread 3 (enterer)\n"
        "  holds \"sign\" (string at 0xADDRESS)\n"
        "  waits to enter bank.vaults[1] (object at 0xADDRESS), held by thread 2, which ended "
        "without releasing it\n"
        "   at enterer (script.sasm:19)\n"
        "\nthread 4 (waiter)\n"
        "  waits for a pulse on waiter's bell (int[] at 0xADDRESS)\n"
        "   at waiter (script.sasm:30)\n");
}

Test(report, of_a_deadlock_can_leave_the_process_alive)
{
    Child child = start_syncvm("run", "--on-deadlock=wait", "examples/deadlock.sasm");
    child_await_text(&child, child.error_path, "thread 2 (rival)\n");
    usleep(100 * 1000); /* Time to exit or to repeat itself, if it were going to. */
    cr_assert_eq(count_of(child_stop(child).errors, "deadlock:"), 1);
}

/* Two threads block on each other's locks, each with this timeout. Then main does `ending`. */
static const char *cycle_script(int timeout_ms, const char *ending)
{
    return scratch_script(
        text_of(AWAIT_BLOCKED
                ".method void take(string mine, string other)\nldloc mine\n.lock\n"
                "ldc \"start\"\n.lock\n.end\n"
                ".try\nldloc other\nldc %d\nmontryenter\npop\n.catch "
                "ThreadInterruptedException\npop\n.end\n"
                ".end\n.end\n"
                ".method void main()\n.local Thread a\n.local Thread b\nldc \"start\"\n.lock\n"
                "ldc \"A\"\nldc \"B\"\nspawn take\ndup\nstloc a\ncall await\n"
                "ldc \"B\"\nldc \"A\"\nspawn take\ndup\nstloc b\ncall await\n.end\n"
                "ldc \"A\"\ncall inflated\nldc \"B\"\ncall inflated\nldloc a\ncall await\nldloc "
                "b\ncall await\n"
                "collect\nldc \"ran on\"\nprint\n%s\n.end\n"
                ".method void inflated(object o)\na: yield\nldloc o\nheader\nldc "
                "0x08000000\nand\nbrfalse a\n.end",
                timeout_ms, ending));
}

Test(report, of_a_cycle_is_one_warning_while_others_run)
{
    Child child = run_syncvm("run", cycle_script(-1, "ldloc a\ninterrupt"));
    cr_assert(child.status == 0 && strcmp(child.output, "ran on\n") == 0, "%s", child.errors);
    cr_assert_eq(count_of(child.errors, "warning:"), 1, "%s", child.errors);
    assert_contains(masked(child.errors),
                    "thread 2 (take)\n  holds \"A\" (string at 0xADDRESS)\n"
                    "  waits to enter \"B\" (string at 0xADDRESS), held by thread 3");
}

Test(report, of_a_deadlock_follows_the_warning_when_the_last_thread_ends)
{
    Child child = run_syncvm("run", cycle_script(-1, ""));
    cr_assert_eq(child.status, 3);
    cr_assert(count_of(child.errors, "warning:") == 1 && count_of(child.errors, "deadlock:") == 1);
}

Test(report, none_for_a_cycle_of_timed_waits)
{
    Child child = run_syncvm("run", cycle_script(3600 * 1000, "ldloc a\ninterrupt"));
    cr_assert(child.status == 0 && !*child.errors, "%s", child.errors);
}

Test(report, none_for_joining_a_thread_that_sleeps_forever)
{
    Child child = start_syncvm(
        "run", scratch_script(".method void idle()\nldc \"zz\"\nprint\nldc -1\nsleep\n.end\n"
                              ".method void main()\nspawn idle\njoin\n.end"));
    child_await_text(&child, child.output_path, "zz");
    usleep(100 * 1000); /* Time for a false verdict, if one were coming. */
    cr_assert_str_empty(child_stop(child).errors);
}

Test(report, lists_held_locks_in_an_order_that_does_not_depend_on_addresses)
{
    static const char *const orders[] = {"a = new(); b = new();", "b = new(); a = new();"};
    for (size_t i = 0; i < 2; i++) {
        const char *source = text_of("class P { static object a, b; static void Main() { %s\n"
                                     "lock (a) lock (b) Thread.CurrentThread.Join(); } }",
                                     orders[i]);
        Child child = run_syncvm("run", scratch_text("held.cs", source));
        assert_in_order(child.errors, WORDS("holds P.a ", "holds P.b "));
    }
}
