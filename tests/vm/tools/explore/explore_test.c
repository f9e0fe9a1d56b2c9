/* explore_test.c: `syncvm explore`, --replay and --seed, as a user meets them. */
#include <glob.h>
#include <jansson.h>

#include <stdio.h>

#include "tests/support.h"

#include <criterion/parameterized.h> /* It must follow criterion.h. */

/* A search ends when it has an answer, so this is never used up, however slow the machine. */
#define AMPLE_TIME "--time=80"

SUITE(explore);

typedef struct {
    char path[256];
} Sample;

static json_t *findings_of(const Child *child)
{
    json_error_t error;
    json_t *findings = json_loads(child->output, 0, &error);
    cr_assert(findings, "%s in:\n%s%s", error.text, child->output, child->errors);

    return findings;
}

static char *text_at(const Child *child, const char *key)
{
    json_t *findings = findings_of(child);
    const json_t *value = json_object_get(findings, key);
    cr_assert(value, "no %s in %s", key, child->output);
    char *dumped = json_dumps(value, JSON_ENCODE_ANY);
    char *text = text_of("%s", json_is_string(value) ? json_string_value(value) : dumped);
    free(dumped);
    json_decref(findings);
    return text;
}

static char *replay_option(const char *path)
{
    Child found = run_syncvm("explore", "--json", AMPLE_TIME, path);
    return text_of("--replay=%s", text_at(&found, "replay"));
}

static char *csharp(const char *text)
{
    return scratch_bytes("program.cs", text, strlen(text));
}

static void free_samples(struct criterion_test_params *samples)
{
    cr_free(samples->params);
}

ParameterizedTestParameters(explore, gives_each_program_its_verdict)
{
    glob_t found = {0};
    glob("tests/vm/tools/explore/programs/*", 0, NULL, &found);
    glob("examples/bugs/*.cs", GLOB_APPEND, NULL, &found);
    size_t count = found.gl_pathc;
    Sample *samples = cr_malloc(count * sizeof *samples);
    for (size_t i = 0; i < count; i++)
        snprintf(samples[i].path, sizeof samples[i].path, "%s", found.gl_pathv[i]);
    globfree(&found);
    return cr_make_param_array(Sample, samples, count, free_samples);
}

/* A failure must replay from its token alone, on any number of CPUs. */
static void check_replay(const char *path, const Child *found, const char *verdict)
{
    const char *replay = text_of("--replay=%s", text_at(found, "replay"));
    bool is_stuck = strcmp(verdict, "deadlock") == 0 || strcmp(verdict, "hang") == 0;
    Child first = run_syncvm("run", replay, path);
    Child second = child_wait(child_start((Conditions){.on_one_cpu = true}, WORDS(replay, path)));
    cr_assert_eq(first.status, is_stuck ? 3 : 1, "%s: %s", path, first.errors);
    cr_assert_eq(second.status, first.status, "%s", path);
    cr_assert_str_eq(first.output, second.output, "%s", path);
    assert_contains(with_addresses_masked(first.errors),
                    with_addresses_masked(text_at(found, "message")));
}

/* If `option` is NULL, a race counts as a failure, unless the verdict is some other failure. */
static void check_verdict(const char *path, const char *verdict, const char *option)
{
    bool is_clean = strcmp(verdict, "clean") == 0;
    bool is_race = strcmp(verdict, "race") == 0;
    bool is_open_ended = strstr(read_file(path), "covers: some") != NULL;
    const char *time = is_open_ended ? "--time=0.3" : AMPLE_TIME;
    option = option ? option : is_clean || is_race ? "--races" : "--memory=sc";
    Child found = run_syncvm("explore", "--json", option, time, path);
    cr_assert_str_eq(text_at(&found, "verdict"), verdict, "%s: %s", path, found.output);
    cr_assert_eq(found.status, !is_clean, "%s", path);
    cr_assert_str_eq(text_at(&found, "complete"), is_clean && !is_open_ended ? "true" : "false",
                     "%s: %s", path, found.output);
    if (!is_clean && !is_race)
        check_replay(path, &found, verdict);
}

/* A program's first line is "expect: VERDICT [OPTION]", or "memory: sc=VERDICT x86=VERDICT
 * arm=VERDICT". If the program also says "covers: some", its search cannot be complete. */
ParameterizedTest(Sample *sample, explore, gives_each_program_its_verdict)
{
    const char *source = read_file(sample->path);
    const char *line = text_of("%.*s", (int)strcspn(source, "\n"), source);
    char words[3][32];
    if (sscanf(line, "%*s memory: sc=%31s x86=%31s arm=%31s", words[0], words[1], words[2]) == 3) {
        check_verdict(sample->path, words[0], "--memory=sc");
        check_verdict(sample->path, words[1], "--memory=x86");
        check_verdict(sample->path, words[2], "--memory=arm");
        return;
    }
    int count = sscanf(line, "%*s expect: %31s %31s", words[0], words[1]);
    cr_assert_geq(count, 1, "%s", sample->path);
    check_verdict(sample->path, words[0], count == 2 ? words[1] : NULL);
}

Test(explore, finds_the_fewest_preemptions)
{
    static const char *const names[] = {"lock_order", "philosophers", "torn_pair_20",
                                        "two_step_publish_100"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *path = text_of("tests/vm/tools/explore/programs/%s.cs", names[i]);
        Child found = run_syncvm("explore", "--json", AMPLE_TIME, path);
        cr_assert_str_eq(text_at(&found, "preemptions"), "1", "%s", path);
        cr_assert_lt(strlen(text_at(&found, "replay")), 32, "%s", found.output);
    }
}

Test(explore, prints_the_table_that_the_manual_shows)
{
    Child found = run_syncvm("explore", AMPLE_TIME, "examples/bugs/lost_update.cs");
    char *table = strstr(found.output, "| thread 1");
    cr_assert(table && strstr(table, "To see it again"), "%s", found.output);
    *strstr(table, "To see it again") = '\0';
    assert_contains(read_file("docs/explore.md"), table);
}

/* The table hides the accesses to the library's delegates and generic statics. It must know those
 * by their flags, since a program may give its own classes the same names. */
Test(explore, shows_the_fields_of_a_programs_own_class_called_delegate)
{
    Child found = run_syncvm("explore", AMPLE_TIME,
                             csharp("var box = new Delegate();\n"
                                    "var other = new Thread(() => box.hits++);\n"
                                    "other.Start();\nbox.hits++;\nother.Join();\n"
                                    "System.Diagnostics.Debug.Assert(box.hits == 2);\n"
                                    "class Delegate { public int hits; }"));
    assert_in_order(found.output, WORDS("reads box.hits = 0", "PREEMPTED", "writes box.hits = 1",
                                        "reads box.hits = 1, THE ASSERTION FAILS"));
}

Test(explore, shows_the_fields_of_a_programs_own_class_called_statics)
{
    Child found = run_syncvm("explore", AMPLE_TIME,
                             csharp("var other = new Thread(() => Statics<int>.hits++);\n"
                                    "other.Start();\nStatics<int>.hits++;\nother.Join();\n"
                                    "System.Diagnostics.Debug.Assert(Statics<int>.hits == 2);\n"
                                    "class Statics<T> { public static int hits; }"));
    assert_in_order(found.output, WORDS("reads hits = 0", "PREEMPTED", "writes hits = 1",
                                        "reads hits = 1, THE ASSERTION FAILS"));
}

Test(explore, reports_a_cycle_beside_a_running_thread_as_a_failure)
{
    Child found = run_syncvm("explore", "--json", AMPLE_TIME,
                             "tests/vm/tools/explore/programs/heartbeat_beside_deadlock.cs");
    assert_contains(text_at(&found, "message"), "deadlocked in a cycle of lock waits");
    cr_assert(!strstr(text_at(&found, "message"), "warning"), "%s", found.output);
}

Test(explore, names_both_accesses_of_a_race)
{
    Child found = run_syncvm("explore", "--races", "examples/bugs/stop_flag.cs");
    assert_in_order(found.output, WORDS("Data race on mustStop", "thread 1 writes",
                                        "stop_flag.cs:15", "thread 2 reads", "stop_flag.cs:12"));
    cr_assert_eq(run_syncvm("explore", "examples/bugs/stop_flag.cs").status, 0);
}

Test(explore, says_no_failure_only_of_a_complete_search)
{
    Child all = run_syncvm("explore", "--strict", AMPLE_TIME, "examples/bugs/lock_order_fixed.cs");
    cr_assert(strstr(all.output, "No failure in all ") == all.output, "%s", all.output);
    cr_assert(!strstr(all.output, "poem"));
    Child endless = run_syncvm("explore", "--strict", AMPLE_TIME, csharp("while (true) { }"));
    assert_contains(endless.output, "No failure in all ");
    cr_assert_eq(all.status + endless.status, 0);

    const char *const sources[][2] = {
        {"for (long i = 0; i >= 0; i++) { }", "Cut off: "},
        {"var all = new List<long[]>(); while (true) all.Add(new long[1000000]);", "Covered: "},
        {"System.Diagnostics.Stopwatch.StartNew(); new Random();", "Random gives"},
    };
    for (size_t i = 0; i < sizeof sources / sizeof *sources; i++) {
        Child some =
            run_syncvm("explore", i == 1 ? "--time=0.1" : "--time=2", csharp(sources[i][0]));
        cr_assert(strstr(some.output, "Incomplete search: ") == some.output, "%s", some.output);
        cr_assert(!strstr(some.output, "No failure"), "%s", some.output);
        assert_in_order(some.output, WORDS("Covered: ", "\nTry "));
        assert_contains(some.output, sources[i][1]);
        cr_assert_eq(some.status, 0);
    }
}

Test(explore, ends_with_status_4_if_strict_and_incomplete)
{
    cr_assert_eq(run_syncvm("explore", "--strict", "--time=0.1", "examples/counter.sasm").status,
                 4);
    cr_assert_eq(
        run_syncvm("explore", "--strict", AMPLE_TIME, "examples/bugs/lock_order.cs").status, 1);
}

/* The first plain run has not even reached its limit when the time is up. */
Test(explore, stops_in_the_middle_of_a_schedule)
{
    Child found = run_syncvm("explore", "--json", "--time=0.000001",
                             csharp("for (long i = 0; i >= 0; i++) { }"));
    cr_assert_str_eq(text_at(&found, "schedules"), "1");
    cr_assert_str_eq(text_at(&found, "cut_off"), "0");
    cr_assert_str_eq(text_at(&found, "complete"), "false");
}

Test(explore, marks_a_folder_of_submissions_as_the_manual_shows)
{
    Child marked = child_wait(
        child_start((Conditions){.program = "examples/marking/mark.sh"}, WORDS(built("syncvm"))));
    cr_assert_eq(marked.status, 0, "%s", marked.errors);
    assert_contains(read_file("docs/explore.md"), marked.output);
    cr_assert_eq(count_of(marked.output, "\n"), 5);
}

static Child mark_withdrawal(const char *statement)
{
    const char *account =
        text_of("class Account { public int Balance; public void Deposit(int n) { }"
                " public bool TryWithdraw(int n) { %s return true; } }",
                statement);
    return run_syncvm("explore", "--strict", AMPLE_TIME, "--harness=examples/marking/harness.cs",
                      csharp(account));
}

Test(explore, marks_no_submission_as_a_pass_that_keeps_the_harness_from_its_assertions)
{
    assert_contains(mark_withdrawal("while (true) { }").output, "Found a hang");
    assert_contains(mark_withdrawal("Thread.Sleep(Timeout.Infinite);").output, "Found a hang");
    Child exits = mark_withdrawal("Environment.Exit(0);");
    cr_assert_eq(exits.status, 2);
    assert_contains(exits.errors, "'Exit'");
}

#define PROGRAMS "tests/vm/tools/explore/programs/"

Test(explore, shows_the_loop_of_a_hang_and_what_each_thread_waits_for)
{
    const char *path = PROGRAMS "poll_holding_lock.cs";
    Child found = run_syncvm("explore", AMPLE_TIME, path);
    assert_in_order(found.output, WORDS("Found a hang", "takes gate",
                                        "waits for gate (held by thread 1)", "REPEATS FOR EVER",
                                        "sleeps", "syncvm: hang", "holds", "goes round the loop at",
                                        "poll_holding_lock.cs:15, and never takes its way out",
                                        "waits to enter"));
    cr_assert_lt(count_of(found.output, "sleeps"), 3, "%s", found.output);

    Child session = run_syncvm("debug", replay_option(path), path, "-c", "g", "-c", "!locks");
    assert_in_order(session.output, WORDS("Stopped after one round of the hang", "waits to enter"));
    cr_assert_eq(session.status, 3);
}

Test(explore, tells_a_livelock_from_a_cycle_with_no_way_out)
{
    Child polite = run_syncvm("explore", "--json", AMPLE_TIME, PROGRAMS "try_enter_livelock.cs");
    Child leaked = run_syncvm("explore", "--json", AMPLE_TIME, PROGRAMS "spin_lock_leaked.cs");
    cr_assert_str_eq(text_at(&polite, "livelock"), "true");
    cr_assert_str_eq(text_at(&leaked, "livelock"), "false");
}

Test(explore, lists_what_the_model_leaves_out)
{
    Child random = run_syncvm("explore", "--json", AMPLE_TIME, csharp("new Random().Next();"));
    cr_assert_str_eq(text_at(&random, "caveats"), "[\"random\"]");
    cr_assert_str_eq(text_at(&random, "complete"), "false");
    Child far = run_syncvm(
        "explore", "--json", "--memory=x86", AMPLE_TIME,
        csharp("int x = 0; var own = new int[70]; var other = new Thread(() => Console.Write(x));\n"
               "other.Start(); x = 1; for (int i = 0; i < 70; i++) own[i] = i; other.Join();"));
    cr_assert_str_eq(text_at(&far, "caveats"), "[\"buffers\"]");
}

Test(explore, says_whether_weak_memory_matters)
{
    static const char *const matters[] = {"peterson_volatile", "stop_flag_plain"};
    static const char *const does_not[] = {"three_counters", "interlocked_read",
                                           "static_constructor_once", "await_check_then_act_fixed"};
    for (size_t i = 0; i < sizeof matters / sizeof *matters; i++) {
        Child found =
            run_syncvm("explore", "--json", AMPLE_TIME, text_of(PROGRAMS "%s.cs", matters[i]));
        cr_assert_str_eq(text_at(&found, "weak_memory_matters"), "true", "%s", matters[i]);
    }
    for (size_t i = 0; i < sizeof does_not / sizeof *does_not; i++) {
        Child found =
            run_syncvm("explore", "--json", AMPLE_TIME, text_of(PROGRAMS "%s.cs", does_not[i]));
        cr_assert_str_eq(text_at(&found, "weak_memory_matters"), "false", "%s", does_not[i]);
    }
    assert_contains(run_syncvm("explore", AMPLE_TIME, PROGRAMS "peterson_volatile.cs").output,
                    "Weak memory could change this");
}

Test(explore, shows_each_reordering_and_its_cure)
{
    Child buffered =
        run_syncvm("explore", "--memory=x86", AMPLE_TIME, PROGRAMS "peterson_volatile.cs");
    assert_in_order(buffered.output,
                    WORDS("INTO ITS BUFFER", "STALE", "DRAINS", "THE ASSERTION FAILS",
                          "overtakes the write to", "Thread.MemoryBarrier()"));
    Child stale = run_syncvm("explore", "--memory=arm", AMPLE_TIME,
                             PROGRAMS "message_passing_writer_barrier.cs");
    assert_in_order(stale.output,
                    WORDS("reads x = 0 (STALE)", "The read of x at line 10 gives an old value"));
    Child hoisted =
        run_syncvm("explore", "--memory=x86", AMPLE_TIME, PROGRAMS "stop_flag_plain.cs");
    assert_in_order(hoisted.output, WORDS("HOISTS", "(hoisted)", "Make the variable volatile"));
}

Test(explore, lets_the_debugger_show_the_store_buffers)
{
    const char *path = "examples/memory/store_buffering.cs";
    Child found = run_syncvm("explore", "--json", "--memory=x86", AMPLE_TIME, path);
    const char *replay = text_of("--replay=%s", text_at(&found, "replay"));
    Child session =
        run_syncvm("debug", replay, path, "-c", "bp Right", "-c", "g", "-c", "!buffers");
    assert_in_order(session.output,
                    WORDS("> !buffers", "buffered: left = true, from line 19; memory has false"));
    assert_contains(run_syncvm("debug", "--seed=1", path, "-c", "!buffers").output, "--memory=x86");
}

Test(explore, reorders_under_a_seed_only_as_the_model_allows)
{
    const char *path =
        csharp("int x = 0, y = 0, missed = 0;\n"
               "for (int round = 0; round < 200; round++) { int a = 0, b = 0; x = y = 0;\n"
               "  var other = new Thread(() => { x = 1; a = y; }); other.Start();\n"
               "  y = 1; b = x; other.Join(); if (a + b == 0) missed++; }\n"
               "return missed > 0 ? 7 : 0;");
    cr_assert_eq(run_syncvm("run", "--seed=1", "--memory=sc", path).status, 0);
    cr_assert_eq(run_syncvm("run", "--seed=1", "--memory=x86", path).status, 7);
    cr_assert_eq(run_syncvm("run", "--seed=1", "--memory=arm", path).status, 7);
}

Test(explore, keeps_a_programs_text_as_text)
{
    const char *source = "// \xff\nthrow new Exception(\"\\\"}\\u001b\"); // \x1b[2J";
    const char *path = scratch_bytes("it's \xff.cs", source, strlen(source));
    Child json = run_syncvm("explore", "--json", path);
    assert_contains(text_at(&json, "message"), "\"}");
    assert_contains(run_syncvm("explore", path).output, "it'\\''s ");
}

Test(explore, refuses_a_token_that_is_not_for_this_program)
{
    char *replay = replay_option("examples/bugs/lock_order.cs");
    Child other = run_syncvm("run", replay, "examples/bugs/lock_order_fixed.cs");
    cr_assert_eq(other.status, 2);
    assert_contains(other.errors, "for another program, or for another version");

    const char *copy = csharp(text_of("// A copy.\n%s", read_file("examples/bugs/lock_order.cs")));
    cr_assert_eq(run_syncvm("run", replay, copy).status, 3);
    cr_assert_eq(run_syncvm("build", copy, "-o", scratch_path("copy.sbc")).status, 0);
    cr_assert_eq(run_syncvm("run", replay, scratch_path("copy.sbc")).status, 3);

    while (strlen(replay) > strlen("--replay=x")) {
        replay[strlen(replay) - 1] = '\0';
        cr_assert_eq(run_syncvm("run", replay, copy).status, 2, "%s", replay);
    }
}

Test(explore, refuses_wrong_options)
{
    const char *file = "examples/bugs/lock_order.cs";
    assert_contains(run_syncvm("explore", "--time=0", file).errors, "a number of seconds");
    assert_contains(run_syncvm("explore", "--time=nan", file).errors, "a number of seconds");
    assert_contains(run_syncvm("run", "--races", file).errors, "an option of 'explore'");
    assert_contains(run_syncvm("explore", "--memory=power", file).errors, "sc, x86 or arm");
    assert_contains(run_syncvm("run", "--memory=arm", file).errors, "needs '--seed=N'");
    assert_contains(run_syncvm("run", "--memory=arm", replay_option(file), file).errors,
                    "another memory model");
    assert_contains(run_syncvm("run", "--seed=-1", file).errors, "a whole number");
    assert_contains(run_syncvm("run", "--seed=1", "--replay=x", file).errors, "give one");
    assert_contains(run_syncvm("run", "--seed=1", "--spin=0", file).errors, "for real threads");
}

Test(explore, repeats_a_seed_with_its_hashes_and_random_numbers)
{
    const char *path = csharp("var all = new List<Thread>();\n"
                              "for (int i = 0; i < 4; i++) { int n = i; all.Add(new Thread(() =>\n"
                              "  Console.WriteLine($\"{n} {new object().GetHashCode()} "
                              "{new Random().Next()} {Environment.ProcessorCount}\"))); }\n"
                              "foreach (var t in all) t.Start();\nThread.Sleep(3600000);");
    const char *first = run_syncvm("run", "--seed=0", path).output;
    bool varies = false;
    for (int seed = 0; seed < 8; seed++) {
        const char *const *words = WORDS("run", text_of("--seed=%d", seed), path);
        Child once = child_wait(child_start((Conditions){0}, words));
        Child again = child_wait(child_start((Conditions){.on_one_cpu = true}, words));
        cr_assert_eq(count_of(once.output, "\n"), 4);
        cr_assert_str_eq(once.output, again.output);
        varies |= strcmp(once.output, first) != 0;
    }
    cr_assert(varies);
}

Test(explore, steps_back_from_a_failure)
{
    const char *path = "examples/bugs/lost_update.cs";
    Child session = run_syncvm("debug", replay_option(path), path, "-c", "g", "-c", "t-", "-c", "t",
                               "-c", "t- 100000", "-c", "g");
    assert_in_order(session.output, WORDS("Stopped at the failure", "> t-\n", "=> ", "> t\n",
                                          "Stopped at the failure", "> t- 100000\n", "> g\n",
                                          "Stopped at the failure"));
    cr_assert_eq(session.status, 1);
    assert_contains(run_syncvm("debug", path, "-c", "t-").output, "can be repeated");
    assert_contains(run_syncvm("debug", "--seed=1", path, "-c", "~0e t-").output, "Usage: ~Ns");
}

Test(explore, steps_back_to_where_it_was_and_prints_nothing_twice)
{
    const char *path = scratch_script(".method void main()\n ldc 7\n print\n ldc 8\n ldc 9\n add\n"
                                      " print\n.end\n");
    Child session =
        run_syncvm("debug", "--seed=1", path, "-c", "t;t;t;t;t", "-c", "t- 2", "-c", "g");
    assert_in_order(session.output,
                    WORDS("\n7\n", "stack: 17", "> t- 2\n", "=> ldc 9\n  stack: 8\n", "> g\n17\n"));
    cr_assert_eq(count_of(session.output, "\n7\n"), 1);
}

Test(explore, shows_each_element_that_a_move_reads_and_writes)
{
    Child found = run_syncvm("explore", AMPLE_TIME,
                             "tests/vm/tools/explore/programs/move_loses_a_write.sasm");
    assert_in_order(found.output, WORDS("call syncvm.MoveElements", "reads cells[0] = '\\0'",
                                        "writes cells[0] = 'x'", "writes cells[0] = '\\0'"));
}

Test(explore, steps_through_a_copy_but_hits_its_breakpoint_once)
{
    const char *path = scratch_script(".native object syncvm.CloneArray(object array)\n"
                                      ".method void main()\n ldc 2\n newarr int\n"
                                      " call syncvm.CloneArray\n pop\n.end\n");
    Child stepped =
        run_syncvm("debug", "--seed=1", path, "-c", "t;t;t;t;t", "-c", "t-", "-c", "t- 3");
    assert_in_order(stepped.output, WORDS("=> call", "=> call", "=> call", "=> pop", "> t-\n",
                                          "=> call", "> t- 3\n", "=> newarr"));
    Child run =
        run_syncvm("debug", "--seed=1", path, "-c", text_of("bp %s:5", path), "-c", "g", "-c", "p");
    cr_assert_eq(count_of(run.output, "Breakpoint 0 hit"), 1, "%s", run.output);
    assert_in_order(run.output, WORDS("> p\n", "=> pop"));
}

/* The token's schedule deadlocks. Letting the poet go first does not. */
Test(explore, lets_the_student_pick_the_next_thread)
{
    const char *path = "examples/bugs/lock_order.cs";
    const char *replay = replay_option(path);
    cr_assert_eq(run_syncvm("debug", replay, path, "-c", "g").status, 3);
    Child session = run_syncvm("debug", replay, path, "-c", "!next 1", "-c", "bp lock_order.cs:14",
                               "-c", "g", "-c", "bc *", "-c", "!next 1", "-c", "g");
    assert_in_order(session.output, WORDS("cannot run now", "Breakpoint 0 hit", "thread 2 (poet)",
                                          "a poem", "a letter", "ended, with status 0"));
}

Test(explore, a_picked_thread_that_polls_lets_the_others_run)
{
    static const char *const pauses[] = {"yield", "nop"};
    for (size_t i = 0; i < sizeof pauses / sizeof *pauses; i++) {
        char *path = scratch_script(text_of(".static volatile bool done\n"
                                            ".method void finish()\nldc true\nstsfld done\n.end\n"
                                            ".method void main()\nspawn finish\npop\n"
                                            "poll: %s\nldsfld done\nbrfalse poll\n.end\n",
                                            pauses[i]));
        Child session = run_syncvm("debug", "--seed=1", path, "-c", "bp finish; g; bc *", "-c",
                                   "!next 0", "-c", "g");
        assert_in_order(session.output,
                        WORDS("Breakpoint 0 hit", "> !next 0\nthread 1", "ended, with status 0"));
    }
}
