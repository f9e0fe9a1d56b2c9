/* waits_test.c: every tool tells of semaphores, tasks and async methods as the program wrote them.
 */
#include "tests/support.h"

SUITE(waits);

static const char semaphore_cycle[] =
    "SemaphoreSlim files = new SemaphoreSlim(1, 1), index = new SemaphoreSlim(1);\n"
    "var both = new Barrier(2);\n"
    "new Thread(() => { files.Wait(); both.SignalAndWait(); index.Wait(); }).Start();\n"
    "index.Wait(); both.SignalAndWait(); files.Wait();\n";

static const char stuck_awaits[] =
    "var ready = new TaskCompletionSource<int>();\n"
    "var db = new SemaphoreSlim(0, 2);\n"
    "await Shop.Both(ready, db);\n"
    "class Shop {\n"
    "    static async Task<int> Load(Task<int> task) { await Task.Yield();\n"
    "        return await task; }\n"
    "    static async Task Query(SemaphoreSlim db) => await db.WaitAsync();\n"
    "    public static async Task Both(TaskCompletionSource<int> ready, SemaphoreSlim db) =>\n"
    "        await Task.WhenAll(Load(ready.Task), Task.Delay(1), Query(db));\n"
    "}\n";

static const char starved_pool[] =
    "ThreadPool.SetMinThreads(1, 1); ThreadPool.SetMaxThreads(1, 1);\n"
    "ManualResetEventSlim go = new(), started = new();\n"
    "void Block() { started.Set(); go.Wait(); }\n"
    "void Free() => go.Set();\n"
    "async Task Later() => await Task.Yield();\n"
    "Task.Run(Block); started.Wait();\n"
    "ThreadPool.QueueUserWorkItem(_ => go.Set()); Later();\n"
    "Task.Run(Free).Wait();\n";

static const char *report_of(const char *source)
{
    Child child = run_syncvm(scratch_text("a.cs", source));
    cr_assert_eq(child.status, STATUS_DEADLOCK, "%s", child.errors);
    cr_assert_null(strstr(child.errors, "pulse"), "%s", child.errors);
    return child.errors;
}

static const char *debugged(const char *source, const char *commands)
{
    return run_syncvm("debug", scratch_text("a.cs", source), "-c", commands).output;
}

Test(waits, a_cycle_of_semaphores_is_told_as_one)
{
    const char *const *told = WORDS("thread 1 (main) -> the semaphore `files` -> thread 2",
                                    "-> the semaphore `index` -> thread 1");
    const char *report = report_of(semaphore_cycle);
    assert_in_order(report, WORDS("waits for the semaphore `files` (0 of 1 free), held by thread 2",
                                  "waits for the semaphore `index` (0 free), held by thread 1"));
    assert_in_order(report, told);
    const char *output = debugged(semaphore_cycle, "g; !threads; !dlk");
    assert_in_order(output, WORDS("ThreadCount", "main: waits for the semaphore `files`",
                                  "*DEADLOCK DETECTED*\n", told[0], "1 deadlock detected"));
}

Test(waits, a_binary_module_is_told_of_alike)
{
    const char *binary = scratch_path("a.sbc");
    cr_assert_eq(run_syncvm("build", scratch_text("a.cs", stuck_awaits), "-o", binary).status, 0);
    cr_assert_str_eq(run_syncvm(binary).errors, report_of(stuck_awaits));
}

Test(waits, each_primitive_is_named_with_its_state_and_its_holders)
{
    const char *report = report_of(
        "var gate = new Lock(); var mutex = new Mutex(); var shared = new ReaderWriterLockSlim();\n"
        "var signal = new AutoResetEvent(false); var count = new CountdownEvent(3);\n"
        "var barrier = new Barrier(2); var slots = new Semaphore(0, 2);\n"
        "var items = new System.Collections.Concurrent.BlockingCollection<int>();\n"
        "void Go(ThreadStart body) => new Thread(body).Start();\n"
        "gate.Enter(); mutex.WaitOne(); shared.EnterReadLock(); Monitor.Enter(Console.Out);\n"
        "Go(() => { lock (gate) { } }); Go(() => mutex.WaitOne()); Go(shared.EnterWriteLock);\n"
        "Go(() => signal.WaitOne()); Go(() => count.Wait()); Go(() => barrier.SignalAndWait());\n"
        "Go(() => slots.WaitOne()); Go(() => items.Take()); Go(() => Console.WriteLine(1));\n"
        "Go(() => WaitHandle.WaitAny([signal, mutex]));\n"
        "Task.Run(() => { lock (gate) { } }).Wait();\n");
    assert_contains(report, "holds the lock `gate`");
    assert_in_order(
        report, WORDS("waits for a task (Running), running on thread 12",
                      "waits to enter the lock `gate`, held by thread 1",
                      "waits for the mutex `mutex`, held by thread 1",
                      "waits for the reader-writer lock `shared`, held by thread 1",
                      "waits for the event `signal`", "waits for the countdown `count` (3 to go)",
                      "waits for the barrier `barrier` (1 of 2 arrived)",
                      "waits for the semaphore `slots` (0 of 2 free)",
                      "waits for the blocking collection `items` (0 items)",
                      "waits to enter Console.Out (", "waits for a set of wait handles",
                      "which waits for the event `signal`", "and for the mutex `mutex`",
                      "thread 1 (main) -> a task -> thread 12", "-> the lock `gate` ->"));
}

Test(waits, a_cycle_is_found_through_any_of_several_readers)
{
    assert_contains(
        report_of(
            "var shared = new ReaderWriterLockSlim(); var gate = new object();\n"
            "var read = new SemaphoreSlim(0); var never = new SemaphoreSlim(0);\n"
            "void Go(Action then) {\n"
            "    new Thread(() => { shared.EnterReadLock(); read.Release(); then(); }).Start();\n"
            "    read.Wait(); }\n"
            "Monitor.Enter(gate);\n"
            "Go(never.Wait); Go(() => Monitor.Enter(gate)); Go(never.Wait);\n"
            "shared.EnterWriteLock();\n"),
        "thread 1 (main) -> the reader-writer lock `shared` -> thread 3");
}

Test(waits, a_stuck_await_is_followed_through_its_async_methods)
{
    const char *report = report_of(stuck_awaits);
    assert_in_order(report, WORDS("waits for the async method Program.Main (at ", "a.cs:3)",
                                  "which awaits the async method Shop.Both", "a.cs:9)",
                                  "the async method Shop.Load", "a.cs:6)",
                                  "which awaits the task `ready.Task` (WaitingForActivation)",
                                  "and for the async method Shop.Query", "a.cs:7)",
                                  "which awaits the semaphore `db` (0 of 2 free)"));
    cr_assert(!strstr(report, ".NET") && !strstr(report, "<library>"), "%s", report);
}

Test(waits, a_chain_of_awaits_stops_at_a_cycle_and_has_a_limit)
{
    const char *cycle = "Task a = null, b = null; var start = new TaskCompletionSource();\n"
                        "async Task A() { await start.Task; await b; }\n"
                        "async Task B() { await start.Task; await a; }\n"
                        "a = A(); b = B(); start.SetResult(); await a;\n";
    assert_in_order(report_of(cycle), WORDS("Main.A", "Main.B", "Main.A", ", as above"));
    assert_in_order(debugged(cycle, "g; !dumpasync"), WORDS("STACK 1", "Main.B [", "Main.A ["));
    const char *deep = report_of("async Task Down(int n) { await (n == 0 ? new "
                                 "TaskCompletionSource().Task : Down(n - 1)); }\n"
                                 "await Down(500);\n");
    assert_contains(deep, "... and more");
    cr_assert_lt(count_of(deep, "\n"), 60);
}

Test(waits, a_report_names_a_failure_only_if_it_is_unobserved)
{
    const char *report =
        report_of("var seen = Task.Run(() => { throw new FormatException(); });\n"
                  "try { seen.Wait(); } catch (AggregateException) { }\n"
                  "var done = new ManualResetEventSlim(); string name = null;\n"
                  "Task.Run(() => { Console.WriteLine(name.Length); done.Set(); });\n"
                  "done.Wait();\n");
    assert_in_order(report, WORDS("the event `done`", "nothing has observed its exception",
                                  "System.NullReferenceException", "a.cs:4)"));
    cr_assert_null(strstr(report, "FormatException"), "%s", report);
}

Test(waits, a_starved_pool_is_reported_with_its_queue)
{
    assert_contains(report_of(starved_pool),
                    "at its maximum, so its queue cannot move (threads: 1 of 1, jobs queued: 3)");
    assert_in_order(debugged(starved_pool, "!threadpool; g; !threadpool"),
                    WORDS("has not used the thread pool", "Workers Total:    1",
                          "Workers Running:  1", "Workers Idle:     0", "Worker Min Limit: 1",
                          "Worker Max Limit: 1",
                          "runs the task Program.Main.Block, and waits for the event `go`",
                          "Queued work items: 3", "the callback Program.Main.lambda",
                          "the async method Program.Main.Later", "the task Program.Main.Free"));
}

/* The first two jobs go into the queue. The pool is then known to be busy, so it opens its inbox.
 */
Test(waits, threadpool_lists_the_jobs_in_the_inbox_after_those_in_the_queue)
{
    const char *busy_pool = "ThreadPool.SetMinThreads(1, 1);\n"
                            "var started = new ManualResetEventSlim();\n"
                            "void Block() { started.Set(); Thread.Sleep(-1); }\n"
                            "void A() => Block(); void B() => Block(); void C() => Block();\n"
                            "void D() => Block(); void Look() { }\n"
                            "Task.Run(Block); started.Wait();\n"
                            "Task.Run(A); Task.Run(B); Task.Run(C); Task.Run(D); Look();\n";
    const char *path = scratch_text("a.cs", busy_pool);
    assert_in_order(run_syncvm("debug", "--seed=1", path, "-c", "bp Look; g; !threadpool").output,
                    WORDS("Queued work items: 4", "Main.A\n", "Main.B\n", "Main.C\n", "Main.D\n"));
}

Test(waits, dumpasync_shows_each_method_above_the_one_that_awaits_it)
{
    const char *output =
        debugged(stuck_awaits, "g; !dumpasync; !dumpasync -stat; !threads; !clrstack");
    assert_in_order(output, WORDS("STACK 1", "the task `ready.Task`", "(1) Shop.Load [", "a.cs:6]",
                                  "(0) Shop.Both [", "(0) Program.Main [", "STACK 2",
                                  "the semaphore `db`", "(0) Shop.Query [", "Count Method",
                                  " 1 Shop.Both\n", ".NET TP Worker: is idle",
                                  "The thread waits for the async method Program.Main"));
    assert_contains(debugged(semaphore_cycle, "!dumpasync"), "No async method is under way.");
}

static const char two_awaits[] = "async Task<int> Load(int n)\n"
                                 "{\n"
                                 "    int a = n + 1;\n"
                                 "    await Task.Delay(10);\n"
                                 "    a *= 2;\n"
                                 "    await Task.Yield();\n"
                                 "    return 8 / (a - 4);\n"
                                 "}\n"
                                 "await Load(0);\n"
                                 "await Load(1);\n";

Test(waits, a_step_follows_an_async_method_across_its_awaits)
{
    const char *output = debugged(two_awaits, "bp Load; g; p; p; !clrstack -l; p; p; g");
    assert_in_order(output, WORDS("a.cs:9)", "Breakpoint 0 hit", "a.cs:3)", "a.cs:4)",
                                  "(.NET TP Worker) in Program.Main.Load", "a.cs:5)",
                                  "Program.Main.Load() [", ") = 1\n", "a.cs:6)", "a.cs:7)",
                                  "Breakpoint 0 hit", "a.cs:3)"));
    cr_assert_eq(count_of(output, "Breakpoint 0 hit"), 2, "%s", output);
    cr_assert(!strstr(output, "<library>") && !strstr(output, "header of"), "%s", output);
    assert_in_order(debugged(two_awaits, "bp Load; g; gu"),
                    WORDS("a.cs:3)", "Main.Load (", "a.cs:7)"));
}

Test(waits, an_async_methods_exception_is_traced_without_the_library)
{
    const char *errors = run_syncvm(scratch_text("a.cs", two_awaits)).errors;
    assert_in_order(errors, WORDS("DivideByZeroException", "at Program.Main.Load (", "a.cs:7)"));
    cr_assert(!strstr(errors, "<library>") && !strstr(errors, "thrown again"), "%s", errors);
}

Test(waits, the_repl_narrates_them_and_keeps_its_idle_pool)
{
    Child child = child_fed("var db = new SemaphoreSlim(1, 1);\ndb.Wait();\n:thread b\ndb.Wait();\n"
                            ":thread main\ndb.Release();\n"
                            "async Task Load() { await db.WaitAsync(); }\nvar task = Load();\n"
                            "!dumpasync\nawait Task.Run(() => 6 * 7)\n!threadpool\n",
                            WORDS("--csharp"));
    const char *all = text_of("%s%s", child.errors, child.output);
    assert_in_order(all, WORDS("b is asleep, waiting for the semaphore `db`",
                               "it waits for the semaphore `db` (0 of 1 free), held by thread 1",
                               "main woke b"));
    assert_in_order(all, WORDS("STACK 1", "(0) Load [", "42", "Workers Total:    1"));
    cr_assert_null(strstr(all, "pulse"), "%s", all);
    child = child_fed(
        "await Task.Run(() => 1)\nThread.Sleep(200);\n:stop\nawait Task.Run(() => 6 * 7)\n",
        WORDS("--csharp"));
    assert_contains(child.output, "42");
}

Test(waits, explores_table_says_what_a_pool_thread_runs)
{
    const char *path =
        scratch_text("a.cs", "var done = new ManualResetEventSlim(); string name = null;\n"
                             "Task.Run(() => { Console.WriteLine(name.Length); done.Set(); });\n"
                             "name = \"job\";\ndone.Wait();\n");
    assert_in_order(run_syncvm("explore", "--all-steps", path).output,
                    WORDS("runs the task Program.Main.lambda", "reads name = null", "is idle",
                          "waits for the event `done`", "NullReferenceException"));
    assert_in_order(
        run_syncvm("explore", path).output,
        WORDS("reads name = null", "writes name = \"job\"", "waits for the event `done`"));
}

Test(waits, explores_table_says_what_an_async_method_awaits)
{
    const char *path = scratch_text("a.cs", "var db = new SemaphoreSlim(0);\n"
                                            "await Task.Run(async () => await db.WaitAsync());\n");
    assert_in_order(run_syncvm("explore", path).output,
                    WORDS("    awaits the semaphore `db`\n", "syncvm: deadlock"));
}

Test(waits, a_method_whose_context_never_runs_it_is_ready_to_resume)
{
    assert_contains(
        report_of("SynchronizationContext.SetSynchronizationContext(new Deaf());\n"
                  "async Task Load() => await Task.Delay(200);\n"
                  "Load().Wait();\n"
                  "class Deaf : SynchronizationContext {\n"
                  "    public override void Post(SendOrPostCallback d, object o) { } }\n"),
        "a.cs:2, ready to resume)");
}

Test(waits, a_trace_has_a_span_for_each_job)
{
    const char *trace = scratch_path("a.json");
    const char *path = scratch_text("a.cs", "var db = new SemaphoreSlim(0);\n"
                                            "void Load() { Thread.Sleep(5); db.Release(); }\n"
                                            "async Task Save() { await Task.Delay(5); }\n"
                                            "Task.Run(Load); db.Wait(); Save().Wait();\n");
    cr_assert_eq(run_syncvm("--seed=1", text_of("--trace=%s", trace), path).status, 0);
    const char *json = read_file(trace);
    assert_contains(json, "\"running: the task Program.Main.Load\"");
    assert_contains(json, "\"running: the async method Program.Main.Save\"");
    assert_contains(json, "\"waiting: db\"");
}
