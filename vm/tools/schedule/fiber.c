/* fiber.c: the fibers' stacks, the events that they wait on, and the virtual clock.
 *
 * A *fiber* is a stack that runs only when it is switched to, and each managed thread has one. The
 * *root* is the original stack, on which no managed thread runs. The *policy* picks the next fiber.
 *
 * Nothing here wakes a fiber. A wait only records what it is waiting for, and fiber_readiness works
 * out from that, whenever the policy asks, whether the fiber could go on.
 */
#include "vm/tools/schedule/fiber.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

#define STACK_BYTES   ((size_t)256 * 1024)
#define GUARD_BYTES   ((size_t)64 * 1024) /* A whole number of pages, on any system. */
#define FIRST_NS      NS_PER_SECOND       /* Not 0, which as a time means DEADLINE_PAST. */
#define SPIN_ROUNDS   1u                  /* How long a thread tries for a lock before it sleeps. */
#define ROOT_SLEEP_NS (10 * NS_PER_MS)

typedef struct FiberEvent {
    Event event;
    bool is_set;
} FiberEvent;

/* There is one for the process, because the functions of a Host have no context. */
static struct {
    const FiberPolicy *policy;
    int64_t now_ns;
    uint32_t started_count; /* The threads, since fiber_reset. */
    uint32_t made_count;    /* The Fibers, ever. */
    Fiber *spares;          /* A list of those whose threads have ended. */
    Fiber *running;         /* While the root runs, this is the fiber that ran last. */
    bool is_in_fiber;       /* If not, the root is running. */
    bool is_visiting;       /* The root will switch back to `running`, without asking the policy. */
    bool was_idle;          /* The last time that the root looked, it found no fiber to run. */
    Fiber root;
    uint32_t live_count;
    Fiber *live[FIBER_LIMIT]; /* Oldest first. */
} fibers;

uint32_t fiber_count(void)
{
    return fibers.live_count;
}

Fiber *fiber_at(uint32_t position)
{
    return fibers.live[position];
}

Fiber *fiber_running(void)
{
    return fibers.running;
}

Readiness fiber_readiness(const Fiber *fiber)
{
    if (!fiber->event || fiber->event->is_set || watch_is_alerted(fiber->watch))
        return fiber->has_ended ? FIBER_BLOCKED : FIBER_READY;
    return fiber->deadline == DEADLINE_NEVER ? FIBER_BLOCKED : FIBER_MAY_TIME_OUT;
}

/* Switching and starting */

void fiber_switch(Fiber *next)
{
    Fiber *from = fibers.is_in_fiber ? fibers.running : &fibers.root;
    fibers.is_in_fiber = next != NULL;
    fibers.running = next ? next : fibers.running;
    if (from != next)
        swapcontext(&from->context, next ? &next->context : &fibers.root.context);
}

void fiber_visit_root(void)
{
    fibers.is_visiting = true;
    fiber_switch(NULL);
    fibers.is_visiting = false;
}

/* The bottom of every fiber's stack. Each round of the loop is the life of one thread. */
static void run_fibers(void)
{
    for (Fiber *self = fibers.running;;) {
        self->body(self->argument);
        self->has_ended = true;
        uint32_t position = 0;
        while (fibers.live[position] != self)
            position++;
        memmove(&fibers.live[position], &fibers.live[position + 1],
                (--fibers.live_count - position) * sizeof *fibers.live);
        /* We are still on its stack, but no thread can be started before we switch away. */
        self->next_spare = fibers.spares;
        fibers.spares = self;
        fiber_switch(fibers.policy->choose());
    }
}

static bool make_context(ucontext_t *context, char *stack)
{
    if (getcontext(context) != 0)
        return false;
    context->uc_stack = (stack_t){.ss_sp = stack, .ss_size = STACK_BYTES};
    makecontext(context, run_fibers, 0);
    /* If this stayed set, AddressSanitizer would wipe its record of the stack at each switch. */
    context->uc_stack = (stack_t){0};
    return true;
}

/* Inaccessible guard pages lie below the stack, so that an overflow faults at once. */
static Fiber *new_fiber(void)
{
    char *memory =
        mmap(NULL, GUARD_BYTES + STACK_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        return NULL;
    Fiber *fiber = calloc(1, sizeof *fiber);
    if (fiber && mprotect(memory + GUARD_BYTES, STACK_BYTES, PROT_READ | PROT_WRITE) == 0 &&
        make_context(&fiber->context, memory + GUARD_BYTES)) {
        fiber->slot = fibers.made_count++;
        return fiber;
    }
    free(fiber);
    munmap(memory, GUARD_BYTES + STACK_BYTES);
    return NULL;
}

static bool start_thread(void *(*body)(void *), void *argument)
{
    if (!fibers.spares && fibers.live_count < FIBER_LIMIT)
        fibers.spares = new_fiber();
    Fiber *fiber = fibers.spares;
    if (!fiber)
        return false;
    fiber->body = body;
    fiber->argument = argument;
    if (fibers.policy->on_start && !fibers.policy->on_start(fiber))
        return false;
    fibers.spares = fiber->next_spare;
    fiber->number = fibers.started_count++;
    fiber->has_ended = false;
    fiber->timed_out_ns = 0;
    fibers.live[fibers.live_count++] = fiber;
    return true;
}

/* Events */

static const SyncManager fiber_manager;

static Event *create(const void *cookie)
{
    (void)cookie;
    FiberEvent *event = calloc(1, sizeof *event);
    if (event)
        event->event.manager = &fiber_manager;
    return (Event *)event;
}

static void destroy(Event *event)
{
    free(event);
}

static void set(Event *event)
{
    ((FiberEvent *)event)->is_set = true;
}

static void sleep_in_real_time(void)
{
    nanosleep(&(struct timespec){.tv_nsec = ROOT_SLEEP_NS}, NULL);
}

/* Runs the fibers while the root waits.
 *
 * The root uses timeouts only to poll, as the watchdog and the debugger do. So its timed wait ends
 * as soon as the root runs again, and leaves the virtual clock alone. If the fibers stay stuck, the
 * root sleeps a little in real time, so that polling does not use up a CPU. */
static void wait_in_root(void)
{
    do {
        bool is_held = fibers.is_visiting && fiber_readiness(fibers.running) != FIBER_READY;
        Fiber *next = is_held              ? NULL
                      : fibers.is_visiting ? fibers.running
                                           : fibers.policy->choose();
        if (next) {
            fiber_switch(next);
        } else if (fibers.root.deadline == DEADLINE_NEVER) {
            if (!fibers.policy->break_stall())
                sleep_in_real_time();
        } else if (fibers.was_idle && fibers.live_count > 0) {
            sleep_in_real_time();
        }
        fibers.was_idle = next == NULL;
    } while (fiber_readiness(&fibers.root) == FIBER_BLOCKED);
}

/* A fiber that is run before anything has woken it has timed out, so the clock jumps ahead. */
static void wait_in_fiber(Fiber *self)
{
    int64_t start_ns = fibers.now_ns;
    if (fibers.policy->is_held_by_tool && fibers.policy->is_held_by_tool(self))
        fiber_visit_root();
    else
        fiber_switch(fibers.policy->choose());
    if (fiber_readiness(self) != FIBER_MAY_TIME_OUT)
        return;
    self->timed_out_ns += self->deadline - start_ns;
    if (fibers.now_ns < self->deadline)
        fibers.now_ns = self->deadline;
}

static uint32_t count_sleepers(const FiberEvent *event)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < fibers.live_count; i++)
        count += fibers.live[i]->event == event;
    return count;
}

static SyncResult wait_for_set(Event *event, Deadline deadline, AlertWatch watch)
{
    Fiber *self = fibers.is_in_fiber ? fibers.running : &fibers.root;
    FiberEvent *own = self->event = (FiberEvent *)event;
    self->deadline = deadline;
    self->watch = watch;
    /* Even if the event is set, the policy must be able to give it to another sleeper. */
    bool has_rivals = own->is_set && fibers.is_in_fiber && count_sleepers(own) > 1;
    if (deadline != DEADLINE_PAST && (fiber_readiness(self) != FIBER_READY || has_rivals)) {
        if (fibers.is_in_fiber)
            wait_in_fiber(self);
        else
            wait_in_root();
    }
    self->event = NULL;
    if (watch_is_alerted(watch))
        return SYNC_ALERTED;
    bool was_set = own->is_set;
    own->is_set = false;
    return was_set ? SYNC_OK : SYNC_TIMED_OUT;
}

/* An alert needs no action, because fiber_readiness looks at the watch itself. */
static void alert(Event *event, AlertWatch watch)
{
    (void)event, (void)watch;
}

static EventView view(Event *event)
{
    EventView seen = {.is_set = ((FiberEvent *)event)->is_set,
                      .sleepers = count_sleepers((FiberEvent *)event)};
    snprintf(seen.backing, sizeof seen.backing, "a flag that the scheduler reads");
    return seen;
}

static const SyncManager fiber_manager = {
    .name = "fiber",
    .create = create,
    .destroy = destroy,
    .set = set,
    .wait = wait_for_set,
    .alert = alert,
    .view = view,
};

/* The Host */

static int64_t now_ns(void)
{
    return fibers.now_ns;
}

static void pass_time(int64_t length_ns)
{
    fibers.now_ns += length_ns;
}

/* Nothing to do: the Scheduler (run.h) had its chance to switch just before this instruction. */
static void yield(void)
{
}

Host fiber_host(void)
{
    return (Host){
        .monitor_events = &fiber_manager,
        .thread_events = &fiber_manager,
        .spin_rounds = SPIN_ROUNDS,
        .is_deterministic = true,
        .now_ns = now_ns,
        .pause = pass_time,
        .yield = yield,
        .start_thread = start_thread,
    };
}

void fiber_reset(const FiberPolicy *policy)
{
    fibers.policy = policy;
    fibers.running = NULL;
    fibers.started_count = 0;
    fibers.now_ns = FIRST_NS;
}
