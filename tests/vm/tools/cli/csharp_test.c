/* csharp_test.c: C# through the command line, the REPL and the debugger. */
#include "tests/support.h"

SUITE(csharp);

static const char *program(const char *text)
{
    return scratch_bytes("program.cs", text, strlen(text));
}

Test(csharp, a_program_gets_its_arguments_and_its_input)
{
    const char *path = program(
        "Console.WriteLine(string.Join(\"|\", args));\n"
        "for (string line; (line = Console.ReadLine()) != null;) Console.Write($\"[{line}]\");\n"
        "try { Console.ReadKey(); } catch (InvalidOperationException) { return 4; }\n");
    Child child = child_fed("one\r\n\ntwo\xc3\xa9\nlast", WORDS("run", path, "--stats", "a b"));
    cr_assert_eq(child.status, 4);
    cr_assert_str_eq(child.output, "--stats|a b\n[one][][two\xc3\xa9][last]");
}

Test(csharp, a_stack_trace_has_csharp_names_and_lines_even_from_a_built_module)
{
    const char *path = program("new Box<int>().Open();\n"
                               "class Box<T> { public void Open() {\n"
                               "    Action a = () => throw new TimeoutException(\"late\");\n"
                               "    try { a(); }\n"
                               "    catch { throw; } } }\n");
    const char *binary = scratch_path("program.sbc");
    cr_assert_eq(run_syncvm("build", path, "-o", binary).status, 0);
    assert_in_order(run_syncvm("run", binary).errors,
                    WORDS("System.TimeoutException: late", "at Box<int>.Open.lambda (",
                          "program.cs:3)", "program.cs:4)", "thrown again", "program.cs:5)",
                          "at Program.Main (", "program.cs:1)\n"));
}

Test(csharp, a_deadlock_report_has_the_names_of_variables_and_threads)
{
    Child child =
        run_syncvm(program("var done = new ManualResetEventSlim();\n"
                           "var thread = new Thread(() => done.Wait()) { Name = \"w\\u001b\" };\n"
                           "thread.Start(); done = done; thread.Join();\n"));
    cr_assert_eq(child.status, STATUS_DEADLOCK);
    assert_in_order(child.errors,
                    WORDS("waits to join thread 2 (w\xef\xbf\xbd)", "waits for the event `done`",
                          "at ManualResetEventSlim.Wait (<library>/ManualResetEventSlim.cs:"));
}

static Child type(const char *lines)
{
    Child child = child_fed(lines, WORDS("--csharp"));
    cr_assert_eq(child.status, 0, "status %d: %s", child.status, child.errors);
    return child;
}

Test(csharp, one_person_plays_both_sides_of_a_contention)
{
    Child child =
        type("var gate = new object();\nMonitor.Enter(gate);\n:thread "
             "b\nMonitor.Enter(gate);\n!header gate\n:thread main\nMonitor.Exit(gate);\n");
    cr_assert_str_empty(child.errors);
    assert_in_order(child.output,
                    WORDS("gate: free -> thin lock, thread 1", "gate inflated to sync block 1",
                          "b is asleep on the event of gate", "has header 08000001", "b owns gate",
                          "b finished its line\n"));
}

Test(csharp, variables_methods_classes_and_usings_stay)
{
    Child child =
        type("int k = 3, t = 4\nk * t\nk\n!true\nint Twice(int n) => 2 * n + k;\n"
             "class A\n{\n    public override string ToString() => \"an A\";\n}\n"
             "var all = new List<object> { new A() };\nforeach (var a in all)\n    "
             "Console.WriteLine(a);\n"
             "class B : A { public override string ToString() => \"a B\"; }\nall[0] = new B()\n"
             "using static System.Math;\nint k = 5;\nMax(Twice(1), 0) + \"!\"\n");
    cr_assert_str_empty(child.errors);
    cr_assert_str_eq(child.output, "12\n3\nFalse\nan A\na B\n\"7!\"\n");
}

Test(csharp, a_refused_or_failing_line_loses_nothing_and_leaves_nothing)
{
    Child child = type("int n = 1;\nclass A { int F() => nope; }\nvar q = new Queue<int>(); "
                       "q.Nope();\nn = 2; n /= n - 2;\nEnvironment.Exit(1);\n"
                       "class A { public int F() => n; }\nstring q = \"free\";\nnew A().F() + q\n");
    assert_in_order(child.errors, WORDS("'nope'", "'Nope'", "DivideByZeroException"));
    cr_assert_str_eq(child.output, "\"2free\"\n");
}

Test(csharp, both_languages_share_the_heap_the_statics_and_the_methods)
{
    Child child = type("int n = 20;\nint Twice(int x) => 2 * x;\n:asm\n.static long big\n.method "
                       "int one()\nldc 1\n.end\n"
                       "ldsfld n\ncall Twice\nconv long\nstsfld big\n:csharp\nbig + one()\n:load "
                       "examples/counter.cs\n!header shared\nmain();\n");
    cr_assert_str_empty(child.errors);
    assert_in_order(child.output,
                    WORDS("stack: 40L", "\n41\n", "Program.shared (Counter at ", "200000\n"));
}

Test(csharp, the_debugger_shows_names_locals_and_lines_inside_a_lambda)
{
    const char *path =
        program("class Bank {\n"
                "    static readonly object gate = new object(); int[] log = { 9 };\n"
                "    void Add(int amount) {\n"
                "        int count = 0;\n"
                "        var thread = new Thread(() => {\n"
                "            lock (gate) { count += amount;\n"
                "                Console.WriteLine($\"{count,2}\");\n"
                "                log[0] = count; } });\n"
                "        thread.Start(); thread.Join(); }\n"
                "    static void Main() { new Bank().Add(5); } }\n");
    Child child = child_fed(
        "bp Add\nbp program.cs:7\ng\ng\n!clrstack -l\n!header gate\n!do log\n!do thread\np\n",
        WORDS("debug", path));
    assert_in_order(child.output,
                    WORDS("thread 1 (main) in Bank.Main (", "; 10: static void Main()",
                          "Breakpoint 0 hit", "Breakpoint 1 hit", "thread 2 (Bank.Add.lambda)",
                          "; 7: Console.WriteLine(", "count (", ") = 5\n", "amount (", ") = 5\n",
                          "Bank.gate (object at ", "A thin lock, held by thread 2", "[0] 9",
                          "Known as:    Bank.Add's thread (", " 5\n", "; 8: log[0] = count;"));
}
