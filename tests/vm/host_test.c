/* host_test.c: the library as it is built, and the example host on top of it. */
#include <unistd.h>

#include "tests/support.h"

SUITE(host);

static Child run_host(const char *script)
{
    return child_wait(child_start((Conditions){.program = built("host")}, WORDS(script)));
}

Test(host, picks_a_victim_and_so_lets_a_deadlocking_script_finish)
{
    for (int round = 0; round < 10; round++) {
        Child host = run_host("examples/host/transfers.sasm");
        cr_assert(host.status == 0 && !*host.errors, "%s", host.errors);
        cr_assert_str_eq(
            host.output,
            "host: deadlock: thread 2 -> thread 1 -> thread 2; the victim is thread 2\n"
            "The host chose this thread as the victim of a deadlock.\n"
            "host: alice has 75\nhost: bob has 125\n");
    }
}

Test(host, its_events_serve_for_contention_timeouts_waits_and_interrupts)
{
    for (const char *const *name =
             WORDS("spec_example", "header_inflaters", "bounded_buffer", "interrupt");
         *name; name++) {
        Child host = run_host(text_of("tests/programs/bytecode/%s.sasm", *name));
        cr_assert_str_eq(host.output, read_file(text_of("tests/programs/bytecode/%s.out", *name)));
    }
}

Test(host, the_example_in_the_manual_builds_and_runs)
{
    need_real_collector(); /* A sanitizer's library would need its flags as well. */
    const char *start = strstr(read_file("docs/embedding.md"), "```c\n") + strlen("```c\n");
    const char *source = scratch_bytes("host.c", start, (size_t)(strstr(start, "```") - start));
    const char *program = scratch_path("host");
    Child compiler = child_wait(child_start((Conditions){.program = "cc"},
                                            WORDS("-Ivm", source, built("libsyncvm.a"), "-lgc",
                                                  "-lm", "-ldl", "-pthread", "-o", program)));
    cr_assert_eq(compiler.status, 0, "%s", compiler.errors);
    cr_assert_str_eq(child_wait(child_start((Conditions){.program = program}, WORDS(NULL))).output,
                     "42\n");
}

#ifdef __linux__
Test(host, the_library_exports_only_syncvm_names_and_does_not_use_readline)
{
    need_real_collector(); /* A sanitizer adds names of its own. */
    for (const char *const *file = WORDS("libsyncvm.a", "libsyncvm.so"); *file; file++) {
        const char *table = strstr(*file, ".so") ? "--dynamic" : "--extern-only";
        Conditions nm = {.program = "nm"};
        const char *defined =
            child_wait(child_start(nm, WORDS(table, "--defined-only", "-A", built(*file)))).output;
        assert_contains(defined, " syncvm_run\n");
        cr_assert_eq(count_of(defined, " syncvm_"), count_of(defined, "\n"), "%s", defined);
        const char *used =
            child_wait(child_start(nm, WORDS(table, "--undefined-only", built(*file)))).output;
        cr_assert(!strstr(used, " rl_") && !strstr(used, " exit") && !strstr(used, " stdout") &&
                      !strstr(used, " stderr"),
                  "%s", used);
    }
}
#endif
