/* step_test.c: `syncvm step`, and the other JSON that the browser page reads. */
#include <jansson.h>

#include "tests/support.h"

SUITE(step);

#define LOST_UPDATE "examples/bugs/lost_update.cs"

static void *allocate_for_whole_test(size_t size)
{
    return text_repeated(" ", size);
}

static void keep(void *memory)
{
    (void)memory;
}

static json_t *json_from(Child child)
{
    json_set_alloc_funcs(allocate_for_whole_test, keep);
    json_t *json = json_loads(child.output, 0, NULL);
    cr_assert(json, "%s%s", child.output, child.errors);
    return json;
}

static const char *text_in(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static long long number_in(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

/* With no addresses, so that two states can be compared. */
static char *dumped(const json_t *json)
{
    return with_addresses_masked(json_dumps(json, JSON_ENCODE_ANY | JSON_SORT_KEYS));
}

static char *replay_of(const json_t *state)
{
    return text_of("--replay=%s", text_in(state, "replay"));
}

static json_t *state_at(const json_t *state, long long at, const char *path)
{
    return json_from(run_syncvm("step", replay_of(state), text_of("--at=%lld", at), path));
}

static json_t *after_step(const json_t *state, long long thread, const char *path)
{
    return json_from(run_syncvm("step", replay_of(state),
                                text_of("--at=%lld", number_in(state, "at")),
                                text_of("--next=%lld", thread), path));
}

static const char *last_step_of(const json_t *state)
{
    const json_t *steps = json_object_get(state, "steps");
    return text_in(json_array_get(steps, json_array_size(steps) - 1), "what");
}

static json_t *step_until(json_t *state, long long thread, const char *note, const char *path)
{
    do
        state = after_step(state, thread, path);
    while (!strstr(last_step_of(state), note));
    return state;
}

static const char *verdict_of(const json_t *state)
{
    return text_in(json_object_get(state, "ending"), "verdict");
}

/* The id of a thread that can take a step, picked by the number. */
static long long pick_thread(const json_t *state, size_t number)
{
    const json_t *threads = json_object_get(state, "threads");
    for (size_t i = 0; i < json_array_size(threads); i++) {
        const json_t *thread = json_array_get(threads, (number + i) % json_array_size(threads));
        if (strcmp(text_in(thread, "readiness"), "blocked") != 0)
            return number_in(thread, "id");
    }
    cr_assert_fail("no thread can run, but there is no ending: %s", dumped(state));
    return 0;
}

Test(step, a_person_can_lose_an_update_and_run_replays_it)
{
    json_t *state = json_from(run_syncvm("step", LOST_UPDATE));
    cr_assert_eq(number_in(state, "at"), 0);

    state = step_until(state, 1, "reads sold = 0", LOST_UPDATE);
    state = step_until(state, 2, "reads sold = 0", LOST_UPDATE);
    assert_contains(dumped(state), "is about to write sold = 1");
    state = step_until(state, 2, "ends", LOST_UPDATE);
    assert_contains(dumped(json_object_get(state, "variables")),
                    "\"name\": \"sold\", \"value\": \"1\"");
    state = step_until(state, 1, "THE ASSERTION FAILS", LOST_UPDATE);

    cr_assert_str_eq(verdict_of(state), "assertion");
    Child replayed = run_syncvm("run", replay_of(state), LOST_UPDATE);
    cr_assert_eq(replayed.status, STATUS_FAILED);
    assert_contains(replayed.errors, "a sale was lost");
}

Test(step, a_token_from_explore_ends_with_its_verdict)
{
    static const char *const cases[][2] = {{"examples/bugs/lock_order.cs", "--memory=sc"},
                                           {"examples/bugs/lost_pulse.cs", "--memory=sc"},
                                           {"examples/bugs/check_then_act.cs", "--memory=sc"},
                                           {"examples/bugs/stop_flag.cs", "--memory=x86"},
                                           {"examples/memory/store_buffering.cs", "--memory=arm"},
                                           {"examples/deadlock.sasm", "--memory=sc"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *path = cases[i][0];
        const json_t *found =
            json_from(run_syncvm("explore", "--json", "--time=60", cases[i][1], path));
        const json_t *end = json_from(run_syncvm("step", replay_of(found), path));
        long long count = number_in(end, "at");

        cr_assert_str_eq(verdict_of(end), text_in(found, "verdict"), "%s", path);
        cr_assert_str_eq(dumped(state_at(end, count, path)), dumped(end));
        cr_assert_str_eq(dumped(state_at(end, count + 500, path)), dumped(end));
        cr_assert_str_eq(verdict_of(state_at(end, count - 1, path)), "", "%s", path);
    }
}

Test(step, a_chosen_step_under_arm_gives_the_state_that_its_token_replays)
{
    /* The writes are in order, so only a stale read can fail, and the token keeps an old value. */
    const char *path = scratch_text(
        "program.cs", "class P { static int data; static bool isReady;\n"
                      "static void Send() { data = 42;\n Volatile.Write(ref isReady, true);\n }\n"
                      "static void Main() { new Thread(Send).Start();\n bool seen = isReady;\n"
                      "if (seen)\n System.Diagnostics.Debug.Assert(data == 42); } }");
    const json_t *found =
        json_from(run_syncvm("explore", "--json", "--time=60", "--memory=arm", path));
    long long count = number_in(json_from(run_syncvm("step", replay_of(found), path)), "at");
    size_t with_old_values = 0;
    for (long long at = 0; at < count; at++) {
        const json_t *state = state_at(found, at, path);
        cr_assert_null(strstr(dumped(state), "Thread.Run"), "%s", dumped(state));
        for (size_t choice = 0; choice < 2; choice++) {
            const json_t *next = after_step(state, pick_thread(state, choice), path);
            cr_assert_str_eq(dumped(state_at(next, number_in(next, "at"), path)), dumped(next));
            with_old_values += strstr(text_in(next, "buffers"), "may still read") != NULL;
        }
    }
    cr_assert_gt(with_old_values, 0);
}

Test(step, a_deadlock_shows_who_holds_and_who_waits)
{
    const char *path = "examples/bugs/lock_order.cs";
    const json_t *found = json_from(run_syncvm("explore", "--json", path));
    const json_t *end = json_from(run_syncvm("step", replay_of(found), path));

    assert_in_order(dumped(json_object_get(end, "locks")),
                    WORDS("\"entering\": [2]", "\"name\": \"pen\", \"owner\": 1",
                          "\"entering\": [1]", "\"name\": \"paper\", \"owner\": 2"));
    assert_contains(dumped(end), "\"doing\": \"waits for paper (held by thread 2)\"");
}

/* Whatever is chosen, the new token and count must name the very state that was printed. */
static void wander(json_t *state, const char *path, size_t dice)
{
    for (int i = 0; i < 25 && !*verdict_of(state); i++) {
        dice = dice * 37 % 101;
        state = after_step(state, pick_thread(state, dice / 3), path);
        cr_assert_str_eq(dumped(state_at(state, number_in(state, "at"), path)), dumped(state));
    }
}

Test(step, each_chosen_state_can_be_had_again)
{
    const char *tasks =
        scratch_text("tasks.cs", "var gate = new SemaphoreSlim(1); int total = 0;\n"
                                 "async Task Add() { await gate.WaitAsync();\n"
                                 "  total++; await Task.Delay(5);\n"
                                 "  gate.Release(); }\n"
                                 "await Task.WhenAll(Task.Run(Add), Task.Run(Add));\n"
                                 "Console.WriteLine(total);\n");
    const char *const paths[] = {"examples/producer_consumer.cs", "examples/deadlock.sasm", tasks};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++)
        wander(json_from(run_syncvm("step", paths[i])), paths[i], i + 2);
}

Test(step, a_person_can_leave_a_token_after_any_step)
{
    const char *path = "examples/bugs/lock_order.cs";
    const json_t *found = json_from(run_syncvm("explore", "--json", path));
    long long count = number_in(json_from(run_syncvm("step", replay_of(found), path)), "at");
    for (long long at = 0; at < count; at++) {
        const json_t *before = state_at(found, at, path);
        for (size_t pick = 0; pick < 2; pick++) {
            const json_t *state = after_step(before, pick_thread(before, pick), path);
            cr_assert_str_eq(dumped(state_at(state, number_in(state, "at"), path)), dumped(state));
        }
    }
}

Test(step, to_copy_a_reference_takes_two_steps)
{
    const char *path = scratch_text("swap.cs", "class P { static object a = 1, b = 2;\n"
                                               "static void Main() {\n"
                                               "  a = b;\n"
                                               "} }\n");
    json_t *state = json_from(run_syncvm("step", path));
    while (!strstr(dumped(state), "is about to write a = box(2)"))
        state = after_step(state, 1, path);

    assert_contains(dumped(json_object_get(state, "variables")),
                    "\"name\": \"a\", \"value\": \"box(1)\"");
}

static const json_t *end_of(const char *source)
{
    return json_from(run_syncvm("step", "--at=100000", scratch_text("end.cs", source)));
}

Test(step, an_ending_says_how_the_program_ended)
{
    const json_t *failed =
        end_of("Console.Error.Write(\"one \"); Console.Write(\"two\"); throw new Exception();");

    cr_assert_str_eq(text_in(failed, "output"), "one two");
    assert_contains(text_in(json_object_get(failed, "ending"), "message"), "Unhandled exception");
    assert_contains(dumped(end_of("Environment.Exit(7);")), "has ended, with status 7");
    assert_contains(dumped(end_of("Thread.Sleep(-1);")), "none of its threads will ever wake");
}

Test(step, among_many_threads_those_that_can_run_are_listed)
{
    const char *path = scratch_text(
        "many.cs", "var gate = new object(); Monitor.Enter(gate);\n"
                   "for (int i = 0; i < 250; i++) new Thread(() => Monitor.Enter(gate)).Start();\n"
                   "new Thread(() => { while (true) Thread.Sleep(1); }).Start();\n"
                   "Thread.Sleep(-1);\n");
    const json_t *state = json_from(run_syncvm("step", "--at=5000", path));

    cr_assert_eq(pick_thread(state, 0), 252);
    cr_assert_eq(number_in(state, "threads_left_out"), 52);
}

Test(step, a_step_that_cannot_be_taken_is_refused)
{
    Child unknown = run_syncvm("step", "--next=7", LOST_UPDATE);
    Child late = run_syncvm("step", "--at=5000", "--next=1", LOST_UPDATE);
    Child damaged = run_syncvm("step", "--replay=abc", LOST_UPDATE);

    cr_assert(unknown.status == STATUS_REFUSED && late.status == STATUS_REFUSED &&
              damaged.status == STATUS_REFUSED);
    assert_contains(unknown.errors, "no such thread");
    assert_contains(late.errors, "has ended before that");
    cr_assert_str_eq(unknown.output, "");
}

Test(step, dis_gives_code_with_its_lines_or_errors_with_their_places)
{
    const char *good = scratch_text("good.cs", "int n = 0;\nwhile (n < 3)\n    n++;\n");
    const char *bad = scratch_text("bad.cs", "int n = 0;\nn = missing;\nn = \"<b>\";\n");

    char *code = dumped(json_from(run_syncvm("dis", "--json", good)));
    Child refused = run_syncvm("dis", "--json", bad);

    assert_in_order(code,
                    WORDS("\"errors\": []", "\"label\": \"L", "\"line\": 3", "\"text\": \".end\""));
    cr_assert_eq(refused.status, STATUS_REFUSED);
    assert_in_order(dumped(json_from(refused)), WORDS("\"column\": 5", "\"line\": 2", "missing",
                                                      "\"line\": 3", "\"methods\": []"));
}

Test(step, an_incomplete_search_says_how_far_it_came)
{
    const char *endless = scratch_text("endless.cs", "for (long n = 0; n >= 0; n++) { }\n");

    Child child = run_syncvm("explore", "--json", "--progress", "--time=1", endless);

    assert_contains(dumped(json_object_get(json_from(child), "notes")), "Covered: ");
    const json_t *progress = json_loads(strchr(child.errors, '{'), JSON_DISABLE_EOF_CHECK, NULL);
    cr_assert(json_is_integer(json_object_get(progress, "schedules")), "%s", child.errors);
}
