/* page.c: page/page.html, with each {{FILE}} replaced by that file, and {{trace}} by the data.
 *
 * page/model.js describes the data. It has rows of numbers, which are quick to write and to parse.
 */
#include <stdio.h>

#include "bytecode/assembler/disassembler.h"
#include "bytecode/support/embedded.h"
#include "sync/inflate.h"
#include "vm/tools/trace/json_names.h"

extern const EmbeddedFile page_files[];

/* What the rows refer to by position, from 1. Each is listed when it is first mentioned. */
typedef struct {
    json_t *parties, *sites;
    json_t *site_positions; /* By address. */
} Lists;

static json_int_t list_party(Lists *lists, Party *party)
{
    if (!party || party->listed_as)
        return party ? party->listed_as : 0;
    json_t *name = json_text(span_of(party->name));
    json_array_append_new(
        lists->parties,
        party->type ? json_pack("{s:o,s:o,s:o,s:b}", "name", name, "type",
                                json_text(span_of(type_name(party->type).text)), "address",
                                vocabulary_address(party), "isLibrarys", party->is_librarys)
                    : json_pack("{s:o,s:I}", "name", name, "thread", (json_int_t)(party->key / 2)));
    return party->listed_as = (uint32_t)json_array_size(lists->parties);
}

static json_int_t list_site(Lists *lists, const Op *site)
{
    char key[32];
    snprintf(key, sizeof key, "%p", (const void *)site);
    if (site && !json_object_get(lists->site_positions, key)) {
        Buffer instruction = {0};
        disassemble_instruction(&instruction, op_instruction(site));
        json_t *entry = vocabulary_site(site);
        json_object_set_new(entry, "instruction", json_text(span_in(&instruction)));
        buffer_free(&instruction);
        json_array_append_new(lists->sites, entry);
        json_object_set_new(lists->site_positions, key,
                            json_integer((json_int_t)json_array_size(lists->sites)));
    }
    return json_integer_value(json_object_get(lists->site_positions, key));
}

static json_t *event_row(Lists *lists, const Happened *event)
{
    return json_pack("[IIiIIIIIIIIi]", (json_int_t)event->at.number, (json_int_t)event->at.ns,
                     (int)event->kind, (json_int_t)event->at.thread,
                     list_party(lists, event->about), list_site(lists, event->site),
                     (json_int_t)event->detail, (json_int_t)event->cause.number,
                     (json_int_t)event->header, (json_int_t)event->state, (json_int_t)event->hash,
                     (int)event->has_event);
}

static json_t *stretch_row(Lists *lists, const Stretch *stretch)
{
    return json_pack("[iIIIIIII]", (int)stretch->kind, (json_int_t)stretch->from.thread,
                     list_party(lists, stretch->about), list_site(lists, stretch->site),
                     (json_int_t)stretch->from.number, (json_int_t)stretch->to.number,
                     (json_int_t)stretch->from.ns, (json_int_t)stretch->to.ns);
}

static json_t *list_of(const char *const *texts, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_string(texts[i]));
    return list;
}

static void write_data(Buffer *out, const TraceTitle *title)
{
    Lists lists = {json_array(), json_array(), json_object()};
    buffer_add_text(out, "{\"events\":[");
    for (size_t i = 0; i < reel_count(&history.events); i++)
        json_write_item(out, event_row(&lists, reel_at(&history.events, i)));
    buffer_add_text(out, "],\n\"stretches\":[");
    for (size_t i = 0; i < reel_count(&history.stretches); i++)
        if (history_has_stretch(reel_at(&history.stretches, i)))
            json_write_item(out, stretch_row(&lists, reel_at(&history.stretches, i)));
    json_decref(lists.site_positions);

    json_t *causes = json_array();
    for (InflationCause cause = 0; cause < INFLATION_CAUSE_COUNT; cause++)
        json_array_append_new(causes, json_string(inflation_cause_text(cause)));
    buffer_add_text(out, "],\n\"key\":");
    json_write(out,
               json_pack("{s:o,s:o,s:o,s:o,s:o,s:o,s:o,s:I}", "summary", vocabulary_summary(title),
                         "source", json_text(title->source), "parties", lists.parties, "sites",
                         lists.sites, "eventKinds", list_of(event_names, LOG_KIND_COUNT),
                         "stretchKinds", list_of(stretch_names, STRETCH_KIND_COUNT),
                         "inflationCauses", causes, "endNs", (json_int_t)history.end.ns));
    buffer_add_char(out, '}');
}

static const char *text_of(Span name)
{
    const EmbeddedFile *file = page_files;
    while (!span_equals(name, file->name))
        file++;
    return (const char *)file->text;
}

void trace_write_page(Buffer *out, const TraceTitle *title)
{
    const char *rest = text_of(span_of("page.html"));
    for (const char *mark; (mark = strstr(rest, "{{")); rest = strstr(mark, "}}") + 2) {
        buffer_add(out, rest, (size_t)(mark - rest));
        Span name = {mark + 2, strcspn(mark + 2, "}")};
        if (span_equals(name, "trace"))
            write_data(out, title);
        else
            buffer_add_text(out, text_of(name));
    }
    buffer_add_text(out, rest);
}
