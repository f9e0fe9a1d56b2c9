/* page.c: writes the history as one HTML page that needs no other file.
 *
 * The build embeds the files of page/ in syncvm. The output is page/page.html, with each {{FILE}}
 * replaced by that file, and {{trace}} by the history as JSON. In that JSON, each event and
 * interval is a row of numbers, which is quick to write and to parse. `unpack` in page/model.js
 * reads it.
 */
#include <stdio.h>
#include <string.h>

#include "bytecode/csharp/common/embedded.h"
#include "vm/inspect/value_text.h"
#include "vm/tools/debug/log_detail.h"
#include "vm/tools/trace/json_names.h"
#include "vm/tools/write/disassembler.h"

extern const EmbeddedFile page_files[];

/* The page's names for the values that an event's `detail` can hold. */
static const char *const result_names[] = {
    [SYNC_OK] = "ok",
    [SYNC_TIMED_OUT] = "timed out",
    [SYNC_ALERTED] = "alerted",
    [SYNC_NOT_OWNER] = "not owner",
    [SYNC_NO_RESOURCES] = "no resources",
    [SYNC_VICTIM] = "victim",
};
static const char *const wait_names[] = {
    [WAIT_LOCK] = "lock",   [WAIT_PULSE] = "pulse", [WAIT_JOIN] = "join",
    [WAIT_SLEEP] = "sleep", [WAIT_WORK] = "work",
};

#define LIST_OF(names) list_of(names, sizeof(names) / sizeof *(names))

/* A row refers to a subject or a site by its position in one of these lists, counted from 1, with 0
 * for none. list_subject and list_site return that position, and add the item if it is new. */
typedef struct {
    json_t *subjects, *sites;
    json_t *site_positions; /* A JSON object used as a hash table, keyed by the Op's address. */
} Lists;

static json_int_t list_subject(Lists *lists, Subject *subject)
{
    if (!subject || subject->page_position)
        return subject ? subject->page_position : 0;
    json_t *name = json_text(span_of(subject->name));
    json_array_append_new(
        lists->subjects,
        subject_is_object(subject)
            ? json_pack("{s:o,s:o,s:o,s:o,s:b}", "name", name, "noun",
                        json_text(span_of(subject->noun ? subject->noun : "")), "type",
                        json_text(span_of(value_text_type_name(subject->type).text)), "address",
                        json_names_address(subject), "isLibraryInternal",
                        subject->is_library_internal)
            : json_pack("{s:o,s:I,s:b}", "name", name, "thread",
                        (json_int_t)subject_thread_id(subject), "isNamed",
                        subject->name_string != 0));
    return subject->page_position = (uint32_t)json_array_size(lists->subjects);
}

static json_int_t list_site(Lists *lists, const Op *site)
{
    char key[32];
    snprintf(key, sizeof key, "%p", (const void *)site);
    if (site && !json_object_get(lists->site_positions, key)) {
        Buffer instruction = {0};
        disassemble_instruction(&instruction, op_instruction(site));
        json_t *entry = json_names_site(site);
        json_object_set_new(entry, "instruction", json_text(span_in(&instruction)));
        buffer_free(&instruction);
        json_array_append_new(lists->sites, entry);
        json_object_set_new(lists->site_positions, key,
                            json_integer((json_int_t)json_array_size(lists->sites)));
    }
    return json_integer_value(json_object_get(lists->site_positions, key));
}

static json_t *event_row(Lists *lists, const TraceEvent *event)
{
    return json_pack("[IIiIIIIIIIIiIII]", (json_int_t)event->at.number, (json_int_t)event->at.ns,
                     (int)event->kind, (json_int_t)event->at.thread,
                     list_subject(lists, event->subject), list_site(lists, event->site),
                     (json_int_t)event->detail, (json_int_t)event->cause.number,
                     (json_int_t)event->header, (json_int_t)event->state, (json_int_t)event->hash,
                     (int)event->has_event, (json_int_t)event->holder,
                     (json_int_t)event->to_wake_count, (json_int_t)event->first_to_wake);
}

static json_t *interval_row(Lists *lists, const Interval *interval)
{
    return json_pack("[iIIIIIII]", (int)interval->kind, (json_int_t)interval->from.thread,
                     list_subject(lists, interval->subject), list_site(lists, interval->site),
                     (json_int_t)interval->from.number, (json_int_t)interval->to.number,
                     (json_int_t)interval->from.ns, (json_int_t)interval->to.ns);
}

static json_t *list_of(const char *const *texts, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_string(texts[i]));
    return list;
}

/* Lists a [name, text] pair for each file. */
static json_t *list_sources(const Sources *sources)
{
    json_t *list = json_array();
    for (size_t i = 0; i < sources->files.count; i++) {
        const SourceFile *file = &sources->files.items[i];
        json_array_append_new(list, json_pack("[oo]", json_text(span_of(file->name)),
                                              json_text(span_in(&file->contents))));
    }
    return list;
}

/* The member "key" has everything that is needed to decode the rows. */
static void write_data(Buffer *out, const TraceTitle *title)
{
    Lists lists = {json_array(), json_array(), json_object()};
    buffer_add_text(out, "{\"events\":[");
    JsonArray events = {.out = out};
    for (size_t i = 0; i < ring_count(&history.events); i++)
        json_write_item(&events, event_row(&lists, ring_at(&history.events, i)));
    buffer_add_text(out, "],\n\"intervals\":[");
    JsonArray intervals = {.out = out};
    for (size_t i = 0; i < ring_count(&history.intervals); i++)
        if (history_has_interval(ring_at(&history.intervals, i)))
            json_write_item(&intervals, interval_row(&lists, ring_at(&history.intervals, i)));
    json_decref(lists.site_positions);

    json_t *causes = json_array();
    for (InflationCause cause = 0; cause < INFLATION_CAUSE_COUNT; cause++)
        json_array_append_new(causes, json_string(inflation_cause_text(cause)));
    buffer_add_text(out, "],\n\"key\":");
    json_write(out, json_pack("{s:o,s:o,s:o,s:o,s:o,s:o,s:o,s:o,s:o,s:I}", "summary",
                              json_names_summary(title), "sources", list_sources(title->sources),
                              "subjects", lists.subjects, "sites", lists.sites, "eventKinds",
                              LIST_OF(event_names), "intervalKinds", LIST_OF(interval_names),
                              "results", LIST_OF(result_names), "waitKinds", LIST_OF(wait_names),
                              "inflationCauses", causes, "endNs", (json_int_t)history.end.ns));
    buffer_add_char(out, '}');
}

/* Returns the text of a file of page/, which must exist. */
static const char *embedded_text(Span name)
{
    const EmbeddedFile *file = page_files;
    while (!span_equals(name, file->name))
        file++;
    return (const char *)file->text;
}

void trace_write_page(Buffer *out, const TraceTitle *title)
{
    const char *rest = embedded_text(span_of("page.html"));
    for (const char *mark; (mark = strstr(rest, "{{")); rest = strstr(mark, "}}") + 2) {
        buffer_add(out, rest, (size_t)(mark - rest));
        Span name = {mark + 2, strcspn(mark + 2, "}")};
        if (span_equals(name, "trace"))
            write_data(out, title);
        else
            buffer_add_text(out, embedded_text(name));
    }
    buffer_add_text(out, rest);
}
