/* session_test.c: declaring a name again at the REPL, `:reset` and `:save`. */
#include "tests/support.h"

SUITE(repl_session);

static Child type(const char *option, const char *lines)
{
    Child child = child_fed(lines, WORDS(option));
    cr_assert_eq(child.status, 0, "status %d: %s", child.status, child.errors);
    return child;
}

static const char *output_of(const char *option, const char *lines)
{
    Child child = type(option, lines);
    cr_assert_str_empty(child.errors);
    return child.output;
}

#define METHODS                                                                          \
    "int F() => 1;\nstring F(string s) => s;\nint G() => F() + F(\"ab\").Length * 10;\n" \
    "int F() => 2;\nF()\nG()\nF(\"abc\").Length\n"
#define CLASSES                                                                       \
    "class P { public int X; public P() { X = 1; } public static int S() => 5; }\n"   \
    "var old = new P();\nclass P { public int Y = 2; public static int S() => 6; }\n" \
    "old.X\nnew P().Y\nP.S()\n"

Test(repl_session, old_callers_keep_the_old_method_and_overloads_stay)
{
    cr_assert_str_eq(output_of("--csharp", METHODS),
                     "  F is declared again; older code keeps using the old F\n"
                     "  to update them, declare these again: G\n2\n21\n3\n");
}

Test(repl_session, old_objects_keep_the_old_class)
{
    Child child =
        type("--csharp", CLASSES "old\nold is object\nP p = old;\nvar old = new P();\nold.Y\n");
    assert_in_order(child.output, WORDS("older objects and older code keep the old P",
                                        "again: old\n1\n2\n6\nP\nTrue\n", "2\n"));
    assert_contains(child.errors, "'P' is needed here, but this is 'P_old1'");
}

Test(repl_session, generic_async_and_extension_methods_can_be_declared_again)
{
    const char *version = "T Id<T>(T x) { Console.Write(%1$d); return x; }\n"
                          "async Task<int> A() => %1$d;\nenum E { V = %1$d }\n"
                          "static class X { public static int Ext(this int n) => %1$d; }\n"
                          "$\"{Id(7)}{A().Result}{(int)E.V}{0.Ext()}\"\n";
    assert_in_order(output_of("--csharp", text_numbered(version, 3)),
                    WORDS("0\"7000\"", "1\"7111\"", "2\"7222\""));
}

Test(repl_session, a_refused_declaration_replaces_nothing)
{
    Child child = type("--csharp", "int F() => 1;\nclass C { public int V = 2; }\nint F() => no;\n"
                                   "class C { int V = no; }\nF() + new C().V\n:asm\n"
                                   ".method int F()\n.end\ncall F\n");
    cr_assert_str_eq(child.output, "3\n  stack: 1\n");
    cr_assert_eq(count_of(child.errors, "error:"), 3);
}

Test(repl_session, each_language_sees_what_the_other_has_declared_again)
{
    assert_in_order(output_of("--csharp", "int F() => 1;\nint F() => 2;\n:asm\ncall F\n"
                                          ".method int F()\nldc 3\n.end\n:csharp\nF()\n"
                                          "int F() => 4;\n:asm\ncall F\n"),
                    WORDS("stack: 2\n", "\n3\n", "stack: 2, 4\n"));
}

#define OVERRIDE(value) ".method int B.f(B self) override A.f\nldc " value "\n.end\n"
#define BYTECODE                                                                          \
    ".class A\n.field int v\n.end\n.class B : A\n.end\n.method int A.f(A self) virtual\n" \
    "ldc 0\n.end\n" OVERRIDE("1") "newobj B\n" OVERRIDE(                                  \
        "2") "dup\ncallvirt A.f\nprint\n.method int one()\nldc 1\n.end\n"                 \
             ".method int caller()\ncall one\n.end\n.method int one()\nldc 11\n.end\n"    \
             ".class C\n.field int v\n.end\nnewobj C\nldfld C.v\nprint\n.class C\n.end\n" \
             "call caller\nprint\ncall one\nprint\n"

Test(repl_session, bytecode_can_be_declared_again_and_an_override_reaches_old_objects)
{
    assert_in_order(output_of(NULL, BYTECODE),
                    WORDS("B.f is declared again", "\n2\n", "declare these again: caller\n",
                          "keep the old C", "\n1\n", "\n11\n"));
}

/* The tables of virtual methods are updated a class at a time. */
Test(repl_session, a_base_class_that_gains_a_virtual_method_moves_its_subclasses_slots)
{
    assert_in_order(output_of(NULL, ".class A\n.end\n.class B : A\n.end\n.class C : B\n.end\n"
                                    ".method int b(B self) virtual\nldc 1\n.end\nnewobj C\n"
                                    ".method int a(A self) virtual\nldc 2\n.end\n"
                                    "dup\ncallvirt b\nprint\ncallvirt a\n"),
                    WORDS("\n1\n", "stack: 2\n"));
}

Test(repl_session, reset_disposes_ends_threads_and_forgets)
{
    Child child = type("--csharp",
                       "record R : IDisposable { public void Dispose() => Console.WriteLine(9); }\n"
                       "using var r = new R();\nvar gate = new object();\nMonitor.Enter(gate);\n"
                       "new Thread(() => Thread.Sleep(-1)).Start();\n"
                       ":thread b\nMonitor.Enter(gate);\n:thread main\n:reset\n"
                       "gate\n:thread\nint gate = 4;\ngate\n:reset\n:reset\n1 + 1\n");
    assert_in_order(child.output, WORDS("b is blocked", "9\n  reset: ",
                                        "gone\n* main (thread 1)\n4\n  reset", "2\n"));
    assert_contains(child.errors, "'gate' is not declared");
}

/* Saves the lines, and returns what the saved program does. */
static Child saved(const char *name, const char *lines)
{
    const char *path = scratch_path(name);
    Child child =
        type(strstr(name, ".cs") ? "--csharp" : NULL, text_of("%s:save %s\n", lines, path));
    assert_contains(child.output, text_of("  saved %s\n", path));
    cr_assert_null(strstr(child.output, "will not run"), "%s\n%s", child.output, read_file(path));
    Child run = run_syncvm(path);
    cr_assert_eq(run.status, 0, "%s\n%s", run.errors, read_file(path));
    return run;
}

Test(repl_session, save_sorts_usings_statements_and_types_and_omits_refused_lines)
{
    Child run = saved("plain.cs", "record P(int X);\nnope\nvar p = new P(3);\n"
                                  "using static System.Math;\nint Twice(int n) => 2 * n\n"
                                  "Max(Twice(p.X), 1)\nConsole.WriteLine(\"é\")\n");
    cr_assert_str_eq(run.output, "6\né\n");
    assert_in_order(
        read_file(scratch_path("plain.cs")),
        WORDS("using static System.Math;", "\nvar p = new P(3);\n", "record P(int X);"));
}

Test(repl_session, save_keeps_old_and_new_declarations_apart)
{
    cr_assert_str_eq(
        saved("again.cs", METHODS CLASSES "var old = old.X + 0.5;\n$\"é{old}\"\n").output,
        "2\n21\n3\n1\n2\n6\né1.5\n");
}

Test(repl_session, save_copes_with_what_only_a_prompt_allows)
{
    Child run =
        saved("prompt.cs", "volatile int n = 1;\nint[] a = { 1, 2 }, b;\nconst int Ten = 10;\n"
                           "class C { public static int Get() => n + a[1] + Ten; }\n"
                           "volatile int n = 5;\npublic static int H() => C.Get();\nH()\n"
                           "var (x, y) = (1, 2);\nvar (x, y) = (3, 4);\nx + y\n"
                           "int bad = a[9];\nbad\n");
    cr_assert_str_eq(run.output, "17\n7\n0\n");
    assert_contains(run.errors, "IndexOutOfRangeException");
}

Test(repl_session, save_runs_each_line_on_its_thread)
{
    Child run = saved("threads.cs", "var gate = new object();\nMonitor.Enter(gate);\n:thread b\n"
                                    "Monitor.TryEnter(gate)\nMonitor.Enter(gate);\n:thread main\n"
                                    "Monitor.Exit(gate);\n:thread b\nMonitor.IsEntered(gate)\n");
    cr_assert_str_eq(run.output, "False\nTrue\n");
}

Test(repl_session, save_makes_a_program_of_declarations_alone_and_of_a_loaded_file)
{
    cr_assert_str_empty(saved("empty.cs", "class C { }\n").output);
    const char *file =
        scratch_text("lib.cs", "namespace N;\npublic class L { public const int V = 8; }\n");
    cr_assert_str_eq(
        saved("loaded.cs", text_of(":load %s\nclass After { }\nN.L.V\nnew After()\n", file)).output,
        "8\nAfter\n");
}

Test(repl_session, save_writes_bytecode_with_a_main_of_its_own)
{
    Child run = saved("all.sasm", BYTECODE ".method void main()\nldc 5\nprint\n.end\ncall main\n"
                                           ".local int n\nldc 1\nldloc n\ndiv\n");
    cr_assert_str_eq(run.output, "2\n0\n1\n11\n5\n");
}

Test(repl_session, save_says_what_it_cannot_do)
{
    const char *path = scratch_path("mixed.cs");
    Child child = type(NULL, text_of(":save\n:save %1$s\n.static int n\n:save %1$s\n"
                                     ":save %1$s/no/x.sasm\n:csharp\nn\n:save %1$s\n",
                                     path));
    assert_in_order(child.errors, WORDS("needs the name of a file", "nothing to save",
                                        "must end in .sasm", "cannot write"));
    assert_in_order(child.output, WORDS("typed in bytecode is not in it", "will not run until"));
}

Test(repl_session, save_spares_a_loaded_file_and_says_that_its_statements_are_left_out)
{
    const char *text = "Console.WriteLine(1);\nclass C { }\n";
    const char *path = scratch_text("hw.cs", text);
    Child child =
        type("--csharp", text_of(":load %1$s\n:save %2$s\n:save %3$s\n:reset\n1\n:save %1$s\n",
                                 path, scratch_path("./hw.cs"), scratch_path("other.cs")));
    cr_assert_str_eq(read_file(path), text);
    cr_assert_eq(count_of(child.errors, "will not replace it"), 2);
    assert_contains(child.output, "of loaded files are not in it");
}

Test(repl_session, save_goes_on_after_a_return_or_an_exit)
{
    Child run = saved("ends.cs", "int n = 1;\nn\nif (n > 0) return;\n2\nEnvironment.Exit(3);\n3\n"
                                 "{ await Task.Yield(); n = 4; return; }\nn\n");
    cr_assert_str_eq(run.output, "1\n2\n3\n4\n");
}

Test(repl_session, save_copes_with_null_and_with_a_class_named_as_its_own)
{
    Child run =
        saved("names.cs", "null\nint n = 2;\nclass Typed { public int V = n; }\nnew Typed().V\n");
    cr_assert_str_eq(run.output, "\n2\n");
}

Test(repl_session, save_drops_a_shebang_and_keeps_a_local_apart_from_a_static)
{
    const char *file = scratch_text("lib.sasm", "#!/usr/bin/env syncvm\n.static int other\n");
    Child run =
        saved("local.sasm", text_of(".static int n\n.local int n\nldc 3\nstloc n\n:load %s\n"
                                    ".static int n\nldloc n\nprint\n",
                                    file));
    cr_assert_str_eq(run.output, "3\n");
}

Test(repl_session, a_name_in_quotes_may_hold_a_semicolon)
{
    const char *path = scratch_path("a;b.cs");
    output_of("--csharp", text_of("1\n:save \"%s\" ; A comment.\n", path));
    assert_contains(read_file(path), "Console.WriteLine(1);");
}

Test(repl_session, reset_says_that_it_closes_the_log)
{
    assert_contains(output_of(NULL, text_of(".logopen %s\n:reset\n", scratch_path("log"))),
                    "the log file is closed");
}
