/* fiber.c: stacks, events and a clock. A fiber that has ended waits to be used again. */
#include "vm/tools/schedule/fiber.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

#define STACK_BYTES  ((size_t)256 * 1024)
#define GUARD_BYTES  ((size_t)64 * 1024) /* Whole pages, on any system. */
#define FIRST_NS     NS_PER_SECOND       /* Not 0, which is DEADLINE_PAST. */
#define SPIN_ROUNDS  1u
#define ROOT_REST_NS (10 * NS_PER_MS)

typedef struct FiberEvent {
    Event event;
    bool is_set;
} FiberEvent;

static const FiberPolicy *policy;
static Fiber *live[FIBER_LIMIT];
static uint32_t live_count, started_count;
static Fiber *spares;
static Fiber root;
static Fiber *running; /* While the root runs, the fiber that ran last. */
static bool is_in_root = true;
static bool is_visiting; /* The root goes back to `running`, and makes no choice. */
static int64_t now;

uint32_t fiber_count(void)
{
    return live_count;
}

Fiber *fiber_at(uint32_t position)
{
    return live[position];
}

Fiber *fiber_running(void)
{
    return running;
}

Readiness fiber_readiness(const Fiber *fiber)
{
    if (!fiber->event || fiber->event->is_set || alarm_is_ringing(fiber->alarm))
        return fiber->has_ended ? FIBER_BLOCKED : FIBER_READY;
    return fiber->deadline == DEADLINE_NEVER ? FIBER_BLOCKED : FIBER_MAY_TIME_OUT;
}

/* Switching. `next` is NULL for the root. */

void fiber_switch(Fiber *next)
{
    Fiber *from = is_in_root ? &root : running;
    is_in_root = next == NULL;
    running = next ? next : running;
    if (from != next)
        swapcontext(&from->context, next ? &next->context : &root.context);
}

void fiber_visit_root(void)
{
    is_visiting = true;
    fiber_switch(NULL);
    is_visiting = false;
}

static void run_fibers(void)
{
    for (Fiber *self = running;;) {
        self->body(self->argument);
        self->has_ended = true;
        uint32_t position = 0;
        while (live[position] != self)
            position++;
        memmove(&live[position], &live[position + 1], (--live_count - position) * sizeof *live);
        self->next_spare = spares; /* Nobody can take it before we have left it. */
        spares = self;
        fiber_switch(policy->choose());
    }
}

static bool make_context(ucontext_t *context, char *stack)
{
    if (getcontext(context) != 0)
        return false;
    context->uc_stack = (stack_t){.ss_sp = stack, .ss_size = STACK_BYTES};
    makecontext(context, run_fibers, 0);
    /* Or AddressSanitizer would wipe its record of the stack at each switch. */
    context->uc_stack = (stack_t){0};
    return true;
}

/* Below the stack lies memory that cannot be touched. */
static Fiber *new_fiber(void)
{
    char *memory =
        mmap(NULL, GUARD_BYTES + STACK_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        return NULL;
    Fiber *fiber = calloc(1, sizeof *fiber);
    if (fiber && mprotect(memory + GUARD_BYTES, STACK_BYTES, PROT_READ | PROT_WRITE) == 0 &&
        make_context(&fiber->context, memory + GUARD_BYTES))
        return fiber;
    free(fiber);
    munmap(memory, GUARD_BYTES + STACK_BYTES);
    return NULL;
}

static bool start_thread(void *(*body)(void *), void *argument)
{
    Fiber *fiber = live_count == FIBER_LIMIT ? NULL : spares ? spares : new_fiber();
    if (!fiber)
        return false;
    spares = fiber == spares ? fiber->next_spare : spares;
    fiber->body = body;
    fiber->argument = argument;
    fiber->number = started_count++;
    fiber->has_ended = false;
    live[live_count++] = fiber;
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

/* The root's timeouts are those of tools that look around now and then. They pass no virtual time,
 * but real time, if there is nothing else to do. */
static void wait_in_root(void)
{
    static bool was_idle;
    do {
        bool is_held = is_visiting && fiber_readiness(running) != FIBER_READY;
        Fiber *next = is_held ? NULL : is_visiting ? running : policy->choose();
        if (next)
            fiber_switch(next);
        else if (root.deadline == DEADLINE_NEVER ? !policy->break_stall() : was_idle && live_count)
            nanosleep(&(struct timespec){.tv_nsec = ROOT_REST_NS}, NULL);
        was_idle = next == NULL;
    } while (fiber_readiness(&root) == FIBER_BLOCKED);
}

static void wait_in_fiber(Fiber *self)
{
    if (policy->is_held_by_tool && policy->is_held_by_tool(self))
        fiber_visit_root();
    else
        fiber_switch(policy->choose());
    if (fiber_readiness(self) == FIBER_MAY_TIME_OUT && now < self->deadline)
        now = self->deadline;
}

static uint32_t count_sleepers(const FiberEvent *event)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < live_count; i++)
        count += live[i]->event == event;
    return count;
}

static SyncResult wait(Event *event, Deadline deadline, Alarm alarm)
{
    Fiber *self = is_in_root ? &root : running;
    FiberEvent *own = self->event = (FiberEvent *)event;
    self->deadline = deadline;
    self->alarm = alarm;
    bool has_rivals = own->is_set && !is_in_root && count_sleepers(own) > 1;
    if (deadline != DEADLINE_PAST && (fiber_readiness(self) != FIBER_READY || has_rivals)) {
        if (is_in_root)
            wait_in_root();
        else
            wait_in_fiber(self);
    }
    self->event = NULL;
    if (alarm_is_ringing(alarm))
        return SYNC_ALERTED;
    bool was_set = own->is_set;
    own->is_set = false;
    return was_set ? SYNC_OK : SYNC_TIMED_OUT;
}

/* There is nothing to do: fiber_readiness looks at the alarm each time. */
static void alert(Event *event, Alarm alarm)
{
    (void)event, (void)alarm;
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
    .wait = wait,
    .alert = alert,
    .view = view,
};

/* The host */

static int64_t now_ns(void)
{
    return now;
}

static void pass_time(int64_t length_ns)
{
    now += length_ns;
}

/* The policy has had its chance to switch already, just before the instruction that yields. */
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

void fiber_reset(const FiberPolicy *new_policy)
{
    policy = new_policy;
    running = NULL;
    started_count = 0;
    now = FIRST_NS;
}
