/* recorder.c: the listener. One mutex puts the events of all threads in one order.
 *
 * Its callers may hold the thread list's lock, the collector's or the sync-block table's. So while
 * it has the mutex, it takes none of those.
 */
#include "gc/heap.h"
#include "sync/inflate.h"
#include "vm/inspect/frame.h"
#include "vm/inspect/report.h"
#include "vm/state/program.h"
#include "vm/state/thread_list.h"
#include "vm/tools/trace/interval.h"
#include "vm/tools/trace/trace.h"

/* An event opens at most two stretches, and a thread has at most four open. */
#define STRETCH_ROOM (2 * HISTORY_EVENTS + 4 * THREAD_LIMIT)

/* A virtual clock stands still while threads run, so each event is given this long. */
#define VIRTUAL_EVENT_NS 1000

/* How hard to look for the names of the first objects, and then for those of the rest. */
#define FIRST_OBJECTS 1000u
#define LONG_GLANCE   4096u
#define SHORT_GLANCE  32u

#define TRIES_BEFORE_SLEEP 1000

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static bool is_recording;
static int64_t start_ns;
static uint64_t object_count;
static Party collector; /* It stands for thread 0. */

/* A sleep here would take longer than anything that we are recording. */
static void take_mutex(void)
{
    for (int tries = 0; tries < TRIES_BEFORE_SLEEP; tries++)
        if (pthread_mutex_trylock(&mutex) == 0)
            return;
    pthread_mutex_lock(&mutex);
}

/* Names */

typedef struct {
    const Thread *self;
    const Object *object;
    size_t looks;
    Buffer name;
} Naming;

static void look_for_name(void *context)
{
    Naming *naming = context;
    HeapWalk walk = heap_bounded_walk(naming->self, naming->object, naming->looks);
    size_t index = heap_walk_find(&walk, naming->object);
    if (index < heap_walk_count(&walk))
        heap_walk_write_path(&naming->name, &walk, index, PATH_BRIEF);
    heap_walk_free(&walk);
}

/* It lets go of the mutex meanwhile. */
static Party *meet_object(const Thread *self, const Header *header)
{
    const Object *object = object_of_header(header);
    Naming naming = {self, object,
                     .looks = object_count++ < FIRST_OBJECTS ? LONG_GLANCE : SHORT_GLANCE};
    pthread_mutex_unlock(&mutex);
    thread_list_lock();
    heap_between_collections(look_for_name, &naming);
    thread_list_unlock();
    take_mutex();

    Party *party = party_find((uintptr_t)header); /* Another thread may have met it too. */
    if (!party && is_recording &&
        (party = party_new((uintptr_t)header, buffer_text(&naming.name)))) {
        party->type = object_type(object);
        party->address = (uintptr_t)object;
        party->is_librarys = frame_is_in_library_internals(self);
    }
    buffer_free(&naming.name);
    return party;
}

/* The thread list is locked, so the new thread has yet to run. */
static void meet_thread(uint32_t id)
{
    Thread *thread = thread_list_find(id);
    Party *party = party_new(party_key_of_thread(id), report_thread_name(thread).text);
    if (party)
        party->thread = thread;
}

/* A C# thread starts in the library, and is named for the first method of the program's own. */
static void update_name(Party *self, bool is_in_program)
{
    const ThreadObject *object = self->thread->object;
    uintptr_t given = object ? (uintptr_t)cell_load(&object->name).object : 0;
    if (given != self->given_name || (is_in_program && !self->has_own_name))
        party_rename(self, report_thread_name(self->thread).text);
    self->given_name = given;
    self->has_own_name |= is_in_program;
}

/* Events */

/* The result is retained. */
static Party *party_about(const LogEntry *entry, const Party *self)
{
    if (entry->text)
        return party_new(0, entry->text);
    if (!entry->object)
        return NULL;
    if (entry->kind == LOG_SLEPT) { /* A join. */
        const ThreadObject *joined = (const ThreadObject *)object_of_header(entry->object);
        return party_retain(party_find(party_key_of_thread(joined->id)));
    }
    if (entry->kind == LOG_WOKEN)
        return party_retain(self->doing.about);
    Party *known = party_find((uintptr_t)entry->object);
    return party_retain(known || !self->thread ? known : meet_object(self->thread, entry->object));
}

static void look_at_object(Happened *event, const LogEntry *entry)
{
    event->header = log_header(entry);
    const SyncBlock *block = inflated_block(event->header);
    if (!block)
        return;
    event->state = lock_state(&block->lock);
    /* An exit is told just before it happens, and so is any starvation that it notices. */
    if (entry->kind == LOG_RELEASED
            ? entry->detail == 0
            : entry->kind == LOG_STARVING && !event->about->main.from.number)
        event->state &= ~LOCK_HELD;
    event->hash = atomic_load_explicit(&block->hash, memory_order_relaxed); /* Only shown. */
    event->has_event = lock_event(&block->lock) != NULL;
}

static void advance(uint32_t thread)
{
    int64_t now = host.now_ns();
    if (history.end.number++ == 0)
        start_ns = now;
    if (host.is_deterministic)
        now += (int64_t)(history.end.number - 1) * VIRTUAL_EVENT_NS;
    history.end.ns = now - start_ns;
    history.end.thread = thread;
}

static bool has_died(Party *party)
{
    bool is_dead = party->type && !heap_has_survived((const Header *)party->key);
    if (is_dead)
        stretch_end_all(party);
    return is_dead;
}

static void record(const LogEntry *entry, Party *self, Party *about)
{
    advance(entry->thread);
    Happened *event = reel_add(&history.events, true);
    party_release(event->about);
    *event = (Happened){history.end, entry->kind, entry->detail, .about = about};
    if (self->thread) {
        event->site = frame_site(self->thread);
        update_name(self, event->site != NULL);
    }
    if (about && about->type)
        look_at_object(event, entry);
    if (entry->kind == LOG_THREAD_STARTED)
        meet_thread((uint32_t)entry->detail);
    stretch_follow(self, event);
    if (entry->kind == LOG_THREAD_ENDED)
        party_remove(self);
    else if (entry->kind == LOG_COLLECTED)
        party_sweep(has_died);
}

/* When the program ends, its threads are woken and torn down. That is none of its own doing. */
static bool is_torn_down(const Party *self)
{
    return self->thread && sync_thread_has_alert(&self->thread->sync, ALERT_ABORT);
}

void trace_listen(const LogEntry *entry)
{
    take_mutex();
    Party *self = entry->thread ? party_find(party_key_of_thread(entry->thread)) : &collector;
    if (is_recording && self && !is_torn_down(self)) {
        Party *about = party_about(entry, self);
        if (is_recording) /* It may have been stopped while we looked for a name. */
            record(entry, self, about);
        else
            party_release(about);
    }
    pthread_mutex_unlock(&mutex);
}

/* Starting and stopping */

bool trace_open(void)
{
    history = (History){0};
    object_count = 0;
    is_recording = reel_open(&history.events, sizeof(Happened), HISTORY_EVENTS) &&
                   reel_open(&history.stretches, sizeof(Stretch), STRETCH_ROOM);
    return is_recording;
}

static bool leave_the_stage(Party *party)
{
    stretch_end_all(party);
    return true;
}

void trace_stop(void)
{
    take_mutex();
    is_recording = false;
    history.dropped = history.end.number - reel_count(&history.events);
    /* A virtual clock belongs to the one thread that runs the fibers. */
    int64_t end_ns = host.is_deterministic || history.end.number == 0
                         ? history.end.ns + VIRTUAL_EVENT_NS
                         : host.now_ns() - start_ns;
    history.end = (Moment){history.end.number + 1, end_ns, 0};
    stretch_end_all(&collector);
    party_sweep(leave_the_stage);
    pthread_mutex_unlock(&mutex);
}

uint64_t trace_dropped_events(void)
{
    return history.dropped;
}

void trace_close(void)
{
    if (is_recording)
        trace_stop();
    for (size_t i = 0; i < reel_count(&history.events); i++)
        party_release(((Happened *)reel_at(&history.events, i))->about);
    for (size_t i = 0; i < reel_count(&history.stretches); i++)
        party_release(((Stretch *)reel_at(&history.stretches, i))->about);
    reel_close(&history.events);
    reel_close(&history.stretches);
    party_close();
}
