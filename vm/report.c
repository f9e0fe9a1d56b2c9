/* report.c: the words of a deadlock report. */
#include "vm/report.h"

#include <inttypes.h>
#include <stdlib.h>

#include "sync/monitor.h"
#include "vm/deadlock.h"
#include "vm/frame.h"
#include "vm/program.h"
#include "vm/roster.h"
#include "vm/survey.h"

#define MOST_LOCKS_LISTED 20u

/* An object that is locked or has a sync block, and so may need naming. */
typedef struct {
    uint32_t owner;
    const Object *object;
    size_t sighting; /* In the survey. */
} Monitor;

typedef struct {
    Buffer *out;
    Survey survey;
    Monitor *monitors; /* In the order of compare_monitors. */
    size_t count;
} Report;

static int compare_monitors(const void *left, const void *right)
{
    const Monitor *a = left;
    const Monitor *b = right;
    if (a->owner != b->owner)
        return a->owner < b->owner ? -1 : 1;
    return a->object == b->object ? 0 : (uintptr_t)a->object < (uintptr_t)b->object ? -1 : 1;
}

static Report open_report(Buffer *out)
{
    Report report = {.out = out, .survey = survey_take()};
    Buffer monitors = {0};
    for (size_t i = 0; i < survey_count(&report.survey); i++) {
        const Object *object = survey_object(&report.survey, i);
        const Header *header = object_header(object);
        if (monitor_owner(header) || header_form(header_load(header)) == HEADER_INDEX)
            buffer_add(&monitors, &(Monitor){monitor_owner(header), object, i}, sizeof(Monitor));
    }
    report.monitors = (Monitor *)monitors.bytes;
    report.count = monitors.length / sizeof(Monitor);
    if (report.count > 0)
        qsort(report.monitors, report.count, sizeof(Monitor), compare_monitors);
    return report;
}

static void close_report(Report *report)
{
    free(report->monitors);
    survey_free(&report->survey);
}

/* The position of the first monitor that does not come before this one. */
static size_t search(const Report *report, uint32_t owner, const Object *object)
{
    Monitor wanted = {owner, object, 0};
    size_t low = 0;
    for (size_t high = report->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (compare_monitors(&report->monitors[middle], &wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void write_object(const Report *report, const Object *object)
{
    size_t at = search(report, monitor_owner(object_header(object)), object);
    if (at < report->count && report->monitors[at].object == object)
        survey_write_path(report->out, &report->survey, report->monitors[at].sighting);
    buffer_printf(report->out, " (%s at 0x%" PRIxPTR ")", type_name(object_type(object)).text,
                  (uintptr_t)object);
}

static void write_thread(Buffer *out, uint32_t id)
{
    const Thread *thread = roster_find(id);
    buffer_printf(out, "thread %u", id);
    if (thread)
        buffer_printf(out, " (%s)", thread_first_method(thread)->name);
    else
        buffer_add_text(out, ", which ended without releasing it");
}

static void write_held_locks(const Report *report, uint32_t id)
{
    size_t first = search(report, id, NULL);
    size_t count = 0;
    for (size_t i = first; i < report->count && report->monitors[i].owner == id; i++) {
        if (++count > MOST_LOCKS_LISTED)
            continue;
        buffer_add_text(report->out, "  holds ");
        write_object(report, report->monitors[i].object);
        buffer_add_char(report->out, '\n');
    }
    if (count > MOST_LOCKS_LISTED)
        buffer_printf(report->out, "  holds %zu more locks\n", count - MOST_LOCKS_LISTED);
}

static void write_wait(const Report *report, const Wait *wait)
{
    Buffer *out = report->out;
    const Object *object = object_of_header(wait->object);
    if (wait->kind == WAIT_JOIN) {
        buffer_add_text(out, "  waits to join ");
        write_thread(out, ((const ThreadObject *)object)->id);
    } else {
        buffer_add_text(out,
                        wait->kind == WAIT_LOCK ? "  waits to enter " : "  waits for a pulse on ");
        write_object(report, object);
        if (monitor_owner(wait->object)) {
            buffer_add_text(out, ", held by ");
            write_thread(out, monitor_owner(wait->object));
        }
    }
    buffer_add_char(out, '\n');
}

static void write_sleeper(const Report *report, const Thread *thread)
{
    buffer_add_char(report->out, '\n');
    write_thread(report->out, thread->sync.id);
    buffer_add_char(report->out, '\n');
    write_held_locks(report, thread->sync.id);
    write_wait(report, thread->wait);
    frame_write_stack(report->out, thread);
}

void report_deadlock(Buffer *out)
{
    Report report = open_report(out);
    buffer_add_text(out, "syncvm: deadlock: no thread can ever run again\n");
    for (uint32_t i = 0; i < roster_count(); i++)
        write_sleeper(&report, roster_at(i));
    close_report(&report);
}

void report_cycle(Buffer *out, const Thread *member)
{
    Report report = open_report(out);
    buffer_add_text(out, "syncvm: warning: these threads are deadlocked in a cycle of lock waits, "
                         "while others run on\n");
    const Thread *thread = member;
    do
        write_sleeper(&report, thread);
    while ((thread = deadlock_blocker_of(thread)) != member);
    buffer_add_char(out, '\n');
    close_report(&report);
}
