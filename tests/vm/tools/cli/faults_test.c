/* faults_test.c: what each command does when a write fails or a resource runs out. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support.h"
#include "vm/tools/terminal/output.h"

SUITE(faults);

#define HELLO    ".method void main()\nldc \"hello\"\nprint\n.end\n"
#define DEADLOCK "examples/deadlock.sasm"

static Child run_under(Conditions conditions, const char *const *words)
{
    return child_wait(child_start(conditions, words));
}

/* In the command, $0 is syncvm and $1 the scratch folder. */
static Child shell(const char *command)
{
    return run_under((Conditions){.program = "sh"},
                     WORDS("-c", command, built("syncvm"), scratch_path("")));
}

static void check(Child child, int status, const char *message)
{
    cr_assert_eq(child.status, status, "status %d: %s", child.status, child.errors);
    assert_contains(child.errors, message);
}

/* Output */

#ifdef __linux__
Test(faults, every_command_reports_a_full_disk)
{
    const char *endless = scratch_script(".method void main()\na: ldc 1\nprint\nbr a\n.end");
    Conditions full = {.output_to = "/dev/full", .input_from = scratch_text("lines", "ldc 1\n")};
    const char *const message = "cannot write the output: No space left";
    for (const char *const *command = WORDS("run", "dis", "debug", "--seed=1"); *command; command++)
        check(run_under(full, WORDS(*command, endless)), 1, message);
    check(run_under(full, WORDS(NULL)), 1, message);
    check(run_under(full, WORDS("--help")), 1, message);
    check(run_under(full, WORDS("explore", "--json", DEADLOCK)), 2, message);
    check(run_under(full, WORDS("build", endless, "-o", "/dev/stdout")), 2, "No space left");

    Child program = start_syncvm("examples/contention.sasm");
    child_await_text(&program, program.output_path, "rival sleeps");
    const char *const *attach = WORDS("attach", text_of("%d", (int)program.pid), "-c", "~");
    check(run_under(full, attach), 1, message);
    check(run_under((Conditions){.descriptor_limit = 4}, attach), 2, "descriptors have run out");
    assert_contains(run_under((Conditions){0}, attach).output, "Detached");
    child_stop(program);

    scratch_script(HELLO);
    cr_assert_eq(shell("$0 --stats \"$1/script.sasm\" 2>/dev/full").status, 1);
}

Test(faults, a_program_goes_on_if_only_standard_error_is_lost)
{
    scratch_text("a.cs", "Console.Error.WriteLine(1); Console.Write(2);");
    Child child = shell("$0 \"$1/a.cs\" 2>/dev/full");
    cr_assert(child.status == 0 && strcmp(child.output, "2") == 0);
}
#endif

Test(faults, a_closed_pipe_ends_what_would_print_for_ever)
{
    scratch_text("out.cs", "for (;;) try { Console.WriteLine(1); } catch { }\n");
    scratch_text("error.cs", "for (;;) Console.Error.WriteLine(1);\n");
    for (const char *const *command =
             WORDS("$0 \"$1/out.cs\"", "$0 --csharp <\"$1/out.cs\"", "$0 \"$1/error.cs\" 2>&1",
                   "$0 --seed=1 \"$1/error.cs\" 2>&1", "$0 --csharp <\"$1/error.cs\" 2>&1",
                   "yes oops | $0 2>&1", "yes k | $0 debug " DEADLOCK);
         *command; command++) {
        Child child =
            shell(text_of("{ ulimit -t 20; %s; echo status $? >&2; } | head -n 1", *command));
        assert_contains(child.errors, "status 1\n");
        if (!strstr(*command, "2>&1"))
            assert_contains(child.errors, "cannot write the output: Broken pipe");
    }
}

/* Nobody reads the pipe, so the first line fills it and never ends. The other thread queues up. */
Test(faults, a_full_pipe_does_not_keep_a_program_from_ending)
{
    const char *pipe = scratch_path("pipe");
    cr_assert_eq(mkfifo(pipe, 0600), 0);
    static const struct {
        const char *stream, *ending;
        int status;
    } cases[] = {{"Out", "Environment.Exit(4);", 4},
                 {"Out", "return 5;", 5},
                 {"Out", "throw new Exception();", 1},
                 {"Error", "Environment.Exit(6);", 6}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct pollfd reader = {open(pipe, O_RDWR | O_CLOEXEC), POLLIN, 0};
        scratch_text("a.cs",
                     text_of("for (int i = 0; i < 2; i++)\n"
                             "    new Thread(() => Console.%s.Write(new string('x', 2000000)))"
                             " { IsBackground = true }.Start();\n"
                             "Console.ReadLine();\n%s",
                             cases[i].stream, cases[i].ending));
        const char *input = scratch_path(text_of("input%zu", i));
        cr_assert_eq(mkfifo(input, 0600), 0);
        int keyboard = open(input, O_RDWR | O_CLOEXEC);
        const char *command = text_of("exec $0 \"$1/a.cs\" %d>\"$1/pipe\"",
                                      strcmp(cases[i].stream, "Out") == 0 ? 1 : 2);
        Child child = child_start((Conditions){.program = "sh", .input_from = input},
                                  WORDS("-c", command, built("syncvm"), scratch_path("")));
        while (poll(&reader, 1, -1) != 1) /* Until the write has begun. */
            continue;
        cr_assert_eq(write(keyboard, "\n", 1), 1);
        child = child_wait(child);
        cr_assert_eq(child.status, cases[i].status, "%s: %s", cases[i].ending, child.errors);
        close(keyboard);
        close(reader.fd);
    }
}

/* Files that are written */

static const char *make_folder_with_old_file(const char *name)
{
    mkdir(scratch_path("out"), 0700);
    return scratch_text(text_of("out/%s", name), "old");
}

/* Checks the file's contents and that its folder holds nothing else, and removes both. */
static void check_alone(const char *path, const char *contents)
{
    cr_assert_str_eq(read_file(path), contents);
    cr_assert(unlink(path) == 0 && rmdir(scratch_path("out")) == 0, "a file was left behind");
}

/* Under `make coverage`, the limit would cut the counters' files short too, so none is written. */
Test(faults, a_write_that_fails_half_way_leaves_the_old_file_and_no_other)
{
    static const struct {
        const char *name, *command;
        int status;
    } cases[] = {{"a.sbc", "build -o", 2},
                 {"a.json", "run --trace", 1},
                 {"a.html", "explore --time=0.01 --trace", 1}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *path = make_folder_with_old_file(cases[i].name);
        check(shell(text_of(
                  "ulimit -f 1; GCOV_PREFIX=/dev/null $0 %s '%s' examples/handover.cs >/dev/null",
                  cases[i].command, path)),
              cases[i].status, "File too large");
        check_alone(path, "old");
    }
}

static int signal_to_send;

static void send_signal(int unused)
{
    (void)unused;
    raise(signal_to_send);
}

/* A limit on the size of files stops the write after two bytes, with SIGXFSZ. Its handler raises
 * the signal under test. Returns the path of the file that was being replaced. */
static const char *die_in_mid_write(int number)
{
    const char *path = make_folder_with_old_file("a.sbc");
    pid_t writer = fork();
    if (writer == 0) {
        signal_to_send = number;
        signal(number, SIG_DFL);
        signal(SIGXFSZ, send_signal);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){2, 2});
        output_replace_file(path, span_of("a new module"));
        _exit(0);
    }
    int status;
    cr_assert_eq(waitpid(writer, &status, 0), writer);
    cr_assert(WIFSIGNALED(status) && WTERMSIG(status) == number);
    return path;
}

Test(faults, a_signal_in_the_middle_of_a_write_leaves_the_old_file_and_no_other)
{
    check_alone(die_in_mid_write(SIGINT), "old");
    check_alone(die_in_mid_write(SIGTERM), "old");
    check_alone(die_in_mid_write(SIGHUP), "old");
}

Test(faults, sigkill_in_the_middle_of_a_write_leaves_the_old_file_whole)
{
    cr_assert_str_eq(read_file(die_in_mid_write(SIGKILL)), "old");
}

static Child build_to(const char *path)
{
    return run_syncvm("build", scratch_script(HELLO), "-o", path);
}

static void check_built(const char *path, const char *lands_in)
{
    check(build_to(path), 0, "");
    cr_assert_str_eq(run_syncvm(lands_in).output, "hello\n");
}

Test(faults, an_output_keeps_its_links_and_its_mode)
{
    umask(022);
    struct stat file;
    const char *module = scratch_path("module.sbc");
    cr_assert(!symlink("module.sbc", scratch_path("near")) &&
              !symlink(scratch_path("near"), scratch_path("far")));
    check_built(scratch_path("far"), module); /* The links lead to nothing yet. */
    cr_assert(stat(module, &file) == 0 && (file.st_mode & 0777) == 0644);

    cr_assert_eq(chmod(scratch_text("module.sbc", "old"), 0770), 0);
    check_built(scratch_path("far"), module);
    cr_assert(stat(module, &file) == 0 && (file.st_mode & 0777) == 0770);

    const char *longest = scratch_path(text_repeated("n", 255));
    check_built(longest, longest);
}

Test(faults, standard_output_is_written_to_and_not_replaced)
{
    const char *log = scratch_text("log", "earlier\n");
    scratch_script(HELLO);
    check(shell("$0 build \"$1/script.sasm\" -o /dev/stdout >>\"$1/log\""), 0, "");
    assert_contains(read_file(log), "earlier\n\x89SBC");
    cr_assert_str_eq(shell("$0 build \"$1/script.sasm\" -o /dev/stdout | $0 /dev/stdin").output,
                     "hello\n");
}

Test(faults, an_output_that_is_a_folder_a_loop_or_the_input_is_refused)
{
    const char *script = scratch_script(HELLO);
    cr_assert(!mkdir(scratch_path("folder.json"), 0700) &&
              !symlink("loop.json", scratch_path("loop.json")) &&
              !symlink("no/such", scratch_path("astray.json")) &&
              !symlink(script, scratch_path("input.json")));
    static const char *const cases[][2] = {{"folder.json", "Is a directory"},
                                           {"loop.json", "symbolic links"},
                                           {"astray.json", "No such file"},
                                           {"input.json", "would overwrite"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *path = scratch_path(cases[i][0]);
        check(build_to(path), 2, cases[i][1]);
        Child child = run_syncvm("run", text_of("--trace=%s", path), script);
        check(child, 2, cases[i][1]);
        cr_assert_str_empty(child.output, "it is refused before the run");
        cr_assert_str_eq(read_file(script), HELLO);
    }
}

/* Descriptors, threads and memory */

/* With AVX-512, memmove copies through registers that no other code overwrites. */
Test(faults, the_first_collection_frees_garbage_that_was_just_copied)
{
    need_real_collector();
    const char *program = scratch_text(
        "a.cs", "var weak = new WeakReference[100];\n"
                "void Make() { var a = new object[100];\n"
                "    for (int i = 0; i < 100; i++) weak[i] = new WeakReference(a[i] = new());\n"
                "    Array.Copy(a, new object[100], 100); a.Clone(); }\n"
                "Make(); GC.Collect(); return weak.Count(each => each.IsAlive);");
    Child child = run_syncvm(program);
    cr_assert_str_empty(child.errors);
    cr_assert_lt(child.status, 10, "%d of 100 are alive", child.status);
}

Test(faults, each_command_works_with_few_descriptors_or_says_that_they_ran_out)
{
    need_real_collector(); /* A sanitizer needs some of its own. */
    const char *script = scratch_script(HELLO);
    const char *trace = text_of("--trace=%s", scratch_path("a.json"));
    const char *const *commands[] = {WORDS(script),
                                     WORDS(NULL),
                                     WORDS("debug", script),
                                     WORDS(trace, script),
                                     WORDS("explore", trace, script),
                                     WORDS("build", script, "-o", scratch_path("a.sbc"))};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        for (int limit = 4; limit <= 6; limit++) {
            Child child = run_under((Conditions){.descriptor_limit = limit}, commands[i]);
            bool is_explained = child.status <= 2 && (strstr(child.errors, "descriptors") ||
                                                      strstr(child.errors, "Too many open files"));
            cr_assert(child.status == 0 || (is_explained && limit < 6), "%zu with %d: %d: %s", i,
                      limit, child.status, child.errors);
        }
    }
}

#ifdef __linux__
Test(faults, a_trace_is_saved_though_the_program_has_used_every_descriptor)
{
    need_real_collector();
    const char *program = scratch_text(
        "a.cs", "var all = new List<object>();\n"
                "for (;;) { var gate = new object(); all.Add(gate); Monitor.Enter(gate);\n"
                "    var t = new Thread(() => Monitor.TryEnter(gate, 1)); t.Start(); t.Join(); }");
    const char *trace = scratch_path("a.json");
    check(run_under((Conditions){.descriptor_limit = 10},
                    WORDS("--event=eventfd", "--no-attach", "--spin=0",
                          text_of("--trace=%s", trace), program)),
          1, "OutOfMemoryException");
    assert_contains(read_file(trace), "exit status 1");
}

Test(faults, a_program_that_could_not_answer_a_debugger_does_not_listen_for_one)
{
    need_real_collector();
    for (int limit = 6; limit <= 7; limit++) {
        Child program =
            child_start((Conditions){.descriptor_limit = limit}, WORDS("examples/contention.sasm"));
        child_await_text(&program, program.output_path, "rival sleeps");
        Child debugger = run_syncvm("attach", text_of("%d", (int)program.pid), "-c", "~");
        check(debugger, limit == 6 ? 2 : 0, limit == 6 ? "no syncvm of yours listens" : "");
        child_stop(program);
    }
}

Test(faults, with_no_threads_what_needs_one_says_so_and_the_rest_works)
{
    need_real_collector(); /* The leak checker is a thread. */
    Conditions alone = {.has_no_threads = true};
    if (run_under(alone, WORDS("dis", DEADLOCK)).status != 0)
        cr_skip_test("an ordinary user cannot run syncvm from here");
    check(run_under(alone, WORDS("run", DEADLOCK)), 1, "refused to start another thread");
    check(run_under(alone, WORDS("debug", DEADLOCK)), 1, "refused to start another thread");
    check(run_under(alone, WORDS(NULL)), 1, "threads have run out");
    assert_contains(run_under(alone, WORDS("explore", DEADLOCK)).output, "Found a deadlock");

    cr_assert_eq(chmod(scratch_path(""), 0777), 0);
    check(run_under(alone, WORDS(text_of("--trace=%s", scratch_path("a.json")), DEADLOCK)), 2,
          "refused to start a thread");
}

/* Each limit makes memory run out at a different point: starting up, compiling or running. */
Test(faults, however_little_memory_there_is_nothing_crashes_or_fails_in_silence)
{
    need_real_collector();
    const char *lines =
        scratch_text("a.cs", "Console.Write(6 * 7);\nnew Thread(() => { }).Start();\n");
    int successes = 0;
    int failures = 0;
    for (int kilobytes = 1000; kilobytes <= 8000; kilobytes += kilobytes < 4000 ? 100 : 1000) {
        for (const char *const *way = WORDS("run", "--csharp <"); *way; way++) {
            Child child = shell(
                text_of("ulimit -d %d; GC_MARKERS=1 exec $0 %s '%s'", kilobytes, *way, lines));
            bool has_worked = child.status == 0 && strncmp(child.output, "42", 2) == 0;
            cr_assert(has_worked || (child.status < 128 && *child.errors), "%s in %d KB: %d: %s",
                      *way, kilobytes, child.status, child.errors);
            successes += has_worked;
            failures += !has_worked;
        }
    }
    cr_assert(successes > 0 && failures > 0);
}
#endif
