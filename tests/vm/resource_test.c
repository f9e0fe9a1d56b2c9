/* resource_test.c: what locks cost, and what happens when something runs out.
 *
 * The scripts are in tests/vm/scripts/, apart from tests/programs/, because each needs
 * conditions or checks of its own.
 */
#include "tests/support.h"
#include "vm/state/runtime.h"

SUITE(resource);

#define SCRIPT(name) text_of("tests/vm/scripts/%s.sasm", name)

static void check_output(Child child, const char *output)
{
    cr_assert_eq(child.status, 0, "status %d: %s", child.status, child.errors);
    cr_assert_str_eq(child.output, output);
}

Test(resource, an_uncontended_program_makes_no_event_and_never_waits)
{
    Child child = run_syncvm("run", "--stats", "tests/programs/bytecode/header_thin.sasm");
    cr_assert(statistic(&child, "inflations") == 1 && statistic(&child, "sync_blocks_peak") == 1);
    for (const char *const *name = WORDS("events_created", "kernel_waits", "spin_acquires"); *name;
         name++)
        cr_assert_eq(statistic(&child, *name), 0, "%s", *name);
}

Test(resource, one_contention_makes_one_event)
{
    Child child = run_syncvm("run", "--stats", "examples/header_states.sasm");
    cr_assert(statistic(&child, "events_created") == 1 && statistic(&child, "kernel_waits") == 1);
    cr_assert(statistic(&child, "collections") >= 2 && statistic(&child, "deflations") == 1);
}

Test(resource, ten_million_short_lived_inflated_objects_fit_in_100_mb)
{
    need_real_collector();
    Child child = run_syncvm("run", "--stats", SCRIPT("churn"));
    check_output(child, "10000000\n");
    cr_assert_eq(statistic(&child, "inflations"), 10000000);
    cr_assert_lt(statistic(&child, "sync_blocks_peak"), 200000);
#ifdef __linux__ /* Elsewhere the unit differs. */
    cr_assert_lt(child.peak_kilobytes, 100000);
#endif
}

Test(resource, the_ten_thousand_and_first_live_thread_is_an_exception)
{
    need_real_collector(); /* A sanitizer's threads are too heavy. */
    Child child = child_wait(child_start((Conditions){.megabytes = 3072, .cpu_seconds = 60},
                                         WORDS("run", SCRIPT("thread_limit"))));
    if (strstr(child.output, "The system refused"))
        cr_skip_test("this machine allows fewer threads");
    check_output(child, "The limit of 10,000 live threads has been reached.\n9998\n");
}

Test(resource, a_thread_whose_id_does_not_fit_the_header_inflates_its_locks)
{
    need_real_collector();
    check_output(run_syncvm("run", SCRIPT("many_ids")), "65535: 0000FFFF\n65536: 08000001\n");
}

#ifdef __linux__
static Child with_few_descriptors(const char *script)
{
    return child_wait(
        child_start((Conditions){.descriptor_limit = 16}, WORDS("run", "--event=eventfd", script)));
}

Test(resource, running_out_of_descriptors_is_an_exception_and_leaves_the_lock_sound)
{
    need_real_collector();
    check_output(with_few_descriptors(SCRIPT("descriptors_kept")),
                 "OutOfMemoryException\nstill held: True\nentered once there was room\n");
}

Test(resource, dead_locks_give_their_descriptors_back)
{
    need_real_collector();
    check_output(with_few_descriptors(SCRIPT("descriptors_dropped")), "600\n");
    Child child = run_syncvm("run", "--event=eventfd", "--stats", SCRIPT("descriptors_dropped"));
    cr_assert_gt(statistic(&child, "events_closed"), 400, "even while there are plenty");
}
#endif

static Buffer everything;

static bool capture(void *context, Stream stream, const char *text, size_t length)
{
    (void)context;
    (void)stream;
    buffer_add(&everything, text, length);
    return true;
}

static bool start_only_one(void *(*body)(void *), void *argument)
{
    static bool has_started;
    bool is_first = !has_started;
    has_started = true;
    return is_first && host_native().start_thread(body, argument);
}

Test(resource, a_thread_that_the_host_refuses_is_an_exception)
{
    Module *module =
        must_assemble(".method void f()\n.end\n.method void main()\nspawn f\npop\n.end");
    RuntimeOptions options = {.host = host_native(), .write = capture};
    options.host.start_thread = start_only_one;
    cr_assert_eq(run_here(module, &options), STATUS_FAILED);
    cr_assert_eq(run_here(module, &options), STATUS_FAILED);
    const char *errors = text_kept(&everything);
    assert_contains(errors, "OutOfMemoryException: The system refused to start another thread.");
    assert_contains(errors, "cannot start script.sasm");
}

static void *run_two_programs(void *output)
{
    RuntimeOptions options = {.host = host_native(), .write = capture};
    cr_assert_eq(run_here(must_assemble(read_file("examples/deadlock.sasm")), &options),
                 STATUS_DEADLOCK);
    buffer_free(&everything);
    cr_assert_eq(run_here(must_assemble(read_file("examples/header_states.sasm")), &options), 0);
    *(char **)output = text_kept(&everything);
    return NULL;
}

Test(resource, one_process_can_run_program_after_program_from_any_thread)
{
    char *outputs[4];
    for (int round = 0; round < 4; round++) {
        pthread_t thread;
        if (round % 2)
            run_two_programs(&outputs[round]);
        else
            cr_assert(!pthread_create(&thread, NULL, run_two_programs, &outputs[round]) &&
                      !pthread_join(thread, NULL));
        cr_assert_str_eq(outputs[round], outputs[0]);
    }
}
