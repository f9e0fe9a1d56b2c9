/* chrome.c: writes the history in Chrome's Trace Event Format, which Perfetto reads.
 *
 * The file is an array of items, and an item's "ph" (phase) says what it is. An interval becomes a
 * *slice* ("X") on its thread's track. An event becomes an *instant* ("i"). A wake-up becomes a
 * *flow*, which is an arrow from its start ("s") to its finish ("f"). Metadata ("M") names the
 * tracks. Times are in microseconds. trace.h defines event, interval and subject.
 */
#include <stdlib.h>

#include "bytecode/support/malloc_vector.h"
#include "vm/inspect/value_text.h"
#include "vm/tools/debug/log_detail.h"
#include "vm/tools/trace/json_names.h"

#define PROCESS_ID 1

/* How deep slices may nest. Held locks may not use the last few levels, which are kept for entering
 * another lock and for the spin or sleep inside that. Locks beyond the limit get only instants. */
#define MOST_LEVELS     18u
#define RESERVED_LEVELS 2u

/* Perfetto takes thread 0 for the kernel's idle thread. No managed thread has an id this high. */
#define COLLECTOR_TRACK INT64_C(2147483648)

/* In Jansson's json_pack, s is a string, o a JSON value, i and I integers, and f a double. */
static json_t *new_item(const char *phase, json_t *name, Moment at)
{
    return json_pack("{s:s,s:o,s:i,s:I,s:f}", "ph", phase, "name", name, "pid", PROCESS_ID, "tid",
                     (json_int_t)(at.thread ? at.thread : COLLECTOR_TRACK), "ts",
                     (double)at.ns / 1000);
}

/* Adds a member to the object, and returns the object. If either is NULL, for lack of memory, this
 * frees both and returns NULL, so that a chain of calls needs only one check at its end. */
static json_t *with(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

static void write_name(JsonArray *items, const char *metadata_kind, uint32_t thread,
                       const char *name)
{
    json_t *item = new_item("M", json_string(metadata_kind), (Moment){.thread = thread});
    json_write_item(items,
                    with(item, "args", json_pack("{s:o}", "name", json_text(span_of(name)))));
}

/* An object whose name was not found goes by what it is part of, or else by its type. */
static json_t *name_of(const Subject *subject)
{
    bool is_unnamed = subject_is_object(subject) && !subject->name[0];
    if (is_unnamed && subject->noun)
        return json_text(span_of(subject->noun));
    return json_text(
        span_of(is_unnamed ? value_text_type_name(subject->type).text : subject->name));
}

static json_t *new_arguments(const Subject *subject, const Op *site)
{
    json_t *arguments = site ? json_names_site(site) : json_object();
    if (subject_is_object(subject))
        return with(with(arguments, "object", name_of(subject)), "address",
                    json_names_address(subject));
    if (subject)
        return with(arguments, subject_thread_id(subject) ? "thread" : "text", name_of(subject));
    return arguments;
}

/* Slices */

typedef struct {
    const Interval *interval;
    Moment from, to; /* The whole interval, or a part of it if it had to be cut. */
} Slice;

typedef MALLOC_VECTOR(Slice) Slices;

static void write_slice(JsonArray *items, Slice slice)
{
    const Interval *interval = slice.interval;
    const char *kind = interval_names[interval->kind];
    json_t *subject_name = interval->subject ? name_of(interval->subject) : NULL;
    json_t *name = subject_name ? json_sprintf("%s: %s", kind, json_string_value(subject_name))
                                : json_string(kind);
    json_decref(subject_name);
    slice.from.thread = interval->from.thread; /* A cut may be at another thread's event. */
    json_t *item = with(new_item("X", name, slice.from), "cat", json_string(kind));
    item = with(item, "dur", json_real((double)(slice.to.ns - slice.from.ns) / 1000));
    json_write_item(items, with(item, "args", new_arguments(interval->subject, interval->site)));
}

/* Of two slices that start and end together, the one with the lower level is the outer one. */
static int nesting_level(const Slice *slice)
{
    IntervalKind kind = slice->interval->kind;
    return kind == INTERVAL_RUNNING    ? 0
           : kind == INTERVAL_HOLDING  ? 1
           : kind == INTERVAL_ENTERING ? 2
                                       : 3;
}

/* Orders slices by track and then by start. Of two that start together, the outer comes first. */
static int compare_slices(const void *left, const void *right)
{
    const Slice *a = left;
    const Slice *b = right;
    if (a->interval->from.thread != b->interval->from.thread)
        return a->interval->from.thread < b->interval->from.thread ? -1 : 1;
    if (a->from.number != b->from.number)
        return a->from.number < b->from.number ? -1 : 1;
    if (a->to.number != b->to.number)
        return a->to.number > b->to.number ? -1 : 1;
    return nesting_level(a) - nesting_level(b);
}

static void sort_slices(Slices *slices)
{
    if (slices->count > 0)
        qsort(slices->items, slices->count, sizeof(Slice), compare_slices);
}

/* `open` is a stack of `depth` slices, the outermost first. This moves to `done` each one that ends
 * at or before event `number`, and returns the new depth. If a slice ends while others are open
 * inside it, each of those is cut there: its first part is done, and its second part stays open. */
static size_t end_slices(Slices *done, Slice *open, size_t depth, uint64_t number)
{
    for (; depth > 0; depth--) {
        size_t first = depth - 1; /* The slice that ends first. */
        for (size_t i = first; i-- > 0;)
            if (open[i].to.number < open[first].to.number)
                first = i;
        Moment end = open[first].to;
        if (end.number > number)
            break;
        for (size_t i = first; i < depth; i++) {
            MALLOC_VECTOR_PUSH(*done, (Slice){open[i].interval, open[i].from, end});
            if (i > first)
                open[i - 1] = (Slice){open[i].interval, end, open[i].to};
        }
    }
    return depth;
}

/* The format requires the slices of a track to nest, but locks can be released in any order. This
 * returns the slices of `whole`, which must be sorted, cut where necessary so that they nest.
 *
 *     holding a  [---------]               [---------]
 *     holding b       [---------]   -->         [----][---]
 */
static Slices cut_to_nest(const Slices *whole)
{
    Slices done = {.failed = whole->failed};
    Slice open[MOST_LEVELS];
    size_t depth = 0;
    for (size_t i = 0; i < whole->count; i++) {
        Slice slice = whole->items[i];
        bool is_same_track = depth > 0 && open[0].interval->from.thread == slice.from.thread;
        depth = end_slices(&done, open, depth, is_same_track ? slice.from.number : UINT64_MAX);
        if (depth + (slice.interval->kind == INTERVAL_HOLDING ? RESERVED_LEVELS : 0) < MOST_LEVELS)
            open[depth++] = slice;
    }
    end_slices(&done, open, depth, UINT64_MAX);
    return done;
}

static void write_intervals(JsonArray *items)
{
    Slices whole = {0};
    for (size_t i = 0; i < ring_count(&history.intervals); i++) {
        const Interval *interval = ring_at(&history.intervals, i);
        if (history_has_interval(interval) && interval->kind == INTERVAL_ALIVE)
            write_name(items, "thread_name", interval->from.thread, interval->subject->name);
        else if (history_has_interval(interval) && interval->kind != INTERVAL_QUEUED)
            MALLOC_VECTOR_PUSH(whole, (Slice){interval, interval->from, interval->to});
    }
    sort_slices(&whole);
    Slices slices = cut_to_nest(&whole);
    MALLOC_VECTOR_FREE(whole);
    sort_slices(&slices);
    for (size_t i = 0; i < slices.count; i++)
        write_slice(items, slices.items[i]);
    items->out->failed |= slices.failed;
    MALLOC_VECTOR_FREE(slices);
}

/* Instants and flows */

static void write_flow(JsonArray *items, const char *phase, const TraceEvent *woken, Moment at)
{
    json_t *item = with(new_item(phase, json_string("wakes"), at), "cat", json_string("wake"));
    item = with(item, "id", json_integer((json_int_t)woken->at.number));
    /* The binding point "e" attaches this end of the arrow to the slice that encloses it. */
    json_write_item(items, with(item, "bp", json_string("e")));
}

static void write_event(JsonArray *items, const TraceEvent *event)
{
    json_t *arguments = new_arguments(event->subject, event->site);
    arguments = with(arguments, "number", json_integer((json_int_t)event->at.number));
    arguments = with(arguments, "detail", json_integer((json_int_t)event->detail));
    if (subject_is_object(event->subject))
        arguments = with(arguments, "header", json_sprintf("%08x", event->header));
    if (header_form(event->header) == HEADER_INDEX)
        arguments = with(arguments, "state", json_sprintf("%03x", event->state));
    if (event->kind == LOG_INFLATED)
        arguments = with(arguments, "because",
                         json_string(inflation_cause_text((InflationCause)event->detail)));
    json_t *item = new_item("i", json_string(event_names[event->kind]), event->at);
    json_write_item(items, with(with(item, "cat", json_string("event")), "args", arguments));

    if (history_has_event(event->cause.number)) {
        write_flow(items, "s", event, event->cause);
        write_flow(items, "f", event, event->at);
    }
}

void trace_write_chrome(Buffer *out, const TraceTitle *title)
{
    buffer_add_text(out, "{\"displayTimeUnit\":\"ns\",\"otherData\":");
    json_write(out, json_names_summary(title));
    buffer_add_text(out, ",\n\"traceEvents\":[");
    JsonArray items = {.out = out};
    write_name(&items, "process_name", MAIN_THREAD_ID, title->sources->name);
    write_name(&items, "thread_name", 0, "runtime");
    write_intervals(&items);
    for (size_t i = 0; i < ring_count(&history.events); i++) {
        const TraceEvent *event = ring_at(&history.events, i);
        write_event(&items, event);
        if (event->at.number == HISTORY_EVENTS && history.dropped > 0) {
            json_t *name = json_sprintf("%llu events dropped", (unsigned long long)history.dropped);
            /* An instant with the scope "g" (global) is drawn across all tracks. */
            json_write_item(&items, with(new_item("i", name, event->at), "s", json_string("g")));
        }
    }
    buffer_add_text(out, "]}\n");
}
