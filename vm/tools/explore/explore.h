/* explore.h: searches a program's schedules for a failure. This is the folder's main header.
 *
 * The explorer runs the program again and again, each time with its threads interleaved
 * differently, until a run deadlocks, hangs, fails an assertion or throws, or until no schedule is
 * left. The technique is called model checking. Read vm/tools/schedule/run.h first: it has one such
 * run, and defines turn, schedule, preemption and moment.
 *
 *     explore.c     shares the time between the strategies, and collects the Findings
 *     conflicts.h   learns where a switch can matter. Those places are the choice points
 *     hints.h       uses what the class library says of its pool and its tasks, to need fewer
 *     candidates.h  works out which threads are worth trying at a choice point
 *     search.h      the systematic strategy: tries every candidate of every state, once
 *     graph.h       the states that it has been in, and the choices between them
 *     keys.h        the hashes by which it knows a state again; footprints.h adds to those
 *     cycles.h      finds the fair cycles of the graph, and lasso.h tries each for a hang
 *     random.h      the random strategy: samples schedules that the search would reach too late
 *     shrink.h      makes a failing schedule simpler
 *     explain.h     describes a failing schedule line by line, and maps the explain_ files
 */
#ifndef VM_TOOLS_EXPLORE_EXPLORE_H
#define VM_TOOLS_EXPLORE_EXPLORE_H

#include "vm/tools/explore/conflicts.h"
#include "vm/tools/explore/explain.h"

/* How far the systematic search has come. */
typedef enum {
    COVERED_SAMPLE,      /* Nothing can be said of which schedules were tried. */
    COVERED_UP_TO_BOUND, /* Each fair schedule that is within Findings.bound. */
    COVERED_FAIR,        /* All but those in which a thread spins while another waits to run. */
    COVERED_ALL, /* Even so, a caveat or an unconfirmed cycle makes the search incomplete. */
} Coverage;

typedef struct {
    Verdict verdict;
    MemoryModel model;
    bool is_complete; /* No schedule at all can fail. */
    Coverage coverage;
    uint32_t bound;     /* In preemptions and reorderings. */
    bool used_symmetry; /* Up to that bound, one of several similar threads stood for them all. */
    bool was_stopped;   /* By the time, or by `on_progress`. */
    bool has_filled_graph;      /* The search has reached its limit of states. */
    bool has_unconfirmed_cycle; /* It may be a hang, but no real run has shown that. */
    bool weak_memory_matters;   /* The runs have had a conflict that a model could reorder. */
    uint64_t states;
    uint64_t schedules; /* The runs, not counting those that check, shrink or explain a failure. */
    uint64_t random_schedules, cut_off_schedules; /* How many of those were of each kind. */
    uint64_t longest_cut_off;                     /* In instructions. */
    uint32_t caveats;                             /* A set of Caveat. */
    double seconds;

    /* These describe the failure, if there is one. */
    uint32_t preemptions, reorderings;
    bool is_livelock; /* It is a hang, but the search has seen a way out of its cycle. */
    Buffer token;     /* For --replay. */
    Buffer message;   /* The report of the deadlock, the assertion, the exception or the race. */
    Explanation explanation;

    struct Explorer *explorer; /* Private: the state of the search, until explore_close. */
} Findings;

typedef struct {
    double seconds;       /* How long to look for a failure. */
    bool races_fail;      /* Whether a data race counts as one. */
    bool shows_all_steps; /* Whether the explanation has more than the failure needs. */
    MemoryModel model;
    /* Or NULL. It gets the log of the failing schedule; or of a plain one, if none fails. */
    LogListener *trace_listener;

    void *context; /* For the two callbacks, either of which may be NULL. */
    /* Called about every tenth of a second. Returning false ends the search. */
    bool (*on_progress)(void *context, const Findings *so_far);

    /* The rest are for testing the search itself. */
    uint32_t most_states; /* 0 for GRAPH_MOST_NODES. */
    bool is_exhaustive;   /* Try every order of all actions, and recognise no state. */
    bool ignores_hints;   /* Do without the rules of hints.h, but keep the other reductions. */
    /* Gets the output of each schedule that ran to its end. If it is set, no run is random. */
    void (*on_output)(void *context, Span output);
} ExploreOptions;

/* Opens the runtime, which stays open until explore_close, since the explanation points into its
 * code. Returns false if there is not enough memory. explore_close is due in any case. */
bool explore(Module *module, RuntimeOptions runtime_options, const ExploreOptions *options,
             Findings *findings);
void explore_close(Findings *findings);

#endif
