/* litmus.c: tests of the memory models in memory.h.
 *
 * A *litmus test* is a few accesses by each of two or three threads, and one outcome that
 * sequential consistency forbids. The Arm model must reach that outcome if the orders are too weak
 * to prevent it, and only then. The tests run through the same macros and search as sync/ does.
 */
#include "sync/thread.h"
#include "tests/lock/atomics.h"
#include "tests/lock/search.h"

#define MOST_ACCESSES    4
#define MOST_REORDERINGS 16u /* More than any test has room for, so its search is complete. */

#define RELAXED memory_order_relaxed
#define ACQUIRE memory_order_acquire
#define RELEASE memory_order_release
#define ACQ_REL memory_order_acq_rel
#define SEQ_CST memory_order_seq_cst

typedef enum { X, Y, VARIABLE_COUNT } VariableName; /* Both start as 0. */

/* The outcome is reached if every access does what its comment says after "must". */
typedef enum {
    END,
    STORE,      /* Writes `value`. */
    LOAD,       /* Must read `value`. */
    INCREMENT,  /* A read-modify-write, which must read `value`. */
    CAS,        /* Must change `value` to `value` + 1. Its failure order is RELAXED. */
    FAILED_CAS, /* Must read `value`. `order` is its failure order, and the other is ACQ_REL. */
    FENCE,
    PLAIN_WRITE,
    RACY_READ,  /* A plain read, which must be reported as a data race. */
    RACY_WRITE, /* The same for a plain write. */
    FINAL,      /* The variable must hold `value` once all the threads have ended. */
} AccessKind;

typedef struct {
    AccessKind kind;
    VariableName variable;
    uint32_t value;
    memory_order order;
} LitmusAccess;

typedef enum { FORBIDDEN, ALLOWED } Verdict;

typedef struct {
    const char *name;
    Verdict on_arm;
    LitmusAccess threads[MOST_THREADS][MOST_ACCESSES];
} LitmusTest;

/* clang-format off */
static const LitmusTest tests[] = {
    /* Message passing: the reader sees the flag Y, but not the data X that was written before. */
    {"message passing, relaxed", ALLOWED,
     {{{STORE, X, 1, RELAXED}, {STORE, Y, 1, RELAXED}},
      {{LOAD, Y, 1, RELAXED}, {LOAD, X, 0, RELAXED}}}},
    {"message passing, with only the release", ALLOWED,
     {{{STORE, X, 1, RELAXED}, {STORE, Y, 1, RELEASE}},
      {{LOAD, Y, 1, RELAXED}, {LOAD, X, 0, RELAXED}}}},
    {"message passing, with only the acquire", ALLOWED,
     {{{STORE, X, 1, RELAXED}, {STORE, Y, 1, RELAXED}},
      {{LOAD, Y, 1, ACQUIRE}, {LOAD, X, 0, RELAXED}}}},
    {"message passing, with both", FORBIDDEN,
     {{{STORE, X, 1, RELAXED}, {STORE, Y, 1, RELEASE}},
      {{LOAD, Y, 1, ACQUIRE}, {LOAD, X, 0, RELAXED}}}},
    {"message passing, with fences", FORBIDDEN,
     {{{STORE, X, 1, RELAXED}, {FENCE, .order = RELEASE}, {STORE, Y, 1, RELAXED}},
      {{LOAD, Y, 1, RELAXED}, {FENCE, .order = ACQUIRE}, {LOAD, X, 0, RELAXED}}}},
    {"message passing, with the writer's fence of the wrong kind", ALLOWED,
     {{{STORE, X, 1, RELAXED}, {FENCE, .order = ACQUIRE}, {STORE, Y, 1, RELAXED}},
      {{LOAD, Y, 1, ACQUIRE}, {LOAD, X, 0, RELAXED}}}},
    {"message passing, with the reader's fence of the wrong kind", ALLOWED,
     {{{STORE, X, 1, RELAXED}, {STORE, Y, 1, RELEASE}},
      {{LOAD, Y, 1, RELAXED}, {FENCE, .order = RELEASE}, {LOAD, X, 0, RELAXED}}}},
    {"message passing, by read-modify-writes", FORBIDDEN,
     {{{STORE, X, 1, RELAXED}, {CAS, Y, 0, RELEASE}},
      {{INCREMENT, Y, 1, ACQUIRE}, {LOAD, X, 0, RELAXED}}}},
    {"message passing, by a read-modify-write that does not release", ALLOWED,
     {{{STORE, X, 1, RELAXED}, {CAS, Y, 0, ACQUIRE}},
      {{INCREMENT, Y, 1, ACQUIRE}, {LOAD, X, 0, RELAXED}}}},
    {"message passing, to a read-modify-write that does not acquire", ALLOWED,
     {{{STORE, X, 1, RELAXED}, {CAS, Y, 0, RELEASE}},
      {{INCREMENT, Y, 1, RELEASE}, {LOAD, X, 0, RELAXED}}}},
    {"message passing, to a CAS that acquires when it fails", FORBIDDEN,
     {{{STORE, X, 1, RELAXED}, {STORE, Y, 1, RELEASE}},
      {{FAILED_CAS, Y, 1, ACQUIRE}, {LOAD, X, 0, RELAXED}}}},
    {"message passing, to a CAS that is relaxed when it fails", ALLOWED,
     {{{STORE, X, 1, RELAXED}, {STORE, Y, 1, RELEASE}},
      {{FAILED_CAS, Y, 1, RELAXED}, {LOAD, X, 0, RELAXED}}}},
    {"message passing, of data that a CAS fails on", ALLOWED,
     {{{STORE, X, 1, RELAXED}, {STORE, Y, 1, RELEASE}},
      {{LOAD, Y, 1, RELAXED}, {FAILED_CAS, X, 0, RELAXED}}}},
    {"message passing, through a third thread's relaxed increment", FORBIDDEN,
     {{{STORE, X, 1, RELAXED}, {STORE, Y, 1, RELEASE}},
      {{INCREMENT, Y, 1, RELAXED}},
      {{LOAD, Y, 2, ACQUIRE}, {LOAD, X, 0, RELAXED}}}},

    /* The same, with plain data. */
    {"a plain read, with only the release", ALLOWED,
     {{{PLAIN_WRITE, .variable = X}, {STORE, Y, 1, RELEASE}},
      {{LOAD, Y, 1, RELAXED}, {RACY_READ, .variable = X}}}},
    {"a plain read, with only the acquire", ALLOWED,
     {{{PLAIN_WRITE, .variable = X}, {STORE, Y, 1, RELAXED}},
      {{LOAD, Y, 1, ACQUIRE}, {RACY_READ, .variable = X}}}},
    {"a plain read, with both", FORBIDDEN,
     {{{PLAIN_WRITE, .variable = X}, {STORE, Y, 1, RELEASE}},
      {{LOAD, Y, 1, ACQUIRE}, {RACY_READ, .variable = X}}}},
    {"a plain write, with only the acquire", ALLOWED,
     {{{PLAIN_WRITE, .variable = X}, {STORE, Y, 1, RELAXED}},
      {{LOAD, Y, 1, ACQUIRE}, {RACY_WRITE, .variable = X}}}},
    {"a plain write, with both", FORBIDDEN,
     {{{PLAIN_WRITE, .variable = X}, {STORE, Y, 1, RELEASE}},
      {{LOAD, Y, 1, ACQUIRE}, {RACY_WRITE, .variable = X}}}},

    /* Store buffering: each thread writes one variable, and misses the write to the other. */
    {"store buffering, with release and acquire", ALLOWED,
     {{{STORE, X, 1, RELEASE}, {LOAD, Y, 0, ACQUIRE}},
      {{STORE, Y, 1, RELEASE}, {LOAD, X, 0, ACQUIRE}}}},
    {"store buffering, with relaxed read-modify-writes", ALLOWED,
     {{{INCREMENT, X, 0, RELAXED}, {LOAD, Y, 0, RELAXED}},
      {{INCREMENT, Y, 0, RELAXED}, {LOAD, X, 0, RELAXED}}}},
    {"store buffering, with sequentially consistent accesses", FORBIDDEN,
     {{{STORE, X, 1, SEQ_CST}, {LOAD, Y, 0, SEQ_CST}},
      {{INCREMENT, Y, 0, SEQ_CST}, {LOAD, X, 0, SEQ_CST}}}},
    {"store buffering, with fences", FORBIDDEN,
     {{{STORE, X, 1, RELAXED}, {FENCE, .order = SEQ_CST}, {LOAD, Y, 0, RELAXED}},
      {{STORE, Y, 1, RELAXED}, {FENCE, .order = SEQ_CST}, {LOAD, X, 0, RELAXED}}}},

    /* Each thread writes both variables, and the first write of each is the one that stays. */
    {"two writes each, relaxed", ALLOWED,
     {{{STORE, X, 1, RELAXED}, {STORE, Y, 2, RELAXED}, {FINAL, X, .value = 1}},
      {{STORE, Y, 1, RELAXED}, {STORE, X, 2, RELAXED}, {FINAL, Y, .value = 1}}}},
    {"two writes each, with releases", FORBIDDEN,
     {{{STORE, X, 1, RELAXED}, {STORE, Y, 2, RELEASE}, {FINAL, X, .value = 1}},
      {{STORE, Y, 1, RELAXED}, {STORE, X, 2, RELEASE}, {FINAL, Y, .value = 1}}}},

    /* Coherence: whatever the orders, all threads agree on the sequence of writes to a variable. */
    {"coherence: a later load reads an earlier write", FORBIDDEN,
     {{{STORE, X, 1, RELAXED}, {STORE, X, 2, RELAXED}},
      {{LOAD, X, 2, RELAXED}, {LOAD, X, 1, RELAXED}}}},
    {"coherence: a thread misses its own write", FORBIDDEN,
     {{{STORE, X, 1, RELAXED}, {LOAD, X, 0, RELAXED}},
      {{STORE, X, 2, RELAXED}}}},
    {"coherence: two threads each see the other's write last", FORBIDDEN,
     {{{STORE, X, 1, RELAXED}, {LOAD, X, 2, RELAXED}},
      {{STORE, X, 2, RELAXED}, {LOAD, X, 1, RELAXED}}}},
    {"coherence: two read-modify-writes read the same write", FORBIDDEN,
     {{{INCREMENT, X, 0, RELAXED}},
      {{CAS, X, 0, RELAXED}}}},
};
/* clang-format on */

static const LitmusTest *test;
static _Atomic uint32_t variables[VARIABLE_COUNT];
static bool matches_outcome; /* Each access of this schedule, so far, has done what it must. */
static bool has_reached_outcome;

/* Makes the access, and returns whether it did what the outcome needs. */
static bool perform(LitmusAccess access)
{
    _Atomic uint32_t *at = &variables[access.variable];
    uint32_t seen = access.kind == FAILED_CAS ? UINT32_MAX : access.value;
    switch (access.kind) {
    case STORE:
        atomic_store_explicit(at, access.value, access.order);
        break;
    case LOAD:
        return atomic_load_explicit(at, access.order) == access.value;
    case INCREMENT:
        return atomic_fetch_add_explicit(at, 1, access.order) == access.value;
    case CAS:
        return atomic_compare_exchange_strong_explicit(at, &seen, seen + 1, access.order, RELAXED);
    case FAILED_CAS:
        return !atomic_compare_exchange_strong_explicit(at, &seen, 0, ACQ_REL, access.order) &&
               seen == access.value;
    case FENCE:
        atomic_thread_fence(access.order);
        break;
    case PLAIN_WRITE:
        memory_plain_write(PLACE(at));
        break;
    case RACY_READ:
        return !memory_plain_read(PLACE(at));
    case RACY_WRITE:
        return !memory_plain_write(PLACE(at));
    case FINAL:
    case END:
        break;
    }
    return true;
}

static void run_accesses(SyncThread *self)
{
    (void)self;
    for (uint32_t i = 0; i < MOST_ACCESSES; i++)
        if (!perform(test->threads[checker_running_thread()][i]))
            matches_outcome = false;
}

static void before_schedule(void)
{
    variables[X] = variables[Y] = 0;
    matches_outcome = true;
}

static void after_schedule(void)
{
    for (uint32_t thread = 0; thread < MOST_THREADS; thread++) {
        for (uint32_t i = 0; i < MOST_ACCESSES; i++) {
            LitmusAccess access = test->threads[thread][i];
            matches_outcome &= access.kind != FINAL || variables[access.variable] == access.value;
        }
    }
    has_reached_outcome |= matches_outcome;
}

static void check_verdict(MemoryModel model, Verdict expected)
{
    Scenario scenario = {.name = test->name};
    for (uint32_t thread = 0; thread < MOST_THREADS; thread++)
        scenario.bodies[thread] = test->threads[thread][0].kind == END ? NULL : run_accesses;
    Bounds bounds = {SEARCH_UNBOUNDED, MOST_REORDERINGS};
    Coverage coverage = {0};
    has_reached_outcome = false;
    checker_search(&(SearchPlan){&scenario, model, bounds, 0, before_schedule, after_schedule},
                   &coverage);
    CHECK(!coverage.was_cut_by_preemptions && !coverage.was_cut_by_reorderings);
    CHECK(has_reached_outcome == (expected == ALLOWED));
}

uint32_t litmus_check_all(void)
{
    uint32_t count = sizeof tests / sizeof *tests;
    for (test = tests; test < tests + count; test++) {
        check_verdict(MEMORY_SC, FORBIDDEN);
        check_verdict(MEMORY_ARM, test->on_arm);
    }
    return count;
}
