/* reduction_test.c: the search's reductions must lose no outcome.
 *
 * Each test generates small programs, and searches each one twice: as usual, and with some or all
 * of the reductions turned off. The two searches must see the same set of outputs. The environment
 * variable SEED chooses other programs.
 */
#include "bytecode/load.h"
#include "tests/support.h"
#include "vm/tools/explore/explore.h"
#include "vm/tools/schedule/mix.h"

#define MOST_OUTCOMES     512
#define PROGRAMS_PER_TEST 10

SUITE(reduction);

/* Each leaves an int on the stack, which its thread adds to its output. `$` is replaced by the name
 * of a variable, and `#` by that of a lock. */
static const char *const operations[] = {
    "ldsfld $\n",
    "ldloc me\n stsfld $\n ldc 0\n",
    "ldsfld $\n ldc 1\n add\n dup\n stsfld $\n",
    "ldsflda $\n ldloc me\n atomicadd\n",
    "ldsflda $\n ldloc me\n ldc 0\n atomiccas\n",
    "ldsfld #\n stloc gate\n ldloc gate\n monenter\n ldsflda $\n ldloc me\n atomicswap\n"
    "ldloc gate\n monexit\n",
    "ldsfld #\n stloc gate\n ldloc gate\n monenter\n ldsfld $\n ldloc gate\n monexit\n",
    "ldsfld #\n dup\n ldc 0\n montryenter\n call release\n",
    "ldsfld #\n stloc gate\n ldloc gate\n monenter\n ldloc gate\n ldc 5\n monwait\n"
    "ldloc gate\n monexit\n call number\n",
    "ldsfld #\n stloc gate\n ldloc gate\n monenter\n ldloc gate\n monpulse\n ldloc gate\n"
    "monexit\n ldc 0\n",
    "ldsfld #\n hash\n ldc 7\n and\n",
    "ldc 1\n sleep\n ldsfld $\n",
    /* The last few are what tells the memory models apart. */
    "ldloc me\n stsfld x\n ldsfld y\n",
    "ldloc me\n stsfld y\n ldsfld x\n",
    "ldloc me\n stsfld x\n ldloc me\n stsfld y\n ldc 0\n",
    "ldsfld y\n ldc 3\n mul\n ldsfld x\n add\n",
    "ldsflda $\n ldloc me\n stvolatile\n ldc 0\n",
    "ldsflda $\n ldvolatile\n",
    "fence\n ldsfld $\n",
};

static const char helpers[] =
    ".static int x\n.static int y\n.static object a\n.static object b\n"
    ".method int number(bool yes)\n ldloc yes\n brtrue one\n ldc 0\n ret\n"
    "one: ldc 1\n ret\n.end\n"
    ".method int release(object gate, bool has)\n ldloc has\n brfalse no\n"
    " ldloc gate\n monexit\nno: ldloc has\n call number\n ret\n.end\n";

#define OPERATION_COUNT      (sizeof operations / sizeof *operations)
#define WEAK_OPERATION_COUNT 7u

static void add_operation(Buffer *text, uint64_t *random_state)
{
    uint64_t choices = random_below(random_state, 3) ? OPERATION_COUNT : WEAK_OPERATION_COUNT;
    const char *operation = operations[OPERATION_COUNT - 1 - random_below(random_state, choices)];
    const char *variable = random_below(random_state, 3) ? "x" : "y";
    const char *lock = random_below(random_state, 3) ? "a" : "b";
    for (const char *at = operation; *at; at++) {
        if (*at == '$' || *at == '#')
            buffer_add_text(text, *at == '$' ? variable : lock);
        else
            buffer_add_char(text, *at);
    }
    buffer_add_text(text, "ldloc seen\n ldc 10\n mul\n add\n stloc seen\n");
}

/* Main starts two threads, which may be identical. It may also do an operation between its two
 * joins, which breaks their symmetry. Each thread prints one line, with its id and all that it saw.
 */
static char *generate(uint64_t seed)
{
    uint64_t random_state = seed;
    Buffer text = {0};
    buffer_add_text(&text, helpers);
    static const char locals[] = ".local int seen\n.local object gate\n";
    static const char report[] = "threadid\n ldc \":\"\n concat\n ldloc seen\n concat\n print\n";
    for (int i = 0; i < 2; i++) {
        buffer_printf(&text, ".method void work%d(int me)\n%s", i, locals);
        add_operation(&text, &random_state);
        if (i == 0 && random_below(&random_state, 2))
            add_operation(&text, &random_state);
        buffer_printf(&text, "%s.end\n", report);
    }
    bool are_alike = random_below(&random_state, 3) == 0;
    buffer_printf(&text,
                  ".method void main()\n.local int me\n%s ldc 5\n stloc me\n"
                  "newobj object\n stsfld a\n newobj object\n stsfld b\n"
                  "ldc 1\n spawn work1\n ldc %d\n spawn work%d\n join\n",
                  locals, are_alike ? 1 : 2, are_alike);
    if (random_below(&random_state, 2))
        add_operation(&text, &random_state);
    buffer_printf(&text,
                  "join\n ldloc seen\n ldc 100\n mul\n ldsfld x\n add\n ldc 100\n mul\n"
                  "ldsfld y\n add\n stloc seen\n%s.end\n",
                  report);
    return text_kept(&text);
}

/* A write counts twice. */
static size_t count_actions(const char *source)
{
    static const char *const actions[] = {"stsfld ", "stvolatile", "sfld ", "atomic", "volatile",
                                          "\n mon",  "sleep",      "fence", "hash"};
    size_t count = 0;
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++)
        count += count_of(source, actions[i]);
    return count;
}

/* The orders that there are to try multiply with each action, and under weak memory much more so
 * with each write. So this takes the first program, of a series that the seed starts, that has few
 * enough. */
static char *generate_small(uint64_t seed, size_t most_actions)
{
    for (uint64_t attempt = 0;; attempt++) {
        char *source = generate(mix(seed, attempt));
        size_t from_first = count_actions(strstr(source, "void work0"));
        size_t from_second = count_actions(strstr(source, "void work1"));
        size_t in_main = count_actions(strstr(source, "void main"));
        bool are_alike = !strstr(source, "spawn work0");
        const size_t in_every_main = 6;
        if ((are_alike ? 2 * from_second - in_main : from_first) <= in_every_main + most_actions)
            return source;
    }
}

/* A sorted set. */
typedef struct {
    uint64_t hashes[MOST_OUTCOMES];
    size_t count;
} Outcomes;

/* An outcome is the sum of the lines' hashes, so the order of the lines does not count. */
static void note_outcome(void *context, Span output)
{
    Outcomes *outcomes = context;
    uint64_t sum = 0;
    for (uint64_t i = 0, line = 0; i < output.length; i++) {
        line = mix(line, (uint8_t)output.start[i]);
        sum += output.start[i] == '\n' ? line : 0;
        line = output.start[i] == '\n' ? 0 : line;
    }
    size_t at = 0;
    while (at < outcomes->count && outcomes->hashes[at] < sum)
        at++;
    if (at < outcomes->count && outcomes->hashes[at] == sum)
        return;
    cr_assert(outcomes->count < MOST_OUTCOMES);
    memmove(&outcomes->hashes[at + 1], &outcomes->hashes[at],
            (outcomes->count++ - at) * sizeof sum);
    outcomes->hashes[at] = sum;
}

/* The file's name says which language the source is in. */
static uint64_t search_all(const char *file, const char *source, ExploreOptions options,
                           Outcomes *found)
{
    Diagnostic error;
    Module *module = load_bytes(file, source, strlen(source), &error);
    cr_assert(module, "%s\n%s", error.message, source);
    options.seconds = TEST_TIMEOUT_SECONDS;
    options.context = found;
    options.on_output = note_outcome;
    Findings findings;
    cr_assert(explore(module, (RuntimeOptions){0}, &options, &findings));
    cr_assert(findings.is_complete, "%s\n%s", buffer_text(&findings.message), source);
    explore_close(&findings);
    return findings.schedules;
}

static void compare_searches(MemoryModel model)
{
    uint64_t first_seed = getenv("SEED") ? strtoull(getenv("SEED"), NULL, 10) : 0;
    uint64_t reduced_schedules = 0;
    uint64_t all_schedules = 0;
    size_t outcome_count = 0;
    for (uint64_t seed = first_seed; seed < first_seed + PROGRAMS_PER_TEST; seed++) {
        const char *source = generate_small(seed, model == MEMORY_SC ? 14 : 8);
        Outcomes reduced = {0};
        Outcomes all = {0};
        reduced_schedules +=
            search_all("a.sasm", source, (ExploreOptions){.model = model}, &reduced);
        all_schedules += search_all("a.sasm", source,
                                    (ExploreOptions){.model = model, .is_exhaustive = true}, &all);
        cr_assert(memcmp(&reduced, &all, sizeof all) == 0, "%zu outcomes, not %zu:\n%s",
                  reduced.count, all.count, source);
        outcome_count += all.count;
    }
    cr_assert_gt(outcome_count, PROGRAMS_PER_TEST);
    cr_assert_lt(reduced_schedules * 4, all_schedules);
}

Test(reduction, keeps_every_outcome_under_sc)
{
    compare_searches(MEMORY_SC);
}

Test(reduction, keeps_every_outcome_under_x86)
{
    compare_searches(MEMORY_X86);
}

Test(reduction, keeps_every_outcome_under_arm)
{
    compare_searches(MEMORY_ARM);
}

Test(reduction, is_incomplete_when_the_graph_is_full)
{
    Diagnostic error;
    const char *source = read_file("tests/vm/tools/explore/programs/three_counters.cs");
    Module *module = load_bytes("a.cs", source, strlen(source), &error);
    ExploreOptions options = {.seconds = TEST_TIMEOUT_SECONDS, .most_states = 50};
    Findings findings;
    cr_assert(module && explore(module, (RuntimeOptions){0}, &options, &findings));
    cr_assert(findings.has_filled_graph && !findings.is_complete && !findings.was_stopped);
    cr_assert_eq(findings.states, 50);
    explore_close(&findings);
}

/* A timed wait does not make a program one that polls. This one can time out before the pulse, get
 * the pulse, or time out and still see what the pulsing thread did under the lock. */
Test(reduction, keeps_every_outcome_of_a_timeout_against_a_pulse)
{
    const char *source = text_of(
        "%s.method void wait()\n ldsfld a\n monenter\n ldsfld x\n ldsfld a\n ldc 5\n monwait\n"
        " call number\n ldc 10\n mul\n add\n ldsfld x\n ldc 100\n mul\n add\n print\n"
        " ldsfld a\n monexit\n.end\n"
        ".method void main()\n newobj object\n stsfld a\n spawn wait\n ldsfld a\n monenter\n"
        " ldc 1\n stsfld x\n ldsfld a\n monpulse\n ldsfld a\n monexit\n join\n.end\n",
        helpers);
    Outcomes reduced = {0};
    Outcomes all = {0};
    search_all("a.sasm", source, (ExploreOptions){0}, &reduced);
    search_all("a.sasm", source, (ExploreOptions){.is_exhaustive = true}, &all);
    cr_assert_eq(all.count, 4); /* Those three, and a wait that starts after the pulse. */
    cr_assert(memcmp(&reduced, &all, sizeof all) == 0, "%zu outcomes", reduced.count);
}

/* The class library. Its methods have too many actions to try every order of, so each of these
 * tests turns off only the reduction that it is about. */

static const char declarations[] =
    "int x = 0, a = 0, b = 0, c = 0;\n"
    "var gate = new object();\n"
    "var signal = new AutoResetEvent(false);\n"
    "var permits = new SemaphoreSlim(1);\n"
    "var queue = new System.Collections.Concurrent.ConcurrentQueue<int>();\n"
    "Task inner = null;\n"
    "object console = Console.Out;\n"
    "int Bit(bool yes) => yes ? 1 : 0;\n"
    "int Id() => Environment.CurrentManagedThreadId;\n"
    "int Try(object o) { if (!Monitor.TryEnter(o)) return 0; Monitor.Exit(o); return 1; }\n";

static const char ending[] = "Console.WriteLine($\"{a} {b} {c} {x}\");\n"
                             "class Own { [ThreadStatic] public static int Count; }\n";

/* What two threads do, and what Main does meanwhile. */
typedef struct {
    const char *first, *second, *main;
} Scenario;

static void expect_same_outcomes(const char *usual, const char *unreduced, ExploreOptions options)
{
    Outcomes reduced = {0};
    Outcomes all = {0};
    search_all("a.cs", usual, (ExploreOptions){0}, &reduced);
    search_all("a.cs", unreduced, options, &all);
    cr_assert(memcmp(&reduced, &all, sizeof all) == 0, "%zu outcomes, not %zu:\n%s", reduced.count,
              all.count, usual);
    cr_assert_gt(all.count, 1, "%s", usual);
}

static void compare_with_hints_ignored(const Scenario *scenarios, size_t count)
{
    for (const Scenario *each = scenarios; each < scenarios + count; each++) {
        const char *source = text_of("%sTask first = Task.Run(() => { %s; });\n"
                                     "Task second = Task.Run(() => { %s; });\n"
                                     "%s;\nsecond.Wait();\nfirst.Wait();\n%s",
                                     declarations, each->first, each->second, each->main, ending);
        expect_same_outcomes(source, source, (ExploreOptions){.ignores_hints = true});
    }
}

Test(reduction, hints_keep_every_outcome_of_tasks)
{
    static const Scenario scenarios[] = {
        {"a = x++", "b = x++", ""},
        {"x = 1", "", "c = (int)first.Status * 10 + x"},
        {"x = 1", "", "c = Bit(first.Wait(5)) * 10 + x"},
        {"", "",
         "c = Bit(first.IsCompleted) * 10; c += Bit(Task.WhenAll(first, "
         "Task.CompletedTask).IsCompleted)"},
        {"signal.WaitOne(); a = x", "signal.Set(); x = 1", ""},
    };
    compare_with_hints_ignored(scenarios, sizeof scenarios / sizeof *scenarios);
}

Test(reduction, hints_keep_every_outcome_of_using_a_worker_again)
{
    static const Scenario scenarios[] = {
        {"a = ++Own.Count", "b = ++Own.Count", ""},
        {"x = Id()", "b = Id()", "Task.WaitAll(first, second); a = Bit(x == b); x = b = 0"},
        {"Monitor.Enter(gate)", "b = Bit(Monitor.IsEntered(gate))", ""},
        {"", "", "c = ThreadPool.ThreadCount"},
    };
    compare_with_hints_ignored(scenarios, sizeof scenarios / sizeof *scenarios);
}

Test(reduction, hints_keep_a_wait_that_the_program_can_see)
{
    const char *source = text_of(
        "%sThread main = Thread.CurrentThread;\n"
        "Task.Run(() => { a = Bit(main.ThreadState == ThreadState.WaitSleepJoin); }).Wait();\n%s",
        declarations, ending);
    expect_same_outcomes(source, source, (ExploreOptions){.ignores_hints = true});
}

/* The inner task runs under the lock only if the second job is on the worker that queued it. */
Test(reduction, hints_keep_the_inlining_of_a_task_that_an_earlier_job_queued)
{
    const char *source = text_of("%sTask.Run(() => { inner = Task.Run(() => { a = "
                                 "Bit(Monitor.IsEntered(gate)); }); }).Wait();\n"
                                 "Task.Run(() => { lock (gate) inner.Wait(); }).Wait();\n%s",
                                 declarations, ending);
    Outcomes found = {0};
    search_all("a.cs", source, (ExploreOptions){0}, &found);
    cr_assert_eq(found.count, 2);
}

/* Once a program has read a ThreadState, the search takes all the library's locks to be polled. */
Test(reduction, keeps_every_outcome_of_polling_beside_the_librarys_locks)
{
    static const Scenario scenarios[] = {
        {"lock (gate) queue.Enqueue(1)", .main = "a = queue.Count; b = Try(gate); c = queue.Count"},
        {"queue.Enqueue(1)", .main = "a = Bit(other.IsAlive); b = queue.Count"},
        {"a = Bit(permits.Wait(5))",
         .main = "b = Bit(permits.Wait(5)); if (b == 1) permits.Release()"},
        {"Console.Write(\"\")", .main = "a = Try(console)"},
    };
    for (size_t i = 0; i < sizeof scenarios / sizeof *scenarios; i++) {
        const char *source = text_of(
            "%svar other = new Thread(() => { %s; });\nother.Start();\n%s;\nother.Join();\n%s",
            declarations, scenarios[i].first, scenarios[i].main, ending);
        expect_same_outcomes(source, text_of("_ = Thread.CurrentThread.ThreadState;\n%s", source),
                             (ExploreOptions){0});
    }
}
