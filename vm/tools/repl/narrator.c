/* narrator.c: a listener may not look at the heap, so it only takes notes. They become sentences
 * later, when the world is stopped and objects can be named. */
#include "vm/tools/repl/narrator.h"

#include <inttypes.h>
#include <stdio.h>

#include "gc/heap.h"
#include "sync/inflate.h"
#include "sync/log.h"
#include "vm/state/thread_list.h"

/* For one line, which may call a loop that locks millions of times. */
#define MOST_NOTES             32u
#define MOST_ENTRIES_AND_EXITS 10u

typedef struct {
    LogEntry entry;
    const Object *object;
    uint32_t word; /* Its header, just afterwards. */
} Note;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static Note *notes; /* Among the roots, so that each object lasts until it has been mentioned. */
static uint32_t count, entries_and_exits;
static bool has_left_some_out;
static _Thread_local bool is_followed;

static bool is_worth_telling(const LogEntry *entry)
{
    switch (entry->kind) {
    case LOG_ACQUIRED:
    case LOG_RELEASED:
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
    default: /* The rest depend on timing, or on what a conservative collector happens to keep. */
        return false;
    }
}

static void take_note(const LogEntry *entry)
{
    if (!is_followed || !is_worth_telling(entry))
        return;
    pthread_mutex_lock(&mutex);
    bool is_routine = entry->kind == LOG_ACQUIRED || entry->kind == LOG_RELEASED;
    if (count == MOST_NOTES || (is_routine && entries_and_exits == MOST_ENTRIES_AND_EXITS)) {
        has_left_some_out = true;
    } else {
        entries_and_exits += is_routine;
        notes[count++] = entry->object
                             ? (Note){*entry, object_of_header(entry->object), log_header(entry)}
                             : (Note){.entry = *entry};
    }
    pthread_mutex_unlock(&mutex);
}

bool narrator_open(void)
{
    notes = heap_new_roots(MOST_NOTES * sizeof *notes);
    log_listener = take_note;
    return notes != NULL;
}

void narrator_close(void)
{
    log_listener = NULL;
    heap_free_roots(notes);
}

void narrator_follow_this_thread(void)
{
    is_followed = true;
}

bool narrator_has_news(void)
{
    pthread_mutex_lock(&mutex);
    bool has_news = count > 0;
    pthread_mutex_unlock(&mutex);
    return has_news;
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

static void tell_of_ownership(Buffer *out, const Note *note, const char *who, const char *what)
{
    uint64_t entries = note->entry.detail;
    bool is_entry = note->entry.kind == LOG_ACQUIRED;
    if (header_form(note->word) != HEADER_THIN && is_entry && entries == 1)
        buffer_printf(out, "%s owns %s", who, what);
    else if (header_form(note->word) != HEADER_THIN && entries == 0)
        buffer_printf(out, "%s released %s", who, what);
    else if (is_entry && entries == 1)
        buffer_printf(out, "%s: free -> thin lock, thread %u", what, note->entry.thread);
    else if (entries == 0)
        buffer_printf(out, "%s: thin lock -> free", what);
    else
        buffer_printf(out, "%s: %s now holds it %" PRIu64 " deep", what, who, entries);
    buffer_printf(out, " (header %08x)", note->word);
}

static void tell_one(Buffer *out, const Note *note, const char *what)
{
    ThreadName name = name_of(note->entry.thread);
    const char *who = name.text;
    uint32_t detail = (uint32_t)note->entry.detail;
    switch (note->entry.kind) {
    case LOG_HASHED:
        buffer_printf(out, "%s got a hash, which is kept in its %s (header %08x)", what,
                      header_form(note->word) == HEADER_HASH ? "header" : "sync block", note->word);
        break;
    case LOG_INFLATED:
        buffer_printf(out, "%s inflated to sync block %u (header %08x): %s", what,
                      note->word & HEADER_PAYLOAD, note->word, inflation_cause_text(detail));
        break;
    case LOG_DEFLATED:
        buffer_printf(out, "%s deflated: sync block %u was idle (header %08x)", what, detail,
                      note->word);
        break;
    case LOG_SPIN_WON:
    case LOG_SPIN_LOST:
        buffer_printf(out, "%s spun %u rounds%s", who, detail,
                      note->entry.kind == LOG_SPIN_LOST ? " in vain" : "");
        break;
    case LOG_EVENT_CREATED:
        buffer_printf(out, "event created for %s: an auto-reset event, made on first need", what);
        break;
    case LOG_EVENT_SET:
        buffer_printf(out, "%s set the event of %s", who, what);
        break;
    case LOG_PARKED:
        buffer_printf(out,
                      detail == WAIT_LOCK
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
        buffer_printf(out, "%s pulsed %s, which leaves the wait queue of %s", who,
                      name_of(detail).text, what);
        break;
    case LOG_THREAD_STARTED:
        buffer_printf(out, "%s started thread %u", who, detail);
        break;
    default:
        tell_of_ownership(out, note, who, what);
    }
}

void narrator_tell(const Report *report)
{
    pthread_mutex_lock(&mutex);
    for (uint32_t i = 0; i < count; i++) {
        const Note *note = &notes[i];
        Buffer what = {0};
        Report naming = *report;
        naming.out = &what;
        if (note->object)
            report_name(&naming, note->object);
        /* A dead object is deflated only if the collector has mistaken it for a live one. */
        if (note->entry.kind != LOG_DEFLATED ||
            heap_walk_find(&report->walk, note->object) < heap_walk_count(&report->walk)) {
            buffer_add_text(report->out, "  ");
            tell_one(report->out, note, buffer_text(&what));
            buffer_add_char(report->out, '\n');
        }
        buffer_free(&what);
        notes[i] = (Note){0};
    }
    buffer_add_text(report->out,
                    has_left_some_out ? "  ... and more, which '!stats' counts\n" : "");
    count = entries_and_exits = 0;
    has_left_some_out = false;
    pthread_mutex_unlock(&mutex);
}
