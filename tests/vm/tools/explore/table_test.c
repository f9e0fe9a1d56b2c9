/* table_test.c: the table of `syncvm explore` has the steps that a failure needs, fits in 80
 * columns, and tells of C#'s values as the source has them. */
#include "tests/support.h"

SUITE(explore_table);

#define PROGRAMS "tests/vm/tools/explore/programs/"
#define LEFT_OUT "Some steps are left out. To see them, add '--all-steps'.\n"

/* `option` may be NULL. */
static char *report_on(const char *path, const char *option)
{
    Child child = option ? run_syncvm("explore", "--time=80", option, path)
                         : run_syncvm("explore", "--time=80", path);
    cr_assert_eq(child.status, 1, "%s%s", child.output, child.errors);
    return child.output;
}

/* Runs `other` on a second thread and `own` on the first, and then `after`. */
static const char *program_of(const char *members, const char *other, const char *own,
                              const char *after)
{
    return scratch_text("program.cs", text_of("using System.Diagnostics;\n"
                                              "class Program { %s\n"
                                              "static void Other() { %s }\n"
                                              "static void Main() {\n"
                                              "var thread = new Thread(Other); thread.Start();\n"
                                              "%s\n"
                                              "thread.Join(); %s } }\n",
                                              members, other, own, after));
}

static char *table_of(const char *members, const char *other, const char *own, const char *after)
{
    return report_on(program_of(members, other, own, after), NULL);
}

static const char counter_class[] =
    "class Counter { object gate = new object(); public int count;\n"
    "  public void Check() { Thread.Sleep(1); lock (gate) if (count == 1) throw new Exception(); } "
    "}";

Test(explore_table, an_object_keeps_its_name_after_the_local_that_gave_it_has_gone)
{
    const char *path = scratch_text(
        "program.cs", text_of("var counter = new Counter(); new Thread(counter.Check).Start();\n"
                              "counter.count++;\n%s",
                              counter_class));
    const char *report = report_on(path, "--all-steps");
    assert_in_order(report, WORDS("writes counter.count = 1", "-- ends --", "takes counter.gate",
                                  "reads counter.count = 1"));
    cr_assert_null(strstr(report, "this."), "%s", report);
}

Test(explore_table, a_thread_is_named_for_the_programs_method_even_as_it_ends)
{
    const char *path = program_of("static int n;", "n++;", "n++;", "Debug.Assert(n == 2);");
    const char *report = report_on(path, "--json");
    assert_contains(report, "\"what\": \"ends\", \"name\": \"Program.Other\"");
    cr_assert_null(strstr(report, "Thread.Run"), "%s", report);
}

/* Returns the number of the table's lines. A character of three bytes is taken to be a wide one. */
static size_t assert_fits_80_columns(const char *report)
{
    size_t lines = 0;
    for (const char *line = report; *line; line = strchr(line, '\n') + 1) {
        if (*line != '|' && *line != '+')
            continue;
        size_t width = 0;
        for (const char *at = line; *at != '\n'; at++)
            width += (uint8_t)*at < 0x80 ? 1 : (uint8_t)*at >= 0xe0 ? 2 : 0;
        cr_assert_leq(width, 80, "%s", report);
        lines++;
    }
    cr_assert_gt(lines, 0, "%s", report);
    return lines;
}

/* Which steps are shown */

Test(explore_table, a_classroom_bug_fits_on_a_slide_with_the_step_that_explains_it)
{
    static const char *const bugs[][2] = {
        {"await_check_then_act", "12: if (seats == 0) return;"},
        {"barrier_reused_too_soon", "writes arrived = 0"},
        {"check_then_act", "7: lock (owners) return"},
        {"dictionary_added_twice", "7: if (!cache.ContainsKey(word))"},
        {"different_locks", "takes salesLock"},
        {"double_checked", "writes shared = <Settings>"},
        {"lost_pulse", "finds no waiter to pulse on gate"},
        {"mailbox_never_cleared", "writes occupied = true"},
        {"nested_monitor", "takes desk.deskLock"},
        {"ring_buffer_overrun", "writes ring.slots[0] = 3"},
        {"sleeps_in_a_row", "sleeps\n"},
        {"trap_slim_event_blink", "signal.Reset();"},
    };
    for (size_t i = 0; i < sizeof bugs / sizeof *bugs; i++) {
        const char *report = report_on(text_of(PROGRAMS "%s.cs", bugs[i][0]), NULL);
        cr_assert_leq(assert_fits_80_columns(report), 25, "%s", report);
        assert_contains(report, bugs[i][1]);
    }
}

Test(explore_table, what_plays_no_part_is_shown_only_with_all_steps)
{
    const char *path = program_of(
        "static int count, noise, step = 1; static object gate = new();",
        "\nlock (gate) noise = 1;\ncount += step;\n",
        "var idler = new Thread(() => { lock (gate) noise = 2; });\nidler.Start();\nidler.Join();\n"
        "count += step;",
        "\nDebug.Assert(count == 2);");
    const char *brief = report_on(path, NULL), *all = report_on(path, "--all-steps");
    const char *json = run_syncvm("explore", "--json", path).output;
    const char *all_json = run_syncvm("explore", "--json", "--all-steps", path).output;
    static const char *const extras[] = {"writes noise", "takes gate", "starts thread 3"};
    for (size_t i = 0; i < sizeof extras / sizeof *extras; i++) {
        cr_assert(!strstr(brief, extras[i]) && !strstr(json, extras[i]), "%s", brief);
        assert_contains(all, extras[i]);
        assert_contains(all_json, extras[i]);
    }
    cr_assert_lt(count_of(brief, "reads step"), count_of(all, "reads step"), "%s", brief);
    cr_assert_eq(count_of(brief, "writes count = 1"), 2, "%s", brief);
    assert_contains(brief, LEFT_OUT);
    cr_assert(!strstr(all, "left out"), "%s", all);
}

Test(explore_table, a_table_that_has_every_step_does_not_mention_the_flag)
{
    const char *report = report_on("examples/bugs/lock_order.cs", NULL);
    cr_assert(!strstr(report, "--all-steps"), "%s", report);
}

Test(explore_table, a_value_is_followed_through_the_result_of_a_task)
{
    const char *table = table_of("static int early, late;", "early = 1;",
                                 "int seen = Task.Run(() => early).Result;\nlate = seen;",
                                 "\nDebug.Assert(late == 0);");
    assert_in_order(table, WORDS("writes early = 1", "reads early = 1", "reads late = 1"));
}

Test(explore_table, a_race_shows_both_of_its_accesses)
{
    assert_in_order(report_on(PROGRAMS "race_unlocked_getter.cs", "--races"),
                    WORDS("reads progress.steps = 0", "writes progress.steps = 1"));
}

Test(explore_table, all_steps_has_the_middle_of_a_loop)
{
    const char *path = program_of("static int n;", "for (int i = 0; i < 100; i++) n++;", "",
                                  "Debug.Assert(n == 0);");
    assert_in_order(report_on(path, NULL), WORDS("writes n = 1,", "...", "writes n = 100\n"));
    cr_assert_eq(count_of(report_on(path, NULL), "writes n"), 2);
    cr_assert_eq(count_of(report_on(path, "--all-steps"), "writes n"), 100);
}

/* The run has more steps than the list of them has room for. */
Test(explore_table, a_long_run_keeps_the_one_step_in_its_middle_that_matters)
{
    const char *loop = "for (int i = 0; i < 50000; i++) n++;\n";
    const char *path =
        program_of("static int n, flaw;", text_of("%sflaw = 7;\n%s%s", loop, loop, loop), "",
                   "\nDebug.Assert(n + flaw == 150000);");
    const char *brief = report_on(path, NULL), *all = report_on(path, "--all-steps");
    assert_in_order(brief, WORDS("writes flaw = 7", "writes n = 150000", "reads flaw = 7"));
    cr_assert_leq(assert_fits_80_columns(brief), 25, "%s", brief);
    assert_in_order(all, WORDS("writes flaw = 7", "writes n = 150000", "at most 2000"));
    cr_assert_leq(count_of(all, "reads ") + count_of(all, "writes "), 2000);
}

/* The width */

Test(explore_table, threads_beyond_the_last_column_are_told_apart_by_their_ids)
{
    const char *report = report_on(PROGRAMS "philosophers.cs", "--all-steps");
    assert_fits_80_columns(report);
    assert_in_order(report, WORDS("| the others\n", "] 12: lock (chopsticks[left])"));
    cr_assert_eq(count_of(report, "takes chopsticks["), 5, "%s", report);
}

Test(explore_table, long_and_wide_names_are_wrapped_and_not_lost)
{
    const char *name = "";
    for (int i = 0; i < 60; i++)
        name = text_of("%s\u6570", name);
    const char *path = program_of(text_of("static int %sEnd;", name), text_of("%sEnd = 5;", name),
                                  text_of("thread.Name = \"%s\";", name),
                                  text_of("Debug.Assert(%sEnd == 0);", name));
    const char *report = report_on(path, NULL);
    assert_fits_80_columns(report);
    cr_assert_eq(count_of(report, "End = 5\n") + count_of(report, "End = 5,"), 2, "%s", report);
}

/* Values */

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
    assert_in_order(table, WORDS("writes ranges[1].Low = 1,", "writes ranges[1].High = 1\n"));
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
