/* checker.c: the scheduler of the lock check, and its main. */
#include "tests/lock/checker.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sync/log.h"
#include "sync/thread.h"
#include "vm/tools/explore/search.h"
#include "vm/tools/schedule/causality.h"
#include "vm/tools/schedule/fiber.h"
#include "vm/tools/schedule/mix.h"

#define SITE_COUNT 4096u
#define MOST_STEPS 2000u /* No scenario comes near this, unless it goes round for ever. */

typedef struct {
    SyncThread sync;
    Past past;
    uint32_t steps;
    bool is_safe, stops_world;
    _Atomic uint32_t bell; /* What its alarm said when it last looked, or was told to. */
    bool *site;            /* Whether the place that it passed last is contested. */
    /* What it last looked at; and while it backs off, what it saw there. */
    const volatile void *address;
    size_t size;
    bool is_backing_off;
    char seen[sizeof(uint64_t)];
} Player;

Host host; /* sync/host.c, with the real one, is not linked in. */

static const Scenario *scenario;
static Player players[MOST_PLAYERS];
static Search search;
static Host plain_host;
static SyncManager manager;
static bool is_playing, is_covered, refuses_event, has_learnt;
static bool contested[SITE_COUNT];
static int mutexes_held;
static uint32_t open_events, step_count;
static struct {
    uint32_t player;
    const char *file;
    int line;
} steps[MOST_STEPS];

void checker_fail(const char *what)
{
    printf("FAILED: %s, with %u spin rounds: %s\n", scenario->name, host.spin_rounds, what);
    for (uint32_t i = 0; i < step_count; i++)
        printf("%*s%s:%d\n", (int)steps[i].player * 28, "", steps[i].file, steps[i].line);
    exit(1);
}

static Player *running(void)
{
    return &players[fiber_running()->number];
}

SyncThread *checker_player(uint32_t number)
{
    return &players[number].sync;
}

/* Choosing */

static bool can_run(const Fiber *fiber)
{
    const Player *player = &players[fiber->number];
    for (uint32_t i = 0; player->stops_world && i < fiber_count(); i++)
        if (fiber_at(i) != fiber && !players[fiber_at(i)->number].is_safe)
            return false;
    if (player->is_backing_off)
        return memcmp((const void *)player->address, player->seen, player->size) != 0;
    return fiber_readiness(fiber) != FIBER_BLOCKED;
}

static Fiber *choose_after(Fiber *incumbent)
{
    Fiber *options[MOST_PLAYERS] = {incumbent};
    Fork fork = {incumbent != NULL, incumbent ? incumbent->number + 1 : 0, 0};
    for (uint32_t i = 0; i < fiber_count(); i++)
        if (fiber_at(i) != incumbent && can_run(fiber_at(i)))
            options[fork.count++] = fiber_at(i);
    if (fork.count == 0 && fiber_count() > 0)
        checker_fail("a thread is left waiting, and nobody will wake it");
    for (uint32_t i = 0; i < MOST_PLAYERS; i++)
        fork.state = mix(fork.state, players[i].past.hash + players[i].steps);

    /* A schedule that is covered still has to end, and may as well be checked. */
    uint32_t way = fork.count == 0 || is_covered ? 0 : search_choose(&search, fork);
    is_covered |= way == SEARCH_COVERED;
    return options[is_covered ? 0 : way];
}

static Fiber *choose(void)
{
    if (fiber_running())
        running()->steps++;
    return choose_after(NULL);
}

/* As in vm/tools/explore/conflicts.h, a place gets a choice only once a step from there has been
 * seen in conflict with another thread's. Here nothing counts as ordering two threads. Two places
 * may share a flag, which only costs time. */
static bool *site_at(const char *file, int line)
{
    return &contested[mix(mix(strlen(file), (uint8_t)file[strlen(file) / 2]), (uint64_t)line) %
                      SITE_COUNT];
}

static void on_conflict(const Access *earlier, const Access *later)
{
    bool *sites[] = {(bool *)earlier->site, (bool *)later->site};
    has_learnt |= !*sites[0] || !*sites[1];
    *sites[0] = *sites[1] = true;
}

void checker_switch(const char *file, int line)
{
    if (!is_playing || mutexes_held > 0)
        return;
    if (step_count == MOST_STEPS)
        checker_fail("the threads go round for ever");
    running()->steps++;
    running()->site = site_at(file, line);
    if (!can_run(fiber_running()))
        fiber_switch(choose_after(NULL));
    else if (*running()->site || running()->is_safe || running()->stops_world)
        fiber_switch(choose_after(fiber_running()));
    running()->steps++;
    steps[step_count].player = fiber_running()->number;
    steps[step_count].file = file;
    steps[step_count++].line = line;
}

void checker_touch(const volatile void *address, size_t size, bool writes)
{
    if (!is_playing)
        return;
    causality_access(&running()->past, causality_locate((const void *)address),
                     (Access){.writes = writes, .site = running()->site}, on_conflict);
    running()->address = address;
    running()->size = size;
}

void checker_count_mutex(int change)
{
    mutexes_held += change;
}

void checker_safepoint(void)
{
    running()->is_safe = true;
    checker_switch("safepoint", 0);
    running()->is_safe = false;
}

void checker_stop_the_world(void)
{
    running()->stops_world = true;
    checker_switch("stop the world", 0);
    running()->stops_world = false;
}

/* The host: the explorer's, with a switch before each use of an event. */

static char the_clock;

static Event *create(const void *cookie)
{
    if (cookie)
        checker_touch(&refuses_event, 0, refuses_event);
    if (cookie && refuses_event)
        return refuses_event = false, NULL;
    Event *event = plain_host.monitor_events->create(cookie);
    CHECK(event);
    event->manager = &manager;
    open_events++;
    return event;
}

static void destroy(Event *event)
{
    open_events--;
    plain_host.monitor_events->destroy(event);
}

static void set(Event *event)
{
    checker_switch("set", 0);
    checker_touch(event, 0, true);
    plain_host.monitor_events->set(event);
}

static SyncResult wait(Event *event, Deadline deadline, Alarm alarm)
{
    checker_switch("wait", 0);
    checker_touch(event, 0, false);
    running()->is_safe = deadline != DEADLINE_PAST;
    running()->bell = alarm.word ? *alarm.word : 0;
    if (alarm.word)
        checker_touch(alarm.word, 0, false);
    SyncResult result = plain_host.monitor_events->wait(
        event, deadline, (Alarm){&running()->bell, alarm.wanted, alarm.thread_id});
    running()->is_safe = false;
    running()->past.hash = mix(running()->past.hash, result);
    checker_touch(event, 0, result == SYNC_OK);
    checker_touch(&the_clock, 0, result == SYNC_TIMED_OUT && deadline != DEADLINE_PAST);
    if (alarm.word)
        checker_touch(alarm.word, 0, false);
    return result;
}

/* A real event does not notice an alarm unless it is told to look. */
static void alert(Event *event, Alarm alarm)
{
    (void)event;
    players[alarm.thread_id - 1].bell = *alarm.word;
}

static int64_t now_ns(void)
{
    checker_touch(&the_clock, 0, false);
    return plain_host.now_ns();
}

static void pause_briefly(int64_t length_ns)
{
    (void)length_ns;
}

/* Only a thread that waits for a spin lock yields. It need not run until that has changed. */
static void yield(void)
{
    Player *self = running();
    memcpy(self->seen, (const void *)self->address, self->size);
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

/* Playing */

static void *play_part(void *argument)
{
    Player *self = argument;
    self->is_safe = false;
    scenario->parts[self - players](&self->sync);
    sync_thread_pay_wakeups(&self->sync);
    return NULL;
}

static void play_once(Event *never_set)
{
    static const FiberPolicy policy = {.choose = choose};
    CHECK(causality_reset());
    fiber_reset(&policy);
    is_covered = refuses_event = false;
    step_count = 0;
    SyncThread outsider;
    CHECK(sync_thread_init(&outsider, MOST_PLAYERS + 1));
    scenario_begin();
    if (scenario->prepare)
        scenario->prepare(&outsider);
    sync_thread_destroy(&outsider);
    for (uint32_t i = 0; i < MOST_PLAYERS; i++) {
        players[i] = (Player){.is_safe = true, .site = contested};
        causality_begin(&players[i].past, i, NULL);
        players[i].past.hash = mix(i, 0);
        CHECK(sync_thread_init(&players[i].sync, i + 1));
        CHECK(!scenario->parts[i] || host.start_thread(play_part, &players[i]));
    }

    is_playing = true;
    plain_host.monitor_events->wait(never_set, DEADLINE_NEVER - 1, ALARM_NONE);
    is_playing = false;
    CHECK(fiber_count() == 0);
    for (uint32_t i = 0; i < MOST_PLAYERS; i++) {
        CHECK(!manager.view(players[i].sync.event).is_set); /* Q2 */
        sync_thread_destroy(&players[i].sync);
    }
    scenario_check_at_rest();
}

static void check(Event *never_set)
{
    uint64_t schedules = 0;
    uint64_t starvations = 0;
    bool is_exhaustive = true;
    for (host.spin_rounds = 0; host.spin_rounds <= 1; host.spin_rounds++) {
        memset(contested, 0, sizeof contested);
        has_learnt = true;
        do {
            if (has_learnt)
                search_restart(&search, scenario->bound);
            has_learnt = false;
            play_once(never_set);
            schedules++;
            starvations += log_count(LOG_STARVING);
        } while (has_learnt || search_advance(&search));
        is_exhaustive &= search.gaps == 0;
    }
    CHECK(!scenario->starves || starvations > 0);
    printf("%-56s %8" PRIu64 " schedules: ", scenario->name, schedules);
    if (is_exhaustive)
        printf("all\n");
    else
        printf("up to %u preemptions\n", scenario->bound);
}

int main(void)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    host = plain_host = fiber_host();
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

    Event *never_set = plain_host.monitor_events->create(NULL);
    for (scenario = scenarios; scenario->name; scenario++)
        check(never_set);
    event_destroy(never_set);
    search_free(&search);
    return 0;
}
