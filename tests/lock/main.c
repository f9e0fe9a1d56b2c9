/* main.c: the lock check's command.
 *
 *     lock_check                    the litmus tests, then every scenario under both models
 *     lock_check sc|arm [SCENARIO]  every scenario, or the one of that name, under one model
 *
 * The status is 1 if a check fails, and 2 if the arguments are wrong.
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "sync/log.h"
#include "tests/lock/checker.h"

static uint64_t starvations; /* In all the schedules of the present scenario. */

static void after_schedule(void)
{
    scenario_check_at_rest();
    starvations += log_count(LOG_STARVING);
}

static void print_bound(const char *lead, uint32_t bound, const char *noun)
{
    printf("%s %u %s%s", lead, bound, noun, bound == 1 ? "" : "s");
}

static void print_coverage(const SearchPlan *plan, Coverage coverage)
{
    printf("%-3s  %-50s %6" PRIu64 " schedules: ", memory_model_name(plan->model),
           plan->scenario->name, coverage.schedules);
    if (coverage.was_cut_by_preemptions)
        print_bound("up to", plan->bounds.preemptions, "preemption");
    if (coverage.was_cut_by_reorderings)
        print_bound(coverage.was_cut_by_preemptions ? " and" : "up to", plan->bounds.reorderings,
                    "reordering");
    puts(coverage.was_cut_by_preemptions || coverage.was_cut_by_reorderings ? "" : "all");
}

/* Searches the scenario, first with no spinning and then with one round of it. */
static void check_scenario(const Scenario *scenario, MemoryModel model)
{
    Bounds bounds =
        model == MEMORY_ARM ? scenario->arm_bounds : (Bounds){scenario->sc_preemptions, 0};
    SearchPlan plan = {scenario, model, bounds, 0, scenario_begin, after_schedule};
    Coverage coverage = {0};
    starvations = 0;
    for (; plan.spin_rounds <= 1; plan.spin_rounds++)
        checker_search(&plan, &coverage);
    CHECK(!scenario->starves || starvations > 0);
    print_coverage(&plan, coverage);
}

/* Checks the scenario of that name, or all if it is NULL. Returns false if there is none. */
static bool check_scenarios(MemoryModel model, const char *name)
{
    bool has_found = false;
    for (const Scenario *scenario = scenarios; scenario->name; scenario++) {
        if (!name || strcmp(name, scenario->name) == 0) {
            check_scenario(scenario, model);
            has_found = true;
        }
    }
    return has_found;
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (!checker_open()) {
        printf("FAILED: there is not enough memory\n");
        return 1;
    }
    if (argc == 1)
        printf("%u litmus tests give the expected verdicts\n", litmus_check_all());
    bool has_checked = false;
    for (MemoryModel model = 0; model < MEMORY_MODEL_COUNT && argc <= 3; model++)
        if (argc == 1 || strcmp(argv[1], memory_model_name(model)) == 0)
            has_checked |= check_scenarios(model, argc == 3 ? argv[2] : NULL);
    checker_close();
    if (!has_checked)
        fprintf(stderr, "usage: lock_check [sc|arm [SCENARIO]]\n");
    return has_checked ? 0 : 2;
}
