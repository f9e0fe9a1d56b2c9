/* paste_test.c: code that is piped to the REPL means what it means in a file. */
#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support.h"

SUITE(paste);

static void assert_prints(const char *option, const char *lines, const char *expected)
{
    Child child = child_fed(lines, WORDS(option));
    cr_assert_eq(child.status, 0, "status %d: %s", child.status, child.errors);
    cr_assert_str_empty(child.errors);
    cr_assert_str_eq(child.output, expected);
}

/* For a program whose threads and locks are described on standard error. */
static void assert_program_prints(const char *lines, const char *expected)
{
    Child child = child_fed(lines, WORDS("--csharp"));
    cr_assert_eq(child.status, 0, "status %d: %s", child.status, child.errors);
    cr_assert_null(strstr(child.errors, "error:"), "%s", child.errors);
    cr_assert_null(strstr(child.errors, "Exception"), "%s", child.errors);
    cr_assert_str_eq(child.output, expected);
}

static bool has_any(const char *path, const char *const *parts)
{
    while (*parts && !strstr(path, *parts))
        parts++;
    return *parts != NULL;
}

Test(paste, every_example_prints_what_it_prints_from_a_file)
{
    glob_t found;
    cr_assert_eq(glob("examples/*.cs", 0, NULL, &found), 0);
    for (const char *const *more = WORDS("examples/*.sasm", "examples/*/*.cs"); *more; more++)
        cr_assert_eq(glob(*more, GLOB_APPEND, NULL, &found), 0);
    size_t compared = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        /* These may never end, are only parts of a program, or print what a race, the clock or a
         * conservative collector decides. */
        if (has_any(path,
                    WORDS("contention", "blocked", "stop_flag.cs", "marking/", "check_then_act.cs",
                          "lock_order", "lost_pulse.cs", "permits", "starve", "finalize")))
            continue;
        Child file = run_syncvm(path);
        Child pasted = child_fed(read_file(path), WORDS(strstr(path, ".cs") ? "--csharp" : NULL));
        /* A file's deadlock is reported on standard error, and the REPL's on standard output. */
        char *deadlock = strstr(pasted.output, "  main is blocked");
        if (deadlock)
            *deadlock = '\0';
        cr_assert_str_eq(pasted.output, file.output, "%s printed:\n%s", path, pasted.output);
        cr_assert_null(strstr(pasted.errors, "error:"), "%s: %s", path, pasted.errors);
        compared++;
    }
    globfree(&found);
    cr_assert_geq(compared, 28);
}

#define CONTINUED                                                                                  \
    "int n = 1;\nif (n > 1)\n{\n    Console.WriteLine(\"then\");\n}\n\n// No.\nelse\n{\n"          \
    "    Console.WriteLine(\"else\");\n}\n"                                                        \
    "try { n /= n - 1; }\ncatch (IOException) { }\n/* This\n one. */ catch (Exception) { n++; }\n" \
    "finally { n++; }\n"                                                                           \
    "var list = new List<int>\n{\n    n, 2\n}\n.Select(x => x * 2)\n.ToList();\n"                  \
    "var more = new List<int>()\n{ 5 };\nint sum = list[0]\n    + more[0];\n"                      \
    "Console.WriteLine(Twice(new Late().Value + sum));\n"                                          \
    "int Twice(int x) => 2 * x;\nclass Late { public int Value = 100; }\n"

Test(paste, a_statement_goes_on_and_may_use_later_declarations)
{
    assert_prints("--csharp", CONTINUED, "else\n222\n");
    /* With an expression to show, it is not a whole program. */
    assert_prints("--csharp", CONTINUED "sum\n", "else\n222\n11\n");
}

Test(paste, expressions_on_consecutive_lines_stay_apart)
{
    assert_prints("--csharp", "int x = 5\nx\n-1\nx\n(x + 1)\nx\nx = 2;\n!true\nx\n",
                  "5\n-1\n5\n6\n5\nFalse\n2\n");
}

Test(paste, a_whole_program_has_args_usings_a_result_and_its_partial_class)
{
    assert_prints("--csharp",
                  "using var a = new R(\"a\");\nusing var b = new R(\"b\");\n"
                  "Console.WriteLine(Count() + Secret);\nif (args.Length == 0) return 3;\n"
                  "Console.WriteLine(\"not reached\");\nreturn 4;\nint Count() => args.Length;\n"
                  "partial class Program { const int Secret = 7; }\n"
                  "record R(string Name) : IDisposable\n"
                  "{ public void Dispose() => Console.WriteLine(Name); }\n",
                  "7\nb\na\n");
}

Test(paste, a_whole_program_runs_its_main_but_not_beside_statements)
{
    const char *class = "class P\n{\n    public static async Task<int> Main(string[] args)\n"
                        "    { await Task.Yield(); Console.WriteLine(\"main\"); return 1; }\n}\n";
    assert_program_prints(class, "main\n");
    assert_prints("--csharp", text_of("%sConsole.WriteLine(1);\n", class), "1\n");
}

Test(paste, a_whole_program_awaits_as_a_file_does_and_ends_at_exit)
{
    assert_program_prints("// A comment.\nawait Task.Yield();\n"
                          "Console.WriteLine(Thread.CurrentThread.IsThreadPoolThread);\n"
                          "var quitter = new Thread(() => Environment.Exit(0));\nquitter.Start();\n"
                          "Thread.Sleep(Timeout.Infinite);\nConsole.WriteLine(\"not reached\");\n",
                          "True\n");
}

Test(paste, a_program_with_an_error_does_not_start)
{
    Child child = child_fed("// A comment.\nConsole.WriteLine(1);\nnew C().Nope();\nclass C { }\n",
                            WORDS("--csharp"));
    cr_assert_str_empty(child.output);
    assert_contains(child.errors, "<repl>:3:");
    cr_assert_eq(count_of(child.errors, "error:"), 1);
}

Test(paste, the_locks_of_a_few_statements_are_still_described)
{
    assert_prints("--csharp", "var gate = new object();\nMonitor.Enter(gate);\n",
                  "  gate: free -> thin lock, thread 1 (header 00000001)\n");
}

Test(paste, bytecode_may_use_later_declarations)
{
    assert_prints(NULL,
                  ".method int first()\ncall second\n.end\n.method int second()\nldsfld n\n.end\n"
                  ".static int n\ncall first\n",
                  "  stack: 0\n");
}

Test(paste, await_works_on_a_line_by_itself)
{
    Child child = child_fed("async Task<int> Later() { await Task.Yield(); return 4; }\n"
                            "var n = await Later();\nforeach (int i in new[] { 1, 2 }) n += await "
                            "Task.Run(() => i);\nawait Task.FromResult(n * 100)\n",
                            WORDS("--csharp"));
    cr_assert_str_empty(child.errors);
    assert_contains(child.output, "700\n");
}

#define LECTURE "// Lecture 1\nvar o = new object();\nMonitor.Enter(o);\n"

Test(paste, locks_are_described_on_standard_error_unless_the_statements_are_plain)
{
    const char *narration = "  o: free -> thin lock, thread 1 (header 00000001)\n";
    assert_prints("--csharp", LECTURE, narration);
    Child child = child_fed(LECTURE "Console.WriteLine(1);\n", WORDS("--csharp"));
    cr_assert_str_eq(child.output, "1\n");
    cr_assert_str_eq(child.errors, narration);
}

Test(paste, an_indented_line_is_joined_only_if_it_continues_a_statement)
{
    assert_prints("--csharp",
                  "var x = 1\n Console.WriteLine(x)\nx\n  x + 1\nx\n  -5\nx\n  x = 2;\n"
                  "var y = x\n  (x, y) = (3, 4);\nint sum = x\n  + y\n  - 1;\nsum\n",
                  "1\n1\n2\n1\n-5\n1\n6\n");
}

Test(paste, a_pipe_that_never_pauses_is_answered)
{
    const char *path = scratch_path("pipe");
    cr_assert_eq(mkfifo(path, 0600), 0);
    int writer = open(path, O_RDWR | O_CLOEXEC);
    Child child = child_start((Conditions){.input_from = path}, WORDS("--csharp"));
    bool is_answered = false;
    for (int i = 0; i < 300 && !is_answered; i++) {
        cr_assert_eq(write(writer, "7\n7\n", 4), 4);
        poll(NULL, 0, 100);
        is_answered = access(child.output_path, F_OK) == 0 && *read_file(child.output_path) == '7';
    }
    close(writer);
    cr_assert_eq(child_wait(child).status, 0);
    cr_assert(is_answered);
}

Test(paste, a_variable_comes_before_a_command_that_ends_in_a_minus)
{
    assert_prints("--csharp", "var p = 5;\np- 1\n", "4\n");
}
