/* checker.c: the lock check's scheduler, and the Host that it gives to sync/.
 *
 * Its state is in file-level variables, because the atomic operations and the Host's functions
 * that call in here have no context.
 */
#include "tests/lock/checker.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sync/thread.h"
#include "tests/lock/search.h"
#include "vm/tools/schedule/causality.h"
#include "vm/tools/schedule/fiber.h"
#include "vm/tools/schedule/mix.h"

#define SITE_COUNT 4096u
#define MOST_STEPS 2000u /* No scenario comes near this, unless it goes round for ever. */

typedef struct {
    SyncThread sync;
    ThreadClock clock;
    uint32_t steps;   /* Goes up at each switch and each wait, to say how far the thread is. */
    bool is_safe;     /* It is at a safepoint, is asleep, or has yet to start. */
    bool stops_world; /* It cannot go on until every other thread is safe. */
    /* A copy of its watch's word, made when it starts to wait and when it is alerted. */
    _Atomic uint32_t alert_word;
    bool *site;          /* The flag in has_conflicted for the place that it passed last. */
    bool is_backing_off; /* It waits for a spin lock. */
} CheckedThread;

Host host; /* sync/host.c, which normally defines this, is not linked in. */

static Host inner_host; /* The fiber host, which `host` wraps. */
static SyncManager manager;
static Event *never_set; /* What the root waits on. */

/* About the present search */
static SearchPlan plan;
static const Scenario *scenario;
static bool has_conflicted[SITE_COUNT];
static bool has_new_conflict; /* The search must restart, with a new choice point. */
static bool was_cut_by_reorderings;

/* About the present schedule */
static CheckedThread threads[MOST_THREADS];
static Causality causality;
static bool is_running; /* False while a schedule is being prepared, or checked at rest. */
static bool is_covered; /* It has reached a state that the search has been through before. */
static bool refuses_event;
static int mutexes_held;
static uint32_t open_events, step_count, reorderings;
static struct {
    uint32_t thread;
    const char *what; /* A file, or with a line of 0, a few words. */
    int line;
} steps[MOST_STEPS]; /* For the report of a failure. */

void checker_fail(const char *what)
{
    printf("FAILED: %s, under %s with %u spin rounds: %s\n", scenario->name,
           memory_model_name(plan.model), host.spin_rounds, what);
    for (uint32_t i = 0; i < step_count; i++) {
        printf("%*s%s", (int)steps[i].thread * 28, "", steps[i].what);
        if (steps[i].line)
            printf(":%d", steps[i].line);
        printf("\n");
    }
    exit(1);
}

/* A stale null pointer, or a failed assertion in sync/, is reported with its schedule too. */
static void on_crash(int signal_number)
{
    checker_fail(signal_number == SIGABRT ? "an assertion fails" : "a bad pointer is followed");
}

static CheckedThread *running(void)
{
    return &threads[fiber_running()->number];
}

uint32_t checker_running_thread(void)
{
    return is_running ? fiber_running()->number : 0;
}

static void record_step(const char *what, int line)
{
    if (step_count == MOST_STEPS)
        checker_fail("the threads go round for ever");
    steps[step_count].thread = fiber_running()->number;
    steps[step_count].what = what;
    steps[step_count++].line = line;
}

SyncThread *checker_thread(uint32_t index)
{
    return &threads[index].sync;
}

/* Choosing */

static bool can_run(const Fiber *fiber)
{
    const CheckedThread *thread = &threads[fiber->number];
    for (uint32_t i = 0; thread->stops_world && i < fiber_count(); i++)
        if (fiber_at(i) != fiber && !threads[fiber_at(i)->number].is_safe)
            return false;
    if (thread->is_backing_off)
        return memory_last_read_is_outdated(fiber->number);
    return fiber_readiness(fiber) != FIBER_BLOCKED;
}

/* Adds the threads' states to the point's, and returns the index of the candidate to take. */
static uint32_t ask_search(ChoicePoint point)
{
    for (uint32_t i = 0; i < MOST_THREADS; i++)
        point.state = mix(point.state, threads[i].clock.hash + threads[i].steps);

    /* A covered schedule still has to run to its end, so it takes the first candidate each time. */
    uint32_t index = point.count == 0 || is_covered ? 0 : search_choose(point);
    is_covered |= index == SEARCH_COVERED;
    return is_covered ? 0 : index;
}

/* `preemptible` is the running fiber if it could go on, and otherwise NULL. */
static Fiber *choose_after(Fiber *preemptible)
{
    Fiber *candidates[MOST_THREADS] = {preemptible};
    ChoicePoint point = {preemptible != NULL, preemptible ? preemptible->number + 1 : 0, 0};
    for (uint32_t i = 0; i < fiber_count(); i++)
        if (fiber_at(i) != preemptible && can_run(fiber_at(i)))
            candidates[point.count++] = fiber_at(i);
    if (point.count == 0 && fiber_count() > 0)
        checker_fail("a thread is left waiting, and nobody will wake it");
    return candidates[ask_search(point)];
}

static Fiber *choose(void)
{
    if (fiber_running())
        running()->steps++;
    return choose_after(NULL);
}

/* The bound on reorderings also ends any loop that would go on reading a stale value. */
uint32_t checker_choose_reordering(uint32_t count, const char *what)
{
    if (count == 1)
        return 0;
    uint32_t index = 0;
    if (reorderings < plan.bounds.reorderings)
        index = ask_search((ChoicePoint){.count = count, .state = fiber_running()->number + 1});
    else
        was_cut_by_reorderings = true;
    running()->clock.hash = mix(running()->clock.hash, index);
    if (index > 0) {
        reorderings++;
        record_step(what, 0);
    }
    return index;
}

/* A place in the source becomes a choice point only once an access from there has been in conflict
 * with another thread's. For this purpose no two threads' accesses count as ordered, whatever their
 * memory orders. Two places may hash to one flag, which only costs time. */
static bool *site_at(const char *file, int line)
{
    return &has_conflicted[mix(mix(strlen(file), (uint8_t)file[strlen(file) / 2]), (uint64_t)line) %
                           SITE_COUNT];
}

static void on_conflict(void *context, const Access *earlier, const Access *later)
{
    (void)context;
    bool *sites[] = {(bool *)earlier->site, (bool *)later->site};
    has_new_conflict |= !*sites[0] || !*sites[1];
    *sites[0] = *sites[1] = true;
}

void checker_switch(const char *file, int line)
{
    if (!is_running || mutexes_held > 0)
        return;
    running()->steps++;
    running()->site = site_at(file, line);
    if (!can_run(fiber_running()))
        fiber_switch(choose_after(NULL));
    else if (*running()->site || running()->is_safe || running()->stops_world)
        fiber_switch(choose_after(fiber_running()));
    running()->steps++;
    record_step(file, line);
}

void checker_touch(const volatile void *address, bool writes)
{
    if (!is_running)
        return;
    Location *location = causality_locate(&causality, (const void *)address);
    causality_access(&causality, &running()->clock, location,
                     (Access){.writes = writes, .site = running()->site}, on_conflict, NULL);
}

void checker_lock_mutex(const void *mutex)
{
    checker_touch(mutex, true);
    memory_acquire(mutex);
    mutexes_held++;
}

void checker_unlock_mutex(const void *mutex)
{
    memory_release(mutex);
    mutexes_held--;
}

void checker_safepoint(void)
{
    running()->is_safe = true;
    checker_switch("safepoint", 0);
    running()->is_safe = false;
}

void checker_stop_the_world(void (*action)(void))
{
    running()->stops_world = true;
    checker_switch("stop the world", 0);
    running()->stops_world = false;
    mutexes_held++; /* This keeps the other threads stopped. */
    memory_fence_all_threads();
    action();
    memory_fence_all_threads();
    mutexes_held--;
}

/* The Host: the fiber host, with a possible switch before each use of an event.
 *
 * An event orders memory only as rule E2 of event.h promises: a set releases, and the wait that it
 * ends acquires. */

static char virtual_clock; /* Its address stands for the clock, which a timeout writes. */

/* Only a lock's event has a cookie. */
static Event *create(const void *cookie)
{
    if (cookie)
        checker_touch(&refuses_event, refuses_event);
    if (cookie && refuses_event)
        return refuses_event = false, NULL;
    Event *event = inner_host.monitor_events->create(cookie);
    CHECK(event);
    CHECK(memory_plain_write(PLACE(event)));
    event->manager = &manager;
    open_events++;
    return event;
}

static void destroy(Event *event)
{
    open_events--;
    memory_forget(PLACE(event));
    inner_host.monitor_events->destroy(event);
}

static void set(Event *event)
{
    checker_switch("set", 0);
    checker_touch(event, true);
    memory_release(event);
    inner_host.monitor_events->set(event);
}

static SyncResult wait(Event *event, Deadline deadline, AlertWatch watch)
{
    checker_switch("wait", 0);
    checker_touch(event, false);
    running()->is_safe = deadline != DEADLINE_PAST;
    running()->alert_word = watch.word ? *watch.word : 0;
    if (watch.word)
        checker_touch(watch.word, false);
    SyncResult result = inner_host.monitor_events->wait(
        event, deadline, (AlertWatch){&running()->alert_word, watch.wanted, watch.thread_id});
    running()->is_safe = false;
    running()->clock.hash = mix(running()->clock.hash, result);
    checker_touch(event, result == SYNC_OK);
    if (result == SYNC_OK)
        memory_acquire(event);
    checker_touch(&virtual_clock, result == SYNC_TIMED_OUT && deadline != DEADLINE_PAST);
    if (watch.word)
        checker_touch(watch.word, false);
    return result;
}

/* The fiber host notices an alert by itself, but a real event does so only in event_alert.
 * So a sleeper waits on a copy of its watch's word, and only this function updates the copy. */
static void alert(Event *event, AlertWatch watch)
{
    (void)event;
    threads[watch.thread_id - 1].alert_word = *watch.word;
}

static int64_t now_ns(void)
{
    checker_touch(&virtual_clock, false);
    return inner_host.now_ns();
}

static void pause_briefly(int64_t length_ns)
{
    (void)length_ns;
}

/* In sync/, only a thread that waits for a spin lock yields. It is not run again until the word
 * that it last read has changed. */
static void yield(void)
{
    CheckedThread *self = running();
    self->is_backing_off = true;
    checker_switch("yield", 0);
    self->is_backing_off = false;
}

void checker_refuse_next_event(void)
{
    refuses_event = true;
}

uint32_t checker_open_events(void)
{
    return open_events;
}

/* Running the scenarios */

static void *run_body(void *argument)
{
    CheckedThread *self = argument;
    self->is_safe = false;
    scenario->bodies[self - threads](&self->sync);
    sync_thread_flush_wakeups(&self->sync);
    /* A thread's end drains its store buffer, so other threads must be able to run before it. */
    if (memory_has_buffered_stores(checker_running_thread()))
        checker_switch("end", 0);
    memory_fence(memory_order_release);
    return NULL;
}

static void run_once(void)
{
    static const FiberPolicy policy = {.choose = choose};
    causality_reset(&causality);
    fiber_reset(&policy);
    is_covered = refuses_event = false;
    step_count = reorderings = 0;
    SyncThread preparer;
    CHECK(sync_thread_init(&preparer, MOST_THREADS + 1));
    plan.before_schedule();
    if (scenario->prepare)
        scenario->prepare(&preparer);
    sync_thread_destroy(&preparer);
    for (uint32_t i = 0; i < MOST_THREADS; i++) {
        threads[i] = (CheckedThread){.is_safe = true, .site = has_conflicted};
        causality_begin(&causality, &threads[i].clock, i, NULL);
        threads[i].clock.hash = mix(i, 0);
        CHECK(sync_thread_init(&threads[i].sync, i + 1));
        CHECK(!scenario->bodies[i] || host.start_thread(run_body, &threads[i]));
    }

    /* The fibers run while the root waits. With a deadline, the wait ends when they all have. */
    memory_reset(plan.model);
    is_running = true;
    inner_host.monitor_events->wait(never_set, DEADLINE_NEVER - 1, NOT_ALERTABLE);
    is_running = false;
    memory_reset(MEMORY_SC);
    CHECK(fiber_count() == 0);
    for (uint32_t i = 0; i < MOST_THREADS; i++) {
        /* Rule Q2 of wait_queue.h: no set of a thread's own event is left over. */
        CHECK(!manager.view(threads[i].sync.event).is_set);
        sync_thread_destroy(&threads[i].sync);
    }
    plan.after_schedule();
}

void checker_search(const SearchPlan *new_plan, Coverage *coverage)
{
    plan = *new_plan;
    scenario = plan.scenario;
    host.spin_rounds = plan.spin_rounds;
    memset(has_conflicted, 0, sizeof has_conflicted);
    has_new_conflict = true;
    was_cut_by_reorderings = false;
    do {
        if (has_new_conflict)
            search_start(plan.bounds.preemptions);
        has_new_conflict = false;
        run_once();
        coverage->schedules++;
    } while (has_new_conflict || search_advance());
    coverage->was_cut_by_preemptions |= search_was_cut();
    coverage->was_cut_by_reorderings |= was_cut_by_reorderings;
}

bool checker_open(void)
{
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGABRT, &action, NULL);

    host = inner_host = fiber_host();
    manager = *host.monitor_events;
    manager.create = create;
    manager.destroy = destroy;
    manager.set = set;
    manager.wait = wait;
    manager.alert = alert;
    host.monitor_events = host.thread_events = &manager;
    host.now_ns = now_ns;
    host.pause = pause_briefly;
    host.yield = yield;

    never_set = inner_host.monitor_events->create(NULL);
    return never_set && causality_open(&causality);
}

void checker_close(void)
{
    event_destroy(never_set);
    causality_close(&causality);
}
