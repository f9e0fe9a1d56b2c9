/* table_test.c: the table of `syncvm explore` tells of C#'s values as the source has them. */
#include "tests/support.h"

SUITE(explore_table);

/* Runs `other` on a second thread and `own` on the first, and then `after`. */
static char *table_of(const char *members, const char *other, const char *own, const char *after)
{
    const char *path =
        scratch_text("program.cs", text_of("using System.Diagnostics;\n"
                                           "class Program { %s\n"
                                           "static void Other() { %s }\n"
                                           "static void Main() {\n"
                                           "var thread = new Thread(Other); thread.Start();\n"
                                           "%s\n"
                                           "thread.Join(); %s } }\n",
                                           members, other, own, after));
    Child child = run_syncvm("explore", "--time=80", path);
    cr_assert_eq(child.status, 1, "%s%s", child.output, child.errors);
    return child.output;
}

Test(explore_table, a_torn_struct_is_told_by_its_fields_and_private_copies_are_left_out)
{
    const char *table = table_of("struct Point { public int X, Y; } static Point point;",
                                 "var mine = new Point { X = 1, Y = 1 }; point = mine;",
                                 "Point seen = point; Debug.Assert(seen.X == seen.Y);", "");
    assert_in_order(table, WORDS(" reads point.X = 0\n", "PREEMPTED",
                                 "  writes point.X = 1, writes point.Y = 1\n",
                                 " reads point.Y = 1, THE ASSERTION FAILS\n"));
    cr_assert_eq(count_of(table, "reads "), 2, "%s", table);
}

Test(explore_table, a_tuple_has_the_names_of_its_elements)
{
    const char *table =
        table_of("static (int Low, int High)[] ranges = new (int, int)[2];", "ranges[1] = (1, 1);",
                 "var seen = ranges[1]; Debug.Assert(seen.Low == seen.High);", "");
    assert_contains(table, "writes ranges[1].Low = 1, writes ranges[1].High = 1\n");
}

Test(explore_table, a_decimal_is_one_value_unless_it_tears)
{
    const char *table =
        table_of("static decimal total;", "total = 1.5m;",
                 "decimal seen = total; Debug.Assert(seen == 0 || seen == 1.5m);", "");
    assert_contains(table, " part of total");
    assert_contains(table, " total = 1");
    cr_assert(!strstr(table, "total."), "%s", table);
}

Test(explore_table, numbers_enums_and_records_are_as_in_the_source)
{
    const char *table = table_of(
        "enum State { Idle, Busy } record Job(string Name);"
        "static State state; static ulong huge; static float part; static Job job;",
        "Set(ref state, State.Busy); huge = ulong.MaxValue; part = 0.1f; job = new Job(\"a\");"
        "static void Set<T>(ref T target, T value) => target = value;",
        "", "Debug.Assert(state == State.Idle || huge == 0 || part == 0 || job == null);");
    assert_in_order(table, WORDS("writes state = Busy", "huge = 18446744073709551615",
                                 "part = 0.1f", "job = Program.Job { Name = \"a\" }"));
}

Test(explore_table, a_change_to_an_event_is_shown)
{
    const char *table = table_of("static event Action Done = Nothing; static void Nothing() { }",
                                 "Done -= Nothing;", "if (Done != null) Done();", "");
    assert_in_order(table, WORDS("reads Done = <Action>", "atomically sets Done = null",
                                 "reads Done = null, THROWS"));
}

Test(explore_table, a_shared_iterator_is_told_by_its_variable)
{
    const char *table =
        table_of("static IEnumerator<int> numbers = Numbers(); static int a, b;"
                 "static IEnumerator<int> Numbers() { for (int i = 1; ; i++) yield return i; }",
                 "if (numbers.MoveNext()) a = numbers.Current;",
                 "if (numbers.MoveNext()) b = numbers.Current;", "Debug.Assert(a != b);");
    assert_contains(table, "numbers.current = ");
    cr_assert(!strchr(table, '$') && !strstr(table, "numbers.i"), "%s", table);
}
