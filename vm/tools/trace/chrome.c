/* chrome.c: the Chrome trace format, which Perfetto reads. Its times are in microseconds.
 *
 * A stretch is a *slice* on its thread's track, an event an *instant*, and a wake-up a *flow*.
 */
#include <stdlib.h>

#include "sync/inflate.h"
#include "vm/tools/trace/json_names.h"

#define PROCESS 1
/* Slices within slices. A thread that holds more locks than this has only instants for the rest. */
#define DEEPEST 18u
/* Perfetto takes thread 0 for the kernel's idle thread. No managed thread has an id this high. */
#define COLLECTOR_TRACK INT64_C(2147483648)

static json_t *new_item(const char *phase, json_t *name, Moment at)
{
    return json_pack("{s:s,s:o,s:i,s:I,s:f}", "ph", phase, "name", name, "pid", PROCESS, "tid",
                     (json_int_t)(at.thread ? at.thread : COLLECTOR_TRACK), "ts",
                     (double)at.ns / 1000);
}

/* Returns the object; or NULL, with both freed, if either is NULL. */
static json_t *with(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

static void write_name(Buffer *out, const char *of_what, uint32_t thread, const char *name)
{
    json_t *item = new_item("M", json_string(of_what), (Moment){.thread = thread});
    json_write_item(out, with(item, "args", json_pack("{s:o}", "name", json_text(span_of(name)))));
}

static json_t *name_of(const Party *party)
{
    return json_text(
        span_of(party->name[0] || !party->type ? party->name : type_name(party->type).text));
}

static json_t *new_arguments(const Party *about, const Op *site)
{
    json_t *arguments = site ? vocabulary_site(site) : json_object();
    if (about && about->type)
        return with(with(arguments, "object", name_of(about)), "address",
                    vocabulary_address(about));
    return about ? with(arguments, about->key ? "thread" : "text", name_of(about)) : arguments;
}

/* Slices */

typedef struct {
    const Stretch *stretch;
    Moment from, to; /* All of it, or a part. */
} Slice;

static void write_slice(Buffer *out, Slice slice)
{
    const Stretch *stretch = slice.stretch;
    const char *kind = stretch_names[stretch->kind];
    json_t *about = stretch->about ? name_of(stretch->about) : NULL;
    json_t *name =
        about ? json_sprintf("%s: %s", kind, json_string_value(about)) : json_string(kind);
    json_decref(about);
    slice.from.thread = stretch->from.thread;
    json_t *item = with(new_item("X", name, slice.from), "cat", json_string(kind));
    item = with(item, "dur", json_real((double)(slice.to.ns - slice.from.ns) / 1000));
    json_write_item(out, with(item, "args", new_arguments(stretch->about, stretch->site)));
}

/* By track and by start; and of two that start together, the outer first. */
static int compare_slices(const void *left, const void *right)
{
    const Slice *a = left;
    const Slice *b = right;
    if (a->stretch->from.thread != b->stretch->from.thread)
        return a->stretch->from.thread < b->stretch->from.thread ? -1 : 1;
    if (a->from.number != b->from.number)
        return a->from.number < b->from.number ? -1 : 1;
    if (a->to.number != b->to.number)
        return a->to.number > b->to.number ? -1 : 1;
    return (int)a->stretch->kind - (int)b->stretch->kind;
}

/* Returns how many there are. */
static size_t sort_slices(Buffer *slices)
{
    size_t count = slices->length / sizeof(Slice);
    if (count > 0)
        qsort(slices->bytes, count, sizeof(Slice), compare_slices);
    return count;
}

/* The slices of a track must nest, but locks can be released in any order. So where one ends with
 * others open inside it, those are cut in two. This moves to `done` the open slices that do not
 * outlast `number`, and returns how many are left. */
static size_t end_slices(Buffer *done, Slice *open, size_t depth, uint64_t number)
{
    for (; depth > 0; depth--) {
        size_t first = depth - 1;
        for (size_t i = first; i-- > 0;)
            if (open[i].to.number < open[first].to.number)
                first = i;
        Moment end = open[first].to;
        if (end.number > number)
            break;
        for (size_t i = first; i < depth; i++) {
            buffer_add(done, &(Slice){open[i].stretch, open[i].from, end}, sizeof(Slice));
            if (i > first)
                open[i - 1] = (Slice){open[i].stretch, end, open[i].to};
        }
    }
    return depth;
}

/* Frees `whole`. */
static Buffer nested(Buffer *whole)
{
    Buffer done = {.failed = whole->failed};
    Slice open[DEEPEST];
    size_t depth = 0;
    for (size_t i = 0, count = sort_slices(whole); i < count; i++) {
        Slice slice = ((const Slice *)whole->bytes)[i];
        bool is_same_track = depth > 0 && open[0].stretch->from.thread == slice.from.thread;
        depth = end_slices(&done, open, depth, is_same_track ? slice.from.number : UINT64_MAX);
        if (depth + (slice.stretch->kind == STRETCH_HOLDING ? 2 : 0) < DEEPEST)
            open[depth++] = slice;
    }
    end_slices(&done, open, depth, UINT64_MAX);
    buffer_free(whole);
    return done;
}

static void write_stretches(Buffer *out)
{
    Buffer whole = {0};
    for (size_t i = 0; i < reel_count(&history.stretches); i++) {
        const Stretch *stretch = reel_at(&history.stretches, i);
        if (history_has_stretch(stretch) && stretch->kind == STRETCH_ALIVE)
            write_name(out, "thread_name", stretch->from.thread, stretch->about->name);
        else if (history_has_stretch(stretch) && stretch->kind != STRETCH_QUEUED)
            buffer_add(&whole, &(Slice){stretch, stretch->from, stretch->to}, sizeof(Slice));
    }
    Buffer slices = nested(&whole);
    for (size_t i = 0, count = sort_slices(&slices); i < count; i++)
        write_slice(out, ((const Slice *)slices.bytes)[i]);
    out->failed |= slices.failed;
    buffer_free(&slices);
}

/* Instants and flows */

static void write_flow(Buffer *out, const char *phase, const Happened *woken, Moment at)
{
    json_t *item = with(new_item(phase, json_string("wakes"), at), "cat", json_string("wake"));
    item = with(item, "id", json_integer((json_int_t)woken->at.number));
    json_write_item(out, with(item, "bp", json_string("e"))); /* Tied to the slice that it is in. */
}

static void write_event(Buffer *out, const Happened *event)
{
    json_t *arguments = new_arguments(event->about, event->site);
    arguments = with(arguments, "number", json_integer((json_int_t)event->at.number));
    arguments = with(arguments, "detail", json_integer((json_int_t)event->detail));
    if (event->about && event->about->type)
        arguments = with(arguments, "header", json_sprintf("%08x", event->header));
    if (header_form(event->header) == HEADER_INDEX)
        arguments = with(arguments, "state", json_sprintf("%03x", event->state));
    if (event->kind == LOG_INFLATED)
        arguments = with(arguments, "because",
                         json_string(inflation_cause_text((InflationCause)event->detail)));
    json_t *item = new_item("i", json_string(event_names[event->kind]), event->at);
    json_write_item(out, with(with(item, "cat", json_string("event")), "args", arguments));

    if (history_has_event(event->cause.number)) {
        write_flow(out, "s", event, event->cause);
        write_flow(out, "f", event, event->at);
    }
}

void trace_write_chrome(Buffer *out, const TraceTitle *title)
{
    buffer_add_text(out, "{\"displayTimeUnit\":\"ns\",\"otherData\":");
    json_write(out, vocabulary_summary(title));
    buffer_add_text(out, ",\n\"traceEvents\":[");
    write_name(out, "process_name", MAIN_THREAD_ID, title->file);
    write_name(out, "thread_name", 0, "runtime");
    write_stretches(out);
    for (size_t i = 0; i < reel_count(&history.events); i++) {
        const Happened *event = reel_at(&history.events, i);
        write_event(out, event);
        if (event->at.number == HISTORY_EVENTS && history.dropped > 0) {
            json_t *name = json_sprintf("%llu events dropped", (unsigned long long)history.dropped);
            json_write_item(out, with(new_item("i", name, event->at), "s", json_string("g")));
        }
    }
    buffer_add_text(out, "]}\n");
}
