/* csharp_lines_test.c: each of C#'s constructs works from one line of the REPL to the next. */
#include "tests/support.h"

SUITE(csharp_lines);

static Child type(const char *lines)
{
    Child child = child_fed(lines, WORDS("--csharp"));
    cr_assert_eq(child.status, 0, "status %d: %s", child.status, child.errors);
    return child;
}

static void assert_output(const char *lines, const char *expected)
{
    Child child = type(lines);
    cr_assert_str_empty(child.errors);
    cr_assert_str_eq(child.output, expected);
}

#define RESOURCE \
    "record R(string Name) : IDisposable { public void Dispose() => Console.WriteLine(Name); }\n"

Test(csharp_lines, types_of_every_kind_stay)
{
    assert_output(
        "interface IShape\n{\n    int Area();\n}\n"
        "class Square : IShape { public int Area() => 4; }\n"
        "IShape shape = new Square();\nshape.Area()\n"
        "struct Dot : IShape { public int Area() => 0; }\n"
        "shape = new Dot();\nshape.Area()\n"
        "record Person(string Name);\nrecord Pupil(string Name, int Year) : Person(Name);\n"
        "new Pupil(\"Ann\", 1) with { Year = 2 }\n"
        "[Flags]\nenum Access { Read = 1, Write = 2 }\nAccess.Read | Access.Write\n"
        "delegate int Step(int n);\nStep step = n => n + 1;\nstep += n => n + 2;\nstep(1)\n",
        "4\n0\nPupil { Name = Ann, Year = 2 }\nRead, Write\n3\n");
}

Test(csharp_lines, a_records_body_may_start_on_the_next_line)
{
    assert_output("record R(int A)\n{\n    public int B => A;\n}\nnew R(1).B\n", "1\n");
}

Test(csharp_lines, generic_methods_extension_methods_and_iterators_stay)
{
    assert_output(
        "T Max<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) > 0 ? a : b;\n"
        "Max(1, 2)\nMax(\"a\", \"b\")\n"
        "static class More { public static int Twice(this int n) => 2 * n; }\n3.Twice()\n"
        "IEnumerable<int> Count() { for (int i = 0; ; i++) yield return i; }\n"
        "var numbers = Count().GetEnumerator();\nnumbers.MoveNext();\nnumbers.MoveNext();\n"
        "numbers.Current\n",
        "2\n\"b\"\n6\n1\n");
}

Test(csharp_lines, a_struct_variable_stays_and_is_copied)
{
    assert_output("struct Point { public int X; public void Move() => X++; }\n"
                  "Point p;\np.X = 3;\np.Move();\nvar q = p;\nq.X = 9;\np.X\nPoint p;\np.X + q.X\n",
                  "4\n9\n");
}

Test(csharp_lines, variables_that_expressions_declare_stay)
{
    assert_output("var (a, b) = (1, \"x\");\n(int c, _) = (2, 0);\na + b + c\n"
                  "int.TryParse(\"12\", out var n)\nn\n"
                  "object o = 5;\nif (o is int i) i++;\nif (o is string s) { }\ni\ns\n"
                  "int.TryParse(\"7\", out var n); Func<int> read = () => n;\nn = 8;\nread()\n",
                  "\"1x2\"\nTrue\n12\n6\nnull\n8\n");
}

Test(csharp_lines, variables_of_an_inner_scope_do_not_stay)
{
    Child child = type("object o = 5;\nwhile (o is string s) { }\ns\n"
                       "var n = o switch { int i => i, _ => 0 };\ni\n");
    assert_in_order(child.errors, WORDS("'s' is not declared", "'i' is not declared"));
}

Test(csharp_lines, a_tuple_with_other_names_is_another_variable)
{
    assert_output("var t = (A: 1, B: 2);\nvar t = (A: 3, B: 4);\nvar t = (B: 5, A: 6);\nt.A\n",
                  "  t is declared again; older code keeps using the old t\n6\n");
}

Test(csharp_lines, usings_are_disposed_of_at_the_end_or_when_declared_again)
{
    assert_output(RESOURCE "using var a = new R(\"first\");\nusing var b = new R(\"second\");\n"
                           "using var b = new R(\"third\");\na.Name\n",
                  "second\n\"first\"\nthird\nfirst\n");
    assert_output(RESOURCE "using var a = new R(\"quit\");\n:quit\n", "quit\n");
}

Test(csharp_lines, a_using_variable_has_the_rules_of_one)
{
    Child child = type(RESOURCE "using var n = 5;\nusing var a = new R(\"a\");\na = null;\nR a;\n");
    assert_in_order(child.errors, WORDS("needs an IDisposable", "readonly", "already declared"));
    cr_assert_str_eq(child.output, "a\n");
}

Test(csharp_lines, a_thread_static_is_each_threads_own)
{
    assert_output(
        "[ThreadStatic] static int mine;\nmine = 3;\n:thread b\nmine\n:thread main\nmine\n",
        "0\n3\n");
}

Test(csharp_lines, a_refused_line_leaves_no_trace)
{
    Child child = type(RESOURCE "struct S { int F() => nope; }\nenum E { A = nope }\n"
                                "record P(int A) { int F() => nope; }\n"
                                "static class X { public static int Z(this int n) => nope; }\n"
                                "var (u, v) = (1, 2); using var r = new R(\"no\"); nope();\n"
                                "struct S { public E E; } enum E { B } record P(string B);\n"
                                "static class X { public static int Z(this int n) => n; }\n"
                                "string u = \"u\", r = \"r\";\n(new S(), new P(u + r), 1.Z())\n");
    cr_assert_eq(count_of(child.errors, "error:"), 5, "%s", child.errors);
    cr_assert_str_eq(child.output, "({ E = B }, P { B = ur }, 1)\n");
}

Test(csharp_lines, values_are_displayed_by_their_parts)
{
    assert_output("struct Point { public int X; public string Name { get; set; } }\n"
                  "struct Own { public override string ToString() => \"own\"; }\n"
                  "(new Point(), 'c', (new Own(), 0.1f))\n(Point?)new Point()\n(Point?)null\n"
                  "ulong.MaxValue\nnew List<string> { \"a\" }\nnew[] { new[] { 1, 2 } }\n",
                  "({ X = 0, Name = null }, 'c', (own, 0.1))\n{ X = 0, Name = null }\nnull\n"
                  "18446744073709551615\n[\"a\"]\n[[1, 2]]\n");
}

Test(csharp_lines, a_sequence_with_no_end_is_cut_short)
{
    assert_in_order(type("IEnumerable<int> Count() { for (int i = 0; ; i++) yield return i; }\n"
                         "Count()\nvar ring = new List<object>(); ring.Add(ring); ring\n")
                        .output,
                    WORDS("[0, 1, ", " 19, ...]\n", "[[[System.Collections.Generic.List"));
}

Test(csharp_lines, only_the_programs_own_use_of_the_consoles_lock_is_described)
{
    assert_output("Console.WriteLine(new object());\n", "System.Object\n");
    const char *output = type("lock (Console.Out) Console.WriteLine(new object());\n").output;
    assert_in_order(output, WORDS("free -> thin lock", "thin lock -> free"));
    cr_assert(!strstr(output, "deep"), "%s", output);
}
