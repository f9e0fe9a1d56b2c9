/* size_test.c: the memory that a long program needs, and what happens when there is too little. */
#include "tests/support.h"

SUITE(size);

#define MEBIBYTE ((size_t)1024 * 1024)

/* `part` comes as often as makes a mebibyte, each time with another number for its %d. */
static char *long_program(const char *start, const char *part)
{
    Buffer text = {0};
    buffer_add_text(&text, start);
    for (int i = 0; text.length < MEBIBYTE; i++)
        buffer_printf(&text, part, i);
    return scratch_bytes("long.cs", buffer_text(&text), text.length);
}

/* A sanitizer takes terabytes of addresses for itself, so it cannot run under such a cap. */
static Child run_within(int mebibytes, const char *path)
{
    need_real_collector();
    char *command = text_of("ulimit -v %d && exec \"$0\" run \"$1\"", mebibytes * 1024);
    return child_wait(
        child_start((Conditions){.program = "sh"}, WORDS("-c", command, built("syncvm"), path)));
}

static char *many_classes(void)
{
    return long_program("Console.WriteLine(new Account7().Deposit(5));\n",
                        "class Account%d\n"
                        "{\n"
                        "    private readonly object gate = new object();\n"
                        "    private int balance;\n"
                        "\n"
                        "    public int Deposit(int amount)\n"
                        "    {\n"
                        "        if (amount < 0) throw new ArgumentException(\"negative\");\n"
                        "        lock (gate)\n"
                        "        {\n"
                        "            for (int i = 0; i < amount; i++) balance += i;\n"
                        "            return balance;\n"
                        "        }\n"
                        "    }\n"
                        "}\n");
}

/* That is 1 GiB for the longest file that is allowed. The cap also has to cover threads' stacks. */
Test(size, an_ordinary_program_needs_under_64_times_its_length)
{
    Child child = run_within(256, many_classes());
    cr_assert_str_eq(child.output, "10\n", "%s", child.errors);
    cr_assert_lt(child.peak_kilobytes, 64L * 1024);
}

Test(size, checking_assignments_does_not_cost_the_square_of_a_method)
{
    Child child =
        run_within(256, long_program("int a = 1; Console.WriteLine(a);\n",
                                     "{ int v; if (a > %d) return; else v = 2; a += v; }\n"));
    cr_assert_str_eq(child.output, "1\n", "%s", child.errors);
    cr_assert_lt(child.peak_kilobytes, 150L * 1024);
}

Test(size, too_little_memory_is_an_error_in_whichever_stage_it_runs_out)
{
    char *path = many_classes();
    for (int mebibytes = 20; mebibytes <= 44; mebibytes += 8) {
        Child child = run_within(mebibytes, path);
        cr_assert_eq(child.status, 2, "with %d MiB: %s", mebibytes, child.errors);
        assert_contains(child.errors, "error: out of memory while loading the program");
    }
}
