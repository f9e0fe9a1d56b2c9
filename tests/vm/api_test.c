/* api_test.c: syncvm.h, used as an embedder would. */
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

#include "sync/host.h"
#include "tests/support.h"
#include "vm/syncvm.h"

#include <criterion/redirect.h> /* It must follow criterion.h. */

static syncvm *vm;
static Buffer streams[2];
static int status;

static bool capture(void *context, syncvm_stream stream, const char *text, size_t length)
{
    buffer_add((Buffer *)context + stream, text, length);
    return true;
}

static void create(void)
{
    test_start();
    vm = syncvm_create();
    syncvm_set_output(vm, capture, streams);
}

TestSuite(api, .init = create, .fini = test_finish, .timeout = TEST_TIMEOUT_SECONDS);

static bool load(const char *script)
{
    return syncvm_load(vm, "script.sasm", script, strlen(script));
}

static bool run(const char *script)
{
    cr_assert(load(script), "%s", syncvm_error(vm));
    return syncvm_run(vm, &status);
}

static const char *output(void)
{
    return text_kept(&streams[SYNCVM_OUTPUT]);
}

Test(api, there_is_one_runtime_at_a_time)
{
    cr_assert_null(syncvm_create());
    syncvm_destroy(vm);
    cr_assert_not_null(vm = syncvm_create());
}

static const char *note_spin_rounds(void *rounds, const syncvm_value *arguments,
                                    syncvm_value *result)
{
    (void)arguments, (void)result;
    *(uint32_t *)rounds = host.spin_rounds;
    return NULL;
}

Test(api, a_run_has_the_spin_that_was_set_last)
{
    uint32_t seen = UINT32_MAX;
    cr_assert(syncvm_register_native(vm, "Note", "void()", note_spin_rounds, &seen));
    for (uint32_t rounds = 0; rounds <= 100; rounds += 100) {
        syncvm_set_spin(vm, rounds);
        cr_assert(run(".native void Note()\n.method void main()\ncall Note\n.end"));
        cr_assert_eq(seen, host_spin_rounds(rounds));
    }
}

Test(api, each_run_starts_afresh_and_a_bad_load_keeps_the_last_program)
{
    cr_assert(!syncvm_run(vm, &status) && status == 2);
    cr_assert(run(".static int n\n.method int main()\nldsfld n\nldc 3\nadd\ndup\nstsfld "
                  "n\ndup\nprint\n.end"));
    cr_assert(status == 3 && !*syncvm_error(vm));

    cr_assert(!load(".method void main()\n  monentr\n.end"));
    cr_assert_str_eq(syncvm_error(vm), "script.sasm:2:3: error: unknown instruction 'monentr'; did "
                                       "you mean 'monenter'?\n  monentr\n  ^\n");
    cr_assert(!syncvm_load_file(vm, "no-such.sasm") && !syncvm_load(vm, "empty", NULL, 0));
    cr_assert(syncvm_run(vm, NULL));
    cr_assert_str_eq(output(), "3\n3\n");
}

Test(api, a_failure_stops_every_thread_and_comes_back_as_the_error)
{
    cr_assert(!run(".method void spin()\na: br a\n.end\n.method void main()\nspawn "
                   "spin\npop\nldnull\nthrow\n.end"));
    cr_assert_eq(status, 1);
    assert_in_order(syncvm_error(vm), WORDS("NullReferenceException", "at main (script.sasm:8)"));
    cr_assert_str_eq(buffer_text(&streams[SYNCVM_DIAGNOSTICS]), syncvm_error(vm));

    cr_assert(syncvm_load_file(vm, "examples/deadlock.sasm") && !syncvm_run(vm, &status) &&
              status == 3);
    assert_contains(syncvm_error(vm), "holds paper");
}

Test(api, prints_nothing_and_opens_no_socket_unless_asked)
{
    const char *sockets = scratch_path(text_of("syncvm-%u", (unsigned)geteuid()));
    cr_redirect_stdout();
    cr_redirect_stderr();
    syncvm_set_output(vm, NULL, NULL);
    syncvm_set_max_heap(vm, 1);
    cr_assert(!run(".method void main()\nldc 1\nprint\nldc 100000000\nnewarr long\npop\n.end"));
    assert_contains(syncvm_error(vm), "OutOfMemoryException");
    cr_assert_stdout_eq_str("");
    cr_assert_stderr_eq_str("");
    cr_assert_neq(access(sockets, F_OK), 0);
}

static const char *describe(void *context, const syncvm_value *arguments, syncvm_value *result)
{
    if (!arguments[0].as_string)
        return "no name: 100%s";
    result->as_string =
        text_of("%s %s %d %lld %g %d %c", (const char *)context, arguments[0].as_string,
                arguments[1].as_int, (long long)arguments[2].as_long, arguments[3].as_double,
                arguments[4].as_bool, arguments[5].as_char);
    return NULL;
}

static const char *negate(void *context, const syncvm_value *arguments, syncvm_value *result)
{
    (void)context;
    result->as_int = -arguments[0].as_int;
    return NULL;
}

#define NATIVES                                                                                \
    ".native string describe(string s, int i, long l, double d, bool b, char c)\n.native int " \
    "negate(int n)\n"
#define REST \
    "ldc 5\ncall negate\nldc 5000000000L\nldc 0.5\nldc true\nldc 'x'\ncall describe\nprint\n"

Test(api, a_native_gets_and_gives_every_type_and_can_throw)
{
    const char *script =
        NATIVES ".method void main()\nldc \"שלום\"\n" REST ".try\nldnull\n" REST
                ".catch InvalidOperationException\nldfld Exception.Message\nprint\n.end\n.end";
    cr_assert(!run(script) && status == 2);
    assert_contains(syncvm_error(vm),
                    "script.sasm:1:16: error: the .native 'describe' is not registered");

    cr_assert(syncvm_register_native(
        vm, "describe", "string(string, int, long, double, bool, char)", describe, "got"));
    cr_assert(syncvm_register_native(vm, "negate", "int(int)", negate, NULL));
    cr_assert(!syncvm_register_native(vm, "negate", "int(int)", negate, NULL));
    cr_assert(run(script), "%s", syncvm_error(vm));
    const char *expected = "got שלום -5 5000000000 0.5 1 x\nno name: 100%s\n";
    cr_assert_str_eq(output(), expected);

    const char *module = scratch_path("natives.sbc");
    cr_assert_eq(run_syncvm("build", scratch_script(script), "-o", module).status, 0);
    cr_assert(syncvm_load_file(vm, module) && syncvm_run(vm, NULL) &&
              run(run_syncvm("dis", module).output));
    cr_assert_str_eq(output(), text_repeated(expected, 2));

    cr_assert(!run(".native string negate(int n)\n.method void main()\n.end"));
    assert_contains(syncvm_error(vm), "declared as string(int), but registered as int(int)");
}

/* A sync manager whose events are never set, and whose every wait is its own kind of answer. */

static struct {
    syncvm_cookie cookie;
    int created, destroyed, waits;
    uint32_t owner, waiter;
    bool gives_no_event;
} seen;

static void *create_event(void *context, syncvm_cookie cookie)
{
    seen.cookie = cookie;
    seen.created += !seen.gives_no_event;
    return seen.gives_no_event ? NULL : context;
}

static void destroy_event(void *context, void *event)
{
    seen.destroyed += event == context;
}

static void ignore(void *context, void *event)
{
    (void)context;
    (void)event;
}

static syncvm_wait_result wait_and_give_up(void *context, void *event, int32_t timeout_ms,
                                           const syncvm_wait *wait)
{
    (void)context;
    (void)event;
    seen.owner = syncvm_monitor_owner(seen.cookie);
    seen.waiter = syncvm_wait_thread(wait);
    cr_assert(timeout_ms == -1 && !syncvm_wait_is_alerted(wait));
    usleep(10 * 1000); /* Every thread now waits, which the runtime must not call a deadlock. */
    return ++seen.waits < 3 ? SYNCVM_WAIT_ALERTED : SYNCVM_WAIT_DEADLOCK;
}

#define CONTENDS                                                                                \
    ".method void other()\n.try\nldc \"A\"\nmonenter\n.catch "                                  \
    "Exception\ntypename\nprint\n.end\n.end\n"                                                  \
    ".method void main()\nldc \"B\"\nmonenter\nldc \"A\"\n.lock\nspawn other\njoin\n.end\nldc " \
    "\"A\"\nldc 0\nmontryenter\nprint\n.end"

Test(api, a_sync_manager_gets_a_cookie_can_ask_its_owner_and_can_pick_a_victim)
{
    syncvm_sync_manager manager = {&seen,  create_event,     destroy_event,
                                   ignore, wait_and_give_up, NULL};
    cr_assert(!syncvm_set_sync_manager(vm, &manager));
    manager.alert = ignore;
    cr_assert(syncvm_set_sync_manager(vm, &manager));
    cr_assert(run(CONTENDS), "%s", syncvm_error(vm));
    cr_assert_str_eq(output(), "InvalidOperationException\nTrue\n");
    cr_assert(seen.created == 1 && seen.destroyed == 1 && seen.owner == 1 && seen.waiter == 2 &&
              seen.waits == 3);

    seen.gives_no_event = true;
    cr_assert(run(CONTENDS));
    cr_assert_str_eq(output(), "OutOfMemoryException\nTrue\n");

    cr_assert(syncvm_set_sync_manager(vm, NULL) && !run(CONTENDS) && status == 3);
}

Test(api, runs_csharp_again_and_again_whatever_it_leaves_behind)
{
    const char *program = "new Thread(() => Thread.Sleep(-1)) { IsBackground = true }.Start();\n"
                          "for (int i = 0; i < 100; i++) new Mortal();\n"
                          "GC.Collect();\n"
                          "Console.Write(Console.ReadLine() ?? \"no input;\");\n"
                          "Environment.Exit(9);\n"
                          "class Mortal { ~Mortal() { Thread.Sleep(-1); } }\n";
    for (int round = 0; round < 3; round++) {
        cr_assert(syncvm_load(vm, "program.cs", program, strlen(program)), "%s", syncvm_error(vm));
        cr_assert(syncvm_run(vm, &status), "%s", syncvm_error(vm));
        cr_assert_eq(status, 9);
    }
    cr_assert_str_eq(output(), "no input;no input;no input;");
}

static bool run_csharp(const char *program)
{
    return syncvm_load(vm, "a.cs", program, strlen(program)) && syncvm_run(vm, &status);
}

/* How many megabytes a program can hold in arrays of that many bytes, up to 40. It makes nine dead
 * arrays for each that it keeps, so that the live ones are scattered over the heap. */
static int megabytes_held(size_t limit, int array_bytes)
{
    syncvm_set_max_heap(vm, limit);
    cr_assert(run_csharp(text_of(
                  "object[] list = null; int bytes = 0, size = %d;\n"
                  "try {\n"
                  "    for (int i = 0; bytes < 40000000; i++) {\n"
                  "        var array = new object[size / 8];\n"
                  "        if (i %% 10 == 0) { array[0] = list; list = array; bytes += size; }\n"
                  "    }\n"
                  "} catch (OutOfMemoryException) { }\n"
                  "return bytes / 1000000;",
                  array_bytes)),
              "%s", syncvm_error(vm));
    return status;
}

Test(api, a_lower_heap_limit_holds_after_a_run_that_has_grown_the_heap)
{
    need_real_collector();
    size_t limit = (size_t)4 * 1024 * 1024;
    cr_assert_eq(megabytes_held(0, 100000), 40);
    for (int array_bytes = 200; array_bytes <= 100000; array_bytes *= 500) {
        int held = megabytes_held(limit, array_bytes);
        cr_assert(held == 3, "%d MB, in arrays of %d bytes", held, array_bytes);
    }
    cr_assert_eq(megabytes_held(0, 100000), 40);
}

/* Returns `vm` if the run works, and leaves the thread's signals blocked. */
static void *collect_with_signals_blocked(void *unused)
{
    (void)unused;
    sigset_t before, after;
    sigfillset(&before);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_sigmask(SIG_BLOCK, NULL, &before);
    /* The spinning thread can be stopped for Boehm's own collections only by a signal. */
    bool is_well =
        run_csharp("new Thread(() => { for (;;) { } }) { IsBackground = true }.Start();\n"
                   "for (int i = 0; i < 300; i++) GC.KeepAlive(new int[25000]);");
    pthread_sigmask(SIG_BLOCK, NULL, &after);
    for (int number = 1; number < NSIG; number++)
        is_well &= sigismember(&before, number) == sigismember(&after, number);
    return is_well ? vm : NULL;
}

Test(api, a_host_may_block_every_signal_and_run_from_one_thread_after_another)
{
    for (int i = 0; i < 3; i++) {
        pthread_t worker;
        void *result;
        cr_assert_eq(pthread_create(&worker, NULL, collect_with_signals_blocked, NULL), 0);
        pthread_join(worker, &result);
        cr_assert_not_null(result, "run %d: %s", i, syncvm_error(vm));
    }
}
