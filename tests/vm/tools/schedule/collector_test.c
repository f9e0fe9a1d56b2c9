/* collector_test.c: the precise collector, under --seed, `explore` and replays. */
#include <glob.h>

#include "tests/support.h"

#define AMPLE_TIME "--time=80"

SUITE(collector);

static char *csharp(const char *text)
{
    return scratch_text("program.cs", text);
}

static char *replay_option(const Child *found)
{
    return text_of("--replay=%s", word_after(found->output, "--replay="));
}

/* Makes every later child collect at each probe and each allocation. */
static void start_torture(void)
{
    cr_assert_eq(setenv("SYNCVM_TORTURE", "1", true), 0);
}

/* Seeded runs */

static const char two_allocators[] =
    "void Work() {\n"
    "    for (int i = 0, seen = 0; i < 400; i++) {\n"
    "        _ = new int[20000 + i];\n"
    "        lock (Console.Out) if (seen != GC.CollectionCount(0))\n"
    "            Console.WriteLine($\"{i} {seen = GC.CollectionCount(0)} "
    "{GC.GetTotalMemory(false)}\");\n"
    "    }\n"
    "}\n"
    "var other = new Thread(Work); other.Start(); Work(); other.Join();\n";

Test(collector, one_seed_collects_at_the_same_moments_whatever_the_addresses)
{
    const char *path = csharp(two_allocators);
    Child first = run_syncvm("run", "--seed=3", "--stats", path);
    cr_assert_gt(statistic(&first, "collections"), 10);
    cr_assert_str_neq(first.output, run_syncvm("run", "--seed=4", path).output);
    setenv("MALLOC_MMAP_THRESHOLD_", "4096", true); /* glibc then lays the heap out another way. */
    cr_assert_str_eq(first.output, run_syncvm("run", "--seed=3", path).output);
}

Test(collector, garbage_takes_no_lasting_memory)
{
    const char *path = csharp("for (int i = 0; i < 500; i++) (new int[250000])[i] = i;\n"
                              "Console.WriteLine(GC.GetTotalMemory(false) < 4000000);\n");
    Child child =
        child_wait(child_start((Conditions){.megabytes = 100}, WORDS("run", "--seed=1", path)));
    cr_assert_str_eq(child.output, "True\n", "%s", child.errors);
}

Test(collector, the_limit_counts_only_what_is_alive)
{
    const char *path = csharp("var kept = new List<int[]>();\n"
                              "try { while (true) { _ = new int[225000]; "
                              "kept.Add(new int[250000]); } }\n"
                              "catch (OutOfMemoryException) { Console.WriteLine(kept.Count); }\n");
    cr_assert_str_eq(run_syncvm("run", "--seed=1", "--max-heap=8M", path).output, "8\n");
}

Test(collector, a_long_chain_is_marked_without_recursion)
{
    const char *path = csharp("object[] list = null;\n"
                              "for (int i = 0; i < 100000; i++) list = new object[] { list };\n"
                              "GC.Collect();\n"
                              "int count = 0;\n"
                              "for (; list != null; list = (object[])list[0]) count++;\n"
                              "Console.WriteLine(count);\n");
    cr_assert_str_eq(run_syncvm("run", "--seed=1", path).output, "100000\n");
}

Test(collector, dead_objects_give_back_every_sync_block)
{
    const char *path = csharp("void Inflate() { var o = new object(); lock (o) o.GetHashCode(); }\n"
                              "for (int i = 0; i < 100; i++) Inflate();\n"
                              "_ = new int[500000];\n");
    Child child = run_syncvm("run", "--seed=1", "--stats", path);
    cr_assert_eq(statistic(&child, "sync_blocks_freed"), 100);
}

static void check_seeded_output(const char *pattern)
{
    glob_t found;
    cr_assert_eq(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        Child child = run_syncvm("run", "--seed=1", path);
        const char *answers = text_of("%.*s.out", (int)(strrchr(path, '.') - path), path);
        cr_assert_str_eq(child.output, read_file(answers), "%s: %s", path, child.errors);
    }
    globfree(&found);
}

Test(collector, finalizers_and_weak_references_work_as_in_a_plain_run)
{
    check_seeded_output("tests/programs/csharp/gc_*.cs");
}

/* It drops a weak reference's target and a finalizable object, and then collects by `how`. */
static char *dropping(const char *how, const char *check)
{
    return csharp(
        text_of("WeakReference Drop() { new Mortal(); "
                "return new WeakReference(new object()); }\n"
                "var weak = Drop();\n"
                "Mortal.Before = 1;\n"
                "%s;\n"
                "GC.WaitForPendingFinalizers();\n"
                "string seen = $\"{weak.IsAlive} {Mortal.Sum} {GC.CollectionCount(0) > 0}\";\n"
                "%s;\n"
                "class Mortal { public static int Before, Sum; int own; "
                "public Mortal() { own = 2; } ~Mortal() { Sum = Before + own; } }\n",
                how, check));
}

#define MUCH_GARBAGE "for (int i = 0; i < 20; i++) _ = new int[250000]"

Test(collector, with_a_seed_the_program_sees_a_collection_that_it_did_not_ask_for)
{
    const char *path = dropping(MUCH_GARBAGE, "Console.WriteLine(seen)");
    cr_assert_str_eq(run_syncvm("run", "--seed=1", path).output, "False 3 True\n");
}

/* Searches */

static void assert_no_failure(Child child)
{
    cr_assert_eq(child.status, 0, "%s%s", child.output, child.errors);
}

Test(collector, a_search_hides_a_collection_that_the_program_did_not_ask_for)
{
    const char *path =
        dropping(MUCH_GARBAGE, "System.Diagnostics.Debug.Assert(seen == \"True 0 False\")");
    assert_no_failure(run_syncvm("explore", AMPLE_TIME, "--max-heap=4M", path));
}

Test(collector, a_search_shows_one_that_it_asked_for_and_the_finalizer_is_in_no_race)
{
    const char *path =
        dropping("GC.Collect()", "System.Diagnostics.Debug.Assert(seen == \"False 3 True\")");
    Child child = run_syncvm("explore", AMPLE_TIME, "--races", path);
    assert_no_failure(child);
    assert_contains(child.output, "Only GC.Collect");
}

Test(collector, objects_that_had_one_address_in_turn_are_in_no_race)
{
    const char *path =
        csharp("void Work() { for (int i = 0; i < 40; i++) (new int[25000])[0] = i; }\n"
               "var other = new Thread(Work); other.Start(); Work(); other.Join();\n");
    assert_no_failure(run_syncvm("explore", AMPLE_TIME, "--races", "--max-heap=1M", path));
}

Test(collector, a_failure_among_collections_is_explained_and_replayed)
{
    const char *path = csharp("int count = 0;\n"
                              "void Work() { " MUCH_GARBAGE "; count++; }\n"
                              "var other = new Thread(Work); other.Start(); Work(); other.Join();\n"
                              "System.Diagnostics.Debug.Assert(count == 2);\n");
    Child found = run_syncvm("explore", AMPLE_TIME, "--max-heap=4M", path);
    cr_assert_eq(count_of(found.output, "reads count = 0"), 2, "%s", found.output);
    assert_contains(run_syncvm("run", replay_option(&found), "--max-heap=4M", path).errors,
                    "Assertion failed");
}

/* Torture */

Test(collector, no_root_is_forgotten)
{
    start_torture();
    for (int seed = 1; seed <= 4; seed++) {
        const char *option = text_of("--seed=%d", seed);
        Child child = run_syncvm("run", option, "--stats", "tests/vm/tools/schedule/roots.cs");
        cr_assert_str_eq(child.output,
                         "7 held 1 True\noperand 0, next 0\nfinally 0 True\nfilter 0\n"
                         "Index 1 is outside an array of length 1.\n"
                         "own 0, argument 0, name 0\n180\n",
                         "%s%s", child.output, child.errors);
        cr_assert_gt(statistic(&child, "collections"), 1000);
        cr_assert_str_eq(run_syncvm("run", option, "tests/vm/tools/schedule/roots.sasm").output,
                         "12\n");
    }
}

Test(collector, torture_changes_no_explanation)
{
    const char *path = "examples/bugs/lost_update.cs";
    Child usual = run_syncvm("explore", AMPLE_TIME, path);
    start_torture();
    Child tortured = run_syncvm("explore", AMPLE_TIME, path);
    cr_assert_eq(usual.status, STATUS_FAILED);
    cr_assert_str_eq(strchr(tortured.output, '\n'), strchr(usual.output, '\n'));
}
