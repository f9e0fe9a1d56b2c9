/* recorder.c: turns each entry of the event log into a TraceEvent in the history.
 *
 * Every thread records its own events, and one mutex puts them all in a single order. A *subject*
 * is the thread or object that an event is about. trace.h has the other words, and the overview.
 *
 * Lock order: a thread that logs an entry may already hold the lock of the thread list, of the
 * collector or of the sync-block table. So the recorder takes none of those while it holds `mutex`.
 */
#include "gc/heap.h"
#include "vm/inspect/frame.h"
#include "vm/inspect/report.h"
#include "vm/state/program.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/activity.h"
#include "vm/tools/debug/job.h"
#include "vm/tools/debug/log_detail.h"
#include "vm/tools/trace/bounded_walk.h"
#include "vm/tools/trace/interval.h"
#include "vm/tools/trace/trace.h"

/* Room for the intervals of HISTORY_EVENTS events. Each event opens at most three, and each thread
 * may have five more that were open already. */
#define INTERVAL_CAPACITY (3 * HISTORY_EVENTS + 5 * THREAD_LIMIT)

/* Under `explore`, --replay and --seed the clock is virtual, and stands still while threads run. So
 * that events have distinct times, each one is taken to last this long. */
#define VIRTUAL_EVENT_NS 1000

/* Finding an object's name takes a walk of the heap, which these limits cut short. The first
 * objects get a long search and later ones a short one, so that locking many objects stays cheap.
 */
#define FIRST_OBJECTS      1000u
#define LONG_SEARCH_LIMIT  4096u
#define SHORT_SEARCH_LIMIT 32u

#define TRIES_BEFORE_SLEEP 1000

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static bool is_recording;
static int64_t start_ns;
static uint64_t object_count;
static Subject thread_zero; /* Stands for the collector, or the runtime itself. */

/* Spins first, because a sleep here would take longer than the lock operations being timed. */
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
    bool is_described;
    size_t limit;
    Buffer name;
} NameSearch;

/* The library builds a semaphore, a task or the like on a monitor, which is its *gate*;
 * see vm/inspect/described.h. This returns the one that has this monitor, if the thread is in one
 * of its methods. If the thread is in a method of the monitor's own object, then that object was
 * made for a single wait, such as one for a task, and this sets `*is_one_wait`. */
static const Object *owner_of_gate(const Thread *self, const Object *monitor, bool *is_one_wait)
{
    for (Frame frame = frame_innermost(self);
         frame_exists(&frame) && method_is_library(op_function(frame.op)->method);
         frame_to_caller(&frame)) {
        const Object *object = described_this(&frame);
        if (object && described_class(object_type(object)) &&
            described_value(object, VARIABLE_GATE).object == monitor)
            return object;
        *is_one_wait |= object == monitor;
    }
    return NULL;
}

/* The semaphore, task or the like that a monitor of the library's serves, or NULL. */
static const Object *whole_of(const Thread *self, const Object *monitor)
{
    bool is_one_wait = false;
    const Object *owner = owner_of_gate(self, monitor, &is_one_wait);
    return !owner && is_one_wait ? described_awaited_by(self) : owner;
}

static void search_for_name(void *context)
{
    NameSearch *search = context;
    HeapWalk walk = bounded_walk(search->self, search->object, search->limit);
    size_t index = heap_walk_find(&walk, search->object);
    if (index < heap_walk_count(&walk) &&
        (!search->is_described || heap_walk_has_source_name(&walk, index)))
        heap_walk_write_path(&search->name, &walk, index, PATH_BRIEF);
    heap_walk_free(&walk);
}

/* Makes the subject for an object on its first event. The search for its name needs the thread
 * list's lock, so `mutex` is released during the search. Returns NULL if there is no memory, or if
 * recording has stopped meanwhile. */
static Subject *add_object(const Thread *self, const Header *header)
{
    const Object *object = object_of_header(header);
    bool is_library_internal = activity_is_in_library(self);
    const Object *whole = is_library_internal ? whole_of(self, object) : NULL;
    NameSearch search = {self, whole ? whole : object, whole != NULL,
                         .limit = object_count++ < FIRST_OBJECTS ? LONG_SEARCH_LIMIT
                                                                 : SHORT_SEARCH_LIMIT};
    pthread_mutex_unlock(&mutex);
    thread_list_lock();
    collector->between_collections(search_for_name, &search);
    thread_list_unlock();
    take_mutex();

    Subject *subject = subject_find((uintptr_t)header); /* Another thread may have added it. */
    if (!subject && is_recording &&
        (subject = subject_new((uintptr_t)header, buffer_text(&search.name)))) {
        subject->type = object_type(object);
        subject->address = (uintptr_t)object;
        subject->is_library_internal = is_library_internal;
        subject->noun = whole ? described_class(object_type(whole))->noun : NULL;
    }
    buffer_free(&search.name);
    return subject;
}

/* The string in Thread.Name, or NULL if that is null or empty. */
static const Object *given_name(const Thread *thread)
{
    const Object *name = thread->object ? cell_load(&thread->object->name).object : NULL;
    return name && array_length(name) > 0 ? name : NULL;
}

/* Makes the subject for a new thread. The thread that starts it holds the thread list's lock, so
 * the new thread has not run yet. */
static void add_thread(uint32_t id)
{
    Thread *thread = thread_list_find(id);
    Subject *subject = subject_new(subject_key_of_thread(id), report_thread_name(thread).text);
    if (!subject)
        return;
    subject->thread = thread;
    subject->name_string = (uintptr_t)given_name(thread);
}

/* Renames a thread when the program changes its Thread.Name, and when it first reaches the
 * program's own code. A C# thread starts in the class library, and if it has no name it is called
 * after the first of the program's methods on its stack. */
static void update_name(Subject *self, bool is_in_program)
{
    uintptr_t given = (uintptr_t)given_name(self->thread);
    if (given != self->name_string || (is_in_program && !self->has_run_program_code))
        subject_rename(self, report_thread_name(self->thread).text);
    self->name_string = given;
    self->has_run_program_code |= is_in_program;
}

/* A job logs nothing of its own. But a pool thread locks the queue to take one, so it has an event
 * just before each job and another just after. */
static void update_job(Subject *self)
{
    const Object *job = job_of(self->thread, self->job);
    if (job == self->job)
        return;
    self->job = job;
    Buffer name = {0};
    if (job)
        job_write_name(&name, job);
    interval_set_job(self, job ? buffer_text(&name) : NULL);
    buffer_free(&name);
}

/* Events */

/* Returns what the entry is about, or NULL. The caller owns a reference to the result. */
static Subject *subject_of(const LogEntry *entry, const Subject *self)
{
    if (entry->text)
        return subject_new(0, entry->text);
    if (!entry->object)
        return NULL;
    if (entry->kind == LOG_SLEPT) { /* Of these sleeps, only a join has an object: the Thread. */
        const ThreadObject *joined = (const ThreadObject *)object_of_header(entry->object);
        return subject_retain(subject_find(subject_key_of_thread(joined->id)));
    }
    if (entry->kind == LOG_WOKEN)
        return subject_retain(self->activity.subject);
    Subject *known = subject_find((uintptr_t)entry->object);
    return subject_retain(known || !self->thread ? known : add_object(self->thread, entry->object));
}

static void copy_lock_state(TraceEvent *event, const LogEntry *entry)
{
    event->header = log_header(entry);
    const SyncBlock *block = inflated_block(event->header);
    if (!block)
        return;
    event->state = lock_state(&block->lock);
    /* A trace shows the state just after each event. But the last release of a lock is logged
     * before LOCK_HELD is cleared, and so is a LOG_STARVING during that release, which is known by
     * the HOLDING interval having ended. For those two, clear the bit here. */
    if (entry->kind == LOG_RELEASED
            ? entry->detail == 0
            : entry->kind == LOG_STARVING && !event->subject->held_or_alive.from.number)
        event->state &= ~LOCK_HELD;
    event->hash = atomic_load_explicit(&block->hash, memory_order_relaxed); /* Only displayed. */
    event->has_event = lock_event(&block->lock) != NULL;
}

/* SyncThread.to_wake lists the threads that this one has pulsed and has yet to wake. Only this
 * thread changes that list, so it needs no lock to read it. */
static void copy_owed_wakeups(TraceEvent *event, const SyncThread *self)
{
    event->first_to_wake = self->to_wake ? self->to_wake->id : 0;
    for (const SyncThread *sleeper = self->to_wake; sleeper; sleeper = sleeper->next)
        event->to_wake_count++;
}

/* Makes history.end the moment of a new event. */
static void advance_clock(uint32_t thread)
{
    int64_t now = host.now_ns();
    if (history.end.number++ == 0)
        start_ns = now;
    if (host.is_deterministic)
        now += (int64_t)(history.end.number - 1) * VIRTUAL_EVENT_NS;
    history.end.ns = now - start_ns;
    history.end.thread = thread;
}

/* For subject_sweep, after a collection: removes the objects that did not survive it. */
static bool end_if_dead(Subject *subject)
{
    /* A later job may get a dead one's address, and must not be taken for it. */
    if (subject->job && !collector->has_survived(object_header(subject->job))) {
        subject->job = NULL;
        interval_set_job(subject, NULL);
    }
    bool is_dead =
        subject_is_object(subject) && !collector->has_survived((const Header *)subject->key);
    if (is_dead)
        interval_end_all(subject);
    return is_dead;
}

/* The new event takes over the caller's reference to `subject`. */
static void record(const LogEntry *entry, Subject *self, Subject *subject)
{
    advance_clock(entry->thread);
    TraceEvent *event = ring_add(&history.events, true);
    subject_release(event->subject); /* The slot may hold an old event, which is dropped. */
    *event = (TraceEvent){history.end, entry->kind, entry->detail, .subject = subject};
    if (self->thread) {
        event->site = frame_site(self->thread);
        update_name(self, event->site != NULL);
        update_job(self);
    }
    if (subject_is_object(subject))
        copy_lock_state(event, entry);
    if (entry->kind == LOG_RELEASED && self->thread)
        copy_owed_wakeups(event, &self->thread->sync);
    /* A semaphore's holder changes only while its monitor is held, so read it at each release. */
    bool uses_gate = entry->kind == LOG_RELEASED && self->thread && subject && subject->noun;
    const Object *whole =
        uses_gate ? owner_of_gate(self->thread, object_of_header(entry->object), &(bool){false})
                  : NULL;
    if (whole)
        event->holder = (uint32_t)described_value(whole, VARIABLE_HOLDER).integer;
    event->is_idle = self->thread && entry->kind == LOG_PARKED && entry->detail == WAIT_PULSE &&
                     described_is_idle(self->thread);
    if (entry->kind == LOG_THREAD_STARTED)
        add_thread((uint32_t)entry->detail);
    interval_update(self, event);
    if (entry->kind == LOG_THREAD_ENDED)
        subject_remove(self);
    else if (entry->kind == LOG_COLLECTED)
        subject_sweep(end_if_dead);
}

/* When the program ends, the runtime wakes and aborts its remaining threads. What they log then is
 * not the program's behaviour, so it is not recorded. */
static bool is_being_aborted(const Subject *self)
{
    return self->thread && sync_thread_has_alert(&self->thread->sync, ALERT_ABORT);
}

void trace_listen(const LogEntry *entry)
{
    take_mutex();
    Subject *self =
        entry->thread ? subject_find(subject_key_of_thread(entry->thread)) : &thread_zero;
    if (is_recording && self && !is_being_aborted(self)) {
        Subject *subject = subject_of(entry, self);
        if (is_recording) /* Recording may have stopped while add_object searched for a name. */
            record(entry, self, subject);
        else
            subject_release(subject);
    }
    pthread_mutex_unlock(&mutex);
}

/* Starting and stopping */

bool trace_open(void)
{
    history = (History){0};
    object_count = 0;
    is_recording = ring_open(&history.events, sizeof(TraceEvent), HISTORY_EVENTS) &&
                   ring_open(&history.intervals, sizeof(Interval), INTERVAL_CAPACITY);
    return is_recording;
}

/* For subject_sweep, when recording stops: removes every subject. */
static bool end_at_stop(Subject *subject)
{
    interval_end_all(subject);
    return true;
}

void trace_stop(void)
{
    take_mutex();
    is_recording = false;
    history.dropped = history.end.number - ring_count(&history.events);
    /* Only the thread that runs the fibers may read a virtual clock, and this may be another. */
    int64_t end_ns = host.is_deterministic || history.end.number == 0
                         ? history.end.ns + VIRTUAL_EVENT_NS
                         : host.now_ns() - start_ns;
    history.end = (Moment){history.end.number + 1, end_ns, 0};
    interval_end_all(&thread_zero);
    subject_sweep(end_at_stop);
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
    for (size_t i = 0; i < ring_count(&history.events); i++)
        subject_release(((TraceEvent *)ring_at(&history.events, i))->subject);
    for (size_t i = 0; i < ring_count(&history.intervals); i++)
        subject_release(((Interval *)ring_at(&history.intervals, i))->subject);
    ring_close(&history.events);
    ring_close(&history.intervals);
    subject_close();
}
