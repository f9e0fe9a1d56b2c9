/* explore.h: searching a program's schedules for a failure. Start here.
 *
 *     explore.c    takes turns between two strategies, and simplifies what they find
 *     search.h     the systematic one          chance.h    the random one
 *     choice.h     what they choose between    tracker.h   where a choice can matter
 *     stage.h      one run                     causality.h what happened before what
 *     fiber.h      the host underneath         script.h    replays       story.h   the report
 */
#ifndef VM_TOOLS_EXPLORE_EXPLORE_H
#define VM_TOOLS_EXPLORE_EXPLORE_H

#include "vm/tools/explore/conflicts.h"
#include "vm/tools/explore/explain.h"

typedef struct {
    Verdict verdict;
    bool is_complete;      /* Every schedule was covered to its end. */
    bool has_searched_all; /* There was no more to try. */
    bool has_gaps;         /* But some schedules were left out, as unfair or too long. */
    uint32_t passes;       /* All schedules with fewer preemptions than this were tried. */
    bool used_symmetry;    /* But in those, alike threads counted as one. */
    uint64_t schedules, random_schedules, cut_schedules, most_steps;
    uint32_t caveats; /* See tracker.h. */
    double seconds;

    /* For a failure. */
    uint32_t preemptions;
    Buffer token, message;
    Explanation story;
} Findings;

typedef struct {
    double seconds;
    bool races_fail;
    /* Called every tenth of a second or so. Returning false ends the search. May be NULL. */
    bool (*on_progress)(const Findings *so_far);
    /* If there is one, it hears the failing schedule; or if none is found, a plain one. */
    LogListener *listener;

    /* These are for checking the search itself. */
    bool is_exhaustive;             /* It tries every order of all actions, with no shortcut. */
    void (*on_output)(Span output); /* That of each systematic schedule that ran to its end. */
} ExploreOptions;

/* Opens the runtime, which stays open until explore_close, since the story points into its code.
 * Returns false if there is not enough memory. */
bool explore(Module *module, RuntimeOptions runtime_options, const ExploreOptions *options,
             Findings *findings);
void explore_close(Findings *done);

#endif
