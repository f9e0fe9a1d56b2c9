/* trace_test.c: what `--trace` records, read back from its JSON. See also tests/page/. */
#include <jansson.h>
#include <signal.h>
#include <unistd.h>

#include "tests/support.h"
#include "vm/tools/trace/history.h"

SUITE(trace);

static char *trace_option(void)
{
    return text_of("--trace=%s", scratch_path("out.json"));
}

static json_t *read_trace(void)
{
    static json_t *trace; /* Static, so that LeakSanitizer does not report it. */
    json_decref(trace);
    json_error_t error;
    trace = json_load_file(scratch_path("out.json"), 0, &error);
    cr_assert_not_null(trace, "%s", error.text);
    return trace;
}

static const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static long long number_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

static long long nanoseconds_at(const json_t *object, const char *key)
{
    return (long long)(json_number_value(json_object_get(object, key)) * 1000 + 0.5);
}

/* Returns a line for each item of the trace whose "ph" is `phase`. The line has the item's thread,
 * its name, and the value of this argument if the item has one. */
static char *listing(const char *phase, const char *argument)
{
    Buffer out = {0};
    const json_t *items = json_object_get(read_trace(), "traceEvents");
    for (size_t i = 0; i < json_array_size(items); i++) {
        const json_t *item = json_array_get(items, i);
        const char *value = text_at(json_object_get(item, "args"), argument);
        if (strcmp(text_at(item, "ph"), phase) == 0)
            buffer_printf(&out, "%lld %s%s%s\n", number_at(item, "tid"), text_at(item, "name"),
                          *value ? " " : "", value);
    }
    return text_kept(&out);
}

static char *traced_csharp(const char *text)
{
    char *file = scratch_bytes("program.cs", text, strlen(text));
    Child child = run_syncvm("run", trace_option(), file);
    cr_assert_eq(child.status, 0, "%s", child.errors);
    return file;
}

Test(trace, records_each_step_of_a_contention_with_its_header)
{
    cr_assert_eq(
        run_syncvm("run", "--spin=0", trace_option(), "tests/vm/tools/trace/contended.sasm").status,
        0);
    assert_in_order(listing("i", "header"),
                    WORDS("1 acquired 00000001\n1 thread started\n2 inflated 08000001\n"
                          "2 event created 08000001\n2 contended 08000001\n2 parked 08000001\n"
                          "1 released 08000001\n",
                          "1 event set", "2 woken", "2 acquired", "2 released", "2 thread ended"));
    assert_in_order(listing("i", "state"),
                    WORDS("2 inflated 001", "2 parked 041", "1 released 040", "2 released 000"));
    assert_in_order(listing("X", "file"),
                    WORDS("1 holding: gate tests/vm/tools/trace/contended.sasm", "2 entering: gate",
                          "2 asleep: gate", "2 holding: gate"));
    assert_contains(listing("M", "name"), "2 thread_name rival");
    assert_contains(listing("s", ""), "1 wakes");
    assert_contains(listing("f", ""), "2 wakes");
}

Test(trace, shows_spinning_and_waiting_for_a_pulse)
{
    run_syncvm("run", "--seed=1", trace_option(), "examples/producer_consumer.cs");
    assert_contains(listing("X", ""), " spinning: ");
    assert_contains(listing("X", ""), " waiting: ");
    assert_in_order(listing("i", ""), WORDS("wait began", "released", "pulsed", "woken"));
}

Test(trace, records_one_locks_owners_in_their_true_order)
{
    const char *text = "var gate = new object();\n"
                       "for (int i = 0; i < 4; i++) new Thread(() => {\n"
                       "    for (int n = 0; n < 3000; n++) lock (gate) { } }).Start();";
    run_syncvm("run", trace_option(), scratch_bytes("program.cs", text, strlen(text)));
    const json_t *items = json_object_get(read_trace(), "traceEvents");
    long long owner = 0;
    size_t entries = 0;
    for (size_t i = 0; i < json_array_size(items) && entries < HISTORY_EVENTS / 4; i++) {
        const json_t *item = json_array_get(items, i);
        bool enters = strcmp(text_at(item, "name"), "acquired") == 0;
        if (!enters && strcmp(text_at(item, "name"), "released") != 0)
            continue;
        if (owner != (enters ? 0 : number_at(item, "tid")))
            cr_assert_fail("thread %lld still owns it at item %zu", owner, i);
        owner = enters ? number_at(item, "tid") : 0;
        entries += enters;
    }
    cr_assert_gt(entries, 1000);
}

Test(trace, cuts_slices_so_that_they_nest_when_locks_are_released_out_of_order)
{
    traced_csharp("object a = new(), b = new();\n"
                  "Monitor.Enter(a); Monitor.Enter(b); Monitor.Exit(a); Monitor.Exit(b);\n");
    cr_assert_str_eq(listing("X", ""), "1 holding: a\n1 holding: b\n1 holding: b\n");
    const json_t *items = json_object_get(read_trace(), "traceEvents");
    long long starts[3] = {0};
    long long ends[3] = {0};
    for (size_t i = 0, count = 0; i < json_array_size(items); i++) {
        const json_t *item = json_array_get(items, i);
        if (strcmp(text_at(item, "ph"), "X") == 0) {
            starts[count] = nanoseconds_at(item, "ts");
            ends[count] = starts[count] + nanoseconds_at(item, "dur");
            count++;
        }
    }
    cr_assert(starts[0] <= starts[1] && ends[1] == ends[0] && starts[2] == ends[0]);
}

Test(trace, names_objects_by_a_path_and_threads_by_their_last_name)
{
    traced_csharp(
        "var bank = new Bank();\n"
        "var teller = new Thread(() => { lock (bank.vaults[1]) { }\n"
        "                                Thread.CurrentThread.Name = \"a \\\"b\\\" <c>\"; });\n"
        "teller.Start(); teller.Join();\n"
        "lock (Bank.Shared) lock (\"text\") lock (new object()) { }\n"
        "class Bank { public static object Shared = new();\n"
        "             public object[] vaults = { new object(), new object() }; }\n");
    assert_in_order(listing("i", "object"), WORDS("bank.vaults[1]\n", "1 acquired Shared\n",
                                                  "1 acquired \"text\"\n", "1 acquired object\n"));
    assert_contains(listing("M", "name"), "2 thread_name a \"b\" <c>\n");
}

Test(trace, records_timeouts_and_interrupts)
{
    traced_csharp(
        "var gate = new object();\n"
        "var tried = new ManualResetEventSlim();\n"
        "var other = new Thread(() => {\n"
        "    Monitor.TryEnter(gate); Monitor.TryEnter(gate, 1); tried.Set();\n"
        "    try { Monitor.Enter(gate); } catch (ThreadInterruptedException) { } });\n"
        "lock (gate) { other.Start(); tried.Wait(); other.Interrupt(); other.Join(); }\n");
    cr_assert_eq(count_of(listing("i", "object"), "2 gave up gate\n"), 3);
    assert_contains(listing("i", ""), "1 interrupted\n");
}

Test(trace, keeps_no_object_alive_and_shows_the_collection)
{
    need_real_collector();
    traced_csharp("void Inflate() { var o = new object(); lock (o) Monitor.Pulse(o); }\n"
                  "for (int i = 0; i < 100; i++) Inflate();\n"
                  "GC.Collect();\n");
    assert_contains(listing("X", ""), " collecting\n");
    cr_assert_gt(count_of(listing("i", ""), " block freed\n"), 90);
}

Test(trace, is_bounded_and_says_how_much_it_dropped)
{
    Child child = run_syncvm("run", trace_option(), "tests/vm/tools/trace/long.cs");
    const json_t *summary = json_object_get(read_trace(), "otherData");
    long long dropped = number_at(summary, "dropped");
    cr_assert_eq(number_at(summary, "events"), 2LL * HISTORY_EVENTS);
    cr_assert_gt(dropped, 200000 - 2 * HISTORY_EVENTS);
    assert_contains(child.errors, text_of("%lld events between them were dropped", dropped));
    assert_contains(listing("X", ""), "2 holding: late\n"); /* It was taken in the dropped part. */
}

Test(trace, is_written_after_a_deadlock_and_after_an_exception)
{
    cr_assert_eq(run_syncvm("run", trace_option(), "examples/deadlock.sasm").status, 3);
    assert_contains(listing("i", "text"),
                    "deadlocked syncvm: deadlock: no thread can ever run again");
    assert_in_order(listing("X", ""), WORDS("1 asleep: pen", "2 asleep: paper"));

    char *script = scratch_script(".method void main()\nldnull\nmonenter\n.end\n");
    cr_assert_eq(run_syncvm("run", trace_option(), script).status, 1);
    assert_in_order(listing("i", "text"), WORDS("1 failed", "ArgumentNullException"));
}

Test(trace, the_thread_that_closes_a_cycle_sleeps_on_after_the_warning)
{
    cr_assert_eq(run_syncvm("run", trace_option(), "tests/vm/tools/trace/cycle.sasm").status, 0);
    char *events = listing("i", "object");
    assert_in_order(events, WORDS("deadlocked", "2 woken pen"));
    assert_in_order(events, WORDS("deadlocked", "3 woken paper"));
}

Test(trace, is_written_at_ctrl_c_which_still_ends_the_process)
{
    signal(SIGINT, SIG_DFL); /* A shell starts a background job with SIGINT ignored. */
    const char *const schedulers[] = {"--no-attach", "--seed=1"};
    for (size_t i = 0; i < 2; i++) {
        unlink(scratch_path("out.json"));
        Child child =
            start_syncvm("run", schedulers[i], trace_option(), "examples/contention.sasm");
        child_await_text(&child, child.output_path, "the rival sleeps");
        kill(child.pid, SIGINT);
        cr_assert_eq(child_wait(child).status, 128 + SIGINT);
        assert_contains(text_at(json_object_get(read_trace(), "otherData"), "ending"), "Ctrl-C");
        assert_contains(listing("X", ""), "2 asleep: gate");
    }
}

Test(trace, is_written_when_sigterm_comes_twice_as_it_does_from_timeout)
{
    Child child = start_syncvm("run", trace_option(), "examples/contention.sasm");
    child_await_text(&child, child.output_path, "the rival sleeps");
    for (int i = 0; i < 100; i++) /* The child is not reaped yet, so its pid cannot be reused. */
        kill(child.pid, SIGTERM);
    cr_assert_eq(child_wait(child).status, 128 + SIGTERM);
    assert_contains(text_at(json_object_get(read_trace(), "otherData"), "ending"), "by a signal");
}

Test(trace, explore_draws_the_failing_schedule_or_else_a_plain_one)
{
    cr_assert_eq(run_syncvm("explore", trace_option(), "examples/bugs/lost_update.cs").status, 1);
    assert_in_order(
        listing("i", "text"),
        WORDS("1 remark reads sold = 0\n1 preempted\n2 remark reads sold = 0\n", "1 failed"));
    cr_assert_eq(count_of(listing("i", ""), "thread started"), 2);

    cr_assert_eq(run_syncvm("explore", trace_option(), "examples/bugs/lost_update_fixed.cs").status,
                 0);
    assert_contains(text_at(json_object_get(read_trace(), "otherData"), "ending"), "no failure");
    assert_contains(listing("i", ""), "2 thread ended");
}

Test(trace, the_page_is_one_file_in_which_no_text_can_end_the_script)
{
    const char text[] = "lock (\"</script>\") { } // <!-- \xe9\n";
    char *page = scratch_path("OUT.HTML");
    cr_assert_eq(
        run_syncvm("run", "--trace", page, scratch_bytes("p.cs", text, strlen(text))).status, 0);
    cr_assert_eq(count_of(read_file(page), "</script>"), count_of(read_file(page), "<script"));
    cr_assert_eq(count_of(read_file(page), "<!--") + count_of(read_file(page), " src="), 0);
}

Test(trace, a_file_that_cannot_be_written_is_refused_before_the_run)
{
    const char *const cases[][2] = {
        {"--trace=out.txt", "ends in .html or .json"},
        {text_of("--trace=%s", scratch_path("missing/out.json")),
         "cannot write the trace: No such file"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Child child = run_syncvm("run", cases[i][0], "examples/handover.cs");
        cr_assert_eq(child.status, 2);
        cr_assert_str_empty(child.output);
        assert_contains(child.errors, cases[i][1]);
    }
}

Test(trace, a_full_disk_is_reported_and_fails_the_run)
{
    cr_assert_eq(symlink("/dev/full", scratch_path("out.json")), 0);
    Child child = run_syncvm("run", trace_option(), "examples/handover.cs");
    cr_assert_eq(child.status, 1);
    assert_contains(child.errors, "cannot write the trace: No space left");
}

Test(trace, locks_and_methods_have_their_names_in_the_csharp_source)
{
    const char *path = scratch_text(
        "names.cs", "var pair = (Gate: new object(), Count: 1);\n"
                    "IEnumerable<T> Once<T>(T item) { lock (pair.Gate) yield return item; }\n"
                    "foreach (int n in Once(1)) { }\n");
    cr_assert_eq(run_syncvm("run", trace_option(), path).status, 0);
    assert_in_order(listing("X", "method"), WORDS("holding: pair.Gate", "Once<int>.MoveNext"));
}
