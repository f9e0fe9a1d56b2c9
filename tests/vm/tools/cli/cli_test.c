/* cli_test.c: the command line, as a user meets it. */
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support.h"
#include "vm/syncvm.h"

SUITE(cli);

#define HELLO ".method void main()\nldc \"hello\"\nprint\n.end\n"

static void check_refused(Child child, const char *message)
{
    cr_assert_eq(child.status, 2, "status %d: %s", child.status, child.errors);
    cr_assert_str_empty(child.output);
    assert_contains(child.errors, message);
}

Test(cli, help_and_version_go_to_standard_output)
{
    Child help = run_syncvm("--help");
    cr_assert(help.status == 0 && !*help.errors);
    assert_contains(help.output, "syncvm run [OPTION...] FILE");
    cr_assert_str_eq(run_syncvm("run", "-h").output, help.output);
    cr_assert_str_eq(run_syncvm("--version").output, "syncvm " SYNCVM_VERSION "\n");
}

Test(cli, run_is_the_default_and_later_words_belong_to_the_program)
{
    const char *script = scratch_bytes("my script.SASM", HELLO, strlen(HELLO));
    cr_assert_str_eq(run_syncvm(script).output, "hello\n");
    cr_assert_str_eq(run_syncvm("--spin", "5", "--no-attach", "--", script).output, "hello\n");
    Child child = run_syncvm("run", "--max-heap=512k", script, "--stats", "x");
    cr_assert(child.status == 0 && !*child.errors, "%s", child.errors);
}

Test(cli, wrong_usage_is_explained)
{
    const char *script = scratch_script(HELLO);
    check_refused(run_syncvm("run"), "needs a file");
    check_refused(run_syncvm("biuld", script), "did you mean 'build'?");
    check_refused(run_syncvm("run", "--stat", script), "did you mean '--stats'?");
    check_refused(run_syncvm("run", "--stats=1", script), "takes no value");
    check_refused(run_syncvm("run", "--event=pipe", script), "futex, eventfd or condvar");
    check_refused(run_syncvm("run", "--on-deadlock=", script), "exit, wait or debug");
    check_refused(run_syncvm("run", "--spin"), "a number of rounds");
    check_refused(run_syncvm("dis", "--stats", script), "an option of 'run'");
    check_refused(run_syncvm("attach", "me"), "needs a process id");
    check_refused(run_syncvm("run", "-c", "g", script), "an option of 'debug'");
    check_refused(run_syncvm("dis", script, script), "is a second");
    check_refused(run_syncvm("explore", "student.cs", "harness.cs"), "'--also=FILE' adds one");
    check_refused(run_syncvm("explore", "student.cs", "examples"), "'examples' is a second");
    check_refused(run_syncvm("build", script), "-o OUT.sbc");
    for (const char *const *bad = WORDS("-1", "", "1x", " 1", "99999999999999999999"); *bad; bad++)
        check_refused(run_syncvm("run", text_of("--spin=%s", *bad), script), "'--spin' needs");
    for (const char *const *bad = WORDS("0", "1K", "M", "1.5G", "64X", "17179869185G"); *bad; bad++)
        check_refused(run_syncvm("run", text_of("--max-heap=%s", *bad), script),
                      "'--max-heap' needs");
}

Test(cli, an_error_shows_its_line_and_a_caret)
{
    const char *script = scratch_script(".method void main()\r\n\té: monentr ; \033[2J\r\n.end");
    cr_assert_str_eq(run_syncvm("run", script).errors,
                     text_of("%s:2:5: error: unknown instruction 'monentr'; did you mean "
                             "'monenter'?\n\té: monentr ; \uFFFD[2J\n\t   ^\n",
                             script));
    Child child = run_syncvm("run", scratch_script(text_of("%s?", text_repeated(" ", 100000))));
    check_refused(child, ":1:100001: error:");
    cr_assert_lt(strlen(child.errors), 500);
}

Test(cli, a_failed_build_leaves_the_old_file_alone)
{
    const char *module = scratch_bytes("old.sbc", "old", 3);
    check_refused(run_syncvm("build", scratch_script("nonsense"), "-o", module), "nonsense");
    cr_assert_str_eq(read_file(module), "old");

    const char *script = scratch_script(HELLO);
    check_refused(run_syncvm("build", script, "-o", script), "its own source");
    cr_assert_str_eq(read_file(script), HELLO);
    check_refused(run_syncvm("build", script, "-o", scratch_path("no/such.sbc")), "cannot write");

    cr_assert_eq(run_syncvm("build", "-o", module, script).status, 0);
    cr_assert_str_eq(run_syncvm(module).output, "hello\n");
}

Test(cli, a_closed_stream_is_not_mistaken_for_one_of_our_own)
{
    Conditions shell = {.program = "sh"};
    cr_assert_eq(
        child_wait(child_start(shell, WORDS("-c", "exec \"$0\" <&-", built("syncvm")))).status, 0);
    Child child = child_wait(child_start(
        shell, WORDS("-c", "exec \"$0\" \"$1\" >&-", built("syncvm"), scratch_script(HELLO))));
    assert_contains(child.errors, "cannot write the output: Bad file descriptor");
}
