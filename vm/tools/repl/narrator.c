/* narrator.c: saves entries of the locks' log (sync/log.h), and later writes a sentence for each.
 *
 * The log calls its listener from the middle of a lock operation, where the heap cannot be walked.
 * So the listener only saves the entry. The sentence is written once the world is stopped (every
 * managed thread is paused), when a walk of the heap can find a name for the object.
 *
 * A GC.Collect stops the world, so it is described at once (vm/tools/debug/collection.h).
 *
 * "Event" has two senses here. A SavedEvent is something that happened. In LOG_EVENT_SET and in the
 * sentences, an event is the object that a thread sleeps on (sync/event.h).
 */
#include "vm/tools/repl/narrator.h"

#include <inttypes.h>
#include <stdio.h>

#include "gc/heap.h"
#include "sync/log.h"
#include "vm/inspect/described.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/activity.h"
#include "vm/tools/debug/collection.h"
#include "vm/tools/debug/log_detail.h"
#include "vm/tools/repl/io.h"

/* Limits on what is saved for one line, which may run a loop that locks millions of times. */
#define MOST_EVENTS            32u
#define MOST_ENTRIES_AND_EXITS 10u /* Of those, how many may be a lock taken or released. */

typedef struct {
    LogEntry entry;
    const Object *object;
    uint32_t word;     /* The object's header word, just after the event. */
    bool is_described; /* `object` is a semaphore, a task or the like, and not its monitor. */
} SavedEvent;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER; /* It guards the next five. */
/* The collector scans this array, so each object stays alive until its event has been written. */
static SavedEvent *events;
static uint32_t count, entries_and_exits;
static uint32_t written; /* How many of the events are already in `narration`. */
static bool has_dropped_events;

/* The thread list's lock guards these. */
static CollectionReport narration; /* What has been written up to the line's last collection. */
static uint64_t collections_seen;  /* The count of LOG_COLLECTED at the last narrator_write. */

/* This is not _Thread_local, which in the browser would be one variable for all threads. */
static pthread_key_t followed_key;

static void make_followed_key(void)
{
    pthread_key_create(&followed_key, NULL);
}

/* The calling thread, if its events are narrated; or NULL. */
static const Thread *followed(void)
{
    return pthread_getspecific(followed_key);
}

static bool is_narrated(const LogEntry *entry)
{
    switch (entry->kind) {
    case LOG_ACQUIRED:
    case LOG_RELEASED: /* The library's own locks are of interest only once they are contended. */
        return !activity_is_in_library(followed());
    case LOG_HASHED:
    case LOG_INFLATED:
    case LOG_DEFLATED:
    case LOG_SPIN_WON:
    case LOG_SPIN_LOST:
    case LOG_EVENT_CREATED:
    case LOG_EVENT_SET:
    case LOG_PARKED:
    case LOG_PULSED:
    case LOG_THREAD_STARTED:
        return true;
    case LOG_WOKEN:
        return entry->object != NULL;
    default: /* Other events depend on timing or on the collector, so they vary from run to run. */
        return false;
    }
}

/* If the event is about a monitor inside a semaphore, a task or the like, returns that. */
static const Object *described_object_in(const LogEntry *entry)
{
    return entry->object && activity_is_in_library(followed()) ? described_awaited_by(followed())
                                                               : NULL;
}

/* How such an object uses its monitor is left out, but for who sleeps and who wakes. */
static bool is_sleep_or_wakeup(const LogEntry *entry)
{
    return entry->kind == LOG_PARKED || entry->kind == LOG_WOKEN || entry->kind == LOG_PULSED;
}

static void save_event(const LogEntry *entry)
{
    if (!followed() || !is_narrated(entry))
        return;
    const Object *described = described_object_in(entry);
    if (described ? !is_sleep_or_wakeup(entry) : entry->object && activity_is_hidden(followed()))
        return;
    pthread_mutex_lock(&mutex);
    bool is_entry_or_exit = entry->kind == LOG_ACQUIRED || entry->kind == LOG_RELEASED;
    if (count == MOST_EVENTS || (is_entry_or_exit && entries_and_exits == MOST_ENTRIES_AND_EXITS)) {
        has_dropped_events = true;
    } else if (described) {
        events[count++] = (SavedEvent){*entry, described, .is_described = true};
    } else {
        entries_and_exits += is_entry_or_exit;
        events[count++] = entry->object ? (SavedEvent){*entry, object_of_header(entry->object),
                                                       .word = log_header(entry)}
                                        : (SavedEvent){.entry = *entry};
    }
    pthread_mutex_unlock(&mutex);
}

static void collect_and_narrate(Thread *self);

bool narrator_open(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_followed_key);
    collections_seen = log_count(LOG_COLLECTED);
    runtime.collect = collect_and_narrate;
    events = collector->new_roots(MOST_EVENTS * sizeof *events);
    log_listener = save_event;
    return events != NULL;
}

void narrator_close(void)
{
    log_listener = NULL;
    buffer_free(&narration.text);
    collector->free_roots(events);
    narration = (CollectionReport){0}; /* The REPL may open the narrator again. */
    count = written = entries_and_exits = 0;
    has_dropped_events = false;
}

void narrator_follow_this_thread(const Thread *self)
{
    pthread_setspecific(followed_key, self);
}

bool narrator_has_events(void)
{
    pthread_mutex_lock(&mutex);
    bool has_events = count > written;
    pthread_mutex_unlock(&mutex);
    return has_events;
}

static ThreadName name_of(uint32_t id)
{
    const Thread *thread = thread_list_find(id);
    if (thread)
        return report_thread_name(thread);
    ThreadName name; /* It has ended since. */
    snprintf(name.text, sizeof name.text, "thread %u", id);
    return name;
}

/* For LOG_ACQUIRED and LOG_RELEASED, whose detail is how many times the thread now holds the lock.
 */
static void write_ownership(Buffer *out, const SavedEvent *event, const char *who, const char *what)
{
    uint64_t entries = event->entry.detail;
    bool is_entry = event->entry.kind == LOG_ACQUIRED;
    if (header_form(event->word) != HEADER_THIN && is_entry && entries == 1)
        buffer_printf(out, "%s owns %s", who, what);
    else if (header_form(event->word) != HEADER_THIN && entries == 0)
        buffer_printf(out, "%s released %s", who, what);
    else if (is_entry && entries == 1)
        buffer_printf(out, "%s: free -> thin lock, thread %u", what, event->entry.thread);
    else if (entries == 0)
        buffer_printf(out, "%s: thin lock -> free", what);
    else
        buffer_printf(out, "%s: %s now holds it %" PRIu64 " deep", what, who, entries);
    buffer_printf(out, " (header %08x)", event->word);
}

/* `what` is the name of the event's object. */
static void write_event(Buffer *out, const SavedEvent *event, const char *what)
{
    ThreadName name = name_of(event->entry.thread);
    const char *who = name.text;
    uint32_t detail = (uint32_t)event->entry.detail;
    switch (event->entry.kind) {
    case LOG_HASHED:
        buffer_printf(out, "%s got a hash, which is kept in its %s (header %08x)", what,
                      header_form(event->word) == HEADER_HASH ? "header" : "sync block",
                      event->word);
        break;
    case LOG_INFLATED:
        buffer_printf(out, "%s inflated to sync block %u (header %08x): %s", what,
                      event->word & HEADER_PAYLOAD, event->word, inflation_cause_text(detail));
        break;
    case LOG_DEFLATED:
        buffer_printf(out, "%s deflated: sync block %u was idle (header %08x)", what, detail,
                      event->word);
        break;
    case LOG_SPIN_WON:
    case LOG_SPIN_LOST:
        buffer_printf(out, "%s spun %u rounds%s", who, detail,
                      event->entry.kind == LOG_SPIN_LOST ? " in vain" : "");
        break;
    case LOG_EVENT_CREATED:
        buffer_printf(out, "event created for %s: an auto-reset event, made on first need", what);
        break;
    case LOG_EVENT_SET:
        buffer_printf(out, "%s set the event of %s", who, what);
        break;
    case LOG_PARKED:
        buffer_printf(out,
                      event->is_described ? "%s is asleep, waiting for %s"
                      : detail == WAIT_LOCK
                          ? "%s is asleep on the event of %s"
                          : "%s is asleep on its own event, in the wait queue of %s",
                      who, what);
        break;
    case LOG_WOKEN:
        buffer_printf(out, "%s woke%s", who,
                      detail == SYNC_TIMED_OUT ? ": its time is up"
                      : detail == SYNC_ALERTED ? ": it was interrupted"
                                               : "");
        break;
    case LOG_PULSED:
        if (event->is_described)
            buffer_printf(out, "%s woke %s", who, name_of(detail).text);
        else
            buffer_printf(out, "%s pulsed %s, which leaves the wait queue of %s", who,
                          name_of(detail).text, what);
        break;
    case LOG_THREAD_STARTED:
        buffer_printf(out, "%s started thread %u", who, detail);
        break;
    default:
        write_ownership(out, event, who, what);
    }
}

static bool is_in_library_static(const Object *object)
{
    const Program *program = &runtime.program;
    for (uint32_t i = 0; i < program->statics.count; i++)
        if ((program->module->statics.items[i]->flags & VARIABLE_IN_LIBRARY) &&
            cell_load(program->statics.items[i]).object == object)
            return true;
    return false;
}

/* Some deflations vary from run to run, and are left out: that of an object which the conservative
 * collector has mistaken for a live one, and that of one of the library's own locks. */
static bool is_repeatable(const Report *report, const SavedEvent *event)
{
    return event->entry.kind != LOG_DEFLATED ||
           (heap_walk_find(&report->walk, event->object) < heap_walk_count(&report->walk) &&
            !is_in_library_static(event->object));
}

/* Writes the events that have not been written, and lets go of their objects. */
static void write_events(const Report *report)
{
    pthread_mutex_lock(&mutex);
    for (; written < count; written++) {
        const SavedEvent *event = &events[written];
        Buffer what = {0};
        Report naming = *report;
        naming.out = &what;
        if (event->is_described)
            report_described(&naming, event->object, false);
        else if (event->object)
            report_name(&naming, event->object);
        if (is_repeatable(report, event)) {
            buffer_add_text(report->out, "  ");
            write_event(report->out, event, buffer_text(&what));
            buffer_add_char(report->out, '\n');
        }
        buffer_free(&what);
        events[written] = (SavedEvent){0};
    }
    pthread_mutex_unlock(&mutex);
}

/* Not inlined, or Boehm would find old addresses in the unused parts of its frame. */
static __attribute__((noinline)) void add_events_to_narration(void)
{
    Report report = report_open(&narration.text);
    write_events(&report);
    report_close(&report);
}

/* Runtime.collect. The events so far are written first, or they would keep their objects alive. */
static void collect_and_narrate(Thread *self)
{
    if (narrator_has_events())
        add_events_to_narration();
    if (followed() && collection_is_asked_for(self))
        collection_run(&narration);
    else
        heap_collect();
}

/* How often the collector runs unasked varies from run to run, so a pipe is not told. */
static void write_other_collections(Buffer *out)
{
    uint64_t others = log_count(LOG_COLLECTED) - collections_seen - narration.count;
    collections_seen += others + narration.count;
    if (others > 0 && repl_io.is_interactive)
        buffer_printf(out,
                      "  the heap was collected %" PRIu64
                      " time%s because it had filled, or for another thread\n",
                      others, others == 1 ? "" : "s");
}

void narrator_write(const Report *report)
{
    write_other_collections(report->out);
    collection_write(report->out, &narration);
    write_events(report);
    pthread_mutex_lock(&mutex);
    buffer_add_text(report->out,
                    has_dropped_events ? "  ... and more, which '!stats' counts\n" : "");
    count = written = entries_and_exits = 0;
    has_dropped_events = false;
    pthread_mutex_unlock(&mutex);
}
