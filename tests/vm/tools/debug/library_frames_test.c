/* library_frames_test.c: stacks and steps leave out the inside of C#'s library, unless asked. */
#include "tests/support.h"

SUITE(library_frames);

static const char *stuck_program(void)
{
    return scratch_text("stuck.cs", "var slots = new SemaphoreSlim(0);\n"
                                    "var thread = new Thread(() => slots.Wait());\n"
                                    "thread.Start(); thread.Join();\n");
}

Test(library_frames, a_deadlock_report_has_only_the_methods_that_the_program_called)
{
    const char *folded = run_syncvm(stuck_program()).errors;
    assert_in_order(folded, WORDS("stuck.cs:3)", "at SemaphoreSlim.Wait", "stuck.cs:2)"));
    cr_assert_eq(count_of(folded, "<library>"), 1, "%s", folded);
    const char *whole = run_syncvm("--library-frames", stuck_program()).errors;
    assert_in_order(whole, WORDS("at SemaphoreSlim.Wait", "stuck.cs:2)", "at Thread.Run"));
}

Test(library_frames, clrstack_folds_them_unless_it_is_given_lib)
{
    const char *folded = run_syncvm("debug", stuck_program(), "-c", "g; ~1e !clrstack").output;
    cr_assert_eq(count_of(folded, "[<library>"), 1, "%s", folded);
    assert_in_order(run_syncvm("debug", stuck_program(), "-c", "g; ~1e !clrstack -lib").output,
                    WORDS("System.Threading.Monitor.Wait", "stuck.cs:2]", "Thread.Run"));
}

Test(library_frames, a_thread_that_runs_only_the_library_still_has_a_stack)
{
    const char *path =
        scratch_text("only.cs", "new Thread(new ManualResetEventSlim().Wait).Start();");
    assert_in_order(run_syncvm(path).errors, WORDS("waits for an event", "<library>"));
}

Test(library_frames, an_exception_is_traced_alike_whether_or_not_it_is_caught)
{
    const char *path =
        scratch_text("throws.cs", "void Fail() => new SemaphoreSlim(1).Wait(-5);\n"
                                  "try { Fail(); } catch (Exception e) { Console.WriteLine(e); }\n"
                                  "Fail();\n");
    Child folded = run_syncvm(path);
    Child whole = run_syncvm("--library-frames", path);
    assert_in_order(folded.errors, WORDS("at SemaphoreSlim.Wait", "throws.cs:1)", "throws.cs:3)"));
    cr_assert(count_of(folded.output, "<library>") == 1 &&
              count_of(folded.errors, "<library>") == 1);
    cr_assert(count_of(whole.output, "<library>") > 1 && count_of(whole.errors, "<library>") > 1);
}

Test(library_frames, a_step_forwards_or_back_passes_over_the_library)
{
    const char *path =
        scratch_text("steps.cs", "var list = new List<int>();\nlist.Add(1);\nlist.Add(2);\n");
    const char *steps = "t;t;t;t;t;t;t;t";
    const char *real = run_syncvm("debug", path, "-c", steps).output;
    const char *seeded =
        run_syncvm("debug", "--seed=1", path, "-c", steps, "-c", "t-;t-;t-;t-;t- 99999").output;
    assert_contains(real, "steps.cs:3)");
    assert_in_order(seeded, WORDS("steps.cs:3)", "> t-", "steps.cs:2)", "steps.cs:1)"));
    cr_assert(!strstr(real, "<library>") && !strstr(seeded, "<library>"), "%s%s", real, seeded);
    assert_contains(run_syncvm("debug", "--library-frames", path, "-c", steps).output, "<library>");
    assert_contains(run_syncvm("debug", path, "-c", text_repeated("t -lib;", 8)).output,
                    "<library>");
}
