/* several_files_test.c: a folder, --also or --harness, as the program of each command. */
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support.h"

SUITE(several_files);

/* Makes the file, and the folders that it is in. */
static char *put(const char *name, const char *text)
{
    for (const char *slash = name; (slash = strchr(slash, '/')); slash++)
        mkdir(scratch_path(text_of("%.*s", (int)(slash - name), name)), 0700);
    return scratch_text(name, text);
}

/* Two threads lose an update, in two files that have the same name. */
static char *racy_folder(const char *name)
{
    put(text_of("%s/Main.cs", name), "using Counting;\n"
                                     "var other = new Thread(Second.Add); other.Start();\n"
                                     "First.Add(); other.Join();\n"
                                     "if (First.Count != 2) throw new Exception(\"lost\");\n");
    put(text_of("%s/one/Add.cs", name), "namespace Counting;\n"
                                        "static class First { public static int Count;\n"
                                        "  public static void Add() { Count++; } }\n");
    put(text_of("%s/two/Add.cs", name), "namespace Counting;\n"
                                        "static class Second {\n"
                                        "  public static void Add() { First.Count += 1; } }\n");
    return scratch_path(name);
}

static void expect_output(Child child, const char *output)
{
    cr_expect_eq(child.status, 0, "%s", child.errors);
    cr_expect_str_eq(child.output, output);
}

static void expect_refusal(Child child, const char *cause)
{
    cr_expect_eq(child.status, STATUS_REFUSED);
    assert_contains(child.errors, cause);
}

Test(several_files, a_folder_is_searched_as_the_dotnet_sdk_does)
{
    put("p/Main.cs", "Console.WriteLine(A.N + B.N);");
    put("p/deep/bin/A.cs", "class A { public const int N = 40; }");
    put("p/Empty.cs", "");
    static const uint16_t wide[] = u"\ufeffclass B { public const int N = 2; }";
    scratch_bytes("p/Wide.CS", wide, sizeof wide - sizeof *wide);
    const char *const skipped[] = {"p/bin/X.cs", "p/obj/a/X.cs", "p/deep/.git/X.cs", "p/X.txt"};
    for (size_t i = 0; i < sizeof skipped / sizeof *skipped; i++)
        put(skipped[i], "not C#");
    cr_assert(symlink("..", scratch_path("p/deep/up")) == 0 &&
              symlink("self", scratch_path("p/self")) == 0 &&
              symlink("Main.cs", scratch_path("p/Same.cs")) == 0);

    expect_output(run_syncvm(scratch_path("p")), "42\n");
    expect_output(run_syncvm("run", "--also", scratch_path("p/./Main.cs"), scratch_path("p/")),
                  "42\n");
    expect_output(run_syncvm("build", scratch_path("p"), "-o", scratch_path("p.sbc")), "");
    expect_output(run_syncvm(scratch_path("p.sbc")), "42\n");
    assert_contains(
        child_fed(text_of(":load %s\nA.N - B.N\n", scratch_path("p")), WORDS("--csharp")).output,
        "38");
}

Test(several_files, a_later_script_calls_an_earlier_one_and_has_the_entry_point)
{
    const char *first = put("first.sasm", ".method int six()\nldc 6\n.end\n"
                                          ".method void main()\nldc 1\nprint\n.end\n");
    const char *second = put("second.sasm", ".method void main()\ncall six\nprint\n.end\n");
    expect_output(run_syncvm("run", "--also", second, first), "6\n");
    expect_refusal(run_syncvm("dis", "--also", second, first), "a .sasm file to run");

    const char *typos = put("typos.sasm", ".method void main()\ndpu\npopp\n.end\n");
    expect_refusal(run_syncvm("run", "--also", typos, first), "typos.sasm:3:1: error");
    const char *native = put("native.sasm", ".native void absent()\n");
    expect_refusal(run_syncvm("run", "--also", first, native), "native.sasm:1:");
    const char *no_main = put("no_main.sasm", ".static int n\n");
    const char *other = put("other.sasm", ".static int m\n");
    expect_refusal(run_syncvm("run", "--also", other, no_main), "no entry point");
}

static Child run_beside_harness(const char *text)
{
    const char *harness = put("harness.cs", "System.Diagnostics.Debug.Assert(Work.Do() == 6);");
    const char *work = "static class Work { public static int Do() => 6; }";
    return run_syncvm("run", "--harness", harness, put("work.cs", text_of("%s\n%s", text, work)));
}

Test(several_files, nothing_beside_a_harness_can_change_its_names_or_end_the_program)
{
    expect_output(run_beside_harness("using System.Text; namespace Mine { class Native { } }"
                                     "class Program { class Debug { } static void Main() { } }"),
                  "");
    static const char *const cases[][2] = {
        {"class Debug { }", "work.cs:1:7: error: declaring another 'Debug'"},
        {"struct List<T> { }", "declaring another 'List'"},
        {"namespace Mine { delegate void Action(); }", "declaring another 'Action'"},
        {"namespace Mine.Thread { }", "declaring another 'Thread'"},
        {"namespace Thread.Mine { }", "declaring another 'Thread'"},
        {"class System { }", "declaring another 'System'"},
        {"class var { }", "declaring another 'var'"},
        {"global using Monitor = Work;", "'global using' is not allowed"},
        {"partial class Program { }", "'partial class Program' is not allowed"},
        {"static class E { static void M(this int n) { } }", "an extension method is not allowed"},
        {"return;", "only one file can have top-level statements"},
        {"class C { static void M() => Environment.Exit(0); }", "work.cs:1:42: error: 'Exit'"},
        {"class C { static void M() { Action<int> leave = Environment.Exit; leave(0); } }",
         "'Exit' is not allowed"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_refusal(run_beside_harness(cases[i][0]), cases[i][1]);
}

Test(several_files, a_harness_is_one_file_apart_and_is_the_entry_point)
{
    const char *class = put("p/A.cs", "class A { static void Main() { } }");
    const char *statements = put("p/B.cs", "return;");
    expect_refusal(run_syncvm("--harness", class, statements), "needs top-level statements");
    expect_refusal(run_syncvm("--harness", statements, scratch_path("p")), "keep it apart");
    expect_refusal(run_syncvm("--harness=a.cs", "--harness=b.cs", class), "only once");
    expect_refusal(run_syncvm("--harness=a.sasm", class), "'--harness' adds a .sasm file only");
    const char *script = put("main.sasm", ".method void main()\n.end\n");
    expect_refusal(run_syncvm("--harness", put("none.sasm", ".static int n\n"), script),
                   "a harness needs a 'main'");
}

Test(several_files, what_cannot_be_a_program_is_refused_with_its_cause)
{
    const char *folder = scratch_path("p");
    put("p/obj/Main.cs", "return;");
    expect_refusal(run_syncvm(folder), "p: error: this folder has no .cs file");
    const char *class = put("p/A.cs", "class A { }");
    put("p/B.cs", "class B { }");
    expect_refusal(run_syncvm(folder), "p: error: no entry point");
    put("p/B.cs", "return;");
    expect_refusal(run_syncvm("build", folder, "-o", class), "would overwrite its own source");
    expect_refusal(run_syncvm("--also", class, "examples/deadlock.sasm"), "adds to a C# program");
    expect_refusal(run_syncvm("--also=a.txt", folder), "needs the name of a .cs file");
    expect_refusal(run_syncvm("--also=a.sasm", folder), "only to another .sasm file");
    expect_refusal(run_syncvm("--also=absent.cs", folder), "absent.cs: error: cannot open");

    const char *odd = scratch_path("p/Odd.cs");
    cr_assert(mkfifo(odd, 0600) == 0);
    expect_refusal(run_syncvm(folder), "Odd.cs: it is not a regular file");
    cr_assert(unlink(odd) == 0 && symlink("nowhere", odd) == 0);
    expect_refusal(run_syncvm(folder), "Odd.cs: No such file");
    cr_assert(unlink(odd) == 0);
    scratch_bytes("p/Odd.cs", "a\0", 2);
    expect_refusal(run_syncvm(folder), "Odd.cs:1:2: error: a zero byte");
}

Test(several_files, the_size_and_the_number_of_files_are_limited)
{
    const char *spaces = text_repeated(" ", (size_t)9 << 20);
    put("large/A.cs", spaces);
    put("large/B.cs", spaces);
    expect_refusal(run_syncvm(scratch_path("large")), "together are larger than the limit");
    for (int i = 0; i < 10000; i++)
        put(text_of("many/%d.cs", i), "");
    expect_refusal(run_syncvm(scratch_path("many")), "than the limit of 10000");
}

Test(several_files, errors_are_in_the_order_of_their_files_and_quote_the_right_one)
{
    put("p/A.cs", "\n\nint first = absent;");
    put("p/B.cs", "int second = 2;");
    put("p/C.cs", "class C { Missing third; }");
    assert_in_order(run_syncvm(scratch_path("p//")).errors,
                    WORDS("p/A.cs:3:13: ", "int first", "p/B.cs:1:5: error: only one file can have",
                          "on line 3 of ", "p/A.cs\nint second", "p/C.cs:1:11: ", "class C"));
}

Test(several_files, a_breakpoint_is_in_the_one_file_that_fits)
{
    Child child = run_syncvm("debug", racy_folder("p"), "-c", "bp Add.cs:3", "-c", "bp 3", "-c",
                             "bc 0; bp two/Add.cs:3; g; !clrstack");
    assert_in_order(child.output, WORDS("More than one file fits", "one/Add.cs and ", "two/Add.cs.",
                                        "Main.cs:3)", "Breakpoint 0 hit", "two/Add.cs:3)",
                                        "First.Count += 1", "two/Add.cs:3]"));
}

Test(several_files, explore_names_the_files_and_prints_a_command_that_replays)
{
    const char *folder = racy_folder("my p");
    const char *also = put("it's.cs", "class Unused { }");
    const char *page = scratch_path("out.html");
    Child child = run_syncvm("explore", folder, "--also", also, "--trace", page);
    assert_contains(child.output, "| Main.cs:2: var other");
    assert_contains(child.output, "one/Add.cs:3: public");
    assert_contains(child.output, "two/Add.cs:3: public");
    assert_in_order(read_file(page), WORDS("\"sources\"", "Main.cs", "using Counting", "one/Add.cs",
                                           "class First", "two/Add.cs", "class Second"));

    const char *words = strstr(child.output, " run --replay=");
    cr_assert_not_null(words);
    Child replay = child_wait(child_start((Conditions){.program = "/bin/sh"},
                                          WORDS("-c", text_of("%s%s", built("syncvm"), words))));
    assert_in_order(replay.errors, WORDS("System.Exception: lost", "my p/Main.cs:4)"));
    assert_contains(run_syncvm("explore", "--json", folder).output, "two/Add.cs\", \"line\": 3");
}

Test(several_files, a_stack_names_the_file_of_each_part_of_a_partial_class)
{
    put("p/A.cs", "partial class C(int k) { int a = 1; static void Main() { new C(0); } }");
    put("p/B.cs", "\n\npartial class C { int b = 1 / k; }");
    assert_in_order(run_syncvm(scratch_path("p")).errors,
                    WORDS("DivideByZeroException", "B.cs:3)", "at C.Main", "A.cs:1)"));
}
